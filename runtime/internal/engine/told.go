package engine

import (
	"cmp"
	"slices"
	"unsafe"

	"github.com/grimoire-engine/grimoire/internal/sorting"
	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// The verbs of a record's told entries.
const (
	Saw   = "saw"
	Heard = "heard"
)

// Telling is something that a seat was told and that no move or outcome says.
type Telling struct {
	Events int // how many events came before it
	Seat   int
	Move   record.Move
}

// sighting is a face that seats came to see after its piece had been drawn.
type sighting struct {
	events int32
	seats  table.Seats
	place  table.Place
	index  int32 // None in a hand
	kind   table.Kind
	// joined is set if it was seen in one look with the sighting before it.
	joined bool
}

// guessedPart is the events of a game that follow from a guess at a record's unknowns.
type guessedPart struct {
	from, to int
	// stated is what the record itself said that seats were told.
	stated []Telling
}

// MarkGuessed says that the events so far rest on guesses from an index on. A seat's
// record then holds, of what it was told in them, only what is stated.
func (g *Game) MarkGuessed(from int, stated []Telling) {
	g.history.guessed = &guessedPart{from, len(g.history.events), stated}
}

func (part *guessedPart) holds(events int) bool {
	return part != nil && part.from <= events && events < part.to
}

func (r *run) sight(pieces []table.Piece, seats table.Seats) {
	t := r.table
	if r.examiner.Sight != nil && r.phase.isLive() {
		r.examiner.Sight(&r.exam, pieces, seats)
	}
	if !t.Listening || slices.ContainsFunc(pieces, func(p table.Piece) bool { return t.Peek(p) == table.None }) {
		return
	}
	h := &r.game.history
	for i, p := range pieces {
		s := sighting{int32(len(t.Events)), seats, t.PlaceOf(p), table.None, t.Peek(p), i > 0}
		// What a seat could follow is no news, but no piece in a hand can be followed.
		if t.Spot(s.place).Shape != table.Hand {
			s.seats, s.index = seats&^t.Knowers(p), int32(t.Index(p))
		}
		if s.seats != 0 {
			h.sightings = append(h.sightings, s)
			t.EventBytes += 3 * int(unsafe.Sizeof(s))
		}
	}
}

// tellings lists what a seat's record must add to the moves and the outcomes.
func (g *Game) tellings(seat int) []Telling {
	m, h := g.rules.model, &g.history
	if seat < 0 || seat >= m.Layout.Players {
		return nil
	}
	told := g.sightingsOf(seat)
	for i := range h.events {
		if e := &h.events[i]; e.Type == table.Disclosed || e.Type == table.Said && e.Audience != table.Everyone && e.Audience.Has(seat) {
			told = append(told, Telling{i, seat, HeardBy(m, e, seat)})
		} else if IsLesson(e) && e.Audience.Has(seat) && !IsVacuous(e) {
			told = append(told, Telling{i, seat, LearntBy(m, e, seat)})
		}
	}
	told = slices.DeleteFunc(told, func(t Telling) bool { return h.guessed.holds(t.Events) })
	if h.guessed != nil {
		for _, t := range h.guessed.stated {
			if t.Seat == seat && h.guessed.holds(t.Events) {
				told = append(told, Telling{t.Events, seat, cloneMove(t.Move)})
			}
		}
	}
	sorting.Stable(told, func(a, b Telling) int { return cmp.Compare(a.Events, b.Events) })
	return told
}

func (g *Game) sightingsOf(seat int) (told []Telling) {
	m, rest := g.rules.model, g.history.sightings
	var named namedPieces
	for journal := g.history.journal; len(rest) > 0; {
		first, faces := rest[0], []table.Kind{rest[0].kind}
		for rest = rest[1:]; len(rest) > 0 && rest[0].joined; rest = rest[1:] {
			faces = append(faces, rest[0].kind)
		}
		for ; len(journal) > 0 && journal[0].Events < int(first.events); journal = journal[1:] {
			named.note(&journal[0], seat)
		}
		if first.seats.Has(seat) && (len(faces) > 1 || !named.take(first)) {
			slices.Sort(faces)
			told = append(told, Telling{int(first.events), seat, SawAt(m, first.place, int(first.index), faces)})
		}
	}
	return told
}

// namedPieces holds the pieces in hands that each seat's last move named by their
// faces. A record need not say again what they are when they come into sight.
type namedPieces [table.MaxSeats][]table.Told

func (n *namedPieces) note(entry *Entry, viewer int) {
	if entry.Type != Move {
		return
	}
	n[entry.Seat] = nil
	for _, field := range entry.Fields {
		field = field.For(viewer)
		for _, told := range append(field.Items, field) {
			if told.Type == table.PieceRef && told.Index == table.None {
				n[entry.Seat] = append(n[entry.Seat], told)
			}
		}
	}
}

func (n *namedPieces) take(s sighting) bool {
	for seat, pieces := range n {
		if at := slices.IndexFunc(pieces, func(p table.Told) bool { return p.Place == s.place && p.Kind == s.kind }); at >= 0 {
			n[seat] = slices.Delete(pieces, at, at+1)
			return true
		}
	}
	return false
}

// SawAt words a sighting: of one piece at an index, or for None of pieces in a hand.
func SawAt(m *model.Model, place table.Place, index int, faces []table.Kind) record.Move {
	ids := make([]string, len(faces))
	for i, face := range faces {
		ids[i] = m.Kinds[face].ID
	}
	return record.Move{Verb: Saw, Fields: []record.Field{{Values: []string{m.PlaceName(place, index)}}, {Values: ids}}}
}

// HeardBy words a message as a seat was told it. A piece goes by its place.
func HeardBy(m *model.Model, e *table.Event, seat int) record.Move {
	move := record.Move{Verb: Heard, Fields: []record.Field{{Values: []string{m.Messages[e.ID].ID}}}}
	for _, arg := range e.Args {
		words := appendWords(m, nil, arg.For(seat))
		if len(words) == 0 {
			words = []string{"-"}
		}
		move.Fields = append(move.Fields, record.Field{Values: words})
	}
	return move
}

func appendWords(m *model.Model, words []string, told table.Told) []string {
	word := ""
	switch told.Type {
	case table.List:
		for _, item := range told.Items {
			words = appendWords(m, words, item)
		}
		return words
	case table.PieceRef:
		word = m.PlaceName(told.Place, int(told.Index))
	default:
		word = m.Notation(told.Plain())
	}
	return append(words, cmp.Or(word, "-"))
}

// appendTold writes the tellings that came before an event, and returns the rest.
// Sightings of pieces by place share a line.
func (g *Game) appendTold(entries []record.Entry, told []Telling, before int) ([]record.Entry, []Telling) {
	m := g.rules.model
	isByPlace := func(move record.Move) bool {
		if move.Verb != Saw {
			return false
		}
		place := m.PlaceNames.Find(move.Fields[0].Values[0])
		return place == table.None || m.Layout.Spot(table.Place(place)).Shape != table.Hand
	}
	for ; len(told) > 0 && told[0].Events < before; told = told[1:] {
		move, last := told[0].Move, len(entries)-1
		if last < 0 || entries[last].Kind != record.Told || !isByPlace(move) || !isByPlace(entries[last].Move) {
			entries = append(entries, record.Entry{Kind: record.Told, Player: m.Spec.Players[told[0].Seat], Move: move})
			continue
		}
		for i, field := range move.Fields {
			joined := &entries[last].Move.Fields[i]
			joined.Values = append(joined.Values, field.Values...)
		}
	}
	return entries, told
}

func cloneMove(move record.Move) record.Move {
	move.Fields = slices.Clone(move.Fields)
	for i := range move.Fields {
		move.Fields[i].Values = slices.Clone(move.Fields[i].Values)
	}
	return move
}

// The verbs of the told entries that hold lessons.
const (
	Learnt  = "learnt"
	Counted = "counted"
)

// LearntBy words a lesson as a seat's record states it.
func LearntBy(m *model.Model, e *table.Event, seat int) record.Move {
	move, args := record.Move{Verb: Learnt}, e.Args[1:]
	switch e.Type {
	case table.Counted:
		move.Verb, args = Counted, slices.Concat(args[:2], args[2].Items)
	case table.LearntValue:
		args = []table.Told{table.Word(VariablePath(m, e)), args[1]}
	}
	for _, arg := range args {
		words := appendWords(m, nil, arg.For(seat))
		if len(words) == 0 {
			words = []string{"-"}
		}
		move.Fields = append(move.Fields, record.Field{Values: words})
	}
	return move
}

// VariablePath names the track or field of a LearntValue event, as records do.
func VariablePath(m *model.Model, e *table.Event) string {
	owner := table.NoSeat
	if e.Args[1].Type == table.Player {
		owner = e.Args[1].N
	}
	return m.Path(owner, m.Spec.Variables[e.ID].ID)
}
