package notes

import (
	"cmp"
	"strings"
	"unicode"

	"github.com/grimoire-engine/grimoire/internal/lazy"
)

// naming is the row that says which game some notes are of.
type naming struct {
	id       string
	line     int
	strength strength
}

// strength orders the ways of naming a game. Among equals the first wins.
type strength int

const (
	unnamed strength = iota
	byMention
	byDefault // the reader's game, or the one before in the file
	byTitle
	byName // a title with nothing else in it
	byKey
)

// naming says which game a row names. Among moves, a title must hold little else.
func (f *file) naming(r *row, amongMoves bool) naming {
	if key, value := r.headerKey(); key == "game" {
		name := gameName(value)
		if bare := afterName().ReplaceAllString(name, ""); bare != name && f.wordsOfGame(name) == nil && f.wordsOfGame(bare) != nil {
			name, r.heading = bare, true // so that the verdict shows what else the row said
		}
		return naming{name, r.line, byKey}
	}
	text := " " + lettersOf(gameNumber().ReplaceAllString(r.text, "")) + " "
	text = strings.TrimPrefix(text, " game")
	var best naming
	longest := 0
	for _, title := range f.Titles() {
		for _, name := range []string{title.ID, title.Text} {
			name = " " + lettersOf(name) + " "
			found := naming{title.ID, r.line, byMention}
			switch rest, opens := strings.CutPrefix(text, name); {
			case opens && onlyNumbers().MatchString(rest):
				found.strength = byName
			case opens && !amongMoves && (f.Game == "" || !runsOn(r.text, rest)):
				found.strength = byTitle
			}
			if strings.Contains(text, name) && len(name) > 2 && cmp.Or(cmp.Compare(found.strength, best.strength), len(name)-longest) > 0 {
				best, longest = found, len(name)
			}
		}
	}
	return best
}

var (
	onlyNumbers = lazy.Regexp(`^(game |match |rematch )?[\d ]*$`)
	afterName   = lazy.Regexp(`\s*(\(.*\)|[,–—].*| - .*)$`)
)

// runsOn reports that a game's name only begins a phrase, as Bridge does in "Bridge repairs".
func runsOn(title, rest string) bool {
	next, _, _ := strings.Cut(rest, " ")
	before, _, found := strings.Cut(title, " "+next)
	return found && !hasDigit(next) && strings.TrimRightFunc(before, unicode.IsLetter) != before
}
