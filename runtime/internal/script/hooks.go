package script

import (
	"math"

	"github.com/grimoire-engine/grimoire/runtime/internal/choice"
	lua "github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
)

// Hooks are the functions that the runtime calls if a game has them. But for
// automate, they may only read. Each is given nothing that it could change, so all that it makes is forgotten.
var Hooks = []string{"plausible", "resign", "score", "policy", "knows", "automate"}

// hooks holds those functions, or nils.
type hooks struct{ plausible, resign, score, policy, knows, automate lua.Value }

func (m *Machine) findHooks() {
	find := func(name string) lua.Value { return m.field(m.global("hooks"), name) }
	m.hooks = hooks{find("plausible"), find("resign"), find("score"), find("policy"), find("knows"), find("automate")}
	m.learns = m.callsLearn()
}

// Plausible reports whether the table agrees with all that was disclosed to a seat.
func (m *Machine) Plausible(seat int) bool {
	if m.hooks.plausible == lua.Nil {
		return true
	}
	before := m.mark()
	verdict := m.callReading(m.hooks.plausible, tagPlayer.Of(seat))
	m.release(before)
	return verdict.IsTrue()
}

// OnResign gives the game's own result after a seat resigns. It reports false if
// the game has no say, and a nil result if play goes on.
func (m *Machine) OnResign(seat int) (*Result, bool) {
	if m.hooks.resign == lua.Nil {
		return nil, false
	}
	before := m.mark()
	result := m.resultOf(m.callReading(m.hooks.resign, tagPlayer.Of(seat)))
	m.release(before)
	return result, true
}

// Score is how well a seat stands: hooks.score, or else the track PLAYER.score.
// It reports false if the game has neither.
func (m *Machine) Score(seat int) (float64, bool) {
	if m.hooks.score != lua.Nil {
		before := m.mark()
		score := m.rating("hooks.score", m.hooks.score, m.callReading(m.hooks.score, tagPlayer.Of(seat)))
		m.release(before)
		return score, true
	}
	if m.model.Score == nil {
		return 0, false
	}
	return float64(m.Table.Number(m.model.Score, seat)), true
}

// Rate is what a strategy, or else hooks.policy, thinks of a legal move. It must exist.
func (m *Machine) Rate(strategy string, seat int, answer choice.Answer) (rating float64) {
	before, name, rate := m.mark(), "hooks.policy", m.hooks.policy
	if strategy != "" {
		name, rate = "strategies."+strategy, m.field(m.strategies, strategy)
	}
	switch given := m.callReading(rate, tagPlayer.Of(seat), m.newAnswer(Reply{Seat: seat, Answer: answer})); given {
	case lua.True:
		rating = 1
	case lua.False, lua.Nil:
	default:
		rating = m.rating(name, rate, given)
	}
	m.release(before)
	return rating
}

func (m *Machine) rating(name string, hook, given lua.Value) float64 {
	if math.IsNaN(given.Float()) {
		m.failAtEnd(hook, "%s must return a number, not %s", name, m.describe(given))
	}
	// Ratings are summed and squared, and math.huge is a natural way to insist.
	return max(-1e12, min(given.Float(), 1e12))
}
