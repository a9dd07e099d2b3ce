package runtime

import (
	"cmp"
	"slices"

	"github.com/grimoire-engine/grimoire/internal/sorting"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// Clue is a part of what a viewer has learnt of hidden faces: between Least and Most of
// some pieces are of Kinds. "This card is not red" is 0 to 0 of one piece.
type Clue struct {
	// Text is the clue in words. On a piece it leaves out the piece: "not red".
	Text string `json:"text"`
	// Places names each of the pieces, or is one hand's path for all that it holds.
	Places []string `json:"places"`
	Kinds  []string `json:"kinds"`
	Least  int      `json:"least"`
	Most   int      `json:"most"`
	// Public means that all players have learnt it, and know that they all have.
	Public bool `json:"public,omitempty"`
}

// addClues puts each clue on the piece that it is about, or else in the zone that holds all
// its pieces, or else in the view. One that says no more than the view's faces do is left out.
func (s sight) addClues(view *View) {
	clues := s.joinDenials(s.table.CluesOf(s.viewer))
	for _, held := range clues {
		if held.Hand != table.None && held.Least > 0 && s.table.IsOneKind(held.Trait.Kinds) {
			s.addCopies(s.zoneOf(view, held), s.clue(held))
		}
	}
	for _, held := range clues {
		switch clue, zone := s.clue(held), s.zoneOf(view, held); {
		case zone == nil:
			view.Clues = append(view.Clues, clue)
		case len(held.Pieces) == 1 && zone.pieceAt(clue.Places[0]) != nil:
			s.addToPiece(zone.pieceAt(clue.Places[0]), held, clue)
		case held.Hand == table.None || !zone.bearsOut(clue):
			zone.Clues = append(zone.Clues, clue)
		}
	}
}

// bearsOut reports that a hand's known pieces meet a clue whatever the others are, or are all the copies that it names.
func (z *Zone) bearsOut(clue Clue) bool {
	known := z.countOf(clue.Kinds)
	return known >= clue.Least && (known+z.Count-len(z.Pieces) <= clue.Most || len(clue.Kinds) == 1 && known > 0)
}

func (z *Zone) countOf(kinds []string) (n int) {
	for _, piece := range z.Pieces {
		n += table.FlagOf(slices.Contains(kinds, piece.Kind)).N()
	}
	return n
}

// joinDenials makes one clue of "not red" and "not blue".
func (s sight) joinDenials(clues []table.HeldClue) (joined []table.HeldClue) {
	for _, c := range clues {
		at := slices.IndexFunc(joined, func(o table.HeldClue) bool {
			return c.Most == 0 && o.Most == 0 && o.Hand == c.Hand && slices.Equal(o.Pieces, c.Pieces) && len(c.Pieces) <= 1 &&
				o.Trait.Key == c.Trait.Key && o.Public == c.Public
		})
		if at < 0 {
			joined = append(joined, c)
			continue
		}
		old := joined[at].Trait
		both := &table.Trait{Kinds: s.table.KindsWhere(func(k table.Kind) bool { return old.Kinds.Has(k) || c.Trait.Kinds.Has(k) }),
			Key: old.Key, Values: slices.Clone(old.Values)}
		for _, word := range c.Trait.Values {
			if !slices.Contains(both.Values, word) {
				both.Values = append(both.Values, word)
			}
		}
		joined[at].Trait = both
	}
	return joined
}

func (s sight) clue(held table.HeldClue) Clue {
	m, t := s.model, s.table
	clue := Clue{Kinds: []string{}, Least: held.Least, Most: held.Most, Public: held.Public}
	for kind := range m.Kinds {
		if held.Trait.Kinds.Has(table.Kind(kind)) {
			clue.Kinds = append(clue.Kinds, m.Kinds[kind].ID)
		}
	}
	pieces := t.TellAmong(held.Pieces).For(s.viewer).Items
	// The order in which they once lay could say how they were mixed.
	sorting.Stable(pieces, func(a, b table.Told) int { return cmp.Or(cmp.Compare(a.Place, b.Place), cmp.Compare(a.Index, b.Index)) })
	clue.Places = each(pieces, func(p table.Told) string { return m.PlaceName(p.Place, int(p.Index)) })
	subject := m.Subject(pieces)
	if held.Hand != table.None {
		subject, clue.Places = m.Zone(held.Hand), []string{m.PlaceName(held.Hand, table.None)}
	}
	clue.Text = m.Claim(subject, t.SizeOf(&held.Clue), held.Least, held.Most, held.Trait)
	return clue
}

// zoneOf is the zone that holds all of a clue's pieces, or nil.
func (s sight) zoneOf(view *View, held table.HeldClue) *Zone {
	t, zone := s.table, held.Hand
	if zone == table.None {
		zone = t.ZoneOf(t.PlaceOf(held.Pieces[0]))
	}
	if slices.ContainsFunc(held.Pieces, func(p table.Piece) bool { return t.ZoneOf(t.PlaceOf(p)) != zone }) {
		return nil
	}
	return view.Zone(t.Spot(zone).Path)
}

// addCopies lists in a hand as many of a kind as it is known to hold.
func (s sight) addCopies(hand *Zone, clue Clue) {
	kind := s.model.Kinds[s.model.KindNames.Exact(clue.Kinds[0])]
	for range clue.Least - hand.countOf(clue.Kinds) {
		hand.Pieces = append(hand.Pieces, Piece{Kind: kind.ID, Name: kind.Name, Place: hand.Path, Remembered: true})
	}
}

func (s sight) addToPiece(piece *Piece, held table.HeldClue, clue Clue) {
	// Where the viewer sees the face, a public clue says how much the others know.
	if piece.Remembered && (!held.Public || held.Least == 1 && len(clue.Kinds) == 1) {
		return
	}
	clue.Text = s.model.TraitWords(held.Trait)
	if held.Most == 0 {
		clue.Text = s.model.Lang.Say("not {trait}", clue.Text)
	}
	piece.Clues = append(piece.Clues, clue)
}

// addOwners says whose the face-down pieces on a board are, where the viewer can work that out.
func (s sight) addOwners(view *View) {
	t := s.table
	for p, owner := range t.OwnersKnownTo(s.viewer) {
		place := t.PlaceOf(table.Piece(p))
		if owner == table.NoSeat || t.Spot(place).Shape != table.Cell {
			continue
		}
		if piece := view.Zone(t.Spot(t.ZoneOf(place)).Path).pieceAt(s.model.PlaceName(place, t.Index(table.Piece(p)))); piece != nil {
			piece.Owner = s.owner(owner)
		}
	}
}

func (z *Zone) pieceAt(place string) *Piece {
	for _, pieces := range append(each(z.Cells, func(cell Cell) []Piece { return cell.Pieces }), z.Pieces) {
		if at := slices.IndexFunc(pieces, func(p Piece) bool { return p.Place == place }); at >= 0 {
			return &pieces[at]
		}
	}
	return nil
}

// addSeenValues fills in the hidden tracks and fields that the viewer has learnt.
func (s sight) addSeenValues(view *View) {
	for i := range view.Variables {
		variable := &view.Variables[i]
		holding, isStored := s.model.Variable(variable.Path)
		if !isStored || variable.Value.Type != typeNames[table.Withheld] {
			continue
		}
		if value, learnt := s.table.SeenValue(s.viewer, holding.Variable, holding.Holder); learnt {
			variable.Value, variable.Remembered = valueOf(s.model, s.table.Tell(value).For(s.viewer)), true
		}
	}
}
