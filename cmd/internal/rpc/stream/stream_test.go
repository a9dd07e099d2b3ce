package stream

import (
	"io"
	"net"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/creachadair/jrpc2"
	"github.com/creachadair/jrpc2/channel"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/cmd/internal/rpc"
	"github.com/grimoire-engine/grimoire/internal/testenv"
)

func serve(t *testing.T, in io.Reader) string {
	out := new(strings.Builder)
	require.NoError(t, Serve(t.Context(), rpc.NewSession(os.DirFS(testenv.Root(t, "examples"))), in, out))
	return out.String()
}

const (
	ping = `{"jsonrpc":"2.0","id":"last","method":"release"}`
	pong = `{"jsonrpc":"2.0","id":"last","result":null}` + "\n"
)

// Most of these are the examples in the JSON-RPC 2.0 specification.
func TestEachMessageGetsTheSpecifiedReplyAndTheHostGoesOn(t *testing.T) {
	wording := regexp.MustCompile(`"jsonrpc":"2.0",|,"message":"(\\.|[^"])*"`)
	const unparsed, invalid = `{"id":null,"error":{"code":-32700}}`, `{"id":null,"error":{"code":-32600}}`
	for line, want := range map[string]string{
		`{"jsonrpc": "2.0", "method": "foobar", "id": "1"}`:              `{"id":"1","error":{"code":-32601}}`,
		`{"jsonrpc": "2.0", "method": "foobar, "params": "bar", "baz]`:   unparsed,
		`{"jsonrpc": "2.0", "method": 1, "params": "bar"}`:               invalid,
		`[{"jsonrpc": "2.0", "method": "sum", "id": "1"}, {"jsonrpc"]`:   unparsed,
		`{"jsonrpc": "2.0", "method": "release", "params": [], "id": 2}`: `{"id":2,"error":{"code":-32602}}`,
		`{"method": "release", "id": 3}`:                                 `{"id":3,"error":{"code":-32600}}`,
		`{"jsonrpc": "2.0", "result": 1, "id": 4}`:                       `{"id":4,"error":{"code":-32600}}`,
		`{"jsonrpc": "2.0", "method": "foobar"}`:                         "",
		`[{"jsonrpc": "2.0", "method": "release"}]`:                      "",
		`[]`:    invalid,
		`null`:  invalid,
		`[1]`:   "[" + invalid + "]",
		`[1,2]`: "[" + invalid + "," + invalid + "]",
		`[{"jsonrpc": "2.0", "method": "release"}, {"foo": "boo"}, ` + ping + `]`: "[" + invalid + `,{"id":"last","result":null}]`,
		" \r":                        "",
		"\xff\x00":                   unparsed,
		"\uFEFF" + ping + "\r":       `{"id":"last","result":null}`,
		strings.Repeat("[", 100_000): unparsed,
		"[1" + strings.Repeat(",1", LongestBatch) + "]": invalid,
	} {
		got, wentOn := strings.CutSuffix(serve(t, strings.NewReader(line+"\n"+ping)), pong)
		assert.True(t, wentOn, "%.80s", line)
		assert.Equal(t, want, strings.TrimSpace(wording.ReplaceAllString(got, "")), "%.80s", line)
	}
}

func TestAHugeLineIsRefusedAndSkipped(t *testing.T) {
	megabyte, parts := strings.Repeat("x", 1<<20), []io.Reader{}
	for range LongestLine>>20 + 1 {
		parts = append(parts, strings.NewReader(megabyte))
	}
	got := serve(t, io.MultiReader(append(parts, strings.NewReader("\n"+ping))...))
	assert.Regexp(t, `^[^\n]*-32600[^\n]*a line has at most[^\n]*\n`+regexp.QuoteMeta(pong)+`$`, got)
}

func TestABatchFromAnotherClientRunsInOrder(t *testing.T) {
	near, far := net.Pipe()
	go func() { _ = Serve(t.Context(), rpc.NewSession(), far, far) }()
	client := jrpc2.NewClient(channel.Line(near, near), nil)
	defer client.Close()
	type params = map[string]any
	replies, err := client.Batch(t.Context(), []jrpc2.Spec{
		{Method: "rules.load", Params: params{"game": "shazamm"}},
		{Method: "game.start", Params: params{"rules": 1}, Notify: true},
		{Method: "game.apply", Params: params{"game": 2, "player": "red", "move": "play bid=51"}},
		{Method: "game.apply", Params: params{"game": 2, "player": "red", "move": "play bid=50"}},
	})
	require.NoError(t, err)
	require.Len(t, replies, 3)
	assert.Contains(t, string(replies[1].Error().Data), `"rule":{"id":"bid"`)
	assert.Contains(t, replies[2].ResultString(), `"asked":["green"]`)
}

// In the page's replies, … stands for anything.
func TestTheDocumentedConversation(t *testing.T) {
	page, err := os.ReadFile(testenv.Root(t, "docs", "json-rpc.md"))
	require.NoError(t, err)
	var sent, want string
	for line := range strings.Lines(string(page)) {
		if request, found := strings.CutPrefix(line, "--> "); found {
			sent += request
		} else if reply, found := strings.CutPrefix(line, "<-- "); found {
			want += strings.ReplaceAll(regexp.QuoteMeta(reply), "…", ".*")
		}
	}
	require.NotEmpty(t, sent)
	assert.Regexp(t, "^"+want+"$", serve(t, strings.NewReader(sent)))
}
