package model

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/grimoire-engine/grimoire/internal/phrase"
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

// IDWords takes the hyphens out of an id such as "iron-ore". It leaves "x1y-1", "north-east" and any text that is no id.
func IDWords(id string) string {
	first, rest, found := strings.Cut(id, "-")
	isDirection := (first == "north" || first == "south") && (rest == "east" || rest == "west")
	if !found || first == "" || isDirection || strings.Trim(first, letters) != "" || strings.Trim(rest, letters+"0123456789-") != "" {
		return id
	}
	return strings.ReplaceAll(id, "-", " ")
}

const letters = "abcdefghijklmnopqrstuvwxyz"

// A label that begins with one of these is no noun: "In play", "Set aside".
var notNouns = strings.Fields("at behind in looking off on out set to under with")

// zoneNoun is what a sentence calls a zone. Where its label is no noun, its id is likelier to be one.
func (m *Model) zoneNoun(place table.Place) string {
	zone := &m.Spec.Zones[m.Layout.Spot(place).Zone]
	label := Spoken(zone.Label, zone.ID)
	if first, _, _ := strings.Cut(label, " "); slices.Contains(notNouns, first) || first == "your" || len(first) > 4 && strings.HasSuffix(label, "ing") {
		return IDWords(zone.ID)
	}
	return strings.TrimPrefix(label, "the ")
}

// ZoneWords names a zone or a cell as a sentence would: "green's hand", "the deck", "a1".
func (m *Model) ZoneWords(place table.Place) string {
	spot := m.Layout.Spot(place)
	switch {
	case place == table.Limbo:
		return "the box"
	case spot.Shape == table.Cell:
		name := m.Layout.NameOf(place)
		words := IDWords(name)
		if spot.Single && unicode.IsDigit(rune(name[0])) {
			words = "slot " + name
		}
		if m.cell(name) == place {
			return words
		}
		return words + " of " + m.ZoneWords(spot.Board)
	case spot.Owner != table.NoSeat:
		return m.Spec.Seats[spot.Owner] + "'s " + m.zoneNoun(place)
	}
	return "the " + m.zoneNoun(place)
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

// PositionWords names pieces by where they lie, and not by their faces: "green's second item",
// "the first and third cards in red's hand", "the tile on a1".
func (m *Model) PositionWords(pieces ...table.Told) string {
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
		words = append(words, m.positionsIn(piece.Place, indexes))
	}
	return phrase.Join(words)
}

func (m *Model) positionsIn(place table.Place, indexes []int) string {
	spot, noun, zone := m.Layout.Spot(place), m.noun(place), m.ZoneWords(place)
	if place == table.Limbo || indexes[0] == table.None {
		return Counted(len(indexes), noun) + " in " + zone
	}
	ordinals := make([]string, len(indexes))
	for i, index := range indexes {
		ordinals[i] = ordinal(index + 1)
	}
	which, isOnlyFirst := phrase.Join(ordinals)+" "+noun, slices.Equal(indexes, []int{0})
	if len(indexes) > 1 {
		which += "s"
	}
	switch named := m.zoneNoun(place); {
	case spot.Shape == table.Cell:
		if isOnlyFirst {
			which = noun
		}
		if spot.Single {
			return "the " + which + " in " + zone
		}
		return "the " + which + " on " + zone
	case spot.Shape == table.Pile && isOnlyFirst:
		return "the top " + noun + " of " + zone
	case spot.Owner != table.NoSeat && named == noun && isOnlyFirst:
		return zone
	case spot.Owner != table.NoSeat && named == noun+"s":
		return m.Spec.Seats[spot.Owner] + "'s " + which
	}
	return "the " + which + " in " + zone
}

var firstOrdinals = strings.Fields("first second third fourth fifth sixth seventh eighth ninth tenth")

func ordinal(n int) string {
	switch last := n % 10; {
	case n <= len(firstOrdinals):
		return firstOrdinals[n-1]
	case n/10%10 != 1 && last >= 1 && last <= 3:
		return strconv.Itoa(n) + [...]string{"st", "nd", "rd"}[last-1]
	}
	return strconv.Itoa(n) + "th"
}
