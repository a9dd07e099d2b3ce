package hotseat

import (
	"bufio"
	"io"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/cmd/internal/terminal"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// tabber presses Tab after some words, and then ends the input.
type tabber map[string][]string

func (t tabber) Line(_ string, complete func(string) []string) (string, error) {
	for typed := range t {
		t[typed] = complete(typed)
	}
	return "", io.EOF
}

func TestTabWorksWhereTheSetUpHasFailed(t *testing.T) {
	rules, err := grimoire.NewLibrary(fstest.MapFS{
		"content/broken/game.yaml": {Data: []byte("players: 2\ntracks: {round: {}}\nverbs: {pass: {}}\n")},
		"scripts/broken/main.lua":  {Data: []byte("function steps.setup() local dealer; return dealer.name end\n")},
	}).Load(runtime.Setup{Game: "broken"})
	require.NoError(t, err)
	input := tabber{"why rou": nil, "eval deal": nil, "pass ": nil}
	referee := &Referee{Session: &Session{Out: &terminal.Printer{Out: io.Discard}, Input: input}}
	require.Error(t, referee.Replay(t.Context(), rules, &record.Record{Seed: "1"}, runtime.ReplayOptions{}))
	assert.Equal(t, tabber{"why rou": {"why round"}, "eval deal": {"eval dealer"}, "pass ": nil}, input)
}

func TestTheRefereeCompletesCommandsPathsPlacesAndLua(t *testing.T) {
	referee := &Referee{Session: &Session{Game: start(t, "shazamm", "full-hand"), Out: &terminal.Printer{Out: io.Discard},
		Input: Piped{bufio.NewScanner(strings.NewReader("")), io.Discard}}}
	require.NoError(t, referee.Play(t.Context()))
	for typed, want := range map[string][]string{
		"sta":                     {"state"},
		"pl":                      {"play "},
		"play 7 cards=bl":         {"play 7 cards=blaze"},
		"green: play 7 cards=bl":  {"green: play 7 cards=blaze"},
		"set green.ma":            {"set green.mana"},
		"why bla":                 {"why blaze"},
		"why play 7 cards=bl":     {"why play 7 cards=blaze"},
		"give gre":                {"give green", "give green.deck", "give green.hand", "give green.discard"},
		"give red bla":            {"give red blaze"},
		"stop turn.":              {"stop turn.lua:"},
		"stop steps.pu":           {"stop steps.push"},
		"stop wall if game.wa":    {"stop wall if game.waiting", "stop wall if game.wall"},
		"eval 1 + red.ma":         {"eval 1 + red.mana"},
		"eval #red.hand:move_a":   {"eval #red.hand:move_all"},
		"eval red.hand[1].holde":  {"eval red.hand[1].holder"},
		"eval wait":               {"eval waiting"},
		"eval nothing.here":       nil,
		"help unst":               {"help unstop"},
		"trace o":                 {"trace on", "trace off"},
		"no such command at all ": nil,
	} {
		assert.ElementsMatch(t, want, referee.complete(typed), typed)
	}
}
