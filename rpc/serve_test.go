package rpc

import (
	"bufio"
	"fmt"
	"io"
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/internal/testenv"
)

func serve(t *testing.T, in io.Reader) string {
	out := new(strings.Builder)
	require.NoError(t, NewHost(Options{Folders: []fs.FS{os.DirFS(testenv.Root(t, "examples"))}}).Serve(t.Context(), in, out))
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
		`{"jsonrpc": "2.0", "method": "foobar", "id": "1"}`:                       `{"id":"1","error":{"code":-32601}}`,
		`{"jsonrpc": "2.0", "method": "foobar, "params": "bar", "baz]`:            unparsed,
		`{"jsonrpc": "2.0", "method": 1, "params": "bar"}`:                        invalid,
		`[{"jsonrpc": "2.0", "method": "sum", "id": "1"}, {"jsonrpc"]`:            unparsed,
		`{"jsonrpc": "2.0", "method": "release", "params": [], "id": 2}`:          `{"id":2,"result":null}`,
		`{"jsonrpc": "2.0", "method": "release", "params": [ 1 ], "id": 2}`:       `{"id":2,"error":{"code":-32602}}`,
		`{"jsonrpc": "2.0", "method": "release", "params": "bar", "id": 2}`:       `{"id":2,"error":{"code":-32600}}`,
		`{"jsonrpc": "2.0", "method": "release", "params": null, "id": null}`:     `{"id":null,"result":null}`,
		`{"jsonrpc": "2.0", "method": "release", "id": 1.0, "traceparent": "00"}`: `{"id":1.0,"result":null}`,
		`{"jsonrpc": "2.0", "method": "release", "id": {}}`:                       invalid,
		`{"method": "release", "id": 3}`:                                          `{"id":3,"error":{"code":-32600}}`,
		`{"jsonrpc": "2.0", "result": 1, "id": 4}`:                                `{"id":4,"error":{"code":-32600}}`,
		`{"jsonrpc": "2.0", "method": "foobar"}`:                                  "",
		`[{"jsonrpc": "2.0", "method": "release"}]`:                               "",
		`[]`:    invalid,
		`null`:  invalid,
		`[1]`:   "[" + invalid + "]",
		`[1,2]`: "[" + invalid + "," + invalid + "]",
		`[{"jsonrpc": "2.0", "method": "release"}, {"foo": "boo"}, ` + ping + `]`: "[" + invalid + `,{"id":"last","result":null}]`,
		" \r":                        "",
		"\xff\x00":                   unparsed,
		"\uFEFF" + ping + "\r":       `{"id":"last","result":null}`,
		strings.Repeat("[", 100_000): unparsed,
		"[1" + strings.Repeat(",1", longestBatch) + "]": invalid,
	} {
		got, wentOn := strings.CutSuffix(serve(t, strings.NewReader(line+"\n"+ping)), pong)
		assert.True(t, wentOn, "%.80s", line)
		assert.Equal(t, want, strings.TrimSpace(wording.ReplaceAllString(got, "")), "%.80s", line)
	}
}

func TestAHugeLineIsRefusedAndSkipped(t *testing.T) {
	megabyte, parts := strings.Repeat("x", 1<<20), []io.Reader{}
	for range longestLine>>20 + 1 {
		parts = append(parts, strings.NewReader(megabyte))
	}
	got := serve(t, io.MultiReader(append(parts, strings.NewReader("\n"+ping))...))
	assert.Regexp(t, `^[^\n]*-32600[^\n]*a line has at most[^\n]*\n`+regexp.QuoteMeta(pong)+`$`, got)
}

func TestABatchRunsInOrder(t *testing.T) {
	got := serve(t, strings.NewReader(`[{"jsonrpc":"2.0","method":"rules.load","params":{"game":"shazamm"}},`+
		`{"jsonrpc":"2.0","method":"game.start","params":{"rules":1}},`+
		`{"jsonrpc":"2.0","id":1,"method":"game.apply","params":{"game":2,"player":"red","move":"play bid=51"}},`+
		`{"jsonrpc":"2.0","id":2,"method":"game.apply","params":{"game":2,"player":"red","move":"play bid=50"}}]`))
	assert.Regexp(t, `^\[\{"jsonrpc":"2.0","id":1,"error".*"rule":\{"id":"bid".*"id":2,"result":.*"asked":\["green"\].*\]\n$`, got)
}

