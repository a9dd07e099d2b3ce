package runtime_test

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/internal/testenv"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

const teachingYAML = `
players: 3
zones: {deck: {type: pile, shuffled: true}, row: {type: row, seen-by: nobody}, PLAYER.hand: hand}
tracks: {PLAYER.gold: {min: 0, max: 9, seen-by: owner}}
fields: {kept: {type: piece, seen-by: nobody}}
components:
  cards:
    into: deck
    keys: [colour, rank]
    list:
      - {id: a, name: Ace, colour: red, rank: 1, tags: [shiny]}
      - {id: b, colour: red, rank: 2}
      - {id: c, colour: blue, rank: 1}
      - {id: d, colour: blue, rank: 2, tags: [shiny]}
      - {id: e, colour: blue, rank: 3}
      - {id: f}
verbs: {pass: {}}
messages: {look: "{piece}"}`

// teaching deals two cards to the row and two to green, runs some Lua, and asks red twice.
func teaching(lua string, deal ...string) (*runtime.Game, error) {
	rules, err := toyLibrary(teachingYAML, `local red, green, blue = players[1], players[2], players[3]
function steps.setup() game.deck:deal(game.row, 2) game.deck:deal(green.hand, 2) `+lua+`
ask(red, offer.pass()) green.gold = 8 ask(red, offer.pass()) return result() end`).Load(runtime.Setup{Game: "toy"})
	if err != nil {
		return nil, err
	}
	return rules.Start(runtime.Config{Seed: runtime.SeedOf(1), Chance: scriptedChance{"deck": deal}})
}

func taught(t *testing.T, lua string) *runtime.Game {
	t.Helper()
	game, err := teaching(lua, "a", "c", "b", "d", "e")
	require.NoError(t, err)
	return game
}

func lessonsOf(game *runtime.Game, viewer string) (texts []string) {
	events, _ := game.Events(viewer, 0)
	for _, event := range events {
		if strings.HasPrefix(event.Type, "learn") {
			texts = append(texts, event.Text)
		}
	}
	return texts
}

func TestEachWayToLearnIsToldShownAndRecorded(t *testing.T) {
	for _, c := range []struct{ lua, event, view, told string }{
		{`learn(red, game.row[1])`, "the first card in the row is Ace", "row: 1: Ace (seen), 2: ?", "learnt row.1 id a"},
		{`learn(red, game.row, "colour")`, "the first card in the row has colour red; the second card in the row has colour blue",
			"row: 1: ? (colour red), 2: ? (colour blue)", "learnt row.1,row.2 colour red,blue"},
		{`learn(red, game.row, "colour", "red")`, "the first card in the row has colour red; the second card in the row does not have colour red",
			"row: 1: ? (colour red), 2: ? (not colour red)", "learnt row.1,row.2 colour:red yes,no"},
		{`learn(red, game.row, "shiny")`, "the first card in the row is shiny; the second card in the row is not shiny", "row: 1: ? (shiny), 2: ? (not shiny)", "learnt row.1,row.2 shiny yes,no"},
		{`learn(red, game.row[2], { "a", "b" })`, "the second card in the row is not Ace or b", "row: 1: ?, 2: ? (not Ace or b)", "learnt row.2 a,b no"},
		{`learn(red, green.hand, "colour", "blue")`, "a card in green's hand does not have colour blue; a card in green's hand has colour blue",
			"    known: exactly 1 of green's hand has colour blue", "learnt green.hand,green.hand colour:blue no,yes"},
		{`learn(red, green.hand[2])`, "a card in green's hand is d", "  hand: d (seen), 1 unseen", "learnt green.hand id d"},
		{`learn(red, game.deck:first())`, "the top card of the deck is e", "deck: top: e (seen), 1 unseen", "learnt deck.1 id e"},
		{`learn(red, game.deck:first(), "rank")`, "the top card of the deck has rank 3", "deck: top: e (seen), 1 unseen", "learnt deck.1 rank 3"},
		{`learn(red, game.deck:first(), "colour")`, "the top card of the deck has colour blue", "  known: the top card of the deck has colour blue", "learnt deck.1 colour blue"},
		{`learn_count(red, game.row, "shiny")`, "exactly 1 of the first and second cards in the row is shiny", "  known: exactly 1 of the first and second cards in the row is shiny", "counted row.1,row.2 shiny 1 1"},
		{`learn_at_least(red, 2, { game.row, game.deck:first() }, "shiny")`, "at most 1 of the first and second cards in the row and the top card of the deck is shiny",
			"known: at most 1 of the top card of the deck and the first and second cards in the row is shiny", "counted row.1,row.2,deck.1 shiny 0 1"},
		{`green.gold = 4 learn(red, green, "gold")`, "green's gold is 4", "  gold: 4 (seen)", "learnt green.gold 4"},
	} {
		game := taught(t, c.lua)
		assert.Equal(t, []string{"you learn in secret: " + c.event}, lessonsOf(game, "red"))
		assert.Equal(t, []string{"learnt in secret by red: " + c.event}, lessonsOf(game, runtime.Referee))
		assert.Contains(t, game.View("red").Text(), c.view)
		rec, err := game.Record("red")
		require.NoError(t, err)
		assert.Contains(t, string(rec.Marshal()), c.told)

		replay, err := game.Rules().Replay(t.Context(), rec, runtime.ReplayOptions{})
		require.NoError(t, err)
		require.Nil(t, replay.Fault, c.lua)
		assert.Equal(t, lessonsOf(game, "red"), lessonsOf(replay.Game, "red"))
		assert.Contains(t, replay.Game.View("red").Text(), c.view)
	}
}

