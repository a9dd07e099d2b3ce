package model

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/grimoire-engine/grimoire/internal/lang"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// Spoken is a label as it reads within a sentence, or else the id in words.
// "Spell discards" loses its capital, and "HP" or "Tower of London" keeps it.
func Spoken(label, id string) string {
	first, size := utf8.DecodeRuneInString(label)
	switch {
	case label == "" || label == id:
		return IDWords(id)
	case strings.ContainsFunc(label[size:], unicode.IsUpper):
		return label
	}
	return string(unicode.ToLower(first)) + label[size:]
}

// IDWords takes the hyphens out of an id such as "iron-ore". It leaves "x-1y-1", "north-east" and any text that is no id.
func IDWords(id string) string {
	first, rest, found := strings.Cut(id, "-")
	isDirection := (first == "north" || first == "south") && (rest == "east" || rest == "west")
	isCell := first == "x" && strings.Trim(rest, "-0123456789") == "y"
	if !found || first == "" || isDirection || isCell || strings.Trim(first, letters) != "" || strings.Trim(rest, letters+"0123456789-") != "" {
		return id
	}
	return strings.ReplaceAll(id, "-", " ")
}

const letters = "abcdefghijklmnopqrstuvwxyz"

// A label that begins with one of these is no noun: "In play", "Set aside".
var notNouns = strings.Fields("at behind in looking off on out set to under with")

// zoneNoun is what an English sentence calls a zone. Where its label is no noun, its id is likelier to be one.
func (m *Model) zoneNoun(place table.Place) string {
	zone := &m.In(nil).Spec.Zones[m.Layout.Spot(place).Zone]
	label := Spoken(zone.Label, zone.ID)
	if first, _, _ := strings.Cut(label, " "); slices.Contains(notNouns, first) || first == "your" || len(first) > 4 && strings.HasSuffix(label, "ing") {
		return IDWords(zone.ID)
	}
	return strings.TrimPrefix(label, "the ")
}

// ZoneWords is [Model.Zone] in its plain form.
func (m *Model) ZoneWords(place table.Place) string { return m.Zone(place)("") }

// Zone names a zone or a cell as a sentence would: "green's hand", "the deck", "a1".
func (m *Model) Zone(place table.Place) lang.Phrase {
	spot := m.Layout.Spot(place)
	if place == table.Limbo {
		return m.Lang.Phrase("the box")
	}
	if spot.Shape != table.Cell {
		return m.zonePhrase(place)
	}
	name := m.Layout.NameOf(place)
	words := lang.Phrase(func(form string) string { return m.Word(name, form) })
	if spot.Single && unicode.IsDigit(rune(name[0])) {
		words = m.Lang.Phrase("slot {number}", name)
	}
	if m.cell(name) == place {
		return words
	}
	return m.Lang.Phrase("{cell} of {zone}", words, m.Zone(spot.Board))
}

func (m *Model) zonePhrase(place table.Place) lang.Phrase {
	if owner := m.Layout.Spot(place).Owner; owner != table.NoSeat {
		return m.Named("{player}'s "+m.zoneNoun(place), m.ZoneHeading(place), m.SeatWords(owner))
	}
	return m.Named("the "+m.zoneNoun(place), m.ZoneHeading(place), "")
}

// ZoneHeading names a zone as the table does above it.
func (m *Model) ZoneHeading(place table.Place) string {
	zone := &m.Spec.Zones[m.Layout.Spot(place).Zone]
	return cmp.Or(zone.Label, IDWords(zone.ID))
}

// IsPlural guesses whether a zone's name is, from its last word before any preposition: "prizes to come".
func (m *Model) IsPlural(place table.Place) bool {
	head := m.zoneNoun(place)
	for _, word := range []string{" to ", " of ", " in ", " for "} {
		head, _, _ = strings.Cut(head, word)
	}
	return strings.HasSuffix(head, "s") && !strings.HasSuffix(head, "ss") && !strings.HasSuffix(head, "us")
}

// PositionWords is [Model.Positions] in its plain form.
func (m *Model) PositionWords(pieces ...table.Told) string { return m.Positions(pieces...)("") }

// Positions names pieces by where they lie, and not by their faces: "green's second item",
// "the first and third cards in red's hand", "the tile on a1".
func (m *Model) Positions(pieces ...table.Told) lang.Phrase {
	return func(form string) string { return m.positionWords(pieces, form) }
}

func (m *Model) positionWords(pieces []table.Told, form string) string {
	var words []string
	for i, piece := range pieces {
		if slices.ContainsFunc(pieces[:i], func(p table.Told) bool { return p.Place == piece.Place }) {
			continue
		}
		var indexes []int
		for _, other := range pieces[i:] {
			if other.Place == piece.Place {
				indexes = append(indexes, int(other.Index))
			}
		}
		words = append(words, m.positionsIn(piece.Place, indexes)(form))
	}
	return m.Lang.Join(words)
}

func (m *Model) positionsIn(place table.Place, indexes []int) lang.Phrase {
	l, spot, noun, zone := m.Lang, m.Layout.Spot(place), m.noun(place), m.Zone(place)
	if place == table.Limbo || indexes[0] == table.None {
		return l.Phrase("{pieces} in {zone}", m.counted(len(indexes), place), zone)
	}
	ordinals := make([]string, len(indexes))
	for i, index := range indexes {
		ordinals[i] = ordinal(l, index+1)
	}
	which, isOnlyFirst := l.Phrase("{ordinals} {noun}", l.Join(ordinals), noun.of(l, len(indexes))), slices.Equal(indexes, []int{0})
	if spot.Shape == table.Cell && isOnlyFirst {
		which = noun.of(l, 1)
	}
	switch named := m.zoneNoun(place); {
	case spot.Shape == table.Cell && !spot.Single:
		return l.Phrase("the {piece} on {cell}", which, zone)
	case spot.Shape == table.Cell:
	case spot.Shape == table.Pile && isOnlyFirst:
		return l.Phrase("the top {noun} of {zone}", noun.of(l, 1), zone)
	case spot.Owner != table.NoSeat && named == noun.one && isOnlyFirst:
		return zone
	case spot.Owner != table.NoSeat && named == noun.other:
		return l.Phrase("{owner}'s {piece}", m.SeatWords(spot.Owner), which)
	}
	return l.Phrase("the {piece} in {zone}", which, zone)
}

var firstOrdinals = strings.Fields("first second third fourth fifth sixth seventh eighth ninth tenth")

// ordinal is in figures in other languages, where the word would have to agree with its noun.
func ordinal(l *lang.Language, n int) string {
	switch last := n % 10; {
	case !l.Lacks("{number}th"):
	case n <= len(firstOrdinals):
		return firstOrdinals[n-1]
	case n/10%10 != 1 && last >= 1 && last <= 3:
		return strconv.Itoa(n) + [...]string{"st", "nd", "rd"}[last-1]
	}
	return l.Say("{number}th", n)
}
