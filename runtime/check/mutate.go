package check

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"sync"

	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/judge"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// WantedShare is how much of what alters a game its records must catch.
const WantedShare = 0.9

// Mutation says how well a game's records notice small changes to it.
type Mutation struct {
	Game    string `json:"game"`
	Records int    `json:"records"`
	// Faults are the records that fail as the game stands. If there are any, no change is tried.
	Faults []Finding `json:"faults"`
	// Caught counts the changes that made a record fail.
	Caught int `json:"caught"`
	// Survivors are the changes that no record noticed, by file and line.
	Survivors []Survivor `json:"survivors"`
	// Harmless counts the changes that altered no playout, and Unloadable those
	// after which the game does not load. Neither counts towards Share.
	Harmless   int `json:"harmless"`
	Unloadable int `json:"unloadable"`
	// Share is Caught over Caught and Survivors.
	Share  float64 `json:"share"`
	Passed bool    `json:"passed"`
}

// Survivor is a change that no record noticed.
type Survivor struct {
	File string `json:"file"`
	Line int    `json:"line"`
	// Old is replaced by New, which is empty for a dropped line. Becomes is the line after that.
	Old     string `json:"old"`
	New     string `json:"new"`
	Becomes string `json:"becomes"`
	// Unreached means that no record and no playout runs the line, so that the
	// change is only presumed to alter the game.
	Unreached bool `json:"unreached,omitempty"`
}

type fate uint8

const (
	unloadable fate = iota
	caught
	harmless
	survived
	unreached
)

// trial is a record that is valid as the game stands.
type trial struct {
	record  *record.Record
	rules   *engine.Rules
	reached *reached
	budget  int
}

// mutator holds what every mutant is measured against.
type mutator struct {
	ctx    context.Context
	plan   Plan
	limits runtime.Limits
	tables []*engine.Rules
	trials []trial
	traces []*trace
}

// Mutate changes a game's scripts and numbers, one small thing at a time and in
// memory only, and runs its records. If the plan gives variants, only their files
// are changed. Its Backstop does not apply. Progress may be nil.
func Mutate(ctx context.Context, plan Plan, progress func(done, total int)) (*Mutation, error) {
	ctx, guarded := engine.Guard(ctx)
	report, err := mutate(ctx, plan, progress)
	if internal := guarded(); internal != nil {
		return nil, internal
	}
	return report, err
}

func mutate(ctx context.Context, plan Plan, progress func(done, total int)) (*Mutation, error) {
	m := &mutator{ctx: ctx, plan: plan}
	// Low limits stop a runaway mutant soon, if the game itself keeps within them.
	failing, err := m.prepare(runtime.Limits{Instructions: 400_000, Steps: 500, Events: 10_000, Moves: 20_000})
	if err != nil || len(failing.findings) > 0 {
		failing, err = m.prepare(runtime.Limits{})
		if err != nil {
			return nil, err
		}
	}
	faults, _ := failing.sorted()
	report := &Mutation{Game: m.tables[0].Model().Spec.ID, Records: len(plan.Tests), Faults: faults, Survivors: []Survivor{}}
	if len(report.Faults) > 0 {
		return report, nil
	}
	m.tracePlayouts()
	edits := m.edits()
	fates, done := make([]fate, len(edits)), 0
	var counting sync.Mutex
	inParallel(len(edits), func(i int) {
		if ctx.Err() == nil {
			fates[i] = m.try(edits[i])
		}
		counting.Lock()
		defer counting.Unlock()
		done++
		if progress != nil {
			progress(done, len(edits))
		}
	})
	report.count(edits, fates)
	return report, ctx.Err()
}

func (r *Mutation) count(edits []edit, fates []fate) {
	for i, e := range edits {
		switch fates[i] {
		case unloadable:
			r.Unloadable++
		case caught:
			r.Caught++
		case harmless:
			r.Harmless++
		case survived, unreached:
			r.Survivors = append(r.Survivors, Survivor{e.source.Shown, e.line, string(e.source.Data[e.start:e.end]),
				e.replacement, lineAround(e.apply(), e.start), fates[i] == unreached})
		}
	}
	r.Share = 1
	if len(r.Survivors) > 0 {
		r.Share = float64(r.Caught) / float64(r.Caught+len(r.Survivors))
	}
	r.Passed = r.Share >= WantedShare
}