func TestNobodyElseCanTellThatASeatHasLearnt(t *testing.T) {
	const before = `local top = game.deck:first() `
	const after = ` log("look", game.row[1]) game.row[1]:move_to(blue.hand) game.row[1]:destroy()`
	quiet := taught(t, before+after)
	for _, lua := range []string{`learn(red, game.row)`, `learn(red, top)`, `learn({ red }, green.hand, "colour")`,
		`learn_count(red, game.row, "shiny")`, `learn(red, green, "gold")`} {
		game := taught(t, before+lua+after)
		for _, viewer := range []string{"green", "blue", runtime.Onlooker} {
			fingerprints := strings.NewReplacer(game.Rules().Fingerprint(), "", quiet.Rules().Fingerprint(), "")
			assert.Equal(t, fingerprints.Replace(allToldTo(t, quiet, viewer)), fingerprints.Replace(allToldTo(t, game, viewer)), lua)
		}
		assert.NotEmpty(t, lessonsOf(game, "red"))
	}
}

func TestThoseWhoLearnAreNotToldWhoElseDoes(t *testing.T) {
	alone, together := taught(t, `learn(red, game.row, "shiny")`), taught(t, `learn({ red, green, blue }, game.row, "shiny")`)
	one, _ := alone.Events("red", 0)
	other, _ := together.Events("red", 0)
	assert.Equal(t, one, other)
	assert.Equal(t, alone.View("red"), together.View("red"))
	assert.Empty(t, lessonsOf(together, runtime.Onlooker))

	open := taught(t, `learn(players, game.row[1], "shiny")`)
	assert.Equal(t, []string{"all learn: the first card in the row is shiny"}, lessonsOf(open, runtime.Onlooker))
	assert.Equal(t, []runtime.Clue{{Text: "shiny", Places: []string{"row.1"}, Kinds: []string{"a", "d"}, Least: 1, Most: 1, Public: true}},
		open.View(runtime.Onlooker).Zone("row").Pieces[0].Clues)
}

func TestAFaceThatWasLearntIsNamedInThatSeatsEvents(t *testing.T) {
	game := taught(t, `learn(red, game.row[1]) game.row[1]:move_to(game.row) log("look", game.row[2])`)
	for viewer, want := range map[string]string{"red": "Ace", "green": "the second card in the row"} {
		events, _ := game.Events(viewer, 0)
		assert.Equal(t, want, events[slices.IndexFunc(events, func(e runtime.Event) bool { return e.ID == "look" })].Text)
	}
}

func TestALearntValueStaysAsItWasSeen(t *testing.T) {
	game := taught(t, `green.gold = 4 learn(red, green, "gold")`)
	mustPlay(t, game, "red", "pass")
	assert.Equal(t, 8, game.View("green").Value("green.gold").Number)
	assert.Equal(t, 4, game.View("red").Value("green.gold").Number, "a change would tell red that there was one")
	assert.Equal(t, "hidden", game.View("blue").Value("green.gold").Type)
	for n := range uint64(20) {
		assert.Equal(t, 4, sampleOf(t, game, "red", 1, n).Game.View(runtime.Referee).Value("green.gold").Number)
	}
}

