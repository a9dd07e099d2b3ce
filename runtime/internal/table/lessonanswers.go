package table

import "slices"

// answersTo gives the index of the answer for each of a lesson's pieces, or for a count
// the least and the most. What nobody wrote down is None.
//
// A seat's record says what that seat learnt. If that is of unbound pieces, the oracle
// passes it on, and it becomes facts like those that a guess makes.
func (t *Table) answersTo(l *Lesson) []int {
	if l.Type == LearntValue {
		return nil
	}
	answers := t.settledAnswers(l)
	if l.To&t.Listeners == 0 || !slices.Contains(answers, None) {
		return answers
	}
	stated, event := make([]int, len(answers)), t.eventOf(l, answers)
	for i := range stated {
		stated[i] = t.askOracle(Doubt{About: AboutLesson, Options: onlyNone, Pieces: l.Pieces, Source: i, Lesson: &event, Topic: l.Topic})
		if stated[i] == None {
			return answers
		}
	}
	facts, possible := t.factsFrom(l, stated)
	if q := t.inquire(t.unboundOf(l.Pieces)); !possible || !q.allows(facts...) {
		for _, f := range facts {
			t.noteWant(l.Pieces, Want{Kinds: f.kinds})
		}
		return answers
	}
	t.assume(facts...)
	for _, f := range facts {
		if p := f.pieces[0]; f.isLimit() && f.least == 1 && t.IsOneKind(f.kinds) && t.Peek(p) == None {
			t.Bind(p, t.StandIn(p))
		}
	}
	return stated
}

func (t *Table) settledAnswers(l *Lesson) []int {
	answers := make([]int, len(l.Pieces))
	for i, p := range l.Pieces {
		t.PollEvery(i)
		answers[i] = l.Topic.AnswerOf(t.pieces[p].kind)
		if t.pieces[p].pool != 0 && !t.isLimitedAsItStands(p, l.Topic.Answers[answers[i]].Kinds) {
			answers[i] = None
		}
	}
	if l.Type != Counted {
		return answers
	}
	least, most := 0, 0
	for _, answer := range answers {
		least, most = least+FlagOf(answer == 1).N(), most+FlagOf(answer != 0).N()
	}
	switch {
	case l.AtLeast == None && least == most:
		return []int{least, most}
	case l.AtLeast != None && least >= l.AtLeast:
		return []int{l.AtLeast, len(answers)}
	case l.AtLeast != None && most < l.AtLeast:
		return []int{0, min(l.AtLeast-1, len(answers))}
	}
	return []int{None, None}
}

// factsFrom gives what some answers say of a lesson's unbound pieces. It reports false
// if the lesson cannot have those answers, whatever these pieces are.
func (t *Table) factsFrom(l *Lesson, answers []int) (facts []fact, possible bool) {
	possible = true
	add := func(pieces []Piece, kinds KindSet, least, most int) {
		unbound := t.unboundOf(pieces)
		sure := t.matches(pieces, kinds) - t.matches(unbound, kinds)
		f := fact{unbound, kinds, max(0, least-sure), min(len(unbound), most-sure)}
		possible = possible && f.least <= f.most
		if len(unbound) > 0 && (f.least > 0 || f.most < len(unbound)) {
			facts = append(facts, f)
		}
	}
	if l.Type == Counted {
		least, most, size := answers[0], answers[1], len(l.Pieces)
		possible = l.AtLeast == None && least == most || least == l.AtLeast && most == size || least == 0 && most == l.AtLeast-1
		add(l.Pieces, l.Topic.Answers[1].Kinds, least, most)
		return facts, possible
	}
	t.parts(l.Pieces, func(part []int) bool {
		pieces, counts := make([]Piece, len(part)), make([]int, len(l.Topic.Answers))
		for k, i := range part {
			pieces[k] = l.Pieces[i]
			counts[answers[i]]++
		}
		for answer, n := range counts {
			if n > 0 {
				add(pieces, l.Topic.Answers[answer].Kinds, n, n)
			}
		}
		return true
	})
	return facts, possible
}
