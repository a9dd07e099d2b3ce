package script

import (
	"math"

	lua "github.com/yuin/gopher-lua"

	"github.com/grimoire-engine/grimoire/runtime/internal/choice"
)

// HasHook reports whether the game defines hooks[name].
func (m *Machine) HasHook(name string) bool { return m.hooks.RawGetString(name) != lua.LNil }

// Score is how well a seat stands: hooks.score, or else the track PLAYER.score.
// It reports false if the game has neither.
func (m *Machine) Score(seat int) (float64, bool) {
	m.Refill()
	if given := m.Hook("score", seat); given != nil {
		return m.rating("score", given), true
	}
	if m.model.Score == nil {
		return 0, false
	}
	return float64(m.Table.Number(m.model.Score, seat)), true
}

// Rate is what hooks.policy, which must exist, thinks of a legal move.
func (m *Machine) Rate(seat int, answer choice.Answer) float64 {
	m.Refill()
	move := &answerObject{m: m, Reply: Reply{Seat: seat, Answer: answer}}
	move.data = lua.LUserData{Value: move, Metatable: m.answerMeta}
	switch given := m.Hook("policy", seat, &move.data); given {
	case lua.LTrue:
		return 1
	case lua.LFalse, lua.LNil:
		return 0
	default:
		return m.rating("policy", given)
	}
}

func (m *Machine) rating(hook string, given lua.LValue) float64 {
	n, isNumber := given.(lua.LNumber)
	if !isNumber || math.IsNaN(float64(n)) {
		m.failAtEnd(m.hooks.RawGetString(hook), "hooks.%s must return a number, not %s", hook, m.describe(given))
	}
	// Ratings are summed and squared, and math.huge is a natural way to insist.
	return max(-1e12, min(float64(n), 1e12))
}
