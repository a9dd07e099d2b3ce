package runtime_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/internal/testenv"
	"github.com/grimoire-engine/grimoire/runtime"
)

func TestOnlyWhatAViewerCannotTellApartIsAHeap(t *testing.T) {
	game := startToy(t, `players: 2
zones:
  bank: hand
  stack: pile
  line: row
  field: {type: board, columns: 1, rows: 1}
  PLAYER.hand: hand
fields:
  PIECE.worn: flag
  PIECE.marked: {type: flag, seen-by: nobody}
  PIECE.host: {type: piece, attaches: yes}
  lucky: piece
computed: {PIECE.worth: {start: 1, in: anywhere, look: {hidden: true}}}
messages: {luck: luck}
verbs: {pass: {}}
components: {chips: {list: [{id: ruby, name: Ruby}, {id: jade, name: Jade}]}}`, `
modify("worth", "luck", function(chip) return chip == game.lucky and 2 or nil end)
local function put(zone, ...) for _, id in ipairs({ ... }) do zone:create(id) end end
function steps.setup()
  put(game.bank, "ruby", "ruby", "ruby", "ruby", "ruby", "ruby", "jade", "jade", "jade")
  game.bank[2].worn, game.bank[4].worn, game.bank[5].marked, game.lucky = true, true, true, game.bank[8]
  put(game.stack, "ruby", "jade", "ruby", "ruby")
  put(game.line, "ruby", "ruby")
  put(game.field:cell("a1"), "jade", "jade", "jade", "jade")
  game.line[1].host = game.field:cell("a1")[4]
  put(players[1].hand, "jade", "jade")
  ask(players[1], offer.pass())
end`)
	heaps := func(viewer, path string) (all []string) {
		zone := game.View(viewer).Zone(path)
		pieces := zone.Pieces
		for _, cell := range zone.Cells {
			pieces = cell.Pieces
		}
		require.Len(t, pieces, zone.Count, "every piece is still listed")
		for i := 0; i < len(pieces); i += max(1, pieces[i].Heap) {
			all = append(all, pieces[i].Kind+strconv.Itoa(max(1, pieces[i].Heap)))
		}
		return all
	}
	assert.Equal(t, []string{"ruby4", "ruby2", "jade2", "jade1"}, heaps("red", "bank"))
	assert.Equal(t, []string{"ruby3", "ruby2", "ruby1", "jade2", "jade1"}, heaps(runtime.Referee, "bank"))
	assert.Equal(t, []string{"ruby1", "jade1", "ruby2"}, heaps("red", "stack"))
	assert.Equal(t, []string{"ruby1", "ruby1"}, heaps("red", "line"))
	assert.Equal(t, []string{"jade3", "jade1"}, heaps("red", "field"))
	text := strings.Join(game.View("green").Text(), "\n")
	for _, line := range []string{"bank: Ruby ×4, Ruby ×2 (worn), Jade ×2, Jade\n", "stack: Ruby, Jade, Ruby ×2\n", "Jade ×3 + Jade", "hand: Jade ×2 (seen)"} {
		assert.Contains(t, text, line)
	}
}

// quarryYAML has heaps that are large enough to be kept at rest, and quarryLua does all that it can to them.
const quarryYAML = `players: 2
options: {stirred: no}
zones:
  supply: hand
  stack: pile
  line: row
  bag: {type: pile, shuffled: true}
  PLAYER.hand: hand
  PLAYER.yard: {type: row, in-play: yes}
tracks: {turn: {}, sum: {}}
fields:
  PIECE.wear: number
  PIECE.notes: {type: id, list: true}
  PIECE.host: {type: piece, attaches: yes}
  chosen: piece
computed: {PIECE.cost: {in: anywhere}}
messages: {choice: being chosen}
rules: {cheap: Cheap., other: Another., listed: Listed., deep: Deep.}
verbs:
  buy: {fields: [card]}
  pair: {fields: [first, second]}
  pick: {fields: [card]}
  some: {fields: [cards]}
  dig: {fields: [card]}
  back: {fields: [card]}
  meddle: {fields: [how, at]}
components:
  stones:
    into: supply
    list:
      - {id: slate, cost: 1, copies: 70}
      - {id: chalk, cost: 2, copies: 3}
      - {id: flint, cost: 3, copies: 20, modifies: {value: cost, add: -1, of: all}}
      - {id: jade, cost: 9, copies: 90}
  sand: {into: [stack, line], list: [{id: sand, cost: 1, copies: 30}, {id: clay, cost: 1, copies: 25}]}
`

