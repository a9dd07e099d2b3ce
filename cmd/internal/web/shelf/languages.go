package shelf

import (
	"slices"
	"sync"

	"github.com/grimoire-engine/grimoire/internal/lang"
	"github.com/grimoire-engine/grimoire/runtime"
)

// translations is what a reading has worked out of its languages.
type translations struct {
	once  sync.Once
	codes []string
	// english holds each game's plain rules, or nil.
	english []*runtime.Rules

	mu sync.Mutex
	// spoken holds the same by language.
	spoken map[string][]*runtime.Rules
}

func (r *reading) loadedTranslations() *translations {
	t := &r.translations
	t.once.Do(func() {
		t.spoken = map[string][]*runtime.Rules{}
		for _, game := range r.games {
			rules, _ := r.library.Load(runtime.Setup{Game: game.ID})
			if t.english = append(t.english, rules); rules != nil {
				t.codes = append(t.codes, r.library.Languages(rules)...)
			}
		}
	})
	return t
}

// rulesIn gives each listed game's plain rules in a language, or nil for one that does not load.
func (r *reading) rulesIn(code string) []*runtime.Rules {
	if code == "" {
		return nil
	}
	t := r.loadedTranslations()
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.spoken[code] == nil {
		for _, rules := range t.english {
			t.spoken[code] = append(t.spoken[code], r.translate(rules, code))
		}
	}
	return t.spoken[code]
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
func (s *Shelf) Languages() []string { return s.current().loadedTranslations().codes }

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
