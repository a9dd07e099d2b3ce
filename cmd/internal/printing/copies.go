package printing

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/runtime"
)

func (k *kit) seats() []string { return slices.Concat(k.game.Players, k.trials.start.Automated) }

// stock adds a list's stacks, seat by seat.
func (k *kit) stock(l *list) {
	var stacks []stack
	// A kind that no trial created is needed as often as the rarest that one did.
	rarest, created, guessed := 0, 0, false
	for _, kind := range l.kinds {
		if most := k.trials.most[holding{kind.ID, anyOwner}]; kind.Into == nil && most > 0 {
			rarest = min(cmp.Or(rarest, most), most)
		}
	}
	for _, kind := range l.kinds {
		own := k.declaredStacks(kind)
		chosen, isChosen := k.settings.copies[kind.ID]
		if !isChosen {
			chosen, isChosen = k.settings.copies[l.ID]
		}
		if kind.Into == nil {
			own = k.createdStacks(kind, rarest)
		}
		for _, s := range own {
			if isChosen {
				s.copies = chosen
			} else if kind.Into == nil && kind.Copies > 0 {
				created, guessed = created+s.copies, true
			}
			if kind.total += s.copies; s.copies > 0 {
				stacks = append(stacks, s)
			}
		}
	}
	seats := k.seats()
	slices.SortStableFunc(stacks, func(a, b stack) int { return slices.Index(seats, a.owner) - slices.Index(seats, b.owner) })
	k.stacks = append(k.stacks, stacks...)
	if guessed && created > 0 {
		k.report.note("%s: scripts create these, and trial games call for %d. Choose with --copies %s=N.", l.Label, created, l.ID)
	} else if guessed {
		k.report.note("%s: no trial game had these as pieces, so they are only in the rules. Print them with --copies %s=1.", l.Label, l.ID)
	}
}

const playerPrefix = "PLAYER."

func (k *kit) declaredStacks(kind *kind) (stacks []stack) {
	for _, zone := range kind.Into {
		owners := []string{""}
		if strings.HasPrefix(zone, playerPrefix) {
			owners = k.seats()
		}
		for _, owner := range owners {
			stacks = append(stacks, stack{kind: kind, place: zone, owner: owner, copies: kind.Copies})
		}
	}
	// The set-up may create more, as for a rival. Copies made later in play mostly stand for effects.
	if extra := k.trials.setOut[kind.ID] - len(stacks)*kind.Copies; extra > 0 {
		stacks = append(stacks, stack{kind: kind, copies: extra})
	}
	return stacks
}

// createdStacks counts a kind that starts nowhere. Owned tokens come in each seat's colour.
func (k *kit) createdStacks(kind *kind, rarest int) (stacks []stack) {
	// Pieces that cover most of a board must be enough to fill it.
	share := 1.0
	for board := range k.trials.boards[kind.ID] {
		if fullest := k.trials.fullest[board]; fullest > 0.5 {
			share = min(share, fullest)
		}
	}
	needed := func(owner string) int {
		return int(math.Ceil(float64(k.trials.most[holding{kind.ID, owner}])/share - 1e-9))
	}
	if kind.form.shape == token {
		for _, owner := range append([]string{""}, k.seats()...) {
			if copies := needed(owner); copies > 0 {
				stacks = append(stacks, stack{kind: kind, owner: owner, copies: max(copies, kind.Copies)})
			}
		}
	}
	if stacks != nil {
		return stacks
	}
	copies := cmp.Or(needed(anyOwner), rarest*min(1, kind.Copies))
	if kind.Copies > 1 || slices.ContainsFunc(kind.list.Components, func(c runtime.Component) bool { return c.Into != nil }) {
		copies = max(copies, kind.Copies)
	}
	return []stack{{kind: kind, copies: copies}}
}
