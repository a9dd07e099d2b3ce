package server

import (
	"context"
	"net/http"
	"time"

	"github.com/grimoire-engine/grimoire/cmd/internal/web/shelf"
)

// request names rules, by a choice or by a record, and says what to do with them.
type request struct {
	shelf.Choice
	upload
	// Until is how many of the record's moves count.
	Until  *int   `json:"until"`
	Viewer string `json:"viewer"`
	// Bots, Timer in seconds, and Key are for a new table.
	Bots  []string `json:"bots"`
	Timer int32    `json:"timer"`
	Key   string   `json:"key"`
	// Text is for a QR code.
	Text string `json:"text"`

	// language is the browser's, and comes from a header.
	language string
}

// work is for a route that loads rules or replays. The body is read first, so that a slow upload holds no worker.
func (s *server) work(answer func(context.Context, request) (any, error)) route {
	return func(r *http.Request) (any, error) {
		body, err := decode[request](r, largestUpload)
		if err != nil {
			return nil, err
		}
		body.language = s.languageOf(r)
		return s.bounded(r, func(ctx context.Context) (any, error) { return answer(ctx, body) })
	}
}

// bounded does what may take long, so that it cannot starve the tables or the other clients.
func (s *server) bounded(r *http.Request, answer func(context.Context) (any, error)) (any, error) {
	ctx, cancel := context.WithTimeout(r.Context(), workTime)
	defer cancel()
	end, err := clientOf(ctx).beginWork(ctx)
	if err != nil {
		return nil, err
	}
	select {
	case s.workers <- struct{}{}:
	case <-ctx.Done():
		end(0)
		return nil, errBusy
	}
	defer func(begun time.Time) {
		<-s.workers
		end(time.Since(begun))
	}(time.Now())
	return answer(ctx)
}
