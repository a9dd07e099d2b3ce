// Package check finds faults in a game before anyone plays it: by seeded random
// games, by pairs of games that a seat should not be able to tell apart, and by
// the game's own records. docs/check.md describes the method.
package check

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	goruntime "runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/internal/bridge"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
)

// Plan says what to check.
type Plan struct {
	// Folders make the library, as for [runtime.NewLibrary].
	Folders []fs.FS
	// Setup names the game. Unless it gives variants, the game is checked alone and
	// with each of its own. Unless it gives the players, each count is checked.
	Setup runtime.Setup
	// Tests are the game's records, all of which must be valid.
	Tests []Test
	// Seed decides every playout. Nil means 1.
	Seed *runtime.Seed
	// Effort multiplies the number of playouts and pairs. Zero means 1.
	Effort float64
	// Backstop, if above zero, ends the work early, which the report then says.
	Backstop time.Duration
}

const (
	// fullBudget is the work that one game gets; see meter.
	fullBudget = 8_000_000
	// The work is cut into lanes by its size and not by the number of cores, so
	// that a seed gives one report.
	laneBudget = 1_000_000
	mostLanes  = 4096
)

func (p Plan) seed() engine.Seed {
	return engine.Seed(*cmp.Or(p.Seed, runtime.SeedOf(1)))
}

// Run checks a game. The error is the context's or a *[runtime.InternalError], or
// says why the game or one of its variants does not load.
func Run(ctx context.Context, plan Plan) (*Report, error) {
	library := runtime.NewLibrary(plan.Folders...)
	tables, err := loadTables(library, plan.Setup)
	if err != nil {
		return nil, err
	}
	work, guarded := engine.Guard(ctx)
	if plan.Backstop > 0 {
		var cancel context.CancelFunc
		work, cancel = context.WithTimeout(work, plan.Backstop)
		defer cancel()
	}
	total := newTally()
	report := &Report{Game: tables[0].Model().Spec.ID, Seed: plan.seed().String()}
	report.Records = runTests(work, library, plan.Tests, total)
	report.Tables = playTables(work, plan, tables, total)
	report.OutOfTime = work.Err() != nil
	if err := cmp.Or(guarded(), ctx.Err()); err != nil {
		return nil, err
	}
	findConflicts(library, plan.Setup, tables, total)
	findUnused(tables, total)
	findUndeclared(tables, total)
	total.fill(report, tables)
	return report, nil
}

// loadTables loads each set of variants for each number of players.
func loadTables(library *runtime.Library, setup runtime.Setup) (tables []*engine.Rules, err error) {
	choices := [][]string{setup.Variants}
	if len(setup.Variants) == 0 {
		variants, err := library.Variants(setup.Game)
		if err != nil {
			return nil, err
		}
		for _, variant := range variants {
			choices = append(choices, []string{variant.ID})
		}
	}
	for i, variants := range choices {
		setup.Variants = variants
		seated, err := loadSeatings(library, setup)
		// The players or the options that were asked for need not suit every variant.
		if unsuited := new(runtime.SetupError); err != nil && (i == 0 || !errors.As(err, &unsuited) || unsuited.Key == "variants") {
			return nil, err
		}
		tables = append(tables, seated...)
	}
	return tables, nil
}

func loadSeatings(library *runtime.Library, setup runtime.Setup) ([]*engine.Rules, error) {
	first, err := library.Load(setup)
	if err != nil {
		return nil, err
	}
	tables := []*engine.Rules{bridge.Rules(first)}
	if setup.PlayerCount > 0 || setup.Players != nil {
		return tables, nil
	}
	for count := len(first.Players()) + 1; count <= tables[0].Model().Spec.MaxPlayers; count++ {
		setup.PlayerCount = count
		rules, err := library.Load(setup)
		if err != nil {
			return nil, err
		}
		tables = append(tables, bridge.Rules(rules))
	}
	return tables, nil
}

func playTables(ctx context.Context, plan Plan, tables []*engine.Rules, total *tally) []Table {
	whole := cmp.Or(plan.Effort, 1) * fullBudget
	each := 1 + int(min(whole/laneBudget, mostLanes)-1)/len(tables)
	lanes := make([]*lane, each*len(tables))
	budget := int(whole) / len(lanes)
	// Each table has its first lane before any has its second, in case time runs out.
	inParallel(len(lanes), func(i int) {
		lanes[i] = newLane(ctx, tables[i%len(tables)], plan.seed().Derive(uint64(i)))
		lanes[i].work(budget)
	})
	for i, l := range lanes[len(tables):] {
		lanes[i%len(tables)].absorb(l)
	}
	lanes = lanes[:len(tables)]
	inParallel(len(lanes), func(i int) { lanes[i].seekEnding() })
	anyEnded := slices.ContainsFunc(lanes, func(l *lane) bool { return l.summary.Ended > 0 })
	var summaries []Table
	for _, l := range lanes {
		l.reportCutOff(anyEnded)
		total.add(l.tally)
		summaries = append(summaries, l.summary)
	}
	return summaries
}

// inParallel calls do for each number below n, on all cores.
func inParallel(n int, do func(i int)) {
	var next atomic.Int64
	var workers sync.WaitGroup
	for range min(n, goruntime.GOMAXPROCS(0)) {
		workers.Go(func() {
			for i := int(next.Add(1)) - 1; i < n; i = int(next.Add(1)) - 1 {
				do(i)
			}
		})
	}
	workers.Wait()
}
