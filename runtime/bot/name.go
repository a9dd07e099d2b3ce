package bot

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/grimoire-engine/grimoire/internal/phrase"
	"github.com/grimoire-engine/grimoire/internal/spelling"
	"github.com/grimoire-engine/grimoire/runtime/internal/script"
)

var kinds = []string{"random", "greedy", "mcts", "script"}

var settingsOf = map[string][]string{
	"greedy": {"recall", "moves", "samples", "score"},
	"script": {"recall", "moves", "samples"},
	"mcts":   {"recall", "depth", "playout", "score", "samples"},
}

// settings is a bot's name, read.
type settings struct {
	kind   string
	recall float64
	// strategy is a function of the table strategies, as Lua spells it.
	strategy string
	score    string // the file of a trained one

	moves, samples int // how many of each a one-move look-ahead tries

	iterations     int
	duration       time.Duration // in place of iterations
	depth          int           // 0 leaves it to the game
	scriptPlayouts bool
}

func parse(name string) (settings, error) {
	parts := strings.Split(name, ":")
	s := settings{kind: parts[0], recall: 1, moves: 100, samples: 4}
	if !slices.Contains(kinds, s.kind) {
		return s, fmt.Errorf("the bots are random, greedy, mcts:N and script%s", spelling.Hint(s.kind, kinds))
	}
	parts = parts[1:]
	if s.kind == "mcts" {
		if len(parts) == 0 || !s.readBudget(parts[0]) {
			return s, errors.New("mcts needs a number of playouts or a time, as in mcts:300 or mcts:200ms")
		}
		parts, s.samples = parts[1:], math.MaxInt
	}
	if s.kind == "script" && len(parts) > 0 && parts[0] != "" && !strings.Contains(parts[0], "=") {
		parts, s.strategy = parts[1:], script.LuaName(parts[0])
	}
	var given []string
	for _, part := range joinDrives(parts) {
		key, value, _ := strings.Cut(part, "=")
		switch known := settingsOf[s.kind]; {
		case known == nil:
			return s, fmt.Errorf("%s takes no settings", s.kind)
		case !slices.Contains(known, key):
			return s, fmt.Errorf("%s takes %s, not %q%s", s.kind, phrase.Join(known), key, spelling.Hint(key, known))
		case slices.Contains(given, key):
			return s, fmt.Errorf("%s is given twice", key)
		}
		if wanted := s.set(key, value); wanted != "" {
			return s, fmt.Errorf("%s must be %s, not %q", key, wanted, value)
		}
		given = append(given, key)
	}
	return s, nil
}

// joinDrives mends a path that was cut at its colon, as in score=C:\scores\a.json.
func joinDrives(parts []string) (joined []string) {
	for i, part := range parts {
		if i > 0 && len(parts[i-1]) == len("score=C") && strings.HasPrefix(parts[i-1], "score=") && strings.IndexAny(part, `\/`) == 0 {
			joined[len(joined)-1] += ":" + part
		} else {
			joined = append(joined, part)
		}
	}
	return joined
}

func (s *settings) readBudget(text string) bool {
	if n, err := strconv.Atoi(text); err == nil {
		s.iterations = n
		return n > 0
	}
	s.duration, _ = time.ParseDuration(text)
	return s.duration > 0
}

// set takes a value, or says what it should have been.
func (s *settings) set(key, value string) (wanted string) {
	var err error
	switch key {
	case "recall":
		s.recall, err = strconv.ParseFloat(value, 64)
		if err == nil && s.recall >= 0 && s.recall <= 1 {
			return ""
		}
		return "a probability from 0 to 1"
	case "score":
		if s.score = value; value != "" {
			return ""
		}
		return "a file that grimoire train wrote"
	case "playout":
		s.scriptPlayouts = value == "script"
		if s.scriptPlayouts || value == "random" {
			return ""
		}
		return "random or script"
	}
	count := map[string]*int{"moves": &s.moves, "samples": &s.samples, "depth": &s.depth}[key]
	*count, err = strconv.Atoi(value)
	if err != nil || *count < 1 || *count > 100_000 {
		return "a whole number from 1 to 100000"
	}
	return ""
}
