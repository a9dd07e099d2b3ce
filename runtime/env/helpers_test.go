package env

import (
	"math/rand/v2"
	"os"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/internal/testenv"
	"github.com/grimoire-engine/grimoire/runtime"
)

func example(t testing.TB, setup runtime.Setup) *runtime.Rules {
	rules, err := grimoire.NewLibrary(os.DirFS(testenv.Root(t, "examples"))).Load(setup)
	require.NoError(t, err)
	return rules
}

func toy(t testing.TB, yaml, lua string) *runtime.Rules {
	rules, err := grimoire.NewLibrary(fstest.MapFS{
		"content/toy/game.yaml": {Data: []byte(yaml)}, "scripts/toy/main.lua": {Data: []byte(lua)},
	}).Load(runtime.Setup{Game: "toy"})
	require.NoError(t, err)
	return rules
}

// oddities offers every shape of field, in the awkward ways that no real game here does.
func oddities(t testing.TB) *runtime.Rules {
	return toy(t, `players: 3
zones:
  deck: {type: pile, shuffled: true}
  market: {type: row, seen-by: nobody}
  land: {type: board, grows: true}
  PLAYER.hand: hand
  PLAYER.yard: {type: board, columns: 2, rows: 2}
fields: {PLAYER.at: place, PLAYER.rival: player, PIECE.worn: flag, note: any}
verbs:
  count: {fields: [n, m]}
  sort: {fields: [cards]}
  pair: {fields: [cards, n]}
  swap: {fields: [give, take]}
  say: {fields: [what, more]}
  go: {fields: [to]}
  grab: {fields: [card]}
rules: {odd: It is odd., fits: It fits., free: It is free.}
components: {cards: {into: deck, list: [{id: ant, copies: 9}, {id: bee, copies: 6}, {id: cow, copies: 5}]}}`, `
function rules.odd(_, n) return n % 2 == 1 end
function rules.fits(_, cards, n) return #cards ~= n end
function rules.free(_, cell) return #cell == 0 end
function steps.setup()
  for _, p in ipairs(players) do
    game.deck:deal(p.hand, 4)
    p.hand:first().worn = true
  end
  game.deck:deal(game.market, 7)
  return "round", players[1]
end
function steps.round(p)
  ask(p, offer.count(number(-12, 104), number(0, 2):optional()), offer.count(number(100, 130)))
  ask(p, offer.count(number(2147483640, 2147483647)), offer.count(number(-15, 15):where(rules.odd), one_of({-3, 3, 300})))
  ask(p, offer.sort(order_of(p.hand)), offer.sort(order_of(game.market, 0, 2)), offer.sort(order_of({1, -1, 10})))
  ask(p, offer.pair(some_of(p.hand), number(1, 3)):check(rules.fits), offer.sort(order_of(p.hand, 2)))
  ask(p, offer.pair(order_of(p.hand, 1, 3), number(1, 2)):check(rules.fits))
  ask(p, offer.swap(amounts_of(p.hand, 1, 3), amounts_of({"wool", "ore", "gem" .. 1}, 11, 12):at_least{ore = 2}:at_most{wool = 1}))
  ask(p, offer.swap(amounts_of(p.hand, 0, 2), function(_, give) return number(0, 1) end))
  local _, what = ask(p, offer.say(one_of({true, false, 7, "heads", "ant", p.next, p.hand, "made" .. 1, "made" .. 2}):optional()),
    offer.say(some_of({"heads", "tails"}, 2), one_of(players)), offer.say(one_of({"tails"}), some_of(players, 0, 1)))
  if type(what) == "string" then game.note = what end
  ask(p, offer.say(one_of({"heads"})))
  local _, to = ask(p, offer.go(one_of(p.yard, p.next.yard)))
  p.at, p.rival = to, p.next
  local _, card = ask(p, offer.grab(one_of(game.market)))
  local _, cell = ask(p, offer.go(one_of(game.land):where(rules.free)))
  card:move_to(cell)
  ask(p, offer.grab(one_of(game.land:list())), offer.grab(one_of(p.hand)))
  if #game.market == 0 then return result(p) end
  return "round", p.next
end`)
}

// bazaar has an automated seat, and heaps of hundreds.
func bazaar(t testing.TB) *runtime.Rules {
	return toy(t, `players: 2
automated: {dummy: {players: 2}}
zones: {bank: {type: hand, seen-by: all}, PLAYER.purse: hand, PLAYER.stall: row}
tracks: {PLAYER.spent: {min: 0}}
verbs: {take: {fields: [coins]}, show: {fields: [coin]}, rob: {fields: [who, coin]}}
components: {coins: {into: bank, list: [{id: copper, copies: 400}, {id: gold, copies: 150}]}}`, `
function hooks.automate(_, moves) return moves[#moves] end
function steps.setup() return "turn", players[1] end
function steps.turn(p)
  local _, coins = ask(p, offer.take(some_of(game.bank, 1, 4)))
  for _, coin in ipairs(coins) do coin:move_to(p.purse) end
  local verb, first, coin = ask(p, offer.show(one_of(p.purse)),
    offer.rob(one_of(p.others), function(_, who) return one_of(who.stall) end))
  if verb == "show" then first:move_to(p.stall) else coin:move_to(game.bank) end
  p.spent = p.spent + 1
  if p.spent == 8 then return result(p) end
  return "turn", p.next
end`)
}

