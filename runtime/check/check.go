// Package check finds faults in a game before anyone plays it. docs/check.md says what
// it finds, for designers. This says how the parts fit.
//
// [Run] loads the game for each set of variants and each number of players (tables.go),
// and again with other options (settings.go). It runs the game's records (tests.go), and
// then shares a fixed amount of work between lanes (lane.go), each of which has one table
// and a generator of its own. Only when time is short does a lane get less (deadlines.go).
// A lane goes through these stages:
//
//  1. It scouts (scout.go). A recipe (recipe.go, style.go) decides a whole game, which is
//     played without a history, since that is fast. A recipe that reaches something new
//     (novelty.go) is varied further.
//  2. It plays the most telling recipes again with their history (playout.go), and checks
//     that they go the same way on a clone and from their record (repeat.go).
//  3. It looks for leaks. At some moment of such a game (moments.go) it makes a twin that
//     differs in a secret (twins.go), plays both on (pair.go), and compares what one viewer
//     is told (compare.go, told.go). Some differences are lawful (shown.go, lessons.go,
//     onlooker.go).
//  4. It plays on from samples, as a bot does (samples.go, locals.go).
//
// A lane keeps the best game for each finding (evidence.go), and the lanes are merged
// (endless.go, tally.go). Each failing game is then made short (shrink.go), and each error
// is laid at the line that its author can mend (blame.go). Last come the findings that need
// no play: conflicts.go, unused.go, undeclared.go and ranges.go.
//
// [Mutate] is a tool of its own, in mutate.go, mutant.go, edits.go and behaviour.go.
package check

import (
	"cmp"
	"context"
	"io/fs"
	goruntime "runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
)

// Plan says what to check.
type Plan struct {
	// Folders make the library, as for [runtime.NewLibrary].
	Folders []fs.FS
	// Setup names the game. Unless it gives variants, the game is checked alone and
	// with each of its own. Unless it gives the players, each count is checked. The
	// options that it does not set are varied.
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

// The work that one game gets at an effort of 1, in the units of lane.go.
const (
	workForTables   = 18_000_000
	workForSettings = 5_000_000
	workToShrink    = 6_000_000
)

func (p Plan) seed() engine.Seed {
	return engine.Seed(*cmp.Or(p.Seed, runtime.SeedOf(1)))
}

// scaled multiplies an amount by the effort.
func (p Plan) scaled(amount int) int { return int(cmp.Or(p.Effort, 1) * float64(amount)) }

// checker holds what the stages of one [Run] share.
type checker struct {
	deadlines
	plan    Plan
	library *runtime.Library
	tables  []*engine.Rules
	base    baseGame
	total   *tally
}

// Run checks a game. The error is the context's or a *[runtime.InternalError], or
// says why the game or one of its variants does not load.
func Run(ctx context.Context, plan Plan) (*Report, error) {
	start, library := time.Now(), runtime.NewLibrary(plan.Folders...)
	tables, err := loadTables(library, plan.Setup)
	base := loadBase(library, plan.Setup.Game)
	if err != nil {
		return nil, base.blameLoading(err)
	}
	work, guarded := engine.Guard(ctx)
	until, stop := newDeadlines(work, start, plan.Backstop)
	defer stop()
	c := &checker{deadlines: until, plan: plan, library: library, tables: tables, base: base, total: newTally()}
	report := &Report{Game: tables[0].Model().Spec.ID, Seed: plan.seed().String()}
	report.Records = runTests(c.forLanes, library, plan.Tests, c.total)
	c.playTables(report)
	c.total.dropSampleErrorsOfRealGames()
	c.shrinkFindings()
	c.blameErrors()
	report.OutOfTime = report.OutOfTime || c.forShrinking.Err() != nil
	if err := cmp.Or(guarded(), ctx.Err()); err != nil {
		return nil, err
	}
	c.total.reached.addLoading(tables)
	subject := c.subject()
	findConflicts(library, plan.Setup, tables, c.total)
	findUnused(tables, subject, c.total)
	findUndeclared(tables, subject, c.total)
	findNeverTrue(tables, subject, c.total)
	report.Faults, report.Notes = c.total.sorted()
	report.Secrecy, report.Coverage = c.total.secrecyOf(tables), c.total.reached.coverage(tables, subject)
	return report, nil
}

// playTables works through all lanes, and sums up their playouts in the report.
func (c *checker) playTables(report *Report) {
	// The work is cut into lanes by its size and not by the number of cores, so
	// that a seed gives one report.
	const laneWork, mostLanes = 3_000_000, 4096
	whole := c.plan.scaled(workForTables)
	count := len(c.tables) * (1 + max(0, min(whole/laneWork, mostLanes)-1)/len(c.tables))
	varied := c.chooseSettings()
	lanes := make([]*lane, count+len(varied))
	forTable := whole / count
	forSetting := min(forTable, c.plan.scaled(workForSettings)/max(1, len(varied)))
	pace := &pacer{start: time.Now(), waiting: count*forTable + len(varied)*forSetting}
	if c.plan.Backstop > 0 {
		pace.deadline, _ = c.forLanes.Deadline()
	}
	inParallel(len(lanes), func(i int) {
		seed := c.plan.seed().Derive(uint64(i))
		if i < count {
			// Each table has its first lane before any has its second, in case time runs out.
			lanes[i] = c.newLane(c.forLanes, c.tables[i%len(c.tables)], seed)
			lanes[i].work(pace.grant(forTable, time.Now()))
		} else {
			lanes[i] = c.trySetting(varied[i-count], seed, pace.grant(forSetting, time.Now()))
		}
	})
	report.OutOfTime = pace.hasCut || c.forLanes.Err() != nil
	for _, l := range lanes {
		l.ctx = c.forShrinking // to see whether a game ends takes some more playouts
	}
	for i := len(c.tables); i < count; i++ {
		lanes[i%len(c.tables)].absorb(lanes[i])
	}
	atDefaults, withOptions := lanes[:len(c.tables)], lanes[count:]
	findEndless(atDefaults, withOptions)
	for _, l := range atDefaults {
		c.total.add(l.tally)
		report.Tables = append(report.Tables, l.summary)
	}
	for _, l := range withOptions {
		c.total.add(l.tally)
		if l.summary.Playouts > 0 {
			report.Settings = append(report.Settings, l.summary)
		}
	}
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
