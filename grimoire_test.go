package grimoire_test

import (
	"os"
	"reflect"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
)

func found(t *testing.T, file, pattern string) (words []string) {
	for _, match := range regexp.MustCompile(pattern).FindAllSubmatch(must(os.ReadFile(file)), -1) {
		words = append(words, string(match[1]))
	}
	require.NotEmpty(t, words)
	return words
}

func TestEachTypeOfEventHasAConstant(t *testing.T) {
	assert.ElementsMatch(t, found(t, "docs/events.md", "(?m)^\\| `([a-z-]+)` (?:\\|[^|\n]*){4}\\|$"), found(t, "constants.go", `Event\w+ += "(.*)"`))
}

// go doc shows no methods for an alias.
func TestTheMainAliasesListTheirMethods(t *testing.T) {
	for _, value := range []any{&grimoire.Library{}, &grimoire.Rules{}, &grimoire.Game{}, &grimoire.Question{}} {
		pointer := reflect.TypeOf(value)
		name := pointer.Elem().Name()
		listed := found(t, "aliases.go", `(?s)\[runtime\.`+name+`\] documents(.*?)`+name+` = `)[0]
		for method := range pointer.Methods() {
			assert.Regexp(t, `\b`+method.Name+`\b`, listed, name)
		}
	}
}

func TestAMistakeOfTheHostsHasATypeOfItsOwn(t *testing.T) {
	_, err := grimoire.ParseMove(`play bid="4`)
	var unreadable *grimoire.NotationError
	require.ErrorAs(t, err, &unreadable)
	assert.Equal(t, `play bid="4`, unreadable.Text)

	game := must(must(grimoire.NewLibrary().Load(grimoire.Setup{Game: "shazamm"})).Start(grimoire.Config{}))
	assert.ErrorIs(t, game.CheckViewer("rde"), grimoire.ErrNoPlayer)
	for _, viewer := range []string{"red", "green", grimoire.Onlooker, grimoire.Referee} {
		assert.NoError(t, game.CheckViewer(viewer))
	}
	assert.Equal(t, grimoire.ModeSealed, must(game.Question("red")).Mode)
}
