package judge

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// sketch is an attempt boiled down to what happens to the pieces of one deck: they are
// drawn, named, pointed at by their places, moved and shuffled. It runs no script, and
// so can be played some hundred times as fast as the record.
//
// It is for a fault that rests on many guesses at which face-down piece a name means.
// Red has three unknown items and uses a wand. Green destroys red.items.1, and red uses
// a wand again. If the first name was taken for item 1, the second needs another wand,
// and a hundred lines on the deck is one short. Changing a name shifts what every later
// place points at, so the way out may be several changes away. The sketch looks for it
// by annealing. It knows nothing of the rules, so what it finds is only advice for the climb.
type sketch struct {
	strokes []stroke
	start   drawing
	copies  []int // of each kind
	// work counts the strokes played.
	work int
	salt uint32
}

type strokeType uint8

const (
	drawStroke    strokeType = iota // the piece at a position gets its label
	moveStroke                      // the piece goes from its zone to another
	pointStroke                     // a line names the piece at a position
	nameStroke                      // a line names a kind in some zones
	faceStroke                      // the piece at a position is of a kind
	testStroke                      // a script asks whether some zones hold enough of some kinds
	shuffleStroke                   // a zone is shuffled
)

// stroke is one step of a sketch. Zones and kinds are numbered within the sketch.
type stroke struct {
	what strokeType
	// piece is the piece that it was in the attempt. Later strokes mean by it whichever
	// piece this one finds.
	piece       int
	zone, index int
	to, toIndex int
	kind        int
	label       label
	entry       int
	written     int
	// isGuess is set where a script, and no line, gave a piece its kind, and for a test that no move needed.
	isGuess bool
	// others are the kinds that it might have been instead.
	others []int
	// isMeant is set for the move of a piece that a line has just named.
	isMeant bool
	// A test needs at least so many pieces of some kinds.
	least int
	kinds uint64

	zones  []int // where a name looks
	passed []int // the pieces that it cannot mean
}

// nameChoice is what a name is taken for, if no piece is known to have it.
type nameChoice struct {
	label label
	// fresh takes it even then, for another copy.
	fresh bool
	// other, if not 0, takes a guessed face for one of the stroke's others, counted from 1.
	other int

	// As it was last played: whether it took a new piece or found none, whether that was
	// a fault, and some piece that lay where it looked.
	spent, failed bool
	rival         label
}

// card is a piece in a drawing.
type card struct {
	label  label
	barred uint64 // the kinds that it is not
	kind   int16  // or unknownKind
	deal   int16  // how many shuffles came before it was drawn
}

const unknownKind = -1

// drawing is a position of a sketch.
type drawing struct {
	zones [][]int16
	cards []card
	meant []int16 // for each piece of the attempt
	// deals holds the counts for the time after each shuffle, deal by deal and kind by kind.
	deals []tally
	// faults counts what cannot be, and spent the pieces that have been given a kind.
	faults, spent int
	// debts are the tests since the last shuffle that may still fail.
	debts []debt
	// oddity adds up what may be, and is unlikely.
	oddity float64
}

// tally counts the copies of a kind between two shuffles.
type tally struct {
	used    int16 // that are known to be anywhere
	drawn   int16 // that are known to have come from that shuffle
	put     int16 // that are known to have gone into it
	unknown int16 // the pieces of no known kind that went into it, under kind 0
}

func (d *drawing) copyFrom(from *drawing) {
	if d.zones == nil {
		d.zones = make([][]int16, len(from.zones))
	}
	for i, zone := range from.zones {
		d.zones[i] = append(d.zones[i][:0], zone...)
	}
	d.cards, d.meant, d.deals = append(d.cards[:0], from.cards...), append(d.meant[:0], from.meant...), append(d.deals[:0], from.deals...)
	d.debts = append(d.debts[:0], from.debts...)
	d.faults, d.spent, d.oddity = from.faults, from.spent, from.oddity
}

// play carries out some strokes. It writes into choices what each name was taken for.
func (s *sketch) play(d *drawing, from, to int, choices []nameChoice) {
	s.work += to - from
	for i := from; i < to; i++ {
		st := &s.strokes[i]
		switch zone := d.zones[st.zone]; {
		case st.what == nameStroke:
			s.name(d, st, &choices[i])
		case st.what == shuffleStroke:
			s.shuffle(d, zone)
		case st.what == testStroke:
			s.test(d, st)
		case st.index >= len(zone):
		case st.what == moveStroke:
			at := slices.Index(zone, d.meant[st.piece])
			if at < 0 {
				// Another line has taken the piece that this one meant, and the play would differ.
				at, d.faults = st.index, d.faults+table.FlagOf(st.isMeant).N()
			}
			c := zone[at]
			d.zones[st.zone] = slices.Delete(zone, at, at+1)
			d.zones[st.to], d.meant[st.piece] = slices.Insert(d.zones[st.to], min(st.toIndex, len(d.zones[st.to])), c), c
		default:
			s.touch(d, st, zone[st.index], &choices[i])
		}
	}
}

