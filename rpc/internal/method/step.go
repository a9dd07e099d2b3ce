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
	var result stepped
	var err error
	result.State, err = c.change(p.Game, p.Draws, func(c call) (err error) {
		if p.Move != nil || p.Index != nil {
			err = c.answer(p.moveParams, p.Question)
		}
		if err == nil && p.Bots != nil {
			err = c.playBots(p.botsParams)
		}
		if err == nil && slices.Contains(c.game.Asked(), p.Player) {
			result.Question, err = question(c, p.playerParams)
		}
		if err == nil {
			result.View = c.game.View(p.Player)
			result.told, err = events(c, cursorParams{viewerParams{Viewer: p.Player}, p.Cursor})
		}
		return err
	})
	return &result, err
}
