package rpc

import (
	"context"
	"encoding/json"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// Any message gets JSON or nothing, and the host goes on.
func FuzzMessage(f *testing.F) {
	f.Add(ping)
	f.Add(`[{"jsonrpc": "2.0", "method": "library.games", "params": [], "id": 1.0}, {"jsonrpc": "2.0", "method": "cancel", "params": {"id": null}}, 1]`)
	f.Add("\uFEFF" + `{"jsonrpc": "2.0", "method": "release", "params": {"handles": [1e0]}, "id": null, "trace": {}}`)
	f.Fuzz(func(t *testing.T, message string) {
		host := NewHost(Options{})
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		reply := host.Call(ctx, []byte(message))
		require.True(t, len(reply) == 0 || json.Valid(reply), "%s", reply)
		require.Contains(t, string(host.Call(t.Context(), []byte(`{"jsonrpc":"2.0","id":"a call of its own","method":"release"}`))), `"result":null`)
	})
}