func TestMistakesInLearningAreRefusedWithTheirLine(t *testing.T) {
	for lua, message := range map[string]string{
		`learn(game.row, red)`:                                     "learn needs a player",
		`learn(red, game.row, "color")`:                            `did you mean "colour"`,
		`learn(red, game.row, nil)`:                                "needs a key, a filter or a list",
		`learn(red, game.row, "colour", nil)`:                      "to compare with",
		`learn(red, game.row, {})`:                                 "needs a key, a filter or a list",
		`learn(red, game.row, { red })`:                            "a list of ids and tags",
		`learn(red, nil)`:                                          "needs pieces or zones",
		`learn(red, green, "hand")`:                                "give learn a zone",
		`learn(red, game, "kept")`:                                 "may hold a piece",
		`learn_count(red, game.row)`:                               "needs a key, a filter or a list",
		`learn_count(red, { game.row, green.hand }, "shiny")`:      "count each hand by itself",
		`learn_at_least(red, game.row, "shiny")`:                   "needs a whole number",
		`local card = game.row[1] card:destroy() learn(red, card)`: "destroyed",
	} {
		_, err := teaching(lua)
		require.ErrorContains(t, err, message, lua)
		assert.ErrorContains(t, err, "main.lua:2", lua)
	}
	for hook, message := range map[string]string{
		`learn(players, game.row)`: "for that player alone",
		`learn(player, game.deck)`: "look into a shuffled pile",
		`player.gold = 1`:          "may only read",
	} {
		rules, err := toyLibrary(teachingYAML, `function steps.setup() ask(players[1], offer.pass()) return result() end
			function hooks.knows(player) `+hook+` end`).Load(runtime.Setup{Game: "toy"})
		require.NoError(t, err)
		_, err = rules.Start(runtime.Config{})
		assert.ErrorContains(t, err, message)
		assert.ErrorContains(t, err, "main.lua:2")
	}
}

func TestAKnownCardOfAPileIsGivenItsPlace(t *testing.T) {
	for lua, want := range map[string]string{
		`card:move_under(game.deck)`: "deck: bottom: Ace (seen), 2 unseen",
		`card:move_to(game.deck)`:    "deck: top: Ace (seen), 2 unseen",
		`card:move_to(game.deck, 2)`: "deck: 2 from the top: Ace (seen), 2 unseen",
	} {
		assert.Contains(t, taught(t, `local card = game.row[1] show(card, red) `+lua).View("red").Text(), want)
	}
}

// sidesKnown gives, by player, the side that a view has on that player's role.
func sidesKnown(view *runtime.View) map[string]string {
	sides := map[string]string{}
	for _, player := range view.Players {
		role := view.Zone(player.Name + ".role").Pieces[0]
		if role.Kind != "" {
			sides[player.Name] = map[bool]string{true: "side spy", false: "side town"}[role.Kind == "agent" || role.Kind == "chief"]
		} else if len(role.Clues) > 0 {
			sides[player.Name] = role.Clues[0].Text
		}
	}
	return sides
}

func TestInASampleTheNewSpiesKnowEachOther(t *testing.T) {
	rules := loadSampled(t, runtime.Setup{Game: "hidden-roles", PlayerCount: 7})
	game, err := rules.Start(runtime.Config{Chance: scriptedChance{"roles": {"citizen", "agent", "seer", "chief", "citizen", "agent", "citizen"}}})
	require.NoError(t, err)
	twin, err := rules.Start(runtime.Config{Chance: scriptedChance{"roles": {"citizen", "seer", "citizen", "citizen", "agent", "chief", "agent"}}})
	require.NoError(t, err)
	teams := map[string]bool{}
	for n := range testenv.Repeats(uint64(300)) {
		sample, ofTwin := sampleOf(t, game, "red", 1, n).Game, sampleOf(t, twin, "red", 1, n).Game
		truth := sidesKnown(sample.View(runtime.Referee))
		teams[fmt.Sprint(truth)] = true
		for player, side := range truth {
			want := map[string]string{player: side}
			if side == "side spy" {
				want = truth
			}
			require.Equal(t, want, sidesKnown(sample.View(player)))
			require.Equal(t, sample.View(player), ofTwin.View(player))
		}
		require.Equal(t, sidesKnown(game.View(runtime.Referee)), sidesKnown(sampleOf(t, game, "green", 1, n).Game.View(runtime.Referee)))
	}
	testenv.NeedsFullSize(t)
	assert.Len(t, teams, 20, "any three of the six others")
}

