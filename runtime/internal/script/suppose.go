package script

import (
	"errors"
	"slices"

	"github.com/grimoire-engine/grimoire/internal/problem"
	lua "github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// suppose(f, args...) calls f on a copy of the table, and returns what f does.
//
// Under the judge f may read a card that nobody wrote down. A guess that was made on the
// copy would be lost with it, so the card could be a trump for this rule and no trump
// for the next. So the first doubt stops f. The doubt is settled on the real table, and
// f starts again.
type supposition struct {
	table.Supposition
	aside   lua.Aside
	results []lua.Value
}

// supposing holds a machine's suppositions, outermost first.
type supposing struct {
	suppositions []*supposition
	supposed     int          // how many are running
	doubt        *table.Doubt // what stopped them
}

func (m *Machine) nextSupposition() *supposition {
	if m.supposed == len(m.suppositions) {
		m.suppositions = append(m.suppositions, new(supposition))
	}
	return m.suppositions[m.supposed]
}

func (m *Machine) suppose() lua.Value {
	if !m.loaded {
		m.failReading("suppose")
	}
	var buffer [8]lua.Value
	s, f, args := m.nextSupposition(), m.functionArg(1, "suppose"), append(buffer[:0], m.Box.ArgsFrom(2)...)
	if m.supposed == 0 && m.Table.HasUnknowns() {
		m.supposeAmongUnknowns(s, f, slices.Clone(args))
	} else {
		m.callSupposed(s, f, args)
	}
	if m.Table.Created(&s.Supposition) && m.Box.Outlives(&s.aside, s.results, m.mayHoldLostPiece) {
		m.fail("a piece that is created inside suppose is gone after it, so it cannot be returned, nor can an offer or a result; return its id or its cell")
	}
	return m.Box.Return(s.results...)
}

func (m *Machine) mayHoldLostPiece(v lua.Value) bool {
	if v.Tag() == tagPiece {
		return !m.Table.Exists(table.Piece(v.Index()))
	}
	return v.Tag() == tagField || v.Tag() == tagOffer || v.Tag() == tagResult || v.Tag() == tagPrompt
}

func (m *Machine) callSupposed(s *supposition, f lua.Value, args []lua.Value) {
	size := m.Table.Size()
	m.Box.Charge(8+size/32, 0)
	if m.supposed*size*8 > m.model.Limits.Memory {
		m.Box.FailWith(problem.OverLimit(problem.Pos{}, "memory", m.model.Limits.Memory, "suppose nests too deeply for so large a table"))
	}
	reading, onAnnounce := m.reading, m.OnAnnounce
	m.Table.Suppose(&s.Supposition, supposedOracle{m})
	m.Box.BeginAside(&s.aside)
	m.supposed, m.reading, m.OnAnnounce = m.supposed+1, 0, nil
	defer func() {
		m.supposed, m.reading, m.OnAnnounce = m.supposed-1, reading, onAnnounce
		m.Box.EndAside()
		m.Table.Unsuppose(&s.Supposition)
	}()
	s.results = append(s.results[:0], m.Box.CallForAll(f, args...)...)
}

// mostCounted is how many doubts of one suppose are settled by counting, which guesses less than a face.
const mostCounted = 16

func (m *Machine) supposeAmongUnknowns(s *supposition, f lua.Value, args []lua.Value) {
	t := m.Table
	for counted := 0; ; {
		m.doubt = nil
		err := m.Try(func() { m.callSupposed(s, f, args) })
		doubt, bound := m.doubt, t.BoundIn(&s.Supposition)
		switch {
		case doubt == nil && len(bound) == 0:
			m.raise(err)
			return
		case doubt == nil:
			m.raiseUnlessFault(err)
			t.GuessOneOf(bound)
		case (doubt.About == table.AboutTest || doubt.About == table.AboutCount) && counted < mostCounted:
			counted++
			t.Count(slices.DeleteFunc(doubt.Pieces, func(p table.Piece) bool { return !t.Exists(p) }), doubt.Kinds)
		case !t.HasUnknowns():
			m.Host.GiveUp()
		default:
			t.GuessOneOf(doubt.Pieces)
		}
	}
}

// raise goes on with what Try has caught.
func (m *Machine) raise(err error) {
	m.raiseUnlessFault(err)
	if fault, is := errors.AsType[*problem.Error](err); is {
		m.Box.FailWith(fault)
	}
}

func (m *Machine) raiseUnlessFault(err error) {
	if internal, is := errors.AsType[*problem.Internal](err); is {
		panic(internal.Cause)
	}
	if _, isFault := errors.AsType[*problem.Error](err); err != nil && !isFault {
		m.Box.Poll()
		m.Box.Unwind()
	}
}

// supposedOracle keeps chance and guesses out of a supposition.
type supposedOracle struct{ m *Machine }

func (o supposedOracle) Draw(*table.Lot) int {
	o.m.changingForGood("roll a die, pick at random or look into a shuffled pile")
	return table.None
}

func (o supposedOracle) Guess(doubt table.Doubt) int {
	doubt.Pieces = slices.Clone(doubt.Pieces)
	o.m.doubt = &doubt
	o.m.Box.Unwind()
	return table.None
}

func (o supposedOracle) GiveUp() { o.m.Host.GiveUp() }
