// Package record reads and writes game records: the one format that serves as
// a saved game, as notes from a real table and as a designer's test.
//
// It knows no game. All values are text, and whether a verb, a field or a path
// means anything is for the runtime to judge.
package record

import (
	"github.com/grimoire-engine/grimoire/internal/limits"
	"github.com/grimoire-engine/grimoire/internal/problem"
)

// Format is the newest version of the format, and the one that is written.
const Format = 1

// Unknown stands for an outcome or a secret field that the writer did not know.
const Unknown = "_"

// Limits bounds what reading may cost. A zero field means its default.
type Limits = limits.Limits

// Error is the type of every fault found in a file. It gives the file and line.
type Error = problem.Error

// Record is one game, whole or in part.
type Record struct {
	// File and Line say where the record starts, if it was read from a file.
	File string
	Line int
	// Game is an id or a title.
	Game string
	// Variants are ids, or files at or below the record's folder.
	Variants []string
	Options  []Assignment
	// Players are in seat order. If the file lists none, they are the
	// [DefaultPlayers] up to the last one that an entry names, or nil.
	Players []string
	// PlayersImplied says that the file lists no players, so the game may have
	// more seats than Players. Marshal then leaves them out too.
	PlayersImplied bool
	// DisplayNames holds what sentences call some of the Players. Its key is `display-names`.
	DisplayNames map[string]string
	// Seed is "" for none, a decimal integer, or 64 hexadecimal digits.
	Seed string
	// Fingerprint identifies the rules that wrote the record. Its key is `rules`.
	Fingerprint string
	// QuestionOffset is added to the ids of a restored game's questions. It grows when
	// a move is taken back, so that no id is used twice.
	QuestionOffset int
	Start          *Start
	Entries        []Entry
	// Result is nil unless the record says that the game is over.
	Result *Result
	Meta   *Meta
	// Comments holds the comments at each header key. Those under "" stand
	// above and below the whole record.
	Comments map[string]Comments
	// Remarks say how typed notes were read to give this record, such as which line was
	// taken for a title. It is nil for a record that was read as it stands. They are not written.
	Remarks []string

	lines map[string]int
}

// LineOf returns the line of a header key, or else the record's first line.
func (r *Record) LineOf(key string) int {
	if line, ok := r.lines[key]; ok {
		return line
	}
	return r.Line
}

// Start makes a game begin from a given position.
type Start struct {
	Line int
	// At is an entry point and its arguments. Its Verb is "" if none is named.
	At  Move
	Set []Assignment
}

// Result says how a game ended.
type Result struct {
	Line int
	// Winners is empty for a draw. Names are spelt as in the header.
	Winners []string
}

// Assignment gives values to a path, an option or a source of chance.
type Assignment struct {
	Line int
	Path string
	// Values holds one value for a scalar, and none for null.
	Values []string
	// List says that the values are written in brackets.
	List bool
}

// Kind says what an entry does.
type Kind int

// The kinds of entry.
const (
	// Play is a player's move.
	Play Kind = iota
	// Chance lists what sources of chance gave.
	Chance
	// Expect compares paths with the position.
	Expect
	// Refuse asserts that a move is illegal.
	Refuse
	// Set assigns to paths.
	Set
	// Told is something that a player was told, in the notation of a move.
	Told
)

var kindNames = []string{Play: "play", Chance: "chance", Expect: "expect", Refuse: "refuse", Set: "set", Told: toldKey}

// String returns the kind's key in a record, or "play".
func (k Kind) String() string {
	if k < 0 || int(k) >= len(kindNames) {
		return "unknown"
	}
	return kindNames[k]
}

// Entry is one item of a record's `moves`.
type Entry struct {
	Line int
	Kind Kind
	// Player and Move belong to Play, Refuse and Told. Player is spelt as in the header.
	Player string
	Move   Move
	// Malformed says why the move could not be parsed, if it could not. That
	// makes the move illegal, not the file unreadable. Move is then zero, and
	// Text holds what was written.
	Malformed string
	Text      string
	// Rule is the rule that a Refuse names, if any.
	Rule string
	// Assignments belong to Chance, whose paths are sources, Expect and Set.
	Assignments []Assignment
	Meta        *Meta
	// Comments is nil if the entry has none.
	Comments *Comments
}

// MoveText returns the move in the standard notation, or as it was written if
// it is malformed.
func (e *Entry) MoveText() string {
	if e.Malformed != "" {
		return e.Text
	}
	return e.Move.String()
}

// Comments are the comments at one place. Each is whole lines, with their "#".
type Comments struct {
	Above, Beside, Below string
}
