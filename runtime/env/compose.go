package env

import (
	"math"
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/choice"
)

// stage is what a pick decides.
type stage uint8

const (
	ofVerb stage = iota
	ofWhat
	ofWhich
	ofKey
	ofAmount
)

var stageNames = []string{"verb", "value", "which", "position", "number"}

// progress is how far some picks have come.
type progress uint8

const (
	unfinished progress = iota
	finished
	masked
)

// composer follows picks through a question: the verb, and then for each field its items
// until done. It keeps every branch that fits the picks so far and offers what any of them
// allows, so no pick is a dead end and no move is out of reach. With
//
//	play bid=1..12 cards=(any of boost,double)
//
// "play bid=11 cards=double" is: digit 1, digit 1, id double, done. The verb, the sign, the
// hand and the end of the bid leave no choice, and are skipped.
type composer struct {
	*actions
	*question
	picks    []action // those not yet followed
	progress progress

	// These say where it stopped, and what may be picked there.
	legal   []action
	stage   stage
	verb    int32
	field   int
	chosen  []chosen
	current chosen
	power   int // of ten, of the digit to pick

	cursors    []cursor
	candidates []candidate
	taken      []int32  // of each of the question's items: copies, or 1 for a good
	offered    []uint64 // by action: the stamp of the last pick that offered it
	stamp      uint64
}

// chosen is an item that the move has.
type chosen struct {
	spelling
	amount int64
	field  int
}

// cursor is a branch that still fits, and how much its current field has taken.
type cursor struct{ branch, total int32 }

// candidate is a cursor's item that may come next, or for item -1 the end of its field.
type candidate struct {
	spelling
	least, most  int64
	cursor, item int32
}

func newComposer(a *actions) *composer {
	return &composer{actions: a, offered: make([]uint64, len(a.names))}
}

// follow goes as far as the picks lead. A move that leaves no choice at all takes one pick,
// its verb, so that a seat acts at each of its questions.
func (c *composer) follow(q *question, picks []action) progress {
	c.question, c.picks, c.progress = q, picks, finished
	c.chosen, c.current, c.field = c.chosen[:0], chosen{}, 0
	c.taken = append(c.taken[:0], make([]int32, len(q.items))...)
	c.pickVerb()
	for c.progress == finished && c.field < len(c.model.Verbs[c.verb].Fields) {
		c.pickItem()
	}
	if c.progress == finished && len(c.picks) == len(picks) {
		c.begin(ofVerb)
		c.offer(firstVerb + c.verb)
		c.take()
	}
	return c.progress
}

func (c *composer) begin(s stage) {
	c.stage, c.legal = s, c.legal[:0]
	c.stamp++
}

func (c *composer) offer(a action) {
	if c.offered[a] != c.stamp {
		c.offered[a], c.legal = c.stamp, append(c.legal, a)
	}
}

// pick decides among what was offered. It reports false if the composer has to stop.
func (c *composer) pick() (action, bool) {
	if len(c.legal) == 1 {
		return c.legal[0], true
	}
	return c.take()
}

func (c *composer) take() (action, bool) {
	if len(c.picks) == 0 {
		c.progress = unfinished
		return 0, false
	}
	a := c.picks[0]
	if c.picks = c.picks[1:]; c.offered[a] != c.stamp {
		c.progress = masked
	}
	return a, c.progress == finished
}

func (c *composer) pickVerb() {
	c.begin(ofVerb)
	for _, b := range c.branches {
		c.offer(firstVerb + b.verb)
	}
	verb, _ := c.pick()
	c.verb, c.cursors = verb-firstVerb, c.cursors[:0]
	for i, b := range c.branches {
		if b.verb == c.verb {
			c.cursors = append(c.cursors, cursor{branch: int32(i)})
		}
	}
}

// pickItem adds an item to the current field, or ends that field.
func (c *composer) pickItem() {
	c.candidates, c.current = c.candidates[:0], chosen{field: c.field}
	for i := range c.cursors {
		c.list(int32(i))
	}
	if !c.pickAction(ofWhat, &c.current.what) || !c.pickAction(ofWhich, &c.current.which) ||
		!c.pickNumber(ofKey, &c.current.key) || !c.pickNumber(ofAmount, &c.current.amount) {
		return
	}
	kept, last := c.cursors[:0], int32(-1)
	for i := range c.candidates {
		next := &c.candidates[i]
		if next.cursor == last {
			continue
		}
		at := c.cursors[next.cursor]
		switch {
		case next.item < 0:
			at.total = 0
		case c.fieldOf(at).shape == choice.Amounts:
			at.total += int32(c.current.amount)
			c.taken[next.item]++
		default:
			at.total++
			c.taken[next.item]++
		}
		kept, last = append(kept, at), next.cursor
	}
	if c.cursors = kept; c.current.what == done {
		c.field++
	} else {
		c.chosen = append(c.chosen, c.current)
	}
}

