package record

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/grimoire-engine/grimoire/internal/yamlfile"
)

// A name is a key in YAML, which bounds the length of keys.
const longestName = 100

// referee stands where a player's name does, for the viewer who sees everything.
const referee = "*"

// DefaultPlayers returns the names of seats that nobody has named.
func DefaultPlayers() []string { return []string{"red", "green", "blue", "yellow"} }

// CheckPlayers returns an error unless the names can be those of a game's players:
// they must differ in more than letter case, be no key of an entry, and be printable.
func CheckPlayers(names []string) error {
	seen := make(map[string]bool, len(names))
	for _, name := range names {
		if err := checkName("player's name", name, longestName); err != nil {
			return err
		}
		folded, shown := fold(name), yamlfile.Quote(name)
		switch {
		case slices.Contains(entryKeys, folded) || folded == ruleKey || folded == Unknown:
			return fmt.Errorf("a player cannot be called %s, which has its own meaning in a record", shown)
		case name == referee:
			return fmt.Errorf("a player cannot be called %s, which stands for the referee", shown)
		case seen[folded]:
			return fmt.Errorf("two players are called %s", shown)
		}
		seen[folded] = true
	}
	return nil
}

// A chat address may be this long.
const longestDisplayName = 255

// CheckDisplayName returns an error unless a text can stand for a player in a sentence.
func CheckDisplayName(name string) error { return checkName("display name", name, longestDisplayName) }

func checkName(what, name string, longest int) error {
	switch shown := yamlfile.Quote(name); {
	case strings.TrimSpace(name) == "":
		return fmt.Errorf("a %s is empty", what)
	case !utf8.ValidString(name) || strings.ContainsFunc(name, isControl):
		return fmt.Errorf("the %s %s holds a control character", what, shown)
	case utf8.RuneCountInString(name) > longest:
		return fmt.Errorf("the %s %s is longer than %d characters", what, shown, longest)
	}
	return nil
}

func isControl(r rune) bool {
	return unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// fold maps keys and names that differ only in letter case to one form.
func fold(name string) string { return strings.ToLower(strings.TrimSpace(name)) }
