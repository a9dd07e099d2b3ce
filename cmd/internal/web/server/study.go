package server

import (
	"context"
	"fmt"

	"github.com/grimoire-engine/grimoire/cmd/internal/web/tables"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// studied is a record after some of its moves. The server keeps nothing of it.
type studied struct {
	Game *runtime.Description `json:"game"`
	View *runtime.View        `json:"view"`
	Log  []tables.Line        `json:"log"`
	// Moves counts the written moves that were played.
	Moves     int            `json:"moves"`
	Fault     *runtime.Fault `json:"fault,omitempty"`
	Undecided bool           `json:"undecided,omitempty"`
	Notes     []string       `json:"notes,omitempty"`
}

func (s *server) replay(ctx context.Context, req request, ending runtime.Ending) (*runtime.Replay, error) {
	records, err := record.Parse("record", []byte(req.Record))
	if err != nil {
		return nil, err
	}
	if len(records) != 1 {
		return nil, fmt.Errorf("this file holds %d records, and the table shows one at a time", len(records))
	}
	rules, err := s.Shelf.LoadFor(records[0])
	if err != nil {
		return nil, err
	}
	return rules.Replay(ctx, records[0], runtime.ReplayOptions{Until: req.Until, Ending: ending})
}

func (s *server) study(ctx context.Context, req request) (any, error) {
	replay, err := s.replay(ctx, req, runtime.NeededDefaults)
	if err != nil {
		return nil, err
	}
	var events []runtime.Event
	moves := 0
	for passage := range replay.Passages(req.Viewer) {
		events, moves = append(events, passage.Events...), passage.Number
	}
	return studied{
		Game: replay.Game.Rules().Describe(), View: replay.Game.View(req.Viewer), Log: tables.Lines(events),
		Moves: moves, Fault: replay.Fault, Undecided: replay.Undecided, Notes: replay.Notes,
	}, nil
}

// position is the part of an uploaded record from which a table plays on.
func (s *server) position(ctx context.Context, req request) (*runtime.Rules, *record.Record, error) {
	replay, err := s.replay(ctx, req, runtime.NoDefaults)
	if err != nil {
		return nil, nil, err
	}
	if replay.Fault != nil {
		return nil, nil, replay.Fault
	}
	played, err := replay.Game.Record(runtime.Referee)
	return replay.Game.Rules(), played, err
}
