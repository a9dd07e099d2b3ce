package judge

import (
	"math"

	"github.com/grimoire-engine/grimoire/internal/ruleid"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// queued is what is left of one source's list in a chance entry.
type queued struct {
	words []string
	entry int
	// after is the number of moves written before it. It must be used up before
	// the second move after those. Entries before the first move never must.
	after int
}

func (a *attempt) enqueue(index int) {
	after := a.written
	if after == 0 {
		after = math.MaxInt
	}
	for _, assignment := range a.rec.Entries[index].Assignments {
		if source := a.model.SourceNames.Find(assignment.Path); len(assignment.Values) > 0 {
			a.queues[source] = append(a.queues[source], queued{assignment.Values, index, after})
			a.pending++
		}
	}
}

// draw gives the next outcome of a source: the one written down, or else the seed's, or
// else none, which leaves it unknown.
func (a *attempt) draw(lot *table.Lot) (int, error) {
	queue := a.queues[lot.Source]
	isUnknown := len(queue) == 0 && a.searchOptions.Seed == nil || len(queue) > 0 && queue[0].words[0] == record.Unknown
	if a.explaining >= 0 {
		a.noteDraw(lot.Source, isUnknown)
	}
	if lot.Piece != table.None && (isUnknown || a.labels != nil) {
		a.labelDraw(lot)
	}
	if a.recorder != nil && lot.Piece != table.None {
		a.recorder.addAtPosition(drawEvent, lot.Piece, table.None, false)
	}
	if len(queue) == 0 {
		return engine.BySeed, nil
	}
	head := &queue[0]
	word := head.words[0]
	head.words = head.words[1:]
	if len(head.words) == 0 {
		a.queues[lot.Source] = queue[1:]
		a.pending--
	}
	if word == record.Unknown {
		return table.None, nil
	}
	outcome, fault := a.outcome(lot.Source, word, head.entry)
	if fault == nil && lot.Allows(outcome) {
		return outcome, nil
	}
	if fault == nil {
		lot.NoteLack(outcome)
		fault = a.faultAt(head.entry, ruleid.Chance, "%s cannot give %s: it holds none at this point", a.model.Layout.Sources[lot.Source].Name, word)
	}
	// The search ranks it by how far the play had come, not by where it is written.
	fault.entry = max(fault.entry, a.next-1)
	return 0, fault
}

// outcome reads a word of a chance entry.
func (a *attempt) outcome(index int, word string, entry int) (int, *Fault) {
	m, source := a.model, &a.model.Layout.Sources[index]
	switch outcome := m.ParseOutcome(index, word); {
	case outcome != table.None:
		return outcome, nil
	case source.Faces == nil:
		return 0, a.faultAt(entry, ruleid.Chance, "%s cannot give %q: the game has no such piece%s", source.Name, word, m.KindNames.Hint(word))
	}
	return 0, a.faultAt(entry, ruleid.Chance, "%s has no face %q", source.Name, word)
}

// overdue finds the first unused outcome that was written after at most that many moves.
func (a *attempt) overdue(after int) (fault *Fault) {
	if a.pending == 0 {
		return nil
	}
	for source, queue := range a.queues {
		for _, q := range queue {
			if q.after <= after && (fault == nil || q.entry < fault.entry) {
				fault = a.faultAt(q.entry, ruleid.Chance, "nothing draws %s from %s at this point", q.words[0], a.model.Layout.Sources[source].Name)
			}
		}
	}
	return fault
}
