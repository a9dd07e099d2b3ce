package study

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/grimoire-engine/grimoire/cmd/internal/study/stats"
)

func TestEachPairMeetsInEverySeat(t *testing.T) {
	w := &worker{Run: &Run{Bots: []string{"a", "b", "c"}, Match: true}, players: [][]string{make([]string, 3)}, pairs: pairsOf(3)}
	for number, want := range []string{"aba", "aca", "bcb", "bab", "cac", "cbc", "aba"} {
		assert.Equal(t, want, strings.Join(w.seatedBots(0, int64(number)), ""))
	}
}

// Each doubling is worth odds of two to one. The bot with other settings is no rung of the ladder.
func TestSkillIsTheScoreOfTwiceTheSearch(t *testing.T) {
	bots, odds := []string{"mcts:80", "mcts:10", "mcts:20:depth=1", "mcts:20"}, []float64{8, 1, 50, 2}
	var meetings []stats.Meeting
	for _, pair := range pairsOf(len(bots)) {
		a, b := pair[0], pair[1]
		meetings = append(meetings, stats.Meeting{First: a, Second: b, Games: 1e6, Points: 1e6 * odds[a] / (odds[a] + odds[b])})
	}
	ratings := stats.RatingsOf(len(bots), meetings)
	skill := skillOf(bots, ratings)
	assert.Equal(t, []string{"mcts:10", "mcts:20", "mcts:80"}, skill.Bots)
	assert.InDelta(t, 2.0/3, float64(skill.Score.Value), 1e-4)
	assert.Nil(t, skillOf([]string{"mcts:10", "mcts:10ms", "random", "greedy"}, ratings))
}
