package server_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/grimoire-engine/grimoire/cmd/internal/web/webtest"
)

// BenchmarkCrowd times a person's opponent, while 30 tables of bots have been opened and left, or are watched.
func BenchmarkCrowd(b *testing.B) {
	const crowd, turns = 30, 3
	for _, name := range []string{"left", "watched"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				site, pid, kill := startProcess(b, filepath.Join(b.TempDir(), "tables.db"))
				for range crowd {
					w := site.Open(site.Create(JSON{"game": "turnier", "players": []string{"red", "green"}, "bots": []string{"mcts", "mcts"}})[""])
					if name == "left" {
						w.Close()
					}
				}
				begun, before := time.Now(), cpuTime(pid)
				red := site.Open(site.Create(JSON{"game": "shazamm", "bots": []string{"", "mcts"}})["red"])
				for turn := range turns {
					red.Play("play bid=1")
					red.Until(func() bool { return red.Moves >= 2*(turn+1) })
				}
				b.ReportMetric(time.Since(begun).Seconds()/turns, "s/reply")
				b.ReportMetric((cpuTime(pid) - before).Seconds(), "server-cpu-s")
				kill()
			}
		})
	}
}

// BenchmarkOnlookers has 16 onlookers come to a game of 9,000 moves, and watch 20 more.
func BenchmarkOnlookers(b *testing.B) {
	const onlookers, turns, further = 16, 4500, 10
	long := "game: shazamm\noptions: {mana: 10000}\nseed: 1\nmoves:\n" + strings.Repeat("- red: play bid=1\n- green: play bid=1\n", turns)
	for b.Loop() {
		site, pid, kill := startProcess(b, filepath.Join(b.TempDir(), "tables.db"))
		links := site.Create(JSON{"record": long})
		red, green := site.Open(links["red"]), site.Open(links["green"])
		before := cpuTime(pid)
		var windows []*webtest.Window
		for range onlookers {
			windows = append(windows, site.Open(links[""]))
		}
		arrived := cpuTime(pid)
		for turn := range further {
			red.Play(fmt.Sprint("play bid=", turn+1))
			green.Play(fmt.Sprint("play bid=", turn+1))
			for _, w := range windows {
				w.Until(func() bool { return w.Moves == green.Moves })
			}
		}
		b.ReportMetric((arrived - before).Seconds(), "arriving-cpu-s")
		b.ReportMetric((cpuTime(pid) - arrived).Seconds(), "watching-cpu-s")
		kill()
	}
}
