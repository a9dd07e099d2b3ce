package script

import (
	"slices"

	lua "github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// A memo spares the calls of a rule whose verdict follows from a piece's face alone.
// Take these two:
//
//	function rules.action(_, card) return card:is("action") end
//	function rules.afford(_, card) return card.cost <= game.coins end
//
// Each is called once for a seat and a kind, and watched. The first asks Go for
// nothing but the card's face. Its function and its arguments are frozen, so it would do
// just the same again, and its verdict is kept. The second reads the game, and is
// called every time.
//
// A game cannot tell: a kept verdict costs the instructions that the call did, and
// a piece whose face is not certain always goes to the script, which may guess it.
type memo struct {
	function lua.Value
	args     []lua.Value
	verdicts []verdict // by seat, and then kind
}

type verdict struct {
	state verdictState
	cost  int32
}

type verdictState uint8

const (
	untried verdictState = iota
	readsTheGame
	alwaysFalse
	alwaysTrue
)

// memos holds a machine's memos, and watches the call that is being tried.
type memos struct {
	byFunction [][]*memo
	room       int // how many more verdicts may be kept

	// reaches counts the times that scripts have reached Go, but for the face of the piece tried.
	reaches int
	tried   table.Piece
}

const (
	mostVerdicts = 1 << 18
	// mostMemosOfFunction bounds the search among one function's lists of arguments.
	mostMemosOfFunction = 8
)

// noMemo is for calls that cannot have one.
var noMemo = new(memo)

// memoFor finds or makes the memo of a function with its further arguments.
func (m *Machine) memoFor(function lua.Value, args []lua.Value) *memo {
	// A piece that a script took while loading could be told from another of its kind.
	if m.piecesTaken || !m.Box.IsFrozen(function) || !function.IsFunction() {
		return noMemo
	}
	for len(m.byFunction) <= function.Index() {
		m.byFunction = append(m.byFunction, nil)
	}
	known := m.byFunction[function.Index()]
	for _, memo := range known {
		if slices.Equal(memo.args, args) {
			return memo
		}
	}
	size := m.Table.Players * m.Table.Kinds
	changes := func(arg lua.Value) bool { return !m.Box.IsFrozen(arg) || arg.Tag() == tagPiece }
	if len(known) == mostMemosOfFunction || size > m.room || slices.ContainsFunc(args, changes) {
		return noMemo
	}
	made := &memo{function: function, args: slices.Clone(args), verdicts: make([]verdict, size)}
	m.byFunction[function.Index()], m.room = append(known, made), m.room-size
	return made
}

// recall gives a memo's verdict for a piece, or nil if it can have none.
func (m *Machine) recall(memo *memo, seat int, p table.Piece) *verdict {
	kind := m.Table.Certain(p)
	if at := seat*m.Table.Kinds + int(kind); kind != table.None && at < len(memo.verdicts) && !m.Box.ReportsLines() {
		return &memo.verdicts[at]
	}
	return nil
}

// repeat does all that the call behind a kept verdict would.
func (m *Machine) repeat(v *verdict, p table.Piece) {
	m.Table.NoteReferredTo(p)
	m.Table.NoteRead(p)
	m.Box.Charge(int(v.cost), 0)
}

// try makes a memo's call, and notes whether the truth of its result can be kept.
func (m *Machine) try(memo *memo, v *verdict, seat int, p table.Piece) lua.Value {
	reaches, work, memory := m.reaches, m.Box.Work(), m.Box.MemoryLeft()
	m.tried = p
	result := m.callReading(memo.function, slices.Concat([]lua.Value{tagPlayer.Of(seat), m.tested(p)}, memo.args)...)
	m.tried = table.None
	switch cost := m.Box.Work() - work; {
	case m.reaches != reaches || m.Box.MemoryLeft() != memory || cost > 1<<30:
		v.state = readsTheGame
	case result.IsTrue():
		*v = verdict{alwaysTrue, int32(cost)}
	default:
		*v = verdict{alwaysFalse, int32(cost)}
	}
	return result
}

// readingFace is machineOf for a function that reads a piece's face and nothing else.
func readingFace(b *lua.Box, p table.Piece) *Machine {
	m := b.Host.(*Machine)
	if p != m.tried {
		m.reaches++
	}
	m.Table.NoteRead(p)
	return m
}
