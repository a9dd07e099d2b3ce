// Package rpc is Grimoire as JSON-RPC 2.0, for hosts that are not Go. The command
// "grimoire host", the C library and the WebAssembly build are each a [Host].
// docs/json-rpc.md lists the methods, and openrpc.json in this folder gives their schemas.
package rpc

import (
	"bytes"
	"context"
	"fmt"
	"io/fs"
	"sync"
	"sync/atomic"

	"github.com/grimoire-engine/grimoire/rpc/internal/method"
)

// Options say what a host serves. The zero value is the built-in games, in English.
type Options struct {
	// Folders are libraries, which come before the built-in games.
	Folders []fs.FS
	// Language is that of what players read, such as "de".
	Language string
	// Print receives what scripts print.
	Print func(file string, line int, text string)
}

// Host holds one client's libraries, rules and games. Goroutines may share it, and take turns.
type Host struct {
	turn    sync.Mutex
	session *method.Session
	running atomic.Pointer[runningCall]
}

type runningCall struct {
	id   []byte
	stop context.CancelFunc
}

// NewHost makes a host. It needs no closing.
func NewHost(options Options) *Host {
	session := method.NewSession(options.Language, options.Folders...)
	session.Print = options.Print
	return &Host{session: session}
}

// Call answers a request or a batch. The reply is nil if it held only notifications.
// A "cancel" that is sent alone does not wait for its turn. Call never panics.
func (h *Host) Call(ctx context.Context, message []byte) []byte {
	requests, isBatch, refusal := parse(message)
	if refusal != nil {
		return failure(nil, refusal)
	}
	if id, isCancel := cancels(requests, isBatch); isCancel {
		h.cancel(id)
		return requests[0].reply([]byte("null"), nil)
	}
	h.turn.Lock()
	defer h.turn.Unlock()
	var replies [][]byte
	for _, request := range requests {
		if reply := h.answer(ctx, request); reply != nil {
			replies = append(replies, reply)
		}
	}
	switch {
	case replies == nil:
		return nil
	case isBatch:
		return fmt.Appendf(nil, "[%s]", bytes.Join(replies, []byte(",")))
	}
	return replies[0]
}

func (h *Host) answer(ctx context.Context, r request) []byte {
	if r.fault != "" {
		return failure(r.id, &method.Error{Code: codeInvalid, Message: r.fault})
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	h.running.Store(&runningCall{r.id, stop})
	defer h.running.Store(nil)
	return r.reply(h.session.Call(ctx, r.method, r.params))
}

func (h *Host) cancel(id []byte) {
	if call := h.running.Load(); call != nil && isSameID(call.id, id) {
		call.stop()
	}
}