const (
	seat = `[{"jsonrpc":"2.0","method":"rules.load","params":{"game":"turnier"}},{"jsonrpc":"2.0","method":"game.start","params":{"rules":1}}]`
	// This would take hours.
	endless = `{"jsonrpc":"2.0","id":%d,"method":"game.play","params":{"game":2,"bots":["mcts:1000000","mcts:1000000"]}}`
	stop    = `{"jsonrpc":"2.0","method":"cancel","params":{"id":%d.0}}`
	count   = `{"jsonrpc":"2.0","id":"count","method":"game.state","params":{"game":2}}`
)

func TestALongCallIsCancelledFromFurtherDownTheLine(t *testing.T) {
	// The second is cancelled before it has begun.
	sent := fmt.Sprintf(strings.Join([]string{seat, endless, endless, count, stop, stop, ping}, "\n"), 1, 2, 2, 1)
	assert.Regexp(t, `^.*"id":1,"error":\{"code":16,.*\n.*"id":2,"error":\{"code":16,.*\n.*"id":"count".*"moves":0.*\n.*"last".*\n$`, serve(t, strings.NewReader(sent)))
}

const short = `{"jsonrpc":"2.0","id":2,"method":"game.play","params":{"game":2,"bots":["random","random"],"maxMoves":1}}`

func TestAShortCallThatIsCancelledWhileItWaitsNeverRuns(t *testing.T) {
	// The id is free again once the cancel has had its turn.
	sent := fmt.Sprintf(strings.Join([]string{seat, endless, short, count, stop, stop, short}, "\n"), 1, 2, 1)
	assert.Regexp(t, `^.*"code":16,.*\n.*"id":2,"error":\{"code":16,.*\n.*"moves":0.*\n.*"id":2,"result".*"moves":1.*\n$`, serve(t, strings.NewReader(sent)))

	host := NewHost(Options{})
	host.Call(t.Context(), []byte(seat))
	answer := host.admit(t.Context(), []byte(short), nil)
	host.Call(t.Context(), fmt.Appendf(nil, stop, 2))
	assert.Contains(t, string(answer()), `"code":16`)
	assert.Empty(t, host.admitted)
}

func TestTheHostGoesOnAfterWaitingForACancel(t *testing.T) {
	in, requests := io.Pipe()
	replies, out := io.Pipe()
	ended := make(chan error)
	go func() { ended <- NewHost(Options{}).Serve(t.Context(), in, out) }()
	lines := bufio.NewScanner(replies)
	fmt.Fprintln(requests, seat)
	for id := range 3 {
		fmt.Fprintf(requests, endless+"\n", id)
		fmt.Fprintf(requests, stop+"\n", id)
		require.True(t, lines.Scan())
		assert.Contains(t, lines.Text(), `"code":16`)
		fmt.Fprintln(requests, ping)
		require.True(t, lines.Scan())
		assert.Equal(t, pong, lines.Text()+"\n")
	}
	requests.Close()
	assert.NoError(t, <-ended)
}

func TestAnotherGoroutineCancelsACall(t *testing.T) {
	host, reply := NewHost(Options{}), make(chan []byte, 1)
	host.Call(t.Context(), []byte(seat))
	go func() { reply <- host.Call(t.Context(), fmt.Appendf(nil, endless, 1)) }()
	for len(reply) == 0 {
		assert.Nil(t, host.Call(t.Context(), fmt.Appendf(nil, stop, 1)))
		time.Sleep(time.Millisecond)
	}
	assert.Contains(t, string(<-reply), `"code":16`)
	assert.Contains(t, string(host.Call(t.Context(), []byte(count))), `"moves":0`)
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
