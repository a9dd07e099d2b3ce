package runtime

import (
	"cmp"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// These word the runtime's own events, whose arguments have been through the filter.

func toBe(plural bool) string {
	if plural {
		return " are "
	}
	return " is "
}

// drawInWords puts a shared zone's name in front, since "Drawn" or "In the chest" fits no sentence.
func drawInWords(m *model.Model, pieces table.Told, to table.Place) string {
	names := cmp.Or(m.Words(pieces, "name"), "nothing")
	if owner := m.Layout.Spot(to).Owner; owner != table.NoSeat {
		return m.Spec.Seats[owner] + " draws " + names
	}
	return m.ZoneHeading(to) + ": " + names + toBe(len(pieces.Items) > 1) + "dealt"
}

func showInWords(m *model.Model, pieces, players table.Told) string {
	who := "all see "
	switch n := len(players.Items); {
	case n == 1 && m.Layout.Players > 1:
		who = m.Words(players, "") + " sees "
	case n != m.Layout.Players:
		who = cmp.Or(m.Words(players, ""), "some") + " see "
	}
	text, all := who+cmp.Or(m.Words(pieces, ""), "nothing"), pieces.Items
	// A piece that the viewer does not know is named by its place already.
	if len(all) == 0 || slices.ContainsFunc(all, func(p table.Told) bool {
		return p.Type != table.PieceRef || p.Place == table.None || p.Place != all[0].Place || p.Kind == table.None && p.Index != table.None
	}) || m.Layout.Spot(all[0].Place).Owner == table.NoSeat {
		return text
	}
	return text + " in " + m.ZoneWords(all[0].Place)
}

func rollInWords(m *model.Model, id, face string) string {
	die := m.Spec.Dice[slices.IndexFunc(m.Spec.Dice, func(d spec.Die) bool { return d.ID == id })]
	name := model.Spoken(die.Label, die.ID)
	switch {
	case die.Players && die.Label == "":
		return "the lot falls on " + face
	case die.Players:
		return "the lot for the " + name + " falls on " + face
	case die.Numbers && die.Label == "" && !strings.Contains(name, "die") && !strings.Contains(name, "dice") && !strings.ContainsAny(name, "0123456789"):
		name += " die"
	}
	return "the " + name + " shows " + face
}

// plainMoveInWords is for a verb with no log line: "red: take Boost", "red: play (bid 3; cards Boost and Clone)".
func plainMoveInWords(m *model.Model, verb model.Verb, args []table.Told) string {
	var parts []string
	for i, field := range verb.Fields[:min(len(verb.Fields), len(args)-1)] {
		switch value := m.Words(args[i+1], ""); {
		case value == "":
		case len(verb.Fields) == 1:
			parts = append(parts, value)
		default:
			parts = append(parts, model.Spoken(field.Label, field.ID)+" "+value)
		}
	}
	text := m.Words(args[0], "") + ": " + model.Spoken(verb.Label, verb.ID)
	switch {
	case parts == nil:
		return text
	case len(verb.Fields) == 1:
		return text + " " + parts[0]
	}
	return text + " (" + strings.Join(parts, "; ") + ")"
}

// variableInWords names a track or a field with its holder: "red's mana", "the wall".
func variableInWords(m *model.Model, variable int, holder table.Told) string {
	declared := &m.Spec.Variables[variable]
	if holder.Type == table.Player || holder.Type == table.PieceRef {
		return m.Words(holder, "") + "'s " + model.Spoken(declared.Label, declared.ID)
	}
	return "the " + model.Spoken(declared.Label, declared.ID)
}

// pathInWords names what a record sets. A piece's field, such as "red.gear.1.host", is left to its words.
func pathInWords(m *model.Model, path string) string {
	if place := m.PlaceNames.Find(path); place != table.None {
		return m.ZoneWords(table.Place(place))
	}
	if holding, found := m.Variable(path); found && holding.Variable.Scope == table.OfPlayer {
		return variableInWords(m, holding.Variable.Index, table.Told{Type: table.Player, N: holding.Holder})
	} else if found && holding.Variable.Scope != table.OfPiece {
		return variableInWords(m, holding.Variable.Index, table.Told{})
	}
	return strings.NewReplacer(".", " ", "-", " ").Replace(path)
}
