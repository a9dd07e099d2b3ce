package env

import (
	"context"
	"encoding/binary"
	"fmt"
	"math"

	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/bot"
	"github.com/grimoire-engine/grimoire/runtime/internal/bridge"
	"github.com/grimoire-engine/grimoire/runtime/internal/choice"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/script"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// episode is one game of a batch. Its lists only grow, so a copy can be stepped and then dropped.
type episode struct {
	game  engine.Game
	round uint32    // how many came before it at its index
	luck  [2]uint64 // for the bots and the races, apart from the deal

	// seat is the learner that acts next, or that acted last.
	seat     int
	seen     []entry
	question *question   // nil if the seat can only wait
	posedAt  int         // how many of the actions came before it
	waited   table.Seats // those who have had no move in this race

	// finals has each learner's last observation once the game is over or cut short.
	finals [][]entry

	// These play it again.
	actions  []action
	thoughts []runtime.Move // of the bots that are not random, since a time limit does not repeat
	recalled int            // how many of those have been played
}

// picks are those of the move that is being built.
func (e *episode) picks() []action { return e.actions[e.posedAt:] }

// isOver is false for a game that the bots ended before any learner was asked, until one has waited.
func (e *episode) isOver() bool { return e.finals != nil && len(e.actions) > 0 }

// start deals a game. The deal follows from the seed, the index and the round alone.
func (b *Batch) start(ctx context.Context, e *episode, seed engine.Seed, index int, history bool) error {
	if deal := uint64(e.round)<<32 | uint64(index); deal != 0 {
		seed = seed.Derive(deal)
	}
	luck := seed.Derive(math.MaxUint64)
	e.luck = [2]uint64{binary.LittleEndian.Uint64(luck[:]), binary.LittleEndian.Uint64(luck[8:])}
	e.game, e.seat = *b.rules.NewGame(&engine.Options{Seed: &seed, History: history}, nil), b.learners.First()
	return b.advance(ctx, e, nil)
}

// act takes one action. If it reports true, the composer is at the move that is still being built.
func (b *Batch) act(ctx context.Context, e *episode, given int) (isComposing bool, err error) {
	a, state := action(given), masked
	e.actions = append(e.actions, a)
	switch {
	case given < 0 || given >= len(b.actions.names):
		return false, fmt.Errorf("%w %d: they go from 0 to %d", ErrMasked, given, len(b.actions.names)-1)
	case e.question != nil:
		state = b.composer.follow(e.question, e.picks())
	case a == wait:
		state = finished
	}
	if state == masked {
		return false, fmt.Errorf("%w %d (%s)", ErrMasked, given, b.actions.names[a])
	}
	switch {
	case state == unfinished:
		return true, nil
	case e.finals != nil:
		return false, nil
	case e.question == nil:
		e.waited |= table.Only(e.seat)
		return false, b.advance(ctx, e, nil)
	}
	return false, b.advance(ctx, e, new(b.composer.answer()))
}

// advance plays any answer, and then the bots, until a learner is to act or the game ends.
func (b *Batch) advance(ctx context.Context, e *episode, answer *choice.Answer) error {
	e.question, e.posedAt = nil, len(e.actions)
	clear(b.thinkers)
	return e.game.Run(ctx, engine.Controls{
		Spares: &b.spares,
		End:    func(p *engine.Prompt) { b.finish(p, e) },
		Drive: func(p *engine.Prompt) bool {
			if answer != nil {
				p.Submit(e.seat, *answer)
				answer, e.waited = nil, 0
				return true
			}
			if p.Game().Moves() >= b.maxMoves {
				b.finish(p, e)
				return false
			}
			seat := b.next(p, e)
			hasMove := p.Game().Mode() != script.Race || p.HasMove(seat)
			switch {
			case b.learners.Has(seat):
				b.pose(p, e, seat, hasMove)
				return false
			case hasMove:
				b.playBot(ctx, p, e, seat)
				e.waited = 0
			default:
				e.waited |= table.Only(seat)
			}
			return true
		}})
}

// next is who acts. In a race that is drawn among all who are asked, since who has a move is a secret.
func (b *Batch) next(p *engine.Prompt, e *episode) int {
	if p.Game().Mode() != script.Race {
		return p.Waiting().First()
	}
	left := p.Waiting() &^ e.waited
	if left == 0 {
		p.RequireMover(0)
	}
	b.reseed(p, e, 1+uint64(e.waited))
	for range b.rng.IntN(left.Len()) {
		left &= left - 1
	}
	return left.First()
}

// reseed makes the generator a function of the episode, the move and a purpose, so it has no state to save.
func (b *Batch) reseed(p *engine.Prompt, e *episode, purpose uint64) {
	x := (uint64(p.Game().Moves())<<20 | purpose) * 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	b.source.Seed(e.luck[0]^x, e.luck[1]+(x^x>>27)*0x94d049bb133111eb)
}

func (b *Batch) pose(p *engine.Prompt, e *episode, seat int, hasMove bool) {
	b.observer.look(p, seat)
	if hasMove {
		s := speller{actions: b.actions, table: p.Table(), belief: b.observer.features.Belief(), seat: seat}
		e.question = s.spell(p.Menu(seat))
	}
	e.seat, e.seen = seat, b.observer.position(p, true)
}

func (b *Batch) finish(p *engine.Prompt, e *episode) {
	e.finals = make([][]entry, len(b.thinkers))
	for seat := range b.learners.All {
		b.observer.look(p, seat)
		e.finals[seat] = b.observer.position(p, false)
	}
	e.seen = e.finals[e.seat]
}

func (b *Batch) playBot(ctx context.Context, p *engine.Prompt, e *episode, seat int) {
	b.reseed(p, e, 0)
	if b.config.Bots[seat] == "random" {
		p.PlayRandom(seat, b.rng)
		return
	}
	if e.recalled == len(e.thoughts) {
		move, err := b.think(ctx, p, seat)
		if err != nil {
			p.Abort(err)
		}
		e.thoughts = append(e.thoughts, move)
	}
	e.recalled++
	p.Play(seat, e.thoughts[e.recalled-1])
}

func (b *Batch) think(ctx context.Context, p *engine.Prompt, seat int) (move runtime.Move, err error) {
	if b.thinkers[seat] == nil {
		if b.thinkers[seat], err = bot.New(b.config.Bots[seat], b.rng); err != nil {
			return move, err
		}
	}
	return b.thinkers[seat].Choose(ctx, bridge.Public[runtime.Game](p.Snapshot()).Seat(b.rules.Model().Spec.Players[seat]))
}

// replay plays an episode again from its deal.
func (b *Batch) replay(ctx context.Context, past *episode, index int, history bool) (episode, error) {
	e := episode{round: past.round, thoughts: past.thoughts}
	err := b.start(ctx, &e, *b.seed, index, history)
	for _, a := range past.actions {
		if err == nil {
			_, err = b.act(ctx, &e, int(a))
		}
	}
	return e, err
}
