package render

import (
	"bytes"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/grimoire-engine/grimoire/cmd/internal/study"
	"github.com/grimoire-engine/grimoire/cmd/internal/study/stats"
)

func TestNoCellRunsAsAFormula(t *testing.T) {
	for text, want := range map[string]string{
		"=1+1": "'=1+1", "\t@x": "' @x", "-2": "'-2", "＋3": "'＋3", "a;=1": "a;'=1", "a-b=c": "a-b=c", "": "",
	} {
		assert.Equal(t, want, textCell(text))
	}
}

func TestAxisCoversItsFiguresWithRoundTicks(t *testing.T) {
	a := axisOver([]stats.Number{-0.03, 0.07, stats.Unknown}, 100, "%")
	assert.Equal(t, tick{"0.00%", "-4%"}, a.Ticks[0])
	assert.Equal(t, tick{"100.00%", "8%"}, a.Ticks[len(a.Ticks)-1])
	assert.Equal(t, "50.00%", a.at(0.02))
}

func TestManyLikeChangesAreSummedUp(t *testing.T) {
	changed := []study.Metric{{Section: "Results", Label: "wins for red", IsRate: true, Base: 0.5, Variant: 0.6, Change: 0.1, Low: 0.05, High: 0.15}}
	for _, i := range []stats.Number{0, 1, 2, 3, 4} {
		changed = append(changed, study.Metric{Section: "Cards", Label: "plays", Base: 9, Variant: 8 - i, Change: -1 - i, Low: -2 - i, High: -i})
	}
	assert.Equal(t, []string{
		"Wins for red: up from 50.0% to 60.0%, by between 5.0 and 15.0 points.",
		"Cards: 5 figures are down. The largest change is in plays: down from 9.00 to 4.00, by between 4.00 and 6.00.",
	}, sentences(changed))
}

func TestProgressDrawsAndClearsItsBar(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var out bytes.Buffer
		stop := Progress(&out, 4000, func() int64 { return 1000 })
		time.Sleep(2100 * time.Millisecond)
		stop()
		assert.Regexp(t, `\r\[#{6} {18}\] 1,000 of 4,000, 7s left\x1b\[K\r\x1b\[K$`, out.String())
	})
}

func winsOf(name string, wins, games int64) study.Wins {
	return study.Wins{Name: name, Games: games, Wins: wins, Rate: stats.Estimate{Value: stats.Number(wins) / stats.Number(games)}, Trials: float64(games)}
}

func TestOnlyGapsBeyondChanceStandOut(t *testing.T) {
	r := &study.Report{Games: 1000, Finished: 1000, Draws: 200, Seats: []study.Wins{winsOf("red", 410, 1000), winsOf("green", 390, 1000)}}
	assert.Equal(t, []finding{{Title: "What stands out",
		Rest: "No seat, role or card differs from an even share, 40.0%, by more than chance explains. More games would show smaller gaps."}}, standouts(r))

	r.Cards = []study.CardReport{{Card: study.Card{List: "weapons"}, Name: "sword", Plays: 90, Played: winsOf("", 80, 90)}}
	assert.Equal(t, []finding{{"What stands out", []string{"Wins after playing: weapons. High for sword (88.9%)."},
		"High and low are against an even share, 40.0%. Other gaps may be chance. No seat or role stands out. " +
			"A card may go with winning and not cause it."}}, standouts(r))

	// The knight's own interval, 40.3 to 49.0, leaves out 40, but it is one of several.
	for _, hero := range []study.Wins{winsOf("knight", 223, 500), winsOf("page", 100, 500), winsOf("giant", 300, 500)} {
		r.Roles = append(r.Roles, study.RoleWins{Role: "heroes", Wins: hero})
	}
	r.Cards = []study.CardReport{{Name: "lance", Plays: 5, Played: winsOf("", 2, 5)}, {Name: "feather"}}
	assert.Equal(t, []string{"Wins by role: heroes. High for giant (60.0%); low for page (20.0%).", "Never played: feather."}, standouts(r)[0].Points)

	r.Seats = append(r.Seats, winsOf("blue", 3, 10))
	assert.Equal(t, []finding{{Title: "What stands out", Points: []string{"Never played: feather."}}}, standouts(r), "no share is even for both two and three seats")
}
