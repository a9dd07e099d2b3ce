package render

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/grimoire-engine/grimoire/cmd/internal/study"
)

// newcomer is a role or a card that only the variant has, and that therefore has
// no difference to show.
type newcomer struct {
	name, how string
	study.Wins
}

func newcomersOf(base, variant *study.Report) (all []newcomer) {
	old := map[string]bool{}
	for _, role := range base.Roles {
		old[role.ID] = true
	}
	for _, card := range base.Cards {
		old[card.ID] = true
	}
	for _, role := range variant.Roles {
		if !old[role.ID] {
			all = append(all, newcomer{role.Name, "had", role.Wins})
		}
	}
	for _, card := range variant.Cards {
		switch {
		case old[card.ID]:
		case card.Plays == 0:
			all = append(all, newcomer{card.Name, "ended with", card.Held})
		default:
			all = append(all, newcomer{card.Name, "played", card.Played})
		}
	}
	return all
}

// newcomers says how they fared. Of many, it takes the best and the worst.
func newcomers(base, variant *study.Report) (lines []string) {
	if base.Finished == 0 {
		return nil
	}
	all := newcomersOf(base, variant)
	slices.SortStableFunc(all, func(a, b newcomer) int { return cmp.Compare(b.Rate.Value, a.Rate.Value) })
	left := len(all) - 2*mostSentences
	if left > 0 {
		all = slices.Delete(all, mostSentences, mostSentences+left)
	}
	against := ""
	if even := evenShare(variant); even.Known() {
		against = ", where an even share is " + unit{true}.value(even)
	}
	for _, n := range all {
		if n.Games == 0 {
			lines = append(lines, n.name+" is only in the variant, and was never played.")
		} else {
			lines = append(lines, fmt.Sprintf("%s is only in the variant. Those who %s it won %s%s.", n.name, n.how, rateInWords(winsRow("", n.Wins)), against))
		}
	}
	if left > 0 {
		lines = append(lines, "Between these lie "+count(int64(left))+" more; simulate the variant to see them all.")
	}
	return lines
}
