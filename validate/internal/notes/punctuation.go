package notes

import (
	"fmt"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/yamlfile"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// mendPunctuation reads a full stop, a typeset minus, "?" and several moves on a line in a
// record that is good YAML. It changes nothing unless the record is illegal at such a line
// as it stands.
func (f *file) mendPunctuation(rec *record.Record) error {
	isTyped := func(e record.Entry) bool { return hasTypedPunctuation(e) || mayBeSeveral(e, rec.Players) }
	if !slices.ContainsFunc(rec.Entries, isTyped) {
		return nil
	}
	asWritten, err := f.try(rec)
	if err != nil || !slices.ContainsFunc(rec.Entries, func(e record.Entry) bool { return e.Line == asWritten.reach && isTyped(e) }) {
		return err
	}
	rules, err := f.Load(rec)
	if err != nil {
		return err
	}
	s := splitter{vocabulary: f.newVocabulary(rules), players: names{}}
	for _, player := range rules.Players() {
		s.players.add(player)
	}
	s.splitEntries(rec)
	for i := range rec.Entries {
		e := &rec.Entries[i]
		if !hasTypedPunctuation(*e) {
			continue
		}
		written := e.Move.String()
		e.Move.Verb = plainValue(e.Move.Verb)
		for _, field := range e.Move.Fields {
			for j, value := range field.Values {
				if !s.endsName(token{word, value}) {
					field.Values[j] = plainValue(value)
				}
			}
		}
		if rec.Remarks == nil && e.Move.String() != written {
			rec.Remarks = []string{fmt.Sprintf("line %d was read with %s as %s, and any such punctuation below likewise",
				e.Line, yamlfile.Quote(written), yamlfile.Quote(e.Move.String()))}
		}
	}
	return nil
}

// mayBeSeveral is a cheap test for "play 4; Bernd play 9" and "roll, roll".
func mayBeSeveral(e record.Entry, players []string) bool {
	if e.Kind != record.Play || e.Malformed != "" || strings.HasSuffix(e.Move.Verb, ";") {
		return e.Kind == record.Play
	}
	fields := e.Move.Fields
	return len(fields) > 1 && slices.ContainsFunc(fields[:len(fields)-1], func(field record.Field) bool {
		return len(field.Values) > 0 && slices.ContainsFunc(players, func(player string) bool {
			return strings.EqualFold(player, field.Values[len(field.Values)-1])
		})
	})
}

// splitEntries gives each move an entry of its own.
func (s *splitter) splitEntries(rec *record.Record) {
	var entries []record.Entry
	for _, e := range rec.Entries {
		moves := s.movesIn(e, rec.Players)
		if len(moves) > 1 && rec.Remarks == nil {
			rec.Remarks = []string{fmt.Sprintf("line %d was read as %d moves, and any such line below likewise", e.Line, len(moves))}
		}
		entries = append(entries, moves...)
	}
	rec.Entries = entries
}

// movesIn leaves an entry whole unless all of it reads as the players' moves.
func (s *splitter) movesIn(whole record.Entry, players []string) (moves []record.Entry) {
	if !mayBeSeveral(whole, players) {
		return []record.Entry{whole}
	}
	player := whole.Player
	for _, move := range s.split(typedMove{move: s.tokens(whole.MoveText())}) {
		if move.name != "" {
			player = s.players[keyOf(move.name)]
		}
		w := s.wording(move.move)
		if player == "" || w.asides != nil {
			return []record.Entry{whole}
		}
		moves = append(moves, moveEntry(whole.Line, player, w.text))
	}
	if len(moves) == 1 {
		return []record.Entry{whole}
	}
	moves[0].Comments, moves[0].Meta = whole.Comments, whole.Meta
	return moves
}

func hasTypedPunctuation(e record.Entry) bool {
	isTyped := func(text string) bool {
		return text != "" && (text[0] >= 0x80 || strings.IndexByte(".!?", text[len(text)-1]) >= 0) && plainValue(text) != text
	}
	return e.Kind == record.Play && (isTyped(e.Move.Verb) ||
		slices.ContainsFunc(e.Move.Fields, func(field record.Field) bool { return slices.ContainsFunc(field.Values, isTyped) }))
}
