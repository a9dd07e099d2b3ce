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
	c.gap, c.unasked, c.told, c.labels = slices.Clone(c.gap), slices.Clone(c.unasked), slices.Clone(c.told), slices.Clone(c.labels)
	c.queues = slices.Clone(c.queues)
	for i, queue := range c.queues {
		c.queues[i] = slices.Clone(queue)
	}
	return c
}

// stride is how many moves may pass between two checkpoints.
const stride = 4

// between is called before each step. It may take a checkpoint, and stops a walk
// where another of its attempts has been.
func (a *attempt) between(p *engine.Exam) bool {
	a.spent++
	p.NoteArguments()
	a.catchUp(p)
	isNews := a.tidied.written != a.written || a.tidied.guessed != a.guessed
	isDue := a.tidied.written/stride != a.written/stride
	a.tidied.written, a.tidied.guessed = a.written, a.guessed
	if isNews && a.table.Forgetful {
		p.Table().Forget(a.pileOf)
	}
	if a.search == nil || !isDue && (a.walk == nil || !isNews || !a.table.Forgetful && a.checkpoint != nil && a.checkpoint.guessed == a.guessed) {
		return true
	}
	if a.walk != nil && !a.walk.visit(a.digest(p)) && len(a.plan) == 0 {
		a.moot = true
		return false
	}
	a.checkpoint = &checkpoint{a.clone(), p.Fork()}
	return true
}

func (a *attempt) digest(p *engine.Exam) table.Digest {
	d := p.Digest()
	d.Add(a.next, a.written, a.delays, int(a.passedOver), len(a.gap), len(a.unasked), len(a.told))
	d.Add(a.gap...)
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
