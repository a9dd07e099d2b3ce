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

// found is a finding with the number of moves that show it.
type found struct {
	Finding
	isNote bool
	moves  int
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

// wants reports whether a finding would be new, or shorter than the one kept.
func (t *tally) wants(key findingKey, moves int) bool {
	old, known := t.findings[key]
	return !known || moves < old.moves
}

func (t *tally) keep(key findingKey, f found) {
	if t.wants(key, f.moves) {
		f.Kind, f.File, f.Line = key.kind, key.pos.File, key.pos.Line
		t.findings[key] = f
	}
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

func (t *tally) fill(report *Report, tables []*engine.Rules) {
	t.dropEchoes()
	report.Faults, report.Notes = []Finding{}, []Finding{}
	for _, key := range slices.SortedFunc(maps.Keys(t.findings), func(a, b findingKey) int {
		return cmp.Or(comparePositions(a.pos, b.pos), cmp.Compare(a.kind, b.kind), cmp.Compare(a.name, b.name))
	}) {
		if f := t.findings[key]; f.isNote {
			report.Notes = append(report.Notes, f.Finding)
		} else {
			report.Faults = append(report.Faults, f.Finding)
		}
	}
	for _, rules := range tables {
		for _, file := range rules.Program().Files {
			for _, call := range file.Calls {
				if call.Name == "disclose" {
					t.disclosed(problem.Pos{File: file.Shown, Line: call.Line}, call.Member, 0)
				}
			}
		}
	}
	report.Secrecy, report.Coverage = t.secrecy, t.reached.coverage(tables)
	report.Secrecy.Disclosures = []Disclosure{}
	for _, pos := range slices.SortedFunc(maps.Keys(t.disclosures), comparePositions) {
		report.Secrecy.Disclosures = append(report.Secrecy.Disclosures, t.disclosures[pos])
	}
}
