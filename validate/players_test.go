package validate_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/record"
	"github.com/grimoire-engine/grimoire/validate"
)

func TestANameThatARecordTakesCanPlayEveryGame(t *testing.T) {
	v := clubValidator(t)
	for _, players := range [][]string{{"Anna M.", "Dr. No, Jr."}, {`a="b"`, strings.Repeat("é", 100)}, {" padded ", "told"}} {
		require.NoError(t, record.CheckPlayers(players))
		for _, game := range v.Library.Games() {
			base, err := v.Library.Load(runtime.Setup{Game: game})
			require.NoError(t, err)
			seated := slices.Concat(players, base.Players()[min(2, len(base.Players())):])
			rules, err := v.Library.Load(runtime.Setup{Game: game, Players: seated})
			require.NoError(t, err)
			random := runtime.Random(rand.New(rand.NewPCG(1, 2)))
			played, err := rules.Play(t.Context(), runtime.Config{Seed: runtime.SeedOf(1)}, runtime.Lineup{Policies: slices.Repeat([]runtime.Policy{random}, len(seated)), MaxMoves: 40})
			require.NoError(t, err)
			for _, viewer := range []string{runtime.Referee, players[0]} {
				rec, err := played.Record(viewer)
				require.NoError(t, err)
				report := judgeOne(t, v, "game.yaml", rec.Marshal())
				require.Contains(t, []validate.Verdict{validate.Valid, validate.Undecided}, report.Verdict, "%s\n%s", report.Message, rec.Marshal())
				require.True(t, report.Verdict == validate.Valid || viewer != runtime.Referee, report.Message)
			}
		}
	}
}

func TestANameThatARecordRefusesCannotPlay(t *testing.T) {
	for _, name := range []string{"*", "", "Chance", "anna", "a\nb", strings.Repeat("x", 101)} {
		refusal := record.CheckPlayers([]string{"Anna", name})
		require.Error(t, refusal, name)
		_, err := clubValidator(t).Library.Load(runtime.Setup{Game: "pig", Players: []string{"Anna", name}})
		require.ErrorContains(t, err, refusal.Error())
	}
}
