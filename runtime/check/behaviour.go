package check

import (
	"context"
	"math"
	"math/rand/v2"

	"github.com/grimoire-engine/grimoire/runtime/internal/choice"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// trace is how one seeded playout behaves: a digest of the position and the moves
// on offer at each question, and of the result. It holds no wording.
type trace struct {
	rules   *engine.Rules
	seed    engine.Seed
	digests []digest
	reached *reached
}

// tracedMoves is where a trace is cut off.
const tracedMoves = 600

func newTrace(ctx context.Context, rules *engine.Rules, seed engine.Seed) *trace {
	t := &trace{rules: rules, seed: seed, reached: newReached()}
	t.play(ctx, rules, t.reached.line, func(d digest) bool { t.digests = append(t.digests, d); return true })
	return t
}

// differsUnder reports whether other rules make the playout go another way.
func (t *trace) differsUnder(ctx context.Context, rules *engine.Rules) (differs bool) {
	at := 0
	t.play(ctx, rules, nil, func(d digest) bool {
		differs = differs || at >= len(t.digests) || t.digests[at] != d
		at++
		return !differs
	})
	return differs
}

func (t *trace) play(ctx context.Context, rules *engine.Rules, onLine func(string, int), next func(digest) bool) {
	rng := rand.New(rand.NewChaCha8(t.seed))
	game := rules.NewGame(&engine.Options{Seed: &t.seed, OnLine: onLine}, nil)
	err := game.Examine(ctx, engine.Examiner{Drive: func(p *engine.Exam) bool {
		seat := p.Next(p.Waiting(), rng)
		d := digest(p.Waiting())
		d.addTable(p.Table())
		menu := p.Menu(seat)
		d.addMenu(menu)
		if !next(d) || p.Game().Moves() == tracedMoves {
			return false
		}
		p.Submit(seat, menu.Random(rng))
		return true
	}})
	var d digest
	if result := game.Result(); err == nil && result != nil {
		d.addTable(game.Table())
		d.add(int(result.Winners))
		for _, payoff := range result.Payoffs {
			d.add(int(math.Float32bits(float32(payoff))))
		}
	} else if err != nil {
		d.add(1)
	}
	next(d)
}

type digest uint64

func (d *digest) add(numbers ...int) {
	for _, n := range numbers {
		*d = (*d ^ *d>>29 ^ digest(n) + 1) * 0x9e3779b97f4a7c15
	}
}

func (d *digest) addValue(v table.Value) {
	d.add(int(v.Type), v.N())
	if v.Type == table.ID || v.Type == table.Amount {
		for _, letter := range v.Text {
			d.add(int(letter))
		}
	}
	for _, item := range v.Items() {
		d.addValue(item)
	}
}

func (d *digest) addTable(t *table.Table) {
	for p := range table.Piece(t.PieceCount()) {
		d.add(int(t.PlaceOf(p)), int(t.Next(p)), int(t.Peek(p)), t.Owner(p), table.FlagOf(t.IsUp(p)).N())
	}
	for i := range t.Variables {
		for holder := range t.Holders(&t.Variables[i]) {
			d.addValue(t.Get(&t.Variables[i], holder))
		}
	}
	for _, line := range t.Sheet {
		d.add(line.Points...)
	}
}

func (d *digest) addMenu(menu *choice.Menu) {
	for _, branch := range menu.Branches {
		d.add(branch.Verb, int(math.Float32bits(float32(branch.Count))))
		for i := range branch.Slots {
			slot := &branch.Slots[i]
			if slot.Shape == choice.Number && len(slot.Options) == 0 {
				d.add(slot.Min)
			}
			d.addValue(table.ListOf(slot.Options))
		}
	}
}