func TestASampleDoesNotGiveASeatAPartnerThatItWouldHaveMet(t *testing.T) {
	rules, err := toyLibrary(`
players: 3
zones: {deck: {type: pile, shuffled: true}, PLAYER.role: {type: row, seen-by: owner}}
components: {roles: {into: deck, list: [{id: wolf, copies: 2}, {id: sheep, copies: 3}]}}
verbs: {pass: {}}`, `
function hooks.knows(player) if player.role:has("wolf") then learn(player, gather(players, "role", "wolf")) end end
function steps.setup()
  for _, player in ipairs(players) do game.deck:deal(player.role) end
  ask(players[1], offer.pass())
  return result()
end`).Load(runtime.Setup{Game: "toy"})
	require.NoError(t, err)
	game, err := rules.Start(runtime.Config{Chance: scriptedChance{"deck": {"wolf", "sheep", "sheep"}}})
	require.NoError(t, err)
	for n := range uint64(40) {
		sample := sampleOf(t, game, "red", 1, n)
		require.True(t, sample.Plausible)
		require.Equal(t, []string{"sheep", "sheep"}, slices.Concat(kindsIn(sample.Game, "green.role"), kindsIn(sample.Game, "blue.role")))
	}
}

var learningLibrary = grimoire.NewLibrary(os.DirFS("testdata/learning"))

// The test keeps its own notes of a whole game of asking and showing, as a player would.
func TestSamplesAgreeWithEveryAnswerOfALongDeductionGame(t *testing.T) {
	type answer struct {
		player string
		cards  []string
		holds  bool
	}
	for _, players := range []int{3, 6} {
		game := startIn(t, learningLibrary, runtime.Setup{Game: "manor", PlayerCount: players}, runtime.Config{Seed: runtime.SeedOf(1)})
		var notes []answer
		var asked []string
		for rng, asker := generator(1), ""; game.Result() == nil; {
			player, move := randomMove(t, game, rng)
			if player == "red" {
				sample := sampleOf(t, game, "red", 1, uint64(len(notes)))
				require.True(t, sample.Plausible)
				for _, note := range notes {
					require.Equal(t, note.holds, slices.ContainsFunc(kindsIn(sample.Game, note.player+".hand"), func(kind string) bool { return slices.Contains(note.cards, kind) }))
				}
			}
			switch {
			case move.Verb == "suggest":
				asker, asked = player, []string{move.Fields[0].Values[0], move.Fields[1].Values[0], move.Fields[2].Values[0]}
			case move.Verb == "show" && asker == "red":
				notes = append(notes, answer{player, move.Fields[0].Values, true})
			default:
				notes = append(notes, answer{player, asked, move.Verb == "show"})
			}
			require.NoError(t, game.Apply(player, move))
		}
		assert.Greater(t, len(notes), 40)
	}
}

// A blind deal of these five cards would be right about once in a hundred million tries.
func TestAHandThatHintsHaveNamedIsSampledAtOnce(t *testing.T) {
	hand := []string{"red-5", "white-5", "blue-5", "green-5", "gold-5"}
	game := startIn(t, learningLibrary, runtime.Setup{Game: "fireworks", PlayerCount: 2}, runtime.Config{Seed: runtime.SeedOf(1), Chance: scriptedChance{"deck": hand}})
	for _, hint := range []string{"colour red red", "colour red white", "colour red blue", "colour red green", "number red 5"} {
		mustPlay(t, game, "red", "number green 1")
		mustPlay(t, game, "green", hint)
	}
	sample := sampleOf(t, game, "red", 1, 1)
	assert.True(t, sample.Plausible)
	assert.Equal(t, hand, kindsIn(sample.Game, "red.hand"))
}

func TestAnArmyIsKnownByItsOwnerAndByItsMoves(t *testing.T) {
	game := startIn(t, learningLibrary, runtime.Setup{Game: "ranks"}, runtime.Config{Seed: runtime.SeedOf(1),
		Chance: scriptedChance{"red.camp": {"wall", "wall", "runner", "runner", "guard"}, "green.camp": {"runner"}}})
	mustPlay(t, game, "red", "march a2 a3")
	cells := game.View("green").Zone("field").Cells
	assert.Equal(t, []string{"", "red"}, []string{cells[0].Pieces[0].Kind, cells[0].Pieces[0].Owner})
	assert.Equal(t, "guard", cells[8].Pieces[0].Kind, "only the guard has the rank 2")
	assert.Equal(t, "red", game.View(runtime.Onlooker).Zone("field").Cells[0].Pieces[0].Owner)
}