// furtive hides things in many ways: it burns cards, lays them face down, mixes them, and teaches in secret.
func furtive(t testing.TB) *runtime.Rules {
	return toy(t, `players: 3
zones:
  deck: {type: pile, shuffled: true}
  land: {type: board, grows: true, seen-by: nobody}
  PLAYER.hand: hand
  PLAYER.plots: {type: row, seen-by: owner}
tracks: {PLAYER.gold: {min: 0, max: 99, seen-by: owner}, turns: {min: 0}}
fields: {PLAYER.pet: piece, PLAYER.foe: {type: player, seen-by: owner}, PIECE.worn: flag}
verbs: {burn: {fields: {card: {secret: true}}}, plot: {fields: {card: {secret: true}}}, lay: {fields: {card: {secret: true}, at: {}}},
  spy: {fields: {who: {secret: true}}}, pick: {fields: [card]}}
components: {cards: {into: deck, list: [{id: ant, copies: 20}, {id: bee, copies: 20}, {id: cow, copies: 9}]}}`, `
function steps.setup()
  for _, p in ipairs(players) do game.deck:deal(p.hand, 3) game.deck:deal(p.plots, 2) end
  return "turn", players[1]
end
function steps.turn(p)
  local verb, it, at = ask(p, offer.burn(one_of(p.hand)), offer.plot(one_of(p.hand)), offer.spy(one_of(p.others)),
    offer.lay(one_of(p.hand), one_of(game.land:frontier())), offer.pick(one_of(p.next.plots)))
  if verb == "burn" then it:destroy() game.deck:first():destroy()
  elseif verb == "plot" then it:move_to(p.plots) p.pet, it.worn = it, true
  elseif verb == "lay" then it:move_to(at) it.owner = p
  elseif verb == "pick" then it:move_to(game.deck) game.deck:shuffle()
  else
    p.foe = it
    learn(p, it.hand, "ant") learn(p, it, "gold") learn_count(p, it.plots, "bee") learn(p, game.land:list(), "cow")
  end
  if #p.hand < 3 then game.deck:deal(p.hand) end
  p.gold, game.turns = p.gold + p.hand:count("ant"), game.turns + 1
  if game.turns == 18 then return result(p) end
  return "turn", p.next
end`)
}

// everyGame runs a test on each game as it comes, with the most players, and with each variant.
func everyGame(t *testing.T, test func(t *testing.T, rules *runtime.Rules, moves int)) {
	t.Run("oddities", func(t *testing.T) { test(t, oddities(t), 100) })
	t.Run("bazaar", func(t *testing.T) { test(t, bazaar(t), 30) })
	t.Run("furtive", func(t *testing.T) { test(t, furtive(t), 30) })
	library := grimoire.NewLibrary(os.DirFS(testenv.Root(t, "examples")))
	for _, id := range library.Games() {
		rules, err := library.Load(runtime.Setup{Game: id})
		require.NoError(t, err)
		t.Run(id, func(t *testing.T) { test(t, rules, 80) })
		about := rules.Describe()
		others := map[string]runtime.Setup{"fewest": {PlayerCount: about.MinPlayers}, "most": {PlayerCount: about.MaxPlayers}}
		variants, err := library.Variants(id)
		require.NoError(t, err)
		for _, variant := range variants {
			others[variant.ID] = runtime.Setup{Variants: []string{variant.ID}}
		}
		for name, setup := range others {
			if setup.Game = id; setup.PlayerCount == len(rules.Players()) {
				continue
			}
			t.Run(id+"+"+name, func(t *testing.T) {
				rules, err := library.Load(setup)
				require.NoError(t, err)
				test(t, rules, 12)
			})
		}
	}
}

func begun(t testing.TB, rules *runtime.Rules, config Config, seed uint64) (*Batch, *Frame) {
	b, err := New(rules, config)
	require.NoError(t, err)
	frame, err := b.Reset(t.Context(), runtime.SeedOf(seed))
	require.NoError(t, err)
	return b, frame
}

// anyLegal picks an action for each game.
func anyLegal(b *Batch, frame *Frame, rng *rand.Rand) []int {
	games, _, size := b.Size()
	actions, met := make([]int, games), make([]int, games)
	for _, index := range frame.Legal {
		game := int(index) / size
		if met[game]++; rng.IntN(met[game]) == 0 {
			actions[game] = int(index) % size
		}
	}
	return actions
}

// play takes actions by name in a batch of one.
func play(t testing.TB, b *Batch, names ...string) (frame *Frame) {
	for _, name := range names {
		past, err := savedGame{Actions: []string{name}}.read(b.actions.byName())
		require.NoError(t, err)
		frame, err = b.Step(t.Context(), []int{int(past.actions[0])})
		require.NoError(t, err)
	}
	return frame
}

func seen(b *Batch, frame *Frame) map[string]float32 {
	names, _ := b.Names()
	all := map[string]float32{}
	for i, index := range frame.Indexes {
		all[names[index]] = frame.Values[i]
	}
	return all
}

func legal(b *Batch, frame *Frame) (names []string) {
	for _, a := range frame.Legal {
		names = append(names, b.actions.names[a])
	}
	return names
}
