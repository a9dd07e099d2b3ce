package check

import (
	"cmp"

	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// choose picks a legal move, for the seat that is next unless one is given.
func (l *lane) choose(game *engine.Game, seat int, plainest bool) (t *turn, err error) {
	l.chargeRun()
	err = game.Inspect(l.ctx, func(p *engine.Prompt) {
		if seat == table.NoSeat {
			seat = p.Next(p.Waiting(), l.rng)
		}
		menu := p.NamedMenu(seat)
		p.RequireAnswer(seat, menu)
		answer := menu.Random(l.rng)
		if plainest {
			answer = menu.At(0)
		}
		t = &turn{seat, answer.Move(l.model)}
	})
	return t, err
}

func (l *lane) isLegal(game *engine.Game, t turn) (legal bool) {
	l.chargeRun()
	_ = game.Inspect(l.ctx, func(p *engine.Prompt) {
		_, miss := p.Check(t.seat, t.move)
		legal = miss == nil
	})
	return legal
}

func (l *lane) secretFields(move record.Move) (ids []string) {
	if move.Verb == engine.Resign {
		return nil
	}
	for _, field := range l.model.Verbs[l.model.VerbNames.Find(move.Verb)].Fields {
		if field.Secret {
			ids = append(ids, field.ID)
		}
	}
	return ids
}

// advance plays one move, or the set-up if there is none. After a refusal the
// game is as it was, and after any other error it is a wreck.
func (l *lane) advance(game *engine.Game, t *turn, chance engine.Chance) error {
	var refusal error
	before := len(game.Events())
	err := game.Run(l.ctx, engine.Controls{KeepWreck: true, Chance: chance, Drive: func(p *engine.Prompt) bool {
		if t == nil {
			return false
		}
		answer, miss := p.Check(t.seat, t.move)
		if miss != nil {
			refusal = &engine.Refusal{Seat: t.seat, Move: t.move.String(), Rule: miss.RuleID(l.model)}
			return false
		}
		p.Submit(t.seat, answer)
		t = nil
		return true
	}})
	l.chargeRun()
	l.spent += costOfEvent * (len(game.Events()) - before)
	return cmp.Or(err, refusal)
}

// turn is one seat's move.
type turn struct {
	seat int
	move record.Move
}

func (l *lane) describe(t turn) string { return l.player(t.seat) + ": " + t.move.String() }
