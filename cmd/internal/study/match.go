package study

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/grimoire-engine/grimoire/cmd/internal/study/stats"
)

// Match is how bots did against each other.
type Match struct {
	Setting
	Method

	// Games is the sum of Finished, Unfinished and Failed.
	Games      int64 `json:"games"`
	Finished   int64 `json:"finished"`
	Unfinished int64 `json:"unfinished"`
	Failed     int64 `json:"failed"`

	Bots  []RatedBot `json:"bots"`
	Pairs []Pairing  `json:"pairs"`
	// Dominant is the bot that beats each of the others, if one does.
	Dominant string `json:"dominant,omitempty"`
	// Ring is three bots of which each beats the next, and the last the first.
	Ring     []string  `json:"ring,omitempty"`
	Skill    *Skill    `json:"skill,omitempty"`
	Failures []Failure `json:"failures,omitempty"`

	// Report is how all the games went, whoever played.
	Report *Report `json:"-"`
}

// RatedBot is a bot's wins in all its games, and its rating.
type RatedBot struct {
	Wins
	Rating stats.Estimate `json:"rating"`
}

// Pairing is how the first of two bots did in their finished games.
type Pairing struct {
	First  string `json:"first"`
	Second string `json:"second"`
	Games  int64  `json:"games"`
	Wins   int64  `json:"wins"`
	// Draws counts the games that both won, or neither.
	Draws  int64 `json:"draws"`
	Losses int64 `json:"losses"`
	// Score is the share of the points, where a draw is half a point.
	Score stats.Estimate `json:"score"`
	// Better names the bot that is ahead by more than chance explains, if one is.
	Better string `json:"better,omitempty"`
}

// Skill is what twice the search is worth.
type Skill struct {
	Bots   []string       `json:"bots"`
	Rating stats.Estimate `json:"rating"`
	// Score is that of a bot against one that searches half as much.
	Score stats.Estimate `json:"score"`
}

const mostRivals = 32

func checkRivals(bots []string) error {
	if len(bots) < 2 || len(bots) > mostRivals {
		return fmt.Errorf("a match takes from 2 to %d bots, as --bots A,B,C", mostRivals)
	}
	for i, name := range bots {
		if slices.Contains(bots[:i], name) {
			return fmt.Errorf("--bots names %q twice", name)
		}
	}
	return nil
}

func (r *Run) checkMatch() error {
	if err := checkRivals(r.Bots); err != nil {
		return err
	}
	if len(r.Arms[0].Rules.Players()) < 2 {
		return errors.New("a match needs at least two players; to compare bots at a solo game, simulate it with each")
	}
	if r.total() > mostGames {
		return fmt.Errorf("a match has at most %d games in all", int64(mostGames))
	}
	return nil
}

// pairsOf lists every pair of so many bots. Game n of a match is between pair n modulo their number.
func pairsOf(bots int) (pairs [][2]int) {
	for first := range bots {
		for second := first + 1; second < bots; second++ {
			pairs = append(pairs, [2]int{first, second})
		}
	}
	return pairs
}

// lineups is how many line-ups take turns, each of which plays the run's number of games.
func (r *Run) lineups() int64 {
	if bots := int64(len(r.Bots)); r.Match {
		return bots * (bots - 1) / 2
	}
	return 1
}

func (r *Run) total() int64 { return r.Games * r.lineups() }

// countPairing adds the latest game to the figures of the two bots that played it.
func (c *counter) countPairing(pair, firstSlot, secondSlot int) {
	if !c.finished {
		return
	}
	points := 1 + c.readings[firstSlot].X - c.readings[secondSlot].X
	grownTo(&c.sums, c.slot(key{group: pairPoints, place: pair + 1})).Add(stats.Point{X: points, Y: 2})
	grownTo(&c.sums, c.slot(key{group: pairDraws, place: pair + 1})).Add(stats.Point{X: points % 2, Y: 1})
}

