package choice

import (
	"slices"
	"strconv"
	"strings"

	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// A summary is for reading, so it stops here.
const (
	mostBranches = 12
	mostValues   = 24
)

// Summary writes a named menu on one line: "cast token=4|5 at=a2|b1, or pass".
func (menu *Menu) Summary(m *model.Model) string {
	type line struct {
		verb   int
		firsts []string
		rest   string
	}
	var lines []line
	for _, branch := range menu.Branches {
		next := line{verb: branch.Verb}
		for i := range branch.Slots {
			values := branch.Slots[i].summary(m)
			if i == 0 && values != "" {
				next.firsts = []string{values}
			} else if values != "" {
				next.rest += " " + m.Verbs[branch.Verb].Fields[i].ID + "=" + values
			}
		}
		// Branches that differ only in their first field read better as one.
		same := slices.IndexFunc(lines, func(l line) bool {
			return l.verb == next.verb && l.rest == next.rest && len(l.firsts) > 0 && len(next.firsts) > 0
		})
		if same >= 0 {
			lines[same].firsts = append(lines[same].firsts, next.firsts...)
			continue
		}
		lines = append(lines, next)
		if len(lines) > mostBranches {
			break
		}
	}
	var texts []string
	for _, l := range lines {
		text := m.Verbs[l.verb].ID
		if len(l.firsts) > 0 {
			text += " " + m.Verbs[l.verb].Fields[0].ID + "=" + joinSome(l.firsts, "|")
		}
		texts = append(texts, text+l.rest)
	}
	if len(texts) > mostBranches {
		texts[mostBranches] = "others"
	}
	return strings.Join(texts, ", or ")
}

func (s *Slot) summary(m *model.Model) string {
	if s.Fixed {
		return strings.Join(notation(m, s.Options[0]), ",")
	}
	if s.Shape == Amounts {
		return s.amountsSummary()
	}
	if low, high, unbroken := s.numbers(); unbroken {
		if low == high {
			return strconv.Itoa(low)
		}
		return strconv.Itoa(low) + ".." + strconv.Itoa(high)
	}
	words := notation(m, table.ListOf(s.Options))
	if s.Shape != Some && s.Shape != Order {
		return joinSome(words, "|")
	}
	switch {
	case len(words) == 0:
		return ""
	case s.isAnySubset():
		return "(any of " + joinSome(words, ",") + ")"
	case s.Shape == Order:
		return "(" + span(s.Min, s.Max) + " of " + joinSome(words, ",") + ", in any order)"
	}
	return "(" + span(s.Min, s.Max) + " of " + joinSome(words, ",") + ")"
}

// numbers gives the range of a number slot, if it has no gaps.
func (s *Slot) numbers() (low, high int, unbroken bool) {
	if s.Shape != Number {
		return 0, 0, false
	}
	if s.Options == nil {
		return s.Min, s.Max, true
	}
	first, last := s.Options[0], s.Options[len(s.Options)-1]
	return first.N(), last.N(), last.Type == table.Number && last.N()-first.N() == len(s.Options)-1
}

func joinSome(words []string, separator string) string {
	if len(words) > mostValues {
		words = append(slices.Clip(words[:mostValues]), "…")
	}
	return strings.Join(words, separator)
}
