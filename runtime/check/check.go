package check

import (
	"cmp"
	"context"
	"io/fs"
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
	// What cannot be cut short comes first, so that its time counts.
	subject := c.subject()
	c.total.reached.addLoading(tables)
	findConflicts(library, plan.Setup, tables, c.total)
	findUnused(tables, subject, c.total)
	findNeverTrue(tables, subject, c.total)
	report.Records = runTests(c.forLanes, library, plan.Tests, c.total)
	c.playTables(report)
	c.total.dropSampleErrorsOfRealGames()
	c.shrinkFindings()
	c.blameErrors()
	report.OutOfTime = report.OutOfTime || c.forShrinking.Err() != nil
	if err := cmp.Or(guarded(), ctx.Err()); err != nil {
		return nil, err
	}
	findUndeclared(tables, subject, c.total)
	report.Faults, report.Notes = c.total.sorted()
	report.Secrecy, report.Coverage = c.total.secrecyOf(tables), c.total.reached.coverage(tables, subject)
	return report, nil
}
