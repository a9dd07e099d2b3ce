package check

import (
	"fmt"
	"slices"

	"github.com/grimoire-engine/grimoire/internal/problem"
)

// plainGames counts the playouts with fair chance and no style. Only these say whether a game
// ends: a sound game may well go on for ever between players who always pass.
type plainGames struct {
	ended, cutOff int
	// moves counts those of the games that ended.
	moves int
	// long is a game that was cut off, at the question in askedAt.
	long    recipe
	askedAt problem.Pos
}

func (g *plainGames) add(other plainGames) {
	if g.cutOff == 0 {
		g.long, g.askedAt = other.long, other.askedAt
	}
	g.ended, g.cutOff, g.moves = g.ended+other.ended, g.cutOff+other.cutOff, g.moves+other.moves
}

// usualLength is the mean length of the games that ended, or else the move limit.
func (g *plainGames) usualLength() int {
	if g.ended == 0 {
		return moveLimit
	}
	return g.moves / g.ended
}

func (l *lane) plainRecipe() recipe {
	return recipe{seed: l.newSeed(), legs: []leg{{seed: l.rng.Uint64()}}, limit: moveLimit}
}

// playPlain plays a plain game, and counts it.
func (l *lane) playPlain(r recipe, budget int, w watcher) sketch {
	s := l.count(l.sketchOut(r, budget, w))
	switch {
	case s.ended:
		l.plain.add(plainGames{ended: 1, moves: s.moves})
	case s.moves == moveLimit && !s.failed:
		l.plain.add(plainGames{cutOff: 1, long: r, askedAt: s.askedAt})
		l.summary.CutOff++
	}
	return s
}

// count adds a playout to those that the report gives.
func (l *lane) count(s sketch) sketch {
	l.summary.Playouts++
	l.summary.Moves += s.moves
	if s.ended {
		l.summary.Ended++
	}
	return s
}

// enoughCutOff is how many playouts must all fail to end before that is a fault.
const enoughCutOff = 6

// findEndless reports the first table at which no game ends, or else the first at which some do not.
//
// An option counts only if it is no higher than its default, and games at the defaults are
// short. A race to 10,000 points is long by design, and a game of one round is not.
func findEndless(atDefaults, withOptions []*lane) {
	const short = moveLimit / 10
	lanes := slices.Clone(atDefaults)
	if !slices.ContainsFunc(atDefaults, func(l *lane) bool { return l.plain.usualLength() > short }) {
		lanes = append(lanes, slices.DeleteFunc(slices.Clone(withOptions), func(l *lane) bool { return l.summary.Playouts == 0 || l.hasRaisedOption() })...)
	}
	for _, l := range lanes {
		if l.neverEnds() {
			l.reportEndless()
			return
		}
	}
	for _, l := range lanes {
		if g := l.plain; g.cutOff > 0 {
			l.keep(findingKey{kind: Endless, pos: l.model.Spec.Pos}, found{isNote: true, Finding: Finding{Table: l.summary.String(),
				Message: fmt.Sprintf("%d of %d playouts for %s reached %d moves, and were cut off", g.cutOff, g.cutOff+g.ended, l.summary, moveLimit),
				Details: []string{"the last question was asked at " + g.askedAt.String()}}})
			return
		}
	}
}

// neverEnds plays on without a budget, if no game has ended yet.
func (l *lane) neverEnds() bool {
	for l.plain.ended == 0 && l.plain.cutOff < enoughCutOff && !l.hasRunaway() && l.ctx.Err() == nil {
		if l.playPlain(l.plainRecipe(), noBudget, nil).failed {
			return false
		}
	}
	return l.plain.ended == 0 && l.plain.cutOff >= enoughCutOff
}

func (l *lane) reportEndless() {
	const movesRecorded = 30
	start := l.plain.long
	start.limit = movesRecorded
	f := Finding{Message: fmt.Sprintf("no playout ends: %d were cut off after %d moves", l.plain.cutOff, moveLimit),
		Details: []string{"the last question was asked at " + l.plain.askedAt.String()}}
	l.keepWithGames(findingKey{kind: Endless, pos: l.model.Spec.Pos}, found{Finding: f}, l.playOut(start, noBudget, false).game, nil)
}
