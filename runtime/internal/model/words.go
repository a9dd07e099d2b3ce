package model

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/phrase"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// Fill writes a template whose arguments have been through the filter.
func (m *Model) Fill(template phrase.Template, names []string, args []table.Told) string {
	return template.Fill(func(name, part string) string {
		if i := slices.Index(names, name); i >= 0 && i < len(args) {
			return m.Words(args[i], part)
		}
		return ""
	})
}

// Words puts a filtered value, or a part of it, as a sentence would.
func (m *Model) Words(told table.Told, part string) string {
	switch told.Type {
	case table.Nil:
		return ""
	case table.Withheld:
		return "(secret)"
	case table.List:
		if part == "count" {
			return strconv.Itoa(countOfItems(told.Items))
		}
		if part == "place" && !slices.ContainsFunc(told.Items, func(item table.Told) bool { return item.Type != table.PieceRef }) {
			return m.PositionWords(told.Items...)
		}
		return m.listWords(told.Items, part)
	case table.PlaceRef:
		return m.ZoneWords(table.Place(told.N))
	case table.Amount:
		return strconv.Itoa(told.N) + " " + m.Words(table.Told{Type: table.ID, Text: told.Text, Guessed: told.Guessed}, part)
	case table.PieceRef:
		return m.pieceWords(told, part)
	case table.ID:
		if kind := m.KindNames.Exact(told.Text); kind != table.None {
			return m.kindWords(kind, part)
		}
		if part != "id" {
			told.Text = IDWords(told.Text)
		}
	}
	text := m.Notation(told.Plain())
	switch {
	case part == "signed" && told.Type == table.Number && told.N >= 0:
		return phrase.Signed(text)
	case told.Guessed:
		return text + " (assumed)"
	}
	return text
}

func (m *Model) listWords(items []table.Told, part string) string {
	var words []string
	var placed []table.Told
	unnamed, noun := 0, ""
	for _, item := range items {
		switch isUnknown := item.Type == table.PieceRef && item.Kind == table.None; {
		case isUnknown && part == "" && m.hasPlace(item):
			placed = append(placed, item)
		case isUnknown && (part == "name" || part == ""):
			unnamed, noun = unnamed+1, m.noun(item.Place)
		default:
			words = append(words, m.Words(item, part))
		}
	}
	words = m.heapWords(words, items)
	if placed != nil {
		words = append(words, m.PositionWords(placed...))
	}
	if unnamed > 0 {
		words = append(words, Counted(unnamed, noun))
	}
	return phrase.Join(words)
}

func (m *Model) pieceWords(told table.Told, part string) string {
	spot := m.Layout.Spot(told.Place)
	switch {
	case part == "cell" || part == "zone":
		return m.ZoneWords(told.Place)
	case part == "place":
		return m.PositionWords(told)
	case part == "owner":
		if told.Owner != table.NoSeat {
			return m.Spec.Seats[told.Owner]
		}
		if spot.Owner != table.NoSeat {
			return m.Spec.Seats[spot.Owner]
		}
		return ""
	case told.Kind != table.None && told.Guessed:
		return m.kindWords(int(told.Kind), part) + " (assumed)"
	case told.Kind != table.None:
		return m.kindWords(int(told.Kind), part)
	case part != "":
		return "?"
	case m.hasPlace(told):
		return m.PositionWords(told)
	}
	return Counted(1, m.noun(told.Place))
}

// hasPlace reports that a piece lies where players would point at it.
func (m *Model) hasPlace(told table.Told) bool {
	shape := m.Layout.Spot(told.Place).Shape
	return told.Place != table.Limbo && (shape == table.Row || shape == table.Cell)
}

func (m *Model) noun(place table.Place) string {
	if zone := m.Layout.Spot(place).Zone; zone != table.None && m.Spec.Zones[zone].Noun != "" {
		return m.Spec.Zones[zone].Noun
	}
	return "card"
}

// Counted writes "a card" or "3 cards".
func Counted(n int, noun string) string {
	switch {
	case n != 1:
		return strconv.Itoa(n) + " " + noun + "s"
	case strings.ContainsRune("aeiou", rune(noun[0])):
		return "an " + noun
	}
	return "a " + noun
}

func (m *Model) kindWords(kind int, part string) string {
	k := m.Kinds[kind]
	switch part {
	case "", "name":
		if k.Name == k.ID {
			return IDWords(k.ID)
		}
		return k.Name
	case "id":
		return k.ID
	case "text":
		return k.Text
	}
	if key, signed := phrase.CutSigned(part); signed && k.Keys.Get(part) == nil {
		if number, isNumber := k.Keys.Get(key).(float64); isNumber {
			return phrase.Signed(DataText(number))
		}
	}
	return DataText(k.Keys.Get(part))
}

// DataText writes free-form data as plain text.
func DataText(data spec.Data) string {
	switch data := data.(type) {
	case nil:
		return ""
	case bool:
		return map[bool]string{true: "yes", false: "no"}[data]
	case float64:
		return strconv.FormatFloat(data, 'f', -1, 64)
	case []string:
		return strings.Join(data, ",")
	case []int:
		return strings.Join(NumberTexts(data), ",")
	case []any:
		words := make([]string, len(data))
		for i, item := range data {
			words[i] = DataText(item)
		}
		return strings.Join(words, ", ")
	case spec.Map:
		words := make([]string, len(data))
		for i, pair := range data {
			words[i] = pair.Key + " " + DataText(pair.Value)
		}
		return strings.Join(words, ", ")
	}
	return fmt.Sprint(data)
}

// NumberTexts writes each number of a list.
func NumberTexts(numbers []int) []string {
	texts := make([]string, len(numbers))
	for i, n := range numbers {
		texts[i] = strconv.Itoa(n)
	}
	return texts
}
