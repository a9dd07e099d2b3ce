package render

import (
	"slices"
	"strconv"

	"github.com/grimoire-engine/grimoire/cmd/internal/study"
	"github.com/grimoire-engine/grimoire/internal/phrase"
)

// mostSentences is how long a summary may be.
const mostSentences = 5

// summary opens a study. It never gives the wins of a card, since a reader would take
// them for the card's doing.
type summary struct {
	Title string
	// Points has one sentence each, the weightiest first.
	Points []string
	// Rest is one sentence on all that the points leave out.
	Rest string
}

// IsEmpty reports that there is nothing to say.
func (s summary) IsEmpty() bool { return len(s.Points) == 0 && s.Rest == "" }

func summaryOf(title string, points []string, rest string) summary {
	if len(points) > mostSentences || len(points) == mostSentences && rest != "" {
		points, rest = points[:mostSentences-1], "More stands out in the tables below."
	}
	return summary{title, points, rest}
}

// quotes gives what the variants say of themselves, each once.
func quotes(reports ...*study.Report) (lines []string) {
	for _, r := range reports {
		for _, quote := range r.Quotes {
			if line := quote.Variant + " says: “" + quote.Text + "”"; !slices.Contains(lines, line) {
				lines = append(lines, line)
			}
		}
	}
	return lines
}

// mostNames is how many seats, roles or cards one sentence names.
const mostNames = 4

func firstFew(names []string) string {
	if len(names) > mostNames+1 {
		names = append(names[:mostNames:mostNames], strconv.Itoa(len(names)-mostNames)+" more")
	}
	return phrase.Join(names)
}