// prepare loads the game under some limits, and runs its records.
func (m *mutator) prepare(limits runtime.Limits) (failing *tally, err error) {
	library := runtime.NewLibrary(m.plan.Folders...).WithLimits(limits)
	m.tables, err = loadTables(library, m.plan.Setup)
	if err != nil {
		return nil, err
	}
	m.limits, m.trials, failing = library.Limits(), nil, newTally()
	from := &loader{library: library}
	for _, test := range m.plan.Tests {
		result := runTest(m.ctx, from, test)
		if result == nil {
			return nil, m.ctx.Err()
		}
		if failing.add(result); len(result.findings) > 0 {
			continue
		}
		rules, _ := from.rulesFor(test)
		// A mutant that fails a record with unknowns would search every deal.
		t := trial{test.Record, rules, result.reached, 2000 + 20*len(test.Record.Entries)}
		if !m.passes(t, rules) {
			t.budget = judge.DefaultBudget
		}
		m.trials = append(m.trials, t)
	}
	slices.SortStableFunc(m.trials, func(a, b trial) int { return len(a.record.Entries) - len(b.record.Entries) })
	return failing, nil
}

func (m *mutator) passes(t trial, rules *engine.Rules) bool {
	if rules == nil {
		return false
	}
	report, err := judge.Judge(m.ctx, rules, t.record, judge.Options{Until: -1, Budget: t.budget})
	return err == nil && report.Fault == nil
}

// tracePlayouts plays each table in turn, and those of the records, which may set options.
func (m *mutator) tracePlayouts() {
	const most = 2000
	tables := slices.Clone(m.tables)
	for _, t := range m.trials {
		if len(t.record.Options) > 0 && !slices.Contains(tables, t.rules) {
			tables = append(tables, t.rules)
		}
	}
	for moves := 0; moves < m.plan.scaled(40_000) && len(m.traces) < most && m.ctx.Err() == nil; {
		round := make([]*trace, len(tables))
		inParallel(len(tables), func(i int) { round[i] = newTrace(m.ctx, tables[i], m.plan.seed().Derive(uint64(len(m.traces)+i))) })
		for _, t := range round {
			moves += len(t.digests)
		}
		m.traces = append(m.traces, round...)
	}
}

// edits lists the changes to the game's own files, or to those that the plan's variants add.
func (m *mutator) edits() (edits []edit) {
	seen := fileSet{}
	if len(m.plan.Setup.Variants) > 0 {
		maps.Copy(seen, loadBase(runtime.NewLibrary(m.plan.Folders...), m.plan.Setup.Game))
	}
	isNew := func(source spec.Source) bool {
		known := seen[source.Shown]
		seen[source.Shown] = true
		return !known && !isShared(source)
	}
	for _, rules := range m.tables {
		for _, source := range rules.Model().Spec.Files {
			if isNew(source) {
				edits = append(edits, numberEdits(source)...)
			}
		}
		for _, file := range rules.Program().Files {
			if isNew(file.Source) {
				edits = append(edits, scriptEdits(file)...)
			}
		}
	}
	slices.SortStableFunc(edits, func(a, b edit) int { return cmp.Compare(a.source.Shown, b.source.Shown) })
	return edits
}

func (m *mutator) try(e edit) fate {
	mutant := newMutant(e, m.plan.Folders, m.limits)
	if mutant == nil {
		return unloadable
	}
	var aside []trial
	ran := false
	for _, t := range m.trials {
		switch {
		case !mutant.touches(t.rules):
		case mutant.isMissedBy(t.rules, t.reached):
			aside = append(aside, t)
		case m.passes(t, mutant.of(t.rules)):
			ran = true
		case !ran && !m.loads(mutant, t.rules):
			return unloadable
		default:
			return caught
		}
	}
	if !ran && !m.loads(mutant, nil) {
		return unloadable
	}
	result := m.compare(mutant, ran)
	// Coverage does not see what runs while a script loads, so the other records get their say.
	if result != harmless && slices.ContainsFunc(aside, func(t trial) bool { return !m.passes(t, mutant.of(t.rules)) }) {
		return caught
	}
	return result
}

// loads reports whether a mutant loads with a record's rules, which may be nil, or at its first table.
func (m *mutator) loads(mutant *mutant, rules *engine.Rules) bool {
	return rules != nil && mutant.of(rules) != nil || mutant.of(m.tables[slices.IndexFunc(m.tables, mutant.touches)]) != nil
}

// compare plays the playouts that reach a mutant's line again, until one differs.
func (m *mutator) compare(mutant *mutant, reachedByRecord bool) fate {
	moves := 0
	for _, t := range m.traces {
		if moves > m.plan.scaled(4000) {
			break
		}
		if !mutant.touches(t.rules) || mutant.isMissedBy(t.rules, t.reached) {
			continue
		}
		if rules := mutant.of(t.rules); rules != nil && t.differsUnder(m.ctx, rules) {
			return survived
		}
		moves += len(t.digests)
	}
	if moves == 0 && !reachedByRecord {
		return unreached
	}
	return harmless
}
