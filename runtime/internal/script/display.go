package script

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	lua "github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// Display stops at these, so that a table that holds itself still fits on a few lines.
const (
	mostDisplayed    = 200 // values in all
	longestDisplayed = 400 // characters of a string
)

// Display writes a value for a designer, with the ids and paths that scripts and records use. Tables
// are opened to a depth. It reads no face that is undecided, and changes nothing.
func (m *Machine) Display(v lua.Value, depth int) (text string) {
	d := display{m: m, room: mostDisplayed}
	m.Box.Apart(func() { text = d.value(v, depth) })
	return text
}

// DisplayPiece is a piece's id, and where it lies.
func (m *Machine) DisplayPiece(p table.Piece) string {
	t := m.Table
	if !t.Exists(p) {
		return "a piece that is gone"
	}
	id := "an unknown piece"
	if kind := t.Peek(p); kind != table.None {
		id = m.model.Kinds[kind].ID
	}
	if t.PlaceOf(p) == table.Limbo {
		return id + " (destroyed)"
	}
	return id + " (" + m.model.PlaceName(t.PlaceOf(p), t.Index(p)) + ")"
}

type display struct {
	m    *Machine
	room int // how many more values may be written
}

func (d *display) value(v lua.Value, depth int) string {
	m := d.m
	d.room--
	if place, isPlace := PlaceOf(v); isPlace {
		return m.Table.PathOf(place)
	}
	switch tag := v.Tag(); {
	case v.IsString():
		text := m.Box.String(v)
		if utf8.RuneCountInString(text) > longestDisplayed {
			return fmt.Sprintf("%.*q…", longestDisplayed, text)
		}
		return strconv.Quote(text)
	case v.IsTable():
		return d.table(v, depth)
	case v.IsFunction():
		if name, at := m.Defined(v); at.File != "" {
			return strings.TrimSpace("function "+name) + " [" + at.String() + "]"
		}
		return "a function of Grimoire's"
	case tag == tagGame:
		return "game"
	case tag == tagPlayer:
		return m.model.Spec.Seats[v.Index()]
	case tag == tagPiece:
		return m.DisplayPiece(table.Piece(v.Index()))
	case tag == tagOffer:
		return "an offer to " + m.model.Verbs[m.offers.items[v.Index()].Verb].ID
	case tag == tagAnswer:
		reply := m.answers.items[v.Index()]
		return "the answer " + m.model.Spec.Seats[reply.Seat] + ": " + reply.Move(m.model).String()
	case v.IsObject():
		return m.Box.Kind(v)
	}
	return m.Box.Text(v)
}

func (d *display) table(t lua.Value, depth int) string {
	m := d.m
	// A component is opened only if it is what was asked for.
	isOutermost := d.room == mostDisplayed-1
	if kind, isKind := m.kindOfTable[t]; isKind && !isOutermost {
		return "kinds." + LuaName(m.model.Kinds[kind].ID)
	}
	if depth <= 0 && (len(m.Box.Items(t)) > 0 || m.Box.FirstKey(t) != lua.Nil) {
		return "{…}"
	}
	var parts []string
	for _, item := range m.Box.Items(t) {
		if d.room <= 0 {
			return "{" + strings.Join(append(parts, "…"), ", ") + "}"
		}
		parts = append(parts, d.value(item, depth-1))
	}
	for key, item := range m.Box.Pairs(t) {
		if d.room <= 0 {
			parts = append(parts, "…")
			break
		}
		name := ""
		if key.IsString() {
			name = m.Box.String(key)
			if twin := LuaName(name); twin != name && m.field(t, twin) == item {
				continue // as in options, which has each name in both spellings
			}
		} else {
			name = "[" + d.value(key, 0) + "]"
		}
		parts = append(parts, cmp.Or(name, `[""]`)+" = "+d.value(item, depth-1))
	}
	return "{" + strings.Join(parts, ", ") + "}"
}
