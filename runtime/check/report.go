package check

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// Kind is the sort of a finding.
type Kind string

// The kinds of finding.
const (
	// ScriptError is an error or a passed limit in a playout, such as a question
	// with no legal answer or steps that loop without asking.
	ScriptError Kind = "script-error"
	// Endless means that playouts reach the move limit: a fault if all do.
	Endless Kind = "endless"
	// Leak means that a seat is told something that depends on a secret.
	Leak Kind = "leak"
	// HiddenLocal means that a Lua local or a step's argument holds a secret across a question.
	HiddenLocal Kind = "hidden-local"
	// RefusedMove means that a move is listed as legal, and then refused.
	RefusedMove Kind = "refused-move"
	// Unrepeatable means that a game goes differently when replayed or cloned.
	Unrepeatable Kind = "unrepeatable"
	// FailingRecord is one of the game's records that is not valid.
	FailingRecord Kind = "record"
	// Conflict means that two variants set the same thing: a fault if they were applied together.
	Conflict Kind = "conflict"
	// Unused is something that is declared and never used. It is a note.
	Unused Kind = "unused"
	// Doubtful is a line that works, but hardly as it was meant. It is a note.
	Doubtful Kind = "doubtful"
	// Undeclared is something that is used and never declared, on a line that
	// nothing reached. Elsewhere it stops the loading, or is a script error.
	Undeclared Kind = "undeclared"
	// NeverTrue is a test for a track beyond an end of its range: a fault if it would end the game or a step.
	NeverTrue Kind = "never-true"
)

// Report is all that checking one game found.
type Report struct {
	Game string `json:"game"`
	Seed string `json:"seed"`
	// Faults must be mended, and Notes need not be. Both go by file and line.
	Faults []Finding `json:"faults"`
	Notes  []Finding `json:"notes"`
	Tables []Table   `json:"tables"`
	// Settings are the tables that were also played with some options away from their defaults.
	Settings []Table `json:"settings,omitempty"`
	// Records counts the game's records that were run.
	Records  int      `json:"records"`
	Secrecy  Secrecy  `json:"secrecy"`
	Coverage Coverage `json:"coverage"`
	// OutOfTime means that the backstop cut the work short, so that the same seed
	// may find more on another run.
	OutOfTime bool `json:"outOfTime,omitempty"`
}

// Finding is one distinct fault or note.
type Finding struct {
	Kind    Kind   `json:"kind"`
	File    string `json:"file"`
	Line    int    `json:"line,omitempty"`
	Message string `json:"message"`
	// Details are further lines of explanation.
	Details []string `json:"details,omitempty"`
	// Stack lists the calls that were running at a script error, innermost first.
	Stack []runtime.Frame `json:"stack,omitempty"`
	// Seat is the player who must not know, for a leak or a hidden local. It is empty for an onlooker.
	Seat string `json:"seat,omitempty"`
	// Table says with which players and variants it was found.
	Table string `json:"table,omitempty"`

	// Record is the shortest game found that shows it, if a game does. Twin is the
	// other game of a pair, if that one can be written down too.
	Record, Twin *record.Record `json:"-"`
	// Beside holds, by path, the variant files that must lie beside those records.
	Beside map[string][]byte `json:"-"`
	// Saved names the files that [Report.Save] wrote Record and Twin to.
	Saved     string `json:"record,omitempty"`
	SavedTwin string `json:"twin,omitempty"`
}

// Place is the finding's file and line, as messages write them.
func (f *Finding) Place() string { return problem.Pos{File: f.File, Line: f.Line}.String() }

// Table counts the playouts of one set of variants with one number of players.
type Table struct {
	Variants []string `json:"variants,omitempty"`
	Players  int      `json:"players"`
	// Options are those that were varied, in one of a report's Settings.
	Options  map[string]string `json:"options,omitempty"`
	Playouts int               `json:"playouts"`
	Ended    int               `json:"ended"`
	// CutOff counts those that reached the move limit.
	CutOff int `json:"cutOff"`
	Moves  int `json:"moves"`
}

// String names the table's players and variants, and the options that were varied.
func (t Table) String() string {
	name := fmt.Sprintf("%d players", t.Players)
	if t.Players == 1 {
		name = "1 player"
	}
	with := slices.Clone(t.Variants)
	if len(t.Options) > 0 {
		with = append(with, optionsInWords(t.Options))
	}
	if len(with) > 0 {
		name += " with " + strings.Join(with, " and ")
	}
	return name
}

func optionsInWords(options map[string]string) string {
	var words []string
	for _, id := range slices.Sorted(maps.Keys(options)) {
		words = append(words, id+"="+options[id])
	}
	return strings.Join(words, " and ")
}

// Secrecy says how far the search for leaks went.
type Secrecy struct {
	// Pairs counts the pairs of games that were compared, and Moves their moves.
	Pairs int `json:"pairs"`
	Moves int `json:"moves"`
	// Longest is the most moves for which one pair was compared.
	Longest int `json:"longest"`
	// Stops counts the pairs by what ended the comparison.
	Stops map[string]int `json:"stops"`
	// Disclosures lists each line that discloses.
	Disclosures []Disclosure `json:"disclosures"`
}

// Disclosure is a script line that makes a public fact of secrets.
type Disclosure struct {
	File    string `json:"file"`
	Line    int    `json:"line"`
	Message string `json:"message"`
	// Stops counts the pairs that it told apart.
	Stops int `json:"stops"`
}

// Coverage says what the records and the playouts reached. If the plan names variants, it is
// of their own rules, cards and lines.
type Coverage struct {
	// Rules counts those that can refuse a move, Cards all components, and Lines
	// the statements in functions outside scripts/lib.
	Rules Reach `json:"rules"`
	Cards Reach `json:"cards"`
	Lines Reach `json:"lines"`
}

// Reach is the coverage of one sort of thing.
type Reach struct {
	Total int `json:"total"`
	// Missed names those that nothing reached.
	Missed []Missed `json:"missed"`
}

// Missed is a rule, a card or a line that nothing reached. A line has no ID.
type Missed struct {
	ID   string `json:"id,omitempty"`
	File string `json:"file"`
	Line int    `json:"line"`
}
