package check

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/internal/spelling"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/internal/bridge"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/judge"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// Test is one of a game's records.
type Test struct {
	Record *record.Record
	// Dir is where its variant files are looked for. It may be nil.
	Dir fs.FS
	// Err is set in place of Record for one that could not be read.
	Err error
}

// setupKey is the same for tests that are played by the same rules.
func (t Test) setupKey() string {
	rec := t.Record
	key := fmt.Sprintf("%q %q %q %t", rec.Game, rec.Variants, rec.Players, rec.PlayersImplied)
	for _, option := range rec.Options {
		key += fmt.Sprintf(" %q %q", option.Path, option.Values)
	}
	if slices.ContainsFunc(rec.Variants, func(v string) bool { return strings.Contains(v, ".") }) {
		key += rec.File
	}
	return key
}

// loader loads each test's rules once. It is safe between goroutines.
type loader struct {
	library *runtime.Library
	loaded  sync.Map
}

func (l *loader) rulesFor(test Test) (*engine.Rules, error) {
	if test.Err != nil {
		return nil, test.Err
	}
	load, _ := l.loaded.LoadOrStore(test.setupKey(), sync.OnceValues(func() (*runtime.Rules, error) {
		return l.library.LoadFor(test.Record, test.Dir)
	}))
	rules, err := load.(func() (*runtime.Rules, error))()
	if err != nil {
		return nil, err
	}
	return bridge.Rules(rules), nil
}

// runTests judges the records, and returns how many it judged.
func runTests(ctx context.Context, library *runtime.Library, tests []Test, total *tally) (judged int) {
	from, tallies := &loader{library: library}, make([]*tally, len(tests))
	inParallel(len(tests), func(i int) {
		if ctx.Err() == nil {
			tallies[i] = runTest(ctx, from, tests[i])
		}
	})
	for _, t := range tallies {
		if t != nil {
			total.add(t)
			judged++
		}
	}
	return judged
}

// runTest returns nil if time ran out.
func runTest(ctx context.Context, from *loader, test Test) *tally {
	t := newTally()
	rules, err := from.rulesFor(test)
	var report *judge.Report
	if err == nil {
		report, err = judge.Judge(ctx, rules, test.Record, judge.Options{Until: -1, Game: engine.Options{History: true, OnLine: t.reached.line}})
	}
	switch {
	case ctx.Err() != nil:
		return nil
	case err != nil:
		fault := &problem.Error{Message: err.Error()}
		errors.As(err, &fault)
		stack := fault.Stack()
		if test.Record != nil && fault.File != test.Record.File {
			fault = &problem.Error{File: test.Record.File, Line: test.Record.Line, Message: err.Error()}
		}
		key := findingKey{FailingRecord, problem.Pos{File: fault.File, Line: fault.Line}, fault.Message}
		t.keep(key, found{Finding: Finding{Message: fault.Message, Stack: stack}})
	case report.Fault != nil:
		t.fault(FailingRecord, problem.Pos{File: test.Record.File, Line: report.Fault.Line}, faultInWords(rules, report))
	default:
		t.reached.events(rules.Model(), report.Game.Events())
		for _, entry := range test.Record.Entries {
			for _, rule := range rules.Model().Rules {
				if entry.Rule != "" && spelling.Fold(entry.Rule) == spelling.Fold(rule.ID) {
					t.reached.rules[rule.ID] = true
				}
			}
		}
	}
	return t
}

func faultInWords(rules *engine.Rules, report *judge.Report) string {
	fault := report.Fault
	switch {
	case report.Undecided:
		return "no deal was found that gets past this line before the budget ran out"
	case fault.Refusal != nil:
		return fmt.Sprintf("%s: %v (rule %s)", rules.Model().Spec.Players[fault.Refusal.Seat], fault.Refusal, fault.Rule)
	}
	return fmt.Sprintf("%s (rule %s)", fault.Message, fault.Rule)
}
