package tables

import (
	"cmp"
	"context"
	"maps"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/bot"
)

const (
	standIn = "mcts:200ms:recall=0.85"
	// mostListed bounds the moves that are looked through, and mostOfAVerb those that are tried.
	mostListed  = 2000
	mostOfAVerb = 8
	// Showing a secret that one keeps, such as a mission, is worse than spending a card or two.
	spentCost, exposedCost = 1, 4
)

// plainMove is what a player whose time is up does without thinking: the default, else a pass.
func plainMove(game *runtime.Game, player string) (runtime.Move, bool) {
	if question, err := game.Question(player); err == nil && question.Default != nil {
		return *question.Default, true
	}
	pass := runtime.Move{Verb: "pass"}
	return pass, game.Check(player, pass) == nil
}

// discreetMove is a bot's move, unless another gives less away. Moves are tried on the true
// game, since a sample forgets what others do not know, but with other draws, so that none is foreseen.
func discreetMove(ctx context.Context, game *runtime.Game, player string, rng *rand.Rand) (runtime.Move, error) {
	seat := game.Seat(player)
	question, err := seat.QuestionContext(ctx)
	if err != nil {
		return runtime.Move{}, err
	}
	policy, err := bot.New(standIn, rng)
	if err != nil {
		return runtime.Move{}, err
	}
	best, err := policy.Choose(ctx, seat)
	if err != nil {
		return best, err
	}
	before, least := secretsOf(game, player), math.MaxInt
	for _, move := range candidates(best, question, rng) {
		after := game.CloneWithSeed(nil)
		if after.ApplyContext(ctx, player, move) != nil {
			continue
		}
		if cost := before.lostBy(move, secretsOf(after, player)); cost < least {
			best, least = move, cost
		}
		if least == 0 {
			break
		}
	}
	return best, nil
}

// candidates begins with the bot's move, and the same with each field left out. Then come
// a few of each verb, the plainest first. Some may be illegal.
func candidates(best runtime.Move, question *runtime.Question, rng *rand.Rand) []runtime.Move {
	moves := []runtime.Move{best}
	for i := range best.Fields {
		moves = append(moves, runtime.Move{Verb: best.Verb, Fields: slices.Delete(slices.Clone(best.Fields), i, i+1)})
	}
	var others []runtime.Move
	for move := range question.Moves() {
		if others = append(others, move); len(others) == mostListed {
			break
		}
	}
	rng.Shuffle(len(others), func(i, j int) { others[i], others[j] = others[j], others[i] })
	for _, offer := range question.Offers {
		if len(offer.Fields) == 0 {
			others = append(others, runtime.Move{Verb: offer.Verb})
		}
	}
	slices.SortStableFunc(others, func(a, b runtime.Move) int { return cmp.Compare(len(a.Fields), len(b.Fields)) })
	ofVerb := map[string]int{}
	for _, move := range others {
		if ofVerb[move.Verb]++; ofVerb[move.Verb] <= mostOfAVerb {
			moves = append(moves, move)
		}
	}
	return moves
}

// holding is a kind of piece in a zone, or a variable with no kind.
type holding struct{ path, kind string }

// secrets counts what a player knows, and how much of that no other player does.
type secrets struct{ known, hidden map[holding]int }

func secretsOf(game *runtime.Game, player string) secrets {
	known := knownTo(game.View(player))
	s := secrets{known, maps.Clone(known)}
	for _, other := range game.Rules().Players() {
		if other != player {
			for h, count := range knownTo(game.View(other)) {
				s.hidden[h] = max(0, min(s.hidden[h], s.known[h]-count))
			}
		}
	}
	return s
}

func knownTo(view *runtime.View) map[holding]int {
	known := map[holding]int{}
	for _, zone := range view.Zones {
		pieces := slices.Clone(zone.Pieces)
		for _, cell := range zone.Cells {
			pieces = append(pieces, cell.Pieces...)
		}
		for _, piece := range pieces {
			if piece.Kind != "" {
				known[holding{zone.Path, piece.Kind}]++
			}
		}
	}
	for _, variable := range view.Variables {
		if variable.Value.Type != "hidden" {
			known[holding{path: variable.Path}]++
		}
	}
	return known
}

// lostBy weighs what a move has cost. A piece that a sealed move names counts as spent, though it has yet to leave.
func (s secrets) lostBy(move runtime.Move, after secrets) (cost int) {
	for h, count := range s.hidden {
		lost := max(0, count-after.hidden[h])
		spent := min(lost, max(0, s.known[h]-after.known[h]))
		cost += spent*spentCost + (lost-spent)*exposedCost
		for _, field := range move.Fields {
			if count > 0 && lost == 0 && slices.Contains(field.Values, h.kind) {
				cost += spentCost
			}
		}
	}
	return cost
}
