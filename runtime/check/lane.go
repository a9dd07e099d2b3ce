package check

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// Work is counted, not timed, so that a seed gives one report. The unit is a line
// of Lua, and these are what the rest costs.
const (
	costOfEvent = 6
	costOfMove  = 40
	costOfRun   = 120 // besides one for each piece
	costOfError = 20_000
	// costOfLimit is for a script that ran until a limit stopped it.
	costOfLimit = fullBudget
)

// lane is one goroutine's share of the work on one table.
type lane struct {
	*tally
	ctx     context.Context
	rules   *engine.Rules
	model   *model.Model
	rng     *rand.Rand
	summary Table
	spent   int
	// longGame is a playout that reached the move limit.
	longGame *engine.Game
}

func newLane(ctx context.Context, rules *engine.Rules, seed engine.Seed) *lane {
	m := rules.Model()
	return &lane{tally: newTally(), ctx: ctx, rules: rules, model: m, rng: rand.New(rand.NewChaCha8(seed)),
		summary: Table{Variants: rules.Request().Variants, Players: m.Layout.Players}}
}

func (l *lane) within(budget int) bool { return l.spent < budget && l.ctx.Err() == nil }

// work shares a budget between playouts, their repeats, pairs and samples. Each is done at
// least once, whatever it costs.
func (l *lane) work(budget int) {
	const mostPlayouts, mostStudied = 1000, 100
	forPlayouts, studied := budget*2/3, []*playout(nil)
	if hasSecrets(l.model.Spec) {
		forPlayouts = budget / 3
	}
	for n := 0; n < mostPlayouts && (n == 0 || l.within(forPlayouts)); n++ {
		if p := l.playOut(len(studied) < mostStudied); p.states != nil {
			studied = append(studied, p)
		}
	}
	forRepeats := l.spent + budget/8
	for i, p := range studied {
		if (i == 0 || l.within(forRepeats)) && l.ctx.Err() == nil && !l.repeats(p) {
			// Pairs of such games would differ for no secret.
			return
		}
	}
	if studied != nil && hasSecrets(l.model.Spec) {
		l.comparePairs(studied, l.spent+budget/2)
		l.playSamples(studied, l.spent+budget/16)
	}
}

func (l *lane) absorb(other *lane) {
	l.add(other.tally)
	l.summary.Playouts += other.summary.Playouts
	l.summary.Ended += other.summary.Ended
	l.summary.CutOff += other.summary.CutOff
	l.summary.Moves += other.summary.Moves
	if l.longGame == nil {
		l.longGame = other.longGame
	}
}

// options are those of a game whose work is counted, and is no part of the coverage.
func (l *lane) options(seed *engine.Seed) engine.Options {
	return engine.Options{Seed: seed, History: true, Lines: true, OnLine: func(string, int) { l.spent++ }}
}

func (l *lane) chargeRun() { l.spent += costOfRun + l.model.Initial.PieceCount() }

func (l *lane) player(seat int) string { return l.model.Spec.Players[seat] }

// String names the table's players and variants.
func (t Table) String() string {
	name := fmt.Sprintf("%d players", t.Players)
	if t.Players == 1 {
		name = "1 player"
	}
	if len(t.Variants) > 0 {
		name += " with " + strings.Join(t.Variants, " and ")
	}
	return name
}

// report keeps a finding, unless it may only be that of a run that was cut short.
func (l *lane) report(key findingKey, f found, game, twin *engine.Game) {
	if l.ctx.Err() == nil {
		l.keepWithGames(key, f, game, twin)
	}
}

// keepWithGames keeps a finding with the game that shows it, and its twin if that is not nil.
func (l *lane) keepWithGames(key findingKey, f found, game, twin *engine.Game) {
	f.moves += game.Moves()
	if !l.wants(key, f.moves) {
		return
	}
	f.Table, f.Record = l.summary.String(), game.Record(table.Referee)
	if twin != nil {
		f.Twin = twin.Record(table.Referee)
	}
	for _, source := range l.rules.Sources() {
		if source.Outside {
			if f.Beside == nil {
				f.Beside = map[string][]byte{}
			}
			f.Beside[source.Path] = source.Data
		}
	}
	l.keep(key, f)
}

// failed reports the error of a real game, which has kept its wreck.
func (l *lane) failed(game *engine.Game, err error) {
	if engine.IsFatal(err) {
		return
	}
	fault := l.faultOf(err)
	key := findingKey{kind: ScriptError, pos: problem.Pos{File: fault.File, Line: fault.Line}}
	if fault.Limit != "" {
		// A runaway is stopped on any line of its loop.
		key.name = fault.Limit
		for known := range l.findings {
			if known.name == key.name {
				return
			}
		}
	}
	l.report(key, found{Finding: Finding{Message: wordsOf(fault), Stack: fault.Stack()}}, game, nil)
}

// faultOf pays for a script's error, and says where it lies.
func (l *lane) faultOf(err error) *problem.Error {
	l.spent += costOfError
	fault := &problem.Error{File: l.model.Spec.Pos.File, Message: err.Error()}
	errors.As(err, &fault)
	if fault.Limit != "" {
		l.spent += costOfLimit
	}
	return fault
}

// wordsOf is a fault without its file and line.
func wordsOf(fault *problem.Error) string {
	return (&problem.Error{Message: fault.Message, Step: fault.Step}).Error()
}

// turn is one seat's move.
type turn struct {
	seat int
	move record.Move
}

func (l *lane) describe(t turn) string { return l.player(t.seat) + ": " + t.move.String() }

// askedAt is the line of the last question.
func (l *lane) askedAt(game *engine.Game) problem.Pos {
	events := game.Events()
	for i := len(events) - 1; i >= 0; i-- {
		if kind := events[i].Type; (kind == table.Asked || kind == table.Stepped) && events[i].Where.File != "" {
			return events[i].Where
		}
	}
	return l.model.Spec.Pos
}