const quarryLua = `
modify("cost", "choice", function(card, cost)
  if card == game.chosen or game.turn % 7 == 0 and card.position == 9 or game.turn % 5 == 0 and card == game.supply[40] then return cost + 2 end
end)
function rules.cheap(_, card) return card.cost <= 2 end
function rules.other(_, card, than) return card ~= than end
function rules.listed(_, card, index) return card == game.supply[index] end
function rules.deep(_, card) return card.position == 12 end
local meddling = {
  function(card) card.wear = card.wear + 1 end,
  function(card) card.notes = { "cracked" } end,
  function(card, player) card.owner = player end,
  function(card) game.chosen = card end,
  function(card) card:destroy() end,
  function(card) card:move_to(game.bag) game.bag:shuffle() end,
  function(card) card:move_to(game.line, 20) game.line[25]:turn_up() end,
  function(card) card:move_to(game.stack, 30) game.line[3].host = game.line[40] end,
  function(_, player) game.bag:deal(player.hand) game.supply:deal(player.hand) game.stack:deal(player.hand) end,
  function() game.supply:create("flint") if game.turn > 30 then game.stack:shuffle() end end,
}
function steps.setup()
  for _, zone in ipairs(options.stirred and { game.supply, game.stack, game.line } or {}) do zone:list() end
  return "turn", players[1]
end
function steps.turn(player)
  local supply = game.supply
  game.turn, game.sum = game.turn + 1, game.sum + supply:count("jade") + game.line:count("clay") + game.line:first("clay").position
  local verb, card, other = ask(player,
    offer.buy(one_of(supply, player.hand):where(rules.cheap)),
    offer.pair(one_of(supply), function(_, first) return one_of(supply):where(rules.other, first) end),
    game.turn % 6 == 0 and offer.pick(one_of(supply):where(rules.listed, game.turn * 3)),
    game.turn % 9 == 0 and offer.dig(one_of(game.line):where(rules.deep)),
    offer.some(some_of(supply, 0, 2):where(rules.cheap)),
    offer.back(one_of(player.hand, player.yard)),
    offer.meddle(number(1, #meddling), one_of({ 2, 50, 85, #supply - 4 })))
  if verb == "meddle" then meddling[card](supply[other], player) end
  for _, moved in ipairs(verb == "some" and card or verb ~= "meddle" and { card } or {}) do moved:move_to(verb == "back" and supply or player.yard) end
  if verb == "pair" then other:move_to(player.hand) end
  if game.turn == 36 then return result(nil) end
  return "turn", player.next
end`

// A script that lists a zone stirs all its pieces, so the second game is played with none at rest.
func TestNoGameCanTellThatPiecesAreAtRest(t *testing.T) {
	library := toyLibrary(quarryYAML, quarryLua)
	for seed := range testenv.Repeats(uint64(3)) {
		config, rng := runtime.Config{Seed: runtime.SeedOf(seed)}, rand.New(rand.NewPCG(seed, 1))
		resting := startIn(t, library, runtime.Setup{Game: "toy"}, config)
		stirred := startIn(t, library, runtime.Setup{Game: "toy", Options: map[string]string{"stirred": "yes"}}, config)
		for turn := uint64(0); len(resting.Asked()) > 0; turn++ {
			player := resting.Asked()[0]
			var questions [2]*runtime.Question
			var views [2][]*runtime.View
			for i, game := range []*runtime.Game{resting, stirred} {
				var err error
				questions[i], err = game.Question(player)
				require.NoError(t, err)
				sample, err := game.Sample(player, 1, rand.New(rand.NewPCG(turn, 2)))
				require.NoError(t, err)
				views[i] = []*runtime.View{game.View(player), sample.Game.View(runtime.Referee)}
			}
			require.Equal(t, questions[1].Offers, questions[0].Offers)
			require.Equal(t, views[1], views[0])
			move := questions[0].Random(rng)
			require.NoError(t, resting.Apply(player, move))
			require.NoError(t, stirred.Apply(player, move))
		}
		assert.Equal(t, stirred.View(runtime.Referee), resting.View(runtime.Referee))
	}
}

