package study

import (
	"errors"
	"fmt"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/grimoire-engine/grimoire/cmd/internal/study/stats"
	"github.com/grimoire-engine/grimoire/internal/spelling"
	"github.com/grimoire-engine/grimoire/internal/trial"
	"github.com/grimoire-engine/grimoire/runtime"
)

// Experiment says how a run finds what cards are worth.
type Experiment struct {
	// BarChance is that of each seat's being barred from each card, for a whole game.
	BarChance BarChance `json:"barChance"`
	// Cards, if not empty, are the only ones that are barred and reported.
	Cards []string `json:"cards,omitempty"`
}

// BarChance is a flag's value.
type BarChance float64

// Set reads 0.1 or 10%.
func (c *BarChance) Set(text string) error {
	if *c = BarChance(parseShare(text)); !c.isValid() {
		return errors.New("the chance of a bar is 0, or from 0.001 to 0.5; for one in ten, write 0.1 or 10%")
	}
	return nil
}

func (c BarChance) isValid() bool { return c == 0 || 0.001 <= c && c <= 0.5 }

// Type names the flag's value.
func (c BarChance) Type() string { return "P" }

func (c BarChance) String() string { return stats.Number(c).String() }

// cardsOf lists every component, in the order by which a trial numbers them.
func cardsOf(rules *runtime.Rules) (cards []Card) {
	for _, list := range rules.Describe().Components {
		for _, component := range list.Components {
			cards = append(cards, Card{ID: component.ID, List: list.Label})
		}
	}
	return cards
}

// check finds what is wrong with an experiment on some cards.
func (e *Experiment) check(cards []Card) error {
	var ids []string
	for _, card := range cards {
		ids = append(ids, card.ID)
	}
	for _, id := range e.Cards {
		if !slices.Contains(ids, id) {
			return fmt.Errorf("--cards: the game has no component %q%s", id, spelling.Hint(id, ids))
		}
	}
	e.Cards = slices.Compact(slices.Sorted(slices.Values(e.Cards)))
	return nil
}

func (e *Experiment) covers(id string) bool { return len(e.Cards) == 0 || slices.Contains(e.Cards, id) }

func (e *Experiment) barChance() int64 {
	return int64(math.Round(float64(e.BarChance) * stats.Certain))
}

// experimenter runs an experiment on one game after another, on one goroutine.
type experimenter struct {
	trial.Trial
	*Experiment
	seats   int
	cards   []Card
	covered []int
	dice    rand.PCG
	// By card: drawn and turned are for the latest game, and sums for all so far.
	drawn, turned []stats.Chances
	sums          []CardSums
}

func newExperimenter(e *Experiment, rules *runtime.Rules) *experimenter {
	cards := cardsOf(rules)
	t := &experimenter{Experiment: e, seats: len(rules.Players()), cards: cards, sums: make([]CardSums, len(cards)),
		drawn: make([]stats.Chances, len(cards)), turned: make([]stats.Chances, len(cards))}
	for i, card := range cards {
		if e.covers(card.ID) {
			t.covered = append(t.covered, i)
		}
	}
	for range t.seats * oneIf(e.BarChance > 0) {
		t.Bars = append(t.Bars, make([]trial.Bar, len(cards)))
	}
	return t
}

// barSeed lies beside the bots' seeds.
const barSeed = botSeeds - 1

func (t *experimenter) dealBars(seed *runtime.Seed) {
	reseed(&t.dice, seed.Derive(barSeed))
	for _, bars := range t.Bars {
		for _, card := range t.covered {
			bars[card] = trial.Bar{IsSet: int64(t.dice.Uint64()%stats.Certain) < t.barChance()}
		}
	}
}

// barred names the cards that a seat is barred from.
func (t *experimenter) barred(seat int) (ids []string) {
	for card, bar := range t.Bars[seat] {
		if bar.IsSet {
			ids = append(ids, t.cards[card].ID)
		}
	}
	return ids
}

// count adds the latest game. One that was cut off counts as won by nobody, since a card may be the cause.
func (t *experimenter) count(winners uint32) {
	clear(t.drawn)
	clear(t.turned)
	for _, draw := range t.Draws {
		byCard, won := t.turned, winners != 0
		if draw.Seat != trial.Table {
			byCard, won = t.drawn, winners>>draw.Seat&1 != 0
		}
		var total int64
		for _, odds := range draw.Odds {
			total += int64(odds.Copies)
		}
		for _, odds := range draw.Odds {
			chances := &byCard[odds.Card]
			chances.Add((int64(odds.Copies)*stats.Certain+total/2)/total, odds.Card == draw.Card, won)
			chances.Given += int64(oneIf(odds.Card == draw.Card))
		}
	}
	for _, card := range t.covered {
		sums := &t.sums[card]
		sums.Drawn.Add(t.drawn[card])
		sums.Turned.Add(t.turned[card])
		sums.Split += int64(oneIf(winners != 0 && bits.OnesCount32(winners) < t.seats))
		var chances stats.Chances
		for seat, bars := range t.Bars {
			// A bar that was never met cost nothing, and leaving it out spares the noise of its game.
			if bars[card].WasMet {
				chances.Add(t.barChance(), bars[card].IsSet, winners>>seat&1 != 0)
			}
			chances.Given += int64(oneIf(bars[card].IsSet))
			sums.Held += int64(oneIf(bars[card].HasHeld))
		}
		sums.Barred.Add(chances)
	}
}

// addTo puts all that has been counted in a tally.
func (t *experimenter) addTo(tally *Tally) {
	for _, card := range t.covered {
		if sums := t.sums[card]; sums != (CardSums{}) {
			tally.addCard(t.cards[card].ID, sums)
		}
	}
}

// CardSums is what an experiment has counted of one card.
type CardSums struct {
	Drawn stats.Effect `json:"drawn"`
	// Turned is for draws to the shared table, and whether anybody won.
	Turned stats.Effect `json:"turned,omitzero"`
	Barred stats.Effect `json:"barred"`
	// Held counts the bars that took a move away.
	Held int64 `json:"held"`
	// Split counts the games that some seats won and others lost.
	Split int64 `json:"split,omitempty"`
}

func (t *Tally) addCard(id string, sums CardSums) {
	if t.Cards == nil {
		t.Cards = map[string]CardSums{}
	}
	ours := t.Cards[id]
	sums.Drawn.Join(ours.Drawn)
	sums.Turned.Join(ours.Turned)
	sums.Barred.Join(ours.Barred)
	sums.Held += ours.Held
	sums.Split += ours.Split
	t.Cards[id] = sums
}
