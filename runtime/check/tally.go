package check

import (
	"cmp"
	"maps"
	"slices"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
)

// findingKey tells distinct findings apart.
type findingKey struct {
	kind Kind
	pos  problem.Pos
	name string
}

// found is a finding with the game that shows it, if one does.
type found struct {
	Finding
	isNote bool
	game   *engine.Game
	// recipe stands in for the game until that is played again with its history.
	recipe *recipe
	// rules are the game's, and options those that were varied for it.
	rules   *engine.Rules
	options map[string]string
	// awkwardness is lower for a better example; see evidence.go.
	awkwardness int
}

// tally gathers what one part of the work finds.
type tally struct {
	findings    map[findingKey]found
	reached     *reached
	secrecy     Secrecy
	disclosures map[problem.Pos]Disclosure
}

func newTally() *tally {
	return &tally{findings: map[findingKey]found{}, reached: newReached(),
		secrecy: Secrecy{Stops: map[string]int{}}, disclosures: map[problem.Pos]Disclosure{}}
}

// wants reports whether a finding would be new, or a better example than the one kept.
func (t *tally) wants(key findingKey, awkwardness int) bool {
	old, known := t.findings[key]
	return !known || awkwardness < old.awkwardness
}

func (t *tally) keep(key findingKey, f found) {
	if !t.wants(key, f.awkwardness) {
		return
	}
	f.Kind = key.kind
	if f.File == "" {
		f.File, f.Line = key.pos.File, key.pos.Line
	}
	t.findings[key] = f
}

func (t *tally) fault(kind Kind, pos problem.Pos, message string) {
	t.keep(findingKey{kind, pos, message}, found{Finding: Finding{Message: message}})
}

func (t *tally) note(kind Kind, pos problem.Pos, message string) {
	t.keep(findingKey{kind, pos, message}, found{Finding: Finding{Message: message}, isNote: true})
}

func (t *tally) disclosed(pos problem.Pos, message string, stops int) {
	old := t.disclosures[pos]
	t.disclosures[pos] = Disclosure{pos.File, pos.Line, cmp.Or(old.Message, message), old.Stops + stops}
}

func (t *tally) add(other *tally) {
	for key, f := range other.findings {
		t.keep(key, f)
	}
	for pos, d := range other.disclosures {
		t.disclosed(pos, d.Message, d.Stops)
	}
	t.reached.add(other.reached)
	t.secrecy.Pairs += other.secrecy.Pairs
	t.secrecy.Moves += other.secrecy.Moves
	t.secrecy.Longest = max(t.secrecy.Longest, other.secrecy.Longest)
	for why, n := range other.secrecy.Stops {
		t.secrecy.Stops[why] += n
	}
}

func comparePositions(a, b problem.Pos) int {
	return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line))
}

// keys lists the findings by file and line.
func (t *tally) keys() []findingKey {
	return slices.SortedFunc(maps.Keys(t.findings), func(a, b findingKey) int {
		one, other := t.findings[a], t.findings[b]
		return cmp.Or(cmp.Compare(one.File, other.File), cmp.Compare(one.Line, other.Line),
			cmp.Compare(a.kind, b.kind), cmp.Compare(a.name, b.name), comparePositions(a.pos, b.pos))
	})
}

func (t *tally) sorted() (faults, notes []Finding) {
	faults, notes = []Finding{}, []Finding{}
	for _, key := range t.keys() {
		if f := t.findings[key]; f.isNote {
			notes = append(notes, f.Finding)
		} else {
			faults = append(faults, f.Finding)
		}
	}
	return faults, notes
}

// secrecyOf also lists the lines that disclose and were never reached.
func (t *tally) secrecyOf(tables []*engine.Rules) Secrecy {
	for _, rules := range tables {
		for _, file := range rules.Program().Files {
			for _, call := range file.Calls {
				if call.Name == "disclose" {
					t.disclosed(problem.Pos{File: file.Shown, Line: call.Line}, call.Member, 0)
				}
			}
		}
	}
	secrecy := t.secrecy
	secrecy.Disclosures = []Disclosure{}
	for _, pos := range slices.SortedFunc(maps.Keys(t.disclosures), comparePositions) {
		secrecy.Disclosures = append(secrecy.Disclosures, t.disclosures[pos])
	}
	return secrecy
}
