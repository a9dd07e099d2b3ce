package server

import (
	"context"
	"net/http"

	"github.com/grimoire-engine/grimoire/cmd/internal/web/tables"
)

// talk is for a route that stores a player's words.
func talk[Body any](keep func(*tables.Visit, Body) error) func(*tables.Visit, *http.Request) (any, error) {
	return func(visit *tables.Visit, r *http.Request) (any, error) {
		body, err := decode[Body](r, largestMove)
		if err == nil {
			err = clientOf(r.Context()).mayTalk()
		}
		if err != nil {
			return nil, err
		}
		return struct{}{}, keep(visit, body)
	}
}

type message struct {
	Text string `json:"text"`
}

func chat(visit *tables.Visit, body message) error { return visit.Say(body.Text) }

type pinned struct {
	message
	Move int `json:"move"`
}

func remark(visit *tables.Visit, body pinned) error { return visit.Remark(body.Move, body.Text) }

type rating struct {
	message
	Stars int `json:"stars"`
}

func rateGame(visit *tables.Visit, body rating) error { return visit.Rate(body.Stars, body.Text) }

func (s *server) notebook(visit *tables.Visit, r *http.Request) (any, error) {
	return s.bounded(r, func(context.Context) (any, error) { return visit.Notebook() })
}

func (s *server) takeBack(visit *tables.Visit, r *http.Request) (any, error) {
	if _, err := decode[struct{}](r, largestMove); err != nil {
		return nil, err
	}
	return s.bounded(r, func(ctx context.Context) (any, error) { return struct{}{}, visit.AskTakeBack(ctx) })
}

func consent(visit *tables.Visit, r *http.Request) (any, error) {
	body, err := decode[struct {
		ID    int  `json:"id"`
		Agree bool `json:"agree"`
	}](r, largestMove)
	if err != nil {
		return nil, err
	}
	return struct{}{}, visit.Consent(body.ID, body.Agree)
}

func (s *server) rematch(visit *tables.Visit, r *http.Request) (any, error) {
	if _, err := decode[struct{}](r, largestMove); err != nil {
		return nil, err
	}
	return s.bounded(r, func(ctx context.Context) (any, error) {
		return visit.Rematch(ctx, clientOf(ctx).opener(), s.Shelf.LoadFor)
	})
}
