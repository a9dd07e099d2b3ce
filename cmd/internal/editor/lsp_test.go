package editor

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/textproto"
	"net/url"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/internal/testenv"
)

type object = map[string]any

// server is a language server, spoken to as an editor does.
type server struct {
	t        *testing.T
	in       io.Writer
	out      *textproto.Reader
	settings object // by section
	calls    int
}

type message struct {
	ID     json.RawMessage
	Method string
	Params json.RawMessage
	Result json.RawMessage
}

type diagnostic struct {
	Code    any
	Message string
	Range   struct{ Start struct{ Line int } }
}

func uriOf(path string) string {
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}).String()
}

func startServer(t *testing.T, root string, settings object, program string, args ...string) *server {
	ctx, stop := context.WithTimeout(t.Context(), 5*time.Minute)
	cmd := exec.CommandContext(ctx, testenv.Tool(t, program), args...)
	in, err := cmd.StdinPipe()
	require.NoError(t, err)
	out, err := cmd.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, cmd.Start())
	s := &server{t: t, in: in, out: textproto.NewReader(bufio.NewReader(out)), settings: settings}
	t.Cleanup(func() {
		in.Close()
		stop()
		_ = cmd.Wait()
	})
	s.call("initialize", object{"rootUri": uriOf(root), "capabilities": object{"workspace": object{"configuration": true}}})
	s.send(object{"method": "initialized", "params": object{}})
	return s
}

func (s *server) send(body object) {
	body["jsonrpc"] = "2.0"
	data, err := json.Marshal(body)
	require.NoError(s.t, err)
	_, err = fmt.Fprintf(s.in, "Content-Length: %d\r\n\r\n%s", len(data), data)
	require.NoError(s.t, err)
}

// next reads a message, and answers it if it is a request.
func (s *server) next() (m message) {
	header, err := s.out.ReadMIMEHeader()
	require.NoError(s.t, err)
	size, err := strconv.Atoi(header.Get("Content-Length"))
	require.NoError(s.t, err)
	data := make([]byte, size)
	_, err = io.ReadFull(s.out.R, data)
	require.NoError(s.t, err)
	require.NoError(s.t, json.Unmarshal(data, &m))
	if m.Method != "" && m.ID != nil {
		var asked struct{ Items []struct{ Section string } }
		_ = json.Unmarshal(m.Params, &asked)
		var sections []any
		for _, item := range asked.Items {
			sections = append(sections, s.settings[item.Section])
		}
		s.send(object{"id": m.ID, "result": sections})
	}
	return m
}

func (s *server) call(method string, params object) string {
	s.calls++
	s.send(object{"id": s.calls, "method": method, "params": params})
	for {
		if m := s.next(); m.Method == "" && string(m.ID) == strconv.Itoa(s.calls) {
			return string(m.Result)
		}
	}
}

func (s *server) open(path, language, text string) {
	s.send(object{"method": "textDocument/didOpen", "params": object{
		"textDocument": object{"uri": uriOf(path), "languageId": language, "version": 1, "text": text},
	}})
}

// diagnostics waits until the server has spoken of so many files, and gives what it found in each.
func (s *server) diagnostics(files int) map[string][]diagnostic {
	found := map[string][]diagnostic{}
	for len(found) < files {
		if m := s.next(); m.Method == "textDocument/publishDiagnostics" {
			var published struct {
				URI         string
				Diagnostics []diagnostic
			}
			require.NoError(s.t, json.Unmarshal(m.Params, &published))
			found[published.URI] = published.Diagnostics
		}
	}
	return found
}
