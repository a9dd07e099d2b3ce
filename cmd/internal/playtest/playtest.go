// Package playtest keeps what players said of a game, and how long they took, in its
// record's meta. The web table writes it and reports read it.
package playtest

import (
	"iter"
	"math"
	"strconv"

	"github.com/grimoire-engine/grimoire/runtime/record"
)

// MostStars is the best rating, and 1 the worst.
const MostStars = 5

// Human stands for a person among a record's bots.
const Human = "human"

// Notes is all that a playtest adds to a record. Moves count from 1, as they are written.
type Notes struct {
	// Bots names the bot in each seat, or Human. It is nil if only people played.
	Bots      []string
	Ratings   []Rating
	Remarks   []Remark
	TakeBacks []TakeBack
	Times     map[int]Time
}

// Rating is what a player thought of the whole game.
type Rating struct {
	Player string `json:"player"`
	Stars  int    `json:"stars"`
	Text   string `json:"text,omitempty"`
}

// Remark is pinned to a move, or with Move 0 to the set-up.
type Remark struct {
	Player string `json:"player"`
	Move   int    `json:"move"`
	Text   string `json:"text"`
	// TakenBack means that its move was taken back, and Move is the last one that stood.
	TakenBack bool `json:"takenBack,omitempty"`
}

// TakeBack says that a player had some Moves taken back, which came After a move.
type TakeBack struct {
	Player          string
	After, Moves    int
	Drew, Disclosed bool
}

// Time is how long a move took. With Timeout, it was made for its player.
type Time struct {
	Seconds float64
	Timeout bool
}

// Moves yields a record's moves with their numbers.
func Moves(rec *record.Record) iter.Seq2[int, *record.Entry] {
	return func(yield func(int, *record.Entry) bool) {
		number := 0
		for i := range rec.Entries {
			if entry := &rec.Entries[i]; entry.Kind == record.Play {
				if number++; !yield(number, entry) {
					return
				}
			}
		}
	}
}

// Count is the number of a record's last move.
func Count(rec *record.Record) (count int) {
	for range Moves(rec) {
		count++
	}
	return count
}

// Write makes the notes a record's meta.
func (n Notes) Write(rec *record.Record) {
	header := mapping(
		list("bots", n.Bots, func(bot string) record.Meta { return text("", bot) }),
		list("ratings", n.Ratings, func(r Rating) record.Meta {
			return mapping(text("player", r.Player), literal("stars", strconv.Itoa(r.Stars)), text("text", r.Text))
		}),
		list("remarks", n.Remarks, func(r Remark) record.Meta {
			return mapping(text("player", r.Player), literal("move", strconv.Itoa(r.Move)), flag("taken-back", r.TakenBack), text("text", r.Text))
		}),
		list("take-backs", n.TakeBacks, func(t TakeBack) record.Meta {
			return mapping(text("player", t.Player), literal("after", strconv.Itoa(t.After)), literal("moves", strconv.Itoa(t.Moves)),
				flag("drew", t.Drew), flag("disclosed", t.Disclosed))
		}))
	if len(header.Items) > 0 {
		rec.Meta = &header
	}
	for number, entry := range Moves(rec) {
		if time, known := n.Times[number]; known {
			entry.Meta = new(mapping(literal("seconds", strconv.FormatFloat(time.Seconds, 'f', 1, 64)), flag("timeout", time.Timeout)))
		}
	}
}

// mapping leaves out the items that are empty.
func mapping(items ...record.Meta) record.Meta {
	m := record.Meta{Shape: record.Mapping}
	for _, item := range items {
		if item.Text != "" || len(item.Items) > 0 {
			m.Items = append(m.Items, item)
		}
	}
	return m
}

func list[T any](key string, items []T, write func(T) record.Meta) record.Meta {
	m := record.Meta{Key: key, Shape: record.List, Block: true}
	for _, item := range items {
		m.Items = append(m.Items, write(item))
	}
	return m
}

func text(key, value string) record.Meta { return record.Meta{Key: key, Text: value} }

func literal(key, value string) record.Meta {
	return record.Meta{Key: key, Shape: record.Literal, Text: value}
}

func flag(key string, isSet bool) record.Meta {
	if !isSet {
		return record.Meta{}
	}
	return literal(key, "true")
}

// Read finds the notes in a record. Meta is free, so what has another form is passed over.
func Read(rec *record.Record) Notes {
	n := Notes{Times: map[int]Time{}}
	for _, bot := range items(rec.Meta, "bots") {
		n.Bots = append(n.Bots, bot.Text)
	}
	for _, m := range items(rec.Meta, "ratings") {
		if stars := number(&m, "stars"); stars >= 1 && stars <= MostStars {
			n.Ratings = append(n.Ratings, Rating{word(&m, "player"), stars, word(&m, "text")})
		}
	}
	for _, m := range items(rec.Meta, "remarks") {
		if said := word(&m, "text"); said != "" {
			n.Remarks = append(n.Remarks, Remark{word(&m, "player"), number(&m, "move"), said, word(&m, "taken-back") == "true"})
		}
	}
	for _, m := range items(rec.Meta, "take-backs") {
		if moves := number(&m, "moves"); moves > 0 {
			n.TakeBacks = append(n.TakeBacks, TakeBack{word(&m, "player"), number(&m, "after"), moves, word(&m, "drew") == "true", word(&m, "disclosed") == "true"})
		}
	}
	for move, entry := range Moves(rec) {
		if seconds, err := strconv.ParseFloat(word(entry.Meta, "seconds"), 64); err == nil && seconds >= 0 && seconds <= math.MaxInt32 {
			n.Times[move] = Time{seconds, word(entry.Meta, "timeout") == "true"}
		}
	}
	return n
}

func items(m *record.Meta, key string) []record.Meta {
	if item := m.Get(key); item != nil && item.Shape == record.List {
		return item.Items
	}
	return nil
}

func word(m *record.Meta, key string) string {
	if item := m.Get(key); item != nil {
		return item.Text
	}
	return ""
}

// number is 0 unless the item is a whole number above that.
func number(m *record.Meta, key string) int {
	value, err := strconv.Atoi(word(m, key))
	if err != nil {
		return 0
	}
	return max(0, value)
}
