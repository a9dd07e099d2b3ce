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
// player has been asked in between. To read a card that was drawn after it is as bad,
// since that tells what it is not.

// recentDraw is a draw whose piece has not moved yet, or one that came after such a draw.
type recentDraw struct {
	trial.Draw
	piece    table.Piece // None for one picked at random, which is the next to move
	hasMoved bool
}

// Draws lists the cards that chance gave to seats, if the options ask for them.
func (g *Game) Draws() []trial.Draw { return slices.Clip(g.draws) }

func (r *run) followDraws() {
	r.forgetDraws()
	r.table.OnCarry = r.closeDraw
}

// forgetDraws stops listening too, which spares the scripts' filters a walk through their zones.
func (r *run) forgetDraws() { r.recent, r.table.OnRead = r.recent[:0], nil }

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
	r.recent, r.table.OnRead = append(r.recent, recentDraw{Draw: draw, piece: lot.Piece}), r.spoilDraws
}

func (r *run) spoilDraws(read table.Piece) {
	if at := slices.IndexFunc(r.recent, func(d recentDraw) bool { return d.piece == read }); at >= 0 {
		r.keepDrawsFrom(at + 1)
	}
}

func (r *run) keepDrawsFrom(first int) {
	for first < len(r.recent) && r.recent[first].hasMoved {
		first++
	}
	if r.recent = slices.Delete(r.recent, 0, first); len(r.recent) == 0 {
		r.forgetDraws()
	}
}

// closeDraw also credits a seat with what comes off its own pile onto the shared table.
func (r *run) closeDraw(p table.Piece, to table.Place) {
	at := slices.IndexFunc(r.recent, func(d recentDraw) bool { return !d.hasMoved && (d.piece == p || d.piece == table.None) })
	if at < 0 {
		return
	}
	draw := r.recent[at].Draw
	r.recent[at].piece, r.recent[at].hasMoved = p, true
	r.keepDrawsFrom(0)
	from, target := r.table.Spot(r.table.Sources[draw.Pile].Place), r.table.Spot(to)
	if draw.Seat = target.Owner; draw.Seat == table.NoSeat && to != table.Limbo {
		draw.Seat = from.Owner
	}
	isRestacked := target.Shape == table.Pile && target.Owner == from.Owner
	switch {
	case draw.Seat != table.NoSeat:
		if r.table.IsAutomated(draw.Seat) || isRestacked {
			return
		}
	case to == table.Limbo || target.Seen == 0:
		return
	default:
		draw.Seat = trial.Table
	}
	r.game.draws = append(r.game.draws, draw)
}
