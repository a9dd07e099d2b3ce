package study

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/grimoire-engine/grimoire/cmd/internal/study/seek"
	"github.com/grimoire-engine/grimoire/runtime"
)

// Tuner searches for the numbers under which a game meets some aims.
type Tuner struct {
	Library *runtime.Library
	Setup   runtime.Setup
	// Vary holds each PATH=A..B, and Aims each METRIC=VALUE.
	Vary, Aims []string
	// Run says how games are played. Its Games is the most in all, of which a fifth
	// confirm the answer, unless it has a precision for that.
	Run *Run

	paths      []string
	values     [][]string
	aims       []Aim
	subject    Subject
	candidates map[string]*candidate
	order      []*candidate
	search     seek.Search
	confirming atomic.Pointer[Run]
}

// candidate is one value for each path.
type candidate struct {
	values []string
	arm    Arm
	run    *Run
	study  *Study
	seed   *runtime.Seed
	// fault is why it is of no use.
	fault error
}

const (
	mostVaried, mostTunedValues = 8, 10_000
	fewestTuningGames           = 50
)

// UsualGames is the budget for some bots, if none is given.
func (t *Tuner) UsualGames() int64 {
	if t.Run.allRandom() {
		return 100_000
	}
	return 5_000
}

// Check finds what is wrong with a search before it starts.
func (t *Tuner) Check() error {
	switch {
	case len(t.Vary) == 0 || len(t.Aims) == 0:
		return errors.New("say what may change and what for, as in --vary OPTION=10..30 --aim moves=40")
	case len(t.Vary) > mostVaried:
		return fmt.Errorf("--vary takes at most %d numbers at once", mostVaried)
	case t.Run.Games < fewestTuningGames:
		return fmt.Errorf("a search needs at least %d games", fewestTuningGames)
	}
	for _, vary := range t.Vary {
		path, values, err := parseValues("--vary", vary, mostTunedValues)
		if err != nil {
			return err
		}
		if slices.ContainsFunc(t.paths, func(other string) bool { return optionOf(other) == optionOf(path) }) {
			return fmt.Errorf("--vary names %s twice", path)
		}
		t.paths, t.values = append(t.paths, path), append(t.values, values)
	}
	rules, err := t.Library.Load(t.Setup)
	if err != nil {
		return err
	}
	t.subject, t.Run.Arms = subjectOf("", rules), []Arm{{Rules: rules}}
	for _, text := range t.Aims {
		aim, err := parseAim(text, t.subject, t.Run.Bots)
		if err != nil {
			return err
		}
		if slices.ContainsFunc(t.aims, func(other Aim) bool { return other.key == aim.key }) {
			return fmt.Errorf("--aim names %s twice; for a range, write %[1]s=LOW..HIGH", aim.name)
		}
		t.aims = append(t.aims, aim)
	}
	return t.Run.Check()
}

// Tune runs a search that has been checked. If the context ends, it gives the best so far.
func (t *Tuner) Tune(ctx context.Context) (*Tuning, error) {
	RelaxCollector()
	seed, games := t.Run.Seed, t.Run.Games
	t.candidates = map[string]*candidate{}
	t.search = seek.Search{Budget: games - games/5, Rand: rand.New(rand.NewChaCha8(*seed.Derive(0))),
		Measure: func(at seek.Point, games int64) ([]seek.Reading, int64, error) { return t.measure(ctx, at, games) }}
	for _, values := range t.values {
		t.search.Sizes = append(t.search.Sizes, len(values))
	}
	for _, aim := range t.aims {
		t.search.Aims = append(t.search.Aims, aim.sought())
	}
	err := t.search.Survey()
	if err == nil {
		err = t.checkSurvey()
	}
	if err == nil {
		err = t.search.Refine()
	}
	trials := t.search.Trials()
	if len(trials) == 0 || trials[0].Readings == nil || err != nil && ctx.Err() == nil {
		return nil, cmp.Or(err, t.order[0].fault)
	}
	fresh, err := t.confirm(ctx, t.candidates[fmt.Sprint(trials[0].Point)])
	if err != nil {
		return nil, err
	}
	return t.tuning(trials, fresh), nil
}

