package method

import (
	"cmp"

	"github.com/grimoire-engine/grimoire"
)

type botParams struct {
	seededParams
	Bot string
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
	return c.change(p.Game, p.Draws, func(c call) error { return c.playBots(p.botsParams) })
}

func (c call) playBots(p botsParams) error {
	lineup, err := c.lineup(p)
	if err != nil {
		return err
	}
	return c.game.Play(c.ctx, lineup)
}
