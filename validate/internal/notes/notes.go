// Package notes reads games as people type them: a title and then a move a line, in
// plain text, Markdown, a spreadsheet or something near to YAML.
//
// A text becomes rows (rows.go), and the rows are parted into games (sections.go,
// boundaries.go). Of each game the header is read first (header.go), since the game's
// verbs are what tells a move from a title (titles.go). Every other row is then a row of
// a sheet (sheet.go), some moves (split.go, move.go), or prose (prose.go). What the notes
// leave open, such as who sat where, is settled by playing them (doubts.go).
//
// One rule holds throughout: a row that may be a mistyped move is never taken for
// prose, and the record's remarks name every row that was.
package notes

import (
	"bytes"
	"context"
	"errors"
	"iter"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/lazy"
	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/internal/yamlfile"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// largest is the most bytes that are read as typed notes.
const largest = 1 << 20

// Reader reads the records of a file, whether it is YAML or typed notes.
type Reader struct {
	// Game, Players and PlayerCount stand in for what the notes do not say.
	Game        string
	Players     []string
	PlayerCount int

	Limits record.Limits
	// Titles lists the library's games.
	Titles func() []Title
	// Load gives the rules that a record is judged by. LoadBare leaves out all options,
	// which may name players that are not known yet.
	Load, LoadBare func(*record.Record) (*runtime.Rules, error)
	// Translations gives some rules in each language in which notes may be written, English first.
	Translations func(*runtime.Rules) []*runtime.Rules
}

// Title is what a game is called.
type Title struct{ ID, Text string }

// outcome is a record, or the error in its place.
type outcome struct {
	rec *record.Record
	err error
}

func (o outcome) hasEntries() bool { return o.err == nil && len(o.rec.Entries) > 0 }

func (o outcome) line() int {
	if fault, ok := errors.AsType[*problem.Error](o.err); ok {
		return fault.Line
	} else if o.err != nil {
		return 0
	}
	return o.rec.Line
}

// mayBeNotes reports that YAML could not read something, or that it ran indented
// moves into the header value above them and so found none.
func (o outcome) mayBeNotes() bool {
	if fault, ok := errors.AsType[*problem.Error](o.err); ok {
		return fault.Limit == ""
	}
	return o.err == nil && !o.hasEntries() && slices.ContainsFunc(slices.Concat([]string{o.rec.Game}, o.rec.Players, o.rec.Variants),
		func(value string) bool { return strings.Count(value, " ") > 1 })
}

// All is record.All, but reads as typed notes what is no record in YAML.
func (r *Reader) All(ctx context.Context, name string, data []byte) iter.Seq2[*record.Record, error] {
	return func(yield func(*record.Record, error) bool) {
		f := &file{Reader: r, ctx: ctx, name: name, vocabularies: map[string]*vocabulary{}}
		if len(data) > largest {
			for rec, err := range record.All(name, data, r.Limits) {
				if !yield(rec, f.explainSize(err)) {
					return
				}
			}
			return
		}
		var asYAML []outcome
		for rec, err := range record.All(name, data, r.Limits) {
			asYAML = append(asYAML, outcome{rec, err})
		}
		for _, part := range f.parts(data, asYAML) {
			for found := range f.readPart(part) {
				if !yield(found.rec, found.err) {
					return
				}
			}
		}
	}
}

// file is one file that is being read.
type file struct {
	*Reader
	ctx  context.Context
	name string
	// vocabularies holds the words of each game that was asked for.
	vocabularies map[string]*vocabulary
}

func (f *file) hasExtension(extensions ...string) bool {
	return slices.Contains(extensions, yamlfile.Extension(f.name))
}

func (f *file) errorAt(line int, format string, args ...any) error {
	return problem.At(problem.Pos{File: f.name, Line: line}, format, args...)
}

func (f *file) explainSize(err error) error {
	if err != nil && (outcome{err: err}).mayBeNotes() && yamlfile.NamedAsNotes(f.name) {
		return f.errorAt(1, "the file is not YAML, and typed notes may have %d MB at most; split it", largest>>20)
	}
	return err
}

// part is a stretch of a file, with what YAML made of it. Its text is nil if that stands.
type part struct {
	text   []byte
	offset int // the lines before it
	asYAML []outcome
}

// parts takes a file that holds records document by document, and any other as a
// whole, since in Markdown "---" is only a rule.
func (f *file) parts(data []byte, asYAML []outcome) []part {
	text, err := yamlfile.Text(f.name, data)
	switch {
	case err != nil || f.hasExtension(".json") || !slices.ContainsFunc(asYAML, outcome.mayBeNotes):
		return []part{{asYAML: asYAML}}
	case !f.hasExtension(".yaml", ".yml") && !slices.ContainsFunc(asYAML, outcome.hasEntries):
		return []part{{text, 0, asYAML}}
	}
	var parts []part
	offset := 0
	for doc := range yamlfile.Documents(f.name, data, f.Limits) {
		end, own := offset+bytes.Count(bytes.TrimSuffix(doc.Text(), []byte("\n")), []byte("\n"))+1, 0
		for own < len(asYAML) && asYAML[own].line() <= end {
			own++
		}
		next := part{offset: offset, asYAML: asYAML[:own]}
		if own == 1 && asYAML[0].mayBeNotes() {
			next.text = doc.Text()
		}
		parts, asYAML, offset = append(parts, next), asYAML[own:], end
	}
	return append(parts, part{asYAML: asYAML})
}

var (
	opensAsJSON = lazy.Regexp(`\A[\s-]*(\{\s*["\pL}]|\[\s*[{\[\]])`)
	// Someone who types notes begins a line with a capital, or has their phone do it.
	lowerCaseKey = lazy.Regexp(`(?m)^moves:|\Aformat:`)
)

func (f *file) readPart(p part) iter.Seq[outcome] {
	return func(yield func(outcome) bool) {
		if len(bytes.TrimSpace(p.text)) > 0 && !opensAsJSON().Match(p.text) {
			meantAsYAML := f.hasExtension(".yaml", ".yml") || !yamlfile.NamedAsNotes(f.name) && lowerCaseKey().Match(p.text)
			first := true
			for typed := range f.typed(p, meantAsYAML) {
				if first && yamlKnowsBetter(p.asYAML, typed, meantAsYAML) {
					break
				}
				first = false
				if !yield(typed.outcome) {
					return
				}
			}
			if !first {
				return
			}
		}
		for _, found := range p.asYAML {
			if found.err == nil {
				found.err = f.mendPunctuation(found.rec)
			}
			if found.err != nil {
				found.rec = nil
			}
			if !yield(found) {
				return
			}
		}
	}
}

// yamlKnowsBetter chooses between two failures, or a failure and a record with no moves.
func yamlKnowsBetter(asYAML []outcome, typed typedOutcome, meantAsYAML bool) bool {
	failed := slices.IndexFunc(asYAML, func(o outcome) bool { return o.err != nil })
	switch {
	case typed.err == nil:
		return false
	case failed < 0:
		return !typed.hasMoves || meantAsYAML && !typed.isFirm
	case meantAsYAML:
		theirs := asYAML[failed]
		if typed.isFirm {
			return !typed.hasMoves || typed.line() == theirs.line() && isAboutPlayers(theirs.err) && isAboutPlayers(typed.err)
		}
		return !typed.hasMoves || typed.line() <= theirs.line()
	}
	return false
}

func isAboutPlayers(err error) bool {
	return strings.Contains(err.Error(), " is not a player") || strings.Contains(err.Error(), listThem)
}