// Expected is the most games that the search is still likely to play in all, for a progress bar.
func (t *Tuner) Expected() int64 {
	if last := t.confirming.Load(); last != nil {
		return t.Run.Done.Load() - last.Done.Load() + last.Expected()
	}
	return t.Run.Games
}

// runOf is a run of one candidate's games.
func (t *Tuner) runOf(arm Arm, seed *runtime.Seed, games int64) *Run {
	r := t.Run
	return &Run{Arms: []Arm{arm}, Seed: seed, Games: games, Bots: r.Bots, AtRandom: r.AtRandom, MaxMoves: r.MaxMoves,
		Version: r.Version, Workers: r.Workers, within: r}
}

func (t *Tuner) candidate(at seek.Point) *candidate {
	if known := t.candidates[fmt.Sprint(at)]; known != nil {
		return known
	}
	// Each has seeds of its own, or the luck of the first games would lean on all alike.
	c := &candidate{seed: t.Run.Seed.Derive(uint64(2 + len(t.order)))}
	t.candidates[fmt.Sprint(at)], t.order = c, append(t.order, c)
	setup := t.Setup
	for i, index := range at {
		c.values = append(c.values, t.values[i][index])
		setup = withValue(t.Library, setup, t.paths[i], c.values[i])
	}
	c.arm.Rules, c.fault = t.Library.Load(setup)
	return c
}

func (t *Tuner) measure(ctx context.Context, at seek.Point, games int64) (readings []seek.Reading, played int64, err error) {
	c := t.candidate(at)
	if c.fault != nil {
		return nil, 0, ctx.Err()
	}
	if c.study == nil {
		c.run = t.runOf(c.arm, c.seed, games)
		if err := c.run.checkBots(); err != nil {
			return nil, 0, err
		}
		c.study = newStudy(c.run.plan(), Shard{})
	}
	tally := c.study.Tallies[0]
	if err := cmp.Or(c.run.playRange(ctx, c.study, nil, tally.Games, tally.Games+games), ctx.Err()); err != nil {
		return nil, 0, err
	}
	for _, aim := range t.aims {
		e := tally.estimate(aim.key)
		deviation := float64(e.High-e.Low) / 4
		readings = append(readings, seek.Reading{Value: float64(e.Value), Variance: deviation * deviation})
		if !e.Low.Known() {
			c.fault = fmt.Errorf("too few games give a figure for %s", aim.name)
		}
	}
	if tally.Figures[key{group: draws}].N == 0 {
		c.fault = fmt.Errorf("no game ended within %d moves", t.Run.MaxMoves)
	}
	if tally.Failed > 0 {
		c.fault = errors.New(tally.Failures[0].Message)
	}
	if c.fault != nil {
		return nil, games, nil
	}
	return readings, games, nil
}

// checkSurvey finds what no more games can mend.
func (t *Tuner) checkSurvey() error {
	var tallies []*Tally
	for _, c := range t.order {
		if c.study != nil && c.study.Tallies[0].Figures[key{group: draws}].N > 0 {
			tallies = append(tallies, c.study.Tallies[0])
		}
	}
	for _, aim := range t.aims {
		if err := aim.checkSeen(tallies, t.subject, t.Run.Bots); err != nil && tallies != nil {
			return err
		}
	}
	if !slices.ContainsFunc(t.order, func(c *candidate) bool { return c.fault == nil }) {
		return fmt.Errorf("no values could be used; with %s: %w", t.label(t.order[0]), t.order[0].fault)
	}
	return nil
}

// confirm plays seeds that the search has not seen, since the best of many owes some of its lead to luck.
func (t *Tuner) confirm(ctx context.Context, best *candidate) (*Study, error) {
	run := t.runOf(best.arm, t.Run.Seed.Derive(1), t.Run.Games/5)
	if run.Precision = t.Run.Precision; run.Precision > 0 {
		run.Games = MostGamesForPrecision
	}
	if err := run.checkBots(); err != nil {
		return nil, err
	}
	t.confirming.Store(run)
	return run.Play(ctx)
}

func (t *Tuner) label(c *candidate) string {
	var parts []string
	for i, path := range t.paths {
		parts = append(parts, path+"="+c.values[i])
	}
	return strings.Join(parts, ", ")
}
