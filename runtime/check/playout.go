package check

import (
	"fmt"
	"slices"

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
)

// playout is one random game, played in a single run.
type playout struct {
	seed  engine.Seed
	game  *engine.Game
	turns []turn
	// states holds the game before each of its first moves, if it is to be studied.
	states []*engine.Game
	sound  bool // nothing went wrong in it
}

// reckonPeriod is how often a playout works out the computed values that views would show.
const reckonPeriod = 3

// playOut plays a random game to its end or to the move limit.
func (l *lane) playOut(keepStates bool) *playout {
	p := &playout{seed: engine.SeedFrom(l.rng), sound: true}
	plain := l.options(&p.seed)
	options := plain
	options.OnLine = func(file string, line int) { l.spent++; l.reached.line(file, line) }
	options.OnAdvice = func(pos problem.Pos, text string) { l.note(Doubtful, pos, text) }
	p.game = l.rules.NewGame(&options, nil)
	earlier := map[int]record.Move{}
	var miss *choice.Miss
	var refused turn
	l.chargeRun()
	err := p.game.Run(l.ctx, engine.Controls{KeepWreck: true, Drive: func(prompt *engine.Prompt) bool {
		if len(p.turns) == moveLimit {
			return false
		}
		if keepStates && len(p.states) < mostStates {
			state := prompt.Snapshot()
			state.SetOptions(plain)
			p.states = append(p.states, state)
		}
		if len(p.turns)%reckonPeriod == 0 {
			l.spent += prompt.ReckonShown() * costOfMove / 4
		}
		seat := prompt.Next(prompt.Waiting(), l.rng)
		menu := prompt.Menu(seat)
		l.spent += costOfMove + l.reached.menu(l.model, menu)
		listed := menu.Random(l.rng)
		move := listed.Move(l.model)
		// A move that was legal before is a cheap way to meet the rules that menus do not show.
		if old, tried := earlier[listed.Verb]; tried && len(p.turns)%4 == 0 {
			if _, miss := prompt.Check(seat, old); miss != nil {
				l.reached.rules[miss.RuleID(l.model)] = true
			}
		}
		earlier[listed.Verb] = move
		var answer choice.Answer
		answer, miss = prompt.Check(seat, move)
		if miss != nil {
			refused = turn{seat, move}
			return false
		}
		p.turns = append(p.turns, turn{seat, move})
		prompt.Submit(seat, answer)
		return true
	}})
	l.count(p)
	switch {
	case err != nil:
		p.sound = false
		l.failed(p.game, err)
	case miss != nil:
		p.sound = false
		l.refused(p.game, refused, miss.RuleID(l.model))
	}
	if !p.sound {
		p.states = nil
	}
	return p
}

func (l *lane) count(p *playout) {
	l.spent += costOfEvent * len(p.game.Events())
	l.reached.events(l.model, p.game.Events())
	for _, event := range p.game.Events() {
		if event.Type == table.Disclosed {
			l.disclosed(event.Where, l.model.Messages[event.ID].ID, 0)
		}
	}
	l.summary.Playouts++
	l.summary.Moves += len(p.turns)
	if p.game.Result() != nil {
		l.summary.Ended++
	} else if len(p.turns) == moveLimit {
		l.summary.CutOff++
		if l.longGame == nil {
			l.longGame = p.game
		}
	}
}

func (l *lane) refused(game *engine.Game, t turn, rule string) {
	l.spent += costOfError
	key := findingKey{kind: RefusedMove, pos: l.askedAt(game)}
	if !l.wants(key, game.Moves()) || l.ctx.Err() != nil {
		return
	}
	l.keepWithGames(key, found{Finding: Finding{
		Message: fmt.Sprintf("%s is listed as legal, and then refused by the rule %s", l.describe(t), rule),
		Details: []string{"a rule must give the same answer each time, and each value on offer needs a name of its own"},
	}}, game, nil)
	rec := l.findings[key].Record
	rec.Entries = append(rec.Entries, record.Entry{Player: l.player(t.seat), Move: t.move})
}

// enoughCutOff is how many playouts must all fail to end before that is a fault.
const enoughCutOff = 6

// seekEnding plays on without a budget if no game has ended yet.
func (l *lane) seekEnding() {
	for l.summary.Ended == 0 && l.summary.CutOff < enoughCutOff && l.ctx.Err() == nil {
		if !l.playOut(false).sound {
			return
		}
	}
}

// reportCutOff is told whether a playout ended at any table, which counts if time ran short.
func (l *lane) reportCutOff(anyEnded bool) {
	const shown = 30
	if l.summary.CutOff == 0 {
		return
	}
	key := findingKey{kind: Endless, pos: l.model.Spec.Pos}
	f := found{Finding: Finding{Message: fmt.Sprintf("no playout ends: %d were cut off after %d moves", l.summary.CutOff, moveLimit),
		Details: []string{"the last question was asked at " + l.askedAt(l.longGame).String()}}}
	if l.summary.Ended > 0 || anyEnded && l.summary.CutOff < enoughCutOff {
		key.name, f.isNote = "some", true
		f.Message = fmt.Sprintf("%d of %d playouts for %s reached %d moves, and were cut off", l.summary.CutOff, l.summary.Playouts, l.summary, moveLimit)
	}
	l.keepWithGames(key, f, l.longGame, nil)
	f = l.findings[key]
	if f.isNote {
		f.Record = nil
	} else {
		f.Record.Entries = firstMoves(f.Record.Entries, shown)
	}
	l.findings[key] = f
}

func firstMoves(entries []record.Entry, n int) []record.Entry {
	end := slices.IndexFunc(entries, func(e record.Entry) bool {
		if e.Kind == record.Play {
			n--
		}
		return n == 0
	})
	return entries[:end+1]
}
