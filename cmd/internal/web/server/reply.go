package server

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime"
	"net/http"
	"strconv"

	"github.com/grimoire-engine/grimoire/cmd/internal/web/store"
	"github.com/grimoire-engine/grimoire/cmd/internal/web/tables"
	"github.com/grimoire-engine/grimoire/internal/lang"
	"github.com/grimoire-engine/grimoire/runtime"
)

// route answers a request with JSON.
type route func(*http.Request) (any, error)

func (answer route) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, err := answer(r)
	if err != nil {
		refuse(w, err)
		return
	}
	write(w, http.StatusOK, body)
}

// failure is an error that knows its status.
type failure struct {
	status  int
	message string
}

func (f failure) Error() string { return f.message }

var errBusy = failure{http.StatusServiceUnavailable, lang.Mark("the server is busy; try again in a moment")}

// problem is the body of every refusal.
type problem struct {
	Error   string           `json:"error"`
	Refusal *runtime.Refusal `json:"refusal,omitempty"`
}

var statuses = map[error]int{
	store.ErrNoLink:    http.StatusNotFound,
	tables.ErrOnlooker: http.StatusForbidden,
	tables.ErrNotOwner: http.StatusForbidden,
	tables.ErrMovedOn:  http.StatusConflict,
	tables.ErrStopped:  http.StatusGone,
	tables.ErrLimit:    http.StatusTooManyRequests,
	tables.ErrNotSaved: http.StatusInsufficientStorage,
	tables.ErrDamaged:  http.StatusInternalServerError,
}

func refuse(w http.ResponseWriter, err error) {
	status, body := http.StatusUnprocessableEntity, problem{Error: err.Error()}
	for known, its := range statuses {
		if errors.Is(err, known) {
			status = its
		}
	}
	if own, ok := errors.AsType[failure](err); ok {
		status = own.status
	}
	if fast, ok := errors.AsType[tooFast](err); ok {
		w.Header().Set("Retry-After", strconv.Itoa(fast.seconds))
	}
	if refusal, ok := errors.AsType[*runtime.Refusal](err); ok {
		status, body = http.StatusConflict, problem{refusal.Why, refusal}
	}
	if errors.Is(err, context.DeadlineExceeded) {
		body.Error = fmt.Sprintf("this takes more than the %v that a request may; try it on the command line", workTime)
	}
	write(w, status, body)
}

func write(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // the visitor has gone
}

// decode reads a request's body, which must be JSON with known keys only.
func decode[T any](r *http.Request, limit int64) (body T, err error) {
	if mediaType, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); mediaType != "application/json" {
		return body, failure{http.StatusUnsupportedMediaType, "send application/json"}
	}
	decoder := json.NewDecoder(http.MaxBytesReader(nil, r.Body, limit))
	decoder.DisallowUnknownFields()
	err = decoder.Decode(&body)
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return body, failure{http.StatusRequestEntityTooLarge, fmt.Sprintf("this request may hold at most %d KiB", limit>>10)}
	}
	if errors.Is(err, io.EOF) {
		return body, failure{http.StatusBadRequest, "the request is empty"}
	}
	if err != nil {
		return body, failure{http.StatusBadRequest, "the request cannot be read: " + err.Error()}
	}
	return body, nil
}
