package model

import (
	"slices"
	"strconv"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/phrase"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// KeyMark joins a key to the value that a lesson tests it for: "colour:red".
const KeyMark = ":"

// TraitWords names a trait: "colour red", "gold", "Plum or Rope".
func (m *Model) TraitWords(trait *table.Trait) string {
	if trait.Key != "" && slices.Equal(trait.Values, []string{""}) {
		return "no " + trait.Key
	}
	words := slices.Clone(trait.Values)
	if trait.Key != "" {
		words[0] = trait.Key + " " + words[0]
	} else {
		for i, word := range words {
			words[i] = m.Words(table.Word(word), "")
		}
	}
	if last := len(words) - 1; last > 0 {
		return strings.Join(words[:last], ", ") + " or " + words[last]
	}
	return words[0]
}

// Claim words that between least and most of some pieces have a trait.
func (m *Model) Claim(subject string, size, least, most int, trait *table.Trait) string {
	var amount string
	shown := least
	switch {
	case most == 0 && size > 1:
		amount, shown = "none of ", 1
	case least == size && size > 1:
		amount = "all of "
	case size == 1:
		return subject + m.predicate(trait, false, most > 0)
	case least == most:
		amount = "exactly " + strconv.Itoa(least) + " of "
	case most == size:
		amount = "at least " + strconv.Itoa(least) + " of "
	case least == 0:
		amount, shown = "at most "+strconv.Itoa(most)+" of ", most
	default:
		amount, shown = strconv.Itoa(least)+" to "+strconv.Itoa(most)+" of ", most
	}
	return amount + subject + m.predicate(trait, shown > 1, true)
}

func (m *Model) predicate(trait *table.Trait, plural, holds bool) string {
	verbs := [2][2]string{{" is not ", " is "}, {" are not ", " are "}}
	if trait.Key != "" {
		verbs = [2][2]string{{" does not have ", " has "}, {" do not have ", " have "}}
	}
	return verbs[table.FlagOf(plural).N()][table.FlagOf(holds).N()] + m.TraitWords(trait)
}

// mostPlaces is how many places a sentence lists.
const mostPlaces = 10

// Subject names pieces by where they lie: "the second card in the row, blue's role and a card in green's hand".
// They come from Table.TellAmong.
func (m *Model) Subject(pieces []table.Told) string {
	var words []string
	for i, piece := range pieces {
		isBeside := func(other table.Told) bool { return other.Place == piece.Place }
		together, spot := 0, m.Layout.Spot(piece.Place)
		for _, other := range pieces {
			together += table.FlagOf(isBeside(other)).N()
		}
		switch {
		case piece.N == 1 && spot.Shape == table.Row && spot.Owner != table.NoSeat:
			words = append(words, m.ZoneWords(piece.Place))
		case slices.ContainsFunc(pieces[:i], isBeside):
		case piece.Index != table.None && (len(pieces) <= mostPlaces || together == 1):
			words = append(words, m.PositionWords(slices.DeleteFunc(slices.Clone(pieces), func(p table.Told) bool { return !isBeside(p) })...))
		case together == piece.N && together > 1:
			words = append(words, "the "+Counted(together, m.noun(piece.Place))+" in "+m.ZoneWords(piece.Place))
		default:
			words = append(words, Counted(together, m.noun(piece.Place))+" in "+m.ZoneWords(piece.Place))
		}
	}
	return phrase.Join(words)
}

// LessonWords puts in words what a filtered event of a lesson about pieces says.
func (m *Model) LessonWords(e *table.Event) string {
	pieces, about, answers := e.Args[1].Items, e.Args[2].Items, e.Args[3].Items
	tested := &table.Trait{}
	for _, word := range about {
		tested.Values = append(tested.Values, word.Text)
	}
	if key, value, found := strings.Cut(about[0].Text, KeyMark); found && len(about) == 1 {
		tested.Key, tested.Values = key, []string{value}
	}
	if e.Type == table.Counted {
		if answers[0].Type == table.Withheld {
			return "something of " + m.Subject(pieces)
		}
		return m.Claim(m.Subject(pieces), len(pieces), answers[0].N, answers[1].N, tested)
	}
	var sentences []string
	for i, answer := range answers {
		isSame := func(other table.Told) bool { return other.Plain().Equal(answer.Plain()) }
		if slices.ContainsFunc(answers[:i], isSame) {
			continue
		}
		var alike []table.Told
		for k, other := range answers {
			if isSame(other) {
				alike = append(alike, pieces[k])
			}
		}
		sentences = append(sentences, m.answerWords(alike, tested, answer))
	}
	return strings.Join(sentences, "; ")
}

func (m *Model) answerWords(pieces []table.Told, tested *table.Trait, answer table.Told) string {
	switch answer.Type {
	case table.Withheld:
		return "something of " + m.Subject(pieces)
	case table.Flag:
		return m.Subject(pieces) + m.predicate(tested, len(pieces) > 1, answer.N == 1)
	}
	trait := &table.Trait{Values: []string{answer.Text}}
	if tested.Values[0] != "id" {
		trait.Key = tested.Values[0]
	}
	return m.Subject(pieces) + m.predicate(trait, len(pieces) > 1, true)
}
