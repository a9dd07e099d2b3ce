package table

import (
	"cmp"
	"slices"
)

// Topic is something to ask of a face. It is never changed once made.
type Topic struct {
	// Words say what is asked, as a record does.
	Words []string
	// Answers share out all the kinds between them. A test has two: no, and then yes.
	Answers []Answer
	IsTest  bool
}

// Answer is one answer to a Topic.
type Answer struct {
	Trait
	Value Value
}

// AnswerOf is the index of the answer for a kind.
func (topic *Topic) AnswerOf(kind Kind) int {
	return slices.IndexFunc(topic.Answers, func(a Answer) bool { return a.Kinds.Has(kind) })
}

// Lesson is something that seats learn, and that nobody else is told of.
type Lesson struct {
	// To is Everyone only if all are told that all learn it.
	To Seats
	// Type is Learnt for the Topic's answer for each of Pieces, Counted for how many of
	// them pass it, or LearntValue for what Variable holds for Holder.
	Type   EventType
	Pieces []Piece
	Topic  *Topic
	// AtLeast, unless it is None, makes a count say only whether so many pass.
	AtLeast  int
	Variable *Variable
	Holder   int
	// Standing is set for what a lasting rule teaches, which is told only when it is news.
	Standing bool
}

// Teach gives a lesson, and reports whether it was news to anyone. It forces no guess: of an
// unbound piece it teaches only what the facts or the record say.
func (t *Table) Teach(l *Lesson) (isNews bool) {
	t.Changes++
	for _, p := range l.Pieces {
		t.Decide(p, 0)
	}
	// What the oracle is asked goes on the tape, so it is asked whoever is watching.
	answers := t.answersTo(l)
	for row := range t.Players + 1 {
		if !t.Unwatched && (l.To == Everyone || row != t.common() && l.To.Has(row)) {
			isNews = t.teachRow(row, l, answers) || isNews
		}
	}
	isTold := t.Listening && (isNews || !l.Standing)
	if isHeard := t.OnLesson != nil && l.To&t.Listeners != 0; isTold || isHeard {
		event := t.eventOf(l, answers)
		if isHeard {
			t.OnLesson(&event)
		}
		if isTold {
			t.Emit(event)
		}
	}
	return isNews
}

func (t *Table) teachRow(row int, l *Lesson, answers []int) (isNews bool) {
	known := t.learningOf(row)
	if l.Type == LearntValue {
		return t.teachValue(row, known, seenValue{l.Variable, l.Holder, t.Get(l.Variable, l.Holder)})
	}
	for c := range t.cluesFrom(l, answers) {
		isUnknown := func(p Piece) bool { return !t.knows(row, p) }
		if c.Hand != None && isUnknown(t.First(c.Hand)) || slices.ContainsFunc(c.Pieces, isUnknown) {
			var added bool
			known.clues, added = t.withClue(known.clues, c, t.SizeOf(&c))
			isNews = isNews || added
		}
	}
	if isNews {
		t.setLearning(row, known)
	}
	return isNews
}

func (t *Table) teachValue(row int, known learning, seen seenValue) (isNews bool) {
	isOld := func(old seenValue) bool { return old.variable == seen.variable && old.holder == seen.holder }
	at := slices.IndexFunc(known.values, isOld)
	if at >= 0 && known.values[at].value.Equal(seen.value) || row != t.common() && t.Readers(seen.variable, seen.holder).Has(row) {
		return false
	}
	known.values = append(slices.DeleteFunc(slices.Clone(known.values), isOld), seen)
	t.setLearning(row, known)
	return true
}

// parts yields a lesson's pieces by their indexes: those of each hand together, and any other alone.
func (t *Table) parts(pieces []Piece, yield func(part []int) bool) {
	var hands []Place
	part := make([]int, 0, 8)
	for i, p := range pieces {
		t.PollEvery(i)
		if slices.Contains(hands, t.PlaceOf(p)) {
			continue
		}
		part = append(part[:0], i)
		if t.inHand(p) {
			hands = append(hands, t.PlaceOf(p))
			for k := i + 1; k < len(pieces); k++ {
				if t.PlaceOf(pieces[k]) == t.PlaceOf(p) {
					part = append(part, k)
				}
			}
		}
		if !yield(part) {
			return
		}
	}
}

