package server

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/grimoire-engine/grimoire/cmd/internal/web/tables"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/record"
	"github.com/grimoire-engine/grimoire/validate"
)

const (
	mostJudged = 4
	hintTime   = 2 * time.Second
)

// studied is a record after some of its moves.
type studied struct {
	Game *runtime.Description `json:"game"`
	View *runtime.View        `json:"view"`
	Log  []tables.Line        `json:"log"`
	// Moves counts the written moves that were played, and Lines gives the line of each.
	Moves int   `json:"moves"`
	Lines []int `json:"lines"`
	// Guessed means that the position is one of several that may fit.
	Guessed bool `json:"guessed,omitempty"`
	// Playable means that a table can go on from here.
	Playable bool `json:"playable"`

	// The rest is given only at the record's end.
	Fault     *runtime.Fault `json:"fault,omitempty"`
	Undecided bool           `json:"undecided,omitempty"`
	Notes     []string       `json:"notes,omitempty"`
	Hints     []string       `json:"hints,omitempty"`
}

// judged is a whole record that has been played. Every position shown is one of its history.
type judged struct {
	key    [sha256.Size]byte
	replay *runtime.Replay
	report validate.Report
}

// lately keeps the last few judged records in memory, so that a step does not search again.
type lately struct {
	mu      sync.Mutex
	records []*judged
}

func (l *lately) find(key [sha256.Size]byte) *judged {
	l.mu.Lock()
	defer l.mu.Unlock()
	if at := slices.IndexFunc(l.records, func(j *judged) bool { return j.key == key }); at >= 0 {
		return l.records[at]
	}
	return nil
}

func (l *lately) keep(whole *judged) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.records = append([]*judged{whole}, l.records[:min(len(l.records), mostJudged-1)]...)
}

// judge plays a record, or with until its first moves. Only a whole one is kept.
func (s *server) judge(ctx context.Context, req request, until *int) (*judged, error) {
	key := sha256.Sum256(fmt.Appendf(nil, "%q %d %d %q %q %q %s", req.language, s.Shelf.Revision(), req.Index, req.Name, req.Game, req.Players, req.Record))
	if whole := s.lately.find(key); whole != nil {
		return whole, nil
	}
	rules, rec, err := s.chosenRecord(ctx, req)
	if err != nil {
		return nil, err
	}
	replay, err := s.Shelf.Translate(rules, req.language).Replay(ctx, rec, runtime.ReplayOptions{Ending: runtime.NeededDefaults, Until: until})
	if err != nil {
		return nil, err
	}
	whole := &judged{key, replay, validate.Of(rec, replay)}
	if whole.report.Verdict == validate.Invalid {
		brief, cancel := context.WithTimeout(ctx, hintTime)
		defer cancel()
		whole.report.Hints = s.Shelf.Validator(req.Choice).Hints(brief, rec, nil, replay.Fault)
	}
	if until == nil {
		s.lately.keep(whole)
	}
	return whole, nil
}

// upTo is the position after the request's written moves. After the last, it is where the record ends or fails.
func (s *server) upTo(ctx context.Context, req request) (*judged, *runtime.Replay, error) {
	whole, err := s.judge(ctx, req, nil)
	if err != nil && req.Until != nil && ctx.Err() == nil {
		// A script's error later on does not bar the moves before it.
		whole, err = s.judge(ctx, req, req.Until)
	}
	if err != nil {
		return nil, nil, err
	}
	if req.Until == nil {
		return whole, whole.replay, nil
	}
	replay, err := whole.replay.At(ctx, *req.Until)
	return whole, replay, err
}

func (s *server) study(ctx context.Context, req request) (any, error) {
	whole, replay, err := s.upTo(ctx, req)
	if err != nil {
		return nil, err
	}
	reply := studied{Game: replay.Game.Rules().Describe(), View: replay.View(req.Viewer), Moves: replay.Moves(), Lines: []int{},
		Guessed: replay.Guesses > 0, Playable: len(replay.Game.Asked()) > 0}
	var events []runtime.Event
	for passage := range replay.Passages(req.Viewer) {
		events = append(events, passage.Events...)
		if passage.Number > 0 {
			reply.Lines = append(reply.Lines, passage.Line)
		}
	}
	reply.Log = tables.Lines(replay.Game.Rules(), events)
	if replay == whole.replay {
		reply.Fault, reply.Undecided, reply.Notes, reply.Hints = replay.Fault, replay.Undecided, whole.report.Notes, whole.report.Hints
	}
	return reply, nil
}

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
