// Package validate judges records: could this game have happened under the rules?
//
// Make a [Validator] with a library of games, and give [Validator.File] the contents of a
// file. It yields a [Report] for each record there, whether that is YAML or typed notes.
// [Validator.Read], [Validator.Load] and [Validator.Record] are the steps of that, for a host
// that wants them apart. To step through a record's game, use [runtime.Rules.Replay].
package validate

import (
	"context"
	"io/fs"
	"iter"
	"sync"

	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/record"
	"github.com/grimoire-engine/grimoire/validate/internal/notes"
)

// Validator judges records against a library. It is safe between goroutines, and
// loads each set of rules once.
type Validator struct {
	Library *runtime.Library
	// Budget bounds the search over unknowns; see [runtime.ReplayOptions].
	Budget int
	// NoHints spares the replays behind an invalid record's hints.
	NoHints bool
	// Variants and Options apply on top of each record's own. Dir holds the files
	// that Variants name.
	Variants []string
	Options  map[string]string
	Dir      fs.FS
	// Game, and Players or else PlayerCount, stand in for what typed notes do not say.
	Game        string
	Players     []string
	PlayerCount int
	// Print receives what scripts print.
	Print func(file string, line int, text string)

	mu         sync.Mutex
	rules      map[string]*runtime.Rules
	findTitles sync.Once
	titles     []notes.Title
}

// File judges each record in a file's contents; see [Validator.Read].
func (v *Validator) File(ctx context.Context, name string, data []byte, dir fs.FS) iter.Seq[Report] {
	return func(yield func(Report) bool) {
		// The first report waits, since it has a number only if another follows.
		var first Report
		count := 0
		for rec, err := range v.Read(ctx, name, data, dir) {
			count++
			if count == 2 && !yield(first) {
				return
			}
			var report Report
			if err != nil {
				report = Failed(name, err)
			} else {
				report = v.Record(ctx, rec, dir)
				report.RecordLine = rec.Line
			}
			report.Record = count
			if count == 1 {
				first = report
			} else if !yield(report) {
				return
			}
		}
		if count == 1 {
			first.Record, first.RecordLine = 0, 0
			yield(first)
		}
	}
}

// Record judges one record.
func (v *Validator) Record(ctx context.Context, rec *record.Record, dir fs.FS) Report {
	rules, err := v.Load(rec, dir)
	if err != nil {
		return failedAt(rec, err)
	}
	replay, err := rules.Replay(ctx, rec, runtime.ReplayOptions{Budget: v.Budget, Config: runtime.Config{NoHistory: true, Print: v.Print}})
	if err != nil {
		return failedAt(rec, err)
	}
	report := Of(rec, replay)
	if report.Verdict == Invalid && !v.NoHints {
		report.Hints, err = v.hints(ctx, rec, dir, replay.Fault)
		if err != nil {
			return failedAt(rec, err)
		}
	}
	return report
}
