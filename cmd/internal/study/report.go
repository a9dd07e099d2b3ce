package study

import (
	"cmp"
	"maps"
	"slices"

	"github.com/grimoire-engine/grimoire/cmd/internal/study/stats"
)

// Report is how games under one set of rules went. Its rates are of finished games.
type Report struct {
	Setting
	Method

	// Games is the sum of Finished, Unfinished and Failed.
	Games      int64 `json:"games"`
	Finished   int64 `json:"finished"`
	Unfinished int64 `json:"unfinished"`
	Failed     int64 `json:"failed"`
	Draws      int64 `json:"draws"`
	// Moves is the total, over the games that did not fail.
	Moves int64 `json:"moves"`

	DrawRate       stats.Estimate `json:"drawRate"`
	UnfinishedRate stats.Estimate `json:"unfinishedRate"`
	Length         Length         `json:"length"`
	Seats          []Wins         `json:"seats"`
	Bots           []Wins         `json:"bots"`
	Players        []Wins         `json:"players,omitempty"`
	Roles          []RoleWins     `json:"roles,omitempty"`
	Endings        []Ending       `json:"endings"`
	Scores         []Points       `json:"scores,omitempty"`
	Categories     []Points       `json:"categories,omitempty"`
	Cards          []CardReport   `json:"cards,omitempty"`
	Feedback       *Feedback      `json:"feedback,omitempty"`
	Failures       []Failure      `json:"failures,omitempty"`
	Notes          []string       `json:"notes,omitempty"`
}

// Method says how the games were played. It is empty for records.
type Method struct {
	Seed        string   `json:"seed,omitempty"`
	Lineup      []string `json:"lineup,omitempty"`
	AtRandom    []string `json:"atRandom,omitempty"`
	MaxMoves    int      `json:"maxMoves,omitempty"`
	Interrupted bool     `json:"interrupted,omitempty"`
	Precision   *Goal    `json:"precision,omitempty"`
	// Shard is all that merging needs, if this is a share of a run.
	Shard *Study `json:"shard,omitempty"`
}

// Wins is how a seat, a bot or the players of a role or a card fared.
type Wins struct {
	Name  string         `json:"name,omitempty"`
	Games int64          `json:"games"`
	Wins  int64          `json:"wins"`
	Rate  stats.Estimate `json:"rate"`
	// Trials is fewer than Games where partners win and lose together.
	Trials float64 `json:"-"`
}

// RoleWins is Wins for one value of a role.
type RoleWins struct {
	Role string `json:"role"`
	ID   string `json:"id"`
	Wins
}

// Ending is how often games ended for one reason.
type Ending struct {
	Name  string         `json:"name"`
	Games int64          `json:"games"`
	Rate  stats.Estimate `json:"rate"`
}

// Points is a mean for one player in one game.
type Points struct {
	Name string         `json:"name"`
	Mean stats.Estimate `json:"mean"`
}

// Length is the number of moves in a game.
type Length struct {
	Mean   stats.Estimate `json:"mean"`
	Min    int            `json:"min"`
	Median int            `json:"median"`
	P90    int            `json:"p90"`
	Max    int            `json:"max"`
	// Games counts the games of each length.
	Games map[int]int64 `json:"games"`
}

// CardReport is how a card was used.
type CardReport struct {
	Card
	Name    string           `json:"name"`
	Plays   int64            `json:"plays"`
	PerGame stats.Estimate   `json:"perGame"`
	Verbs   map[string]int64 `json:"verbs,omitempty"`
	// Played is of the seats that played it, and Held of those that ended with it.
	Played Wins `json:"played"`
	Held   Wins `json:"held"`
	// Playable means that a seat played it, or is known to have had that choice.
	Playable bool `json:"playable"`
}

// IsCollected reports, from the numbers of seats that held and played some cards,
// that holding them says more than playing them.
func IsCollected(held, played int64) bool { return held > 2*played }

func (s *Study) method() Method {
	m := Method{Seed: s.Plan.Seed, Lineup: s.Plan.Bots, AtRandom: s.Plan.AtRandom, MaxMoves: s.Plan.MaxMoves, Interrupted: s.Interrupted, Precision: s.goal()}
	if s.Of > 0 {
		m.Shard = s
	}
	return m
}

