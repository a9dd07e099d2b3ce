package study

import (
	"context"
	"errors"
	"math"
	"strconv"
	"strings"

	"github.com/grimoire-engine/grimoire/cmd/internal/study/stats"
)

// Precision is how far the intervals of wins may reach each way, as a share of games.
type Precision float64

// Set reads 0.02 or 2%.
func (p *Precision) Set(text string) error {
	share := parseShare(text)
	if !(0.0001 <= share && share <= 0.5) {
		return errors.New("a precision is a share from 0.0001 to 0.5; for 2 points each way, write 0.02 or 2%")
	}
	*p = Precision(share)
	return nil
}

// parseShare reads 0.02 or 2%, and gives NaN for anything else.
func parseShare(text string) float64 {
	number, isPercent := strings.CutSuffix(strings.TrimSpace(text), "%")
	share, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
	switch {
	case err != nil:
		return math.NaN()
	case isPercent:
		return share / 100
	}
	return share
}

// Type names the flag's value.
func (p Precision) Type() string { return "P" }

func (p Precision) String() string {
	if p == 0 {
		return ""
	}
	return stats.Number(p).String()
}

// Goal is the precision that a run was to reach.
type Goal struct {
	Asked stats.Number `json:"asked"`
	Met   bool         `json:"met"`
}

// MostGamesForPrecision stands in for a number of games, and is enough for the finest precision.
const MostGamesForPrecision = 2_000_000_000

// firstLook is how many games come before the first look at the intervals.
const firstLook = 50

// playToPrecision looks at the intervals only between rounds, when every game before
// some number has been played. So the workers' pace cannot change where it stops.
func (r *Run) playToPrecision(ctx context.Context, study *Study) error {
	study.precision, study.Plan.Games = r.Precision, min(r.Games, firstLook)*r.lineups()
	folders := r.folders(r.Records, study.Plan)
	for played := int64(0); played < study.Plan.Games; {
		err := r.playRange(ctx, study, folders, played, study.Plan.Games)
		if err != nil || study.Interrupted || study.lacksFinishedGames() {
			return err
		}
		played = study.Plan.Games
		next, likely := stats.NextLook(played/r.lineups(), study.reach(), float64(r.Precision))
		study.Plan.Games = min(next, r.Games) * r.lineups()
		r.foreseen.Store(likely * r.lineups())
	}
	return nil
}

// lacksFinishedGames reports that some side or pair has finished no game, and so has no wins to narrow.
func (s *Study) lacksFinishedGames() bool {
	if s.Plan.Match {
		return s.fewestMeetings() == 0
	}
	for arm, tally := range s.Tallies {
		if pairs := tally.Pairs[key{group: draws}]; tally.Figures[key{group: draws}].N == 0 || arm > 0 && min(pairs.Base.N, pairs.Variant.N) == 0 {
			return true
		}
	}
	return false
}

// reach is that of the widest interval that a precision applies to: the wins of seats,
// bots and roles, in a comparison their differences, in a match the pairs' scores,
// and in an experiment the cards' figures.
func (s *Study) reach() (widest float64) {
	if s.Plan.Match {
		return stats.WidestReach(float64(s.fewestMeetings()))
	}
	if s.Plan.Experiment != nil {
		return s.experimentsReach()
	}
	if s.IsComparison() {
		for _, m := range s.metricsJudged() {
			if m.Section == ResultsSection || m.Section == RolesSection {
				widest = max(widest, stats.Estimate{Value: m.Change, Low: m.Low, High: m.High}.Reach())
			}
		}
		return widest
	}
	for k, sums := range s.Tallies[0].Figures {
		if k.group == seatWins || k.group == botWins || k.group == roleWins {
			widest = max(widest, stats.WidestReach(sums.Trials()))
		}
	}
	return widest
}

// longestWait is for how many games a run looks for a card that it can measure.
const longestWait = 1000

func (s *Study) experimentsReach() float64 {
	widest := widestReach(rankCards(s.Plan.Subjects[0], s.Tallies[0], s.Plan.Experiment))
	if widest == 0 && s.Tallies[0].Games < longestWait {
		return 1
	}
	return widest
}

func (s *Study) goal() *Goal {
	if s.precision == 0 {
		return nil
	}
	return &Goal{stats.Number(s.precision), !s.lacksFinishedGames() && s.reach() <= float64(s.precision)}
}