func (s *sketch) touch(d *drawing, st *stroke, c int16, choice *nameChoice) {
	it := &d.cards[c]
	d.meant[st.piece], choice.label = c, it.label
	kind, faults := st.face(choice), d.faults
	switch {
	case st.what == drawStroke:
		it.label = st.label
	case st.what != faceStroke || int(it.kind) == kind:
	case it.kind == unknownKind && it.barred>>(kind&63)&1 == 0:
		s.bind(d, it, kind)
	default:
		d.faults++
	}
	choice.failed = d.faults > faults
	if choice.other != 0 {
		d.oddity += oddCost
	}
	// A piece is most often named by its place because another of its kind lies before it.
	if st.isGuess && !slices.ContainsFunc(d.zones[st.zone][:st.index], func(c int16) bool { return int(d.cards[c].kind) == kind }) {
		d.oddity += oddCost
	}
}

// face is the kind that a stroke gives its piece under a choice.
func (st *stroke) face(choice *nameChoice) int {
	if choice.other == 0 {
		return st.kind
	}
	return st.others[choice.other-1]
}

// test notes what a test needs of the pieces that lie there now. They may be named much later.
func (s *sketch) test(d *drawing, st *stroke) {
	owed := debt{test: st}
	for _, zone := range st.zones {
		for _, c := range d.zones[zone] {
			switch it := &d.cards[c]; {
			case !it.mayBe(st.kinds):
			case it.kind == unknownKind && int(owed.open) < len(owed.cards):
				owed.cards[owed.open] = c
				owed.open++
			default:
				owed.paid++
			}
		}
	}
	switch {
	case int(owed.paid) >= st.least:
	case st.isGuess:
		if int(owed.paid+owed.open) < st.least {
			d.oddity += oddCost
		}
	case int(owed.paid+owed.open) < st.least:
		d.faults++
	default:
		d.debts = append(d.debts, owed)
	}
}

// debt is a test that only unknown pieces can meet.
type debt struct {
	test *stroke
	// paid counts the pieces that are known to meet it, and open the cards that might.
	paid, open int16
	cards      [10]int16
}

func (it *card) mayBe(kinds uint64) bool {
	if it.kind == unknownKind {
		return kinds&^it.barred != 0
	}
	return kinds>>(it.kind&63)&1 != 0
}

// unpaid counts the tests whose pieces have turned out otherwise.
func (d *drawing) unpaid() (n int) {
	for i := range d.debts {
		owed := &d.debts[i]
		possible := int(owed.paid)
		for _, c := range owed.cards[:owed.open] {
			possible += table.FlagOf(d.cards[c].mayBe(owed.test.kinds)).N()
		}
		n += table.FlagOf(possible < owed.test.least).N()
	}
	return n
}

// name finds the first copy of a kind, as Table.Copies does.
func (s *sketch) name(d *drawing, st *stroke, choice *nameChoice) {
	var few [16]int16
	open, known, bit := few[:0], int16(-1), uint64(1)<<(st.kind&63)
	for _, zone := range st.zones {
		for _, c := range d.zones[zone] {
			it := &d.cards[c]
			if known >= 0 || int(it.kind) != st.kind && (it.kind != unknownKind || it.barred&bit != 0) ||
				slices.ContainsFunc(st.passed, func(p int) bool { return d.meant[p] == c }) {
				continue
			}
			if it.kind == unknownKind {
				open = append(open, c)
			} else {
				known = c
			}
		}
	}
	if zone := d.zones[st.zones[s.work%len(st.zones)]]; len(zone) > 0 {
		s.salt = s.salt*1664525 + 1013904223
		choice.rival = d.cards[zone[int(s.salt>>16)%len(zone)]].label
	}
	faults := d.faults
	if len(open) == 0 && known < 0 {
		d.faults++
		choice.spent, choice.failed = true, true
		return
	}
	at := len(open)
	if known < 0 || choice.fresh && len(open) > 0 {
		at = slices.IndexFunc(open, func(c int16) bool { return d.cards[c].label == choice.label })
		if at < 0 {
			at = int(uint64(choice.label) % uint64(len(open)))
		}
		known = open[at]
		s.bind(d, &d.cards[known], st.kind)
	}
	for _, c := range open[:at] {
		d.cards[c].barred |= bit
	}
	choice.label, choice.spent, choice.failed, d.meant[st.piece] = d.cards[known].label, at < len(open), d.faults > faults, known
	choice.fresh = choice.fresh && choice.spent
}

// bind gives a piece a kind, which it has then had ever since it was shuffled.
func (s *sketch) bind(d *drawing, it *card, kind int) {
	it.kind = int16(kind)
	d.spent++
	first, over := int(it.deal)*len(s.copies)+kind, false
	d.deals[first].drawn++
	for i := first; i < len(d.deals); i += len(s.copies) {
		d.deals[i].used++
		over = over || int(d.deals[i].used) > s.copies[kind]
	}
	if over {
		d.faults++
	}
}

