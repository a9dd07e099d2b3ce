package bot_test

import (
	"context"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const picking = `
verbs: {pick: {fields: {n: any}}}
rules: {any: Any will do.}
`

func TestSearchFindsTheBestMove(t *testing.T) {
	for _, c := range []struct{ name, bot, yaml, lua, want string }{
		{"a partner helps", "mcts:800", "players: 4" + picking, `
function steps.setup()
  local _, n = ask(players[1], offer.pick(number(1, 2)))
  if n == 1 then return result(nil) end
  local _, m = ask(players[3], offer.pick(number(1, 4)))
  return result(m == 3 and {players[1], players[3]} or {players[2], players[4]})
end`, "pick n=2"},
		{"a rival does not", "mcts:400", "players: 2" + picking, `
function steps.setup()
  local _, n = ask(players[1], offer.pick(number(1, 2)))
  if n == 1 then return result(nil) end
  local _, m = ask(players[2], offer.pick(number(1, 4)))
  return result(m == 3 and players[2] or players[1])
end`, "pick n=1"},
		// A rival who saw the sealed number would always match it, and red would take the draw.
		{"a rival cannot see a sealed answer", "mcts:1500", "players: 2" + picking, `
function steps.setup()
  local _, n = ask(players[1], offer.pick(number(1, 2)))
  if n == 1 then return result(nil) end
  local picks = ask_sealed(players, function() return offer.pick(number(1, 4)) end)
  return result(picks[1].n == picks[2].n and players[2] or players[1])
end`, "pick n=2"},
		{"nor a secret one", "mcts:1500", "players: 2\nverbs: {pick: {fields: {n: {rule: any, secret: true}}}}\nrules: {any: Any.}\nfields: {hid: {type: number, min: 1, max: 4, seen-by: nobody}}", `
function steps.setup()
  local _, n = ask(players[1], offer.pick(number(1, 2)))
  if n == 1 then return result(nil) end
  game.hid = select(2, ask(players[1], offer.pick(number(1, 4))))
  local _, guess = ask(players[2], offer.pick(number(1, 4)))
  return result(guess == game.hid and players[2] or players[1])
end`, "pick n=2"},
		{"a race", "mcts:50", "players: 2" + picking, `
function steps.setup()
  local first, _, n = ask_race(players, function() return offer.pick(number(1, 4)) end)
  return result(n == 3 and first or first.opponent)
end`, "pick n=3"},
		{"an order", "mcts:300", "players: 1" + picking, `
function steps.setup()
  local _, n = ask(players[1], offer.pick(order_of({1, 2, 3, 4}, 2)))
  return result(n[1] == 4 and n[2] == 2 and players[1] or nil)
end`, "pick n=4,2"},
		{"fields that depend on each other", "mcts:300", "players: 1\nverbs: {pick: {fields: {n: any, m: any}}}\nrules: {any: Any.}", `
function steps.setup()
  local _, n, m = ask(players[1], offer.pick(number(1, 5), function(_, n) return number(n, 6) end))
  return result(n == 3 and m == 5 and players[1] or nil)
end`, "pick n=3 m=5"},
		{"a game without an end", "mcts:40:depth=3", "players: 1\ntracks: {PLAYER.score: {}}" + picking, `
function steps.setup()
  local _, n = ask(players[1], offer.pick(one_of({-50, 0, 1})))
  if players[1].score == 0 then players[1].score = n == 1 and 1 or -1 end
  return "setup"
end`, "pick n=1"},
	} {
		t.Run(c.name, func(t *testing.T) {
			game := toy(t, c.yaml, c.lua)
			for seed := range 3 {
				assert.Equal(t, c.want, choose(t, c.bot, seed, game, "red"))
			}
		})
	}
}

// The best move scores 2, and a random one about -12. The 21 picks are learnt
// side by side, so one can take the credit for another: a stray card is usual.
func TestSearchComesCloseAmongSixteenMillionAnswers(t *testing.T) {
	game := toy(t, `
players: 1
payoffs: score
tracks: {PLAYER.score: {}}
zones: {PLAYER.hand: hand}
components: {cards: {into: PLAYER.hand, numbers: {from: 1, to: 20}}}
verbs: {pick: {fields: {n: any, cards: any}}}
rules: {any: Any will do.}`, `
function steps.setup()
  local _, n, cards = ask(players[1], offer.pick(number(1, 16), some_of(players[1].hand)))
  local score = -math.abs(n - 11)
  for _, card in ipairs(cards) do score = score + (card.value % 7 == 0 and 1 or -1) end
  players[1].score = score
  return result(players[1])
end`)
	for seed := range 3 {
		played, move := game.Clone(), choose(t, "mcts:1500", seed, game, "red")
		apply(t, played, "red", move)
		assert.Regexp(t, `^pick n=11 cards=(.*,)?7,(.*,)?14\b`, move)
		assert.GreaterOrEqual(t, played.Result().Scores[0], 0, "more than two stray cards")
	}
}

func TestSearchBeatsRandomAtShaZamm(t *testing.T) {
	won, _ := match(t, load(t, "shazamm"), "mcts:60", "random", 3)
	assert.Equal(t, 3, won)
}

func TestAnOnlyMoveNeedsNoSearch(t *testing.T) {
	assert.Equal(t, "roll", choose(t, "mcts:1h", 1, start(t, load(t, "pig"), 1), "red"))
}

func TestATimeLimitEndsTheSearch(t *testing.T) {
	assert.Contains(t, choose(t, "mcts:5ms", 1, start(t, load(t, "tic-tac-toe"), 1), "red"), "mark")
}

func TestAContextEndsTheSearch(t *testing.T) {
	seat := start(t, load(t, "shazamm"), 1).Seat("red")
	for _, name := range []string{"mcts:1h", "mcts:2000000000", "greedy:samples=100000"} {
		ctx, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
		_, err := named(t, name, 1).Choose(ctx, seat)
		cancel()
		require.ErrorIs(t, err, context.DeadlineExceeded, name)
	}
}

// Whoever acts loses, so each would rather wait for the other.
func TestBotsDoNotWaitForever(t *testing.T) {
	rules := toy(t, "players: 2\nverbs: {wait: {}, act: {}}", `
function steps.setup()
  for _, player in ipairs(players) do
    if ask(player, offer.wait(), offer.act()) == "act" then return result(player.opponent) end
  end
  return "setup"
end
function hooks.score() return 0 end`).Rules()
	for _, name := range []string{"mcts:30", "greedy"} {
		won, lost := match(t, rules, name, name, 2)
		assert.Equal(t, 2, won+lost, name)
	}
}

// The second pick loses in the end, but only after more moves than a short playout has.
func TestAScoreHookShortensPlayouts(t *testing.T) {
	const rules = `
function steps.setup()
  local _, n = ask(players[1], offer.pick(number(1, 2)))
  players[1].score = n
  for _ = 1, 10 do ask(players[1], offer.pick(number(1, 1))) end
  return result(players[n])
end
`
	hooked := toy(t, scoring, rules+"function hooks.score(player) return player.score end")
	assert.Equal(t, "pick n=2", choose(t, "mcts:50", 1, hooked, "red"))
	assert.Equal(t, "pick n=1", choose(t, "mcts:50:depth=20", 1, hooked, "red"))
	assert.Equal(t, "pick n=1", choose(t, "mcts:50", 1, toy(t, scoring, rules), "red"))
}
