package runtime

import (
	"cmp"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/lang"
	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// These word the runtime's own events, whose arguments have been through the filter.

// orNothing is a value within a sentence, which must not be left empty.
func orNothing(m *model.Model, told table.Told, part string) lang.Phrase {
	return func(form string) string { return cmp.Or(m.Phrase(told, part)(form), m.Lang.Say("nothing")) }
}

// shuffleInWords has the verb agree with an English zone. A translation must do without that.
func shuffleInWords(m *model.Model, zone table.Place) string {
	if m.Lang.Lacks("{zone} is shuffled") && m.IsPlural(zone) {
		return m.ZoneWords(zone) + " are shuffled"
	}
	return m.Lang.Say("{zone} is shuffled", m.Zone(zone))
}

// drawInWords puts a shared zone's name in front, since "Drawn" or "In the chest" fits no sentence.
func drawInWords(m *model.Model, pieces table.Told, to table.Place) string {
	names := orNothing(m, pieces, "name")
	if owner := m.Layout.Spot(to).Owner; owner != table.NoSeat {
		return m.Lang.Say("{player} draws {pieces}", m.SeatWords(owner), names)
	}
	return m.Lang.Count(max(1, len(pieces.Items)), "{zone}: {pieces} is dealt", "{zone}: {pieces} are dealt", m.ZoneHeading(to), names)
}

func showInWords(m *model.Model, pieces, players table.Told) string {
	shown, all := orNothing(m, pieces, ""), pieces.Items
	// A piece that the viewer does not know is named by its place already.
	if len(all) > 0 && !slices.ContainsFunc(all, func(p table.Told) bool {
		return p.Type != table.PieceRef || p.Place == table.None || p.Place != all[0].Place || p.Kind == table.None && p.Index != table.None
	}) && m.Layout.Spot(all[0].Place).Owner != table.NoSeat {
		shown = m.Lang.Phrase("{pieces} in {zone}", shown, m.Zone(all[0].Place))
	}
	switch n := len(players.Items); n {
	case m.Layout.Players:
		return m.Lang.Say("all see {pieces}", shown)
	case 0:
		return m.Lang.Say("some see {pieces}", shown)
	default:
		return m.Lang.Count(n, "{players} sees {pieces}", "{players} see {pieces}", m.Words(players, ""), shown)
	}
}

func rollInWords(m *model.Model, id, face string) string {
	die := m.Spec.Dice[slices.IndexFunc(m.Spec.Dice, func(d spec.Die) bool { return d.ID == id })]
	name := model.Spoken(die.Label, die.ID)
	switch {
	case die.Players && die.Label == "":
		return m.Lang.Say("the lot falls on {player}", face)
	case !die.Players && die.Numbers && die.Label == "" && !strings.Contains(name, "die") && !strings.Contains(name, "dice") && !strings.ContainsAny(name, "0123456789"):
		name += " die"
	}
	named := m.Named("the "+name, cmp.Or(die.Label, die.ID), "")
	if die.Players {
		return m.Lang.Say("the lot for {purpose} falls on {player}", named, face)
	}
	return m.Lang.Say("{die} shows {face}", named, face)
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
			parts = append(parts, spoken(m, field.Label, field.ID)+" "+value)
		}
	}
	text := m.Words(args[0], "") + ": " + spoken(m, verb.Label, verb.ID)
	switch {
	case parts == nil:
		return text
	case len(verb.Fields) == 1:
		return text + " " + parts[0]
	}
	return text + " (" + strings.Join(parts, "; ") + ")"
}

// spoken leaves another language's capitals alone.
func spoken(m *model.Model, label, id string) string {
	if m.Lang != nil && label != "" {
		return label
	}
	return model.Spoken(label, id)
}

// variableInWords names a track or a field with its holder: "red's mana", "the wall".
func variableInWords(m *model.Model, variable int, holder table.Told) string {
	english, label := &m.In(nil).Spec.Variables[variable], spoken(m, m.Spec.Variables[variable].Label, m.Spec.Variables[variable].ID)
	if holder.Type == table.Player || holder.Type == table.PieceRef {
		return m.Named("{player}'s "+model.Spoken(english.Label, english.ID), label, m.Words(holder, ""))("")
	}
	return m.Named("the "+model.Spoken(english.Label, english.ID), label, "")("")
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

// mostKindsNamed keeps an assumption to one line.
const mostKindsNamed = 4

// assumptionInWords takes the pieces, their kinds, and how many or "is".
func assumptionInWords(m *model.Model, args []table.Told) string {
	pieces, how := args[0].Items, args[2].Text
	places := m.PositionWords(pieces...)
	kinds := each(args[1].Items, func(kind table.Told) string { return m.Words(kind, "") })
	if len(kinds) > mostKindsNamed {
		kinds = append(kinds[:mostKindsNamed-1], m.Lang.Say("the like"))
	}
	named := strings.Join(kinds, m.Lang.Say(" or "))
	if m.Lang != nil && kinds == nil {
		return m.Lang.Say("assumed: the one picked at random is {piece}", m.Words(pieces[0], ""))
	}
	switch shape := m.Layout.Spot(pieces[0].Place).Shape; {
	case kinds == nil:
		return "assumed: " + how + " " + m.Words(pieces[0], "")
	case !strings.HasPrefix(how, "is"):
		return m.Lang.Say("assumed: {count} of {pieces} count as {kinds}", howMany(m.Lang, how), m.Positions(pieces...), named)
	case shape == table.Hand || shape == table.Pile:
		places = m.Lang.Say("a piece in {zone}", m.Zone(pieces[0].Place))
	}
	if how == "is" {
		return m.Lang.Say("assumed: {piece} is {kinds}", places, named)
	}
	return m.Lang.Say("assumed: {piece} is not {kinds}", places, named)
}

// howMany translates the table's "at least 2", "none" or "fewer than 3".
func howMany(l *lang.Language, how string) string {
	if number, found := strings.CutPrefix(how, "at least "); found {
		return l.Say("at least {number}", number)
	}
	if number, found := strings.CutPrefix(how, "fewer than "); found {
		return l.Say("fewer than {number}", number)
	}
	if how == "none" {
		return l.Say("none")
	}
	return how
}
