package runtime

import "errors"

// WithLanguage returns the library with all that players read in a language such as "de",
// under the rules that it loads. What has no translation stays English, and no id changes.
func (l *Library) WithLanguage(code string) *Library { return &Library{l.core, l.layers, code} }

// Languages lists the codes of those besides English for which some rules have translations, sorted.
// Some may have only the engine's own words.
func (l *Library) Languages(rules *Rules) []string {
	return l.core.Specs().Languages(rules.Game(), rules.core().Request())
}

// Translate returns the same rules in the library's language, wherever they were loaded
// from. The error is a *[FileError] for a translation that cannot be read.
func (l *Library) Translate(rules *Rules) (*Rules, error) {
	language, err := l.core.Specs().Language(rules.Game(), rules.core().Request(), l.language)
	if err != nil {
		return nil, err
	}
	return wrapRules(rules.core().In(language)), nil
}

// In returns a copy of a game that is told by its own rules in other words: a translation,
// or with other display names. A host keeps one game and translated rules for each
// language, and so serves each viewer in their own.
func (g *Game) In(translated *Rules) (*Game, error) {
	if translated.core().Program() != g.core().Rules().Program() {
		return nil, errors.New("those are other rules; make them of the game's own with Library.Translate")
	}
	told := g.core().Clone()
	told.SetRules(translated.core())
	return translated.wrap(told), nil
}
