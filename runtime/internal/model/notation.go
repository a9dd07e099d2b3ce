package model

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/spelling"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// PieceAt reads a name by place, such as "green.items.2" or "grid.a1". It
// reports whether the name has that form; the piece is None if nothing lies there.
func (m *Model) PieceAt(t *table.Table, name string) (p table.Piece, byPlace bool) {
	dot := strings.LastIndexByte(name, '.')
	if dot < 0 {
		return table.None, false
	}
	if cell := m.PlaceNames.Find(name); cell != table.None && m.Layout.Spot(table.Place(cell)).Shape == table.Cell {
		return t.First(table.Place(cell)), true
	}
	place := m.PlaceNames.Find(name[:dot])
	position, err := strconv.Atoi(name[dot+1:])
	if place == table.None || err != nil {
		return table.None, false
	}
	if m.Layout.Spot(table.Place(place)).Shape == table.Board {
		return table.None, true
	}
	return t.At(table.Place(place), position-1), true
}

// PlaceName names a piece by where it lies. A piece in a hand that may not be
// counted has the hand's name.
func (m *Model) PlaceName(place table.Place, index int) string {
	path := m.Layout.PathOf(place)
	if index == table.None || m.Layout.Spot(place).Shape == table.Cell && index == 0 {
		return path
	}
	return path + "." + strconv.Itoa(index+1)
}

// Notation writes a value that is no list as moves and records do.
func (m *Model) Notation(v table.Value) string {
	switch v.Type {
	case table.Number:
		return strconv.Itoa(v.N())
	case table.Flag:
		return [...]string{"no", "yes"}[v.N()]
	case table.Player:
		return m.Spec.Seats[v.N()]
	case table.Amount:
		return amountNotation(v)
	case table.PlaceRef:
		if name := m.Layout.NameOf(v.Place()); m.Layout.Spot(v.Place()).Shape == table.Cell && m.cell(name) == v.Place() {
			return name
		}
		return m.Layout.PathOf(v.Place())
	}
	return v.Text
}

// cell finds the only board's cell with a name, or None.
func (m *Model) cell(name string) table.Place { return table.Place(m.cells.Find(name)) }

// ParseVariable reads a variable's value from a record. Pieces need a table.
func (m *Model) ParseVariable(t *table.Table, v *table.Variable, words []string) (table.Value, error) {
	if v.Type == table.Amount {
		return m.ParseAmounts(v.Values, words)
	}
	if !v.List && len(words) > 1 {
		return table.Value{}, fmt.Errorf("it holds one value, not %d", len(words))
	}
	items := make([]table.Value, len(words))
	for i, word := range words {
		item, err := m.Parse(t, v.Type, word)
		if err != nil {
			return item, err
		}
		if item.Type == table.ID && len(v.Values) > 0 {
			at := slices.IndexFunc(v.Values, func(id string) bool { return spelling.Fold(id) == spelling.Fold(word) })
			if at < 0 {
				return item, fmt.Errorf("%q is not one of %s", word, strings.Join(v.Values, ", "))
			}
			item.Text = v.Values[at]
		}
		if v == m.Rotation {
			if err := m.CheckRotation(item.N()); err != nil {
				return item, err
			}
		}
		items[i] = item
	}
	switch {
	case v.List:
		return table.ListOf(items), nil
	case len(items) == 1:
		return items[0], nil
	case v.Type == table.Number || v.Type == table.Flag:
		return table.Value{}, fmt.Errorf("it needs a value")
	}
	return table.Value{}, nil
}

// Parse reads one value of a type. Pieces need a table.
func (m *Model) Parse(t *table.Table, typ table.Type, word string) (table.Value, error) {
	switch typ {
	case table.Number:
		if n, err := strconv.ParseInt(word, 10, 32); err == nil {
			return table.NumberOf(int(n)), nil
		}
		return table.Value{}, fmt.Errorf("%q is not a whole number", word)
	case table.Flag:
		if i := slices.Index([]string{"no", "yes", "false", "true"}, strings.ToLower(word)); i >= 0 {
			return table.FlagOf(i%2 == 1), nil
		}
		return table.Value{}, fmt.Errorf("%q is neither yes nor no", word)
	case table.Player:
		if seat := m.SeatNames.Find(word); seat != table.None {
			return table.PlayerOf(seat), nil
		}
		return table.Value{}, fmt.Errorf("there is no player %q%s", word, m.SeatNames.Hint(word))
	case table.PlaceRef:
		place := table.Place(m.PlaceNames.Find(word))
		if place == table.None {
			place = m.cell(word)
		}
		if place != table.None {
			return table.PlaceOf(place), nil
		}
		return table.Value{}, fmt.Errorf("there is no zone or cell %q%s", word, m.PlaceNames.Hint(word))
	case table.PieceRef:
		return m.parsePiece(t, word)
	case table.Any:
		for _, typ := range []table.Type{table.Number, table.Player, table.PlaceRef, table.PieceRef} {
			if v, err := m.Parse(t, typ, word); err == nil {
				return v, nil
			}
		}
	}
	if kind := m.KindNames.Find(word); kind != table.None {
		word = m.Kinds[kind].ID
	}
	return table.IDOf(word), nil
}

func (m *Model) parsePiece(t *table.Table, word string) (table.Value, error) {
	if t == nil {
		return table.Value{}, fmt.Errorf("no piece exists yet")
	}
	p, byPlace := m.PieceAt(t, word)
	if kind := m.KindNames.Find(word); !byPlace && kind != table.None {
		for q := range table.Piece(t.PieceCount()) {
			if p == table.None && t.Peek(q) == table.Kind(kind) && t.PlaceOf(q) != table.Limbo {
				p = q
			}
		}
	}
	if p == table.None {
		return table.Value{}, fmt.Errorf("there is no piece %q in play%s", word, m.KindNames.Hint(word))
	}
	return table.PieceOf(p), nil
}

// OutcomeName writes what a chance source gave.
func (m *Model) OutcomeName(source, outcome int) string {
	if faces := m.Layout.Sources[source].Faces; faces != nil {
		return m.Notation(faces[outcome])
	}
	return m.Kinds[outcome].ID
}

// ParseOutcome reads what a chance source gave, or returns table.None.
func (m *Model) ParseOutcome(source int, word string) int {
	faces := m.Layout.Sources[source].Faces
	if faces == nil {
		return m.KindNames.Find(word)
	}
	return slices.IndexFunc(faces, func(face table.Value) bool { return strings.EqualFold(m.Notation(face), word) })
}
