package server

import (
	"context"
	"net/http"

	"github.com/grimoire-engine/grimoire/cmd/internal/web/shelf"
	"github.com/grimoire-engine/grimoire/cmd/internal/web/tables"
)

// request names rules, by a choice or by a record, and says what to do with them.
type request struct {
	shelf.Choice
	// Record is a record's text, and Until how many of its moves count.
	Record string `json:"record"`
	Until  *int   `json:"until"`
	Viewer string `json:"viewer"`
	// Bots, Timer in seconds, and Key are for a new table.
	Bots  []string `json:"bots"`
	Timer int32    `json:"timer"`
	Key   string   `json:"key"`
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
