package check

import (
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// shrinker looks for a short game that shows one finding. Whatever it tries is checked like any
// other game, and its lane keeps the shortest that fails, so a record never shows less than it says.
//
// Say that a card fails when it is played at move 200. New games in which that card is drawn
// early bring this down to 12 moves, and cutting moves out of the best of those leaves 3.
type shrinker struct {
	*lane
	key findingKey
}

// shrinkFindings replaces each failing game by the shortest that it finds.
func (c *checker) shrinkFindings() {
	const leastWork = 200_000
	keys := slices.DeleteFunc(c.total.keys(), func(key findingKey) bool {
		return c.total.findings[key].rules == nil || key.kind != ScriptError && key.kind != Leak && key.kind != HiddenLocal
	})
	shrunk := make([]found, len(keys))
	inParallel(len(keys), func(i int) {
		budget := max(leastWork, c.plan.scaled(workToShrink)/max(2, len(keys)))
		shrunk[i] = c.shrink(keys[i], c.total.findings[keys[i]], c.plan.seed().Derive(1<<32+uint64(i)), budget)
	})
	for i, key := range keys {
		c.total.findings[key] = shrunk[i]
	}
}

// shrink first tries to do without the variants and the varied options.
func (c *checker) shrink(key findingKey, f found, seed engine.Seed, budget int) found {
	rules := f.rules
	own := c.newLane(c.forAll, rules, seed)
	own.summary.Options = f.options
	if own.keep(key, f); !own.playAgain(key) {
		return f // the error is real, though no record shows it
	}
	own.ctx = c.forShrinking
	game := own.findings[key].game
	var lanes []*lane
	if variants := rules.Request().Variants; len(variants) > 0 {
		if base, err := c.reload(rules, nil, f.options); err == nil {
			lanes = append(lanes, c.newLane(c.forShrinking, base, seed))
			lanes[0].summary.Options = f.options
		}
	}
	if f.options != nil {
		if usual, err := c.reload(rules, rules.Request().Variants, nil); err == nil {
			lanes = append(lanes, c.newLane(c.forShrinking, usual, seed))
		}
	}
	for _, l := range lanes {
		s := shrinker{l, key}
		if s.findAgain(game, budget/4); s.best() != nil {
			own = l
			break
		}
	}
	shrinker{own, key}.shorten(own.spent + budget)
	return own.findings[key]
}

// best is the game that shows the finding, or nil if the lane has none yet.
func (s shrinker) best() *engine.Game { return s.findings[s.key].game }

// findAgain looks for the finding of a game that was played by other rules.
func (s shrinker) findAgain(game *engine.Game, budget int) {
	const mostTries, timesAsItWas = 200, 5
	for n := 0; n < mostTries && s.best() == nil && (n == 0 || s.within(budget)); n++ {
		// A leak shows only in some of a game's pairs.
		if n == 0 || n < timesAsItWas && s.key.kind != ScriptError {
			s.try(s.recipeOf(game))
		} else {
			s.try(s.recipeLike(game, 2*lengthOf(game)+10))
		}
	}
}

func (s shrinker) shorten(budget int) {
	const mostTries = 400
	forNewGames := (s.spent + budget) / 2
	for n := 0; n < mostTries && lengthOf(s.best()) > 0 && s.within(forNewGames); n++ {
		s.try(s.recipeLike(s.best(), lengthOf(s.best())-1))
	}
	s.cutMoves(budget)
}

// recipeLike is a new game that favours the cards of another's last moves.
func (s shrinker) recipeLike(game *engine.Game, limit int) recipe {
	const lastEvents = 40
	events, played := game.Events(), game.Rules().Model()
	recent := kindsIn(played, events[max(0, len(events)-1-s.rng.IntN(lastEvents)):])
	var favourites []table.Kind
	for n := s.rng.IntN(5); n > 0 && recent != nil; n-- {
		if kind := s.model.KindNames.Exact(played.Kinds[recent[s.rng.IntN(len(recent))]].ID); kind != table.None {
			favourites = append(favourites, table.Kind(kind))
		}
	}
	r := s.styledRecipe(favourites, limit)
	r.limit = limit
	if style := &r.legs[0].style; game.Table().Resigned == 0 {
		style.quitters = 0
	} else if style.quitters == 0 {
		style.quitters, style.quitting = game.Table().Resigned, 0.5
	}
	return r
}

// cutMoves takes runs of moves out of the best game: long ones first, and at last each single move.
func (s shrinker) cutMoves(budget int) {
	const longestShortRun = 8
	r := s.recipeOf(s.best())
	for size := (len(r.script) + 1) / 2; size > 0 && s.within(budget); {
		// A round often has a fixed number of moves, so the short runs are tried at each length and place.
		stride := size
		if size <= longestShortRun && len(r.script) <= 8*longestShortRun {
			stride = 1
		}
		for end := len(r.script); end >= size && s.within(budget); end = min(end-stride, len(r.script)) {
			before, cut := s.best(), r
			cut.script = slices.Delete(slices.Clone(r.script), end-size, end)
			if s.try(cut); s.best() != before {
				r = s.recipeOf(s.best())
			}
		}
		if size > longestShortRun {
			size = max(longestShortRun, size/2)
		} else {
			size--
		}
	}
}

// try plays a game, and looks for the finding in it.
func (s shrinker) try(r recipe) {
	const pairs, samples = 6, 3
	if s.key.kind == ScriptError && s.key.name != inSample {
		before, had := s.findings[s.key]
		s.sketchOut(r, noBudget, nil)
		if !s.playAgain(s.key) && had {
			s.keep(s.key, before)
		}
		return
	}
	p := s.playOut(r, noBudget, true)
	if !p.sound || p.states == nil {
		return
	}
	if s.key.kind == ScriptError {
		s.playSamples([]*playout{p}, s.spent+samples*s.runCost())
		return
	}
	for _, group := range momentsByLine([]*playout{p}) {
		for n := 0; group.line == s.key.pos && n < pairs; n++ {
			s.compareAt(group.moments[s.rng.IntN(len(group.moments))], shortPair, true)
		}
	}
}
