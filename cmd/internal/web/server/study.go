package server

import (
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/grimoire-engine/grimoire/cmd/internal/web/tables"
	"github.com/grimoire-engine/grimoire/runtime"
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

// recentRecords keeps the last few judged records in memory, so that a step does not search again.
type recentRecords struct {
	mu      sync.Mutex
	records []*judged
}

func (r *recentRecords) find(key [sha256.Size]byte) *judged {
	r.mu.Lock()
	defer r.mu.Unlock()
	if at := slices.IndexFunc(r.records, func(j *judged) bool { return j.key == key }); at >= 0 {
		return r.records[at]
	}
	return nil
}

func (r *recentRecords) keep(whole *judged) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.records = append([]*judged{whole}, r.records[:min(len(r.records), mostJudged-1)]...)
}

// judge plays a record, or with until its first moves. Only a whole one is kept.
func (s *server) judge(ctx context.Context, req request, until *int) (*judged, error) {
	key := sha256.Sum256(fmt.Appendf(nil, "%q %d %d %q %q %q %s", req.language, s.Shelf.Revision(), req.Index, req.Name, req.Game, req.Players, req.Record))
	if whole := s.recent.find(key); whole != nil {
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
		s.recent.keep(whole)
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
