// Package webtest runs a web table on loopback for tests, and visits it as the page does.
package webtest

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/cmd/internal/web/server"
	"github.com/grimoire-engine/grimoire/cmd/internal/web/shelf"
	"github.com/grimoire-engine/grimoire/cmd/internal/web/store"
	"github.com/grimoire-engine/grimoire/cmd/internal/web/tables"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// Patience is how long a test waits for what must come. Only a failing test uses it up.
const Patience = 90 * time.Second

var builtIn = sync.OnceValue(func() *shelf.Shelf { return shelf.New([]fs.FS{grimoire.BuiltIn()}, false) })

// Heavy skips a test that takes much CPU, unless it is asked for.
func Heavy(t testing.TB) {
	t.Helper()
	if os.Getenv("GRIMOIRE_BROWSER") == "" && os.Getenv("CI") == "" {
		t.Skip("set GRIMOIRE_BROWSER=1 to run the browser tests and the kill test")
	}
}

// Options say what a site serves. The zero value serves the built-in games from a new file.
type Options struct {
	File   string
	Server server.Config
	Tables tables.Config
}

// Site is a running server.
type Site struct {
	Client
	Store *store.Store
	// Stop ends it, as the end of the test would.
	Stop func()
}

// Start runs a site until the test ends.
func Start(t testing.TB, o Options) *Site {
	t.Helper()
	if o.File == "" {
		o.File = filepath.Join(t.TempDir(), "tables.db")
	}
	if o.Server.Shelf == nil {
		o.Server.Shelf = builtIn()
	}
	file, err := store.Open(o.File)
	require.NoError(t, err)
	o.Server.Hall = tables.NewHall(file, o.Tables)
	web := httptest.NewUnstartedServer(nil)
	web.Config = server.New(o.Server)
	web.Start()
	stop := sync.OnceFunc(func() {
		web.Close()
		o.Server.Hall.Close()
		file.Close()
	})
	t.Cleanup(stop)
	return &Site{Client{T: t, URL: web.URL}, file, stop}
}

// Client makes a visitor's requests.
type Client struct {
	T   testing.TB
	URL string
	// Languages is the browser's Accept-Language.
	Languages string
}

// JSON is a request's body.
type JSON = map[string]any

var connections = &http.Client{Timeout: Patience, Transport: &http.Transport{MaxIdleConnsPerHost: 500, IdleConnTimeout: 10 * time.Second}}

// Try posts a body to a route under /api/, or gets the route if the body is nil.
func (c Client) Try(route, link string, body JSON) (status int, reply string, err error) {
	method, data := http.MethodGet, []byte(nil)
	if body != nil {
		method = http.MethodPost
		data, _ = json.Marshal(body)
	}
	request, _ := http.NewRequest(method, c.URL+"/api/"+route, bytes.NewReader(data))
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("Authorization", "Bearer "+link)
	request.Header.Set("Accept-Language", c.Languages)
	return Send(request)
}

// Send makes any request.
func Send(request *http.Request) (status int, reply string, err error) {
	response, err := connections.Do(request)
	if err != nil {
		return 0, "", err
	}
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	return response.StatusCode, string(data), err
}

// Expect is Try for a request that must get a certain status.
func (c Client) Expect(status int, route, link string, body JSON) string {
	c.T.Helper()
	got, reply, err := c.Try(route, link, body)
	require.NoError(c.T, err)
	require.Equal(c.T, status, got, reply)
	return reply
}

// Decode reads a reply.
func Decode[T any](t testing.TB, reply string) (value T) {
	t.Helper()
	require.NoError(t, json.Unmarshal([]byte(reply), &value))
	return value
}

// Create opens a table, and returns its links by player.
func (c Client) Create(plan JSON) map[string]string {
	c.T.Helper()
	links := map[string]string{}
	for _, seat := range Decode[struct{ Seats []tables.Invitation }](c.T, c.Expect(http.StatusOK, "tables", "", plan)).Seats {
		links[seat.Player] = seat.Link
	}
	return links
}

