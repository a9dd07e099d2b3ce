package server

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/coder/websocket"

	"github.com/grimoire-engine/grimoire/cmd/internal/web/store"
	"github.com/grimoire-engine/grimoire/cmd/internal/web/tables"
	"github.com/grimoire-engine/grimoire/runtime"
)

const (
	socketTime = 10 * time.Second // to send the link, and to take an update
	pingPause  = 25 * time.Second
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

// updates pushes a seat's table over a WebSocket, whose first message is the link.
func (s *server) updates(w http.ResponseWriter, r *http.Request) {
	defer s.sockets.Add(-1)
	if s.sockets.Add(1) > mostSockets {
		refuse(w, fmt.Errorf("%w: this server takes at most %d connections", tables.ErrLimit, mostSockets))
		return
	}
	closed, err := clientOf(r.Context()).connect()
	if err != nil {
		refuse(w, err)
		return
	}
	defer closed()
	// The guard has checked Origin, and knows the proxy's name too.
	socket, err := websocket.Accept(w, r, &websocket.AcceptOptions{InsecureSkipVerify: true})
	if err != nil {
		return
	}
	defer func() { _ = socket.CloseNow() }()
	send := func(message []byte) error {
		ctx, cancel := context.WithTimeout(r.Context(), socketTime)
		defer cancel()
		return socket.Write(ctx, websocket.MessageText, message)
	}
	err = s.push(r, socket, send)
	if errors.Is(err, store.ErrNoLink) || errors.Is(err, tables.ErrLimit) || errors.Is(err, tables.ErrDamaged) {
		last, _ := json.Marshal(problem{Error: err.Error()})
		_ = send(last)
		_ = socket.Close(websocket.StatusPolicyViolation, "")
	}
}

func (s *server) push(r *http.Request, socket *websocket.Conn, send func([]byte) error) error {
	ctx := r.Context()
	greeting, cancel := context.WithTimeout(ctx, socketTime)
	defer cancel()
	socket.SetReadLimit(256)
	_, link, err := socket.Read(greeting)
	if err != nil {
		return err
	}
	visit, err := s.enter(string(link), r)
	if err != nil {
		return err
	}
	defer visit.Leave()
	ctx = socket.CloseRead(ctx)
	go keepAlive(ctx, socket)
	return visit.Watch(ctx, send)
}

// keepAlive stops proxies from closing a quiet socket, and finds out when a phone has gone.
func keepAlive(ctx context.Context, socket *websocket.Conn) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(pingPause):
		}
		ping, cancel := context.WithTimeout(ctx, pingPause)
		err := socket.Ping(ping)
		cancel()
		if err != nil {
			_ = socket.CloseNow()
			return
		}
	}
}
