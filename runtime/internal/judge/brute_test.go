package judge_test

import (
	"flag"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/internal/testenv"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/internal/bridge"
	"github.com/grimoire-engine/grimoire/runtime/internal/judge"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

var games = flag.Int("games", 8, "how many random games of each kind to check against brute force")

// In "pockets" cards are stolen at random, laid down in secret, and named in a row.
var pockets = fstest.MapFS{
	"content/pockets/game.yaml": {Data: []byte(`
players: 2
zones: {deck: {type: pile, shuffled: true}, heap: pile, PLAYER.hand: hand, PLAYER.row: {type: row, seen-by: owner}}
components: {cards: {into: deck, list: [{id: a, copies: 2, tags: [gold]}, {id: b, tags: [gold]}, c, d]}}
tracks: {steals: {min: 0}}
verbs: {draw: {}, steal: {}, show: {fields: {card: own}}, lay: {fields: {card: {rule: own, secret: true}}}, burn: {fields: {card: {rule: own, shows: true}}}}
rules: {own: Use your own card., some: Something must be left.}`)},
	"scripts/pockets/main.lua": {Data: []byte(`
function rules.some(player) return game.steals < 2 and #player.next.hand > 0 end
function steps.setup()
  for _, player in ipairs(players) do game.deck:deal(player.hand, 2) end
  return "turn", players[1]
end
function steps.turn(player)
  local verb, card = ask(player, offer.draw(), offer.steal():only_if(rules.some),
    offer.show(one_of(player.hand)), offer.lay(one_of(player.hand)), offer.burn(one_of(player.row)))
  if verb == "draw" then game.deck:deal(player.hand)
  elseif verb == "steal" then
    game.steals = game.steals + 1
    player.next.hand:deal(player.hand)
  elseif verb == "show" then show(card)
  else card:move_to(verb == "lay" and player.row or game.heap) end
  if at_least(2, player.row, "gold") then return result(player) end
  return "turn", player.next
end`)},
}

// orders lists the distinct orders of some words.
func orders(words ...string) (all [][]string) {
	if len(words) == 0 {
		return [][]string{nil}
	}
	for i, word := range words {
		if !slices.Contains(words[:i], word) {
			for _, rest := range orders(slices.Delete(slices.Clone(words), i, i+1)...) {
				all = append(all, append([]string{word}, rest...))
			}
		}
	}
	return all
}

// rolls lists the sequences of n words.
func rolls(n int, words ...string) (all [][]string) {
	if n == 0 {
		return [][]string{nil}
	}
	for _, rest := range rolls(n-1, words...) {
		for _, word := range words {
			all = append(all, append([]string{word}, rest...))
		}
	}
	return all
}

type small struct {
	setup runtime.Setup
	moves int
	// deals lists every way to fill in a record: a list for each source, and for "_".
	deals func(rec *record.Record) map[string][][]string
}

func count(rec *record.Record, text string) (n int) {
	for _, entry := range rec.Entries {
		if strings.Contains(entry.Player+": "+entry.MoveText(), text) {
			n++
		}
	}
	return n
}

func deckOf(rules *runtime.Rules) (ids []string) {
	for _, card := range rules.Describe().Components[0].Components {
		ids = append(ids, slices.Repeat([]string{card.ID}, card.Copies)...)
	}
	return ids
}

func smallGames(load func(runtime.Setup) *runtime.Rules) []small {
	shuffled := func(setup runtime.Setup) small {
		deck := orders(deckOf(load(setup))...)
		return small{setup, 12, func(*record.Record) map[string][][]string { return map[string][][]string{"deck": deck} }}
	}
	return []small{
		shuffled(runtime.Setup{Game: "kuhn-poker", PlayerCount: 3}),
		shuffled(runtime.Setup{Game: "leduc-poker"}),
		{runtime.Setup{Game: "pig", Options: map[string]string{"goal": "9"}}, 4, func(rec *record.Record) map[string][][]string {
			return map[string][][]string{"die": rolls(count(rec, "roll"), "1", "2", "3", "4", "5", "6")}
		}},
		{runtime.Setup{Game: "goofspiel", Options: map[string]string{"cards": "3", "bids": "hidden"}}, 4, func(rec *record.Record) map[string][][]string {
			return map[string][][]string{"prizes": orders("1", "2", "3"), "_": rolls(count(rec, "_"), "1", "2", "3")}
		}},
		{runtime.Setup{Game: "pockets"}, 7, func(rec *record.Record) map[string][][]string {
			kinds := []string{"a", "b", "c", "d"}
			return map[string][][]string{"deck": orders("a", "a", "b", "c", "d"), "_": rolls(count(rec, "_"), kinds...),
				"green.hand": rolls(min(2, count(rec, "red: steal")), kinds...), "red.hand": rolls(min(2, count(rec, "green: steal")), kinds...)}
		}},
	}
}

// bruteForce judges a record under every deal in turn, and gives the furthest line reached.
func bruteForce(t *testing.T, rules *runtime.Rules, rec *record.Record, deals map[string][][]string) (line int, valid bool) {
	for source, lists := range deals {
		delete(deals, source)
		defer func() { deals[source] = lists }()
		for _, list := range lists {
			reached, valid := bruteForce(t, rules, filledIn(rec, source, list), deals)
			line = max(line, reached)
			if valid {
				return 0, true
			}
		}
		return line, false
	}
	replay, err := rules.Replay(t.Context(), rec, runtime.ReplayOptions{Config: runtime.Config{NoHistory: true}})
	require.NoError(t, err)
	require.Zero(t, replay.Guesses)
	if replay.Fault == nil {
		return 0, true
	}
	return replay.Fault.Line, false
}

func filledIn(rec *record.Record, source string, list []string) *record.Record {
	filled := *rec
	if source != record.Unknown {
		stack := record.Entry{Kind: record.Chance, Assignments: []record.Assignment{{Path: source, Values: list}}}
		filled.Entries = append([]record.Entry{stack}, rec.Entries...)
		return &filled
	}
	filled.Entries = slices.Clone(rec.Entries)
	for i, entry := range filled.Entries {
		if strings.Contains(entry.MoveText(), "_") {
			filled.Entries[i].Move.Fields, list = []record.Field{{Values: list[:1]}}, list[1:]
		}
	}
	return &filled
}

// notesOf leaves out the outcomes, and makes each entry's line its number.
func notesOf(rec *record.Record) *record.Record {
	notes := *rec
	notes.Seed = ""
	notes.Entries = slices.DeleteFunc(slices.Clone(rec.Entries), func(e record.Entry) bool { return e.Kind != record.Play })
	for i := range notes.Entries {
		notes.Entries[i].Line = i + 1
	}
	if rec.Result != nil {
		notes.Result = &record.Result{Line: len(notes.Entries) + 1, Winners: rec.Result.Winners}
	}
	return &notes
}

// damaged takes a move from another game, gives one to another player, drops one, or changes the winner.
func damaged(rec, other *record.Record, rng *rand.Rand) *record.Record {
	bad := notesOf(rec)
	i, player := rng.IntN(len(bad.Entries)), rec.Players[rng.IntN(len(rec.Players))]
	switch rng.IntN(6) {
	case 0:
		bad.Entries[i].Player = player
	case 1:
		bad.Entries = slices.Delete(bad.Entries, i, i+1)
	case 2:
		bad.Result = &record.Result{Winners: []string{player}}
	default:
		bad.Entries[i].Move = other.Entries[rng.IntN(len(other.Entries))].Move
	}
	return notesOf(bad)
}

func playAtRandom(t *testing.T, rules *runtime.Rules, n, moves int) *runtime.Game {
	seed, err := runtime.ParseSeed(strconv.Itoa(n))
	require.NoError(t, err)
	policies := slices.Repeat([]runtime.Policy{runtime.Random(rand.New(rand.NewPCG(uint64(n), 0)))}, len(rules.Players()))
	game, err := rules.Play(t.Context(), runtime.Config{Seed: seed}, runtime.Lineup{Policies: policies, MaxMoves: moves})
	require.NoError(t, err)
	return game
}

func TestTheSearchAgreesWithBruteForce(t *testing.T) {
	library := grimoire.NewLibrary(pockets, os.DirFS(testenv.Root(t, "examples")))
	load := func(setup runtime.Setup) *runtime.Rules {
		rules, err := library.Load(setup)
		require.NoError(t, err)
		return rules
	}
	for _, game := range smallGames(load) {
		t.Run(game.setup.Game, func(t *testing.T) {
			rules, rng, verdicts := load(game.setup), rand.New(rand.NewPCG(1, 1)), map[bool]int{}
			notes := func(n int) *record.Record {
				rec, err := playAtRandom(t, rules, n, game.moves).Record("red")
				require.NoError(t, err)
				return notesOf(rec)
			}
			for n := range *games {
				legal, other := notes(n), notes(n+1)
				for _, rec := range []*record.Record{legal, damaged(legal, other, rng), damaged(legal, other, rng)} {
					if count(rec, "_")+count(rec, "steal") > 3 {
						continue
					}
					line, valid := bruteForce(t, rules, rec, game.deals(rec))
					require.True(t, valid || rec != legal)
					verdicts[valid]++
					agrees(t, rules, rec, line, valid)
				}
			}
			assert.Len(t, verdicts, 2, "both verdicts should come up")
		})
	}
}

func agrees(t *testing.T, rules *runtime.Rules, rec *record.Record, line int, valid bool) {
	text := string(rec.Marshal())
	replay, err := rules.Replay(t.Context(), rec, runtime.ReplayOptions{})
	require.NoError(t, err, text)
	require.False(t, replay.Undecided, text)
	require.Equal(t, valid, replay.Fault == nil, text)
	if !valid {
		require.Equal(t, line, replay.Fault.Line, text)
	}
	exact, err := judge.Reach(t.Context(), bridge.Rules(rules), rec, false)
	require.NoError(t, err, text)
	rough, err := judge.Reach(t.Context(), bridge.Rules(rules), rec, true)
	require.NoError(t, err, text)
	require.GreaterOrEqual(t, rough, exact, "forgetting must rule out no deal\n%s", text)
}
