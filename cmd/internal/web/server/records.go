package server

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"time"

	"github.com/grimoire-engine/grimoire/cmd/internal/playtest"
	"github.com/grimoire-engine/grimoire/internal/yamlfile"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/record"
	"github.com/grimoire-engine/grimoire/validate"
)

// A list of records gives the verdicts that come quickly.
const (
	glanceBudget = 20_000
	glanceTime   = 2 * time.Second
)

// upload is a file of records, or of typed notes.
type upload struct {
	// File is its bytes, in any encoding, and Record the same as text.
	File   []byte `json:"file"`
	Record string `json:"record"`
	// Name is for messages, and its extension says how notes are read.
	Name string `json:"name"`
	// Index chooses among several records, from 0.
	Index int `json:"index"`
}

func (u upload) name() string { return cmp.Or(u.Name, "record") }

// listed is one record of a file, or why it cannot be studied.
type listed struct {
	Line    int              `json:"line,omitempty"`
	Title   string           `json:"title,omitempty"`
	Players []string         `json:"players,omitempty"`
	Moves   int              `json:"moves"`
	Meta    *record.Meta     `json:"meta,omitempty"`
	Verdict validate.Verdict `json:"verdict,omitempty"`
	Result  string           `json:"result,omitempty"`
	Error   string           `json:"error,omitempty"`
}

// read takes the request's game and players for what typed notes do not say.
func (s *server) read(ctx context.Context, req request) iter.Seq2[*record.Record, error] {
	return s.Shelf.Validator(req.Choice).Read(ctx, req.name(), []byte(req.Record), nil)
}

// records gives a file's text, and lists what it holds.
func (s *server) records(ctx context.Context, req request) (any, error) {
	if req.File != nil {
		text, err := yamlfile.Text(req.name(), req.File)
		if err != nil {
			return nil, err
		}
		req.Record = string(text)
	}
	glance, cancel := context.WithTimeout(ctx, glanceTime)
	defer cancel()
	var list []listed
	for rec, err := range s.read(ctx, req) {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if err != nil {
			list = append(list, listed{Error: err.Error()})
		} else {
			list = append(list, s.listRecord(glance, rec))
		}
	}
	return map[string]any{"record": req.Record, "records": list}, nil
}

func (s *server) listRecord(ctx context.Context, rec *record.Record) listed {
	entry := listed{Line: rec.Line, Title: rec.Game, Players: rec.Players, Moves: playtest.Count(rec), Meta: rec.Meta}
	if ctx.Err() != nil {
		return entry
	}
	rules, err := s.Shelf.LoadFor(rec)
	if err != nil {
		entry.Error = err.Error()
		return entry
	}
	entry.Title, entry.Players = rules.Describe().Title, rules.Players()
	replay, err := rules.Replay(ctx, rec, runtime.ReplayOptions{Budget: glanceBudget, Config: runtime.Config{NoHistory: true}})
	if err != nil && ctx.Err() == nil {
		entry.Error = err.Error()
	}
	if err == nil && !replay.Undecided {
		report := validate.Of(rec, replay)
		entry.Verdict = report.Verdict
		if report.Verdict == validate.Valid && report.Finished {
			entry.Result = report.Result.Text
		}
	}
	return entry
}

func (s *server) chosenRecord(ctx context.Context, req request) (*runtime.Rules, *record.Record, error) {
	count := 0
	for rec, err := range s.read(ctx, req) {
		if count == req.Index {
			if err != nil {
				return nil, nil, err
			}
			rules, err := s.Shelf.LoadFor(rec)
			return rules, rec, err
		}
		count++
	}
	return nil, nil, fmt.Errorf("%s has no record number %d", req.name(), req.Index+1)
}
