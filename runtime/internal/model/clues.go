package model

import (
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/lang"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// KeyMark joins a key to the value that a lesson tests it for: "colour:red".
const KeyMark = ":"

// TraitWords names a trait: "colour red", "gold", "Plum or Rope".
func (m *Model) TraitWords(trait *table.Trait) string {
	if trait.Key != "" && slices.Equal(trait.Values, []string{""}) {
		return m.Lang.Say("no {key}", m.KeyWords(trait.Key, ""))
	}
	words := slices.Clone(trait.Values)
	for i, word := range words {
		if words[i] = m.KeyWords(word, ""); trait.Key == "" {
			words[i] = m.Words(table.Word(word), "")
		}
	}
	if trait.Key != "" {
		words[0] = m.KeyWords(trait.Key, "") + " " + words[0]
	}
	return m.Lang.Either(words)
}

// Claim words that between least and most of some pieces have a trait.
func (m *Model) Claim(subject lang.Phrase, size, least, most int, trait *table.Trait) string {
	l, shown := m.Lang, least
	switch {
	case most == 0 && size > 1:
		subject, shown = l.Phrase("none of {pieces}", subject), 1
	case least == size && size > 1:
		subject = l.Phrase("all of {pieces}", subject)
	case size == 1:
		return m.statement(subject, trait, 1, most > 0)
	case least == most:
		subject = l.Phrase("exactly {number} of {pieces}", least, subject)
	case most == size:
		subject = l.Phrase("at least {number} of {pieces}", least, subject)
	case least == 0:
		subject, shown = l.Phrase("at most {number} of {pieces}", most, subject), most
	default:
		subject, shown = l.Phrase("{least} to {most} of {pieces}", least, most, subject), most
	}
	return m.statement(subject, trait, max(1, shown), true)
}

func (m *Model) statement(subject lang.Phrase, trait *table.Trait, n int, holds bool) string {
	switch l, words := m.Lang, m.TraitWords(trait); {
	case trait.Key == "" && holds:
		return l.Count(n, "{pieces} is {kind}", "{pieces} are {kind}", subject, words)
	case trait.Key == "":
		return l.Count(n, "{pieces} is not {kind}", "{pieces} are not {kind}", subject, words)
	case holds:
		return l.Count(n, "{pieces} has {trait}", "{pieces} have {trait}", subject, words)
	default:
		return l.Count(n, "{pieces} does not have {trait}", "{pieces} do not have {trait}", subject, words)
	}
}

// mostPlaces is how many places a sentence lists.
const mostPlaces = 10

// Subject names pieces by where they lie: "the second card in the row, blue's role and a card in green's hand".
// They come from Table.TellAmong.
func (m *Model) Subject(pieces []table.Told) lang.Phrase {
	return func(form string) string { return m.subjectWords(pieces, form) }
}

func (m *Model) subjectWords(pieces []table.Told, form string) string {
	var words []string
	for i, piece := range pieces {
		isBeside := func(other table.Told) bool { return other.Place == piece.Place }
		together, spot := 0, m.Layout.Spot(piece.Place)
		for _, other := range pieces {
			together += table.FlagOf(isBeside(other)).N()
		}
		switch {
		case piece.N == 1 && spot.Shape == table.Row && spot.Owner != table.NoSeat:
			words = append(words, m.Zone(piece.Place)(form))
		case slices.ContainsFunc(pieces[:i], isBeside):
		case piece.Index != table.None && (len(pieces) <= mostPlaces || together == 1):
			words = append(words, m.positionWords(slices.DeleteFunc(slices.Clone(pieces), func(p table.Told) bool { return !isBeside(p) }), form))
		case together == piece.N && together > 1:
			words = append(words, m.Lang.Phrase("the {pieces} in {zone}", m.counted(together, piece.Place), m.Zone(piece.Place))(form))
		default:
			words = append(words, m.Lang.Phrase("{pieces} in {zone}", m.counted(together, piece.Place), m.Zone(piece.Place))(form))
		}
	}
	return m.Lang.Join(words)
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
			return m.Lang.Say("something of {pieces}", m.Subject(pieces))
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
		return m.Lang.Say("something of {pieces}", m.Subject(pieces))
	case table.Flag:
		return m.statement(m.Subject(pieces), tested, len(pieces), answer.N == 1)
	}
	trait := &table.Trait{Values: []string{answer.Text}}
	if tested.Values[0] != "id" {
		trait.Key = tested.Values[0]
	}
	return m.statement(m.Subject(pieces), trait, len(pieces), true)
}
