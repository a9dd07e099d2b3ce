package judge

import (
	"slices"
	"strconv"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/ruleid"
	"github.com/grimoire-engine/grimoire/internal/spelling"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// statement is one thing that a told entry says: that a seat saw the faces at a
// place, heard a message or learnt something. It must come true between the moves around it.
type statement struct {
	number      int
	entry, seat int
	// message is None for a sighting, or aLesson.
	message int
	place   table.Place
	index   int // None in a hand
	faces   []table.Kind
}

// prepareTold reads a told entry.
func (j *judge) prepareTold(index int) error {
	m, entry := j.model, &j.rec.Entries[index]
	add := func(s statement) {
		if j.statements == nil {
			j.statements = map[int][]*statement{}
		}
		s.number, s.entry, s.seat = index<<16+len(j.statements[index]), index, j.seats[index]
		j.statements[index] = append(j.statements[index], &s)
	}
	verb, fields := spelling.Fold(entry.Move.Verb), entry.Move.Fields
	if verb == engine.Heard && len(fields) > 0 && len(fields[0].Values) == 1 {
		message := m.MessageNames.Find(fields[0].Values[0])
		if message == table.None {
			return j.errorAt(entry.Line, "there is no message %q%s", fields[0].Values[0], m.MessageNames.Hint(fields[0].Values[0]))
		}
		j.listens = true
		add(statement{message: message})
		return nil
	}
	if verb == engine.Learnt || verb == engine.Counted {
		add(statement{message: aLesson})
		return j.prepareLesson(index)
	}
	if verb != engine.Saw || len(fields) != 2 || len(fields[0].Values) == 0 || len(fields[1].Values) == 0 {
		return j.errorAt(entry.Line, `a told entry is "saw PLACES FACES", "heard MESSAGE VALUES", %s`, lessonForms)
	}
	places, faces := fields[0].Values, make([]table.Kind, len(fields[1].Values))
	for i, word := range fields[1].Values {
		faces[i] = table.Kind(m.KindNames.Find(word))
		if faces[i] == table.None {
			return j.errorAt(entry.Line, "the game has no piece %q%s", word, m.KindNames.Hint(word))
		}
	}
	for i, name := range places {
		place, position := j.placeOfPiece(name)
		switch {
		case place == table.None:
			return j.errorAt(entry.Line, "%q is neither a hand nor the place of one piece, such as a cell or ROW.1", name)
		case position == table.None && len(places) == 1:
			add(statement{message: table.None, place: place, index: position, faces: faces})
		case len(places) != len(faces):
			return j.errorAt(entry.Line, "it needs a face for each place, and has %d for %d", len(faces), len(places))
		default:
			add(statement{message: table.None, place: place, index: position, faces: faces[i : i+1]})
		}
	}
	return nil
}

// placeOfPiece reads the name of a hand, or of a piece by its place. It gives None for any other.
func (j *judge) placeOfPiece(name string) (place table.Place, index int) {
	m := j.model
	place = table.Place(m.PlaceNames.Find(name))
	if place != table.None {
		switch m.Layout.Spot(place).Shape {
		case table.Hand:
			return place, table.None
		case table.Cell:
			return place, 0
		}
		return table.None, 0
	}
	dot := strings.LastIndexByte(name, '.')
	position, err := strconv.Atoi(name[dot+1:])
	if dot < 0 || err != nil || position < 1 {
		return table.None, 0
	}
	return table.Place(m.PlaceNames.Find(name[:dot])), position - 1
}

// fits reports whether a statement could be about a sighting.
func (s *statement) fits(t *table.Table, pieces []table.Piece, seats table.Seats) bool {
	return s.message == table.None && seats.Has(s.seat) && len(s.faces) == len(pieces) && s.place == t.PlaceOf(pieces[0]) &&
		(s.index == table.None || s.index == t.Index(pieces[0]))
}

// faceSeen gives the faces that the record states for a sighting one by one, and then None.
func (a *attempt) faceSeen(doubt *table.Doubt) int {
	if !a.isSighting {
		a.isSighting, a.facesSeen = true, nil
		var options []int
		for i, s := range a.told {
			isRepeat := func(earlier int) bool { return slices.Equal(a.told[earlier].faces, s.faces) }
			if s.fits(doubt.Table, doubt.Pieces, doubt.Seats) && !slices.ContainsFunc(options, isRepeat) {
				options = append(options, i)
			}
		}
		// The statement may also be about a later sighting at the same place.
		if len(options) > 0 {
			if at := a.choose(aboutTold, append(options, table.None)...); at != table.None {
				a.facesSeen = a.told[at].faces
			}
		}
	}
	if len(a.facesSeen) == 0 {
		return table.None
	}
	face := a.facesSeen[0]
	a.facesSeen = a.facesSeen[1:]
	return int(face)
}

// sight strikes off the statements that a sighting bears out, one for each seat.
func (a *attempt) sight(p *engine.Exam, pieces []table.Piece, seats table.Seats) {
	a.isSighting = false
	t := p.Table()
	a.told = slices.DeleteFunc(a.told, func(s *statement) bool {
		if !s.fits(t, pieces, seats) {
			return false
		}
		if missing := missingFace(t, pieces, s.faces); missing != table.None {
			t.NoteLack(pieces, missing)
			return false
		}
		seats &^= table.Only(s.seat)
		a.retell(p.EventCount(), s)
		return true
	})
}

// missingFace is one of some faces that the pieces are not known to have, or None.
func missingFace(t *table.Table, pieces []table.Piece, faces []table.Kind) table.Kind {
	rest := slices.Clone(pieces)
	for _, face := range faces {
		at := slices.IndexFunc(rest, func(p table.Piece) bool { return t.Peek(p) == face })
		if at < 0 {
			return face
		}
		rest = slices.Delete(rest, at, at+1)
	}
	return table.None
}

// listen strikes off the statements that new events bear out.
func (a *attempt) listen(p *engine.Exam) {
	events := p.Table().Events
	for ; a.heard < len(events); a.heard++ {
		event, seats := &events[a.heard], table.Everyone
		if event.Type != table.Said && event.Type != table.Disclosed {
			continue
		}
		a.told = slices.DeleteFunc(a.told, func(s *statement) bool {
			if s.message != event.ID || !(seats & event.Audience).Has(s.seat) ||
				!saysTheSame(a.rec.Entries[s.entry].Move, engine.HeardBy(a.model, event, s.seat)) {
				return false
			}
			seats &^= table.Only(s.seat)
			a.retell(a.heard, s)
			return true
		})
	}
}

func saysTheSame(written, heard record.Move) bool {
	return slices.EqualFunc(written.Fields[1:], heard.Fields[1:], func(w, h record.Field) bool {
		return slices.Equal(w.Values, []string{record.Unknown}) ||
			slices.EqualFunc(w.Values, h.Values, func(x, y string) bool { return x == y || spelling.Fold(x) == spelling.Fold(y) })
	})
}

// retell keeps a statement that has come true, for the records of the game that is shown.
func (a *attempt) retell(events int, s *statement) {
	if a.search != nil || !a.options.Game.History {
		return
	}
	told := engine.Telling{Events: events, Seat: s.seat, Move: a.rec.Entries[s.entry].Move}
	if s.message == table.None {
		told.Move = engine.SawAt(a.model, s.place, s.index, s.faces)
	}
	a.retold = append(a.retold, told)
}

// untold is the fault of the first statement that has not come true, or nil.
func (a *attempt) untold() *Fault {
	if len(a.told) == 0 {
		return nil
	}
	s := a.told[0]
	entry := &a.rec.Entries[s.entry]
	if s.message == table.None {
		faces := engine.SawAt(a.model, s.place, s.index, s.faces).Fields[1].Values
		return a.faultAt(s.entry, ruleid.Expect, "%s is not shown %s at %s at this point", entry.Player,
			strings.Join(faces, ", "), a.model.PlaceName(s.place, s.index))
	}
	if s.message == aLesson {
		return a.faultAt(s.entry, ruleid.Expect, "%s does not learn this at this point: %s", entry.Player, strings.TrimPrefix(entry.MoveText(), entry.Move.Verb+" "))
	}
	return a.faultAt(s.entry, ruleid.Expect, "%s is not told this at this point: %s", entry.Player, strings.TrimPrefix(entry.MoveText(), entry.Move.Verb+" "))
}
