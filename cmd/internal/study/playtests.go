package study

import (
	"context"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/trial"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/record"
	"github.com/grimoire-engine/grimoire/validate"
)

// Playtests counts records, game by game.
type Playtests struct {
	// Validator loads the rules, and gives the budget.
	Validator *validate.Validator
	// Experiment, if not nil, has the draws counted too. It bars nothing.
	Experiment *Experiment

	games  map[string]*playtest
	loaded map[string]*loadedRules
}

type loadedRules struct {
	rules   *runtime.Rules
	subject Subject
	setup   string // the same for all records of one set-up, whoever played
}

// playtest holds the records of one game.
type playtest struct {
	*counter
	subject Subject
	setups  map[string]bool
	// guessed counts the games in which something was assumed, and unsettled those
	// that are left out because their winners were.
	guessed, unsettled int64
	// incomplete counts those in which an experiment had to leave out a pile.
	incomplete int64
}

// Add judges a record, and counts it if it is valid. Its variant files are looked
// for in dir, whose name is place.
func (p *Playtests) Add(ctx context.Context, rec *record.Record, dir fs.FS, place string) validate.Report {
	loaded, err := p.load(rec, dir, place)
	if err != nil {
		return validate.Failed(rec.File, err)
	}
	var played trial.Trial
	if p.Experiment != nil {
		ctx = trial.In(ctx, &played)
	}
	replay, err := loaded.rules.Replay(ctx, rec, runtime.ReplayOptions{Budget: p.Validator.Budget, Config: runtime.Config{NoHistory: true, KeepUses: true}})
	if err != nil {
		return validate.Failed(rec.File, err)
	}
	verdict := validate.Of(rec, replay)
	if verdict.Verdict != validate.Valid {
		return verdict
	}
	test, players := p.playtestOf(loaded), loaded.subject.Seats
	result := replay.Result()
	if result != nil && result.WinnersUnknown {
		test.unsettled++
		return verdict
	}
	test.guessed += int64(oneIf(replay.Guesses > 0))
	var bots, people []int
	if seated := rec.Meta.Get("bots"); seated != nil && len(seated.Items) == len(players) {
		for _, bot := range seated.Items {
			bots = append(bots, test.slot(key{group: botWins, name: bot.Text}))
		}
	}
	for _, player := range players {
		people = append(people, test.slot(key{group: playerWins, name: player}))
	}
	test.count(replay.Game, result, players, bots, people)
	if p.Experiment != nil && result != nil {
		test.countDraws(p.Experiment, replay.Game.Rules(), played.Draws)
	}
	return verdict
}

// mostLoaded bounds the cache, since each record may have players of its own.
const mostLoaded = 256

func (p *Playtests) load(rec *record.Record, dir fs.FS, place string) (*loadedRules, error) {
	id := fmt.Sprintf("%q %q %q %q %t", place, rec.Game, rec.Variants, rec.Players, rec.PlayersImplied)
	for _, option := range rec.Options {
		id += fmt.Sprintf(" %q %q", option.Path, option.Values)
	}
	if p.loaded[id] != nil {
		return p.loaded[id], nil
	}
	rules, err := p.Validator.Load(rec, dir)
	if err != nil {
		return nil, err
	}
	if p.loaded == nil || len(p.loaded) == mostLoaded {
		p.loaded = map[string]*loadedRules{}
	}
	subject := subjectOf("", rules)
	if p.Experiment != nil {
		subject.Cards = cardsOf(rules)
	}
	p.loaded[id] = &loadedRules{rules, subject, digest(subject.Setting, len(subject.Seats))}
	return p.loaded[id], nil
}

func (p *Playtests) playtestOf(loaded *loadedRules) *playtest {
	theirs := loaded.subject
	test := p.games[theirs.Game]
	if test == nil {
		test = &playtest{counter: newCounter(newIndex()), subject: theirs, setups: map[string]bool{}}
		test.subject.Names, test.subject.Cards, test.subject.Seats = map[string]string{}, nil, slices.Clone(theirs.Seats)
		if p.games == nil {
			p.games = map[string]*playtest{}
		}
		p.games[theirs.Game] = test
	}
	ours := &test.subject
	for seat, name := range theirs.Seats {
		if *grownTo(&ours.Seats, seat) != name {
			ours.Seats[seat] = fmt.Sprint("seat ", seat+1)
		}
	}
	if !test.setups[loaded.setup] {
		test.setups[loaded.setup] = true
		maps.Copy(ours.Names, theirs.Names)
		for _, card := range theirs.Cards {
			if !slices.ContainsFunc(ours.Cards, func(c Card) bool { return c.ID == card.ID }) {
				ours.Cards = append(ours.Cards, card)
			}
		}
	}
	return test
}

// Reports gives one for each game, in the order of their ids.
func (p *Playtests) Reports() (reports []*Report) {
	for _, game := range slices.Sorted(maps.Keys(p.games)) {
		reports = append(reports, p.games[game].report())
	}
	return reports
}

func (test *playtest) report() *Report {
	r := reportOf(test.subject, test.total(), nil)
	if !slices.ContainsFunc(test.subject.Seats, func(name string) bool { return strings.HasPrefix(name, "seat ") }) {
		r.Players = nil // they kept their seats
	}
	if len(test.setups) > 1 {
		r.Setting = Setting{Game: r.Game, Title: r.Title}
		r.Notes = append(r.Notes, fmt.Sprintf("They mix %d set-ups, which differ in variants, options or the number of players.", len(test.setups)))
	}
	if test.guessed > 0 {
		r.Notes = append(r.Notes, fmt.Sprintf("In %d of them something is unwritten. Scores, roles and cards count only where they are known.", test.guessed))
	}
	if test.unsettled > 0 {
		r.Notes = append(r.Notes, fmt.Sprintf("Records left out because they do not settle who won: %d. Give each a result.", test.unsettled))
	}
	return r
}
