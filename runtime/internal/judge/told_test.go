package judge_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/internal/testenv"
	"github.com/grimoire-engine/grimoire/runtime"
)

func toldTo(replay *runtime.Replay, player string) (texts []string) {
	for passage := range replay.Passages(player) {
		for _, event := range passage.Events {
			// Points may be for pieces that are never shown, and a replay says that they are unknown.
			if event.ID != "score" {
				texts = append(texts, strings.ReplaceAll(event.Text, " (assumed)", ""))
			}
		}
	}
	return texts
}

func TestASeatsRecordTellsItAllThatTheGameDid(t *testing.T) {
	seed := *firstSeed
	everySetup(t, grimoire.NewLibrary(pockets, os.DirFS(testenv.Root(t, "examples"))), func(name string, rules *runtime.Rules) {
		for range max(1, *games/8) {
			seed++
			game, player := playAtRandom(t, rules, seed, []int{90, 15, 40}[seed%3]), rules.Players()[seed%len(rules.Players())]
			options := runtime.ReplayOptions{Ending: runtime.NeededDefaults}
			whole, err := rules.Replay(t.Context(), recordOf(t, game, runtime.Referee), options)
			require.NoError(t, err)
			rec := reread(t, recordOf(t, game, player))
			own, err := rules.Replay(t.Context(), rec, options)
			require.NoError(t, err)
			require.Nil(t, own.Fault, "%s\n%s", name, rec.Marshal())
			// The record leaves out the sealed moves of others, and with guesses the ending is worded with care.
			want, got := toldTo(whole, player), toldTo(own, player)
			n := min(len(want), len(got)) - 1
			// Nor does a record say in which order the cards of a hidden hand lay.
			require.Equal(t, slices.Sorted(slices.Values(want[:n])), slices.Sorted(slices.Values(got[:n])), "%s\n%s", name, rec.Marshal())

			again, err := own.Record(player)
			require.NoError(t, err)
			require.Equal(t, strings.Count(string(rec.Marshal()), "heard "), strings.Count(string(again.Marshal()), "heard "), name)
		}
	})
}

func TestWhatASeatWasToldMustComeTrue(t *testing.T) {
	v := usualGames(t)
	const header, deal = "game: hints", "chance: {deck: [_, _, _, gold-1, violet-1, violet-2]}"
	verdict := func(entries ...string) string { return verdictOn(t, v, header, append([]string{deal}, entries...)...) }
	hint := []string{"red: hint green gold", "green: hint red gold"}
	assert.Equal(t, "valid", verdict(append(hint, "told: {red: heard hinted gold red.hand.2}", "expect: {red.hand.2: gold-3}")...))
	assert.Equal(t, "invalid 7 expect", verdict(append(hint, "told: {red: heard hinted gold red.hand.2}", "expect: {red.hand.1: gold-3}")...))
	assert.Equal(t, "invalid 5 expect", verdict(hint[0], "told: {red: heard hinted gold green.hand.2}", hint[1]))
	assert.Equal(t, "valid", verdict(hint[0], "told: {red: heard hinted gold _}", hint[1]))

	assert.Equal(t, "valid", verdict("red: play red.hand.1", "told: {red: saw red.hand.1 violet-4}", "expect: {lives: 2}"))
	assert.Equal(t, "invalid 6 expect", verdict("red: play red.hand.1", "told: {red: saw red.hand.1 violet-4}", "expect: {lives: 3}"))
	assert.Equal(t, "invalid 5 expect", verdict("red: play red.hand.1", "told: {red: saw red.hand.2 violet-4}"))
	for _, wrong := range []string{"saw red.hand.1", "saw red.hand violet-4", "saw red.hand.1 pink-9", "saw red.hand.1 gold-1,gold-2", "heard rumour", "felt cold"} {
		assert.Equal(t, "error 4", verdict(`told: {red: "`+wrong+`"}`), wrong)
	}
}