func (c *composer) fieldOf(at cursor) *field {
	return &c.fields[int(c.branches[at.branch].fields)+c.field]
}

// list adds what may come next for a cursor.
func (c *composer) list(index int32) {
	at := c.cursors[index]
	f := c.fieldOf(at)
	mayEnd := at.total >= f.least
	switch {
	case at.total == f.most:
	case f.shape == choice.Amounts:
		mayEnd = c.listGoods(index, f) && mayEnd
	case f.shape == choice.Order && f.isFixed:
		c.addCandidate(index, f.from+at.total)
	default:
		for i := f.from; i < f.to; i++ {
			if c.taken[i] < c.items[i].copies {
				c.addCandidate(index, i)
			}
		}
	}
	if mayEnd {
		c.candidates = append(c.candidates, candidate{spelling: spelling{done, done, 0}, cursor: index, item: -1})
	}
}

func (c *composer) addCandidate(cursor, index int32) {
	it := &c.items[index]
	c.candidates = append(c.candidates, candidate{it.spelling, it.least, it.most, cursor, index})
}

// listGoods offers so much of each good that the others can still make up the total.
// It reports whether all that are left may be left out.
func (c *composer) listGoods(cursor int32, f *field) (areOptional bool) {
	var least, most int64
	for i := f.from; i < f.to; i++ {
		if c.taken[i] == 0 {
			least, most = least+c.items[i].least, most+c.items[i].most
		}
	}
	total := c.cursors[cursor].total
	for i := f.from; i < f.to; i++ {
		it := &c.items[i]
		from := max(1, it.least, int64(f.least-total)-(most-it.most))
		to := min(it.most, int64(f.most-total)-(least-it.least))
		if c.taken[i] == 0 && from <= to {
			c.candidates = append(c.candidates, candidate{it.spelling, from, to, cursor, i})
		}
	}
	return least == 0
}

func (c *candidate) action(s stage) action {
	if s == ofWhat {
		return c.what
	}
	return c.which
}

func (c *candidate) span(s stage) (least, most int64) {
	if s == ofKey {
		return c.key, c.key
	}
	return c.least, c.most
}

func (c *composer) pickAction(s stage, picked *action) (goesOn bool) {
	c.begin(s)
	for i := range c.candidates {
		c.offer(c.candidates[i].action(s))
	}
	if *picked, goesOn = c.pick(); goesOn && len(c.legal) > 1 {
		c.candidates = slices.DeleteFunc(c.candidates, func(next candidate) bool { return next.action(s) != *picked })
	}
	return goesOn
}

// pickNumber goes digit by digit, from the highest that any candidate has.
func (c *composer) pickNumber(s stage, picked *int64) (goesOn bool) {
	lowest, highest := int64(math.MaxInt64), int64(0)
	for i := range c.candidates {
		least, most := c.candidates[i].span(s)
		lowest, highest = min(lowest, least), max(highest, most)
	}
	if lowest == highest {
		*picked = lowest
		return true
	}
	unit := int64(1)
	for c.power = 0; unit*10 <= highest; c.power++ {
		unit *= 10
	}
	for ; unit > 0; unit, c.power = unit/10, c.power-1 {
		c.begin(s)
		for i := range c.candidates {
			least, most := c.candidates[i].span(s)
			least, most = max(least-*picked, 0), min(most-*picked, 10*unit-1)
			for digit, last := least/unit, most/unit; least <= most && digit <= last; digit++ {
				c.offer(firstDigit + action(digit))
			}
		}
		digit, goesOn := c.pick()
		if !goesOn {
			return false
		}
		*picked += int64(digit-firstDigit) * unit
	}
	c.candidates = slices.DeleteFunc(c.candidates, func(next candidate) bool {
		least, most := next.span(s)
		return *picked < least || *picked > most
	})
	return true
}
