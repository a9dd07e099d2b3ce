package spec

import (
	"cmp"
	"strings"
)

func (r *resolver) zone(m member) Zone {
	n := m.value
	z := Zone{
		Pos: m.pos, Type: r.typeOf(m, "zones", zoneTypes), Label: n.get("label").str(), Look: r.look(n),
		Shuffled: n.get("shuffled").flag(), Memory: n.get("memory").flag(), Noun: n.get("noun").str(), Plural: n.get("plural").str(), Wrap: n.get("wrap").flag(),
	}
	z.Scope, z.ID = splitScope(m.key)
	if z.Scope == OfPiece {
		fail(m.pos, "a piece cannot hold a zone; use a field of the type piece")
	}
	r.onlyFor(n, z.Type, "pile", "shuffled", "refill")
	if z.Type != "board" {
		r.onlyFor(n, z.Type, "slots", "size")
	}
	r.onlyFor(n, z.Type, "board", append(gridKeys, "positions", "links")...)
	r.onlyFor(n, z.Type, "slots or board", "wrap", "cells")
	if z.InPlay = n.get("in-play").flag(); z.InPlay && z.Shuffled {
		fail(n.get("in-play").pos, "a shuffled pile cannot be in play")
	}
	usual := "all"
	if z.Shuffled {
		usual = "nobody"
	} else if z.Type == "hand" && z.Scope == OfPlayer {
		usual = "owner"
	}
	z.SeenBy = cmp.Or(seenBy(m, z.Scope), usual)
	if refill := n.get("refill"); !refill.absent() {
		z.Refill = r.zoneName(refill)
		if z.Refill == m.key {
			fail(refill.pos, "%s cannot be refilled from itself", m.key)
		}
		if z.Scope == OfGame && strings.HasPrefix(z.Refill, playerPrefix) {
			fail(refill.pos, "%s belongs to no player, so it cannot be refilled from %s", m.key, z.Refill)
		}
	}
	if z.Type == "slots" || z.Type == "board" {
		r.layOut(&z, m)
	}
	return z
}

// typeOf reads the type that an entry must have. An entry of a variant that
// has none was probably meant to patch another.
func (r *resolver) typeOf(m member, section string, types []string) string {
	if !m.value.has("type") {
		mend := ""
		if near := nearestID(m.key, r.tree.get(section).without(m.key)); near != "" && m.pos.File != r.Pos.File {
			mend = `; or did you mean "` + near + `"?`
		}
		fail(m.pos, "%s needs a type: %s%s", m.key, strings.Join(types, ", "), mend)
	}
	return m.value.get("type").oneOf(types)
}

func seenBy(m member, scope Scope) string {
	n := m.value.get("seen-by")
	who := n.oneOf(audiences)
	if scope == OfGame && (who == "owner" || who == "others") {
		fail(n.pos, "%s has no owner, so it is seen by all or nobody; call it %s%s if each player has one", m.key, playerPrefix, m.key)
	}
	return who
}

// zoneName reads a reference to a zone.
func (r *resolver) zoneName(n *node) string {
	name, zones := scopedName(n.str()), r.tree.get("zones")
	if zones.get(name) == nil {
		if near := nearestID(name, zones); near != "" {
			fail(n.pos, "unknown zone %q; did you mean %q?", n.text, near)
		}
		mustBeAmong(n.pos, "zone", name, zones.keys())
	}
	return name
}

// times gives how many there are of something in a scope.
func (r *resolver) times(scope Scope) int64 {
	if scope == OfPlayer {
		return int64(len(r.Seats))
	}
	return 1
}
