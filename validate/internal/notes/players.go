package notes

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/grimoire-engine/grimoire/internal/phrase"
	"github.com/grimoire-engine/grimoire/internal/spelling"
	"github.com/grimoire-engine/grimoire/internal/yamlfile"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

const listThem = `list them in seat order on a line "Players: A, B"`

// mostNames is more than any game seats. It bounds the work on notes full of names.
const mostNames = 64

// candidate is a name that the notes use for a player.
type candidate struct {
	nameUse
	moves int
}

// seating says how far the order of players that were taken from the lines is known.
type seating int

const (
	byList    seating = iota // the header or the reader gives it
	byColumn                 // a sheet's columns give it
	byColour                 // they have the seats' own names, as in a record that lists no players
	byFirstGo                // it is only a guess
)

// findPlayers gives the players in the order in which they appear. One pass finds the
// names that open a row, and with their help a second finds those within rows.
func (s *section) findPlayers() ([]string, error) {
	first, second := s.newBody(nil), s.newBody(nil)
	first.read()
	for _, c := range candidates(slices.DeleteFunc(first.nameUses, func(seen nameUse) bool { return seen.withinRow || seen.lacksVerb })) {
		second.players.add(c.name)
	}
	second.read()
	found := withoutInitials(candidates(slices.DeleteFunc(slices.Clone(second.nameUses), func(seen nameUse) bool { return seen.lacksVerb })))
	// One whose only move has an unknown verb is a player if the game needs one more.
	if all := withoutInitials(candidates(second.nameUses)); len(found) > 0 && len(all) <= s.words.MinPlayers {
		found = all
	}
	if len(found) == 0 {
		s.rec.Players = withSilentSeats(nil, s.words.MinPlayers)
		return s.rec.Players, nil
	}
	if err := s.refuseMisspelt(found); err != nil {
		return nil, err
	}
	var players []string
	for _, c := range found {
		players = append(players, c.name)
		if err := record.CheckPlayers(players); err != nil {
			return nil, s.errorAt(c.line, "%v", err)
		}
	}
	seats := cmp.Or(s.header.seats, s.PlayerCount)
	if most := cmp.Or(seats, s.words.MaxPlayers); len(players) > most {
		slices.Reverse(found)
		rarest := slices.MinFunc(found, func(a, b candidate) int { return a.moves - b.moves })
		return nil, s.errorAt(rarest.line, "the lines name %d players, and the game has %d at most: %s. %s",
			len(players), most, phrase.Join(players), ifComment)
	}
	s.seating, s.named = byFirstGo, players
	if found[0].inColumn {
		s.seating = byColumn
	} else if colours := asColours(players); colours != nil && len(colours) <= cmp.Or(seats, s.words.MaxPlayers) {
		s.seating, players = byColour, colours
	}
	s.rec.Players = withSilentSeats(players, min(max(seats, s.words.MinPlayers), mostNames))
	return s.rec.Players, nil
}

// candidates leaves out what is rather the start of a sentence, as in "Anna wanted to play".
func candidates(uses []nameUse) []candidate {
	var found []candidate
	for _, seen := range uses {
		at := slices.IndexFunc(found, func(c candidate) bool { return keyOf(c.name) == keyOf(seen.name) })
		if at < 0 && len(found) < mostNames {
			at, found = len(found), append(found, candidate{nameUse: seen})
		}
		if at >= 0 && !seen.inColumn {
			found[at].moves++
			found[at].hasColon = found[at].hasColon || seen.hasColon
		}
	}
	return slices.DeleteFunc(found, func(c candidate) bool {
		return isSentence(c.name) && c.moves == 1 && !c.hasColon && !c.inColumn
	})
}

func isSentence(name string) bool {
	words := tokenize(name)
	return len(words) > 1 && words[0].isCapitalised() && !words[len(words)-1].isCapitalised() && !hasDigit(words[len(words)-1].text)
}

// withoutInitials leaves out an "A" that stands for "Anna".
func withoutInitials(found []candidate) []candidate {
	return slices.DeleteFunc(slices.Clone(found), func(c candidate) bool {
		key := keyOf(c.name)
		return utf8.RuneCountInString(key) == 1 && !c.inColumn &&
			slices.ContainsFunc(found, func(other candidate) bool {
				return keyOf(other.name) != key && strings.HasPrefix(keyOf(other.name), key)
			})
	})
}

// refuseMisspelt keeps a slip from making one more player. Two names that are alike are
// both taken if each moves often, or if the game needs them both.
func (s *section) refuseMisspelt(found []candidate) error {
	colours := record.DefaultPlayers()
	usesColours := slices.ContainsFunc(found, func(c candidate) bool { return slices.Contains(colours, keyOf(c.name)) })
	for i := len(found) - 1; i >= 0; i-- {
		c, others := found[i], []string{}
		for j, other := range found {
			if j != i && other.moves >= c.moves && len(found) > s.words.MinPlayers && (c.moves == 1 || len(found) > s.words.MaxPlayers) {
				others = append(others, other.name)
			}
		}
		if usesColours {
			others = append(others, colours...)
		}
		near := spelling.Nearest(c.name, others)
		if near != "" && !c.inColumn && !slices.Contains(colours, keyOf(c.name)) && !differOnlyByMark(c.name, near) {
			return s.errorAt(c.line, "%s may be a player, or a slip for %q; mend it, or %s", yamlfile.Quote(c.name), near, listThem)
		}
	}
	return nil
}

// differOnlyByMark is true of "P1" and "P2", "A" and "B", or "Anna B." and "Anna K.".
func differOnlyByMark(a, b string) bool {
	stem := func(name string) string {
		key := strings.TrimRight(keyOf(name), "0123456789")
		if last := strings.LastIndexByte(key, '-') + 1; len([]rune(key[last:])) == 1 {
			return key[:last]
		}
		return key
	}
	return stem(a) == stem(b)
}

// asColours gives the seats up to the last that is named, or nil if a name is no seat's own.
func asColours(players []string) []string {
	colours, seats := record.DefaultPlayers(), 0
	for _, name := range players {
		seat := slices.Index(colours, keyOf(name))
		if seat < 0 {
			return nil
		}
		seats = max(seats, seat+1)
	}
	return colours[:seats]
}

// withSilentSeats adds players who have not moved yet.
func withSilentSeats(players []string, seats int) []string {
	players = slices.Clone(players)
	spare := record.DefaultPlayers()
	for seat := len(spare) + 1; seat <= 2*seats; seat++ {
		spare = append(spare, "player "+strconv.Itoa(seat))
	}
	for _, name := range spare {
		if len(players) < seats && !slices.ContainsFunc(players, func(other string) bool { return keyOf(other) == keyOf(name) }) {
			players = append(players, name)
		}
	}
	return players
}
