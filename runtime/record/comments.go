package record

import (
	"cmp"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/grimoire-engine/grimoire/internal/sorting"
	"github.com/grimoire-engine/grimoire/internal/yamlfile"
)

// place is the lines of something that Marshal writes on one line: a header key
// with its value, or, if key is "", an entry.
type place struct {
	first, last int
	key         string
	entry       int
}

// lastLine returns the line on which a tree's last value starts.
func lastLine(n *yaml.Node) int {
	line := n.Line
	for len(n.Content) > 0 {
		n = n.Content[len(n.Content)-1]
		if n.Value != "" {
			line = max(line, n.Line)
		}
	}
	return line
}

// takeUpTo removes the comments up to a line from a list, and returns them.
func takeUpTo(comments *[]yamlfile.Comment, line int) []yamlfile.Comment {
	n := 0
	for n < len(*comments) && (*comments)[n].Line <= line {
		n++
	}
	taken := (*comments)[:n]
	*comments = (*comments)[n:]
	return taken
}

func joined(comments []yamlfile.Comment) string {
	lines := make([]string, len(comments))
	for i, comment := range comments {
		lines[i] = comment.Text
	}
	return strings.Join(lines, "\n")
}

// attach gives each comment to the place that it is in, or else to the next.
// What opens the record stays on top, whichever key is written first.
func (r *Record) attach(comments []yamlfile.Comment, places []place) {
	sorting.Stable(places, func(a, b place) int { return cmp.Compare(a.first, b.first) })
	r.Comments = map[string]Comments{}
	whole := Comments{Above: joined(takeUpTo(&comments, places[0].first-1))}
	for _, at := range places {
		own := takeUpTo(&comments, at.last)
		if len(own) == 0 {
			continue
		}
		var c Comments
		if i := slices.IndexFunc(own, func(c yamlfile.Comment) bool { return c.Line == at.first }); i >= 0 {
			c.Beside, own = own[i].Text, slices.Concat(own[:i], own[i+1:])
		}
		c.Above = joined(own)
		if at.key == "" {
			r.Entries[at.entry].Comments = &c
		} else {
			r.Comments[at.key] = c
		}
	}
	whole.Below = joined(comments)
	if whole != (Comments{}) {
		r.Comments[""] = whole
	}
}
