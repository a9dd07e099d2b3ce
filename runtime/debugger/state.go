package debugger

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/spelling"
	"github.com/grimoire-engine/grimoire/runtime/internal/judge"
	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	"github.com/grimoire-engine/grimoire/runtime/internal/script"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

func isList(s judge.Subject) bool {
	if s.Variable != nil {
		return s.Variable.List
	}
	return !s.OfPiece && !s.Count
}

// stored reads a subject that is not computed.
func (w wording) stored(s judge.Subject) (words []string) {
	t, piece := w.table, table.Piece(s.Holder)
	switch {
	case s.OfPiece && (piece == table.None || !t.Exists(piece)):
		return nil
	case s.Variable != nil:
		return w.words(t.Get(s.Variable, s.Holder))
	case s.FaceUp:
		return w.words(table.FlagOf(t.IsUp(piece)))
	case s.OfPiece:
		return []string{w.listed(piece)}
	case s.Count:
		pieces := slices.DeleteFunc(t.Contents(nil, s.Place), func(p table.Piece) bool { return s.Counted != nil && t.StandIn(p) != *s.Counted })
		return []string{strconv.Itoa(len(pieces))}
	case t.Spot(s.Place).Shape == table.Board:
		for cell := range t.Cells(s.Place) {
			for _, word := range w.contents(cell) {
				words = append(words, word+" on "+t.NameOf(cell))
			}
		}
		return words
	}
	return w.contents(s.Place)
}

func (s scene) reckon(reading model.Reading) (how script.Reckoning, err error) {
	err = s.machine.Apart(func() { how = s.machine.Reckon(reading) })
	return how, err
}

// read gives a path its present value.
func (s scene) read(path string) (record.Assignment, error) {
	found, err := s.paths.Find(s.table, path)
	if err != nil {
		return record.Assignment{}, err
	}
	value := record.Assignment{Path: path, List: isList(found)}
	if found.Computed == nil {
		value.Values = s.wording().stored(found)
	} else if !found.OfPiece || found.Holder != table.None {
		var how script.Reckoning
		how, err = s.reckon(model.Reading{Value: found.Computed, Holder: found.Holder})
		value.Values = s.wording().words(how.Value)
	}
	if value.List && found.Variable == nil {
		value.Values = model.Heaped(value.Values)
	}
	return value, err
}

// fact is one line of the state.
type fact struct {
	record.Assignment
	owner int
	// remark is for the designer, and no part of the value.
	remark string
}

// facts lists the whole state: the table's, and then each seat's.
func (s scene) facts() (facts []fact) {
	m, t := s.model, s.table
	for owner := table.NoSeat; owner < len(m.Spec.Seats); owner++ {
		holds := func(scope table.Scope) bool {
			return scope != table.OfPiece && (scope == table.OfGame) == (owner == table.NoSeat)
		}
		for i, declared := range m.Spec.Variables {
			if v := &t.Variables[i]; holds(v.Scope) {
				words := s.wording().words(t.Get(v, max(owner, 0)))
				facts = append(facts, fact{Assignment: record.Assignment{Path: m.Path(owner, declared.ID), Values: words, List: v.List}, owner: owner})
			}
		}
		for _, reading := range m.Readings {
			if holds(reading.Value.Variable.Scope) && reading.Holder == max(owner, 0) {
				computed, _ := s.computedFact(m.Path(owner, reading.Value.Declared.ID), reading, owner)
				facts = append(facts, computed)
			}
		}
		for _, zone := range slices.Concat(m.Zones...) {
			if t.Spot(zone).Owner == owner {
				facts = append(facts, s.zoneFacts(zone, owner)...)
			}
		}
	}
	return facts
}

func (s scene) computedFact(path string, reading model.Reading, owner int) (_ fact, isModified bool) {
	how, err := s.reckon(reading)
	computed := fact{record.Assignment{Path: path, Values: s.wording().words(how.Value)}, owner, "computed"}
	if err != nil {
		computed.Values, computed.remark = []string{"?"}, "computed, and fails: "+err.Error()
	} else if len(how.Steps) > 0 {
		computed.remark = "computed, from " + s.wording().word(how.Base)
	}
	return computed, err != nil || len(how.Steps) > 0
}

func (s scene) zoneFacts(zone table.Place, owner int) (facts []fact) {
	t := s.table
	if t.Spot(zone).Shape != table.Board {
		return s.placeFacts(zone, owner)
	}
	facts = []fact{{Assignment: record.Assignment{Path: t.PathOf(zone) + ".count", Values: []string{strconv.Itoa(t.Len(zone))}}, owner: owner}}
	for cell := range t.Cells(zone) {
		if t.Len(cell) > 0 {
			facts = append(facts, s.placeFacts(cell, owner)...)
		}
	}
	return facts
}

