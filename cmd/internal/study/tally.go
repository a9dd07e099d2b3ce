package study

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/grimoire-engine/grimoire/cmd/internal/study/stats"
	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// group is a sort of figure. The comments give what a game adds as X and Y.
// All but the first two count finished games only.
type group string

const (
	length     group = "moves"      // its moves, 1
	unfinished group = "unfinished" // 1 if it was, 1
	draws      group = "draws"      // 1 if nobody won, 1
	seatWins   group = "seat"       // 1 if the seat won, 1
	botWins    group = "bot"        // 1 if any of its seats won, 1
	playerWins group = "player"     // the same for a named person
	roleWins   group = "role"       // the winners with the role, the seats with it
	ending     group = "ending"     // 1, 1; only if it ended so
	seatScore  group = "score"      // the seat's score, 1
	category   group = "category"   // all seats' points, the seats
	plays      group = "plays"      // how often the card was played, 1; only if it was
	verbPlays  group = "verb"       // the same, for one verb
	playedWins group = "played"     // the winners who played it, the seats that did
	heldWins   group = "held"       // the winners who ended with it, the seats that did
	playable   group = "playable"   // 1, 1; only if a seat could have played the card
	pairPoints group = "pair"       // in a match, 2, 1 or 0 as the first of two bots won, drew or lost, 2
	pairDraws  group = "pair-draws" // 1 if they drew, 1
)

// key names a figure. Seats and bots are told apart by their place, from 1.
type key struct {
	group        group
	place        int
	name, detail string
}

func (k key) MarshalText() ([]byte, error) {
	return json.Marshal([]any{k.group, k.place, k.name, k.detail})
}

func (k *key) UnmarshalText(text []byte) error {
	return json.Unmarshal(text, &[]any{&k.group, &k.place, &k.name, &k.detail})
}

// keysOf lists one group's keys in order.
func keysOf[V any](figures map[key]V, g group) (keys []key) {
	for k := range figures {
		if k.group == g {
			keys = append(keys, k)
		}
	}
	slices.SortFunc(keys, func(a, b key) int {
		return cmp.Or(a.place-b.place, cmp.Compare(a.name, b.name), cmp.Compare(a.detail, b.detail))
	})
	return keys
}

// mostFailures bounds the failures that are listed and saved.
const mostFailures = 10

// Failure is a game that ended in an error.
type Failure struct {
	// Game counts from 1.
	Game    int64  `json:"game"`
	Message string `json:"message"`
	// Stack lists the calls that were running, if a script failed.
	Stack []problem.Frame `json:"stack,omitempty"`

	record *record.Record
}

// Tally is the count of some games under one set of rules.
type Tally struct {
	Games  int64 `json:"games"`
	Failed int64 `json:"failed"`
	// Failures holds the first few.
	Failures []Failure          `json:"failures"`
	Lengths  map[int]int64      `json:"lengths"`
	Figures  map[key]stats.Sums `json:"figures"`
	// Pairs sets each game beside the base's game of the same seed.
	Pairs map[key]stats.Pairs `json:"pairs,omitempty"`
	// Cards holds an experiment's sums, by id.
	Cards map[string]CardSums `json:"cards,omitempty"`
}

func newTally() *Tally {
	return &Tally{Lengths: map[int]int64{}, Figures: map[key]stats.Sums{}, Pairs: map[key]stats.Pairs{}}
}

func (t *Tally) join(o *Tally) {
	t.Games += o.Games
	t.Failed += o.Failed
	t.list(o.Failures...)
	for moves, games := range o.Lengths {
		t.Lengths[moves] += games
	}
	for k, theirs := range o.Figures {
		theirs.Join(t.Figures[k])
		t.Figures[k] = theirs
	}
	for k, theirs := range o.Pairs {
		theirs.Join(t.Pairs[k])
		t.Pairs[k] = theirs
	}
	for id, theirs := range o.Cards {
		t.addCard(id, theirs)
	}
}

func (t *Tally) list(failures ...Failure) {
	t.Failures = append(t.Failures, failures...)
	slices.SortFunc(t.Failures, func(a, b Failure) int { return cmp.Compare(a.Game, b.Game) })
	t.Failures = t.Failures[:min(len(t.Failures), mostFailures)]
}

// isSparse reports that a group's figures are of all finished games, although only
// the games in which they happen add to them.
func (g group) isSparse() bool { return g == ending || g == plays || g == verbPlays }

func (t *Tally) figure(k key) stats.Sums {
	if k.group.isSparse() {
		return t.Figures[k].Over(t.Figures[key{group: draws}])
	}
	return t.Figures[k]
}

// estimate is one figure of a tally, with its interval.
func (t *Tally) estimate(k key) stats.Estimate {
	switch sums := t.figure(k); k.group {
	case length:
		return t.length().Mean
	case plays:
		return sums.Count()
	case seatScore, category:
		return sums.Mean()
	default:
		return sums.Rate()
	}
}
