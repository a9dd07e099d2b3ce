package script

import (
	"math"
	"slices"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/internal/spelling"
	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	lua "github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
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
	if len(m.model.InPlay) == 0 {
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

// verifyAbilities checks each mapping, at any depth, that names a moment. Only a game that
// uses a module's declarations has these, so an older game's own key "moment" is left alone.
func (m *Machine) verifyAbilities(data spec.Data) error {
	items, _ := data.([]any)
	pairs, _ := data.(spec.Map)
	for _, pair := range pairs {
		word, isWord := pair.Value.(string)
		switch {
		case !isWord || pairs.Get("moment") == nil:
			items = append(items, pair.Value)
		case pair.Key == "moment" && !slices.Contains(moments(m.model.Spec), word):
			return problem.At(pair.Pos, "%s", unknownMoment(m.model.Spec, word))
		case pair.Key == "only":
			if err := m.verifyFilter(pair.Pos, word); err != nil {
				return err
			}
		case pair.Key == "prompt" && m.model.MessageNames.Exact(word) == table.None:
			return problem.At(pair.Pos, "there is no message %q%s", word, m.model.MessageNames.Hint(word))
		case pair.Key == "from" && m.model.PlacesOf(word) == nil:
			return problem.At(pair.Pos, "there is no zone %q%s", word, m.zoneHint(word))
		}
	}
	for _, item := range items {
		if err := m.verifyAbilities(item); err != nil {
			return err
		}
	}
	return nil
}

func (m *Machine) zoneHint(word string) string {
	if m.model.PlacesOf("PLAYER."+word) != nil {
		return `; did you mean "PLAYER.` + word + `"?`
	}
	return spelling.Hint(word, ids(m.model.Spec.Zones, func(z spec.Zone) string { return model.Prefixed(z.Scope, z.ID) }))
}
