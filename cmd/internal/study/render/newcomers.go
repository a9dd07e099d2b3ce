package render

import (
	"slices"

	"github.com/grimoire-engine/grimoire/cmd/internal/study"
)

// newcomers names the cards and roles that only a variant's games had. Their wins have
// no difference to show, and alone they would be company, not cause.
func newcomers(c *study.Comparison) []string {
	base, seen := c.Reports[0], map[string]bool{}
	if base.Finished == 0 {
		return nil
	}
	var names, unplayed []string
	for _, r := range c.Reports {
		for _, role := range r.Roles {
			if !seen[role.ID] && r != base {
				names = append(names, role.Name)
			}
			seen[role.ID] = true
		}
		for _, card := range r.Cards {
			if !seen[card.ID] && r != base {
				names = append(names, card.Name)
				if !isSweep(c) && card.Playable && card.Plays == 0 {
					unplayed = append(unplayed, card.Name)
				}
			}
			seen[card.ID] = true
		}
	}
	if len(names) == 0 {
		return nil
	}
	slices.Sort(names)
	text := "Only the variant's games had " + firstFew(names)
	if len(unplayed) > 0 {
		text += ", and nobody chose to play " + firstFew(unplayed)
	}
	return []string{text + "."}
}
