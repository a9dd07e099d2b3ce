package judge

import (
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// reading is a second way to take a written move: as coming after a default, or
// as the pass of a player who was not asked.
type reading struct {
	entry   int
	unasked bool
}

// lookBack is how many moves before a fault may be read another way.
const lookBack = 20

// pursue advances a search, and tries to get past its fault by reading a recent
// move another way. While the fault is unproved, that gets only the spare moves.
func (s *search) pursue(moves, spare int) (best *attempt, settled bool) {
	// A proof under every reading covers this one, so its own is seldom needed.
	proof, ownProof := 3*moves, 0
	if s.avoid != nil || s.onward != nil {
		ownProof = proof
	}
	if s.advance(moves, ownProof); s.isValid() || s.avoid != nil {
		return s.best, s.isSettled()
	}
	if !s.isOver() {
		moves = spare
	}
	if s.rereading == nil || s.rereading.rereadTo != s.best.reach() {
		s.rereading, s.onward = s.newRereading(), nil
	}
	other := s.rereading
	other.advance(moves, proof)
	best, settled = s.best, other.isSettled() && (s.isSettled() || s.best.err == nil && other.bar() == s.best.reach())
	switch {
	case other.isValid():
		return other.best, true
	case other.best.reach() <= best.reach():
		return best, settled
	case len(other.best.readings) == len(s.readings):
		s.try(other.best.script(), nil, nil)
		return s.best, false
	case s.onward == nil || !slices.Equal(s.onward.readings, other.best.readings):
		s.onward = s.newSearch(other.best.readings)
	}
	if !s.mayGoOn() {
		return other.best, false
	}
	best, proved := s.onward.pursue(moves, spare)
	if other.best.reach() > best.reach() {
		return other.best, false
	}
	return best, best.fault == nil || settled && proved
}

func (s *search) newRereading() *search {
	other := s.newSearch(s.readings)
	other.rereadTo = s.best.reach()
	other.rereadFrom = min(other.rereadTo+1, len(s.rec.Entries))
	for moves := 0; other.rereadFrom > 0 && moves < lookBack; {
		if other.rereadFrom--; isMove(&s.rec.Entries[other.rereadFrom]) {
			moves++
		}
	}
	return other
}

// The ways to read a move.
const (
	asWritten = iota
	asUnasked
	asLate
)

// reread guesses how the next move is to be read, if the search allows another way.
// It does for the move after a faulty expect too, since that move says where the expect is judged.
func (a *attempt) reread(gapStart int) {
	s := a.search
	if s == nil || a.next < s.rereadFrom || gapStart > s.rereadTo || len(a.readings) > len(s.readings) || a.reads(reading{a.next, true}) {
		return
	}
	ways := []int{asWritten, asLate}
	if move := a.rec.Entries[a.next].Move; a.next <= s.rereadTo && strings.EqualFold(move.Verb, "pass") && len(move.Fields) == 0 {
		ways = []int{asWritten, asUnasked, asLate}
	}
	if way, _ := a.guess(table.Doubt{Options: ways, Source: ofReading}); way != asWritten {
		a.readings = append(slices.Clip(a.readings), reading{a.next, way == asUnasked})
	}
}

// isNewReading reports that the attempt tries a reading that its search lacks.
func (a *attempt) isNewReading(r reading) bool {
	return len(a.readings) > len(a.search.readings) && a.readings[len(a.readings)-1] == r
}

func (a *attempt) reads(r reading) bool { return slices.Contains(a.readings, r) }

// lateness is how many defaults the next move lets go by although it fits.
func (a *attempt) lateness() (times int) {
	for _, r := range a.readings {
		if r == (reading{a.next, false}) {
			times++
		}
	}
	return times
}
