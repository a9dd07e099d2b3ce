package shelf

import (
	"slices"
	"sync"

	"github.com/grimoire-engine/grimoire/internal/lang"
	"github.com/grimoire-engine/grimoire/runtime"
)

// translations holds each listed game's plain rules, by language.
type translations struct {
	mu    sync.Mutex
	rules map[string][]*runtime.Rules
}

// rulesIn gives each listed game's plain rules in a language, or nil for one that does not load.
func (r *reading) rulesIn(code string) []*runtime.Rules {
	if code == "" {
		return nil
	}
	t := &r.translations
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.rules == nil {
		t.rules = map[string][]*runtime.Rules{}
	}
	if t.rules[code] == nil {
		for _, game := range r.games {
			t.rules[code] = append(t.rules[code], r.translate(game.plain, code))
		}
	}
	return t.rules[code]
}

// translate leaves rules English if their translation cannot be read. Check says why.
func (r *reading) translate(rules *runtime.Rules, code string) *runtime.Rules {
	if rules == nil || code == "" {
		return rules
	}
	if translated, err := r.library.WithLanguage(code).Translate(rules); err == nil {
		return translated
	}
	return rules
}

// Translate gives any rules in a language, by the library as it is now.
func (s *Shelf) Translate(rules *runtime.Rules, code string) *runtime.Rules {
	return s.current().translate(rules, code)
}

// Languages lists the codes for which any game has words. The caller must not change them.
func (s *Shelf) Languages() []string { return s.current().languages }

// Speakers gives a language as each game has it.
func (s *Shelf) Speakers(code string) (languages []*lang.Language) {
	for _, rules := range s.current().rulesIn(code) {
		if rules != nil && lang.Of(rules) != nil {
			languages = append(languages, lang.Of(rules))
		}
	}
	return languages
}

// GamesIn is Games in a language.
func (s *Shelf) GamesIn(code string) []Game {
	now := s.current()
	games := slices.Clone(now.games)
	for i, rules := range now.rulesIn(code) {
		if rules != nil {
			about := rules.Describe()
			games[i].Title, games[i].About = about.Title, about.About
			games[i].Variants, _ = now.library.WithLanguage(code).Variants(about.ID)
		}
	}
	return games
}
