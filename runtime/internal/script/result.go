package script

import (
	"math"
	"slices"

	lua "github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// Result is how a game ended, as a script gave it.
type Result struct {
	Winners table.Seats
	Reason  int // a message, or table.None
	Args    []table.Value
	Payoffs []float64 // nil unless the script gave them
}

// resultOf reads a result, or returns nil.
func (m *Machine) resultOf(v lua.Value) *Result {
	if v.Tag() != tagResult {
		return nil
	}
	return *m.results.items[v.Index()]
}

func (m *Machine) result() lua.Value {
	if !m.loaded {
		m.failReading("make a result")
	}
	result := &Result{Reason: table.None}
	if m.Box.Arg(1).IsTrue() {
		result.Winners = m.seatsArg(1, "result")
	}
	if m.Box.ArgCount() > 1 {
		result.Reason, result.Args = m.messageWithArgs(2, "result"), m.forWords(m.Box.ArgsFrom(3))
	}
	m.Box.Allocate(192)
	slot, index := m.results.next()
	*slot = result // a new one each time, since the host keeps it
	return tagResult.Of(index)
}

// forEachPlayer calls a script's function, which must give a number.
func (m *Machine) forEachPlayer(fn lua.Value, function string, use func(seat int, n float64)) {
	for seat := range m.Table.Players {
		given := m.callReading(fn, tagPlayer.Of(seat))
		if n := given.Float(); math.IsNaN(n) || math.Abs(n) > math.MaxInt32 {
			m.failAtEnd(fn, "the function for %s must return a number, not %s", function, m.describe(given))
		}
		use(seat, given.Float())
	}
}

func (m *Machine) payoffs() lua.Value {
	result := *m.results.items[m.self(tagResult, "payoffs")]
	result.Payoffs = make([]float64, m.Table.Players)
	m.forEachPlayer(m.functionArg(2, "payoffs"), "payoffs", func(seat int, n float64) { result.Payoffs[seat] = n })
	return m.Box.Arg(1)
}

func (m *Machine) finish() lua.Value {
	m.changingForGood("end the game")
	result := m.resultOf(m.Box.Arg(1))
	if result == nil {
		m.wrongArgument(1, "finish", "a result(...)")
	}
	m.Host.Finish(result)
	return lua.Nothing
}

// tally adds a line to the score sheet, and its points to PLAYER.score.
func (m *Machine) tally() lua.Value {
	t := m.Table
	m.changing("score")
	if m.model.Score == nil {
		m.fail("tally needs the track PLAYER.score")
	}
	line := table.SheetLine{Category: m.textArg(1, "tally", "a category's name"), Points: make([]int, t.Players)}
	doubts := t.Doubts
	if search := t.Search; search != nil {
		search.Scoring = true
		defer func() { search.Scoring = false }()
	}
	m.forEachPlayer(m.functionArg(2, "tally"), "tally", func(seat int, n float64) {
		line.Points[seat] = int(n)
		if t.Doubts != doubts {
			line.Doubted |= table.Only(seat)
		}
		doubts = t.Doubts
		m.write(m.model.Score, seat, lua.Number(float64(t.Number(m.model.Score, seat))+n))
	})
	m.Box.Charge(len(t.Sheet), 64*len(t.Sheet))
	t.Sheet = append(make([]table.SheetLine, 0, len(t.Sheet)+1), t.Sheet...)
	i := slices.IndexFunc(t.Sheet, func(old table.SheetLine) bool { return old.Category == line.Category })
	if i < 0 {
		t.Sheet = append(t.Sheet, line)
		return lua.Nothing
	}
	for seat, points := range t.Sheet[i].Points {
		line.Points[seat] += points
	}
	line.Doubted |= t.Sheet[i].Doubted
	t.Sheet[i] = line
	return lua.Nothing
}
