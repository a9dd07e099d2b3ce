package check

import (
	"cmp"
	"errors"

	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/judge"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// The ways in which a game is played again, as findings say them.
const onAClone, fromRecord = "move by move on a clone", "from its record"

// repeats plays parts of a playout again, as a host would and then from its
// record, and reports whether they went the same way.
func (l *lane) repeats(p *playout) bool {
	const mostMoves, mostRecorded = 40, 200
	start := l.rng.IntN(max(1, len(p.states)-mostMoves))
	game := p.states[start].Clone()
	for i := start; i < min(start+mostMoves, len(p.turns)); i++ {
		checked := len(game.Events())
		err := l.advance(game, &p.turns[i], nil)
		want, got := p.game.Events(), game.Events()
		if i+1 < len(p.turns) {
			want = want[:min(len(want), len(got))]
		}
		if at := firstDifference(want, got, checked); at >= 0 || err != nil {
			l.unrepeatable(onAClone, p.game, game, at, err)
			return false
		}
	}
	if len(p.states) > mostRecorded {
		return l.replaysFromRecord(p.states[mostRecorded])
	}
	return l.replaysFromRecord(p.game)
}

func (l *lane) replaysFromRecord(game *engine.Game) bool {
	records, err := record.Parse("record", game.Record(table.Referee).Marshal())
	if err != nil {
		l.unrepeatable(fromRecord, game, game, -1, err)
		return false
	}
	l.spent += 3*costOfMove*game.Moves() + costOfEvent*len(game.Events())
	report, err := judge.Judge(l.ctx, l.rules, records[0], judge.Options{Ending: judge.NoDefaults, Until: -1, Game: l.options(nil)})
	switch {
	case l.ctx.Err() != nil:
	case err != nil:
		l.unrepeatable(fromRecord, game, game, -1, err)
	case report.Fault != nil && report.Fault.Refusal != nil:
		l.unrepeatable(fromRecord, game, report.Game, -1, report.Fault.Refusal)
	case report.Fault != nil:
		l.unrepeatable(fromRecord, game, report.Game, -1, report.Fault)
	default:
		at := firstDifference(game.Events(), report.Game.Events(), 0)
		if at < 0 {
			return true
		}
		l.unrepeatable(fromRecord, game, report.Game, at, nil)
	}
	return false
}

func (l *lane) unrepeatable(how string, first, again *engine.Game, at int, err error) {
	key := findingKey{kind: Unrepeatable, pos: l.askedAt(again)}
	f := Finding{Message: "the game goes differently when it is played again " + how}
	if refusal := new(engine.Refusal); errors.As(err, &refusal) {
		f.Details = []string{l.player(refusal.Seat) + ": " + refusal.Move + " is now refused by the rule " + refusal.Rule}
	} else if err != nil {
		f.Details = []string{"it now fails: " + err.Error()}
	} else {
		one, other := sideOf(first, table.Referee, at), sideOf(again, table.Referee, at)
		key.pos = cmp.Or(one.where(0), other.where(0), key.pos)
		f.Details = []string{"at first: " + one.words(0), "and then: " + other.words(0)}
	}
	f.Details = append(f.Details, "rules and the functions that build offers run any number of times, so they must change no local")
	if how == onAClone {
		first = again
	}
	l.report(key, found{Finding: f}, first, nil)
}
