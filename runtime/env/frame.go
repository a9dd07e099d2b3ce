package env

import (
	"context"
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
)

// Frame is what a learner sees in each game. It holds until the batch's next call.
type Frame struct {
	// Seats has the seat whose side of each game this is: the one to act, or at the end the one that acted last.
	Seats []int
	// Indexes and Values are the entries that are not zero, in all the observations laid end to end. Indexes rise.
	Indexes []uint32
	Values  []float32
	// Legal has the legal actions, as indexes into all the masks laid end to end.
	Legal []uint32
	// Ended lists the games that are over.
	Ended []Ending
}

// Ending says how one game of a batch ended.
type Ending struct {
	Game int `json:"game"`
	// Truncated means that it reached the most moves. It then pays nothing.
	Truncated bool      `json:"truncated"`
	Payoffs   []float64 `json:"payoffs"`
}

func (b *Batch) begin() {
	f := &b.frame
	*f = Frame{f.Seats[:0], f.Indexes[:0], f.Values[:0], f.Legal[:0], f.Ended[:0]}
	b.observer.forget()
}

// show adds a game to the frame. With isComposing, the composer has followed its picks already.
func (b *Batch) show(e *episode, index int, isComposing bool) {
	b.showPosition(e, index, e.seat, e.seen)
	first := uint32(index * len(b.actions.names))
	if e.question == nil {
		b.frame.Legal = append(b.frame.Legal, first+uint32(wait))
		return
	}
	if !isComposing {
		b.composer.follow(e.question, e.picks())
	}
	b.showEntries(index, b.observer.move(b.composer))
	slices.Sort(b.composer.legal)
	for _, a := range b.composer.legal {
		b.frame.Legal = append(b.frame.Legal, first+uint32(a))
	}
}

// showTo adds a game as a learner sees it who is not to act.
func (b *Batch) showTo(ctx context.Context, e *episode, index, seat int) error {
	if e.finals != nil {
		b.showPosition(e, index, seat, e.finals[seat])
		return nil
	}
	return e.game.Inspect(ctx, func(p *engine.Prompt) {
		b.observer.look(p, seat)
		b.showPosition(e, index, seat, b.observer.position(p, false))
	})
}

func (b *Batch) showPosition(e *episode, index, seat int, seen []entry) {
	f := &b.frame
	f.Seats = append(f.Seats, seat)
	b.showEntries(index, seen)
	if !e.isOver() {
		return
	}
	if result := e.game.Result(); result != nil {
		f.Ended = append(f.Ended, Ending{index, false, slices.Clone(result.Payoffs)})
	} else {
		f.Ended = append(f.Ended, Ending{index, true, make([]float64, len(e.finals))})
	}
}

func (b *Batch) showEntries(index int, entries []entry) {
	indexes, values, first := b.frame.Indexes, b.frame.Values, uint32(index*b.observer.size)
	for _, e := range entries {
		indexes, values = append(indexes, first+e.index), append(values, e.value)
	}
	b.frame.Indexes, b.frame.Values = indexes, values
}
