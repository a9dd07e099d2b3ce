package model

import (
	"slices"
	"strconv"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/sorting"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// Unheaped writes out each "3xcopper" of a list, in any spelling that amounts have. isItem
// says what may be counted. A list that is longer than any zone is cut short, but stays so.
func (m *Model) Unheaped(words []string, isItem func(string) bool) []string {
	if !slices.ContainsFunc(words, func(word string) bool { return !isItem(word) }) {
		return words
	}
	find := func(name string) string {
		if isItem(name) {
			return name
		}
		return ""
	}
	var all []string
	for _, word := range words {
		item, n, found := ReadAmount(word, find)
		if !found || n == UnknownCount || m.PlaceNames.Find(word) != table.None {
			item, n = word, 1
		}
		all = append(all, slices.Repeat([]string{item}, min(n, max(1, m.Limits.Pieces+1-len(all))))...)
	}
	return all
}

// UnheapedZone is Unheaped for what a record lists in a zone: kinds, "green.6", "_" and "-".
func (m *Model) UnheapedZone(words []string) []string {
	return m.Unheaped(words, func(word string) bool {
		dot := strings.LastIndexByte(word, '.')
		return word == record.Unknown || word == "-" || m.KindNames.Find(word) != table.None ||
			dot >= 0 && m.SeatNames.Find(word[:dot]) != table.None && m.KindNames.Find(word[dot+1:]) != table.None
	})
}

// leastRun is how many equal words in a row make a list be written with counts. Mere pairs read as well in full.
const leastRun = 3

// Heaped is the reverse of Unheaped.
func Heaped(words []string) []string {
	return withCounts(words, func(word string, n int) string { return strconv.Itoa(n) + "x" + word })
}

func withCounts(words []string, write func(word string, n int) string) (short []string) {
	least := len(words) + 1
	for i := range words[min(len(words), leastRun-1):] {
		if !slices.ContainsFunc(words[i:i+leastRun], func(word string) bool { return word != words[i] }) {
			least = 2
		}
	}
	for len(words) > 0 {
		n := 1
		for n < len(words) && words[n] == words[0] {
			n++
		}
		if n >= least {
			short = append(short, write(words[0], n))
		} else {
			short = append(short, words[:n]...)
		}
		words = words[n:]
	}
	return short
}

// heapWords writes the names of pieces with "Copper ×4" for a run. Pieces that lie in one
// hand have no order, so there all of a name go together.
func (m *Model) heapWords(names []string, pieces []table.Told) []string {
	if len(names) < leastRun || slices.ContainsFunc(pieces, func(p table.Told) bool { return p.Type != table.PieceRef }) {
		return names
	}
	if !slices.ContainsFunc(pieces, func(p table.Told) bool { return m.Layout.Spot(p.Place).Shape != table.Hand }) {
		first := map[string]int{}
		for i, name := range slices.Backward(names) {
			first[name] = i
		}
		if len(first) <= len(names)-leastRun+1 {
			sorting.Stable(names, func(a, b string) int { return first[a] - first[b] })
		}
	}
	return withCounts(names, func(name string, n int) string { return name + " ×" + strconv.Itoa(n) })
}
