package judge

import (
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// deckModel is an attempt boiled down to what happens to the pieces of one deck: they are
// drawn, named, pointed at by their places, moved and shuffled. It runs no script, and
// so can be played some hundred times as fast as the record.
//
// It is for a fault that rests on many guesses at which face-down piece a name means; the
// package comment has an example. Changing one such guess shifts what every later place
// points at, so the way out may be several changes away. It knows nothing of the rules, so
// what it finds is only advice for the repair, and it cannot mend a guess that changed how
// many cards were drawn.
type deckModel struct {
	events []deckEvent
	start  deckState
	copies []int // of each kind
	// work counts the events played.
	work  int
	noise uint32
}

type deckEventType uint8

const (
	drawEvent    deckEventType = iota // the piece at a position gets its label
	moveEvent                         // the piece goes from its zone to another
	pointEvent                        // a line names the piece at a position
	nameEvent                         // a line names a kind in some zones
	faceEvent                         // the piece at a position is of a kind
	testEvent                         // a script asks whether some zones hold enough of some kinds
	shuffleEvent                      // a zone is shuffled
)

// deckEvent is one step of a deck model. Zones and kinds are numbered within the deck model.
type deckEvent struct {
	what deckEventType
	// piece is the piece that it was in the attempt. Later events mean by it whichever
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
	// other, if not 0, takes a guessed face for one of the event's others, counted from 1.
	other int

	// As it was last played: whether it took a new piece or found none, whether that was
	// a fault, and some piece that lay where it looked.
	spent, failed bool
	rival         label
}

// deckCard is a piece in a state.
type deckCard struct {
	label  label
	barred uint64 // the kinds that it is not
	kind   int16  // or unknownKind
	deal   int16  // how many shuffles came before it was drawn
}

const unknownKind = -1

// deckState is a position of a deck model.
type deckState struct {
	zones [][]int16
	cards []deckCard
	meant []int16 // for each piece of the attempt
	// deals holds the counts for the time after each shuffle, deal by deal and kind by kind.
	deals []kindCount
	// faults counts what cannot be, and spent the pieces that have been given a kind.
	faults, spent int
	// openTests are the tests since the last shuffle that may still fail.
	openTests []openTest
	// unlikeliness adds up what may be, and is unlikely.
	unlikeliness float64
}

// kindCount counts the copies of a kind between two shuffles.
type kindCount struct {
	used    int16 // that are known to be anywhere
	drawn   int16 // that are known to have come from that shuffle
	put     int16 // that are known to have gone into it
	unknown int16 // the pieces of no known kind that went into it, under kind 0
}

func (d *deckState) copyFrom(from *deckState) {
	if d.zones == nil {
		d.zones = make([][]int16, len(from.zones))
	}
	for i, zone := range from.zones {
		d.zones[i] = append(d.zones[i][:0], zone...)
	}
	d.cards, d.meant, d.deals = append(d.cards[:0], from.cards...), append(d.meant[:0], from.meant...), append(d.deals[:0], from.deals...)
	d.openTests = append(d.openTests[:0], from.openTests...)
	d.faults, d.spent, d.unlikeliness = from.faults, from.spent, from.unlikeliness
}

// play carries out some events. It writes into choices what each name was taken for.
func (m *deckModel) play(d *deckState, from, to int, choices []nameChoice) {
	m.work += to - from
	for i := from; i < to; i++ {
		ev := &m.events[i]
		switch zone := d.zones[ev.zone]; {
		case ev.what == nameEvent:
			m.name(d, ev, &choices[i])
		case ev.what == shuffleEvent:
			m.shuffle(d, zone)
		case ev.what == testEvent:
			m.test(d, ev)
		case ev.index >= len(zone):
		case ev.what == moveEvent:
			at := slices.Index(zone, d.meant[ev.piece])
			if at < 0 {
				// Another line has taken the piece that this one meant, and the play would differ.
				at, d.faults = ev.index, d.faults+table.FlagOf(ev.isMeant).N()
			}
			c := zone[at]
			d.zones[ev.zone] = slices.Delete(zone, at, at+1)
			d.zones[ev.to], d.meant[ev.piece] = slices.Insert(d.zones[ev.to], min(ev.toIndex, len(d.zones[ev.to])), c), c
		default:
			m.playAtPosition(d, ev, zone[ev.index], &choices[i])
		}
	}
}

func (m *deckModel) playAtPosition(d *deckState, ev *deckEvent, c int16, choice *nameChoice) {
	it := &d.cards[c]
	d.meant[ev.piece], choice.label = c, it.label
	kind, faults := ev.face(choice), d.faults
	switch {
	case ev.what == drawEvent:
		it.label = ev.label
	case ev.what != faceEvent || int(it.kind) == kind:
	case it.kind == unknownKind && it.barred>>(kind&63)&1 == 0:
		m.bind(d, it, kind)
	default:
		d.faults++
	}
	choice.failed = d.faults > faults
	if choice.other != 0 {
		d.unlikeliness += unlikelyCost
	}
	// A piece is most often named by its place because another of its kind lies before it.
	if ev.isGuess && !slices.ContainsFunc(d.zones[ev.zone][:ev.index], func(c int16) bool { return int(d.cards[c].kind) == kind }) {
		d.unlikeliness += unlikelyCost
	}
}

// face is the kind that an event gives its piece under a choice.
func (ev *deckEvent) face(choice *nameChoice) int {
	if choice.other == 0 {
		return ev.kind
	}
	return ev.others[choice.other-1]
}

// test notes what a test needs of the pieces that lie there now. They may be named much later.
func (m *deckModel) test(d *deckState, ev *deckEvent) {
	waiting := openTest{test: ev}
	for _, zone := range ev.zones {
		for _, c := range d.zones[zone] {
			switch it := &d.cards[c]; {
			case !it.mayBe(ev.kinds):
			case it.kind == unknownKind && int(waiting.open) < len(waiting.cards):
				waiting.cards[waiting.open] = c
				waiting.open++
			default:
				waiting.met++
			}
		}
	}
	switch {
	case int(waiting.met) >= ev.least:
	case ev.isGuess:
		if int(waiting.met+waiting.open) < ev.least {
			d.unlikeliness += unlikelyCost
		}
	case int(waiting.met+waiting.open) < ev.least:
		d.faults++
	default:
		d.openTests = append(d.openTests, waiting)
	}
}

// openTest is a test that only unknown pieces can meet.
type openTest struct {
	test *deckEvent
	// met counts the pieces that are known to meet it, and open the cards that might.
	met, open int16
	cards     [10]int16
}

func (it *deckCard) mayBe(kinds uint64) bool {
	if it.kind == unknownKind {
		return kinds&^it.barred != 0
	}
	return kinds>>(it.kind&63)&1 != 0
}

// failedTests counts the tests whose pieces have turned out otherwise.
func (d *deckState) failedTests() (n int) {
	for i := range d.openTests {
		waiting := &d.openTests[i]
		possible := int(waiting.met)
		for _, c := range waiting.cards[:waiting.open] {
			possible += table.FlagOf(d.cards[c].mayBe(waiting.test.kinds)).N()
		}
		n += table.FlagOf(possible < waiting.test.least).N()
	}
	return n
}

// name finds the first copy of a kind, as Table.Copies does.
func (m *deckModel) name(d *deckState, ev *deckEvent, choice *nameChoice) {
	var few [16]int16
	open, known, bit := few[:0], int16(-1), uint64(1)<<(ev.kind&63)
	for _, zone := range ev.zones {
		for _, c := range d.zones[zone] {
			it := &d.cards[c]
			if known >= 0 || int(it.kind) != ev.kind && (it.kind != unknownKind || it.barred&bit != 0) ||
				slices.ContainsFunc(ev.passed, func(p int) bool { return d.meant[p] == c }) {
				continue
			}
			if it.kind == unknownKind {
				open = append(open, c)
			} else {
				known = c
			}
		}
	}
	if zone := d.zones[ev.zones[m.work%len(ev.zones)]]; len(zone) > 0 {
		m.noise = m.noise*1664525 + 1013904223
		choice.rival = d.cards[zone[int(m.noise>>16)%len(zone)]].label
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
		m.bind(d, &d.cards[known], ev.kind)
	}
	for _, c := range open[:at] {
		d.cards[c].barred |= bit
	}
	choice.label, choice.spent, choice.failed, d.meant[ev.piece] = d.cards[known].label, at < len(open), d.faults > faults, known
	choice.fresh = choice.fresh && choice.spent
}

// bind gives a piece a kind, which it has then had ever since it was shuffled.
func (m *deckModel) bind(d *deckState, it *deckCard, kind int) {
	it.kind = int16(kind)
	d.spent++
	first, over := int(it.deal)*len(m.copies)+kind, false
	d.deals[first].drawn++
	for i := first; i < len(d.deals); i += len(m.copies) {
		d.deals[i].used++
		over = over || int(d.deals[i].used) > m.copies[kind]
	}
	if over {
		d.faults++
	}
}

func (m *deckModel) shuffle(d *deckState, pile []int16) {
	d.faults, d.openTests = d.faults+d.failedTests(), d.openTests[:0]
	deal := len(d.deals) / len(m.copies)
	for range m.copies {
		d.deals = append(d.deals, kindCount{})
	}
	counts := d.deals[deal*len(m.copies):]
	for _, c := range pile {
		it := &d.cards[c]
		if it.kind == unknownKind {
			counts[0].unknown++
		} else {
			counts[it.kind].put++
		}
		*it = deckCard{label: it.label, kind: unknownKind, deal: int16(deal)}
	}
	for _, zone := range d.zones {
		for _, c := range zone {
			if kind := d.cards[c].kind; kind != unknownKind {
				counts[kind].used++
			}
		}
	}
}

// countFaults adds to a state's own those of a shuffle that gives more than went into it.
func (m *deckModel) countFaults(d *deckState) int {
	faults := d.faults + d.failedTests()
	for first := len(m.copies); first < len(d.deals); first += len(m.copies) {
		short := -int(d.deals[first].unknown)
		for _, count := range d.deals[first:][:len(m.copies)] {
			short += max(0, int(count.drawn-count.put))
		}
		faults += max(0, short)
	}
	return faults
}