func TestBotsPlayTheSameGamesWithPiecesAtRest(t *testing.T) {
	library := toyLibrary(quarryYAML, quarryLua)
	for seed := range uint64(6) {
		var ends []*runtime.View
		for _, stirred := range []string{"no", "yes"} {
			setup := runtime.Setup{Game: "toy", Options: map[string]string{"stirred": stirred}}
			game := startIn(t, library, setup, runtime.Config{Seed: runtime.SeedOf(seed), NoHistory: true})
			policy, err := grimoire.NewBot("random", runtime.SeedOf(seed))
			require.NoError(t, err)
			require.NoError(t, game.Play(t.Context(), runtime.Lineup{Policies: []runtime.Policy{policy, policy}}))
			ends = append(ends, game.View(runtime.Referee))
		}
		require.Equal(t, ends[1], ends[0])
	}
}

func TestAHeapIsOneEntryOfAMenu(t *testing.T) {
	question, err := startToy(t, quarryYAML, quarryLua).Question("red")
	require.NoError(t, err)
	words := func(choices []runtime.Choice) (all []string) {
		for _, choice := range choices {
			all = append(all, choice.Word)
		}
		return all
	}
	assert.Equal(t, []string{"slate", "chalk"}, words(question.Offers[0].Fields[0].Choices))
	assert.Equal(t, []string{"flint", "jade"}, words(question.Offers[0].Fields[0].Barred))

	question, err = startToy(t, bankYAML, bankLua).Question("red")
	require.NoError(t, err)
	assert.Equal(t, "take chips=(1 to 6 of 32xruby,5xjade), or draw", question.Summary)
}

// BenchmarkSupply plays deck-builder with 1, 10 and 100 times as many of each card in the supply.
func BenchmarkSupply(b *testing.B) {
	library := grimoire.NewLibrary(os.DirFS(testenv.Root(b, "examples")))
	plain := startIn(b, library, runtime.Setup{Game: "deck-builder"}, runtime.Config{})
	inSupply := map[string]int{}
	for _, piece := range plain.View("red").Zone("supply").Pieces {
		inSupply[piece.Kind]++
	}
	uses := []struct {
		name string
		play func(rules *runtime.Rules, seed uint64)
	}{
		{"random game", func(rules *runtime.Rules, seed uint64) {
			game, err := rules.Start(runtime.Config{Seed: runtime.SeedOf(seed), NoHistory: true})
			require.NoError(b, err)
			policy, err := grimoire.NewBot("random", runtime.SeedOf(seed))
			require.NoError(b, err)
			require.NoError(b, game.Play(b.Context(), runtime.Lineup{Policies: []runtime.Policy{policy, policy}}))
		}},
		{"move by move", func(rules *runtime.Rules, seed uint64) {
			game, err := rules.Start(runtime.Config{Seed: runtime.SeedOf(seed)})
			require.NoError(b, err)
			for rng := rand.New(rand.NewPCG(seed, 1)); len(game.Asked()) > 0; game = game.Clone() {
				player := game.Asked()[0]
				question, err := game.Question(player)
				require.NoError(b, err)
				_, err = game.Sample(player, 1, rng)
				require.NoError(b, err)
				require.NoError(b, game.Apply(player, question.Random(rng)))
			}
		}},
		{"view", func(rules *runtime.Rules, _ uint64) {
			game, err := rules.Start(runtime.Config{})
			require.NoError(b, err)
			game.View("red")
		}},
	}
	for _, use := range uses {
		for _, times := range []int{1, 10, 100} {
			b.Run(fmt.Sprintf("%s/%d", use.name, times), func(b *testing.B) {
				patches := map[string]string{}
				for _, list := range plain.Rules().Describe().Components {
					for _, card := range list.Components {
						patches["components."+list.ID+"."+card.ID+".copies"] = strconv.Itoa(card.Copies + (times-1)*inSupply[card.ID])
					}
				}
				rules, err := library.Load(runtime.Setup{Game: "deck-builder", Patches: patches})
				require.NoError(b, err)
				for seed := uint64(0); b.Loop(); seed++ {
					use.play(rules, seed)
				}
			})
		}
	}
}
