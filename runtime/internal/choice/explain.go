package choice

import (
	"cmp"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/lang"
	"github.com/grimoire-engine/grimoire/internal/phrase"
	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// reasons are the engine's own explanations. Their arguments go in the order in
// which the placeholders first appear.
var reasons = map[string]string{
	"game-over":        lang.Mark("the game is over"),
	"not-asked":        lang.Mark("{player} is not being asked; the game waits for {asked}"),
	"answered":         lang.Mark("{player} has already answered; the game waits for {asked}"),
	"resigned":         lang.Mark("{player} has resigned"),
	"stale":            lang.Mark("that question has been answered or withdrawn"),
	"unreadable":       lang.Mark("{cause}"),
	"unknown-verb":     lang.Mark(`there is no move called "{verb}"{hint}`),
	"verb-not-offered": lang.Mark(`"{verb}" is not a move at this point`),
	"unknown-field":    lang.Mark(`"{verb}" has no field "{field}"{hint}`),
	"field-twice":      lang.Mark(`"{field}" is given twice`),
	"field-missing":    lang.Mark(`"{field}" is missing`),
	"field-not-used":   lang.Mark(`this move takes no "{field}"`),
	"too-many-fields":  lang.Mark(`"{verb}" does not take so many values; join the items of a list with commas`),
	"unknown-value":    lang.Mark(`"{field}" cannot be left unknown in a live game`),
	"one-number":       lang.Mark(`"{field}" takes one number`),
	"not-a-number":     lang.Mark(`"{field}" takes a whole number, not "{value}"`),
	"out-of-range":     lang.Mark("{field} is {value}, but must be from {min} to {max}"),
	"wrong-count":      lang.Mark("{field} must name {wanted}, not {given}"),
	"wrong-amount":     lang.Mark("{field} must name {wanted} {good}, not {given}"),
	"good-missing":     lang.Mark(`"{field}" has a {count} with no good; write it as in 2xwool`),
	"nothing-fits":     lang.Mark("no value is legal for {field}"),
	"named-twice":      lang.Mark("there is no further {value} to name{hint}"),
	"face-down":        lang.Mark("no {value} is in sight; name a face-down piece by its place"),
	"not-there":        lang.Mark("{value} is not in {zone}{hint}"),
	"not-at":           lang.Mark("nothing that is on offer lies at {value}"),
	"not-offered":      lang.Mark("{value} is not among the choices for {field}{hint}"),
	"ambiguous":        lang.Mark("there is a {value} in both {zone} and {other}; name it by its place"),
	"closed":           lang.Mark("that move is closed to {player} now"),
	"not-allowed":      lang.Mark("{value} is not allowed here"),
	"not-together":     lang.Mark("these values are not allowed together"),
}

// Reason is an explanation, filtered for the seat that moved.
type Reason struct {
	ID    string
	Text  string
	Names []string
	Args  []table.Told
}

// Explain puts a miss in words. It must be called in the position of the miss.
func (c *Chooser) Explain(miss *Miss) Reason {
	m := c.Model
	var value table.Value
	if len(miss.values) == 1 {
		value = miss.values[0]
	}
	own := func(p model.Phrase, names []string, values []table.Value) Reason {
		args := c.Table.TellAll(values)
		for i := range args {
			args[i] = args[i].For(c.Seat)
		}
		return Reason{p.ID, m.Fill(p.Template, names, args), names, args}
	}
	why := func(extra []table.Value) Reason {
		rule := m.Rules[miss.Rule]
		values := append([]table.Value{table.PlayerOf(c.Seat), value}, extra...)
		names := append([]string{"player", "value"}, rule.Args...)
		n := min(len(names), len(values))
		return own(rule, names[:n], values[:n])
	}
	hasWhy := miss.Rule >= 0 && m.Rules[miss.Rule].Template != nil
	if miss.constraint == nil {
		if hasWhy && value.Type != table.Nil && len(m.Rules[miss.Rule].Args) == 0 {
			return why(nil)
		}
		return EngineReason(m, miss)
	}
	switch breach := miss.constraint.Breach(c.Seat, miss.values); {
	case breach.Message != table.None:
		message := m.Messages[breach.Message]
		return own(message, message.Args, breach.Args)
	case hasWhy:
		return why(breach.Args)
	case len(miss.values) == 0:
		return EngineReason(m, MissedBy(m, RuleMove, "closed", table.Only(c.Seat)))
	case len(miss.values) == 1:
		return EngineReason(m, malformed("not-allowed", m.Words(c.Table.Tell(value).For(c.Seat), "")))
	}
	return EngineReason(m, malformed("not-together"))
}

// EngineReason explains a miss that was made with one of the engine's reasons.
func EngineReason(m *model.Model, miss *Miss) Reason {
	l := m.Lang
	template, _ := phrase.Parse(reasons[miss.reason])
	reason := Reason{ID: miss.reason, Names: template.Names()}
	words := make([]any, len(miss.words))
	for i, word := range miss.words {
		words[i], reason.Args = word, append(reason.Args, table.Word(word))
		// What stands in quotes is for typing, and keeps its id.
		if l != nil && i < len(reason.Names) && !strings.Contains(reasons[miss.reason], `"{`+reason.Names[i]+`}"`) {
			words[i] = translated(m, reason.Names[i], word)
		}
	}
	for i, seats := range miss.seats {
		words[i] = m.SeatsWords(seats)
	}
	if miss.meant != "" {
		words[len(words)-1] = l.Say(`; did you mean "{name}"?`, miss.meant)
		reason.Names, reason.Args = append(reason.Names, "suggestion"), append(reason.Args, table.Word(miss.meant))
	}
	reason.Text = l.Say(reasons[miss.reason], words...)
	return reason
}

// translated puts a field's id or a zone's path in words, since ids are English.
func translated(m *model.Model, argument, id string) any {
	switch argument {
	case "field":
		for _, verb := range m.Spec.Verbs {
			for _, field := range verb.Fields {
				if field.ID == id {
					return cmp.Or(field.Label, id)
				}
			}
		}
	case "zone", "other":
		for _, place := range slices.Concat(m.Zones...) {
			if m.Layout.Spot(place).Path == id {
				return m.Zone(place)
			}
		}
	}
	return id
}
