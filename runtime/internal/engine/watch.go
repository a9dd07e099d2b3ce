package engine

import (
	"context"
	"slices"
	"sync"

	"github.com/grimoire-engine/grimoire/runtime/internal/choice"
	"github.com/grimoire-engine/grimoire/runtime/internal/script"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// Watched gives the same rules with machines of their own, for a debugger. watch is called
// as each run begins, and sets that machine's hooks.
func (r *Rules) Watched(watch func(*Exam)) *Rules {
	watched := *r
	watched.runs, watched.watch = new(sync.Pool), watch
	return &watched
}

// Machine is the interpreter that the run plays on.
func (p *Exam) Machine() *script.Machine { return p.run.machine }

// IsPlaying reports that what a script does now is new: it is no rerun, and no driver has called it.
func (p *Exam) IsPlaying() bool { return p.run.phase == playing }

// Picture is the game as it stands, even in the middle of a step. It is good for its views and events.
func (p *Exam) Picture() *Game {
	g := p.run.game
	g.now = p.run.table.Clone()
	g.history.setEvents(slices.Clip(p.run.table.Events))
	return &g
}

// Foresee is what a draw would give. It draws nothing.
func (p *Exam) Foresee(lot *table.Lot) int {
	if chance := p.run.game.options.chanceFor(lot); chance != nil {
		if outcome, err := chance(lot); err == nil && outcome != BySeed {
			return outcome
		}
	}
	return p.run.seeded(lot)
}

// Offers are those of a waiting seat, as the script made them.
func (p *Exam) Offers(seat int) []*choice.Offer {
	p.prepare(seat, true)
	return p.offers
}

// Look is Inspect for an examiner, and also works when the game is over.
func (g *Game) Look(ctx context.Context, look func(*Exam)) error {
	if g.result == nil {
		return g.run(ctx, &Controls{Discard: true}, &Examiner{Drive: func(p *Exam) bool { look(p); return false }})
	}
	r := g.rules.takeRun()
	r.begin(ctx, g, &Controls{Discard: true}, &Examiner{})
	r.phase = prompting
	err := r.outcome(r.machine.Protect(func() {
		r.table.CopyFrom(g.now)
		look(&r.exam)
	}))
	r.release(err)
	return err
}
