package model

import (
	"slices"
	"strconv"

	"github.com/grimoire-engine/grimoire/internal/lang"
	"github.com/grimoire-engine/grimoire/internal/phrase"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// Fill writes a template whose arguments have been through the filter.
func (m *Model) Fill(template phrase.Template, names []string, args []table.Told) string {
	return template.Fill(func(name, part string) string {
		form := ""
		if m.Lang != nil {
			name, part, form = lang.CutForm(name, part)
		}
		if i := slices.Index(names, name); i >= 0 && i < len(args) {
			return m.words(args[i], part, form)
		}
		return ""
	})
}

// Words puts a filtered value, or a part of it, as a sentence would.
func (m *Model) Words(told table.Told, part string) string { return m.words(told, part, "") }

// Phrase is Words for one of the engine's sentences, whose translation may ask for a form.
func (m *Model) Phrase(told table.Told, part string) lang.Phrase {
	return func(form string) string { return m.words(told, part, form) }
}

func (m *Model) words(told table.Told, part, form string) string {
	switch told.Type {
	case table.Nil:
		return ""
	case table.Withheld:
		return m.Lang.Say("(secret)")
	case table.List:
		if part == "count" {
			return strconv.Itoa(countOfItems(told.Items))
		}
		if part == "place" && !slices.ContainsFunc(told.Items, func(item table.Told) bool { return item.Type != table.PieceRef }) {
			return m.Positions(told.Items...)(form)
		}
		return m.listWords(told.Items, part, form)
	case table.PlaceRef:
		return m.Zone(table.Place(told.N))(form)
	case table.Amount:
		return strconv.Itoa(told.N) + " " + m.words(table.Told{Type: table.ID, Text: told.Text, Guessed: told.Guessed}, part, form)
	case table.PieceRef:
		return m.pieceWords(told, part, form)
	case table.ID:
		if kind := m.KindNames.Exact(told.Text); kind != table.None {
			return m.kindWords(kind, part, form)
		}
		if part != "id" {
			told.Text = m.Word(told.Text, form)
		}
	}
	text := m.Notation(told.Plain())
	switch {
	case told.Type == table.Player && part != "id":
		text = m.SeatWords(told.N)
	case told.Type == table.Flag:
		text = m.Lang.Say([...]string{lang.Mark("no"), lang.Mark("yes")}[told.N])
	case part == "signed" && told.Type == table.Number && told.N >= 0:
		return phrase.Signed(text)
	}
	return m.assumed(text, told)
}

func (m *Model) assumed(text string, told table.Told) string {
	if told.Guessed {
		return m.Lang.Say("{value} (assumed)", text)
	}
	return text
}

func (m *Model) listWords(items []table.Told, part, form string) string {
	var words []string
	var placed []table.Told
	unnamed, from := 0, table.Limbo
	for _, item := range items {
		switch isUnknown := item.Type == table.PieceRef && item.Kind == table.None; {
		case isUnknown && part == "" && m.hasPlace(item):
			placed = append(placed, item)
		case isUnknown && (part == "name" || part == ""):
			unnamed, from = unnamed+1, item.Place
		default:
			words = append(words, m.words(item, part, form))
		}
	}
	words = m.heapWords(words, items)
	if placed != nil {
		words = append(words, m.Positions(placed...)(form))
	}
	if unnamed > 0 {
		words = append(words, m.counted(unnamed, from)(form))
	}
	return m.Lang.Join(words)
}

func (m *Model) pieceWords(told table.Told, part, form string) string {
	spot := m.Layout.Spot(told.Place)
	switch {
	case part == "cell" || part == "zone":
		return m.Zone(told.Place)(form)
	case part == "place":
		return m.Positions(told)(form)
	case part == "owner":
		if told.Owner != table.NoSeat {
			return m.SeatWords(int(told.Owner))
		}
		if spot.Owner != table.NoSeat {
			return m.SeatWords(spot.Owner)
		}
		return ""
	case told.Kind != table.None:
		return m.assumed(m.kindWords(int(told.Kind), part, form), told)
	case part != "":
		return "?"
	case m.hasPlace(told):
		return m.Positions(told)(form)
	}
	return m.counted(1, told.Place)(form)
}

// hasPlace reports that a piece lies where players would point at it.
func (m *Model) hasPlace(told table.Told) bool {
	shape := m.Layout.Spot(told.Place).Shape
	return told.Place != table.Limbo && (shape == table.Row || shape == table.Cell)
}

func (m *Model) kindWords(kind int, part, form string) string {
	k := m.Kinds[kind]
	switch part {
	case "", "name":
		if k.Name == k.ID {
			return IDWords(k.ID)
		}
		if form != "" {
			return m.Lang.Form(lang.Key{Context: lang.Name, Text: m.english.Kinds[kind].Name}, 1, form)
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
	return m.KeyWords(k.Keys.Get(part), form)
}
