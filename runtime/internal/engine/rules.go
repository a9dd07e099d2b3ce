package engine

import (
	"crypto/sha256"
	"encoding/binary"
	"maps"
	"slices"
	"sync"

	"github.com/grimoire-engine/grimoire/internal/lang"
	"github.com/grimoire-engine/grimoire/internal/limits"
	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	"github.com/grimoire-engine/grimoire/runtime/internal/script"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
)

// Library loads rules. It is safe between goroutines.
type Library struct {
	specs    *spec.Library
	compiler *script.Compiler
	editions func() []edition
	// isReleased tells the path of a file that a release brought from that of a user's own.
	isReleased func(path string) bool
}

// NewLibrary makes a library of layers, of which the first wins.
func NewLibrary(l limits.Limits, layers ...spec.Layer) *Library {
	l = l.OrDefault()
	specs := spec.NewLibrary(l, layers...)
	library := &Library{specs: specs, compiler: &script.Compiler{Library: specs, Limits: l}}
	library.editions, library.isReleased = sync.OnceValue(library.readEditions), library.isInAnEdition
	return library
}

// Specs is the library's YAML side.
func (l *Library) Specs() *spec.Library { return l.specs }

// Limits are the bounds on all that the library loads and runs.
func (l *Library) Limits() limits.Limits { return l.compiler.Limits }

// Rules is a game ready to be played. It never changes.
type Rules struct {
	model       *model.Model
	program     *script.Program
	request     spec.Request
	fingerprint string
	past        *past
	sourceKeys  []uint64
	// runs is shared with the same rules in other words.
	runs  *sync.Pool
	watch func(*Exam) // see Watched
}

// Load reads, compiles and checks a game.
func (l *Library) Load(request spec.Request) (*Rules, error) {
	declared, err := l.specs.Load(request)
	if err != nil {
		return nil, err
	}
	m, err := model.New(declared, l.compiler.Limits)
	if err != nil {
		return nil, err
	}
	program, err := l.compiler.Load(m)
	if err != nil {
		return nil, err
	}
	request.Variants, request.Options, request.Patches = slices.Clone(request.Variants), maps.Clone(request.Options), maps.Clone(request.Patches)
	r := &Rules{model: m, program: program, request: request, past: &past{library: l}, runs: new(sync.Pool)}
	r.fingerprint = fingerprint(r.Sources(), request.Patches)
	for _, source := range m.Layout.Sources {
		// By seat and not by name, so that a seed deals the same to any names.
		name := source.Name
		if source.Faces == nil {
			spot := m.Layout.Spot(source.Place)
			name = string(rune('b'+spot.Owner)) + "." + spot.Name
		}
		sum := sha256.Sum256([]byte(name))
		r.sourceKeys = append(r.sourceKeys, binary.LittleEndian.Uint64(sum[:]))
	}
	return r, nil
}

// WithScript returns the rules with one of their program's files replaced. They
// keep their fingerprint, and have no earlier editions.
func (r *Rules) WithScript(index int, file script.File) (*Rules, error) {
	program, err := r.program.With(index, file)
	if err != nil {
		return nil, err
	}
	other := *r
	other.program, other.past, other.runs = program, &past{library: NewLibrary(limits.Limits{})}, new(sync.Pool)
	return &other, nil
}

// In gives the same rules with their words in a language, or for nil in English.
func (r *Rules) In(l *lang.Language) *Rules {
	if l == r.model.Lang {
		return r
	}
	return r.reworded(r.model.In(l))
}

// WithDisplayNames gives the same rules with what sentences call some players, by their ids.
func (r *Rules) WithDisplayNames(names model.DisplayNames) *Rules {
	if names == nil && r.model.DisplayNames == nil {
		return r
	}
	return r.reworded(r.model.WithDisplayNames(names))
}

func (r *Rules) reworded(m *model.Model) *Rules {
	other := *r
	other.model = m
	return &other
}

// Model is the rules' declarations.
func (r *Rules) Model() *model.Model { return r.model }

// Program is the rules' scripts.
func (r *Rules) Program() *script.Program { return r.program }

// Request is what the rules were loaded with.
func (r *Rules) Request() spec.Request { return r.request }

// Fingerprint changes when the text of any of the rules' files does.
func (r *Rules) Fingerprint() string { return r.fingerprint }

// Sources lists every file that the rules were made from.
func (r *Rules) Sources() []spec.Source {
	sources := slices.Clone(r.model.Spec.Files)
	for _, file := range r.program.Files {
		sources = append(sources, file.Source)
	}
	return sources
}
