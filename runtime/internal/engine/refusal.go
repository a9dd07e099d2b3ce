package engine

import (
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/runtime/internal/choice"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// Refusal is why a move is illegal. All of it is fit for the seat that moved.
type Refusal struct {
	Seat   int
	Move   string
	Rule   string
	Reason choice.Reason
	// Legal sums up what the seat may do instead, if it is being asked.
	Legal string
	// House lists the components named in the move that are house data.
	House []string
}

func (r *Refusal) Error() string { return r.Move + ": " + r.Reason.Text }

// unasked is the miss of a seat that may not move at all, or nil.
func (g *Game) unasked(seat, id int, move record.Move) *choice.Miss {
	m, player := g.rules.model, table.Only(seat)
	switch {
	case g.result != nil:
		return choice.Missed(choice.RuleGameOver, "game-over")
	case g.resigned.Has(seat):
		return choice.MissedBy(m, choice.RuleTurn, "resigned", player)
	case strings.EqualFold(move.Verb, Resign) && len(move.Fields) > 0:
		return choice.Missed(choice.RuleMove, "too-many-fields", Resign)
	case strings.EqualFold(move.Verb, Resign):
		return nil
	case g.Ready().Has(seat):
		return choice.MissedBy(m, choice.RuleTurn, "answered", player, g.waiting)
	case !g.waiting.Has(seat):
		return choice.MissedBy(m, choice.RuleTurn, "not-asked", player, g.waiting)
	case id != 0 && id != g.QuestionID(seat):
		return choice.Missed(choice.RuleTurn, "stale")
	}
	return nil
}

func (g *Game) refuse(seat int, move record.Move, miss *choice.Miss, reason choice.Reason) *Refusal {
	m := g.rules.model
	refusal := &Refusal{Seat: seat, Move: move.String(), Rule: miss.RuleID(m), Reason: reason}
	for _, field := range move.Fields {
		for _, word := range field.Values {
			kind := m.KindNames.Exact(word)
			if miss.Rule >= 0 && kind != table.None && m.Kinds[kind].Origin == "house" && !slices.Contains(refusal.House, word) {
				refusal.House = append(refusal.House, word)
			}
		}
	}
	return refusal
}

// Refuse explains a miss that Check has just given.
func (p *Prompt) Refuse(seat int, move record.Move, miss *choice.Miss) *Refusal {
	g := &p.run.game
	if !g.waiting.Has(seat) {
		return g.refuse(seat, move, miss, choice.EngineReason(g.rules.model, miss))
	}
	refusal := g.refuse(seat, move, miss, p.prepare(seat, true).Explain(miss))
	p.run.peek(func() { refusal.Legal = p.NamedMenu(seat).Summary(g.rules.model) })
	return refusal
}
