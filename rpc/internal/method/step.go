package method

import (
	"slices"

	"github.com/grimoire-engine/grimoire"
)

// stepped is all that one seat needs to go on.
type stepped struct {
	State *state         `json:"state"`
	View  *grimoire.View `json:"view"`
	told
	// Question is null unless the player is being asked.
	Question *countedQuestion `json:"question"`
}

// step makes a move if there is one, lets any bots answer, and tells the player where that leaves them.
func step(c call, p struct {
	moveParams
	Question int
	botsParams
	Draws  []word
	Cursor int
}) (*stepped, error) {
	if !slices.Contains(c.game.Rules().Players(), p.Player) {
		return nil, errorf(codeNoPlayer, "no such player: %.80q", p.Player)
	}
	// The move must not stand if a bot or the next question fails.
	c.game = c.game.Clone()
	result := &stepped{}
	err := c.draws.during(p.Draws, func() (err error) {
		if p.Move != nil || p.Index != nil {
			move, err := c.move(p.moveParams)
			if err == nil {
				err = c.game.AnswerContext(c.ctx, p.Player, p.Question, move)
			}
			if err != nil {
				return err
			}
		}
		if p.Bots != nil {
			lineup, err := c.lineup(p.botsParams)
			if err == nil {
				err = c.game.Play(c.ctx, lineup)
			}
			if err != nil {
				return err
			}
		}
		if slices.Contains(c.game.Asked(), p.Player) {
			result.Question, err = question(c, p.playerParams)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	c.objects[p.Game] = c.game
	list, cursor := c.game.Events(p.Player, max(0, p.Cursor))
	result.State, result.View, result.told = stateOf(p.Game, c.game), c.game.View(p.Player), told{cursor, orEmpty(list)}
	return result, nil
}