func (s *sketch) shuffle(d *drawing, pile []int16) {
	d.faults, d.debts = d.faults+d.unpaid(), d.debts[:0]
	deal := len(d.deals) / len(s.copies)
	for range s.copies {
		d.deals = append(d.deals, tally{})
	}
	counts := d.deals[deal*len(s.copies):]
	for _, c := range pile {
		it := &d.cards[c]
		if it.kind == unknownKind {
			counts[0].unknown++
		} else {
			counts[it.kind].put++
		}
		*it = card{label: it.label, kind: unknownKind, deal: int16(deal)}
	}
	for _, zone := range d.zones {
		for _, c := range zone {
			if kind := d.cards[c].kind; kind != unknownKind {
				counts[kind].used++
			}
		}
	}
}

// faults adds to a drawing's own those of a shuffle that gives more than went into it.
func (s *sketch) faults(d *drawing) int {
	faults := d.faults + d.unpaid()
	for first := len(s.copies); first < len(d.deals); first += len(s.copies) {
		short := -int(d.deals[first].unknown)
		for _, count := range d.deals[first:][:len(s.copies)] {
			short += max(0, int(count.drawn-count.put))
		}
		faults += max(0, short)
	}
	return faults
}

// vary changes the choice of one of some names, or lets two pieces trade their names.
func (s *sketch) vary(choices []nameChoice, names []int, rng *rand.Rand) {
	pick := func(names []int, isWanted func(i int) bool) int {
		chosen, n := -1, 0
		for _, i := range names {
			if isWanted(i) {
				n++
				if rng.IntN(n) == 0 {
					chosen = i
				}
			}
		}
		return chosen
	}
	i, giver := names[rng.IntN(len(names))], -1
	way := rng.IntN(10)
	if way == 0 {
		choices[i].label, choices[i].fresh = choices[i].rival, !choices[i].fresh
		return
	}
	for tries := 0; tries < 8 && !choices[i].spent; tries++ {
		i = names[rng.IntN(len(names))]
	}
	if way <= 3 {
		// An earlier name of the kind that is short takes a piece that will lie where it is needed.
		if failed := pick(names, func(i int) bool { return choices[i].failed }); failed >= 0 && way > 1 {
			i = failed
		}
		giver = pick(names, func(k int) bool { return k < i && choices[k].spent && s.strokes[k].kind == s.strokes[i].kind })
	}
	if giver < 0 {
		giver = i
	}
	a, b := choices[giver].label, choices[i].rival
	for _, k := range names {
		switch choices[k].label {
		case a:
			choices[k].label = b
		case b:
			choices[k].label = a
		}
	}
}

// In an annealing a fault costs 1, and a change that costs heat more is taken one time in e.
const spendCost, oddCost, heat = 0.1, 0.2, 0.3

// anneal changes the choices of the names from a stroke on, so that few faults are left and
// few pieces are spent. It returns the last drawing, and how many faults fewer that has.
func (s *sketch) anneal(from int, choices []nameChoice, work int, rng *rand.Rand) (d *drawing, mended int) {
	var first drawing
	first.copyFrom(&s.start)
	s.play(&first, 0, from, choices)
	d = new(drawing)
	rate := func(choices []nameChoice) (cost float64, faults int) {
		d.copyFrom(&first)
		s.play(d, from, len(s.strokes), choices)
		faults = s.faults(d)
		return float64(faults) + spendCost*float64(d.spent) + d.oddity, faults
	}
	var open, faces []int
	for i := from; i < len(s.strokes); i++ {
		if s.strokes[i].what == nameStroke {
			open = append(open, i)
		} else if len(s.strokes[i].others) > 0 {
			faces = append(faces, i)
		}
	}
	cost, before := rate(choices)
	now, next, least, fewest := slices.Clone(choices), slices.Clone(choices), cost, before
	for stop := s.work + work; s.work < stop && len(open) > 0; {
		copy(next[from:], now[from:])
		for again := true; again; again = rng.IntN(4) == 0 {
			if len(faces) > 0 && rng.IntN(8) == 0 {
				i := faces[rng.IntN(len(faces))]
				next[i].other = rng.IntN(len(s.strokes[i].others) + 1)
			} else {
				s.vary(next, open, rng)
			}
		}
		other, faults := rate(next)
		if other > cost && rng.Float64() >= math.Exp((cost-other)/heat) {
			continue
		}
		now, next, cost = next, now, other
		if faults < fewest || faults == fewest && cost < least {
			copy(choices[from:], now[from:])
			// Once nothing is wrong, a little more work spares pieces for the lines to come.
			if faults == first.faults && fewest > faults {
				stop = min(stop, s.work+work/4)
			}
			least, fewest = cost, faults
		}
	}
	rate(choices)
	return d, before - fewest
}
