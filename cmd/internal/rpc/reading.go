package rpc

import (
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire"
)

type playerParams struct {
	ofGame
	Player string
}

type viewerParams struct {
	ofGame
	Viewer string
}

type cursorParams struct {
	viewerParams
	Cursor int
}

// checkViewer keeps a misspelt name from quietly getting an onlooker's view.
func (c call) checkViewer(name string) error {
	if name == grimoire.Onlooker || name == grimoire.Referee || slices.Contains(c.game.Rules().Players(), name) {
		return nil
	}
	return errorf(codeNoPlayer, "no such player: %.80q", name)
}

func view(c call, p viewerParams) (any, error) {
	return c.game.View(p.Viewer), c.checkViewer(p.Viewer)
}

func viewText(c call, p viewerParams) (any, error) {
	return strings.Join(c.game.View(p.Viewer).Text(), "\n"), c.checkViewer(p.Viewer)
}

func events(c call, p cursorParams) (any, error) {
	told, cursor := c.game.Events(p.Viewer, max(0, p.Cursor))
	return object{"events": orEmpty(told), "cursor": cursor}, c.checkViewer(p.Viewer)
}

func log(c call, p cursorParams) (any, error) {
	told, cursor := c.game.Log(p.Viewer, max(0, p.Cursor))
	return object{"events": orEmpty(told), "cursor": cursor}, c.checkViewer(p.Viewer)
}

func writeRecord(c call, p viewerParams) (any, error) {
	rec, err := c.game.Record(p.Viewer)
	if err != nil {
		return nil, err
	}
	return string(rec.Marshal()), c.checkViewer(p.Viewer)
}

func save(c call, _ ofGame) (any, error) {
	saved, err := c.game.Save()
	return string(saved), err
}

func key(c call, p playerParams) (any, error) { return c.game.Key(p.Player) }

func question(c call, p playerParams) (any, error) {
	asked, err := c.game.QuestionContext(c.ctx, p.Player)
	if err != nil {
		return nil, err
	}
	return struct {
		*grimoire.Question
		Count int64 `json:"count"`
	}{asked, asked.Count()}, nil
}

// usualPage and longestPage are how many moves one call lists.
const usualPage, longestPage = 1000, 100_000

func listMoves(c call, p struct {
	playerParams
	From  int64
	Limit *int64
}) (any, error) {
	limit := int64(usualPage)
	if p.Limit != nil {
		limit = *p.Limit
	}
	if p.From < 0 || limit < 0 || limit > longestPage {
		return nil, badParams(`"from" is 0 or more, and "limit" is from 0 to %d`, longestPage)
	}
	asked, err := c.game.QuestionContext(c.ctx, p.Player)
	if err != nil {
		return nil, err
	}
	moves := []grimoire.Move{}
	for i := range min(limit, asked.Count()-p.From) {
		move, _ := asked.Move(p.From + i)
		moves = append(moves, move)
	}
	return object{"count": asked.Count(), "moves": moves}, nil
}