func (s scene) placeFacts(place table.Place, owner int) []fact {
	t := s.table
	facts := []fact{{Assignment: record.Assignment{Path: t.PathOf(place), Values: model.Heaped(s.wording().contents(place)), List: true}, owner: owner}}
	var undrawn []string
	for index, p := range t.Contents(nil, place) {
		if t.IsUndrawn(p) {
			undrawn = append(undrawn, s.model.Kinds[t.StandIn(p)].ID)
		} else {
			facts = append(facts, s.pieceFacts(p, s.model.PlaceName(place, index), owner)...)
		}
	}
	if slices.Sort(undrawn); undrawn != nil {
		facts[0].remark = "shuffled: " + strings.Join(model.Heaped(undrawn), ", ")
	}
	return facts
}

// pieceFacts leaves out the fields that are as they started, and out of play the computed values that nothing modifies.
func (s scene) pieceFacts(p table.Piece, path string, owner int) (facts []fact) {
	t, kind := s.table, s.wording().kind(p)
	add := func(field string, value table.Value, list bool) {
		facts = append(facts, fact{record.Assignment{Path: path + "." + field, Values: s.wording().words(value), List: list}, owner, kind})
	}
	if t.IsUp(p) {
		add("face-up", table.FlagOf(true), false)
	}
	for i, declared := range s.model.Spec.Variables {
		if v := &t.Variables[i]; v.Scope == table.OfPiece && !t.Get(v, int(p)).Equal(v.Start) {
			add(declared.ID, t.Get(v, int(p)), v.List)
		}
	}
	for _, value := range s.model.OfPieces() {
		computed, isModified := s.computedFact(path+"."+value.Declared.ID, model.Reading{Value: value, Holder: int(p)}, owner)
		if isModified || t.Spot(t.PlaceOf(p)).InPlay && computed.Values != nil {
			computed.remark = kind + ", " + computed.remark
			facts = append(facts, computed)
		}
	}
	return facts
}

func (d *debugger) State(ctx context.Context, prefix string) ([]string, error) {
	return d.lines(ctx, func(s scene) (lines []string, err error) {
		wanted := spelling.Fold(prefix)
		for _, fact := range s.facts() {
			if path := spelling.Fold(fact.Path); prefix == "" || path == wanted || strings.HasPrefix(path, wanted+".") {
				line := fact.Path + ": " + written(fact.Assignment)
				if fact.remark != "" {
					line += "  (" + fact.remark + ")"
				}
				lines = append(lines, line)
			}
		}
		switch {
		case prefix == "":
			return append(lines, s.standing()...), nil
		case lines != nil:
			return lines, nil
		}
		value, err := s.read(prefix)
		if err != nil {
			return nil, err
		}
		return []string{prefix + ": " + written(value)}, nil
	})
}

// standing is the part of the state that no path names.
func (s scene) standing() (lines []string) {
	game := s.public(s.exam.Picture())
	for seat, player := range s.model.Spec.Players {
		if s.table.Resigned.Has(seat) {
			lines = append(lines, player+" has resigned")
		}
		if sealed := game.Sealed(player); sealed != nil {
			lines = append(lines, player+" has sealed: "+sealed.Move)
		}
	}
	for _, line := range s.table.Sheet {
		lines = append(lines, fmt.Sprintf("score sheet, %s: %v", line.Category, line.Points))
	}
	switch step := "step " + s.exam.Game().Step(); {
	case game.Result() != nil:
		return append(lines, "the game is over: "+game.Result().Text)
	case s.halted != nil:
		return append(lines, step+" is running")
	default:
		return append(lines, step+" asks "+strings.Join(game.Asked(), ", "))
	}
}

func (d *debugger) Paths() []string {
	t := d.present().game.Table()
	if d.halted != nil {
		t = d.halted.exam.Table()
	}
	paths := d.model.Paths()
	for place := range t.AllPlaces {
		if shape := t.Spot(place).Shape; place == table.Limbo || shape == table.Board || shape == table.Pile {
			continue
		}
		for index := range min(t.Len(place), mostCompleted) {
			piece := d.model.PlaceName(place, index)
			for i, declared := range d.model.Spec.Variables {
				if t.Variables[i].Scope == table.OfPiece {
					paths = append(paths, piece+"."+declared.ID)
				}
			}
			for _, value := range d.model.OfPieces() {
				paths = append(paths, piece+"."+value.Declared.ID)
			}
		}
	}
	return paths
}

// mostCompleted is how many of a zone's pieces have their paths listed.
const mostCompleted = 20
