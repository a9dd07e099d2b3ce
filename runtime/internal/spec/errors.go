package spec

import (
	"fmt"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/phrase"
	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/internal/spelling"
)

// RequestError is a fault in a Request and not in any file of the game, so
// that whoever made the request can point at its own line or flag.
type RequestError struct {
	Key     string // game, variants, options, players or patches
	Name    string // the game, variant, option, player or path at fault; may be empty
	Message string
}

func (e *RequestError) Error() string { return e.Message }

// failure carries the first fault up to the exported function, as a parser's
// bailout does. Nearly every read of a value can fail.
type failure struct{ err error }

func check(err error) {
	if err != nil {
		panic(failure{err})
	}
}

// fail blames a line of a file.
func fail(pos problem.Pos, format string, args ...any) {
	check(problem.At(pos, format, args...))
}

// refuse blames the request.
func refuse(key, name, format string, args ...any) {
	check(&RequestError{Key: key, Name: name, Message: fmt.Sprintf(format, args...)})
}

// try runs work and returns the fault that stopped it, if one did.
func try[T any](work func() T) (result T, err error) {
	defer func() {
		if r := recover(); r != nil {
			f, ours := r.(failure)
			if !ours {
				panic(r)
			}
			err = f.err
		}
	}()
	return work(), nil
}

// suggest ends a message about an unknown name with the nearest known name,
// or else with all of them.
func suggest(word string, known []string) string {
	const mostListed = 24
	if hint := spelling.Hint(word, known); hint != "" || len(known) == 0 {
		return hint
	}
	if len(known) == 1 {
		return "; there is only " + known[0]
	}
	if len(known) > mostListed {
		return "; there are " + strings.Join(known[:mostListed], ", ") + " and more"
	}
	return "; there are " + phrase.Join(known)
}

// mustBeAmong fails unless name, which is a what, is one of known.
func mustBeAmong(pos problem.Pos, what, name string, known []string) {
	if !slices.Contains(known, name) {
		fail(pos, "unknown %s %q%s", what, name, suggest(name, known))
	}
}
