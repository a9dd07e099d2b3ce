package judge

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/grimoire-engine/grimoire/internal/phrase"
	"github.com/grimoire-engine/grimoire/runtime/internal/choice"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// draws counts what a source has given, and how much of it nobody wrote down.
type draws struct{ all, unknown, line int }

func (a *attempt) noteDraw(source int, unknown bool) {
	if a.draws == nil {
		a.draws = map[int]*draws{}
	}
	if a.draws[source] == nil {
		a.draws[source] = new(draws)
	}
	d := a.draws[source]
	d.all++
	if unknown {
		d.unknown++
		d.line = a.faultAtNextMove("", "").Line
	}
}

// whatWouldSettleIt says which facts would settle a search that got no further than this attempt.
func (a *attempt) whatWouldSettleIt(brokeOff error) (lines []string) {
	if brokeOff != nil && !errors.Is(brokeOff, engine.ErrTooHard) {
		lines = append(lines, "the deal that got furthest broke off: "+brokeOff.Error())
	}
	var facts []string
	for _, source := range slices.Sorted(maps.Keys(a.draws)) {
		if d := a.draws[source]; d.unknown > 0 {
			facts = append(facts, fmt.Sprintf("what %s gave (%d unknown, the last before line %d)", a.model.Layout.Sources[source].Name, d.unknown, d.line))
		}
	}
	for _, entry := range slices.Backward(a.rec.Entries[:a.next]) {
		if isMove(&entry) && slices.ContainsFunc(entry.Move.Fields, func(f record.Field) bool { return slices.Contains(f.Values, record.Unknown) }) {
			facts = append(facts, fmt.Sprintf("the choices written _ (the last on line %d)", entry.Line))
			break
		}
	}
	if facts != nil {
		lines = append(lines, "to settle it, write down "+phrase.Join(facts))
	}
	return lines
}

// explainMiss works out why no deal could help a move, and which sets might.
func (a *attempt) explainMiss(p *engine.Exam, seat int, miss *choice.Miss) {
	t, m := p.Table(), a.model
	a.lackMessage, a.corrections = "", nil
	if n, isNumber := miss.Number(); isNumber {
		for i, declared := range m.Spec.Variables {
			if declared.Track && m.Layout.Variables[i].Scope == table.OfPlayer {
				a.corrections = append(a.corrections, []record.Assignment{{Path: m.Path(seat, declared.ID), Values: []string{strconv.Itoa(n)}}})
			}
		}
	}
	lack := miss.Lacking
	if lack == nil {
		return
	}
	a.corrections = append(a.corrections, a.mixUpSets(t, seat, lack)...)
	if home := a.shuffledHome(lack.Kind, seat); home != table.None && t.Spot(lack.Zone).Owner == seat {
		if d := a.draws[t.Spot(home).Source]; d != nil && d.unknown > 0 {
			a.lackMessage = a.countLack(t, seat, home, lack)
		}
	}
}

// mixUpSets lists the sets by which a zone holds a lacking kind in place of another piece
// from the same pile, as if one had been mistaken for the other. Only a zone with no such
// piece grows, as if one more had been drawn. There are none if each copy has been seen elsewhere.
func (a *attempt) mixUpSets(t *table.Table, seat int, lack *choice.Lack) (sets [][]record.Assignment) {
	m := a.model
	home := m.Home(lack.Kind, seat)
	inPile := func(p table.Piece) bool { return t.Peek(p) == lack.Kind }
	if home == table.None || home == lack.Zone || !t.CouldBeUnknown(lack.Kind, seat) && !slices.ContainsFunc(t.Contents(nil, home), inPile) {
		return nil
	}
	pieces := t.Contents(nil, lack.Zone)
	words := make([]string, len(pieces))
	for i, p := range pieces {
		words[i] = record.Unknown
		if kind := t.Certain(p); kind != table.None {
			words[i] = m.Kinds[kind].ID
		}
	}
	// The piece that the record names last, or never, is the likeliest to have been mistaken.
	order := slices.Clone(pieces)
	slices.SortStableFunc(order, func(p, q table.Piece) int {
		return a.nextNamed(t.StandIn(q), a.next) - a.nextNamed(t.StandIn(p), a.next)
	})
	for _, p := range order {
		if kind := t.Certain(p); kind != table.None && kind != lack.Kind && m.Home(kind, seat) == home && len(sets) < mostMixUps {
			swapped := slices.Clone(words)
			swapped[slices.Index(pieces, p)] = m.Kinds[lack.Kind].ID
			sets = append(sets, []record.Assignment{{Path: t.Spot(lack.Zone).Path, Values: swapped, List: true}})
		}
	}
	isHeld := slices.ContainsFunc(pieces, func(p table.Piece) bool { return t.Peek(p) == lack.Kind })
	if sets == nil && !isHeld && !slices.Contains(words, record.Unknown) && t.Spot(lack.Zone).Shape != table.Board {
		sets = append(sets, []record.Assignment{{Path: t.Spot(lack.Zone).Path, Values: append(words, m.Kinds[lack.Kind].ID), List: true}})
	}
	return sets
}

