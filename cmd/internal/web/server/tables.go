package server

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"time"
	"unicode/utf8"

	"github.com/grimoire-engine/grimoire/cmd/internal/web/tables"
)

const (
	longestName   = 24
	mostSummaries = 200
)

func (s *server) create(ctx context.Context, req request) (any, error) {
	for _, name := range req.Players {
		if utf8.RuneCountInString(name) > longestName {
			return nil, fmt.Errorf("a player's name may have at most %d characters", longestName)
		}
	}
	plan := tables.Plan{Bots: req.Bots, Timer: time.Duration(req.Timer) * time.Second, Key: req.Key, Opener: clientOf(ctx).opener()}
	var err error
	if req.Record == "" {
		plan.Rules, err = s.Shelf.Load(req.Choice)
	} else {
		req.language = "" // a table is kept in English, and told to each window in its own
		plan.Rules, plan.From, err = s.position(ctx, req)
	}
	if err != nil {
		return nil, err
	}
	return s.Hall.Create(ctx, plan)
}

func (s *server) summaries(r *http.Request) (any, error) {
	body, err := decode[struct {
		Links []string `json:"links"`
	}](r, largestMove)
	if err != nil {
		return nil, err
	}
	if len(body.Links) > mostSummaries {
		return nil, fmt.Errorf("ask about at most %d links at once", mostSummaries)
	}
	return s.bounded(r, func(ctx context.Context) (any, error) {
		summaries := make([]*tables.Summary, len(body.Links))
		for i, link := range body.Links {
			if summaries[i], err = s.Hall.Summary(link); err != nil || ctx.Err() != nil {
				return nil, cmp.Or(err, ctx.Err())
			}
		}
		return map[string]any{"tables": summaries}, nil
	})
}

func (s *server) delete(r *http.Request) (any, error) {
	kept, err := s.Hall.Delete(bearer(r))
	return map[string]bool{"kept": kept}, err
}
