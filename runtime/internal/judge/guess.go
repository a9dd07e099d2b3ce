package judge

import (
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// guess is one choice among a doubt's options.
type guess struct {
	topic topic
	// The options are tried in turn, from the first.
	first, tried, options int
	answer                int
	isKind                bool // of the answer
	written               int  // how many moves came before it
	from                  *checkpoint
}

func (g *guess) chosen() int { return (g.first + g.tried) % g.options }

// topic recognises a doubt in another attempt.
type topic struct {
	entry, source, repeat int
	piece                 table.Piece
}

// The sources of the judge's own doubts.
const (
	ofReading = -2 - iota
	ofOrder
)

// mostGuesses bounds one attempt, which a loop in a script could make guess for ever.
const mostGuesses = 1 << 18

func (a *attempt) guess(doubt table.Doubt) (int, error) {
	if len(doubt.Options) == 1 {
		return doubt.Options[0], nil
	}
	about := topic{entry: a.next, source: doubt.Source, piece: table.None}
	if len(doubt.Pieces) > 0 {
		about.piece = doubt.Pieces[0]
	}
	for _, earlier := range slices.Backward(a.guesses[:a.guessed]) {
		if earlier.topic.entry != about.entry {
			break
		}
		if earlier.topic.piece == about.piece && earlier.topic.source == about.source {
			about.repeat = earlier.topic.repeat + 1
			break
		}
	}
	if doubt.Faces {
		a.sortByNeed(doubt.Options)
	}
	if a.guessed == len(a.guesses) {
		first := 0
		if answer, liked := a.liked[about]; liked {
			first = max(0, slices.Index(doubt.Options, answer))
		}
		a.guesses = append(a.guesses, guess{first: first})
	}
	g := &a.guesses[a.guessed]
	g.topic, g.options, g.written, g.from = about, len(doubt.Options), a.written, a.checkpoint
	g.answer, g.isKind = doubt.Options[g.chosen()], doubt.Faces
	a.guessed++
	a.spent += guessCost
	if doubt.Source >= table.None && (!doubt.Named || g.chosen() != 0) {
		if a.assumed++; a.assumed == 1 {
			a.sure = doubt.Events
		}
		if !doubt.Which && a.steered == 0 {
			a.steered = a.written + 1
		}
		a.strayed = a.strayed || !doubt.Which && !doubt.Scored
	}
	if len(a.guesses) > mostGuesses {
		return 0, engine.ErrTooHard
	}
	return g.answer, nil
}

// sortByNeed puts last the kinds that the record names soonest, to leave them for it.
func (a *attempt) sortByNeed(kinds []int) {
	if a.namedAt == nil {
		a.namedAt = make([][]int, len(a.model.Kinds))
		for i := range a.rec.Entries {
			for _, kind := range a.kindsNamed(i) {
				a.namedAt[kind] = append(a.namedAt[kind], i)
			}
		}
	}
	need := func(kind int) int {
		if at, _ := slices.BinarySearch(a.namedAt[kind], a.next); at < len(a.namedAt[kind]) {
			return a.namedAt[kind][at]
		}
		return len(a.rec.Entries)
	}
	slices.SortStableFunc(kinds, func(x, y int) int { return need(y) - need(x) })
}

// kindsNamed lists the kinds that an entry may name.
func (j *judge) kindsNamed(index int) (kinds []table.Kind) {
	if index >= len(j.rec.Entries) {
		return nil
	}
	entry := &j.rec.Entries[index]
	add := func(words []string) {
		for _, word := range words {
			if kind := j.model.KindNames.Find(word); kind != table.None {
				kinds = append(kinds, table.Kind(kind))
			}
		}
	}
	for _, field := range entry.Move.Fields {
		add(field.Values)
	}
	for _, assignment := range entry.Assignments {
		add(assignment.Values)
	}
	return kinds
}

// nextGuesses changes the last guess that has another option, among those from an
// index on that were made after that many moves. It returns nil if there is none.
func nextGuesses(guesses []guess, from, written int) []guess {
	for i := len(guesses) - 1; i >= from && guesses[i].written >= written; i-- {
		if guesses[i].tried+1 < guesses[i].options {
			next := slices.Clone(guesses[:i+1])
			next[i].tried++
			return next
		}
	}
	return nil
}

// checkpoint is an attempt between two steps, from which others can go on.
type checkpoint struct {
	cursor
	game *engine.Game
}

func (c cursor) clone() cursor {
	c.gap, c.unasked, c.queues = slices.Clone(c.gap), slices.Clone(c.unasked), slices.Clone(c.queues)
	for i, queue := range c.queues {
		c.queues[i] = slices.Clone(queue)
	}
	return c
}

// between is called before each step of a search's attempts. At the first after
// a move or a guess it takes a checkpoint, or stops if another attempt has been here.
func (a *attempt) between(p *engine.Exam) bool {
	a.spent += 1 + p.Table().TakeEffort()/effortPerMove
	if a.checkpoint != nil && a.checkpoint.written == a.written && a.checkpoint.guessed == a.guessed {
		return true
	}
	a.passedOver |= p.TakePassedOver()
	if a.walk != nil {
		if a.walk.forgetful {
			p.Table().Forget(a.shuffledHome)
		}
		digest := a.digest(p)
		if a.walk.seen[digest] && a.guessed == len(a.guesses) {
			a.moot = true
			return false
		}
		a.walk.remember(digest)
	}
	a.checkpoint = &checkpoint{a.clone(), p.Fork()}
	return true
}

func (a *attempt) digest(p *engine.Exam) table.Digest {
	d := p.Digest()
	d.Add(a.next, a.written, a.delays, a.lateness(), len(a.readings), int(a.passedOver), len(a.gap), len(a.unasked))
	d.Add(a.gap...)
	d.Add(a.unasked...)
	for _, queue := range a.queues {
		if d.Add(len(queue)); len(queue) > 0 {
			d.Add(queue[0].entry, len(queue[0].words))
		}
	}
	return d
}

// shuffledHome is the shuffled pile that a piece starts in, or None.
func (j *judge) shuffledHome(kind table.Kind, owner int) table.Place {
	home := j.model.Home(kind, owner)
	if home == table.None || !j.model.Spec.Zones[j.model.Layout.Spot(home).Zone].Shuffled {
		return table.None
	}
	return home
}
