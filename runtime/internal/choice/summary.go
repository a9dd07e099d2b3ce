package choice

import (
	"slices"
	"strconv"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/lang"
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
		before, after string
		values        []string
	}
	var lines []line
	for _, branch := range menu.Branches {
		next, varying := line{before: m.Verbs[branch.Verb].ID}, varyingSlot(branch.Slots)
		for i := range branch.Slots {
			values := branch.Slots[i].summary(m)
			if values == "" {
				continue
			}
			switch name := " " + m.Verbs[branch.Verb].Fields[i].ID + "="; {
			case i < varying:
				next.before += name + values
			case i == varying:
				next.before, next.values = next.before+name, []string{values}
			default:
				next.after += name + values
			}
		}
		same := slices.IndexFunc(lines, func(l line) bool { return l.before == next.before && l.after == next.after && len(l.values) > 0 })
		if same >= 0 {
			lines[same].values = append(lines[same].values, next.values...)
			continue
		}
		lines = append(lines, next)
		if len(lines) > mostBranches {
			break
		}
	}
	var texts []string
	for _, l := range lines {
		texts = append(texts, l.before+joinSome(l.values, "|")+l.after)
	}
	if len(texts) > mostBranches {
		texts[mostBranches] = m.Lang.Say("others")
	}
	return strings.Join(texts, m.Lang.Say(", or "))
}

// varyingSlot is the field in which branches may differ and still read as one:
// the first, or the cell where a piece is laid with a rotation.
func varyingSlot(slots []Slot) int {
	for i := range slots {
		if slots[i].Turns {
			return max(0, slices.IndexFunc(slots, func(s Slot) bool { return len(s.Options) > 0 && s.Options[0].Type == table.PlaceRef }))
		}
	}
	return 0
}

func (s *Slot) summary(m *model.Model) string {
	if s.Fixed {
		return strings.Join(notation(m, s.Options[0]), ",")
	}
	if s.Shape == Amounts {
		return s.amountsSummary(m.Lang)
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
	if s.runs != nil {
		words = model.Heaped(words)
	}
	switch {
	case len(words) == 0:
		return ""
	case s.isAnySubset():
		return m.Lang.Say("(any of {values})", joinSome(words, ","))
	case s.Shape == Order:
		return m.Lang.Say("({count} of {values}, in any order)", span(m.Lang, s.Min, s.Max), joinSome(words, ","))
	}
	return m.Lang.Say("({count} of {values})", span(m.Lang, s.Min, s.Max), joinSome(words, ","))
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

func span(l *lang.Language, least, most int) string {
	if least == most {
		return strconv.Itoa(least)
	}
	return l.Say("{least} to {most}", least, most)
}

func openSpan(l *lang.Language, least, most int) string {
	switch {
	case most == All || most == Unbounded:
		return l.Say("at least {number}", least)
	case least == 0 && most > 0:
		return l.Say("at most {number}", most)
	}
	return span(l, least, most)
}

// amountsSummary writes "(1 to 3 of 0..2xwool,0..1xbrick)", without the bounds that the total implies.
func (s *Slot) amountsSummary(l *lang.Language) string {
	if len(s.Options) == 0 {
		return ""
	}
	words := make([]string, len(s.Options))
	for i, good := range s.Options {
		switch least, most := s.runs[i], good.N(); {
		case least == most:
			words[i] = strconv.Itoa(most) + "x" + good.Text
		case least > 0 || most < s.Max:
			words[i] = strconv.Itoa(least) + ".." + strconv.Itoa(most) + "x" + good.Text
		default:
			words[i] = good.Text
		}
	}
	return l.Say("({count} in all of {values})", span(l, s.Min, s.Max), joinSome(words, ","))
}
