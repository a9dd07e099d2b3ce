package server

import (
	"context"
	"fmt"
	"net/http"
	"time"
	"unicode/utf8"

	"github.com/grimoire-engine/grimoire/cmd/internal/web/shelf"
	"github.com/grimoire-engine/grimoire/cmd/internal/web/tables"
)

const longestName = 24

// request names rules, by a choice or by a record, and says what to do with them.
type request struct {
	shelf.Choice
	// Record is a record's text, and Until how many of its moves count.
	Record string `json:"record"`
	Until  *int   `json:"until"`
	Viewer string `json:"viewer"`
	// Bots and Timer, in seconds, are for a new table.
	Bots  []string `json:"bots"`
	Timer int32    `json:"timer"`
}

func (s *server) games(*http.Request) (any, error) {
	lobby := map[string]any{"games": s.Shelf.Games(), "bots": tables.Bots, "watch": s.Shelf.Watches()}
	if s.URL != nil {
		lobby["url"] = s.URL.String()
	}
	return lobby, nil
}

func (s *server) describe(_ context.Context, req request) (any, error) {
	rules, err := s.Shelf.Load(req.Choice)
	if err != nil {
		return nil, err
	}
	return rules.Describe(), nil
}

func (s *server) create(ctx context.Context, req request) (any, error) {
	for _, name := range req.Players {
		if utf8.RuneCountInString(name) > longestName {
			return nil, fmt.Errorf("a player's name may have at most %d characters", longestName)
		}
	}
	plan := tables.Plan{Bots: req.Bots, Timer: time.Duration(req.Timer) * time.Second}
	var err error
	if req.Record == "" {
		plan.Rules, err = s.Shelf.Load(req.Choice)
	} else {
		plan.Rules, plan.From, err = s.position(ctx, req)
	}
	if err != nil {
		return nil, err
	}
	seats, err := s.Hall.Create(ctx, plan)
	return map[string]any{"seats": seats}, err
}
