// Package spelling suggests the name that a user probably meant.
package spelling

import (
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// Longer words are no slips of the finger, and comparing them is quadratic.
const longestWord = 64

// Nearest returns the known name closest to word, or "" if none is close.
func Nearest(word string, known []string) string {
	if len(word) > longestWord {
		return ""
	}
	folded := Fold(word)
	best, bestDistance := "", max(1, min(3, (utf8.RuneCountInString(word)+1)/3))+1
	for _, name := range known {
		if name == word || len(name) > longestWord {
			continue
		}
		d := distance(folded, Fold(name))
		if d < bestDistance || d == bestDistance && best != "" && name < best {
			best, bestDistance = name, d
		}
	}
	return best
}

// Hint returns `; did you mean "name"?`, or "" if no name is close.
func Hint(word string, known []string) string { return Suggestion(Nearest(word, known)) }

// Suggestion is the [Hint] at a name, or "" for no name.
func Suggestion(name string) string {
	if name == "" {
		return ""
	}
	return `; did you mean "` + name + `"?`
}

var separators = strings.NewReplacer("_", "-", " ", "-")

// Fold maps spellings that differ only in case or separators to one form.
func Fold(name string) string { return separators.Replace(strings.ToLower(name)) }

// OneSlip reports that two words differ by one letter, or by two neighbours swapped.
func OneSlip(a, b string) bool {
	longer := utf8.RuneCountInString(a) - utf8.RuneCountInString(b)
	return -1 <= longer && longer <= 1 && len(a) <= longestWord && distance(a, b) == 1
}

// distance counts two swapped neighbours as one slip.
func distance(a, b string) int {
	d := levenshtein.ComputeDistance(a, b)
	if d == 2 && len(a) == len(b) {
		for i := 0; i+1 < len(a); i++ {
			if a[i] != b[i] {
				if a[i] == b[i+1] && a[i+1] == b[i] && a[i+2:] == b[i+2:] {
					return 1
				}
				break
			}
		}
	}
	return d
}
