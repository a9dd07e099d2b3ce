package judge

import (
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// sortByHindsight puts first the answers that agree with what a seat is later told of the
// piece at that place. Roles are dealt face down, a script asks about them all through the
// game, and the last line turns them up: a wrong guess would only fail there.
func (a *attempt) sortByHindsight(g *guess, doubt *table.Doubt) {
	if a.statements == nil || len(doubt.Pieces) != 1 || doubt.About != table.AboutTest && doubt.About != table.AboutFace {
		return
	}
	kinds := a.laterTold(doubt.Table, doubt.Pieces[0])
	agrees := func(option int) int {
		return table.FlagOf(slices.ContainsFunc(kinds, func(kind table.Kind) bool {
			if doubt.About == table.AboutFace {
				return int(kind) == option
			}
			return doubt.Kinds.Has(kind) == (option == 1)
		})).N()
	}
	slices.SortStableFunc(g.options, func(x, y int) int { return agrees(y) - agrees(x) })
	if kinds != nil && agrees(g.options[len(g.options)-1]) == 0 {
		g.foretold = slices.DeleteFunc(slices.Clone(g.options), func(option int) bool { return agrees(option) == 0 })
	}
}

// isForetold reports that a guess is right, unless its piece is still to move.
func (g *guess) isForetold() bool { return len(g.foretold) == 1 && g.foretold[0] == g.answer() }

// laterTold lists the kinds that the coming told entries leave for a piece, if it stays where
// it lies. It is nil if they say nothing, and for a piece in a hand, a pile or a long row.
func (a *attempt) laterTold(t *table.Table, p table.Piece) (kinds []table.Kind) {
	place := t.PlaceOf(p)
	if shape := t.Spot(place).Shape; shape == table.Hand || shape == table.Pile || t.Len(place) > 1 {
		return nil
	}
	name := a.model.PlaceName(place, 0)
	for entry := max(0, a.next-1); entry < len(a.rec.Entries); entry++ {
		for _, s := range a.statements[entry] {
			if s.message == table.None && s.place == place && s.index == 0 {
				return s.faces
			}
			if s.message == aLesson && kinds == nil {
				kinds = a.kindsLearnt(a.rec.Entries[entry].Move.Fields, name)
			}
		}
	}
	return kinds
}

// kindsLearnt lists the kinds whose id or key has the value that a lesson gives for a place.
func (j *judge) kindsLearnt(fields []record.Field, place string) (kinds []table.Kind) {
	at := slices.Index(fields[0].Values, place)
	if len(fields) != 3 || at < 0 {
		return nil
	}
	key, value := fields[1].Values[0], fields[2].Values[at]
	for i, kind := range j.model.Kinds {
		if key == "id" && kind.ID == value || model.DataText(kind.Keys.Get(key)) == value {
			kinds = append(kinds, table.Kind(i))
		}
	}
	return kinds
}

// sortByNeighbours is for a piece that a move names by its place. People do that where
// its kind would be ambiguous, so the kinds that lie before it go first, and then those
// that the record names soonest.
func (a *attempt) sortByNeighbours(kinds []int, doubt *table.Doubt) {
	t, p := doubt.Table, doubt.Pieces[0]
	rank := func(kind int) int {
		for q := t.First(t.PlaceOf(p)); q != p; q = t.Next(q) {
			if int(t.Peek(q)) == kind {
				return 0
			}
		}
		return 1
	}
	slices.Reverse(kinds)
	slices.SortStableFunc(kinds, func(x, y int) int { return rank(x) - rank(y) })
}

// sortByNeed puts last the kinds that the record names soonest, to leave them for it.
func (a *attempt) sortByNeed(kinds []int) {
	slices.SortStableFunc(kinds, func(x, y int) int { return a.nextNamed(table.Kind(y), a.next) - a.nextNamed(table.Kind(x), a.next) })
}

// nextNamed is the first entry from an index on that names a kind, or len(Entries).
func (j *judge) nextNamed(kind table.Kind, from int) int {
	if j.namedAt == nil {
		j.namedAt = make([][]int, len(j.model.Kinds))
		for i := range j.rec.Entries {
			for word := range wordsOf(&j.rec.Entries[i]) {
				if named := j.model.KindNames.Find(word); named != table.None {
					j.namedAt[named] = append(j.namedAt[named], i)
				}
			}
		}
	}
	if at, _ := slices.BinarySearch(j.namedAt[kind], from); at < len(j.namedAt[kind]) {
		return j.namedAt[kind][at]
	}
	return len(j.rec.Entries)
}
