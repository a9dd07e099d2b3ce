package render

import (
	"bytes"
	"fmt"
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

func comparisonOf(metrics ...study.Metric) *study.Comparison {
	return &study.Comparison{Games: 100, Comparisons: len(metrics), Metrics: metrics,
		Reports: []*study.Report{{Finished: 100}, {Setting: study.Setting{Label: "draft"}, Finished: 100}}}
}

func TestASummaryHasAtMostFiveSentences(t *testing.T) {
	var metrics []study.Metric
	for _, section := range study.Sections {
		for _, i := range []stats.Number{1, 4, 2, 3} {
			metrics = append(metrics, study.Metric{Section: section, Name: i.String(), Label: "figure " + i.String(),
				Base: 9, Variant: 9 - i, Change: -i, Low: -i - 0.5, High: -i + 0.5, Verdict: study.Changed})
		}
	}
	s := changes(comparisonOf(metrics...))
	assert.Len(t, s.Points, 4)
	assert.Equal(t, "Figure 4: down from 9.00 to 5.00, by between 3.50 and 4.50; 3 more figures of this kind changed.", s.Points[0])
	assert.Equal(t, "More stands out in the tables below.", s.Rest)
}

func TestACardsWinsAreNoHeadline(t *testing.T) {
	c := comparisonOf(study.Metric{Section: study.CardWinsSection, Label: "wins after playing axe", Change: 0.2, Low: 0.1, High: 0.3, Verdict: study.Changed})
	c.Reports[1].Cards = []study.CardReport{{Card: study.Card{ID: "moth"}, Name: "Moth", Plays: 90, Playable: true, Played: winsOf("", 80, 90)}}
	assert.Equal(t, []string{"Only the variant's games had Moth."}, changes(c).Points)
	assert.Equal(t, causeNote, changeTables(c)[0].caveat())
}

func TestACooperativeGameHasNoFirstSeat(t *testing.T) {
	for _, wins := range []int64{0, 1} {
		r := &study.Report{Games: 1, Finished: 1, Draws: 1 - wins, Seats: []study.Wins{winsOf("red", wins, 1), winsOf("green", wins, 1)}}
		tiles := reportArticle(r).Tiles
		assert.Equal(t, tile{"1", "game"}, tiles[0])
		assert.NotContains(t, fmt.Sprint(tiles), "first seat")
	}
}

func TestProgressDrawsAndClearsItsBar(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var out bytes.Buffer
		stop := Progress(&out, func() int64 { return 4000 }, func() int64 { return 1000 })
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
	even := summary{Title: "What stands out",
		Rest: "No seat or role differs from an even share, 40.0%, by more than chance explains, though more games would show smaller gaps."}
	assert.Equal(t, even, standouts(r))

	r.Cards = []study.CardReport{{Name: "sword", Plays: 90, Playable: true, Played: winsOf("", 80, 90)}, {Name: "trophy", Held: winsOf("", 90, 90)}}
	assert.Equal(t, even, standouts(r), "a card's wins are company, and a trophy cannot be played")

	// The knight's own interval, 40.3 to 49.0, leaves out 40, but it is one of several.
	for _, hero := range []study.Wins{winsOf("knight", 223, 500), winsOf("page", 100, 500), winsOf("giant", 300, 500)} {
		r.Roles = append(r.Roles, study.RoleWins{Role: "heroes", Wins: hero})
	}
	r.Cards = append(r.Cards, study.CardReport{Name: "feather", Playable: true})
	const feather = "Never played, although a player had the choice: feather."
	assert.Equal(t, []string{"Wins by role (heroes) are high for giant (60.0%) and low for page (20.0%), against an even share, 40.0%; " +
		"the role is the cause only if chance deals it.", feather}, standouts(r).Points)

	r.Seats = append(r.Seats, winsOf("blue", 3, 10))
	assert.Equal(t, summary{Title: "What stands out", Points: []string{feather}}, standouts(r), "no share is even for both two and three seats")
}
