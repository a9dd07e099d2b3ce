package judge

import (
	"cmp"
	"regexp"
	"slices"

	"github.com/grimoire-engine/grimoire/internal/ruleid"
	"github.com/grimoire-engine/grimoire/internal/sorting"
	"github.com/grimoire-engine/grimoire/runtime/internal/script"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// impossibleAhead finds a stacked outcome that was never drawn, and that no
// continuation of the game could give.
func (a *attempt) impossibleAhead(t *table.Table) (first *Fault) {
	for source, queue := range a.queues {
		if fault := a.impossibleIn(t, source, queue); fault != nil && (first == nil || fault.Line < first.Line) {
			first = fault
		}
	}
	if first != nil {
		// The search ranks it by how far the play had come, not by where it is written.
		first.entry = len(a.rec.Entries)
	}
	return first
}

func (a *attempt) impossibleIn(t *table.Table, source int, queue []queued) *Fault {
	var kinds []table.Kind
	var entries []int
	pile, listed, left := a.model.Layout.Sources[source].Place, 0, 0
	isPile := pile != table.None && t.Spot(pile).Shape == table.Pile
	if isPile && len(queue) > 0 {
		left = len(slices.DeleteFunc(t.Contents(nil, pile), func(p table.Piece) bool { return !t.IsUndrawn(p) }))
	}
	for _, q := range queue {
		for _, word := range q.words {
			listed++
			if word == record.Unknown {
				continue
			}
			outcome, fault := a.outcome(source, word, q.entry)
			if fault != nil {
				return fault
			}
			// A pile is refilled only once it has given all that it holds.
			if isPile && (listed <= left || t.Spot(pile).Refill == table.None) {
				kinds, entries = append(kinds, table.Kind(outcome)), append(entries, q.entry)
			}
		}
	}
	if len(kinds) == 0 || t.CouldGive(pile, kinds) || a.mayBeShuffled(pile) {
		return nil
	}
	n := 0
	for t.CouldGive(pile, kinds[:n+1]) {
		n++
	}
	t.NoteLack(t.Contents(nil, pile), kinds[n])
	return a.faultAt(entries[n], ruleid.Chance, "%s cannot give %s: it would hold none at that point", t.Spot(pile).Path, a.model.Kinds[kinds[n]].ID)
}

var (
	// A string, which is kept, or a comment.
	luaComment = regexp.MustCompile(`("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|(?s:\[\[.*?\]\]))|--(?s:\[\[.*?\]\])|--.*`)
	// A use of the word, with the name before it if it is as in "game.deck:shuffle" or "options.shuffle".
	luaShuffle = regexp.MustCompile(`(?:\.(\w+):|\b(options)\.)?\bshuffle\b`)
)

// mayBeShuffled reports whether a script might shuffle a pile, which is the one way
// besides a refill for it to get more outcomes. It goes by the scripts' text, and
// says yes unless each shuffle is plainly of another zone.
func (j *judge) mayBeShuffled(pile table.Place) bool {
	layout := j.model.Layout
	isOtherZone := func(name string) bool {
		return name != script.LuaName(layout.Spot(pile).Name) &&
			slices.ContainsFunc(layout.Places, func(spot table.Spot) bool { return spot.Shape == table.Pile && script.LuaName(spot.Name) == name })
	}
	for _, file := range j.rules.Program().Files {
		for _, use := range luaShuffle.FindAllSubmatch(luaComment.ReplaceAll(file.Data, []byte("$1")), -1) {
			if use[2] == nil && !isOtherZone(string(use[1])) {
				return true
			}
		}
	}
	return false
}

// unused lists the outcomes that have not been drawn, in the record's order.
func (a *attempt) unused() (lists []record.Assignment) {
	for source, queue := range a.queues {
		for _, q := range queue {
			lists = append(lists, record.Assignment{Path: a.model.Layout.Sources[source].Name, Line: a.rec.Entries[q.entry].Line, Values: slices.Clone(q.words), List: true})
		}
	}
	sorting.Stable(lists, func(x, y record.Assignment) int { return cmp.Compare(x.Line, y.Line) })
	return lists
}
