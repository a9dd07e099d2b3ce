package study

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/grimoire-engine/grimoire/cmd/internal/study/stats"
	"github.com/grimoire-engine/grimoire/internal/trial"
	"github.com/grimoire-engine/grimoire/runtime"
)

// Worth is what each card does for the seat that gets it.
type Worth struct {
	Setting
	Method

	// Games is the sum of Finished, Unfinished and Failed.
	Games      int64 `json:"games"`
	Finished   int64 `json:"finished"`
	Unfinished int64 `json:"unfinished"`
	Failed     int64 `json:"failed"`

	BarChance stats.Number `json:"barChance"`
	// Cards has the strongest first.
	Cards    []CardWorth `json:"cards"`
	Failures []Failure   `json:"failures,omitempty"`
	Notes    []string    `json:"notes,omitempty"`

	// Report is how the games went.
	Report *Report `json:"-"`
}

// CardWorth has nil for a figure that does not apply to its card.
type CardWorth struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	List   string `json:"list"`
	Drawn  *Gain  `json:"drawn"`
	Chosen *Gain  `json:"chosen"`
}

// Gain is a share of wins.
type Gain struct {
	stats.Estimate
	// Trials counts the draws or the bars behind it.
	Trials int64 `json:"trials"`
	// IsClear means that it differs from zero even allowing for all the other figures.
	IsClear bool `json:"clear"`
}

// Worth is for a study whose plan has an experiment.
func (s *Study) Worth() *Worth {
	return worthOf(s.Report(), s.Plan.Subjects[0], s.Tallies[0], s.Plan.Experiment)
}

// Worth is for the records of one game.
func (p *Playtests) Worth(game string) (*Worth, error) {
	test := p.games[game]
	if test == nil {
		return nil, fmt.Errorf("there is no valid record of %s that settles who won", game)
	}
	if err := p.Experiment.check(test.subject.Cards); err != nil {
		return nil, err
	}
	test.guessed = 0 // the note on piles says what that means here
	r := test.report()
	for _, left := range []struct {
		records int64
		why     string
	}{
		{p.gamesOtherThan(game), "Records left out because they are of another game"},
		{r.Unfinished, "Records left out because they stop before the end"},
		{test.incomplete, "Records with a pile that is left out because some of its draws are unwritten"},
	} {
		if left.records > 0 {
			r.Notes = append(r.Notes, fmt.Sprintf("%s: %d.", left.why, left.records))
		}
	}
	return worthOf(r, test.subject, test.tally, p.Experiment), nil
}

func (p *Playtests) gamesOtherThan(game string) (n int64) {
	for id, test := range p.games {
		n += (test.tally.Games + test.unsettled) * int64(oneIf(id != game))
	}
	return n
}

// countDraws takes a pile only if all its draws are known. Notes that give some are likely
// to give those that mattered.
func (test *playtest) countDraws(e *Experiment, rules *runtime.Rules, draws []trial.Draw) {
	incomplete := map[int]bool{}
	for _, draw := range draws {
		if draw.Card == trial.Unknown {
			incomplete[draw.Pile] = true
		}
	}
	test.incomplete += int64(oneIf(len(incomplete) > 0))
	t := newExperimenter(e, rules)
	t.Draws = slices.DeleteFunc(slices.Clone(draws), func(d trial.Draw) bool { return incomplete[d.Pile] })
	t.count(test.winners)
	t.addTo(test.tally)
}

func worthOf(r *Report, subject Subject, tally *Tally, e *Experiment) *Worth {
	return &Worth{Setting: r.Setting, Method: r.Method, Games: r.Games, Finished: r.Finished, Unfinished: r.Unfinished, Failed: r.Failed,
		Failures: r.Failures, Notes: r.Notes, Report: r, BarChance: stats.Number(e.BarChance), Cards: rankCards(subject, tally, e)}
}

func rankCards(subject Subject, tally *Tally, e *Experiment) []CardWorth {
	cards, comparisons := []CardWorth{}, 0
	for _, sums := range tally.Cards {
		comparisons += oneIf(sums.drawn() != nil) + oneIf(sums.isChosen())
	}
	gain := func(effect stats.Effect, scale float64) *Gain {
		strict := effect.Estimate(scale, comparisons)
		return &Gain{effect.Estimate(scale, 1), effect.Given(), strict.Low > 0 || strict.High < 0}
	}
	for _, card := range subject.Cards {
		sums, line := tally.Cards[card.ID], CardWorth{ID: card.ID, Name: subject.name(card.ID), List: card.List}
		if effect := sums.drawn(); effect != nil {
			line.Drawn = gain(*effect, 1)
		}
		if sums.isChosen() {
			// The effect is against the average seat, of which some are barred too.
			line.Chosen = gain(sums.Barred, -stats.Certain/float64(stats.Certain-e.barChance()))
		}
		if e.covers(card.ID) {
			cards = append(cards, line)
		}
	}
	slices.SortStableFunc(cards, func(a, b CardWorth) int { return cmp.Compare(b.strength(), a.strength()) })
	return cards
}

// drawn is nil for a card whose pile never held anything else. Where all win together, a card that
// only ever comes to the shared table is drawn by all. One that seats draw too is left at that,
// since to lose it to the table is the opposite of drawing it.
func (s CardSums) drawn() *stats.Effect {
	switch {
	case s.Drawn.Doubt > 0:
		return &s.Drawn
	case s.Turned.Doubt > 0 && s.Split == 0:
		return &s.Turned
	}
	return nil
}

func (s CardSums) isChosen() bool { return s.Held > 0 }

// strength is the mean of a card's figures. A card without any comes last.
func (c CardWorth) strength() stats.Number {
	switch {
	case c.Drawn != nil && c.Chosen != nil:
		return (c.Drawn.Value + c.Chosen.Value) / 2
	case c.Drawn != nil || c.Chosen != nil:
		return cmp.Or(c.Drawn, c.Chosen).Value
	}
	return -2
}

// widestReach is that of the widest interval, or 0 if there is none.
func widestReach(cards []CardWorth) (widest float64) {
	for _, card := range cards {
		for _, gain := range []*Gain{card.Drawn, card.Chosen} {
			if gain != nil {
				widest = max(widest, gain.Reach())
			}
		}
	}
	return widest
}