func TestAVariantsOwnLearnLeavesTheHintsGameAlone(t *testing.T) {
	game := startIn(t, grimoire.NewLibrary(fstest.MapFS{
		"content/hints/variants/own.yaml": {Data: []byte("game: hints\nscript: own.lua\n")},
		"scripts/hints/own.lua":           {Data: []byte(`function learn() return 7 end wrap(hooks, "plausible", function(base, player) return learn() == 7 and base(player) end)`)},
	}, os.DirFS("../examples")), runtime.Setup{Game: "hints", Variants: []string{"own"}}, runtime.Config{Seed: runtime.SeedOf(1), Chance: scriptedChance{"deck": {"gold-1", "gold-1", "gold-1", "gold-2"}}})
	mustPlay(t, game, "red", "hint green gold")
	assert.Equal(t, "gold", game.View("green").Zone("green.hand").Pieces[0].Clues[0].Text)
	assert.True(t, sampleOf(t, game, "green", 1, 1).Plausible)
}

func BenchmarkSampleWithClues(b *testing.B) {
	for _, setup := range []runtime.Setup{{Game: "fireworks", PlayerCount: 2}, {Game: "manor", PlayerCount: 6}, {Game: "ranks"}} {
		b.Run(setup.Game, func(b *testing.B) {
			game, rng := startIn(b, learningLibrary, setup, runtime.Config{Seed: runtime.SeedOf(1)}), generator(1)
			require.NoError(b, game.Play(b.Context(), runtime.Lineup{Policies: slices.Repeat([]runtime.Policy{runtime.Random(rng)}, len(game.Rules().Players())), MaxMoves: 55}))
			for b.Loop() {
				sample, err := game.Sample(game.Asked()[0], 1, rng)
				require.NoError(b, err)
				require.True(b, sample.Plausible)
			}
		})
	}
}

func TestTheRecipeForKnowledgeRuns(t *testing.T) {
	game := startIn(t, toyLibrary(`
players: 4
zones: {deck: {type: pile, shuffled: true}, PLAYER.role: {type: row, seen-by: owner}}
components: {roles: {into: deck, list: [{id: seer, side: town}, {id: baker, side: town}, {id: agent, side: spy, copies: 2}]}}
verbs: {point: {fields: {at: {secret: true}}}, pass: {}}`, recipe(t, "hooks.knows")+`
function steps.setup() for _, player in ipairs(players) do game.deck:deal(player.role) end return "night" end
function steps.day() ask(players[1], offer.pass()) return result() end`),
		runtime.Setup{Game: "toy"}, runtime.Config{Chance: scriptedChance{"deck": {"seer", "agent", "baker", "agent"}}})
	for _, turn := range [][2]string{{"red", "green"}, {"green", "red"}, {"blue", "green"}, {"yellow", "red"}} {
		mustPlay(t, game, turn[0], "point "+turn[1])
	}
	assert.Equal(t, map[string]string{"red": "side town", "green": "side spy"}, sidesKnown(game.View("red")))
	assert.Equal(t, map[string]string{"red": "side town", "green": "side spy", "blue": "side town", "yellow": "side spy"}, sidesKnown(game.View("green")))
	assert.Equal(t, map[string]string{"blue": "side town"}, sidesKnown(game.View("blue")))
}

func TestWhetherAMoveTaughtAnyoneIsNoPartOfAnUndo(t *testing.T) {
	for _, lua := range []string{`if false then learn(green, game.row) end`, `learn(green, game.row)`} {
		game := taught(t, `ask(red, offer.pass()) `+lua)
		mustPlay(t, game, "red", "pass")
		undo, err := game.Undo(t.Context(), "red")
		require.NoError(t, err)
		assert.True(t, undo.Disclosed)
	}
}

