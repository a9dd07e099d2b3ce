package method

import (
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

func view(c call, p viewerParams) (*grimoire.View, error) {
	return c.game.View(p.Viewer), c.game.CheckViewer(p.Viewer)
}

func viewText(c call, p viewerParams) (string, error) {
	return strings.Join(c.game.View(p.Viewer).Text(), "\n"), c.game.CheckViewer(p.Viewer)
}

type told struct {
	Cursor int              `json:"cursor"`
	Events []grimoire.Event `json:"events"`
}

func events(c call, p cursorParams) (told, error) {
	list, cursor := c.game.Events(p.Viewer, max(0, p.Cursor))
	return told{cursor, orEmpty(list)}, c.game.CheckViewer(p.Viewer)
}

func log(c call, p cursorParams) (told, error) {
	list, cursor := c.game.Log(p.Viewer, max(0, p.Cursor))
	return told{cursor, orEmpty(list)}, c.game.CheckViewer(p.Viewer)
}

func writeRecord(c call, p viewerParams) (string, error) {
	rec, err := c.game.Record(p.Viewer)
	if err != nil {
		return "", err
	}
	return string(rec.Marshal()), c.game.CheckViewer(p.Viewer)
}

func save(c call, _ ofGame) (string, error) {
	saved, err := c.game.Save()
	return string(saved), err
}

func key(c call, p playerParams) (string, error) { return c.game.Key(p.Player) }

type countedQuestion struct {
	*grimoire.Question
	Count int64 `json:"count"`
}

func question(c call, p playerParams) (*countedQuestion, error) {
	asked, err := c.game.QuestionContext(c.ctx, p.Player)
	if err != nil {
		return nil, err
	}
	return &countedQuestion{asked, asked.Count()}, nil
}

// usualPage and longestPage are how many moves one call lists.
const usualPage, longestPage = 1000, 100_000

type moveList struct {
	Count int64           `json:"count"`
	Moves []grimoire.Move `json:"moves"`
}

func listMoves(c call, p struct {
	playerParams
	From  int64
	Limit *int64
}) (*moveList, error) {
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
	return &moveList{asked.Count(), moves}, nil
}
