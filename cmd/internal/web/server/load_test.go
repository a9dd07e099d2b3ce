package server_test

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/cmd/internal/web/webtest"
)

const (
	loadTables = 200
	loadMoves  = 30 // at each table
	loadTime   = 2 * time.Minute
	// loadPause is a table's mean time between moves: several times quicker than people.
	loadPause = time.Second
)

type loadTable struct {
	seats []*webtest.Window
	// acked and pushed are the times until a move's answer, and until both seats have seen it.
	acked, pushed []time.Duration
}

func (table *loadTable) play(site webtest.Client, end time.Time) error {
	for len(table.acked) < loadMoves && time.Now().Before(end) {
		asked := slices.IndexFunc(table.seats, func(w *webtest.Window) bool { return w.Question != nil })
		if asked < 0 {
			return nil
		}
		time.Sleep(rand.N(2 * loadPause))
		w, sent := table.seats[asked], time.Now()
		status, reply, err := site.Try("seat/move", w.Link, w.Answer(webtest.AnyMove(w.Question, rand.IntN)))
		if status != http.StatusOK {
			return fmt.Errorf("status %d, %s: %w", status, reply, err)
		}
		table.acked = append(table.acked, time.Since(sent))
		for _, seat := range table.seats {
			for seat.Moves < len(table.acked) {
				if err := seat.Next(); err != nil {
					return err
				}
			}
		}
		table.pushed = append(table.pushed, time.Since(sent))
	}
	return nil
}

// BenchmarkTables keeps 200 tables of the four games in play on a server process,
// kills it, and counts the moves in its file. Run it with -benchtime 1x.
func BenchmarkTables(b *testing.B) {
	for b.Loop() {
		file := filepath.Join(b.TempDir(), "tables.db")
		site, pid, kill := startProcess(b, file)
		tables := make([]loadTable, loadTables)
		for i := range tables {
			links := site.Create(JSON{"game": []string{"shazamm", "turnier", "nocturne", "schatten"}[i%4], "players": []string{"red", "green"}})
			tables[i].seats = []*webtest.Window{site.Open(links["red"]), site.Open(links["green"])}
		}
		var all sync.WaitGroup
		end, setUp := time.Now().Add(loadTime), cpuTime(pid)
		for i := range tables {
			all.Go(func() {
				if err := tables[i].play(site, end); err != nil {
					b.Error(err)
				}
			})
		}
		all.Wait()
		playing := cpuTime(pid) - setUp
		reportPeakMemory(b, pid)
		kill()

		site, _, kill = startProcess(b, file)
		var acked, pushed []time.Duration
		for _, table := range tables {
			require.Equal(b, len(table.acked), site.Open(table.seats[0].Link).Moves, "moves in the file")
			acked, pushed = append(acked, table.acked...), append(pushed, table.pushed...)
		}
		kill()
		b.ReportMetric(float64(len(acked)), "moves")
		b.ReportMetric(playing.Seconds()*1000/float64(len(acked)), "server-cpu-ms/move")
		reportLatency(b, "ack", acked)
		reportLatency(b, "push", pushed)
	}
}

func reportLatency(b *testing.B, name string, times []time.Duration) {
	slices.Sort(times)
	for _, percent := range []int{50, 99} {
		b.ReportMetric(times[len(times)*percent/100].Seconds()*1000, fmt.Sprintf("%s-p%d-ms", name, percent))
	}
}

// cpuTime is what a process has used so far on Linux, and zero elsewhere.
func cpuTime(pid int) time.Duration {
	const tick = 10 * time.Millisecond
	stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	var user, system time.Duration
	if fields := strings.Fields(string(stat)); len(fields) > 14 {
		_, _ = fmt.Sscan(fields[13]+" "+fields[14], &user, &system)
	}
	return (user + system) * tick
}

// reportPeakMemory works on Linux, and is silent elsewhere.
func reportPeakMemory(b *testing.B, pid int) {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	var kilobytes float64
	if _, peak, found := strings.Cut(string(status), "VmHWM:"); found {
		_, _ = fmt.Sscan(peak, &kilobytes)
		b.ReportMetric(kilobytes/1024, "server-MiB")
	}
}
