package spec

import "slices"

// What may become of an attached piece when its host leaves, besides going to a zone.
const (
	Stay    = "stay"
	Follow  = "follow"
	Destroy = "destroy"
)

var leavingKeys = []key{
	{"only-in-play", flagShape, "A piece's field goes back to its start when the piece leaves play."},
	{"attaches", flagShape, "A piece that holds another in this field is attached to it, and drawn with it."},
	{"when-host-leaves", textShape, "What becomes of an attached piece: stay, follow, destroy, or the zone that it goes to."},
}

// leaving reads the keys that say what becomes of a field when its piece leaves play.
func (r *resolver) leaving(v *Variable, n *node) {
	v.OnlyInPlay = n.get("only-in-play").flag()
	if v.OnlyInPlay && (v.Scope != OfPiece || !r.hasPlay()) {
		fail(n.get("only-in-play").pos, `"only-in-play" is for a field of pieces, in a game that has a zone with "in-play: yes"`)
	}
	fate := n.get("when-host-leaves")
	v.Attaches = n.get("attaches").flag() || !fate.absent()
	if !v.Attaches {
		return
	}
	if v.Scope != OfPiece || v.Type != "piece" || v.List {
		fail(v.Pos, `only a field of a piece that holds one piece can attach, as in "PIECE.host: {type: piece, attaches: yes}"`)
	}
	v.Look.Hidden = true // where the piece is drawn says it
	switch word := fate.str(); {
	case fate.absent():
		v.WhenHostLeaves = Stay
	case word == Stay || word == Follow || word == Destroy:
		v.WhenHostLeaves = word
	default:
		v.WhenHostLeaves = r.zoneName(fate)
		if zone := r.tree.get("zones").get(v.WhenHostLeaves).get("type").str(); zone == "board" || zone == "slots" {
			fail(fate.pos, "%s could be full; name a pile, a hand or a row", v.WhenHostLeaves)
		}
	}
}

func (r *resolver) hasPlay() bool {
	return slices.ContainsFunc(r.Zones, func(z Zone) bool { return z.InPlay })
}
