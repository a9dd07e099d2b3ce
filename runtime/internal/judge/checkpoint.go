package judge

import (
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// checkpoint is an attempt between two steps, from which others can go on.
type checkpoint struct {
	cursor
	game *engine.Game
}

func (c cursor) clone() cursor {
	c.beforeMove, c.unasked, c.told, c.labels = slices.Clone(c.beforeMove), slices.Clone(c.unasked), slices.Clone(c.told), slices.Clone(c.labels)
	c.queues = slices.Clone(c.queues)
	for i, queue := range c.queues {
		c.queues[i] = slices.Clone(queue)
	}
	return c
}

// checkpointEvery is how many moves may pass between two checkpoints.
const checkpointEvery = 4

// beforeStep is called before each step. It may take a checkpoint, and stops a
// depth-first search where another of its attempts has been.
func (a *attempt) beforeStep(p *engine.Exam) bool {
	a.spent++
	p.NoteArguments()
	a.catchUp(p)
	isNews := a.atLastStep.written != a.written || a.atLastStep.guessed != a.guessed
	isDue := a.atLastStep.written/checkpointEvery != a.written/checkpointEvery
	a.atLastStep.written, a.atLastStep.guessed = a.written, a.guessed
	if isNews && a.table.Forgetful {
		p.Table().Forget(a.pileOf)
	}
	if a.search == nil || !isDue && (a.depthFirst == nil || !isNews || !a.table.Forgetful && a.checkpoint != nil && a.checkpoint.guessed == a.guessed) {
		return true
	}
	if a.depthFirst != nil && !a.depthFirst.visit(a.digest(p)) && len(a.plan) == 0 {
		a.redundant = true
		return false
	}
	a.checkpoint = &checkpoint{a.clone(), p.Fork()}
	return true
}

// digest sums up all that the rest of an attempt depends on: the position, and the cursor.
func (a *attempt) digest(p *engine.Exam) table.Digest {
	d := p.Digest()
	d.Add(a.next, a.written, a.delays, int(a.passedOver), len(a.beforeMove), len(a.unasked), len(a.told))
	d.Add(a.beforeMove...)
	d.Add(a.unasked...)
	for _, told := range a.told {
		d.Add(told.number)
	}
	for _, queue := range a.queues {
		d.Add(len(queue))
		for _, q := range queue {
			d.Add(q.entry, len(q.words), q.after)
		}
	}
	return d
}

// pileOf is the shuffled pile that a piece starts in, or else one that a script has shuffled it in, or None.
func (a *attempt) pileOf(t *table.Table, p table.Piece) table.Place {
	switch home, source := a.shuffledHome(t.StandIn(p), t.Owner(p)), a.labelOf(p).source(); {
	case home != table.None:
		return home
	case t.IsUndrawn(p):
		return t.PlaceOf(p)
	case source != table.None:
		return t.Sources[source].Place
	}
	return table.None
}

// shuffledHome is the shuffled pile that a piece starts in, or None.
func (j *judge) shuffledHome(kind table.Kind, owner int) table.Place {
	home := j.model.Home(kind, owner)
	if home == table.None || !j.model.Spec.Zones[j.model.Layout.Spot(home).Zone].Shuffled {
		return table.None
	}
	return home
}
