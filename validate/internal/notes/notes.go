package notes

import (
	"context"
	"errors"
	"iter"
	"slices"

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
