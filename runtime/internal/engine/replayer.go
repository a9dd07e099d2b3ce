package engine

import (
	"context"
	"errors"
	"slices"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// ErrNotAJournal means that a record cannot be played exactly as it is written. It may
// still be legal, as notes that leave something out.
var ErrNotAJournal = errors.New("the record is no complete journal")

// Positions carries out a record's start and its sets.
type Positions struct {
	Opening *Opening
	Assign  func(*table.Table, []record.Assignment) error
}

// replayer plays a journal. It reads each entry in one way and never searches, so no
// change in how notes are read can change a saved game.
type replayer struct {
	rules     *Rules
	rec       *record.Record
	positions Positions
	seeded    bool

	next  int                   // the next move's entry, or len(Entries)
	sets  [][]record.Assignment // those before it that are still to do
	lists [][]chanceList        // by source, the outcomes that are read and not yet drawn
	due   int                   // how many of those lists are not leading
	moves int
	// complete is false once an entry has been met that a journal cannot hold.
	complete bool
}

type chanceList struct {
	record.Assignment
	// leading lists stand before the first move, and need never be used up.
	leading bool
}

// PlayJournal plays a record in which each move answers the question that is then open,
// and each draw is listed or left to options.Seed. It stops after the last move, and
// also returns the outcomes that nothing has drawn. For any other record the error is
// ErrNotAJournal, and nothing has been printed.
func (r *Rules) PlayJournal(ctx context.Context, rec *record.Record, positions Positions, options Options) (*Game, []record.Assignment, error) {
	p := &replayer{rules: r, rec: rec, positions: positions, seeded: options.Seed != nil, complete: true}
	p.lists = make([][]chanceList, len(r.model.Layout.Sources))
	var prints []func() error
	if show := options.Print; show != nil {
		options.Print = func(pos problem.Pos, text string) error {
			prints = append(prints, func() error { return show(pos, text) })
			return nil
		}
	}
	p.readFrom(0)
	game := r.NewGame(&options, positions.Opening)
	err := game.Examine(ctx, Examiner{Drive: p.drive, End: func(exam *Exam) { p.drive(exam) }, Chance: p.draw, Record: true})
	if errors.Is(err, ErrNotAJournal) || err == nil && game.result != nil && !game.EndsAs(rec.Result) {
		return nil, nil, ErrNotAJournal
	}
	for _, show := range prints {
		if err := show(); err != nil {
			return nil, nil, err
		}
	}
	if err != nil {
		return nil, nil, err
	}
	var unused []record.Assignment
	for _, list := range slices.Concat(p.lists...) {
		unused = append(unused, list.Assignment)
	}
	return game, unused, nil
}

// readFrom takes in the entries up to the next move.
func (p *replayer) readFrom(index int) {
	for p.next = index; p.next < len(p.rec.Entries); p.next++ {
		switch entry := &p.rec.Entries[p.next]; entry.Kind {
		case record.Play:
			return
		case record.Set:
			p.sets = append(p.sets, entry.Assignments)
		case record.Chance:
			for _, list := range entry.Assignments {
				p.readChance(list)
			}
		default:
			p.complete = false
		}
	}
}

func (p *replayer) readChance(list record.Assignment) {
	source := p.rules.model.SourceNames.Find(list.Path)
	if source == table.None {
		p.complete = false
	} else if len(list.Values) > 0 {
		p.lists[source] = append(p.lists[source], chanceList{list, p.moves == 0})
		if p.moves > 0 {
			p.due++
		}
	}
}

func (p *replayer) drive(exam *Exam) bool {
	if !p.complete {
		exam.Abort(ErrNotAJournal)
	}
	for len(p.sets) > 0 {
		// A set may restart the step, so it is struck off first.
		set := p.sets[0]
		p.sets = p.sets[1:]
		exam.Correct(set, func(t *table.Table) {
			if err := p.positions.Assign(t, set); err != nil {
				exam.Abort(ErrNotAJournal)
			}
		})
	}
	isOver, hasUndrawn := exam.Game().Result() != nil, p.due > 0
	if p.next == len(p.rec.Entries) && (!isOver || !hasUndrawn) {
		return false
	}
	if isOver || hasUndrawn {
		exam.Abort(ErrNotAJournal)
	}
	p.play(exam, &p.rec.Entries[p.next])
	return true
}

func (p *replayer) play(exam *Exam, entry *record.Entry) {
	seat := p.rules.model.PlayerNames.Find(entry.Player)
	isUnknown := func(field record.Field) bool { return slices.Contains(field.Values, record.Unknown) }
	if seat == table.None || entry.Malformed != "" || slices.ContainsFunc(entry.Move.Fields, isUnknown) {
		exam.Abort(ErrNotAJournal)
	}
	answer, miss := exam.Check(seat, entry.Move)
	if miss != nil {
		exam.Abort(ErrNotAJournal)
	}
	p.moves++
	p.readFrom(p.next + 1)
	exam.Submit(seat, answer)
}

func (p *replayer) draw(lot *table.Lot) (int, error) {
	lists := p.lists[lot.Source]
	switch {
	case len(lists) == 0 && p.seeded:
		return BySeed, nil
	case len(lists) == 0:
		return 0, ErrNotAJournal
	}
	list := &lists[0]
	outcome := p.rules.model.ParseOutcome(lot.Source, list.Values[0])
	if outcome == table.None || !lot.Allows(outcome) {
		return 0, ErrNotAJournal
	}
	list.Values = list.Values[1:]
	if len(list.Values) == 0 {
		p.lists[lot.Source] = lists[1:]
		if !list.leading {
			p.due--
		}
	}
	return outcome, nil
}

// EndsAs reports whether the game is over, with the winners that a record states if it
// states any result.
func (g *Game) EndsAs(stated *record.Result) bool {
	if g.result == nil || stated == nil {
		return g.result != nil
	}
	var winners table.Seats
	for _, name := range stated.Winners {
		seat := g.rules.model.PlayerNames.Find(name)
		if seat == table.None {
			return false
		}
		winners |= table.Only(seat)
	}
	return winners == g.result.Winners
}
