// Package method offers the public API as methods on JSON. It knows no envelope and no
// transport. docs/json-rpc.md lists the methods.
//
// A method is a function from a struct of parameters to a result, and the table in session.go
// names it. [with] decodes the parameters (params.go, numbers.go), and errors.go gives each
// failure its code. The functions lie by what they work on: library.go, rules.go and games.go
// make things, reading.go reads a game, moving.go, bots.go and step.go play it, and envs.go and
// frames.go serve the environments. A new one needs a row in the docs, from which and from its
// types a test writes openrpc.json.
package method

import (
	"bytes"
	"context"
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/internal/spelling"
)

// Session holds one client's libraries, rules and games by their handles. It
// serves one call at a time.
type Session struct {
	// Print receives what scripts print.
	Print func(file string, line int, text string)

	folders  []folder
	language string
	objects  map[handle]any
	last     handle
	draws    listedDraws
}

// handle names an object. Handles are never used twice, and 0 is the host's library.
type handle int64

// NewSession makes a session whose library is the folders and the built-in games, in a language.
func NewSession(language string, folders ...folder) *Session {
	library := grimoire.NewLibrary(folders...).WithLanguage(language)
	return &Session{folders: folders, language: language, objects: map[handle]any{0: &grimoire.Validator{Library: library}}}
}

type method struct {
	run func(ctx context.Context, s *Session, params []byte) (any, error)
	// openrpc.json is made of these.
	params, result reflect.Type
}

var methods = map[string]method{
	"library.load":           with(loadLibrary),
	"library.games":          with(listGames),
	"library.variants":       with(listVariants),
	"library.validate":       with(validateRecords),
	"rules.load":             with(loadRules),
	"rules.loadBundle":       with(loadBundle),
	"rules.loadFor":          with(loadRulesFor),
	"rules.translate":        with(translateRules),
	"rules.withDisplayNames": with(nameRules),
	"rules.describe":         with(describeRules),
	"rules.bundle":           with(bundleRules),
	"game.start":             with(startGame),
	"game.restore":           with(restoreGame),
	"game.state":             onGame(gameState),
	"game.view":              onGame(view),
	"game.text":              onGame(viewText),
	"game.events":            onGame(events),
	"game.log":               onGame(log),
	"game.record":            onGame(writeRecord),
	"game.save":              onGame(save),
	"game.question":          onGame(question),
	"game.moves":             onGame(listMoves),
	"game.randomMove":        onGame(randomMove),
	"game.key":               onGame(key),
	"game.check":             onGame(check),
	"game.apply":             onGame(apply),
	"game.step":              onGame(step),
	"game.botMove":           onGame(botMove),
	"game.fallback":          onGame(fallback),
	"game.play":              onGame(play),
	"game.in":                onGame(gameIn),
	"game.clone":             onGame(clone),
	"game.sample":            onGame(sample),
	"game.undo":              onGame(undo),
	"cancel":                 with(cancel),
	"release":                with(release),
}

func names() []string { return slices.Sorted(maps.Keys(methods)) }

// Call runs a method on its parameters, a JSON object or nothing, and returns its
// result as JSON. It never panics.
func (s *Session) Call(ctx context.Context, name string, params []byte) (result json.RawMessage, failure *Error) {
	defer func() {
		if cause := recover(); cause != nil {
			result, failure = nil, errorf(codeInternal, "internal error: %v", cause)
		}
	}()
	run := methods[name].run
	if run == nil {
		return nil, errorf(codeNoMethod, "there is no method %.80q%s", name, spelling.Hint(name, names()))
	}
	var value any
	err := ctx.Err()
	if err == nil {
		value, err = run(ctx, s, params)
	}
	if err != nil && ctx.Err() != nil {
		return nil, errorf(codeCancelled, "the call was cancelled")
	}
	if err == nil {
		result, err = json.Marshal(value)
	}
	if err != nil {
		return nil, errorOf(err)
	}
	return result, nil
}

// with makes a method of a function whose parameters are a struct.
func with[P, R any](run func(context.Context, *Session, P) (R, error)) method {
	return method{func(ctx context.Context, s *Session, data []byte) (any, error) {
		var params P
		if len(data) > 0 {
			decoder := json.NewDecoder(bytes.NewReader(WholeNumbers(data)))
			decoder.DisallowUnknownFields()
			if err := decoder.Decode(&params); err != nil {
				return nil, badParams("%s", explain(err))
			}
		}
		return run(ctx, s, params)
	}, reflect.TypeFor[P](), reflect.TypeFor[R]()}
}

// explain puts a decoding error in JSON's terms, and not Go's.
func explain(err error) string {
	wrong, isWrongType := err.(*json.UnmarshalTypeError) //nolint:errorlint // Decode does not wrap it
	switch {
	case !isWrongType:
		return strings.Replace(err.Error(), "json: unknown field", "there is no parameter", 1)
	case wrong.Field == "":
		return "parameters are given by name, in an object"
	}
	name := wrong.Field[strings.LastIndex(wrong.Field, ".")+1:]
	return `"` + strings.ToLower(name[:1]) + name[1:] + `" cannot take this ` + wrong.Value
}

func (s *Session) keep(object any) handle {
	s.last++
	s.objects[s.last] = object
	return s.last
}

func find[T any](s *Session, kind string, h handle) (T, error) {
	object, found := s.objects[h].(T)
	switch {
	case found:
		return object, nil
	case h == 0:
		return object, badParams("%q is missing", kind)
	}
	return object, errorf(codeNoHandle, "no %s has the handle %d", kind, h)
}

func release(_ context.Context, s *Session, p struct{ Handles []handle }) (nothing, error) {
	for _, h := range p.Handles {
		if h != 0 {
			delete(s.objects, h)
		}
	}
	return nil, nil
}

// nothing is the result null.
type nothing *struct{}

// cancel is what is left to do when its turn comes. The host has acted on it ahead of the line.
func cancel(context.Context, *Session, struct{ ID word }) (nothing, error) { return nil, nil }

// orEmpty makes a nil list [] in JSON, and not null.
func orEmpty[T any](items []T) []T {
	if items == nil {
		return []T{}
	}
	return items
}
