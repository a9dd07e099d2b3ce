package judge

import (
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// moveForm is what a move looks like without the pieces that it names.
type moveForm struct {
	shape string
	// answers is set if the entry before is another player's move with the same verb.
	answers bool
}

func (j *judge) formOf(entry int) moveForm {
	entries := j.rec.Entries
	move := entries[entry].Move
	shape := []string{move.Verb}
	for _, field := range move.Fields {
		shape = append(shape, field.Name)
		if len(field.Values) > 0 && j.model.SeatNames.Find(field.Values[0]) != table.None {
			shape = append(shape, "@")
		}
	}
	return moveForm{strings.Join(shape, " "), entry > 0 && entries[entry-1].Move.Verb == move.Verb && entries[entry-1].Player != entries[entry].Player}
}

// firstWord is the first value of an entry's move, or "".
func (j *judge) firstWord(entry int) string {
	if entry < len(j.rec.Entries) {
		if fields := j.rec.Entries[entry].Move.Fields; len(fields) > 0 && len(fields[0].Values) == 1 {
			return fields[0].Values[0]
		}
	}
	return ""
}

// likelyKinds finds the piece that a move names first, by its place, and the kinds that moves
// of the same form name there. It gives no kinds for any other move.
//
// If other lines say "use wand target=red" and "use orb target=green", the piece in
// "use red.items.3 target=green" is most likely a wand or an orb.
func (j *judge) likelyKinds(t *table.Table, entry int) (table.Piece, []table.Kind) {
	word := j.firstWord(entry)
	if word == "" {
		return table.None, nil
	}
	p, _ := j.model.PieceAt(t, word)
	if p == table.None {
		return table.None, nil
	}
	if j.namedIn == nil {
		j.namedIn = map[moveForm][]table.Kind{}
		for i := range j.rec.Entries {
			if kind := table.Kind(j.model.KindNames.Find(j.firstWord(i))); kind != table.None {
				if like := j.formOf(i); !slices.Contains(j.namedIn[like], kind) {
					j.namedIn[like] = append(j.namedIn[like], kind)
				}
			}
		}
	}
	return p, j.namedIn[j.formOf(entry)]
}
