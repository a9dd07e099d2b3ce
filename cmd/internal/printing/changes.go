package printing

import (
	"maps"
	"slices"
)

// appearance is equal for pieces that nobody could tell apart on paper.
type appearance struct{ front, back markup }

func (s stack) appearance() appearance {
	back := *s.back
	back.id = ""
	return appearance{s.front.markup(), back.markup()}
}

// without takes from some stacks the pieces that others have too.
func without(stacks, others []stack) (rest []stack) {
	spare := map[appearance]int{}
	for _, s := range others {
		spare[s.appearance()] += s.copies
	}
	for _, s := range stacks {
		look := s.appearance()
		kept := min(s.copies, spare[look])
		spare[look] -= kept
		if s.copies -= kept; s.copies > 0 {
			rest = append(rest, s)
		}
	}
	return rest
}

// keepChanges leaves what someone who has printed the base game still needs.
func (k *kit) keepChanges() {
	k.stacks, k.leftOver = without(k.stacks, k.base.stacks), without(k.base.stacks, k.stacks)
	k.boards = slices.DeleteFunc(k.boards, func(b *board) bool {
		return slices.ContainsFunc(k.base.boards, func(old *board) bool { return old.drawing == b.drawing })
	})
	k.report.Notes = slices.DeleteFunc(k.report.Notes, func(note string) bool { return slices.Contains(k.base.report.Notes, note) })
	printed := map[string]bool{}
	for _, s := range k.stacks {
		printed[s.kind.ID] = true
	}
	for _, l := range k.lists {
		for _, c := range l.kinds {
			old := k.base.kinds[c.ID]
			if old != nil && c.total > 0 && !printed[c.ID] && !maps.Equal(c.Keys, old.Keys) {
				k.report.warn("the keys of %s have changed, but its face does not show it; quote them in its text, or name them under shows", c.ID)
			}
		}
	}
}

func (k *kit) changedSections() []section {
	out := section{heading: k.lang.Say("Take out of the box")}
	for _, s := range k.leftOver {
		name := s.kind.Name
		if s.owner != "" {
			name = k.lang.Say("{name} ({player})", name, s.owner)
		}
		out.entries = append(out.entries, k.newEntry("", k.lang.Say("{copies} × {name}", s.copies, name), ""))
	}
	type key struct{ section, id string }
	before, now := map[key]markup{}, map[key]bool{}
	old := k.base.sections()
	for _, s := range old {
		for _, e := range s.entries {
			before[key{s.id, e.id}] = e.body
		}
	}
	sections := k.sections()
	for i := range sections {
		s := &sections[i]
		s.entries = slices.DeleteFunc(s.entries, func(e entry) bool {
			now[key{s.id, e.id}] = true
			return before[key{s.id, e.id}] == e.body
		})
	}
	for _, s := range old {
		at := slices.IndexFunc(sections, func(other section) bool { return other.id == s.id })
		for _, e := range s.entries {
			if at >= 0 && !now[key{s.id, e.id}] {
				sections[at].entries = append(sections[at].entries, k.newEntry(e.id, e.name, "", k.lang.Say("This no longer applies.")))
			}
		}
	}
	return append([]section{out}, sections...)
}

// rulesDiffer counts a variant's own text, which may be all that tells of what its script does.
func (k *kit) rulesDiffer() bool {
	for _, variant := range k.game.Variants {
		if variant.Text != "" {
			return true
		}
	}
	return slices.ContainsFunc(k.changedSections(), func(s section) bool { return len(s.entries) > 0 })
}