// IsComparison reports whether the study has more than one set of rules.
func (s *Study) IsComparison() bool { return len(s.Tallies) > 1 }

// Report is for a study of one set of rules.
func (s *Study) Report() *Report {
	r := reportOf(s.Plan.Subjects[0], s.Tallies[0], s.Plan.Bots)
	r.Method = s.method()
	return r
}

func (t *Tally) wins(name string, k key) Wins {
	sums := t.figure(k)
	return Wins{name, sums.Y, sums.X, sums.Rate(), sums.Trials()}
}

func reportOf(s Subject, t *Tally, bots []string) *Report {
	drawn, cut := t.wins("", key{group: draws}), t.wins("", key{group: unfinished})
	r := &Report{Setting: s.Setting, Games: t.Games, Finished: drawn.Games, Unfinished: cut.Wins, Failed: t.Failed,
		Draws: drawn.Wins, Moves: t.figure(key{group: length}).X, DrawRate: drawn.Rate, UnfinishedRate: cut.Rate,
		Length: t.length(), Bots: []Wins{}, Endings: []Ending{}, Cards: t.cards(s), Failures: t.Failures}
	for seat, name := range s.Seats {
		r.Seats = append(r.Seats, t.wins(name, key{group: seatWins, place: seat + 1}))
	}
	for i, name := range bots {
		r.Bots = append(r.Bots, t.wins(name, key{group: botWins, place: i + 1, name: name}))
	}
	for _, k := range keysOf(t.Figures, botWins) {
		if k.place == 0 {
			r.Bots = append(r.Bots, t.wins(k.name, k))
		}
	}
	for _, k := range keysOf(t.Figures, playerWins) {
		r.Players = append(r.Players, t.wins(k.name, k))
	}
	for _, k := range keysOf(t.Figures, roleWins) {
		r.Roles = append(r.Roles, RoleWins{k.name, k.detail, t.wins(s.name(k.detail), k)})
	}
	for _, k := range keysOf(t.Figures, ending) {
		share := t.wins("", k)
		r.Endings = append(r.Endings, Ending{endingName(k), share.Wins, share.Rate})
	}
	slices.SortStableFunc(r.Endings, func(a, b Ending) int { return cmp.Compare(b.Games, a.Games) })
	for _, k := range keysOf(t.Figures, seatScore) {
		r.Scores = append(r.Scores, Points{s.seat(k.place), t.figure(k).Mean()})
	}
	for _, k := range keysOf(t.Figures, category) {
		r.Categories = append(r.Categories, Points{k.name, t.figure(k).Mean()})
	}
	return r
}

func (t *Tally) length() Length {
	sums := t.figure(key{group: length})
	l, before := Length{Mean: sums.Mean(), Games: t.Lengths}, int64(0)
	l.Mean.Low = max(0, l.Mean.Low)
	for _, moves := range slices.Sorted(maps.Keys(t.Lengths)) {
		if before == 0 {
			l.Min = moves
		}
		if 2*before < sums.N {
			l.Median = moves
		}
		if 10*before < 9*sums.N {
			l.P90 = moves
		}
		l.Max, before = moves, before+t.Lengths[moves]
	}
	return l
}

// cards leaves out the lists of which no piece was ever playable or held, and absent cards.
func (t *Tally) cards(s Subject) (cards []CardReport) {
	verbs, inUse := map[string]map[string]int64{}, map[string]bool{}
	for _, k := range keysOf(t.Figures, verbPlays) {
		if verbs[k.name] == nil {
			verbs[k.name] = map[string]int64{}
		}
		verbs[k.name][k.detail] = t.Figures[k].X
	}
	for _, card := range s.Cards {
		named := t.figure(key{group: plays, name: card.ID})
		c := CardReport{card, s.name(card.ID), named.X, named.Count(), verbs[card.ID],
			t.wins("", key{group: playedWins, name: card.ID}), t.wins("", key{group: heldWins, name: card.ID}),
			named.X > 0 || t.figure(key{group: playable, name: card.ID}).X > 0}
		cards, inUse[card.List] = append(cards, c), inUse[card.List] || c.Playable || c.Held.Games > 0
	}
	return slices.DeleteFunc(cards, func(c CardReport) bool { return !inUse[c.List] || c.Absent && !c.Playable && c.Held.Games == 0 })
}
