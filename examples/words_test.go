package examples_test

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/runtime"
)

// machineTalk matches a path such as "green.items.2", notation such as "card=boost", a
// count of one with a plural, and a sentence that stops where a value should be.
var machineTalk = regexp.MustCompile(`\b[a-z][a-z0-9-]*\.[a-z0-9]|[a-z]=\S|(^|[^0-9-])1 (cards|tiles|points|chips|items|spells|tokens)\b|[:,] *$|\bthe (the|in|on) `)

// hyphenatedIDs lists the ids of a game that cannot be taken for English.
func hyphenatedIDs(game *runtime.Game) (ids []string) {
	view, described := game.View(runtime.Referee), game.Rules().Describe()
	for _, zone := range view.Zones {
		ids = append(ids, zone.ID)
	}
	for _, variable := range view.Variables {
		ids = append(ids, variable.ID)
	}
	for _, verb := range described.Verbs {
		ids = append(ids, verb.ID)
	}
	for _, list := range described.Components {
		for _, component := range list.Components {
			ids = append(ids, component.ID)
		}
	}
	return slices.DeleteFunc(ids, func(id string) bool { return !strings.Contains(id, "-") })
}

func TestNoPathOrIDReachesAPlayer(t *testing.T) {
	library := grimoire.NewLibrary(os.DirFS("."))
	for _, id := range library.Games() {
		for seed, setup := range setupsOf(t, library, id) {
			rules, err := library.Load(setup)
			require.NoError(t, err)
			game := playAtRandom(t, rules, seed, 150)
			ids := hyphenatedIDs(game)
			for _, viewer := range []string{rules.Players()[0], runtime.Onlooker} {
				texts := textsFor(game, viewer)
				require.Greater(t, len(texts), 3, setup)
				for _, text := range texts {
					if machineTalk.MatchString(text) || slices.ContainsFunc(ids, func(id string) bool { return strings.Contains(text, id) }) {
						assert.Fail(t, text, "%s %v, to %q", id, setup.Variants, viewer)
						break
					}
				}
			}
		}
	}
}

// textsFor is the log and the last position as a viewer reads them, less the drawings of boards.
func textsFor(game *runtime.Game, viewer string) (texts []string) {
	events, _ := game.Log(viewer, 0)
	for _, event := range events {
		if !event.Detail {
			texts = append(texts, event.Text)
		}
	}
	for _, line := range game.View(viewer).Text() {
		if !strings.Contains(line, "..") {
			texts = append(texts, strings.TrimSuffix(line, ":"))
		}
	}
	return texts
}
