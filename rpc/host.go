// Package rpc is Grimoire as JSON-RPC 2.0, for hosts that are not Go. The command
// "grimoire host", the C library and the WebAssembly build are each a [Host].
// docs/json-rpc.md lists the methods, and openrpc.json in this folder gives their schemas.
//
// envelope.go reads requests and writes replies, host.go lets calls take turns and be
// cancelled, and serve.go does so over lines of a stream. The methods are in internal/method.
package rpc

import (
	"bytes"
	"context"
	"fmt"
	"io/fs"
	"slices"
	"sync"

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

	door sync.Mutex
	// admitted has the calls of each message that runs or waits for its turn. door guards it.
	admitted []*[]call
}

// call is a request that can be cancelled.
type call struct {
	request
	key  string
	ctx  context.Context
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
func (h *Host) Call(ctx context.Context, message []byte) []byte { return h.admit(ctx, message, nil)() }

// admit lets a message's calls be cancelled from now on, and gives what runs them. Those
// whose keys are counted in cancelled have been called off already.
func (h *Host) admit(ctx context.Context, message []byte, cancelled map[string]int) (answer func() []byte) {
	requests, isBatch, refusal := parse(message)
	if refusal != nil {
		return func() []byte { return failure(nil, refusal) }
	}
	if key := cancels(requests, isBatch); key != "" {
		h.cancel(key)
		return func() []byte { return requests[0].reply([]byte("null"), nil) }
	}
	calls := make([]call, len(requests))
	for i, r := range requests {
		c := &calls[i]
		c.request, c.key = r, keyOf(r.id)
		if c.ctx, c.stop = context.WithCancel(ctx); cancelled[c.key] > 0 {
			c.stop()
		}
	}
	h.door.Lock()
	defer h.door.Unlock()
	h.admitted = append(h.admitted, &calls)
	return func() []byte {
		defer h.dismiss(&calls)
		return h.answerAll(calls, isBatch)
	}
}

func (h *Host) dismiss(calls *[]call) {
	h.door.Lock()
	defer h.door.Unlock()
	at := slices.Index(h.admitted, calls)
	h.admitted = slices.Delete(h.admitted, at, at+1)
}

func (h *Host) answerAll(calls []call, isBatch bool) []byte {
	h.turn.Lock()
	defer h.turn.Unlock()
	var replies [][]byte
	for _, c := range calls {
		if reply := h.answer(c); reply != nil {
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

func (h *Host) answer(c call) []byte {
	defer c.stop()
	if c.fault != "" {
		return failure(c.id, &method.Error{Code: codeInvalid, Message: c.fault})
	}
	return c.reply(h.session.Call(c.ctx, c.method, c.params))
}

func (h *Host) cancel(key string) {
	h.door.Lock()
	defer h.door.Unlock()
	for _, calls := range h.admitted {
		for _, c := range *calls {
			if c.key == key {
				c.stop()
			}
		}
	}
}
