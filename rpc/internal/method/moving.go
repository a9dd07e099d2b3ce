package method

import (
	"cmp"
	"errors"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/internal/ruleid"
)

type seededParams struct {
	playerParams
	Seed seed
}

type botParams struct {
	seededParams
	Bot string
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
	asked, err := c.game.QuestionContext(c.ctx, p.Player)
	if err != nil {
		return grimoire.Move{}, err
	}
	if asked.Count() == 0 {
		return grimoire.Move{}, grimoire.ErrNoMove
	}
	move, exists := asked.Move(*p.Index)
	if !exists {
		return move, badParams(`"index" is from 0 to %d here, not %d`, asked.Count()-1, *p.Index)
	}
	return move, nil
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
	move, err := c.move(p.moveParams)
	if err != nil {
		return nil, err
	}
	return c.change(p.Game, p.Draws, func(game *grimoire.Game) error { return game.AnswerContext(c.ctx, p.Player, p.Question, move) })
}

// change alters a game, or after any error leaves it as it was.
func (c call) change(h handle, draws []word, alter func(*grimoire.Game) error) (*state, error) {
	game := c.game
	if len(draws) > 0 {
		// Outcomes that are left over show only once the move has been made.
		game = game.Clone()
	}
	if err := c.draws.during(draws, func() error { return alter(game) }); err != nil {
		return nil, err
	}
	c.objects[h] = game
	return stateOf(h, game), nil
}

func randomMove(c call, p seededParams) (grimoire.Move, error) {
	asked, err := c.game.QuestionContext(c.ctx, p.Player)
	if err != nil {
		return grimoire.Move{}, err
	}
	if asked.Count() == 0 {
		return grimoire.Move{}, grimoire.ErrNoMove
	}
	return asked.Random(grimoire.NewRand(p.Seed.value)), nil
}

func newBot(name string, seed *grimoire.Seed) (grimoire.Policy, error) {
	bot, err := grimoire.NewBot(cmp.Or(name, "random"), seed)
	if err != nil {
		return nil, badParams("%v", err)
	}
	return bot, nil
}

func botMove(c call, p botParams) (grimoire.Move, error) {
	bot, err := newBot(p.Bot, p.Seed.value)
	if err != nil {
		return grimoire.Move{}, err
	}
	return bot.Choose(c.ctx, c.game.Seat(p.Player))
}

func fallback(c call, p botParams) (grimoire.Move, error) {
	bot, err := newBot(p.Bot, p.Seed.value)
	if err != nil {
		return grimoire.Move{}, err
	}
	return c.game.Fallback(c.ctx, p.Player, bot)
}

// botsParams seats bots.
type botsParams struct {
	Bots     []word
	Seed     seed
	MaxMoves int
}

func (c call) lineup(p botsParams) (lineup grimoire.Lineup, err error) {
	if seats := len(c.game.Rules().Players()); len(p.Bots) != seats {
		return lineup, badParams(`"bots" has a name or null for each of the %d seats`, seats)
	}
	lineup = grimoire.Lineup{Policies: make([]grimoire.Policy, len(p.Bots)), MaxMoves: p.MaxMoves}
	for seat, name := range p.Bots {
		if name == "" {
			continue
		}
		var seed *grimoire.Seed
		if p.Seed.value != nil {
			seed = p.Seed.value.Derive(uint64(seat))
		}
		if lineup.Policies[seat], err = newBot(string(name), seed); err != nil {
			return lineup, err
		}
	}
	return lineup, nil
}

func play(c call, p struct {
	ofGame
	botsParams
	Draws []word
}) (*state, error) {
	lineup, err := c.lineup(p.botsParams)
	if err != nil {
		return nil, err
	}
	return c.change(p.Game, p.Draws, func(game *grimoire.Game) error { return game.Play(c.ctx, lineup) })
}