// mostMixUps bounds the sets on offer, since a hint plays the record under each.
const mostMixUps = 3

// countLack explains why none of a player's unknown draws can have been of a kind.
func (a *attempt) countLack(t *table.Table, seat int, home table.Place, lack *choice.Lack) string {
	m := a.model
	player, name, zone := m.Spec.Players[seat], m.Kinds[lack.Kind].Name, t.Spot(lack.Zone)
	if !t.CouldBeUnknown(lack.Kind, seat) {
		return fmt.Sprintf("every %s is accounted for by now, and %s has none left in %s", name, player, zone.Path)
	}
	if slices.ContainsFunc(t.Contents(nil, lack.Zone), func(p table.Piece) bool { return t.Peek(p) == table.None }) {
		return ""
	}
	// Only a pile of the player's own tells how many they drew.
	played, drew := a.kindsPlayed(seat, home), a.draws[t.Spot(home).Source].all
	if t.Spot(home).Owner != seat || played <= drew {
		return fmt.Sprintf("every piece that %s got for %s is accounted for by now, and no %s is left", player, zone.Path, name)
	}
	noun := cmp.Or(m.Spec.Zones[t.Spot(home).Zone].Noun, "card") + "s"
	return fmt.Sprintf("%s has now played %s different %s, but drew only %s", player, inWords(played), noun, inWords(drew))
}

// kindsPlayed counts the kinds from a pile that a player's moves name by id, up to the next.
func (a *attempt) kindsPlayed(seat int, home table.Place) int {
	kinds := map[table.Kind]bool{}
	for i, entry := range a.rec.Entries[:a.next+1] {
		if !isMove(&entry) || a.seats[i] != seat {
			continue
		}
		move, wasPlayed := a.standard[i]
		if !wasPlayed {
			move = entry.Move
		}
		for _, field := range move.Fields {
			for _, word := range field.Values {
				_, notNumber := strconv.Atoi(word)
				if kind := table.Kind(a.model.KindNames.Find(word)); notNumber != nil && kind != table.None && a.model.Home(kind, seat) == home {
					kinds[kind] = true
				}
			}
		}
	}
	return len(kinds)
}

func inWords(n int) string {
	words := []string{"none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"}
	if n < len(words) {
		return words[n]
	}
	return strconv.Itoa(n)
}

// asExpected is the set that gives an expect's paths the values that it lists.
func (a *attempt) asExpected(t *table.Table, index int) [][]record.Assignment {
	var set []record.Assignment
	for _, assignment := range a.rec.Entries[index].Assignments {
		path, err := a.path(assignment, true)
		if err != nil {
			continue
		}
		// Comparing unknown pieces would take a guess.
		if !t.HasUnknowns() || path.Variable != nil && path.Variable.Type != table.PieceRef {
			if _, holds := a.compare(t, nil, path, assignment.Values); holds {
				continue
			}
		}
		set = append(set, assignment)
	}
	return [][]record.Assignment{set}
}
