package server

import (
	"context"
	"errors"
	"slices"

	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

var errNoSuchTable = errors.New("no table can be dealt that matches this position; try the move before it, or write down more of what was drawn")

// position is the part of an uploaded record from which a table plays on: just what study shows.
func (s *server) position(ctx context.Context, req request) (*runtime.Rules, *record.Record, error) {
	if req.Until == nil {
		return s.afterLastMove(ctx, req)
	}
	_, replay, err := s.upTo(ctx, req)
	if err != nil {
		return nil, nil, err
	}
	if replay.Fault != nil && *req.Until > replay.Moves() {
		return nil, nil, replay.Fault
	}
	played, err := replay.Position(ctx)
	if err != nil {
		return nil, nil, err
	}
	rules := replay.Game.Rules()
	again, err := rules.Restore(ctx, played, runtime.RestoreOptions{})
	if err != nil || !matches(replay.Game, again) {
		return nil, nil, errors.Join(errNoSuchTable, ctx.Err())
	}
	played, err = again.Record(runtime.Referee)
	return rules, played, err
}

// afterLastMove takes up a record as a saved game, which must be valid.
func (s *server) afterLastMove(ctx context.Context, req request) (*runtime.Rules, *record.Record, error) {
	rules, rec, err := s.chosenRecord(ctx, req)
	if err != nil {
		return nil, nil, err
	}
	replay, err := rules.Replay(ctx, rec, runtime.ReplayOptions{Ending: runtime.NoDefaults})
	if err != nil {
		return nil, nil, err
	}
	if replay.Fault != nil {
		return nil, nil, replay.Fault
	}
	played, err := replay.Game.Record(runtime.Referee)
	return replay.Game.Rules(), played, err
}

// matches reports whether a dealt game asks the same players as the one shown, and has
// its tracks, the sizes of its zones, and in each zone the faces that it knows.
func matches(shown, dealt *runtime.Game) bool {
	sameTrack := func(a, b runtime.Variable) bool { return !a.Track || a.Computed || a.Value.Number == b.Value.Number }
	sameZone := func(a, b runtime.Zone) bool {
		faces := facesIn(b)
		for kind, copies := range facesIn(a) {
			if kind != "" && faces[kind] < copies {
				return false
			}
		}
		return a.Count == b.Count
	}
	a, b := shown.View(runtime.Referee), dealt.View(runtime.Referee)
	return slices.Equal(shown.Asked(), dealt.Asked()) && slices.EqualFunc(a.Variables, b.Variables, sameTrack) && slices.EqualFunc(a.Zones, b.Zones, sameZone)
}

func facesIn(zone runtime.Zone) map[string]int {
	faces := map[string]int{}
	for _, cell := range append([]runtime.Cell{{Pieces: zone.Pieces}}, zone.Cells...) {
		for _, piece := range cell.Pieces {
			faces[piece.Kind]++
		}
	}
	return faces
}