// Record downloads a seat's record.
func (c Client) Record(link string) string {
	c.T.Helper()
	return Decode[struct{ Record string }](c.T, c.Expect(http.StatusOK, "seat/record", link, nil)).Record
}

// Window is a link that is open in a page.
type Window struct {
	Client
	Link string
	// Update is the latest, and Error the refusal that came in its place.
	tables.Update
	Error string
	// Lines is the whole log, and Raw the last message.
	Lines []tables.Line
	Raw   string

	socket *websocket.Conn
}

// Open connects to a link, and waits for the first update.
func (c Client) Open(link string) *Window {
	c.T.Helper()
	ctx, cancel := context.WithTimeout(context.Background(), Patience)
	defer cancel()
	socket, _, err := websocket.Dial(ctx, strings.Replace(c.URL, "http", "ws", 1)+"/api/seat/updates",
		&websocket.DialOptions{HTTPHeader: http.Header{"Accept-Language": {c.Languages}}})
	require.NoError(c.T, err)
	socket.SetReadLimit(-1)
	w := &Window{Client: c, Link: link, socket: socket}
	c.T.Cleanup(w.Close)
	require.NoError(c.T, socket.Write(ctx, websocket.MessageText, []byte(link)))
	require.NoError(c.T, w.Next())
	return w
}

// Close drops the connection.
func (w *Window) Close() { _ = w.socket.CloseNow() }

// Next waits for an update.
func (w *Window) Next() error {
	ctx, cancel := context.WithTimeout(context.Background(), Patience)
	defer cancel()
	_, data, err := w.socket.Read(ctx)
	if err != nil {
		return err
	}
	var message struct {
		tables.Update
		Error string
	}
	err = json.Unmarshal(data, &message)
	if message.Game != nil {
		w.Lines = nil
	}
	w.Update, w.Error, w.Raw, w.Lines = message.Update, message.Error, string(data), append(w.Lines, message.Log...)
	return err
}

// Until waits for updates until a condition holds.
func (w *Window) Until(holds func() bool) {
	w.T.Helper()
	for !holds() {
		require.NoError(w.T, w.Next())
	}
}

// Answer is the body that answers the open question.
func (w *Window) Answer(move string) JSON { return JSON{"question": w.Question.ID, "move": move} }

// Play waits for a question, answers it, and waits to see that.
func (w *Window) Play(move string) {
	w.T.Helper()
	w.Until(func() bool { return w.Question != nil })
	id := w.Question.ID
	w.Expect(http.StatusOK, "seat/move", w.Link, w.Answer(move))
	w.Until(func() bool { return w.Question == nil || w.Question.ID != id })
}

// Text is the log so far, a line each.
func (w *Window) Text() string {
	var text strings.Builder
	for _, line := range w.Lines {
		text.WriteString(line.Text + "\n")
	}
	return text.String()
}

// Value is a track's number in the latest update.
func (w *Window) Value(path string) int { return w.View.Value(path).Number }

// AnyMove builds a legal move from a question as it was sent, with pick choosing below n.
func AnyMove(question *runtime.Question, pick func(n int) int) string {
	offer := question.Offers[pick(len(question.Offers))]
	move := runtime.Move{Verb: offer.Verb}
	for _, field := range offer.Fields {
		if words := anyWords(field, pick); len(words) > 0 {
			move.Fields = append(move.Fields, record.Field{Name: field.ID, Values: words})
		}
	}
	return move.String()
}

func anyWords(field runtime.Field, pick func(n int) int) (words []string) {
	switch {
	case field.Type == "number" && field.Choices == nil:
		return []string{strconv.Itoa(field.Min + pick(min(8, field.Max-field.Min+1)))}
	case field.Type == "number" || field.Type == "one":
		return []string{field.Choices[pick(len(field.Choices))].Word}
	}
	for _, choice := range field.Choices[:field.Min] {
		words = append(words, choice.Word)
	}
	return words
}
