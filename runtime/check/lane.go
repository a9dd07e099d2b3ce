package check

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// Work is counted, not timed, so that a seed gives one report. The unit is about a line
// of Lua in a game that keeps its history, and these are what the rest costs.
const (
	costOfEvent     = 6
	costOfMove      = 40
	costOfQuickMove = 8   // in a game without a history
	costOfRun       = 120 // besides one for each piece
	costOfError     = 10_000
	// costOfLimit is for a script that ran until a limit stopped it.
	costOfLimit = 500_000
	// instructionsPerUnit is for playouts, which count what the scripts spend on the API too.
	instructionsPerUnit = 10
)

// lane is one goroutine's share of the work on one table.
type lane struct {
	*tally
	ctx          context.Context
	rules        *engine.Rules
	model        *model.Model
	variantFiles fileSet
	rng          *rand.Rand
	summary      Table
	plain        plainGames
	spent        int
}

func (c *checker) newLane(ctx context.Context, rules *engine.Rules, seed engine.Seed) *lane {
	m := rules.Model()
	return &lane{tally: newTally(), ctx: ctx, rules: rules, model: m, variantFiles: c.base.variantFiles(rules),
		rng: rand.New(rand.NewChaCha8(seed)), summary: Table{Variants: rules.Request().Variants, Players: m.Layout.Players}}
}

// within reports that the lane has spent less than so much in all, and that time is left.
func (l *lane) within(budget int) bool { return l.spent < budget && l.ctx.Err() == nil }

// work shares a budget between the stages. Each is done at least once, whatever it costs.
func (l *lane) work(budget int) {
	after := func(percent int) int { return l.spent + budget/100*percent }
	toScout, toStudy := 65, 28
	if hasSecrets(l.model.Spec) {
		toScout, toStudy = 35, 20
	}
	s := newScout(l)
	s.explore(after(toScout))
	if l.hasRunaway() {
		return
	}
	studied := s.study(after(toStudy))
	forRepeats := after(6)
	for i, p := range studied {
		if (i == 0 || l.within(forRepeats)) && l.ctx.Err() == nil && !l.repeats(p) {
			// Pairs of such games would differ for no secret.
			return
		}
	}
	if studied != nil && hasSecrets(l.model.Spec) {
		l.comparePairs(studied, after(35))
		l.playSamples(studied, after(4))
	}
}

// hasRunaway ends a lane's work, since each further game that passes a limit takes as long as thousands of others.
func (l *lane) hasRunaway() bool {
	_, has := l.findings[runaway]
	return has
}

// absorb takes in the results of another lane of the same table.
func (l *lane) absorb(other *lane) {
	l.add(other.tally)
	l.plain.add(other.plain)
	l.summary.Playouts += other.summary.Playouts
	l.summary.Ended += other.summary.Ended
	l.summary.CutOff += other.summary.CutOff
	l.summary.Moves += other.summary.Moves
}

// options are those of a game whose work is counted, and is no part of the coverage.
func (l *lane) options(seed *engine.Seed) engine.Options {
	return engine.Options{Seed: seed, History: true, Lines: true, OnLine: func(string, int) { l.spent++ }}
}

func (l *lane) runCost() int { return costOfRun + l.model.Initial.PieceCount() }

func (l *lane) chargeRun() { l.spent += l.runCost() }

func (l *lane) player(seat int) string { return l.model.Spec.Players[seat] }

// anyOf picks one of some viewers.
func (l *lane) anyOf(viewers table.Seats) int {
	for range l.rng.IntN(viewers.Len()) {
		viewers &^= table.Only(viewers.First())
	}
	return viewers.First()
}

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

func (l *lane) newSeed() engine.Seed { return engine.SeedFrom(l.rng) }

// hasSecrets reports whether anything in the game could be hidden from a seat.
func hasSecrets(game *spec.Game) bool {
	return slices.ContainsFunc(game.Zones, func(z spec.Zone) bool { return z.SeenBy != "all" || z.Shuffled }) ||
		slices.ContainsFunc(game.Variables, func(v spec.Variable) bool { return v.SeenBy != "all" }) ||
		slices.ContainsFunc(game.Dice, func(d spec.Die) bool { return d.SeenBy != "all" }) ||
		slices.ContainsFunc(game.Verbs, func(v spec.Verb) bool {
			return slices.ContainsFunc(v.Fields, func(f spec.Field) bool { return f.Secret })
		})
}