// cluesFrom yields what a lesson's answers say.
func (t *Table) cluesFrom(l *Lesson, answers []int) func(yield func(Clue) bool) {
	return func(yield func(Clue) bool) {
		if l.Type == Counted {
			if answers[0] != None {
				yield(t.clueAbout(l.Pieces, &l.Topic.Answers[1].Trait, answers[0], answers[1]))
			}
			return
		}
		t.parts(l.Pieces, func(part []int) bool {
			first, answer := part[0], answers[part[0]]
			switch {
			case t.inHand(l.Pieces[first]):
				return !slices.ContainsFunc(t.cluesOfHand(l, answers, part), func(c Clue) bool { return !yield(c) })
			case answer == None:
				return true
			case l.Topic.IsTest:
				return yield(Clue{&l.Topic.Answers[1].Trait, None, l.Pieces[first : first+1], answer, answer})
			}
			return yield(Clue{&l.Topic.Answers[answer].Trait, None, l.Pieces[first : first+1], 1, 1})
		})
	}
}

// clueAbout is for pieces of one hand, whose other pieces may be anything, or of no hand.
func (t *Table) clueAbout(pieces []Piece, trait *Trait, least, most int) Clue {
	if hand := t.PlaceOf(pieces[0]); t.inHand(pieces[0]) {
		return Clue{trait, hand, nil, least, most + t.Len(hand) - len(pieces)}
	}
	return Clue{trait, None, pieces, least, most}
}

func (t *Table) cluesOfHand(l *Lesson, answers, part []int) (clues []Clue) {
	counts, hand := make([]int, len(l.Topic.Answers)), t.PlaceOf(l.Pieces[part[0]])
	unanswered := t.Len(hand)
	for _, i := range part {
		if answers[i] != None {
			counts[answers[i]]++
			unanswered--
		}
	}
	absent := t.allKinds()
	for i, n := range counts {
		if trait := &l.Topic.Answers[i].Trait; l.Topic.IsTest && i == 1 || !l.Topic.IsTest && n > 0 {
			clues = append(clues, Clue{trait, hand, nil, n, n + unanswered})
			absent.keep(trait.Kinds, false)
		}
	}
	if !l.Topic.IsTest && len(clues) > 1 && unanswered == 0 {
		clues = append(clues, Clue{&Trait{Kinds: KindSet{one: None, bits: absent}}, hand, nil, 0, 0})
	}
	return clues
}

// eventOf tells a lesson to those who learn it. Only the referee is told who they are.
func (t *Table) eventOf(l *Lesson, answers []int) Event {
	learners := t.Tell(PlayersOf(l.To & t.Seated()))
	if l.To != Everyone {
		learners.Audience = 0
	}
	event := Event{Type: l.Type, Audience: l.To, Args: []Told{learners}}
	if l.Type == LearntValue {
		var holder Value
		if l.Variable.Scope == OfPlayer {
			holder = PlayerOf(l.Holder)
		}
		event.ID, event.Args = l.Variable.Index, append(event.Args, t.Tell(holder), t.Tell(t.Get(l.Variable, l.Holder)))
		return event
	}
	pieces, about := slices.Clone(l.Pieces), Told{Type: List, Audience: Everyone}
	for _, word := range l.Topic.Words {
		about.Items = append(about.Items, Word(word))
	}
	values := make([]Value, len(answers))
	if l.Type == Learnt {
		answers = t.sortWithinHands(pieces, slices.Clone(answers))
	}
	for i, answer := range answers {
		switch {
		case answer == None:
			values[i] = Value{Type: Withheld}
		case l.Type == Counted:
			values[i] = NumberOf(answer)
		default:
			values[i] = l.Topic.Answers[answer].Value
		}
	}
	event.Args = append(event.Args, t.TellAmong(pieces), about, t.Tell(ListOf(values)))
	return event
}

// TellAmong is Tell for a list of pieces, each of which has for its N how many lie in its place.
func (t *Table) TellAmong(pieces []Piece) Told {
	list := t.tellPieces(pieces, 0)
	for i, p := range pieces {
		list.Items[i].N = t.Len(t.PlaceOf(p))
	}
	return list
}

// sortWithinHands puts each hand's pieces in the order of their answers. Their own order is by kind, and a secret.
func (t *Table) sortWithinHands(pieces []Piece, answers []int) []int {
	t.parts(pieces, func(part []int) bool {
		if len(part) == 1 {
			return true
		}
		order, oldPieces, oldAnswers := slices.Clone(part), slices.Clone(pieces), slices.Clone(answers)
		slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(oldAnswers[a], oldAnswers[b]) })
		for k, i := range part {
			pieces[i], answers[i] = oldPieces[order[k]], oldAnswers[order[k]]
		}
		return true
	})
	return answers
}
