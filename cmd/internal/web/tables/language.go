package tables

import (
	"sync"

	"github.com/grimoire-engine/grimoire/runtime"
)

// Language is the one in which a visit is told of its table. The zero Language is English.
type Language struct {
	Code      string
	Translate func(*runtime.Rules) *runtime.Rules
}

// translations keeps a table's rules in each language that it has been asked for.
type translations struct {
	mu    sync.Mutex
	rules map[string]*runtime.Rules
}

// tell gives one of the table's positions in a language.
func (t *translations) tell(game *runtime.Game, l Language) *runtime.Game {
	if l.Code == "" {
		return game
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.rules == nil {
		t.rules = map[string]*runtime.Rules{}
	}
	if t.rules[l.Code] == nil {
		t.rules[l.Code] = l.Translate(game.Rules())
	}
	if told, err := game.In(t.rules[l.Code]); err == nil {
		return told
	}
	return game
}

// retell puts in a game's language the parts of a status that the table holds in English.
func (s *Status) retell(told *runtime.Game, viewer string, request *request) {
	if s.Question != nil {
		if question, err := told.Question(viewer); err == nil {
			s.Question = question
		}
	}
	s.Sealed = told.Sealed(viewer)
	if s.TakeBack != nil && s.TakeBack.Failed == "" && len(s.TakeBack.Lines) > 0 {
		lost, _ := told.Log(viewer, endOfLog(request.game, viewer))
		for i, line := range Lines(told.Rules(), lost) {
			if i < len(s.TakeBack.Lines) {
				s.TakeBack.Lines[i] = line.Text
			}
		}
	}
}
