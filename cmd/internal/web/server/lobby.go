package server

import (
	"context"
	"net/http"

	"github.com/grimoire-engine/grimoire/cmd/internal/web/tables"
)

func (s *server) games(r *http.Request) (any, error) {
	// Read first, so that a page that is sent older games than there are asks again.
	revision := s.Shelf.Revision()
	lobby := map[string]any{"games": s.Shelf.GamesIn(s.languageOf(r)), "bots": tables.Bots, "watch": s.Shelf.Watches(), "revision": revision}
	if s.URL != nil {
		lobby["url"] = s.URL.String()
	} else if s.Origins != nil && parseAddress(r.RemoteAddr).IsLoopback() {
		// Any other visitor has come by an address that works.
		lobby["origins"] = s.Origins()
	}
	return lobby, nil
}

func (s *server) describe(_ context.Context, req request) (any, error) {
	rules, err := s.Shelf.Load(req.Choice)
	if err != nil {
		return nil, err
	}
	return s.Shelf.Translate(rules, req.language).Describe(), nil
}
