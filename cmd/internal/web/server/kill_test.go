package server_test

import (
	"bufio"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/cmd/internal/web/tables"
	"github.com/grimoire-engine/grimoire/cmd/internal/web/webtest"
	"github.com/grimoire-engine/grimoire/internal/testenv"
)

const victimFile = "GRIMOIRE_TEST_SERVER_FILE"

// TestServerProcess is the server that other tests start as a process of its own.
func TestServerProcess(t *testing.T) {
	if os.Getenv(victimFile) == "" {
		t.Skip("runs only as another test's server")
	}
	fmt.Println(webtest.Start(t, webtest.Options{File: os.Getenv(victimFile), Tables: tables.Config{Pace: tables.HumanPace}}).URL)
	_, _ = io.Copy(io.Discard, os.Stdin) // ends with the parent
}

// startProcess runs this build's server, or that of the program named by GRIMOIRE_SERVER, to compare releases.
func startProcess(t testing.TB, file string) (client webtest.Client, pid int, kill func()) {
	process := exec.Command(os.Args[0], "-test.run=^TestServerProcess$")
	if other := os.Getenv("GRIMOIRE_SERVER"); other != "" {
		process = exec.Command(other, "serve", "--listen", "127.0.0.1:0", "--data", file)
	}
	process.Env = append(os.Environ(), victimFile+"="+file)
	_, err := process.StdinPipe()
	require.NoError(t, err)
	out, err := process.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, process.Start())
	kill = sync.OnceFunc(func() {
		_ = process.Process.Kill()
		_ = process.Wait()
	})
	t.Cleanup(kill)
	address, err := bufio.NewReader(out).ReadString('\n')
	require.NoError(t, err)
	address = regexp.MustCompile(`http://127\.0\.0\.1:\d+`).FindString(address)
	require.NotEmpty(t, address)
	return webtest.Client{T: t, URL: address}, process.Process.Pid, kill
}

func TestAKilledServerLosesNoAcknowledgedMove(t *testing.T) {
	webtest.Heavy(t)
	const tableCount = 4
	kills := testenv.Repeats(20)
	file := filepath.Join(t.TempDir(), "tables.db")
	var links [tableCount]map[string]string
	var acknowledged [tableCount]int
	for round := range kills + 1 {
		site, _, kill := startProcess(t, file)
		for i := range links {
			if round == 0 {
				links[i] = site.Create(JSON{"game": "shazamm", "options": JSON{"mana": "10000"}})
			}
			// The move that was under way may have been stored without its answer.
			table := site.Open(links[i][""])
			require.Contains(t, []int{acknowledged[i], acknowledged[i] + 1}, table.Moves, "after kill %d", round)
			require.Equal(t, 10000-table.Moves/2, table.Value("green.mana"))
			acknowledged[i] = table.Moves
		}
		var players sync.WaitGroup
		playing := make(chan struct{})
		begun := sync.OnceFunc(func() { close(playing) })
		for i := range links {
			players.Go(func() {
				defer begun()
				for {
					n := acknowledged[i]
					status, reply, err := site.Try("seat/move", links[i][[]string{"red", "green"}[n%2]], JSON{"question": n/2 + 1, "move": "play bid=1"})
					if err != nil {
						return
					}
					if status != http.StatusOK {
						t.Errorf("move %d: %s", n+1, reply)
						return
					}
					acknowledged[i]++
					begun()
				}
			})
		}
		<-playing
		time.Sleep(rand.N(100 * time.Millisecond))
		kill()
		players.Wait()
	}
	t.Log("moves acknowledged:", acknowledged)
}