// Match is for a study whose plan is a match.
func (s *Study) Match() *Match {
	r, tally, bots := s.Report(), s.Tallies[0], s.Plan.Bots
	m := &Match{Setting: r.Setting, Method: r.Method, Games: r.Games, Finished: r.Finished, Unfinished: r.Unfinished,
		Failed: r.Failed, Failures: r.Failures, Report: r}
	pairs := pairsOf(len(bots))
	var meetings []stats.Meeting
	for i, pair := range pairs {
		points, draws := tally.Figures[key{group: pairPoints, place: i + 1}], tally.Figures[key{group: pairDraws, place: i + 1}].X
		p := Pairing{First: bots[pair[0]], Second: bots[pair[1]], Games: points.N, Wins: (points.X - draws) / 2, Draws: draws, Score: points.Rate()}
		p.Losses = p.Games - p.Wins - p.Draws
		if decided := float64(p.Wins + p.Losses); stats.Departs(float64(p.Wins)/decided, decided, 0.5, len(pairs)) {
			p.Better = bots[pair[oneIf(p.Losses > p.Wins)]]
		}
		m.Pairs = append(m.Pairs, p)
		meetings = append(meetings, stats.Meeting{First: pair[0], Second: pair[1], Games: float64(p.Games), Points: float64(points.X) / 2})
	}
	var ratings stats.Ratings
	if !slices.ContainsFunc(m.Pairs, func(p Pairing) bool { return p.Games <= 0 || min(p.Wins, p.Draws, p.Losses) < 0 }) {
		ratings = stats.RatingsOf(len(bots), meetings)
	}
	for i := range bots {
		alone := make([]float64, len(bots))
		alone[i] = 1
		m.Bots = append(m.Bots, RatedBot{r.Bots[i], ratings.Sum(alone)})
	}
	m.Dominant, m.Ring = standings(bots, m.Pairs)
	m.Skill = skillOf(bots, ratings)
	return m
}

// standings finds a bot that beats all others, and three that beat each other in a ring.
func standings(bots []string, pairs []Pairing) (dominant string, ring []string) {
	beaten := map[string][]string{}
	for _, p := range pairs {
		switch p.Better {
		case p.First:
			beaten[p.First] = append(beaten[p.First], p.Second)
		case p.Second:
			beaten[p.Second] = append(beaten[p.Second], p.First)
		}
	}
	for _, a := range bots {
		if len(beaten[a]) == len(bots)-1 {
			dominant = a
		}
		for _, b := range beaten[a] {
			for _, c := range beaten[b] {
				if ring == nil && slices.Contains(beaten[c], a) {
					ring = []string{a, b, c}
				}
			}
		}
	}
	return dominant, ring
}

// skillOf fits a line through the ratings of the most search bots that differ in their
// playouts alone, against the doublings of those.
func skillOf(bots []string, ratings stats.Ratings) *Skill {
	type rung struct {
		bot       int
		doublings float64
	}
	var ladder []rung
	bySettings := map[string][]rung{}
	for i, name := range bots {
		rest, searches := strings.CutPrefix(name, "mcts:")
		budget, settings, _ := strings.Cut(rest, ":")
		if playouts, err := strconv.Atoi(budget); searches && err == nil && playouts > 0 {
			bySettings[settings] = append(bySettings[settings], rung{i, math.Log2(float64(playouts))})
			if len(bySettings[settings]) > len(ladder) {
				ladder = bySettings[settings]
			}
		}
	}
	slices.SortStableFunc(ladder, func(a, b rung) int { return cmp.Compare(a.doublings, b.doublings) })
	if len(ladder) < 2 || ladder[0].doublings == ladder[len(ladder)-1].doublings {
		return nil
	}
	var mean, squares float64
	for _, r := range ladder {
		mean += r.doublings / float64(len(ladder))
	}
	for _, r := range ladder {
		squares += (r.doublings - mean) * (r.doublings - mean)
	}
	skill, slope := new(Skill), make([]float64, len(bots))
	for _, r := range ladder {
		skill.Bots, slope[r.bot] = append(skill.Bots, bots[r.bot]), (r.doublings-mean)/squares
	}
	skill.Rating = ratings.Sum(slope)
	skill.Score = stats.Estimate{Value: stats.ExpectedScore(skill.Rating.Value), Low: stats.ExpectedScore(skill.Rating.Low), High: stats.ExpectedScore(skill.Rating.High)}
	return skill
}

// fewestMeetings is the finished games of the pair that has the fewest.
func (s *Study) fewestMeetings() int64 {
	fewest := int64(math.MaxInt64)
	for pair := range pairsOf(len(s.Plan.Bots)) {
		fewest = min(fewest, s.Tallies[0].Figures[key{group: pairPoints, place: pair + 1}].N)
	}
	return fewest
}
