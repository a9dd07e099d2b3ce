// Package runtime plays games whose components are YAML and whose rules are Lua.
//
// Data flows one way: a [Library] loads [Rules], which start a [Game], which
// gives each seat its [View], its [Question] and its [Event]s.
//
// A Library and Rules are safe between goroutines. A Game may be read by several
// goroutines at once, but not while one of them changes it.
package runtime

import (
	"errors"
	"io/fs"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/limits"
	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// Limits bounds what a game, a variant or a record may cost. A zero field means
// its default.
type Limits = limits.Limits

// FileError is a fault in a game's YAML, in a script or in a record, or a limit
// that one of them passed. It has the fields File, Line, Message, Step and Limit.
type FileError = problem.Error

// SetupError is a fault in a [Setup]. Its Key is "game", "variants", "options",
// "players" or "patches", its Name is the value at fault, and Message says why.
type SetupError = spec.RequestError

// Library holds games and variants. It reads each file once, so make a new one
// to see edits.
type Library struct {
	core     *engine.Library
	layers   []spec.Layer
	language string
}

// NewLibrary makes a library of folders that hold content/ and scripts/. The
// first that has a game, a variant or a script wins.
func NewLibrary(folders ...fs.FS) *Library {
	library := &Library{}
	for _, folder := range folders {
		library.layers = append(library.layers, layerOf(folder))
	}
	return library.WithLimits(Limits{})
}

// WithLimits returns a library of the same folders under other limits.
func (l *Library) WithLimits(limits Limits) *Library {
	return &Library{engine.NewLibrary(limits, l.layers...), l.layers, l.language}
}

// Limits returns the limits in force.
func (l *Library) Limits() Limits { return l.core.Limits() }

type namedFS struct {
	fs.FS
	name string
}

func (n namedFS) String() string { return n.name }

// Named gives a folder the name that messages put before its files' paths.
func Named(name string, folder fs.FS) fs.FS { return namedFS{folder, name} }

func layerOf(folder fs.FS) spec.Layer {
	if named, hasName := folder.(namedFS); hasName {
		return spec.Layer{Name: named.name, FS: named.FS}
	}
	return spec.Layer{FS: folder}
}

// Games lists the ids of the games, sorted.
func (l *Library) Games() []string { return l.core.Specs().Games() }

// Variants describes a game's variants, sorted by id. If some cannot be read it
// returns the others too, with the first error.
func (l *Library) Variants(game string) ([]VariantInfo, error) {
	variants, err := l.core.Specs().Variants(game)
	language, _ := l.core.Specs().Language(game, spec.Request{}, l.language) // loading the game says what is wrong with it
	return each(variants, func(v spec.Variant) VariantInfo { return variantInfo(v.In(language)) }), err
}

// Setup chooses a game and how it is played.
type Setup struct {
	// Game is an id or a title.
	Game string `json:"game"`
	// Variants are ids, or the paths of YAML files in Dir. They apply in order.
	Variants []string `json:"variants,omitempty"`
	Dir      fs.FS    `json:"-"`
	// Options are written as in a record. A list's items are joined by commas.
	Options map[string]string `json:"options,omitempty"`
	// Players names the seats in order. Without it there are PlayerCount seats, or
	// the fewest allowed, called red, green, blue, yellow and so on.
	Players     []string `json:"players,omitempty"`
	PlayerCount int      `json:"playerCount,omitempty"`
	// Patches set single values of the YAML by path, after the variants:
	// "components.spells.boost.amount" to "9". Records do not hold them.
	Patches map[string]string `json:"patches,omitempty"`
}

// Load reads and checks a game. The error is a *[SetupError] or a *[FileError].
func (l *Library) Load(setup Setup) (*Rules, error) { return l.load(setup, false) }

func (l *Library) load(setup Setup, mayAddSeats bool) (*Rules, error) {
	if err := record.CheckPlayers(setup.Players); err != nil {
		return nil, &SetupError{Key: "players", Message: err.Error()}
	}
	rules, err := l.core.Load(spec.Request{
		Game: setup.Game, Variants: setup.Variants, Dir: layerOf(setup.Dir), Options: setup.Options,
		Players: setup.Players, PlayerCount: setup.PlayerCount, MayAddSeats: mayAddSeats, Patches: setup.Patches,
	})
	if err != nil || l.language == "" {
		return wrapRules(rules), err
	}
	return l.Translate(wrapRules(rules))
}

// LoadFor loads the rules that a record names. Its variant files are looked for
// in dir, which may be nil. The error is a *[FileError].
func (l *Library) LoadFor(rec *record.Record, dir fs.FS) (*Rules, error) {
	setup := Setup{Game: rec.Game, Variants: rec.Variants, Dir: dir, Players: rec.Players, Options: map[string]string{}}
	for _, option := range rec.Options {
		setup.Options[option.Path] = strings.Join(option.Values, ",")
	}
	// The moves so far may not have named every seat.
	rules, err := l.load(setup, rec.PlayersImplied)
	fault, inSetup := errors.AsType[*SetupError](err)
	if !inSetup {
		return rules, err
	}
	line := rec.LineOf(fault.Key)
	for _, option := range rec.Options {
		if fault.Key == "options" && option.Path == fault.Name {
			line = option.Line
		}
	}
	return nil, &FileError{File: rec.File, Line: line, Message: fault.Message}
}
