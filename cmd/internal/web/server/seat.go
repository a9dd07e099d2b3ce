package server

import (
	"errors"
	"net/http"
	"strings"
	"time"

	"github.com/grimoire-engine/grimoire/cmd/internal/web/tables"
	"github.com/grimoire-engine/grimoire/runtime"
)

// bearer is a request's secret. It comes in a header, as URLs get logged.
func bearer(r *http.Request) string {
	return strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")
}

// seated is for routes that need a link.
func (s *server) seated(answer func(*tables.Visit, *http.Request) (any, error)) route {
	return func(r *http.Request) (any, error) {
		visit, err := s.enter(bearer(r), r)
		if err != nil {
			return nil, err
		}
		defer visit.Leave()
		return answer(visit, r)
	}
}

type answer struct {
	Question int          `json:"question"`
	Move     runtime.Move `json:"move"`
}

func move(visit *tables.Visit, r *http.Request) (any, error) {
	body, err := decode[answer](r, largestMove)
	if err != nil {
		return nil, err
	}
	if body.Question <= 0 && body.Move.Verb != "resign" {
		return nil, failure{http.StatusBadRequest, "a move needs the id of the question that it answers"}
	}
	return struct{}{}, visit.Answer(body.Question, body.Move)
}

func check(visit *tables.Visit, r *http.Request) (any, error) {
	body, err := decode[answer](r, largestMove)
	if err != nil {
		return nil, err
	}
	err = visit.Check(body.Move)
	if refusal, refused := errors.AsType[*runtime.Refusal](err); refused {
		return map[string]any{"refusal": refusal}, nil
	}
	return struct{}{}, err
}

func download(visit *tables.Visit, r *http.Request) (any, error) {
	end, err := clientOf(r.Context()).beginWork(r.Context())
	if err != nil {
		return nil, err
	}
	defer func(begun time.Time) { end(time.Since(begun)) }(time.Now())
	rec, err := visit.Record()
	if err != nil {
		return nil, err
	}
	return map[string]string{"record": string(rec.Marshal())}, nil
}
