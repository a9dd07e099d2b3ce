// Package validate judges records: could this game have happened under the rules?
package validate

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"slices"
	"strings"
	"sync"

	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// Verdict is the answer for one record.
type Verdict string

// The verdicts.
const (
	// Valid means that some choice of the record's unknowns makes it legal.
	Valid Verdict = "valid"
	// Invalid means that none can.
	Invalid Verdict = "invalid"
	// Undecided means that the search for one ran out of budget.
	Undecided Verdict = "undecided"
	// Error means that the record could not be judged.
	Error Verdict = "error"
)

// Report is a verdict and its grounds.
type Report struct {
	File     string   `json:"file"`
	Verdict  Verdict  `json:"verdict"`
	Finished bool     `json:"finished"`
	Winners  []string `json:"winners"`
	// Line and Message are set unless the record is valid, and Rule if it is invalid.
	Line    int    `json:"line,omitempty"`
	Message string `json:"message,omitempty"`
	Rule    string `json:"rule,omitempty"`
	// Explanation holds further lines on a fault: the rule's text, and what was legal.
	Explanation []string `json:"explanation,omitempty"`
	// Notes mention each set, start and second reading, and a change of rules.
	Notes []string `json:"notes,omitempty"`

	Game    string           `json:"game,omitempty"`
	Moves   int              `json:"moves"`
	Result  *runtime.Result  `json:"result,omitempty"`
	Refusal *runtime.Refusal `json:"refusal,omitempty"`
}

// Validator judges records against a library. It is safe between goroutines, and
// loads each set of rules once.
type Validator struct {
	Library *runtime.Library
	// Budget bounds the search over unknowns; see [runtime.ReplayOptions].
	Budget int
	// Print receives what scripts print.
	Print func(file string, line int, text string)

	mu    sync.Mutex
	rules map[string]*runtime.Rules
}

// File judges each record in a file's contents. Variant files that they name are
// looked for in dir, which may be nil.
func (v *Validator) File(ctx context.Context, name string, data []byte, dir fs.FS) iter.Seq[Report] {
	return func(yield func(Report) bool) {
		for rec, err := range record.All(name, data, v.Library.Limits()) {
			var report Report
			if err != nil {
				report = Failed(name, err)
			} else {
				report = v.Record(ctx, rec, dir)
			}
			if !yield(report) {
				return
			}
		}
	}
}

// Record judges one record.
func (v *Validator) Record(ctx context.Context, rec *record.Record, dir fs.FS) Report {
	rules, err := v.load(rec, dir)
	if err != nil {
		return failedAt(rec, err)
	}
	replay, err := rules.Replay(ctx, rec, runtime.ReplayOptions{Budget: v.Budget, Config: runtime.Config{NoHistory: true, Print: v.Print}})
	if err != nil {
		return failedAt(rec, err)
	}
	return Of(rec, replay)
}

// rulesOfOutcome are broken when the game has gone otherwise than the record
// says, for which any house data may be the cause.
var rulesOfOutcome = []string{"chance", "expect", "game-over", "result", "turn"}

// Of reports on a record that has been played.
func Of(rec *record.Record, replay *runtime.Replay) Report {
	game := replay.Game
	report := Report{File: rec.File, Verdict: Valid, Winners: []string{}, Notes: replay.Notes,
		Game: game.Rules().Game(), Moves: game.Moves(), Result: game.Result()}
	if report.Result != nil {
		report.Finished, report.Winners = true, report.Result.Winners
	}
	fault := replay.Fault
	switch {
	case fault == nil:
	case replay.Undecided:
		report.Verdict, report.Line = Undecided, fault.Line
		report.Message = "no deal was found that gets past this line before the budget ran out"
	case fault.Refusal != nil:
		refusal := fault.Refusal
		report.Verdict, report.Line, report.Rule, report.Refusal = Invalid, fault.Line, fault.Rule.ID, refusal
		report.Message, report.Explanation = refusal.Player+": "+refusal.Move+": "+refusal.Why, refusal.Explain()[1:]
	default:
		report.Verdict, report.Line, report.Rule = Invalid, fault.Line, fault.Rule.ID
		report.Message, report.Explanation = fault.Message, fault.Rule.Explain()
	}
	if report.Verdict == Invalid && slices.Contains(rulesOfOutcome, report.Rule) {
		if house := game.Rules().Describe().House; house != "" {
			report.Explanation = append(report.Explanation, "house data, which may differ from your box: "+house)
		}
	}
	return report
}

// Failed is the report on a file that could not be read or judged.
func Failed(file string, err error) Report {
	report := Report{File: file, Verdict: Error, Winners: []string{}, Line: 1, Message: err.Error()}
	if fault := new(runtime.FileError); errors.As(err, &fault) && fault.File == file {
		report.Line, report.Message = max(1, fault.Line), fault.Message
	}
	return report
}

func failedAt(rec *record.Record, err error) Report {
	report := Failed(rec.File, err)
	report.Line = max(report.Line, rec.Line)
	return report
}

// mostRules bounds the cache, since each record may have options of its own.
const mostRules = 256

func (v *Validator) load(rec *record.Record, dir fs.FS) (*runtime.Rules, error) {
	key := fmt.Sprintf("%q %q %q %t", rec.Game, rec.Variants, rec.Players, rec.PlayersImplied)
	for _, option := range rec.Options {
		key += fmt.Sprintf(" %q %q", option.Path, option.Values)
	}
	for _, variant := range rec.Variants {
		// A variant's file is found from the record's.
		if strings.Contains(variant, ".") {
			return v.Library.LoadFor(rec, dir)
		}
	}
	v.mu.Lock()
	defer v.mu.Unlock()
	if rules := v.rules[key]; rules != nil {
		return rules, nil
	}
	rules, err := v.Library.LoadFor(rec, dir)
	if v.rules == nil || len(v.rules) == mostRules {
		v.rules = map[string]*runtime.Rules{}
	}
	v.rules[key] = rules
	return rules, err
}
