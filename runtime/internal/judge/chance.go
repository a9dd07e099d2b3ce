package judge

import (
	"math"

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

func (a *attempt) draw(lot *table.Lot) (int, error) {
	queue := a.queues[lot.Source]
	if a.explaining >= 0 {
		a.noteDraw(lot.Source, len(queue) == 0 && a.quiet.Seed == nil || len(queue) > 0 && queue[0].words[0] == record.Unknown)
	}
	if len(queue) == 0 {
		return engine.BySeed, nil
	}
	head := &queue[0]
	word := head.words[0]
	if head.words = head.words[1:]; len(head.words) == 0 {
		a.queues[lot.Source] = queue[1:]
		a.pending--
	}
	if word == record.Unknown {
		return table.None, nil
	}
	m, source := a.model, a.model.Layout.Sources[lot.Source]
	outcome := m.ParseOutcome(lot.Source, word)
	var fault *Fault
	switch {
	case outcome == table.None && source.Faces == nil:
		fault = a.faultAt(head.entry, "chance", "%s cannot give %q: the game has no such piece%s", source.Name, word, m.KindNames.Hint(word))
	case outcome == table.None:
		fault = a.faultAt(head.entry, "chance", "%s has no face %q", source.Name, word)
	case !lot.Allows(outcome):
		fault = a.faultAt(head.entry, "chance", "%s cannot give %s: it holds none at this point", source.Name, word)
	default:
		return outcome, nil
	}
	// The search ranks it by how far the play had come, not by where it is written.
	fault.entry = max(fault.entry, a.next-1)
	return 0, fault
}

// overdue finds the first unused outcome that was written after at most that many moves.
func (a *attempt) overdue(after int) (fault *Fault) {
	if a.pending == 0 {
		return nil
	}
	for source, queue := range a.queues {
		for _, q := range queue {
			if q.after <= after && (fault == nil || q.entry < fault.entry) {
				fault = a.faultAt(q.entry, "chance", "nothing draws %s from %s at this point", q.words[0], a.model.Layout.Sources[source].Name)
			}
		}
	}
	return fault
}
