package study

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/grimoire-engine/grimoire/internal/spelling"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/bot"
)

// Arm is one set of rules to play.
type Arm struct {
	Label string
	Rules *runtime.Rules
	// Patch is the PATH=VALUE that a sweep set, which a record cannot hold.
	Patch string
}

// Run says what to play and how.
type Run struct {
	// Arms holds one set of rules, or a base and what it is compared with.
	Arms     []Arm
	Seed     *runtime.Seed
	Games    int64
	Bots     []string
	AtRandom []string
	MaxMoves int
	Version  string

	// Match has the bots meet two at a time, and Games is then for each pair.
	Match bool
	// Experiment, if not nil, finds what cards are worth.
	Experiment *Experiment
	// Precision, if not zero, ends the run before Games once its intervals are so narrow.
	Precision Precision

	Shard   Shard
	Workers int
	// Records, if not empty, is the folder that gets every game's record.
	Records string
	// Done counts the seeds that have been played, for a progress bar.
	Done atomic.Int64
	// foreseen is how many seeds a run to a precision looks likely to take.
	foreseen atomic.Int64
	// within is the search that this run is a part of.
	within *Run

	scores       bot.Scores
	scoreDigests []string
}

const (
	mostGames   = 1_000_000_000_000
	mostWorkers = 4096
	randomBot   = "random"
)

// Check finds what is wrong with a run before it starts.
func (r *Run) Check() error {
	switch {
	case r.Games < 1 || r.Games > mostGames:
		return fmt.Errorf("the number of games must be from 1 to %d", int64(mostGames))
	case r.Workers < 1 || r.Workers > mostWorkers:
		return fmt.Errorf("--workers must be from 1 to %d", mostWorkers)
	case r.MaxMoves < 1:
		return errors.New("--max-moves must be at least 1")
	case len(r.Bots) == 0 && !r.Match:
		return errors.New("--bots needs at least one bot")
	case r.Precision > 0 && r.Shard.Of > 0:
		return errors.New("--precision needs all the games to know when to stop, and a shard sees only its own; give shards -n")
	}
	if r.Match {
		if err := r.checkMatch(); err != nil {
			return err
		}
	}
	if r.Experiment != nil {
		if err := r.Experiment.check(cardsOf(r.Arms[0].Rules)); err != nil {
			return err
		}
	}
	if err := r.checkBots(); err != nil {
		return err
	}
	var verbs []string
	for _, arm := range r.Arms {
		if arm.Patch != "" && r.Records != "" {
			return fmt.Errorf("a record cannot hold %s; to keep records, sweep an option or write a variant", arm.Patch)
		}
		for _, verb := range arm.Rules.Describe().Verbs {
			verbs = append(verbs, verb.ID)
		}
	}
	for _, verb := range r.AtRandom {
		if !slices.Contains(verbs, verb) {
			return fmt.Errorf("--at-random: the game has no verb %q%s", verb, spelling.Hint(verb, verbs))
		}
	}
	return nil
}

func (r *Run) checkBots() error {
	r.scores.Read = r.readScore
	for _, name := range r.Bots {
		for i, arm := range slices.Backward(r.Arms) {
			err := r.scores.Check(name, arm.Rules)
			if err != nil && i == 0 && len(r.Arms) > 1 {
				return fmt.Errorf("in the base, %w, and name that variant under --base too", err)
			} else if err != nil {
				return err
			}
		}
	}
	return nil
}

func (r *Run) plan() Plan {
	plan := Plan{Seed: r.Seed.String(), Games: r.total(), Bots: r.Bots, Match: r.Match, Experiment: r.Experiment, MaxMoves: r.MaxMoves, Version: r.Version,
		Scores: r.scoreDigests, AtRandom: slices.Compact(slices.Sorted(slices.Values(r.AtRandom)))}
	for _, arm := range r.Arms {
		plan.Subjects = append(plan.Subjects, subjectOf(arm.Label, arm.Rules))
	}
	if r.Experiment != nil {
		plan.Subjects[0].Cards = cardsOf(r.Arms[0].Rules)
	}
	return plan
}

func (r *Run) allRandom() bool {
	return !slices.ContainsFunc(r.Bots, func(name string) bool { return name != randomBot })
}

// RelaxCollector trades a few megabytes for speed. Games keep so little that
// Go's collector would otherwise run every few milliseconds.
var RelaxCollector = sync.OnceFunc(func() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(400)
	}
})

// Play plays the games of a run that has been checked. If the context ends, or a
// record cannot be written, the study holds the games that had finished.
func (r *Run) Play(ctx context.Context) (*Study, error) {
	RelaxCollector()
	study := newStudy(r.plan(), r.Shard)
	if r.Precision > 0 {
		return study, r.playToPrecision(ctx, study)
	}
	first, end := r.Shard.Range(r.total())
	return study, r.playRange(ctx, study, r.folders(r.Records, study.Plan), first, end)
}

// Expected is how many seeds the run is likely to play in all, for a progress bar.
func (r *Run) Expected() int64 {
	first, end := r.Shard.Range(r.total())
	if r.Precision > 0 {
		return min(end, max(firstLook*r.lineups(), r.foreseen.Load()))
	}
	return end - first
}

// playRange adds the games from first, and before end, to a study.
func (r *Run) playRange(ctx context.Context, study *Study, folders []*recordFolder, first, end int64) error {
	before := study.Tallies[0].Games
	// Quick games go out in batches, so that workers seldom touch what they share.
	batch := int64(1)
	if r.allRandom() {
		batch = min(max((end-first)/int64(r.Workers)/64, 1), 64)
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	var (
		next    atomic.Int64
		all     sync.WaitGroup
		mu      sync.Mutex
		failure error
	)
	next.Store(first)
	for range min(int64(r.Workers), end-first) {
		all.Go(func() {
			w := newWorker(r, folders)
			var err error
			for err == nil && ctx.Err() == nil {
				from := next.Add(batch) - batch
				if from >= end {
					break
				}
				err = w.playBatch(ctx, from, min(from+batch, end))
			}
			mu.Lock()
			defer mu.Unlock()
			if err != nil && ctx.Err() == nil {
				failure = err
				stop()
			}
			for i, c := range w.counters {
				study.Tallies[i].join(c.total())
			}
			if w.experimenter != nil {
				w.experimenter.addTo(study.Tallies[0])
			}
		})
	}
	all.Wait()
	study.Interrupted = study.Tallies[0].Games-before < end-first
	return failure
}
