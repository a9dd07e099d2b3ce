package hotseat

import (
	"bufio"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/cmd/internal/terminal"
)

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
