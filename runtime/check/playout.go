package check

import (
	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/runtime/internal/choice"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

const (
	// moveLimit is where a playout is cut off.
	moveLimit = 10_000
	// mostStates is how many moves of a playout can be studied.
	mostStates = 2000
	// A playout works out the computed values that views would show at every so many
	// moves. What fails at the second period also fails at the first.
	reckonPeriod, quickReckonPeriod = 3, 12
)

// noBudget lets a playout go on to its recipe's limit.
const noBudget = 1 << 62

// sketch is how a game went that was played without a history.
type sketch struct {
	moves         int
	ended, failed bool
	// askedAt is the line of the open question, if the game reached its recipe's limit.
	askedAt problem.Pos
}

// watcher hears what happens in a sketch.
type watcher interface {
	line(file string, line int)
	move(t *table.Table, answer choice.Answer)
}

// sketchOut plays a recipe quickly, until the lane has spent a budget. The watcher may be nil.
func (l *lane) sketchOut(r recipe, budget int, w watcher) (s sketch) {
	options := engine.Options{Seed: &r.seed, Chance: r.chance(l.model.Layout), Lines: true}
	if w != nil {
		options.OnLine = w.line
	}
	game, f, meter := l.rules.NewGame(&options, nil), follower{recipe: r}, l.newMeter()
	err := game.Examine(l.ctx, engine.Examiner{OneWay: true, Spent: meter, Drive: func(exam *engine.Exam) bool {
		meter(exam.Work())
		if f.moves == r.limit {
			s.askedAt = exam.Table().Where()
		}
		if f.moves%quickReckonPeriod == 0 {
			l.spent += exam.ReckonShown()
		}
		if l.spent >= budget {
			return false
		}
		d, ok := f.next(exam)
		if !ok {
			return false
		}
		l.spent += costOfQuickMove + sizeOf(d.menu)/8
		if w != nil {
			w.move(exam.Table(), d.answer)
		}
		exam.Submit(d.seat, d.answer)
		return true
	}})
	s.moves, s.ended, s.failed = f.moves, err == nil && game.Result() != nil, err != nil
	if err != nil {
		l.failedInSketch(r, s.moves, err)
	}
	return s
}

// newMeter pays for a run's start, and returns a function that pays for its instructions so far.
func (l *lane) newMeter() func(instructions int64) {
	l.chargeRun()
	paid := 0
	return func(instructions int64) {
		due := int(instructions / instructionsPerUnit)
		l.spent, paid = l.spent+due-paid, due
	}
}

// sizeOf is what it costs to list a menu with names. The menu may be nil.
func sizeOf(menu *choice.Menu) (size int) {
	for b := 0; menu != nil && b < len(menu.Branches); b++ {
		for i := range menu.Branches[b].Slots {
			size += 4 + 2*len(menu.Branches[b].Slots[i].Options)
		}
	}
	return size
}

// playout is a game that was played with its history.
type playout struct {
	// options start the same game again.
	options engine.Options
	game    *engine.Game
	turns   []turn
	// states holds the game before each of its first moves, if it is to be studied.
	states []*engine.Game
	sound  bool // nothing went wrong in it
	// variantLine is the last line of a variant that ran since the last move.
	variantLine problem.Pos
}

// playOut plays a recipe with its history, until the lane has spent a budget, and reports what goes wrong.
func (l *lane) playOut(r recipe, budget int, keepStates bool) *playout {
	p := &playout{options: l.options(&r.seed)}
	p.options.Chance = r.chance(l.model.Layout)
	options := p.options
	options.OnAdvice = func(pos problem.Pos, text string) { l.note(Doubtful, pos, text) }
	options.OnLine = func(file string, line int) {
		l.reached.line(file, line)
		if len(l.variantFiles) > 0 && l.variantFiles[file] {
			p.variantLine = problem.Pos{File: file, Line: line}
		}
	}
	p.game = l.rules.NewGame(&options, nil)
	f, meter, earlier := follower{recipe: r}, l.newMeter(), map[int]record.Move{}
	var miss *choice.Miss
	var d decision
	var events int // that have been paid for
	err := p.game.Examine(l.ctx, engine.Examiner{KeepWreck: true, Spent: meter, Drive: func(exam *engine.Exam) (goesOn bool) {
		meter(exam.Work())
		if f.moves%reckonPeriod == 0 || r.legs == nil {
			l.spent += exam.ReckonShown() * costOfMove / 4
		}
		if l.spent >= budget {
			return false
		}
		if d, goesOn = f.next(exam); !goesOn {
			return false
		}
		if d.menu != nil {
			d.move = d.answer.Move(l.model)
			l.spent += sizeOf(d.menu)
			l.reached.menu(l.model, d.menu)
			if f.moves%4 == 0 {
				l.tryAgain(exam, d.seat, earlier[d.answer.Verb])
			}
			earlier[d.answer.Verb] = d.move
			if d.answer, miss = exam.Prompt.Check(d.seat, d.move); miss != nil {
				return false
			}
		}
		if keepStates && len(p.states) < mostStates {
			state := exam.Snapshot()
			state.SetOptions(p.options)
			p.states = append(p.states, state)
		}
		l.spent, events = l.spent+costOfMove+costOfEvent*(exam.EventCount()-events), exam.EventCount()
		p.turns, p.variantLine = append(p.turns, d.turn), problem.Pos{}
		exam.Submit(d.seat, d.answer)
		return true
	}})
	l.spent += costOfEvent * (len(p.game.Events()) - events)
	l.noteEvents(p.game)
	switch {
	case err != nil:
		l.failed(p.game, err)
	case miss != nil:
		l.refused(p.game, d.turn, miss.RuleID(l.model))
	default:
		p.sound = true
	}
	return p
}

// tryAgain tests a move that was legal before, which is a cheap way to meet the rules that menus do not show.
func (l *lane) tryAgain(exam *engine.Exam, seat int, old record.Move) {
	if old.Verb == "" {
		return
	}
	if _, miss := exam.Prompt.Check(seat, old); miss != nil {
		l.reached.rules[miss.RuleID(l.model)] = true
	}
}

func (l *lane) noteEvents(game *engine.Game) {
	l.reached.events(l.model, game.Events())
	for _, event := range game.Events() {
		if event.Type == table.Disclosed {
			l.disclosed(event.Where, l.model.Messages[event.ID].ID, 0)
		}
	}
}
