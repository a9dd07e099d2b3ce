package method

import (
	"errors"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/internal/ruleid"
)

type seededParams struct {
	playerParams
	Seed seed
}

type moveParams struct {
	playerParams
	Move  *string
	Index *int64
}

// move reads a move from its text, or finds it by its index.
func (c call) move(p moveParams) (grimoire.Move, error) {
	if (p.Move == nil) == (p.Index == nil) {
		return grimoire.Move{}, badParams(`give either "move" or "index"`)
	}
	if p.Move != nil {
		move, err := grimoire.ParseMove(*p.Move)
		if err != nil {
			return move, c.unreadable(p.Player, *p.Move, err)
		}
		return move, nil
	}
	asked, err := c.answerable(p.Player)
	if err != nil {
		return grimoire.Move{}, err
	}
	move, exists := asked.Move(*p.Index)
	if !exists {
		return move, badParams(`"index" is from 0 to %d here, not %d`, asked.Count()-1, *p.Index)
	}
	return move, nil
}

// answerable is a player's question, if it has a legal answer. In a race it may have none.
func (c call) answerable(player string) (*grimoire.Question, error) {
	asked, err := c.game.QuestionContext(c.ctx, player)
	if err == nil && asked.Count() == 0 {
		return nil, grimoire.ErrNoMove
	}
	return asked, err
}

// unreadable refuses a move that cannot be parsed, as the validator does.
func (c call) unreadable(player, text string, cause error) error {
	// A move without a verb breaks the same rule.
	err := c.game.CheckContext(c.ctx, player, grimoire.Move{})
	if refusal, refused := errors.AsType[*grimoire.Refusal](err); refused {
		refusal.Move = text
		if refusal.Rule.ID == ruleid.Move {
			refusal.Reason, refusal.Why = "unreadable", cause.Error()
			refusal.Args = map[string]grimoire.Value{"cause": {Type: "id", ID: refusal.Why, Text: refusal.Why}}
		}
	}
	return err
}

func check(c call, p moveParams) (*grimoire.Refusal, error) {
	move, err := c.move(p)
	if err == nil {
		err = c.game.CheckContext(c.ctx, p.Player, move)
	}
	if refusal, refused := errors.AsType[*grimoire.Refusal](err); refused {
		return refusal, nil
	}
	return nil, err
}

func apply(c call, p struct {
	moveParams
	Question int
	Draws    []word
}) (*state, error) {
	return c.change(p.Game, p.Draws, func(c call) error { return c.answer(p.moveParams, p.Question) })
}

func (c call) answer(p moveParams, question int) error {
	move, err := c.move(p)
	if err != nil {
		return err
	}
	return c.game.AnswerContext(c.ctx, p.Player, question, move)
}

// change alters the call's game and keeps it under a handle. After any error the handle's
// game is as it was, provided that alter is one call of the runtime, or that it is given a clone.
func (c call) change(h handle, draws []word, alter func(call) error) (*state, error) {
	if len(draws) > 0 {
		// Outcomes that are left over show only once the move has been made.
		c.game = c.game.Clone()
	}
	if err := c.draws.during(draws, func() error { return alter(c) }); err != nil {
		return nil, err
	}
	c.objects[h] = c.game
	return stateOf(h, c.game), nil
}

func randomMove(c call, p seededParams) (grimoire.Move, error) {
	asked, err := c.answerable(p.Player)
	if err != nil {
		return grimoire.Move{}, err
	}
	return asked.Random(grimoire.NewRand(p.Seed.value)), nil
}
