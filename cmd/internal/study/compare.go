package study

import (
	"maps"
	"slices"

	"github.com/grimoire-engine/grimoire/cmd/internal/study/stats"
)

// Verdict says what a difference amounts to.
type Verdict string

// The verdicts.
const (
	// Changed means that the interval leaves out zero.
	Changed Verdict = "changed"
	// Noise means that chance could explain it.
	Noise Verdict = "noise"
	// Same means that no pair of games differed in it. A rare change may still hide in its interval.
	Same Verdict = "same"
	// TooFew means that too few games bear on it for an interval.
	TooFew Verdict = "too-few"
)

// fewestGames is how many games of each side an interval needs.
const fewestGames = 10

// Comparison is what one or more variants change.
type Comparison struct {
	Game  string `json:"game"`
	Title string `json:"title"`
	Method
	// Games counts the seeds, each of which was played under every set of rules.
	Games int64 `json:"games"`
	// Comparisons counts the intervals, which hold all together with 95% confidence.
	Comparisons int      `json:"comparisons"`
	Metrics     []Metric `json:"metrics"`
	// Reports has the base's, and then each variant's.
	Reports []*Report `json:"reports"`
}

// Comparison is for a study of several sets of rules.
func (s *Study) Comparison() *Comparison {
	base := s.Plan.Subjects[0]
	c := &Comparison{Game: base.Game, Title: base.Title, Method: s.method(), Games: s.Tallies[0].Games, Metrics: s.metricsJudged()}
	c.Comparisons = comparisonsIn(c.Metrics)
	for arm, subject := range s.Plan.Subjects {
		c.Reports = append(c.Reports, reportOf(subject, s.Tallies[arm], s.Plan.Bots))
	}
	return c
}

func (s *Study) metricsJudged() []Metric {
	all := []Metric{}
	for arm := 1; arm < len(s.Tallies); arm++ {
		all = append(all, s.metrics(arm)...)
	}
	comparisons := comparisonsIn(all)
	for i := range all {
		all[i].judge(comparisons)
	}
	return all
}

func comparisonsIn(metrics []Metric) (n int) {
	for _, m := range metrics {
		n += oneIf(m.hasEnough())
	}
	return n
}

func (m *Metric) hasEnough() bool { return min(m.pairs.Base.N, m.pairs.Variant.N) >= fewestGames }

func (m *Metric) judge(comparisons int) {
	d := m.pairs.Difference(m.IsRate, comparisons)
	switch {
	case m.pairs.Same():
		m.Verdict = Same
	case !m.hasEnough():
		m.Verdict, d.Low, d.High = TooFew, stats.Unknown, stats.Unknown
	case d.Low > 0 || d.High < 0:
		m.Verdict = Changed
	default:
		m.Verdict = Noise
	}
	m.Base, m.Variant = m.pairs.Base.Value(), m.pairs.Variant.Value()
	m.Change, m.Low, m.High = d.Value, d.Low, d.High
}

// metrics lists the figures that an arm and the base both have, not yet judged.
func (s *Study) metrics(arm int) (metrics []Metric) {
	subject, figures := s.Plan.Subjects[arm], s.Tallies[arm].Pairs
	subject.Names = map[string]string{}
	maps.Copy(subject.Names, s.Plan.Subjects[0].Names)
	maps.Copy(subject.Names, s.Plan.Subjects[arm].Names)
	isCard := map[string]bool{}
	for _, card := range slices.Concat(subject.Cards, s.Plan.Subjects[0].Cards) {
		isCard[card.ID] = true
	}
	for _, g := range []group{length, unfinished, draws, seatWins, botWins, roleWins, ending, seatScore, category, plays, playedWins, heldWins} {
		for _, k := range keysOf(figures, g) {
			pairs := figures[k]
			if g.isSparse() {
				pairs = pairs.Over(figures[key{group: draws}])
			}
			switch {
			case pairs.Base.N == 0 || pairs.Variant.N == 0:
			case g == botWins && len(s.Plan.Bots) == 1:
			case (g == plays || g == playedWins || g == heldWins) && !isCard[k.name]:
			case g == heldWins && !IsCollected(pairs.Base.Y, figures[key{group: playedWins, name: k.name}].Base.Y):
			default:
				m := describe(k, subject, s.Plan.Bots)
				m.Arm, m.pairs = subject.Label, pairs
				metrics = append(metrics, m)
			}
		}
	}
	return metrics
}
