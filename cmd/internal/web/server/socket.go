package server

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/coder/websocket"

	"github.com/grimoire-engine/grimoire/cmd/internal/web/store"
	"github.com/grimoire-engine/grimoire/cmd/internal/web/tables"
)

const (
	socketTime = 10 * time.Second // to send the link, and to take an update
	pingPause  = 25 * time.Second
)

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
