package propertytest

import (
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"gopkg.in/yaml.v3"
	"pgregory.net/rapid"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/validate"
)

type nocturneCard struct {
	ID             string
	Copies, Points int
	Symbols, Needs []string
}

func nocturneCards(t *testing.T, file string) (cards []nocturneCard) {
	data, err := fs.ReadFile(grimoire.BuiltIn(), "content/nocturne/"+file)
	require.NoError(t, err)
	require.NoError(t, yaml.Unmarshal(data, &cards))
	return cards
}

// some draws up to most of the cards' copies, as evenly many as few.
func some(t *rapid.T, label string, cards []nocturneCard, most int) []nocturneCard {
	var box []nocturneCard
	for _, card := range cards {
		box = append(box, slices.Repeat([]nocturneCard{card}, max(1, card.Copies))...)
	}
	return rapid.Permutation(box).Draw(t, label)[:most-rapid.IntRange(0, most).Draw(t, label+" left out")]
}

func idsOf(cards []nocturneCard) (ids []string) {
	for _, card := range cards {
		ids = append(ids, card.ID)
	}
	return ids
}

// scoreLine is red's points in one category, in a game that starts at the mirrors.
func scoreLine(t *rapid.T, validator *validate.Validator, category string, set map[string][]string, moves []string) int {
	notes, err := yaml.Marshal(map[string]any{
		"game": "nocturne", "players": []string{"red", "green"}, "variants": []string{"no-goals"}, "seed": 1,
		"start": map[string]any{"at": "mirrors", "set": set},
	})
	require.NoError(t, err)
	notes = fmt.Appendf(notes, "moves: [%s]\n", strings.Join(moves, ", "))
	for report := range validator.File(t.Context(), "random.yaml", notes, nil) {
		require.True(t, report.Finished, "%s\n%s", report.Message, notes)
		for _, line := range report.Result.Sheet {
			if line.Category == category {
				return line.Points[0]
			}
		}
	}
	t.Fatalf("the score sheet has no line %q", category)
	return 0
}

// bestHerbSplit tries every set that the herbs can form, and every split of the rest.
// The last count is the jokers'.
func bestHerbSplit(counts [6]int, known map[[6]int]int) int {
	best, isKnown := known[counts]
	if isKnown {
		return best
	}
	for sorts := range 1 << 5 {
		rest, size := counts, 0
		for sort := range 5 {
			rest[sort] -= sorts >> sort & 1
			size += sorts >> sort & 1
		}
		for ; size <= 5 && slices.Min(rest[:]) >= 0; size, rest[5] = size+1, rest[5]-1 {
			if size >= 3 {
				best = max(best, []int{5, 8, 12}[size-3]+bestHerbSplit(rest, known))
			}
		}
	}
	known[counts] = best
	return best
}

func TestNocturneHerbsAgreeWithBruteForce(t *testing.T) {
	validator := &validate.Validator{Library: grimoire.NewLibrary()}
	herbs := slices.DeleteFunc(nocturneCards(t, "tiles.yaml"), func(c nocturneCard) bool { return !strings.HasPrefix(c.ID, "herb-") })
	rapid.Check(t, func(t *rapid.T) {
		held := idsOf(some(t, "herbs", herbs, 12))
		collection, scored, moves := slices.Clone(held), slices.Clone(held), []string{}
		for range rapid.IntRange(0, min(5, 5*len(held))).Draw(t, "mirrors") {
			copied := rapid.SampledFrom(held).Draw(t, "copied")
			collection, scored = append(collection, "mirror"), append(scored, copied)
			moves = append(moves, "{red: mirror "+copied+"}")
		}
		var counts [6]int
		for _, id := range scored {
			counts[strings.Index("abcdej", strings.TrimPrefix(id, "herb-"))]++
		}
		want := len(scored) - counts[5] + bestHerbSplit(counts, map[[6]int]int{})
		require.Equal(t, want, scoreLine(t, validator, "Herbs", map[string][]string{"red.collection": collection}, moves))
	})
}

// bestConcoctions tries every subset of the cards.
func bestConcoctions(symbols map[string]int, cards []nocturneCard) (best int) {
	for subset := range 1 << len(cards) {
		left, points, enough := maps.Clone(symbols), 0, true
		for i, card := range cards {
			if subset>>i&1 == 0 {
				continue
			}
			points += card.Points
			for _, symbol := range card.Needs {
				left[symbol]--
				enough = enough && left[symbol] >= 0
			}
		}
		if enough {
			best = max(best, points)
		}
	}
	return best
}

func TestNocturneConcoctionsAgreeWithBruteForce(t *testing.T) {
	validator := &validate.Validator{Library: grimoire.NewLibrary()}
	tiles := slices.DeleteFunc(nocturneCards(t, "tiles.yaml"), func(c nocturneCard) bool { return c.ID == "mirror" })
	characters := nocturneCards(t, "characters.yaml")
	concoctions := slices.Concat(nocturneCards(t, "start-concoctions.yaml"), nocturneCards(t, "concoctions.yaml"))
	rapid.Check(t, func(t *rapid.T) {
		// Ten runestones and the starting card are the most that a player can hold.
		held, cards := some(t, "tiles", tiles, 35), some(t, "cards", concoctions, 11)
		character := rapid.SampledFrom(characters).Draw(t, "character")
		symbols := map[string]int{}
		for _, piece := range append(slices.Clone(held), character) {
			for _, symbol := range piece.Symbols {
				symbols[symbol]++
			}
		}
		set := map[string][]string{
			"red.collection": idsOf(held), "red.concoctions": idsOf(cards), "red.character": {character.ID},
			"green.character": {}, "green.concoctions": {},
		}
		require.Equal(t, bestConcoctions(symbols, cards), scoreLine(t, validator, "Concoctions", set, nil))
	})
}
