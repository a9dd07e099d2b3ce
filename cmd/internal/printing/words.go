package printing

import (
	"fmt"
	"html"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/grimoire-engine/grimoire/internal/phrase"
)

// sentences holds all of our words that players read on paper. None depends on a plural.
var sentences = map[string]string{
	"fronts":        "{game} · sheet {sheet} of {sheets} · {width} × {height} mm · print at 100%",
	"backs":         "{game} · backs of sheet {sheet} · print on both sides, flipped on the long edge",
	"blank":         "{game} · this side stays empty",
	"board-part":    "{game} · {board} · row {row} of {rows}, column {column} of {columns}",
	"board-joining": "Cut along the top and left lines, and lay them on the dashed lines of the parts before.",
	"board-page":    "{game} · print at 100%",
	"track-of":      "{track}: {player}",
	"counter":       "Put a marker in each row, and add them up.",
	"house":         "house",
	"house-data":    "What is marked “house” is not from the published game.",
	"players":       "This set is for a table of {players}.",
	"variant":       "Variant: {title}",
	"changes":       "Only what differs from the game without variants is given here.",
	"take-out":      "Take out of the box",
	"dropped":       "This no longer applies.",
	"copies":        "{copies} × {name}",
	"owned":         "{name} ({player})",
	"rules":         "Rules",
	"ruling":        "Ruling: {ruling}",
	"moves":         "Moves",
	"settings":      "Settings",
	"setting":       "{name}: {value}",
	"key":           "{key} {value}",
	"edges":         "Edges, clockwise: {edges}",
	"also-needed":   "You also need",
	"die":           "{name}: a die with the faces {faces}",
	"plain-die":     "{name}: a die numbered 1 to {sides}",
	"open-board":    "{name}: free room on the table, since this board has no ends",
	"yes":           "yes",
	"no":            "no",
}

// say fills a sentence with pairs of a name and a value.
func say(id string, pairs ...any) string {
	template, err := phrase.Parse(sentences[id])
	if err != nil || sentences[id] == "" {
		panic("printing: no sentence " + id)
	}
	return template.Fill(func(name, _ string) string {
		for i := 0; i < len(pairs); i += 2 {
			if pairs[i] == name {
				return fmt.Sprint(pairs[i+1])
			}
		}
		return ""
	})
}

// inWords turns an id such as "spell-limit" into "Spell limit".
func inWords(id string) string {
	if id == "" {
		return ""
	}
	first, size := utf8.DecodeRuneInString(id)
	return string(unicode.ToUpper(first)) + strings.ReplaceAll(id[size:], "-", " ")
}

// labelOf is a label, or the id in words where none was given.
func labelOf(id, label string) string {
	if label == id {
		return inWords(id)
	}
	return label
}

// markup is HTML that is safe as it stands.
type markup string

// markupf formats HTML. Every string is escaped, so a game's text stays text.
func markupf(format string, args ...any) markup {
	for i, arg := range args {
		if text, isText := arg.(string); isText {
			args[i] = html.EscapeString(text)
		}
	}
	return markup(fmt.Sprintf(format, args...))
}

// page collects markup.
type page struct{ text strings.Builder }

func (p *page) add(format string, args ...any) { p.text.WriteString(string(markupf(format, args...))) }
func (p *page) markup() markup                 { return markup(p.text.String()) }
