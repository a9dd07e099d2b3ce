package judge

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/spelling"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// aLesson is the message of a statement that a seat learnt something. It comes true when
// a step teaches the seat just that, or when hooks.knows does, whether or not it is news.
// So no verdict depends on what a seat knew before, and a search need not keep track of it.
const aLesson = -2

const lessonForms = `"learnt PLACES TOPIC ANSWERS", "learnt PATH VALUE" or "counted PLACES TEST LEAST MOST"`

func (j *judge) prepareLesson(index int) error {
	entry := &j.rec.Entries[index]
	fields, isCount := entry.Move.Fields, spelling.Fold(entry.Move.Verb) == engine.Counted
	j.learners |= table.Only(j.seats[index])
	switch {
	case slices.ContainsFunc(fields, func(f record.Field) bool { return f.Name != "" || len(f.Values) == 0 }),
		isCount && len(fields) != 4, !isCount && len(fields) != 2 && len(fields) != 3:
		return j.errorAt(entry.Line, "what a seat has learnt is written %s", lessonForms)
	case slices.ContainsFunc(fields, func(f record.Field) bool { return slices.Contains(f.Values, record.Unknown) }):
		return j.errorAt(entry.Line, "what a seat has learnt cannot be unknown; leave the entry out")
	case len(fields) == 2:
		if _, found := j.model.Variable(fields[0].Values[0]); !found {
			return j.errorAt(entry.Line, "the game has no track or field %q", fields[0].Values[0])
		}
		return nil
	case !isCount && len(fields[0].Values) != len(fields[2].Values):
		return j.errorAt(entry.Line, "it needs an answer for each place, and has %d for %d", len(fields[2].Values), len(fields[0].Values))
	}
	for _, name := range fields[0].Values {
		if place, _ := j.placeOfPiece(name); place == table.None {
			return j.errorAt(entry.Line, "%q is neither a hand nor the place of one piece, such as a cell or ROW.1", name)
		}
	}
	return nil
}

// sameWord folds only the letter case, since a key's values may differ in a sign or a point.
func sameWord(x, y string) bool { return strings.EqualFold(x, y) }

// statedAnswers gives a statement's answers in the order of a lesson's, or nil if it is about
// something else. It may list the pieces in any order.
func (a *attempt) statedAnswers(s *statement, lesson *table.Event) (answers []string) {
	if s.message != aLesson || !lesson.Audience.Has(s.seat) {
		return nil
	}
	written, taught := a.rec.Entries[s.entry].Move, engine.LearntBy(a.model, lesson, s.seat)
	if !sameWord(written.Verb, taught.Verb) || len(written.Fields) != len(taught.Fields) || len(written.Fields[0].Values) != len(taught.Fields[0].Values) {
		return nil
	}
	var order []int
	for _, place := range taught.Fields[0].Values {
		at := len(order)
		for i, name := range slices.Backward(written.Fields[0].Values) {
			if sameWord(name, place) && !slices.Contains(order, i) {
				at = i
			}
		}
		if !sameWord(written.Fields[0].Values[at], place) || slices.Contains(order, at) {
			return nil
		}
		order = append(order, at)
	}
	switch {
	case lesson.Type == table.LearntValue:
		return written.Fields[1].Values
	case !slices.EqualFunc(written.Fields[1].Values, taught.Fields[1].Values, sameWord):
		return nil
	case lesson.Type == table.Counted:
		return slices.Concat(written.Fields[2].Values, written.Fields[3].Values)
	}
	for _, at := range order {
		answers = append(answers, written.Fields[2].Values[at])
	}
	return answers
}

// answerStated gives one of the answers that the record states for a lesson about unknown pieces, or None.
func (a *attempt) answerStated(doubt *table.Doubt) int {
	if doubt.Source == 0 {
		var options []int
		stated := make([][]int, len(a.told))
		for i, s := range a.told {
			stated[i] = a.readAnswers(a.statedAnswers(s, doubt.Lesson), doubt)
			if stated[i] != nil && !slices.ContainsFunc(options, func(earlier int) bool { return slices.Equal(stated[earlier], stated[i]) }) {
				options = append(options, i)
			}
		}
		// The statement may also be about a later lesson on the same pieces.
		a.answers = nil
		if len(options) > 0 {
			if at := a.choose(aboutTold, append(options, table.None)...); at != table.None {
				a.answers = stated[at]
			}
		}
	}
	if doubt.Source >= len(a.answers) {
		return table.None
	}
	return a.answers[doubt.Source]
}

func (a *attempt) readAnswers(words []string, doubt *table.Doubt) (answers []int) {
	for _, word := range words {
		answer := slices.IndexFunc(doubt.Topic.Answers, func(answer table.Answer) bool {
			return sameWord(word, cmp.Or(a.model.Notation(answer.Value), "-"))
		})
		if doubt.Lesson.Type == table.Counted {
			n, err := strconv.Atoi(word)
			if answer = n; err != nil {
				return nil
			}
		}
		if answer < 0 {
			return nil
		}
		answers = append(answers, answer)
	}
	return answers
}

// learn strikes off the statements that a lesson bears out, one for each seat.
func (a *attempt) learn(p *engine.Exam, lesson *table.Event) {
	if engine.IsUnanswered(lesson) {
		return
	}
	seats := table.Everyone
	a.told = slices.DeleteFunc(a.told, func(s *statement) bool {
		stated := a.statedAnswers(s, lesson)
		if stated == nil || !seats.Has(s.seat) || !a.bearsOut(lesson, s.seat, stated) {
			return false
		}
		seats &^= table.Only(s.seat)
		a.retell(p.EventCount(), s)
		return true
	})
}

// bearsOut compares a lesson's answers with the stated ones. Within a hand their order does not count.
func (a *attempt) bearsOut(lesson *table.Event, seat int, stated []string) bool {
	fields := engine.LearntBy(a.model, lesson, seat).Fields
	taught := fields[len(fields)-1].Values
	if lesson.Type == table.Counted {
		taught = slices.Concat(fields[2].Values, taught)
	}
	if lesson.Type != table.Learnt {
		return slices.EqualFunc(stated, taught, sameWord)
	}
	places, used := fields[0].Values, make([]bool, len(taught))
	for i, word := range stated {
		at := 0
		for at < len(taught) && (used[at] || places[at] != places[i] || !sameWord(taught[at], word)) {
			at++
		}
		if at == len(taught) {
			return false
		}
		used[at] = true
	}
	return true
}
