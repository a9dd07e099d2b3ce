package bot_test

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/internal/testenv"
	"github.com/grimoire-engine/grimoire/runtime/bot"
)

func TestGoroutinesShareScoresAndReadEachFileOnce(t *testing.T) {
	game, reads := start(t, load(t, "tic-tac-toe"), 1), 0
	shared := &bot.Scores{Read: func(string) ([]byte, error) {
		reads++
		return []byte(`{"kind": "grimoire-score", "format": 1, "game": "tic-tac-toe", "depth": 1}`), nil
	}}
	failures := testenv.Together(4, func(i int) error {
		policy, err := shared.New("mcts:20:score=a", seeded(i))
		if err != nil {
			return err
		}
		move, err := policy.Choose(t.Context(), game.Seat("red"))
		return errors.Join(err, game.Check("red", move))
	})
	require.NoError(t, errors.Join(failures...))
	assert.Equal(t, 1, reads)
}
