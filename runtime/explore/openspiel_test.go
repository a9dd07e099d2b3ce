package explore_test

import (
	"encoding/json"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/internal/testenv"
	"github.com/grimoire-engine/grimoire/runtime"
)

// playthrough says how to read one of OpenSpiel's sample games, whose actions are numbers.
type playthrough struct {
	game, options string
	move, outcome func(action int) string
}

func oneOf(words ...string) func(int) string { return func(action int) string { return words[action] } }

func counted(format string, from int) func(int) string {
	return func(action int) string { return fmt.Sprintf(format, from+action) }
}

var leduc = playthrough{"leduc-poker", "", oneOf("fold", "call", "raise"), oneOf("1a", "1b", "2a", "2b", "3a", "3b")}

var playthroughs = map[string]playthrough{
	"tic_tac_toe":            {"tic-tac-toe", "", func(a int) string { return fmt.Sprintf("mark at=%c%d", 'a'+a%3, 1+a/3) }, nil},
	"kuhn_poker_2p":          {"kuhn-poker", "", oneOf("pass", "bet"), counted("%d", 1)},
	"leduc_poker_3977671846": leduc,
	"leduc_poker_773740114":  leduc,
	"goofspiel":              {"goofspiel", "cards=4 prizes=descending bids=hidden", counted("bid card=%d", 1), nil},
	"oshi_zumo":              {"oshi-zumo", "coins=10", counted("bid coins=%d", 0), nil},
}

// numbers reads the number or the list that follows a label. A sample leaves out the details of some states.
func numbers(t *testing.T, state, label string) (list []int, found bool) {
	match := regexp.MustCompile(`(?m)^` + regexp.QuoteMeta(label) + ` \[?(.*?)\]?$`).FindStringSubmatch(state)
	if match == nil {
		return nil, false
	}
	require.NoError(t, json.Unmarshal([]byte("["+match[1]+"]"), &list))
	return list, true
}

var isDeal = regexp.MustCompile(`# Apply action "(Deal|Chance outcome):`)

func TestOpenSpielsSampleGames(t *testing.T) {
	for name, sample := range playthroughs {
		t.Run(name, func(t *testing.T) {
			data, err := os.ReadFile(testenv.Shared(t, "open_spiel", name+".txt"))
			require.NoError(t, err)
			var outcomes, states []string
			for _, state := range strings.Split(string(data), "\n# State ")[1:] {
				if action, _ := numbers(t, state, "action:"); isDeal.MatchString(state) {
					outcomes = append(outcomes, sample.outcome(action[0]))
				} else {
					states = append(states, state)
				}
			}
			game, compared := start(t, example(t, sample.game, 2, sample.options), outcomes...), 0
			for _, state := range states[:len(states)-1] {
				compared += sample.follow(t, game, state)
			}
			assert.Positive(t, compared)
			returns, _ := numbers(t, states[len(states)-1], "Returns() =")
			require.NotNil(t, game.Result())
			assert.InDeltaSlice(t, returns, game.Result().Payoffs, 0)
		})
	}
}

// follow plays one state's actions, and counts the lists of legal moves that it compared.
func (p playthrough) follow(t *testing.T, game *runtime.Game, state string) (compared int) {
	players, asked := game.Rules().Players(), game.Asked()
	actions, sealed := numbers(t, state, "actions:")
	if !sealed {
		actions, _ = numbers(t, state, "action:")
	}
	require.Len(t, asked, len(actions))
	if seat, stated := numbers(t, state, "CurrentPlayer() ="); stated && !sealed {
		assert.Equal(t, players[seat[0]], asked[0])
	}
	for i, player := range asked {
		label := "LegalActions() ="
		if sealed {
			label = fmt.Sprintf("LegalActions(%d) =", i)
		}
		if legal, stated := numbers(t, state, label); stated {
			var want []string
			for _, action := range legal {
				want = append(want, p.move(action))
			}
			assert.ElementsMatch(t, want, legalMoves(t, game, player))
			compared++
		}
		play(t, game, player, p.move(actions[i]))
	}
	return compared
}
