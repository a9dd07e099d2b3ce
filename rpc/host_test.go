package rpc

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/internal/testenv"
)

func TestGoroutinesShareAHostAndGetHandlesOfTheirOwn(t *testing.T) {
	host := NewHost(Options{})
	host.Call(t.Context(), []byte(seat))
	replies := testenv.Together(4, func(int) []byte {
		return host.Call(t.Context(), []byte(`{"jsonrpc":"2.0","id":1,"method":"game.clone","params":{"game":2}}`))
	})
	var handles []int
	for _, text := range replies {
		var reply struct{ Result struct{ Game int } }
		require.NoError(t, json.Unmarshal(text, &reply))
		handles = append(handles, reply.Result.Game)
	}
	assert.ElementsMatch(t, []int{3, 4, 5, 6}, handles)
}
