package choice

import (
	"slices"

	"github.com/grimoire-engine/grimoire/internal/spelling"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// notOnOffer is the miss of a word that names none of a field's candidates.
func (c *Chooser) notOnOffer(ask fieldAsk, candidates, taken []table.Value, word string) (miss *Miss) {
	m := c.Model
	kind := m.KindNames.Find(word)
	if kind != table.None && len(ask.field.Zones) == 1 {
		defer func() { miss.Lacking = &Lack{table.Kind(kind), ask.field.Zones[0]} }()
	}
	var names, zones []string
	twice, faceDown, inTaken := false, false, IndexIn(taken)
	for _, v := range candidates {
		isTaken := inTaken(v) >= 0
		switch {
		case v.Type != table.PieceRef:
			names = append(names, m.Notation(v))
			twice = twice || isTaken && c.matches(v, word)
		case !c.Record && !c.sees(v.Piece()):
			faceDown = true
		default:
			twice = twice || isTaken && kind != table.None && int(c.Table.Peek(v.Piece())) == kind
			names = slices.Clip(m.KindNames.All)
		}
	}
	for _, zone := range ask.field.Zones {
		zones = append(zones, m.Layout.PathOf(zone))
	}
	_, byPlace := m.PieceAt(c.Table, word)
	meant, named := "", c.meaning(candidates, word)
	if named.Type == table.Nil && !byPlace {
		meant = spelling.Nearest(word, names)
		// Scripts make up ids freely, so any word that is no slip of the pen may be one.
		if meant == "" && len(candidates) > 0 && candidates[0].Type == table.ID && m.KindNames.Exact(candidates[0].Text) == table.None {
			named = table.IDOf(word)
		}
	}
	switch {
	case twice && ask.field.Repeats:
		return c.outside(ask, table.Value{}, "named-twice", word, "; "+AdviceOnRepeats)
	case twice:
		return c.outside(ask, table.Value{}, "named-twice", word, "")
	case faceDown && kind != table.None:
		return c.outside(ask, table.Value{}, "face-down", word)
	case byPlace && named.Type == table.PlaceRef:
		return c.outside(ask, named, "not-at", word)
	case byPlace:
		return c.outside(ask, table.IDOf(word), "not-at", word)
	case len(zones) > 0:
		return c.outside(ask, named, "not-there", word, c.Model.Lang.Join(zones)).suggesting(meant)
	}
	return c.outside(ask, named, "not-offered", word, ask.declared.ID).suggesting(meant)
}

// meaning is what a word names among things of the candidates' sorts, for the "why" of
// the field's rule. It is Nil for a word that names no such thing, and so may be misspelt.
func (c *Chooser) meaning(candidates []table.Value, word string) table.Value {
	m := c.Model
	var tried [table.Any]bool
	for _, v := range candidates {
		if tried[v.Type] {
			continue
		}
		tried[v.Type] = true
		if named := c.likeOf(v, word); named.Type != table.Nil {
			return named
		}
	}
	if kind := m.KindNames.Find(word); kind != table.None {
		return table.IDOf(m.Kinds[kind].ID)
	}
	if len(candidates) == 0 {
		for _, typ := range []table.Type{table.PlaceRef, table.Player, table.Number} {
			if named, err := m.Parse(nil, typ, word); err == nil {
				return named
			}
		}
	}
	return table.Value{}
}

// likeOf reads a word as a value of the same sort as one on offer, or gives Nil.
func (c *Chooser) likeOf(offered table.Value, word string) table.Value {
	m := c.Model
	switch offered.Type {
	case table.PieceRef:
		return table.Value{}
	case table.ID:
		for _, v := range m.Layout.Variables {
			if i := slices.IndexFunc(v.Values, func(id string) bool { return sameWord(id, word) }); i >= 0 {
				return table.IDOf(v.Values[i])
			}
		}
		return table.Value{}
	case table.PlaceRef:
		// Each player's board may have a "c1", so look beside the place on offer first.
		path, name := m.Layout.PathOf(offered.Place()), m.Layout.NameOf(offered.Place())
		if sibling := m.PlaceNames.Find(path[:len(path)-len(name)] + word); sibling != table.None {
			return table.PlaceOf(table.Place(sibling))
		}
	}
	named, _ := m.Parse(nil, offered.Type, word) // Nil after an error
	return named
}
