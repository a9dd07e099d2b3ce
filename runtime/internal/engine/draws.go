package engine

import (
	"slices"

	"github.com/grimoire-engine/grimoire/internal/trial"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// A draw is an experiment only if it was settled who would get the card before anyone knew
// it. "Deal a card to red" is one. "Turn up a card, and give it to the leader if it is a
// crown" is none: crowns would go with winning. So a drawn piece is followed to its first
// move, and counts for the seat that it goes to, unless a script has read its face or a
// player has been asked in between.

// openDraw is a draw whose piece has not moved yet.
type openDraw struct {
	trial.Draw
	piece table.Piece // None for one picked at random, which is the next to move
}

// Draws lists the cards that chance gave to seats, if the options ask for them.
func (g *Game) Draws() []trial.Draw { return slices.Clip(g.draws) }

func (r *run) followDraws() {
	r.unmoved, r.table.OnCarry, r.table.OnRead = r.unmoved[:0], r.closeDraw, r.spoilDraws
}

// noteDraw leaves out dice, and picks from a player's hand, which are thefts and discards.
func (r *run) noteDraw(lot *table.Lot, outcome int) {
	from := r.table.Sources[lot.Source].Place
	if from == table.None || lot.Piece == table.None && r.table.Spot(from).Owner != table.NoSeat {
		return
	}
	draw := trial.Draw{Card: outcome, Pile: lot.Source}
	if outcome == table.None {
		draw.Card = trial.Unknown
		r.game.draws = append(r.game.draws, draw)
		return
	}
	r.odds = lot.Odds(r.odds[:0])
	draw.Odds = make([]trial.Odds, len(r.odds))
	for i, odds := range r.odds {
		draw.Odds[i] = trial.Odds{Card: odds.Outcome, Copies: odds.Weight}
	}
	r.spoilDraws(lot.Piece) // it has been shuffled in again
	r.unmoved = append(r.unmoved, openDraw{draw, lot.Piece})
}

func (r *run) spoilDraws(read table.Piece) {
	if slices.ContainsFunc(r.unmoved, func(d openDraw) bool { return d.piece == read }) {
		r.unmoved = r.unmoved[:0]
	}
}

// closeDraw also credits a seat with what comes off its own pile onto the shared table.
func (r *run) closeDraw(p table.Piece, to table.Place) {
	at := slices.IndexFunc(r.unmoved, func(d openDraw) bool { return d.piece == p || d.piece == table.None })
	if at < 0 {
		return
	}
	draw := r.unmoved[at].Draw
	r.unmoved = slices.Delete(r.unmoved, at, at+1)
	from, target := r.table.Spot(r.table.Sources[draw.Pile].Place), r.table.Spot(to)
	if draw.Seat = target.Owner; draw.Seat == table.NoSeat && to != table.Limbo {
		draw.Seat = from.Owner
	}
	isRestacked := target.Shape == table.Pile && target.Owner == from.Owner
	if draw.Seat != table.NoSeat && !r.table.IsAutomated(draw.Seat) && !isRestacked {
		r.game.draws = append(r.game.draws, draw)
	}
}
