package check

import (
	"errors"
	"fmt"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// Of the games that show one fault, the least awkward is kept. Each move adds 1, and these
// add the rest. So a long game at the defaults is better than a short one that needs an option.
const (
	// withoutTwin is for a leak whose other game cannot be written down.
	withoutTwin = 8
	forOnlooker = 1 << 14
	withVariant = 1 << 16
	withOption  = 1 << 18
	// onlyANote lets any fault on a line win over a note there.
	onlyANote = 1 << 28
)

// awkwardness is what the lane's table adds to that of its games.
func (l *lane) awkwardness() int {
	return withVariant*len(l.summary.Variants) + withOption*len(l.summary.Options)
}

// wouldKeep reports whether a game of so many moves would be the best yet for a finding.
func (l *lane) wouldKeep(key findingKey, moves int) bool {
	return l.wants(key, l.awkwardness()+moves)
}

// lengthOf counts the moves in a game's record.
func lengthOf(game *engine.Game) (moves int) {
	for _, entry := range game.Journal() {
		if entry.Type == engine.Move || entry.Type == engine.Resignation {
			moves++
		}
	}
	return moves
}

// report keeps a finding, unless it may only be that of a run that was cut short.
func (l *lane) report(key findingKey, f found, game, twin *engine.Game) {
	if l.ctx.Err() == nil {
		l.keepWithGames(key, f, game, twin)
	}
}

// keepWithGames keeps a finding with the game that shows it, and its twin if that is not nil.
func (l *lane) keepWithGames(key findingKey, f found, game, twin *engine.Game) {
	f.awkwardness += l.awkwardness() + lengthOf(game)
	if !l.wants(key, f.awkwardness) {
		return
	}
	f.game, f.rules, f.options = game, l.rules, l.summary.Options
	f.Table, f.Record = l.summary.String(), game.Record(table.Referee)
	if twin != nil {
		f.Twin = twin.Record(table.Referee)
	}
	for _, source := range l.rules.Sources() {
		if source.Outside {
			if f.Beside == nil {
				f.Beside = map[string][]byte{}
			}
			f.Beside[source.Path] = source.Data
		}
	}
	l.keep(key, f)
}

const adviceOnResigned = "a player has resigned, and is answered for at once, so a loop that asks them may never reach another player; " +
	"leave out those who have resigned, or use ask_open for a race that repeats"

// failed reports the error of a real game, which has kept its wreck.
func (l *lane) failed(game *engine.Game, err error) {
	if key, f, isFault := l.findingOf(err, lengthOf(game)); isFault {
		if key == runaway && game.Table().Resigned != 0 {
			f.Details = []string{adviceOnResigned}
		}
		l.report(key, f, game, nil)
	}
}

// failedInSketch keeps the recipe in place of the game, which has no history. Many lanes may
// meet one error, and only the best of their games is played again.
func (l *lane) failedInSketch(r recipe, moves int, err error) {
	if key, f, isFault := l.findingOf(err, moves); isFault && l.ctx.Err() == nil {
		r.limit = min(r.limit, moves+1)
		f.Table, f.rules, f.options, f.recipe, f.awkwardness = l.summary.String(), l.rules, l.summary.Options, &r, l.awkwardness()+moves
		l.keep(key, f)
	}
}

// playAgain gives a finding of a sketch its game. It reports false if the game goes otherwise
// with a history, as it may where a rule has side effects.
func (l *lane) playAgain(key findingKey) bool {
	sketched := l.findings[key]
	if sketched.recipe == nil {
		return sketched.game != nil
	}
	delete(l.findings, key)
	l.playOut(*sketched.recipe, noBudget, false)
	_, failedAgain := l.findings[key]
	return failedAgain
}

// runaway is the key of all errors that pass a limit. A loop is stopped on any of its lines, and
// by whichever limit it meets first.
var runaway = findingKey{kind: ScriptError, name: "limit"}

// findingOf reports false for an error that is no fault of the game.
func (l *lane) findingOf(err error, moves int) (key findingKey, f found, isFault bool) {
	if engine.IsFatal(err) {
		return key, f, false
	}
	fault := l.faultOf(err)
	key = findingKey{kind: ScriptError, pos: problem.Pos{File: fault.File, Line: fault.Line}}
	if l.summary.Options != nil && moves == 0 && l.isRaisedOnPurpose(key.pos) {
		l.keep(findingKey{kind: Doubtful, pos: key.pos}, found{isNote: true, awkwardness: l.awkwardness(),
			Finding: Finding{Message: fmt.Sprintf("the set-up refuses %s: %s", l.summary, fault.Message), Table: l.summary.String()}})
		return key, f, false
	}
	if fault.Limit != "" {
		key = runaway
	}
	return key, found{Finding: Finding{File: fault.File, Line: fault.Line, Message: wordsOf(fault), Stack: fault.Stack()}}, true
}

// faultOf pays for a script's error, and says where it lies.
func (l *lane) faultOf(err error) *problem.Error {
	l.spent += costOfError
	fault := &problem.Error{File: l.model.Spec.Pos.File, Message: err.Error()}
	errors.As(err, &fault)
	if fault.Limit != "" {
		l.spent += costOfLimit
	}
	return fault
}

// wordsOf is a fault without its file and line.
func wordsOf(fault *problem.Error) string {
	return (&problem.Error{Message: fault.Message, Step: fault.Step}).Error()
}

// refused reports a move that a game listed and then did not take.
func (l *lane) refused(game *engine.Game, t turn, rule string) {
	l.spent += costOfError
	key := findingKey{kind: RefusedMove, pos: l.askedAt(game)}
	if !l.wouldKeep(key, lengthOf(game)) || l.ctx.Err() != nil {
		return
	}
	l.keepWithGames(key, found{Finding: Finding{
		Message: fmt.Sprintf("%s is listed as legal, and then refused by the rule %s", l.describe(t), rule),
		Details: []string{"a rule must give the same answer each time, and each value on offer needs a name of its own"},
	}}, game, nil)
	rec := l.findings[key].Record
	rec.Entries = append(rec.Entries, record.Entry{Player: l.player(t.seat), Move: t.move})
}
