package engine

import "github.com/grimoire-engine/grimoire/runtime/internal/table"

// Spares are states that no game holds any more. A run that is given them copies its game
// out into their memory, which spares the collector most of its work.
type Spares []*table.State

func (s *Spares) copyOf(state *table.State) *table.State {
	if s == nil || len(*s) == 0 {
		return state.Clone()
	}
	spare := (*s)[len(*s)-1]
	*s = (*s)[:len(*s)-1]
	spare.CopyFrom(state)
	return spare
}

// Take takes the states of a game that its successor does not share. No other copy of it may be in use.
func (s *Spares) Take(old, successor *Game) {
	if old.now == successor.now {
		return
	}
	*s = append(*s, old.now)
	if start := old.start.state; start != old.now && start != successor.start.state && start != old.rules.model.Initial {
		*s = append(*s, start)
	}
}
