package spec

import (
	"cmp"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/problem"
)

// changes lists how after differs from before. Either may be nil.
func changes(path string, before, after *node, s *shape, by *node) []Change {
	if before == after {
		return nil
	}
	pos := by.pos
	bothMaps := before.isMap() && after.isMap()
	if !bothMaps && (!s.byID() || after == nil) {
		change := Change{Pos: pos, Path: path}
		if before != nil {
			change.Old = before.flow()
		}
		if after != nil && !after.says(removeWord) {
			change.New = after.flow()
		}
		if change.Old == change.New && after != nil && before != nil {
			return nil
		}
		return []Change{change}
	}
	old, patched := before.index(), by.index()
	var list []Change
	visit := func(key string, was, is *node) {
		inner := strings.TrimPrefix(path+"."+key, ".")
		if s.under(key) == linesShape {
			inner = path
		}
		list = append(list, changes(inner, was, is, s.under(key), cmp.Or(patched[key], by))...)
	}
	for _, m := range after.all() {
		visit(m.key, old[m.key], m.value)
		delete(old, m.key)
	}
	for _, m := range before.all() {
		if old[m.key] != nil {
			visit(m.key, m.value, nil)
		}
	}
	return list
}

func (n *node) index() map[string]*node {
	index := make(map[string]*node, len(n.all()))
	for _, m := range n.all() {
		index[m.key] = m.value
	}
	return index
}

// Conflicts finds the places where one applied variant overwrites what another
// set, so that their order decides the game. A variant may overwrite those
// that it includes.
func Conflicts(g *Game) []*problem.Error {
	var conflicts []*problem.Error
	for i, later := range g.Variants {
		included := g.includedBy(later)
		for _, earlier := range g.Variants[:i] {
			if included[earlier.ID] {
				continue
			}
			for _, change := range later.Changes {
				at := slices.IndexFunc(earlier.Changes, func(c Change) bool { return overwrites(change, c) })
				if at >= 0 {
					first := earlier.Changes[at]
					conflicts = append(conflicts, problem.At(change.Pos,
						"variant %s %s, but %s %s (%s); the later one wins, so let one include or exclude the other",
						later.ID, change.told(), earlier.ID, first.told(), first.Pos))
				}
			}
		}
	}
	return conflicts
}

func overwrites(later, earlier Change) bool {
	within := func(inner, outer string) bool { return strings.HasPrefix(inner, outer+".") }
	if later.Path == earlier.Path {
		return later.New != earlier.New
	}
	return within(earlier.Path, later.Path) || within(later.Path, earlier.Path) && later.Old != ""
}

func (c Change) told() string {
	if c.New == "" {
		return "removes " + c.Path
	}
	return "sets " + c.Path + " to " + c.New
}

// includedBy gives the ids of the variants that v includes, at any depth.
func (g *Game) includedBy(v Variant) map[string]bool {
	ids := map[string]bool{v.ID: true}
	for _, other := range slices.Backward(g.Variants) {
		if ids[other.ID] {
			for _, ref := range other.Includes {
				ids[variantID(ref)] = true
			}
		}
	}
	return ids
}