func TestAFilterMayListSeveralWords(t *testing.T) {
	game := taught(t, `green.gold = count({ game.row, green.hand }, { "b", "shiny" }) blue.gold = game.row[2]:is({ "a", "b" }) and 1 or 2
		learn(red, game.row, game.row[1]) learn(red, game.row[2], kinds.e)`)
	assert.Equal(t, 3, game.View("green").Value("green.gold").Number, "a, b and d")
	assert.Equal(t, 2, game.View("blue").Value("blue.gold").Number)
	assert.Equal(t, []string{"you learn in secret: the first card in the row is Ace; the second card in the row is not Ace", "you learn in secret: the second card in the row is not e"}, lessonsOf(game, "red"))
}

func knowledgeRecipe(t *testing.T, holding string) string {
	page, err := os.ReadFile("../docs/knowledge.md")
	require.NoError(t, err)
	blocks := regexp.MustCompile("(?s)```lua\n(.*?)```").FindAllStringSubmatch(string(page), -1)
	return blocks[slices.IndexFunc(blocks, func(block []string) bool { return strings.Contains(block[1], holding) })][1]
}

func TestTheRecipeForSwappedRolesRuns(t *testing.T) {
	game := startIn(t, toyLibrary(`
players: 3
zones: {deck: {type: pile, shuffled: true}, PLAYER.role: {type: row, seen-by: owner}}
fields: {PLAYER.chose: {type: player, seen-by: owner}}
components: {roles: {into: deck, list: [robber, wolf, baker]}}
verbs: {point: {fields: {at: {secret: true}}}, pass: {}}`, knowledgeRecipe(t, "robber")+`
function steps.setup()
  for _, player in ipairs(players) do game.deck:deal(player.role) end
  for _, answer in ipairs(ask_sealed(players, function(player) return offer.point(one_of(player.others)) end)) do answer.player.chose = answer.at end
  ask(players[1], offer.pass())
  for seat, role in ipairs(roles_after_the_night()) do if role:is("wolf") then return result(players[seat]) end end
end`), runtime.Setup{Game: "toy"}, runtime.Config{Chance: scriptedChance{"deck": {"robber", "wolf", "baker"}}})
	for _, turn := range [][2]string{{"red", "green"}, {"green", "blue"}, {"blue", "red"}} {
		mustPlay(t, game, turn[0], "point "+turn[1])
	}
	assert.Equal(t, "wolf", game.View("red").Zone("green.role").Pieces[0].Kind)
	for _, played := range []*runtime.Game{sampleOf(t, game, "red", 1, 1).Game, game} {
		mustPlay(t, played, "red", "pass")
		assert.Equal(t, []string{"red"}, played.Result().Winners, "the robber has taken the wolf")
	}
}

func TestThePagesGameOfDeductionIsTheOneThatIsTested(t *testing.T) {
	script, err := os.ReadFile("testdata/learning/scripts/manor/main.lua")
	require.NoError(t, err)
	words := func(lua string) string { return strings.Join(strings.Fields(lua), " ") }
	assert.Contains(t, words(string(script)), strings.TrimSuffix(words(knowledgeRecipe(t, "game.asked")), " end"))
}

func TestNothingIsLearntInsideSupposeEvenInAHook(t *testing.T) {
	game := startToy(t, teachingYAML, `
function hooks.knows(player) suppose(function() learn(player, game.row) learn(players, game.row, "colour") end) end
function steps.setup() game.deck:deal(game.row, 2) ask(players[1], offer.pass()) return result() end`)
	assert.Empty(t, lessonsOf(game, runtime.Referee))
	assert.Contains(t, game.View("red").Text(), "row: 1: ?, 2: ?")
}

func TestCluesStayTrueWhenARecordSetsThePosition(t *testing.T) {
	game := taught(t, `learn(red, game.row, "colour") learn(red, green.hand, "colour", "red")`)
	rec, err := game.Record(runtime.Referee)
	require.NoError(t, err)
	rec.Entries = append(rec.Entries, record.Entry{Kind: record.Set, Assignments: []record.Assignment{
		{Path: "row", Values: []string{"e", "b"}, List: true}, {Path: "green.hand", Values: []string{"a", "f"}, List: true}}})
	replay, err := game.Rules().Replay(t.Context(), rec, runtime.ReplayOptions{})
	require.NoError(t, err)
	require.Nil(t, replay.Fault)
	require.Equal(t, []string{"e", "b"}, kindsIn(replay.Game, "row"))
	requireTrueClues(t, replay.Game, "red")
	assert.True(t, sampleOf(t, replay.Game, "red", 1, 1).Plausible)
}
