package runtime_test

import (
	"math/rand/v2"
	goruntime "runtime"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/internal/testenv"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

func TestAFailedMoveChangesNothing(t *testing.T) {
	game := startToy(t, `
players: 1
zones: {deck: {type: pile, shuffled: true}, PLAYER.hand: hand}
tracks: {gold: {min: 0}}
components: {cards: {numbers: {from: 1, to: 9}, into: deck}}
verbs: {go: {fields: {n: range}}}
rules: {range: One or two.}
messages: {went: Gone}`, `
function steps.setup()
  local _, n = ask(players[1], offer.go(number(1, 2)))
  game.gold = game.gold + 5
  game.deck:deal(players[1].hand, 2)
  log("went")
  if n == 2 then error("broken card") end
  return "setup"
end`)
	mustPlay(t, game, "red", "go 1")
	before, twin := allToldTo(t, game, runtime.Referee), game.Clone()

	assert.Equal(t, "range", refusalOf(t, try(game, "red", "go 3")).Rule.ID)
	var fault *runtime.FileError
	require.ErrorAs(t, try(game, "red", "go 2"), &fault)
	assert.Equal(t, runtime.FileError{File: "scripts/toy/main.lua", Line: 7, Step: "setup", Message: "broken card"}, *fault)
	assert.Equal(t, before, allToldTo(t, game, runtime.Referee))

	mustPlay(t, game, "red", "go 1")
	mustPlay(t, twin, "red", "go 1")
	assert.Equal(t, allToldTo(t, twin, runtime.Referee), allToldTo(t, game, runtime.Referee))
	assert.Equal(t, 10, game.View("red").Value("gold").Number)
}

// playByApply plays random moves one at a time, as a live host does.
func playByApply(t testing.TB, game *runtime.Game, rng *rand.Rand, moves int) {
	for ; moves > 0 && game.Result() == nil; moves-- {
		asked := game.Asked()
		player := asked[rng.IntN(len(asked))]
		question, err := game.Question(player)
		require.NoError(t, err)
		require.NoError(t, game.Answer(player, question.ID, question.Random(rng)))
	}
}

func forEachBuiltIn(t *testing.T, test func(t *testing.T, rules *runtime.Rules)) {
	library := grimoire.NewLibrary()
	for _, id := range library.Games() {
		rules, err := library.Load(runtime.Setup{Game: id, PlayerCount: 2})
		require.NoError(t, err)
		t.Run(id, func(t *testing.T) { test(t, rules) })
	}
}

func TestACloneIsIndependent(t *testing.T) {
	forEachBuiltIn(t, func(t *testing.T, rules *runtime.Rules) {
		game, err := rules.Start(runtime.Config{Seed: runtime.SeedOf(1)})
		require.NoError(t, err)
		playByApply(t, game, rand.New(rand.NewPCG(1, 1)), 3)
		before := allToldTo(t, game, runtime.Referee)

		clones := []*runtime.Game{game.Clone(), game.Clone(), game.Clone()}
		var wait sync.WaitGroup
		for i, clone := range clones {
			wait.Go(func() { playByApply(t, clone, rand.New(rand.NewPCG(uint64(i/2), 2)), 20) })
		}
		wait.Wait()
		assert.Equal(t, before, allToldTo(t, game, runtime.Referee))

		played := allToldTo(t, clones[0], runtime.Referee)
		playByApply(t, game, rand.New(rand.NewPCG(3, 3)), 20)
		assert.Equal(t, played, allToldTo(t, clones[0], runtime.Referee))
		assert.Equal(t, played, allToldTo(t, clones[1], runtime.Referee))
		assert.NotEqual(t, played, allToldTo(t, clones[2], runtime.Referee))
	})
}

func TestASeedRepeatsAGameAndItsRecordNeedsNone(t *testing.T) {
	forEachBuiltIn(t, func(t *testing.T, rules *runtime.Rules) {
		play := func(seed uint64) *runtime.Game {
			bot := runtime.Random(rand.New(rand.NewPCG(seed, 0)))
			game, err := rules.Play(t.Context(), runtime.Config{Seed: runtime.SeedOf(seed)}, runtime.Lineup{Policies: []runtime.Policy{bot, bot}, MaxMoves: 300})
			require.NoError(t, err)
			return game
		}
		for seed := range testenv.Repeats(uint64(4)) {
			game := play(seed)
			require.Equal(t, allToldTo(t, game, runtime.Referee), allToldTo(t, play(seed), runtime.Referee))
			require.NotEqual(t, allToldTo(t, game, "red"), allToldTo(t, play(seed+100), "red"))

			saved, err := game.Record(runtime.Referee)
			require.NoError(t, err)
			saved.Seed = ""
			records, err := record.Parse("saved.yaml", saved.Marshal())
			require.NoError(t, err)
			replay, err := rules.Replay(t.Context(), records[0], runtime.ReplayOptions{Ending: runtime.NoDefaults})
			require.NoError(t, err)
			require.Nil(t, replay.Fault)
			require.Equal(t, allToldTo(t, game, "red"), allToldTo(t, replay.Game, "red"))
		}
	})
}

func TestGamesThatDifferInOneSeatsSecretsTellTheOtherTheSame(t *testing.T) {
	rules, err := grimoire.NewLibrary().Load(runtime.Setup{Game: "shazamm"})
	require.NoError(t, err)
	var others []string
	for _, spell := range rules.Describe().Components[0].Components {
		if spell.ID != "boost" {
			others = append(others, spell.ID)
		}
	}
	rng := generator(1)
	for range testenv.Repeats(100) {
		var told, refusals [2]string
		for i := range told {
			// Green's deck, the card that it is shown to hold aside, and its last bid differ.
			deck := append([]string{"boost"}, others...)
			rng.Shuffle(len(others), func(a, b int) { deck[1+a], deck[1+b] = deck[1+b], deck[1+a] })
			game, err := rules.Start(runtime.Config{Seed: runtime.SeedOf(uint64(i)), Chance: scriptedChance{"red.deck": others, "green.deck": deck}})
			require.NoError(t, err)
			require.NoError(t, try(game, "green", "play 50 boost"))
			require.NoError(t, try(game, "red", "play 50"))
			question, err := game.Question("green")
			require.NoError(t, err)
			sealed, _ := question.Move(rng.Int64N(question.Count()))
			require.NoError(t, game.Apply("green", sealed))
			told[i] = allToldTo(t, game, "red") + allToldTo(t, game, runtime.Onlooker)
			refusals[i] = try(game, "red", "play 1 green.hand.1").Error() + try(game, "red", "play 1 drain").Error()
		}
		require.Equal(t, told[0], told[1])
		require.Equal(t, refusals[0], refusals[1])
	}
}

func TestAStaleIDIsRefusedAndARacingMoveIsNot(t *testing.T) {
	game := startIn(t, grimoire.NewLibrary(), runtime.Setup{Game: "schatten", Variants: []string{"seconds"}}, runtime.Config{})
	mustPlay(t, game, "red", "dance witch,troll,elf,cat,dragon,sorcerer,fairy")
	answer := func(player string, id int, text string) error {
		move, _ := runtime.ParseMove(text)
		return game.Answer(player, id, move)
	}
	green, _ := game.Question("green")
	blue, _ := game.Question("blue")
	assert.Equal(t, "race", green.Mode)

	require.NoError(t, answer("green", green.ID, "take owl"))
	assert.Equal(t, "stale", refusalOf(t, answer("green", green.ID, "take gnome")).Reason)
	lost := refusalOf(t, answer("blue", blue.ID, "take owl"))
	assert.Equal(t, "guess", lost.Rule.ID)
	assert.Contains(t, lost.Why, "taken it first")
	require.NoError(t, answer("blue", blue.ID, "take gnome"))
}

func TestAGlimpseNeverReturns(t *testing.T) {
	game := startIn(t, grimoire.NewLibrary(), runtime.Setup{Game: "schatten", PlayerCount: 3, Variants: []string{"bewitched-memory"}}, runtime.Config{})
	_, cursor := game.Events("green", 0)
	mustPlay(t, game, "red", "dance fairy,witch,troll,elf,cat,dragon,sorcerer")

	glimpses := func(events []runtime.Event, _ int) (texts []string) {
		for _, event := range events {
			if event.Glimpse {
				texts = append(texts, event.Args["pieces"].Text)
			}
		}
		return texts
	}
	assert.Equal(t, []string{"Fairy, Witch, Troll, Elf, Cat, Dragon and Sorcerer"}, glimpses(game.Events("green", cursor)))
	assert.Empty(t, glimpses(game.Log("green", 0)))
	assert.Empty(t, glimpses(game.Events(runtime.Onlooker, 0)))

	mustPlay(t, game, "green", "take cards.8")
	assert.Empty(t, glimpses(game.Events("green", 0)))
	view := game.View("green")
	assert.Empty(t, view.Zone("red.dance").Pieces)
	assert.Empty(t, view.Zone("red.box").Pieces)
	assert.Empty(t, view.Zone("cards").Cells[0].Pieces[0].Kind)
	assert.Empty(t, view.Zone("green.taken").Pieces[0].Kind)
	download, err := game.Record("green")
	require.NoError(t, err)
	assert.Contains(t, string(download.Marshal()), "dance figures=_")

	// A live seat cannot find a face-down card by naming it.
	there, taken := refusalOf(t, try(game, "blue", "take owl")), refusalOf(t, try(game, "blue", "take gnome"))
	assert.Equal(t, []string{"face-down", "face-down"}, []string{there.Reason, taken.Reason})
}

func TestTheRuntimeAnswersForAResignedSeat(t *testing.T) {
	game := startToy(t, `
players: 3
tracks: {total: {min: 0}}
verbs: {add: {fields: [n]}}`, `
function steps.setup()
  for _, player in ipairs(players) do
    local _, n = ask(player, offer.add(number(2, 9)))
    game.total = game.total + n
  end
  return result(players)
end`)
	mustPlay(t, game, "green", "resign")
	assert.Equal(t, "turn", refusalOf(t, try(game, "green", "resign")).Rule.ID)
	last := game.Clone()
	mustPlay(t, game, "red", "add 5")
	assert.Equal(t, []string{"blue"}, game.Asked())
	mustPlay(t, game, "blue", "add 9")
	assert.Equal(t, 5+2+9, game.View("").Value("total").Number)
	assert.Equal(t, []string{"red", "blue"}, game.Result().Winners)
	assert.Equal(t, []float64{0.5, -1, 0.5}, game.Result().Payoffs)

	mustPlay(t, last, "red", "resign")
	assert.Equal(t, "blue wins: red and green resigned", last.Result().Text)
}

func TestEachSightShowsTheRightSeats(t *testing.T) {
	game := startToy(t, `
players: 2
tracks:
  PLAYER.open: {start: 1}
  PLAYER.own: {start: 1, seen-by: owner}
  PLAYER.forehead: {start: 1, seen-by: others}
  PLAYER.buried: {start: 1, seen-by: nobody}
verbs: {pass: {}}`, `function steps.setup() ask(players[1], offer.pass()) return "setup" end`)
	for viewer, want := range map[string][]int{
		"red": {1, 1, 0, 0}, "green": {1, 0, 1, 0}, runtime.Onlooker: {1, 0, 0, 0}, "stranger": {1, 0, 0, 0}, runtime.Referee: {1, 1, 1, 1},
	} {
		view := game.View(viewer)
		assert.Equal(t, want, []int{view.Value("red.open").Number, view.Value("red.own").Number,
			view.Value("red.forehead").Number, view.Value("red.buried").Number}, viewer)
	}
}

func TestPrintIsHeardOnce(t *testing.T) {
	var heard []string
	game := startIn(t, toyLibrary("players: 1\nverbs: {pass: {}}", `
function steps.setup()
  for i = 1, 3 do
    print("before", i, players[1], {1, a = 2})
    ask(players[1], offer.pass())
  end
  return result(nil)
end`), runtime.Setup{Game: "toy"}, runtime.Config{Print: func(_ string, line int, text string) {
		assert.Equal(t, 4, line)
		heard = append(heard, text)
	}})
	playByApply(t, game, rand.New(rand.NewPCG(0, 0)), 3)
	assert.Equal(t, []string{"before\t1\tred\t{1, a = 2}", "before\t2\tred\t{1, a = 2}", "before\t3\tred\t{1, a = 2}"}, heard)
	assert.NotContains(t, allToldTo(t, game, "red"), "before")
}

func TestAWaitingGameHoldsUnder16KB(t *testing.T) {
	rules, err := grimoire.NewLibrary().Load(runtime.Setup{Game: "shazamm"})
	require.NoError(t, err)
	heap := func() int64 {
		var stats goruntime.MemStats
		goruntime.GC()
		goruntime.GC()
		goruntime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	games, rng, before := make([]*runtime.Game, 500), rand.New(rand.NewPCG(1, 2)), heap()
	for i := range games {
		games[i], err = rules.Start(runtime.Config{NoHistory: true})
		require.NoError(t, err)
		playByApply(t, games[i], rng, 5)
	}
	each := (heap() - before) / int64(len(games))
	t.Logf("%d bytes a game", each)
	assert.Less(t, each, int64(16<<10))
	goruntime.KeepAlive(games)
}
