package check

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/runtime/internal/script"
)

// botScript is the name of a script that serves bots alone.
const botScript = "bots.lua"

// botHooks are those that no game calls unless a bot plays it.
var botHooks = []string{"plausible", "policy", "score"}

// hookName matches the names of `function hooks.NAME` and of a function in `wrap(hooks, "NAME", ...)`.
var hookName = regexp.MustCompile(`^(?:hooks\.|wrap\(hooks, ")(\w+)`)

// botLines tells the lines that only bots run, which no record or random game
// can reach: those of their hooks and strategies, or all of their script.
func botLines(file script.File) (isForBots func(line int) bool) {
	lines := map[int]bool{}
	for _, f := range file.Functions {
		found := hookName.FindStringSubmatch(f.Name)
		if found != nil && slices.Contains(botHooks, found[1]) || strings.HasPrefix(f.Name, "strategies.") {
			for line := f.FirstLine; line <= f.LastLine; line++ {
				lines[line] = true
			}
		}
	}
	return func(line int) bool { return lines[line] || path.Base(file.Path) == botScript }
}
