package script

import (
	"math"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// Result is how a game ended, as a script gave it.
type Result struct {
	Winners table.Seats
	Reason  int // a message, or table.None
	Args    []table.Value
	Payoffs []float64 // nil unless the script gave them
}

func (*Result) noun() string { return "a result" }

func (m *Machine) result(*lua.LState) int {
	if !m.loaded {
		m.failReading("make a result")
	}
	result := &Result{Reason: table.None}
	if lua.LVAsBool(m.Box.Arg(1)) {
		result.Winners = m.seatsArg(1, "result")
	}
	if m.Box.ArgCount() > 1 {
		result.Reason, result.Args = m.messageWithArgs(2, "result"), m.shownFrom(3)
	}
	m.Box.Charge(0, 192)
	m.Box.Push(&lua.LUserData{Value: result, Metatable: m.resultMeta})
	return 1
}

// forEachPlayer calls a script's function, which must give a number.
func (m *Machine) forEachPlayer(fn *lua.LFunction, function string, use func(seat int, n float64)) {
	for seat, player := range m.players {
		m.Box.Push(fn)
		m.Box.Push(player)
		given := m.callReading(1)
		n, isNumber := given.(lua.LNumber)
		if !isNumber || math.IsNaN(float64(n)) || math.Abs(float64(n)) > math.MaxInt32 {
			m.failAtEnd(fn, "the function for %s must return a number, not %s", function, m.describe(given))
		}
		use(seat, float64(n))
	}
}

func (m *Machine) payoffs(*lua.LState) int {
	result := self[*Result](m, "payoffs")
	result.Payoffs = make([]float64, len(m.players))
	m.forEachPlayer(m.functionArg(2, "payoffs"), "payoffs", func(seat int, n float64) { result.Payoffs[seat] = n })
	m.Box.Push(m.Box.Arg(1))
	return 1
}

func (m *Machine) finish(*lua.LState) int {
	m.changing("end the game")
	result, isResult := valueOf[*Result](m.Box.Arg(1))
	if !isResult {
		m.wrongArgument(1, "finish", "a result(...)")
	}
	m.Host.Finish(result)
	return 0
}

// tally adds a line to the score sheet, and its points to PLAYER.score.
func (m *Machine) tally(*lua.LState) int {
	t := m.Table
	m.changing("score")
	if m.model.Score == nil {
		m.fail("tally needs the track PLAYER.score")
	}
	line := table.SheetLine{Category: m.textArg(1, "tally", "a category's name"), Points: make([]int, t.Players)}
	doubts := t.Doubts
	t.Scoring = true
	defer func() { t.Scoring = false }()
	m.forEachPlayer(m.functionArg(2, "tally"), "tally", func(seat int, n float64) {
		if line.Points[seat] = int(n); t.Doubts != doubts {
			line.Doubted |= table.Only(seat)
		}
		doubts = t.Doubts
		m.write(m.model.Score, seat, lua.LNumber(float64(t.Number(m.model.Score, seat))+n))
	})
	m.Box.Charge(len(t.Sheet), 64*len(t.Sheet))
	t.Sheet = slices.Clone(t.Sheet)
	i := slices.IndexFunc(t.Sheet, func(old table.SheetLine) bool { return old.Category == line.Category })
	if i < 0 {
		t.Sheet = append(t.Sheet, line)
		return 0
	}
	for seat, points := range t.Sheet[i].Points {
		line.Points[seat] += points
	}
	line.Doubted |= t.Sheet[i].Doubted
	t.Sheet[i] = line
	return 0
}
