// Package hosttest compares the hosts: Go, JSON-RPC, Python and WebAssembly. What
// builds a program or needs a tool runs only when GRIMOIRE_HOSTS or CI is set,
// and never with GRIMOIRE_HOSTS=0.
package hosttest

import (
	"cmp"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/internal/testenv"
)

var (
	scratch string
	built   = map[string]bool{}
)

func TestMain(m *testing.M) {
	var err error
	scratch, err = os.MkdirTemp("", "grimoire-hosts")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(scratch)
	m.Run()
}

func needHosts(t testing.TB) {
	if cmp.Or(os.Getenv("GRIMOIRE_HOSTS"), os.Getenv("CI"), "0") == "0" {
		t.Skip("set GRIMOIRE_HOSTS=1 to build and run the other hosts")
	}
}

// command runs in a folder of the repository.
func command(t testing.TB, dir, tool string, args ...string) *exec.Cmd {
	cmd := exec.Command(testenv.Tool(t, tool), args...)
	cmd.Dir = testenv.Root(t, dir)
	return cmd
}

func output(t testing.TB, cmd *exec.Cmd) string {
	errors := new(strings.Builder)
	cmd.Stderr = errors
	out, err := cmd.Output()
	require.NoError(t, err, "%s\n%s%s", cmd, out, errors)
	return string(out)
}

func binary(t testing.TB) string {
	needHosts(t)
	path := filepath.Join(scratch, "grimoire.exe")
	if !built[path] {
		output(t, command(t, ".", "go", "build", "-o", path, "./cmd/grimoire"))
		built[path] = true
	}
	return path
}

func python(t testing.TB, args ...string) *exec.Cmd {
	program, cmd := binary(t), command(t, ".", "python3", append([]string{"-B"}, args...)...)
	cmd.Env = append(os.Environ(), "GRIMOIRE="+program, "PYTHONPATH="+testenv.Root(t, "clients", "python"))
	return cmd
}

func node(t testing.TB, args ...string) *exec.Cmd {
	needHosts(t)
	const dir = "clients/js"
	if _, err := os.Stat(testenv.Root(t, dir, "node_modules")); err != nil {
		output(t, command(t, dir, "npm", "ci", "--no-audit"))
	}
	if !built[dir] {
		output(t, command(t, dir, "npm", "run", "build"))
		built[dir] = true
	}
	return command(t, dir, "node", args...)
}

type params = map[string]any

// remote is a process that speaks JSON-RPC.
type remote struct {
	requests *json.Encoder
	replies  *json.Decoder
}

func connect(t testing.TB, cmd *exec.Cmd) remote {
	in, err := cmd.StdinPipe()
	require.NoError(t, err)
	out, err := cmd.StdoutPipe()
	require.NoError(t, err)
	cmd.Stderr = os.Stderr
	require.NoError(t, cmd.Start())
	t.Cleanup(func() {
		_ = in.Close()
		require.NoError(t, cmd.Wait())
	})
	return remote{json.NewEncoder(in), json.NewDecoder(out)}
}

func call[T any](t testing.TB, r remote, method string, p params) T {
	require.NoError(t, r.requests.Encode(params{"jsonrpc": "2.0", "id": 1, "method": method, "params": p}))
	var reply struct {
		Result T
		Error  any
	}
	require.NoError(t, r.replies.Decode(&reply))
	require.Nil(t, reply.Error, method)
	return reply.Result
}

func (r remote) start(t testing.TB, game string, seed int) int {
	rules := call[struct{ Rules int }](t, r, "rules.load", params{"game": game}).Rules
	return call[struct{ Game int }](t, r, "game.start", params{"rules": rules, "seed": seed}).Game
}

func eachRemote(t *testing.T, test func(*testing.T, remote)) {
	t.Run("json-rpc", func(t *testing.T) { test(t, connect(t, exec.Command(binary(t), "host"))) })
	t.Run("wasm", func(t *testing.T) { test(t, connect(t, node(t, "test/bridge.js"))) })
}
