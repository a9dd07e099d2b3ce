package render

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/cmd/internal/callstack"
	"github.com/grimoire-engine/grimoire/cmd/internal/study"
	"github.com/grimoire-engine/grimoire/internal/phrase"
)

func setting(s study.Setting) string {
	parts := slices.Clone(s.Variants)
	for _, option := range slices.Sorted(maps.Keys(s.Options)) {
		parts = append(parts, option+"="+s.Options[option])
	}
	return strings.Join(parts, ", ")
}

func reportTitle(r *study.Report) string {
	if set := setting(r.Setting); set != "" {
		return r.Title + " (" + set + ")"
	}
	return r.Title
}

// narrowedWins is what a precision applies to in a report or a comparison.
const narrowedWins = "wins by seat, bot and role"

// method says in sentences how the games came about.
func method(games, players, narrowed string, m study.Method) []string {
	if m.Seed == "" {
		return []string{games + " from records."}
	}
	lines := []string{fmt.Sprintf("%s for %s, played by %s, with seed %s.", games, players, phrase.Join(m.Lineup), m.Seed)}
	if len(m.AtRandom) > 0 {
		lines = append(lines, "Answered at random: "+phrase.Join(m.AtRandom)+".")
	}
	if m.Shard != nil {
		lines = append(lines, fmt.Sprintf("This is shard %s of a run of %s.", m.Shard.Shard, counted(m.Shard.Plan.Games, "game")))
	}
	if goal := m.Precision; goal != nil {
		points := "points"
		if goal.Asked == 0.01 {
			points = "point"
		}
		aim := "the intervals of " + narrowed + " reached at most " + (100 * goal.Asked).String() + " " + points + " each way."
		if goal.Met {
			lines = append(lines, "It was played until "+aim)
		} else {
			lines = append(lines, "The precision was not met: the run ended before "+aim)
		}
	}
	if m.Interrupted {
		lines = append(lines, "The run was interrupted; these are the games that had been played.")
	}
	return lines
}

func players(r *study.Report) string { return counted(int64(len(r.Seats)), "player") }

func reportMethod(r *study.Report) []string {
	return slices.Concat(method(counted(r.Games, "game"), players(r), narrowedWins, r.Method), r.Notes,
		[]string{"Rates are of finished games. Each figure has its 95% confidence interval."})
}

// failures lists the failed games, each message once.
func failures(r *study.Report) (lines []string) {
	if r.Failed == 0 {
		return nil
	}
	lines = []string{counted(r.Failed, "game") + " failed:"}
	if r.Label != "" {
		lines[0] = counted(r.Failed, "game") + " failed under " + r.Label + ":"
	}
	seen := map[string]bool{}
	for _, failure := range r.Failures {
		if !seen[failure.Message] {
			lines = append(lines, fmt.Sprintf("  game %d: %s", failure.Game, failure.Message))
			for _, call := range callstack.Lines(failure.Stack) {
				lines = append(lines, "    "+call)
			}
		}
		seen[failure.Message] = true
	}
	return lines
}
