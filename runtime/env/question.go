package env

import (
	"github.com/grimoire-engine/grimoire/runtime/internal/choice"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// question is a menu with its values spelt. It outlives the run that listed it, so the
// picks of one move need no script. It never changes.
type question struct {
	branches []branch
	fields   []field
	items    []item
	values   []table.Value
}

// branch is a verb whose fields begin at an index.
type branch struct{ verb, fields int32 }

// field takes between least and most of its items, or for amounts that many goods in all.
// A field of one value takes 1 to 1, or 0 to 1 if it may be left out.
type field struct {
	shape       choice.Shape
	isFixed     bool
	from, to    int32 // its items
	least, most int32
	value       int32        // in values, if it is fixed
	amounts     *choice.Slot // if it has that shape and is not fixed
}

// item is a value with its copies, a range of numbers of one sign, or a good.
type item struct {
	spelling
	// least and most bound a number's size, or how much of a good is taken.
	least, most   int64
	value, copies int32 // in values
}

// speller makes questions, at one prompt and for one seat.
type speller struct {
	*actions
	table  table.Reader
	belief *table.Belief
	seat   int

	// The last piece whose position was counted, and that position, or 0.
	last         table.Piece
	lastPosition int
	*question
}

func (s *speller) spell(menu *choice.Menu) *question {
	slots, options := 0, 0
	for b := range menu.Branches {
		for i := range menu.Branches[b].Slots {
			slots, options = slots+1, options+len(menu.Branches[b].Slots[i].Options)
		}
	}
	s.question = &question{make([]branch, 0, len(menu.Branches)), make([]field, 0, slots), make([]item, 0, options+1), make([]table.Value, 0, options)}
	for b := range menu.Branches {
		s.table.PollEvery(b)
		s.branches = append(s.branches, branch{int32(menu.Branches[b].Verb), int32(len(s.fields))})
		for i := range menu.Branches[b].Slots {
			s.addField(&menu.Branches[b].Slots[i])
		}
	}
	return s.question
}

func (s *speller) addField(slot *choice.Slot) {
	f := field{shape: slot.Shape, from: int32(len(s.items)), least: 1, most: 1}
	switch {
	case slot.Shape == choice.Absent:
		f.least, f.most = 0, 0
	case slot.Fixed:
		s.fix(&f, slot.Options[:1])
	case slot.Shape == choice.Number && slot.Options == nil:
		s.addRange(int64(slot.Min), int64(slot.Max))
	case slot.Shape == choice.Number || slot.Shape == choice.One:
		for i := range slot.Options {
			if slot.Options[i].Type == table.Nil {
				f.least = 0
			} else {
				s.addItem(slot.Options[i : i+1])
			}
		}
	case slot.Shape == choice.Amounts:
		f.least, f.most, f.amounts = int32(slot.Min), int32(slot.Max), new(*slot)
		for i := range slot.Options {
			s.addItem(slot.Options[i : i+1]).least = int64(slot.Least(i))
		}
	default:
		f.least, f.most = int32(slot.Min), int32(slot.Max)
		rest := slot.Options
		for _, copies := range slot.Runs() {
			s.addItem(rest[:copies])
			rest = rest[copies:]
		}
	}
	f.to = int32(len(s.items))
	s.fields = append(s.fields, f)
}

// fix makes a field that must take all of one value, be it a list.
func (s *speller) fix(f *field, value []table.Value) {
	f.isFixed, f.value, f.most = true, int32(len(s.values)), 0
	s.values = append(s.values, value[0])
	if value[0].Type == table.List || value[0].Type == table.Nil {
		value = value[0].Items()
	}
	for i := range value {
		if added := s.addItem(value[i : i+1]); f.shape == choice.Amounts {
			f.most += int32(added.most)
		} else {
			f.most++
		}
	}
	f.least = f.most
}

func (s *speller) addRange(least, most int64) {
	if least < 0 {
		s.items = append(s.items, item{spelling{s.negative, done, 0}, max(1, -most), -least, 0, 1})
	}
	if most >= 0 {
		s.items = append(s.items, item{spelling{s.positive, done, 0}, max(0, least), most, 0, 1})
	}
}

func (s *speller) addItem(copies []table.Value) *item {
	s.table.PollEvery(len(s.items))
	v, added := &copies[0], item{value: int32(len(s.values)), copies: int32(len(copies))}
	if v.Type == table.PieceRef {
		added.spelling = s.piece(v.Piece())
	} else {
		added.spelling = s.plain(v, s.seat)
	}
	if n := int64(v.N()); v.Type == table.Number || v.Type == table.Amount {
		added.least, added.most = max(n, -n), max(n, -n)
	}
	s.values, s.items = append(s.values, copies...), append(s.items, added)
	return &s.items[len(s.items)-1]
}

// piece spells a piece by what the seat knows of it, and never by its number.
func (s *speller) piece(p table.Piece) spelling {
	t, place := s.table, s.table.PlaceOf(p)
	at, shape := s.place(place, s.seat), t.Spot(place).Shape
	if shape == table.Hand { // which is offered only to a seat that sees the piece
		spelt := spelling{s.kinds + action(t.Peek(p)), at, 0}
		for q := t.FirstOfItsKind(p); q != p && !t.Alike(p, q); q = t.Next(q) {
			spelt.key++
		}
		return spelt
	}
	position := s.position(p)
	switch kind, _ := s.belief.Face(p); {
	case at == s.unlisted:
		return spelling{at, done, hash(s.model.PlaceName(place, position-1) + " piece")}
	case kind == table.None:
		return spelling{at, s.unseen, int64(position)}
	case shape == table.Cell:
		return spelling{at, s.kinds + action(kind), int64(position)}
	default:
		return spelling{s.kinds + action(kind), at, int64(position)}
	}
}

// position counts from 1. A row is mostly offered in its order, so it need not be walked for each piece.
func (s *speller) position(p table.Piece) int {
	if s.lastPosition == 0 || s.table.Next(s.last) != p {
		s.lastPosition = s.table.Index(p)
	}
	s.last, s.lastPosition = p, s.lastPosition+1
	return s.lastPosition
}
