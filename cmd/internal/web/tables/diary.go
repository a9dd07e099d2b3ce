package tables

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/grimoire-engine/grimoire/cmd/internal/playtest"
	"github.com/grimoire-engine/grimoire/cmd/internal/web/store"
	"github.com/grimoire-engine/grimoire/internal/lang"
	"github.com/grimoire-engine/grimoire/runtime"
)

// keptMessages is how much of the chat a table remembers.
const keptMessages = 200

// The kinds of note. They and the keys of a note are in the file, and so never change.
const (
	moveNote     = "move"
	chatNote     = "chat"
	remarkNote   = "remark"
	ratingNote   = "rating"
	takeBackNote = "takeback"
	rematchNote  = "rematch"
)

// note is one thing that happened at a table and that the game itself does not know.
type note struct {
	number int
	Kind   string    `json:"kind"`
	Player string    `json:"player"`
	At     time.Time `json:"at"`
	// Move is the move that was made or remarked on, or the last that a take-back left.
	Move      int    `json:"move,omitempty"`
	MS        int64  `json:"ms,omitempty"`
	Timeout   bool   `json:"timeout,omitempty"`
	Text      string `json:"text,omitempty"`
	Stars     int    `json:"stars,omitempty"`
	Undone    int    `json:"undone,omitempty"`
	Drew      bool   `json:"drew,omitempty"`
	Disclosed bool   `json:"disclosed,omitempty"`
	// Cursors is set if the note has a line in the log, and gives its place for each viewer.
	Cursors map[string]int `json:"cursors,omitempty"`
}

// line says the same whatever was played for a player, since that may be sealed.
func (n note) line(l *lang.Language) Line {
	if n.Kind == takeBackNote {
		return Line{Type: "takeback", Player: n.Player, Text: l.Say("{player} takes a move back", n.Player)}
	}
	return Line{Type: "timeout", Player: n.Player, Text: l.Say("{player} runs out of time, so the table makes the move", n.Player)}
}

// diary is what a table's notes add up to. Notes are stored as they come, and a take-back is one
// more note, which here forgets the times of the moves that it undid and moves their remarks back.
type diary struct {
	last    int
	moves   map[int]note
	chat    []note
	ratings []note
	remarks []playtest.Remark
	// logged holds the notes that have a line. It is read without the lock, so no element is ever changed.
	logged    []note
	takeBacks []playtest.TakeBack
	rematch   []string
}

func readDiary(stored []store.Note) (diary, error) {
	d := diary{moves: map[int]note{}}
	for _, row := range stored {
		n := note{number: row.Number}
		if err := json.Unmarshal(row.Data, &n); err != nil {
			return d, fmt.Errorf("note %d: %w", row.Number, err)
		}
		d.add(n)
	}
	return d, nil
}

// replacedBy is the number of the note that a new one makes needless, or 0.
func (d *diary) replacedBy(n note) int {
	if n.Kind == chatNote && len(d.chat) == keptMessages {
		return d.chat[0].number
	}
	if n.Kind == ratingNote {
		return d.ratingOf(n.Player).number
	}
	return 0
}

func (d *diary) ratingOf(player string) note {
	if at := slices.IndexFunc(d.ratings, func(n note) bool { return n.Player == player }); at >= 0 {
		return d.ratings[at]
	}
	return note{}
}

func (d *diary) add(n note) {
	d.last = n.number
	switch n.Kind {
	case moveNote:
		d.moves[n.Move] = n
	case chatNote:
		d.chat = append(d.chat[max(0, len(d.chat)+1-keptMessages):], n)
	case ratingNote:
		d.ratings = append(slices.DeleteFunc(d.ratings, func(old note) bool { return old.Player == n.Player }), n)
	case remarkNote:
		d.remarks = append(d.remarks, playtest.Remark{Player: n.Player, Move: n.Move, Text: n.Text})
	case rematchNote:
		d.rematch = append(d.rematch, n.Player)
	case takeBackNote:
		d.takeBacks = append(d.takeBacks, playtest.TakeBack{Player: n.Player, After: n.Move, Moves: n.Undone, Drew: n.Drew, Disclosed: n.Disclosed})
		maps.DeleteFunc(d.moves, func(move int, _ note) bool { return move > n.Move })
		d.logged = slices.DeleteFunc(slices.Clone(d.logged), func(old note) bool { return old.Move > n.Move })
		for i := range d.remarks {
			if remark := &d.remarks[i]; remark.Move > n.Move {
				remark.Move, remark.TakenBack = n.Move, true
			}
		}
	}
	if n.Cursors != nil {
		d.logged = append(d.logged, n)
	}
}

// remarksOf is all of the notes that a seat may read during play. Another's remarks
// may tell their hand, and so may the time that a move took.
func (d *diary) remarksOf(player string) []playtest.Remark {
	return slices.DeleteFunc(slices.Clone(d.remarks), func(r playtest.Remark) bool { return r.Player != player })
}

// whole is for a game that has no secrets left. The chat is in no record.
func (d *diary) whole(seats []store.Seat) playtest.Notes {
	notes := playtest.Notes{Remarks: slices.Clone(d.remarks), TakeBacks: slices.Clone(d.takeBacks), Times: map[int]playtest.Time{}}
	for _, n := range d.ratings {
		notes.Ratings = append(notes.Ratings, playtest.Rating{Player: n.Player, Stars: n.Stars, Text: n.Text})
	}
	for move, n := range d.moves {
		notes.Times[move] = playtest.Time{Seconds: float64(n.MS) / 1000, Timeout: n.Timeout}
	}
	if slices.ContainsFunc(seats, func(s store.Seat) bool { return s.Bot != "" }) {
		for _, seat := range seats {
			if seat.Player != runtime.Onlooker {
				notes.Bots = append(notes.Bots, cmp.Or(seat.Bot, playtest.Human))
			}
		}
	}
	return notes
}
