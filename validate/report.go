package validate

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/internal/ruleid"
	"github.com/grimoire-engine/grimoire/internal/yamlfile"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// movesCutByComments mentions each entry that ends in something like "#7", which to YAML is a comment.
func movesCutByComments(rec *record.Record) (notes []string) {
	for i := range rec.Entries {
		entry := &rec.Entries[i]
		if entry.Comments == nil || len(entry.Comments.Beside) < 2 {
			continue
		}
		if beside := entry.Comments.Beside; beside[1] >= '0' && beside[1] <= '9' {
			notes = append(notes, fmt.Sprintf(`on line %d, %s was taken for a comment and not judged, since "#" starts one; if it belongs to the move, leave out each "#" and put commas in a list`,
				entry.Line, yamlfile.Quote(beside)))
		}
	}
	return notes
}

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
	// Stack lists the calls that were running when a script failed, innermost first.
	Stack []runtime.Frame `json:"stack,omitempty"`
	// Internal marks an Error that is Grimoire's own, and says nothing of the record or
	// the game. Explanation then holds Go's stack.
	Internal bool `json:"internal,omitempty"`
	// Hints say what would mend an invalid record, or settle an undecided one.
	Hints []string `json:"hints,omitempty"`
	// Assumptions counts the guesses behind the verdict. Result holds none of them.
	Assumptions int `json:"assumptions,omitempty"`
	// Notes say how typed notes were read, and mention each set, start and second reading, and a change of rules.
	Notes []string `json:"notes,omitempty"`

	Game    string           `json:"game,omitempty"`
	Moves   int              `json:"moves"`
	Result  *runtime.Result  `json:"result,omitempty"`
	Refusal *runtime.Refusal `json:"refusal,omitempty"`

	// In a file of several records, Record counts them from 1, and RecordLine is where
	// this one begins, if it could be read.
	Record     int `json:"record,omitempty"`
	RecordLine int `json:"recordLine,omitempty"`
}

// rulesOfOutcome are broken when the game has gone otherwise than the record
// says, for which any house data may be the cause.
var rulesOfOutcome = []string{ruleid.Chance, ruleid.Expect, ruleid.GameOver, ruleid.Result, ruleid.Turn}

// Of reports on a record that has been played.
func Of(rec *record.Record, replay *runtime.Replay) Report {
	game := replay.Game
	report := Report{File: rec.File, Verdict: Valid, Winners: []string{}, Notes: slices.Concat(rec.Remarks, movesCutByComments(rec), replay.Notes),
		Game: game.Rules().Game(), Moves: game.Moves(), Assumptions: replay.Guesses}
	// A game that ended only in a deal that fails says nothing of the real one.
	if replay.Fault == nil || replay.Guesses == 0 {
		report.Result = replay.Result()
	}
	if report.Result != nil {
		report.Finished, report.Winners = true, report.Result.Winners
	}
	fault := replay.Fault
	switch {
	case fault == nil:
	case replay.Undecided:
		report.Verdict, report.Line = Undecided, fault.Line
		report.Message, report.Hints = undecidedMessage(fault), replay.Advice
	case fault.Refusal != nil:
		refusal := fault.Refusal
		report.Verdict, report.Line, report.Rule, report.Refusal = Invalid, fault.Line, fault.Rule.ID, refusal
		report.Message, report.Explanation = refusal.Player+": "+refusal.Move+": "+refusal.Why, refusal.Explain()[1:]
	default:
		report.Verdict, report.Line, report.Rule = Invalid, fault.Line, fault.Rule.ID
		report.Message, report.Explanation = fault.Message, fault.Rule.Explain()
	}
	if report.Verdict == Invalid && replay.Guesses > 0 {
		markAsOneDeal(&report)
	}
	if report.Verdict == Invalid && slices.Contains(rulesOfOutcome, report.Rule) {
		if house := game.Rules().Describe().House; house != "" {
			report.Explanation = append(report.Explanation, "house data, which may differ from your box: "+house)
		}
	}
	return report
}

func undecidedMessage(fault *runtime.Fault) string {
	const message = "no deal was found that gets past this line, and not all were tried"
	failed := fault.Message
	if refusal := fault.Refusal; refusal != nil {
		failed = refusal.Player + ": " + refusal.Move + ": " + refusal.Why
	}
	if failed == "" {
		return message
	}
	return message + "; in those that were: " + failed + " (rule " + fault.Rule.ID + ")"
}

// markAsOneDeal keeps the details of a fault from being read as facts.
func markAsOneDeal(report *Report) {
	const oneDeal = " (in one deal that gets this far; none gets further)"
	report.Message += oneDeal
	if report.Refusal != nil {
		refusal := *report.Refusal
		refusal.Why, refusal.Args = refusal.Why+oneDeal, nil
		report.Refusal = &refusal
	}
}

// Failed is the report on a file that could not be read or judged.
func Failed(file string, err error) Report {
	report := Report{File: file, Verdict: Error, Winners: []string{}, Line: 1, Message: err.Error()}
	if internal, ok := errors.AsType[*problem.Internal](err); ok {
		lines := strings.Split(strings.TrimSpace(internal.Error()), "\n")
		report.Internal, report.Message, report.Explanation = true, lines[0], lines[1:]
	} else if fault, ok := errors.AsType[*runtime.FileError](err); ok {
		report.Stack = fault.Stack()
		if fault.File == file {
			report.Line, report.Message = max(1, fault.Line), fault.Message
		}
	}
	return report
}

func failedAt(rec *record.Record, err error) Report {
	report := Failed(rec.File, err)
	report.Line = max(report.Line, rec.Line)
	report.Notes = rec.Remarks
	return report
}
