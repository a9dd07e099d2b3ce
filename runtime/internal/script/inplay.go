package script

import (
	"math"
	"slices"

	"github.com/grimoire-engine/grimoire/internal/problem"
	lua "github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// definePlay gives scripts what they need for cards that lie in play and act from there.
func (m *Machine) definePlay() {
	m.defineFunctions(m.Box.Globals(), map[string]native{
		"in_play": (*Machine).piecesInPlay, "is_hidden": (*Machine).isHidden, "host_of": (*Machine).hostOf,
		"attached_to": (*Machine).attachedTo, "blame": (*Machine).blame,
	})
}

func (m *Machine) piecesInPlay() lua.Value {
	// lib.triggers looks here even in a game whose cards all act from a hand.
	if len(m.model.InPlay) == 0 && m.model.Spec.Uses == nil {
		m.fail(`no zone is in play; give one "in-play: yes" in the YAML`)
	}
	var buffer [32]table.Piece
	pieces := buffer[:0]
	for _, zone := range m.model.InPlay {
		pieces = append(pieces, m.matching(zone, m.filterArg(1, "in_play"), math.MaxInt)...)
	}
	return m.pieceList(pieces)
}

func (m *Machine) onePiece(function string) table.Piece {
	if m.Box.Arg(1).Tag() != tagPiece {
		m.wrongArgument(1, function, "a piece")
	}
	return table.Piece(m.Box.Arg(1).Index())
}

// isHidden is is_hidden(pieces, players): whether any of them does not see one of the faces.
func (m *Machine) isHidden() lua.Value {
	from := m.Table.Seated()
	if m.Box.ArgCount() > 1 {
		from &= m.seatsArg(2, "is_hidden")
	}
	return lua.Bool(slices.ContainsFunc(m.piecesArg(1, "is_hidden"), func(p table.Piece) bool { return from&^m.Table.Seers(p) != 0 }))
}

func (m *Machine) hostOf() lua.Value { return m.piece(m.Table.Host(m.onePiece("host_of"))) }

func (m *Machine) attachedTo() lua.Value {
	m.Box.Charge(m.Table.PieceCount()/16, 0)
	pieces := m.Table.Attached(m.onePiece("attached_to"))
	if kinds := m.filterArg(2, "attached_to"); kinds != nil {
		pieces = slices.DeleteFunc(pieces, func(p table.Piece) bool { return !m.is(p, kinds) })
	}
	return m.pieceList(pieces)
}

// blame is error, at the line of a component.
func (m *Machine) blame() lua.Value {
	kind := m.model.Kinds[m.kindArg(1, "blame")]
	m.Box.FailWith(problem.At(kind.Pos, "%s %s", kind.ID, m.textArg(2, "blame", "a text")))
	return lua.Nothing
}
