package judge_test

import (
	"context"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/internal/testenv"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/record"
	"github.com/grimoire-engine/grimoire/validate"
)

// gameOf is a game called "t", before the built-in and the example games.
func gameOf(t *testing.T, yaml, lua string) *validate.Validator {
	own := fstest.MapFS{"content/t/game.yaml": {Data: []byte(yaml)}, "scripts/t/main.lua": {Data: []byte(lua)}}
	return &validate.Validator{Library: grimoire.NewLibrary(own, os.DirFS(testenv.Root(t, "examples")))}
}

func usualGames(t *testing.T) *validate.Validator { return gameOf(t, "", "") }

// notesText puts the first entry on the line after the header and "moves:".
func notesText(header string, entries ...string) string {
	return header + "\nmoves:\n  - " + strings.Join(entries, "\n  - ") + "\n"
}

func reportOn(t *testing.T, v *validate.Validator, text string) validate.Report {
	for report := range v.File(t.Context(), "notes.yaml", []byte(text), nil) {
		return report
	}
	panic("no report")
}

// verdictOn is "valid", or the verdict with its line and rule.
func verdictOn(t *testing.T, v *validate.Validator, header string, entries ...string) string {
	report := reportOn(t, v, notesText(header, entries...))
	if report.Verdict == validate.Valid {
		return "valid"
	}
	t.Log(report.Message)
	return strings.TrimSpace(fmt.Sprint(report.Verdict, " ", report.Line, " ", report.Rule))
}

func TestAReadingMayLieAnyWayBack(t *testing.T) {
	v := gameOf(t, "players: 1\ntracks: {when: {}}\nverbs: {act: {}, wait: {}, pass: {}}", `
function steps.setup()
  for chance = 1, 3 do
    if ask(players[1], offer.act(), offer.pass():default()) == "act" then game.when = chance end
  end
  return "wait"
end
function steps.wait() ask(players[1], offer.wait()) return "wait" end`)
	waits := strings.Repeat("red: wait\n  - ", 300)
	assert.Equal(t, "valid", verdictOn(t, v, "game: t", "red: act", waits+"expect: {when: 3}"))
	assert.Equal(t, "invalid 304 expect", verdictOn(t, v, "game: t", "red: act", waits+"expect: {when: 4}"))
}

func TestTheSharedCasesGetTheirVerdicts(t *testing.T) {
	for folder, want := range map[string]map[string]string{
		"omitted-pass": {"without-pass": "valid 0", "four-players": "valid 0", "nocturne-solo": "valid 0"},
		"doubled-line": {"notes": "invalid 25"},
		"hanabi-notes": {"full": "valid 0", "notes": "valid 0", "seat": "valid 0"},
	} {
		dir := testenv.Shared(t, "cases", folder)
		for name, verdict := range want {
			data, err := os.ReadFile(dir + "/" + name + ".yaml")
			require.NoError(t, err)
			report := reportOn(t, &validate.Validator{Library: grimoire.NewLibrary(os.DirFS(dir)), NoHints: true}, string(data))
			assert.Equal(t, verdict, fmt.Sprint(report.Verdict, " ", report.Line), "%s/%s: %s", folder, name, report.Message)
		}
	}
}

const market = `
players: 2
zones: {deck: {type: pile, shuffled: true}, stalls: {type: slots, size: 12}, heap: pile}
components: {cards: {numbers: {from: 1, to: 12}, into: deck}}
verbs: {take: {fields: {card: there}}}
rules: {there: Take a card that is there.}`

// marketScript gives another turn to whoever takes a card that passes a test.
func marketScript(test string) string {
	return `
function steps.setup() game.deck:fill(game.stalls) return "turn", players[1] end
function steps.turn(player)
  local _, card = ask(player, offer.take(one_of(game.stalls)))
  local again = ` + test + `
  card:move_to(game.heap)
  return "turn", again and player or player.next
end`
}

func TestPiecesThatNothingTellsApartCountOnceInAProof(t *testing.T) {
	var takes []string
	for card := 1; card <= 9; card++ {
		takes = append(takes, fmt.Sprintf("%s: take %d", []string{"green", "red"}[card%2], card))
	}
	takes = append(takes, "red: take 10")
	v := gameOf(t, market, marketScript("false"))
	v.Budget = 5000
	assert.Equal(t, "invalid 12 turn", verdictOn(t, v, "game: t", takes...))

	// Under each of these the ninth card may have lain where it gives another turn.
	for _, test := range []string{
		"card.position == 12", `card.cell.name == "12"`, "card == game.stalls[12]", "card.cell == game.stalls.cells[12]",
		"#card.cell.neighbours == 1",
	} {
		assert.Equal(t, "valid", verdictOn(t, gameOf(t, market, marketScript(test)), "game: t", takes...), test)
	}
	assert.Equal(t, "valid", verdictOn(t, v, "game: t", "red: take 1", "green: take 2", "red: take stalls.1", "green: take stalls.2"))
}

func TestAHandWithUnknownCardsMayLieInAnyOrder(t *testing.T) {
	const game = `
players: 1
zones: {deck: {type: pile, shuffled: true}, row: row, PLAYER.hand: hand}
components: {cards: {into: deck, list: [a, b, c]}}
verbs: {go: {}}`
	for _, lay := range []string{"hand[1]:move_to(game.row)", "hand:move_all(game.row)"} {
		v := gameOf(t, game, `function steps.setup()
  local hand = players[1].hand
  game.deck:deal(hand, 2)
  ask(players[1], offer.go())
  return "lay"
end
function steps.lay() local hand = players[1].hand `+lay+` return result() end`)
		for _, draws := range []string{"c, a", "c, _"} {
			assert.Equal(t, "valid", verdictOn(t, v, "game: t", "chance: {deck: ["+draws+"]}", "red: go", "expect: {row.1: a}"), "%s after %s", lay, draws)
		}
	}
}

func TestAStackedOutcomeMustBePossibleInSomeContinuation(t *testing.T) {
	const game = `
players: 1
zones: {deck: {type: pile, shuffled: true, refill: heap}, heap: pile, other: {type: pile, shuffled: true}}
components: {cards: {into: deck, list: [a, b]}, others: {into: other, list: [x, y]}}
verbs: {go: {}}`
	script := func(more string) string {
		return `function steps.setup() ask(players[1], offer.go()) game.deck:deal(game.heap) ` + more + ` return "setup" end`
	}
	plain := gameOf(t, game, script("-- no need to shuffle\n"))
	for stack, want := range map[string]string{
		"deck: [a, b, a]": "valid", "deck: [a, _, a, a]": "valid", "deck: [a, a]": "invalid 3 chance", "deck: [a, b, z]": "invalid 3 chance",
		"other: [y, x]": "valid", "other: [x, x]": "invalid 3 chance", "other: [x, y, x]": "invalid 3 chance", "other: [a]": "invalid 3 chance",
	} {
		assert.Equal(t, want, verdictOn(t, plain, "game: t", "chance: {"+stack+"}", "red: go"), stack)
	}
	shuffling := gameOf(t, game, script("game.other:shuffle()"))
	assert.Equal(t, "valid", verdictOn(t, shuffling, "game: t", "chance: {other: [x, x]}", "red: go"))
	assert.Equal(t, "invalid 3 chance", verdictOn(t, shuffling, "game: t", "chance: {deck: [a, a]}", "red: go"))
	assert.Equal(t, "invalid 3 chance", verdictOn(t, plain, "game: pig", "chance: {die: [3, 9]}", "red: roll"))
	assert.Equal(t, "valid", verdictOn(t, plain, "game: pig", "chance: {die: [3, 3]}", "red: roll"))
}

func TestAnExpectWithGapsChecksEachCell(t *testing.T) {
	v := usualGames(t)
	for expect, want := range map[string]string{
		`board: [x, "-", "-", "-", o, "-", "-", "-", "-"]`: "valid", `board: [x, "-", "-", "-", o]`: "valid", `board: [x, o]`: "valid",
		`board: [_, "-", "-", "-", _]`: "valid", `board.c3: "-"`: "valid", `board.a1: "-"`: "invalid 5 expect",
		`board: [x, "-", o]`: "invalid 5 expect", `board: [x, "-"]`: "invalid 5 expect", `board: [x, "-", "-", "-", o, "-", "-", "-", "-", "-"]`: "invalid 5 expect",
	} {
		assert.Equal(t, want, verdictOn(t, v, "game: tic-tac-toe", "red: mark a1", "green: mark b2", "expect: {"+expect+"}"), expect)
	}
}

func TestAHintNeverProposesAnImpossibleSet(t *testing.T) {
	v := gameOf(t, `
players: 1
zones: {deck: {type: pile, shuffled: true}, heap: pile, PLAYER.hand: hand}
components: {cards: {into: deck, list: [a, b, c, d]}}
verbs: {play: {fields: {cards: own}}}
rules: {own: Play your own cards.}`, `
function steps.setup() game.deck:deal(players[1].hand, 2) return "turn" end
function steps.turn()
  local _, cards = ask(players[1], offer.play(some_of(players[1].hand)))
  for _, card in ipairs(cards) do card:move_to(game.heap) game.deck:deal(players[1].hand) end
  return "turn"
end`)
	hints := func(moves ...string) string {
		report := reportOn(t, v, notesText("game: t", append([]string{"chance: {deck: [a, b, c]}"}, moves...)...))
		require.Equal(t, validate.Invalid, report.Verdict)
		return strings.Join(report.Hints, "\n")
	}
	assert.Empty(t, hints("red: play a", "red: play a"), "the only a lies on the heap")
	assert.Empty(t, hints("red: play a,a"))
	assert.Contains(t, hints("red: play a", "red: play d", "red: play b"), "set: {red.hand: [b, d]}")
}

func TestTheBudgetCountsWork(t *testing.T) {
	script := func(turns int) string {
		return fmt.Sprintf(`function steps.setup() for _ = 1, %d do end game.n = game.n + roll("d") ask(players[1], offer.go()) return "setup" end`, turns)
	}
	verdict := func(turns int) validate.Report {
		v := gameOf(t, "players: 1\ntracks: {n: {min: 0}}\ndice: {d: 6}\nverbs: {go: {}}", script(turns))
		v.Budget, v.NoHints = 5000, true
		return reportOn(t, v, notesText("game: t", "red: go", "red: go", "expect: {n: 19}"))
	}
	assert.Equal(t, validate.Invalid, verdict(1).Verdict)
	heavy := verdict(200_000)
	assert.Equal(t, validate.Undecided, heavy.Verdict)
	assert.Contains(t, heavy.Message, "n should be 19, but it is")
	assert.Equal(t, heavy, verdict(200_000))
}

// flaky is a context that goes wrong for a moment, when it is polled for the n-th time.
type flaky struct {
	context.Context
	n    int
	fail func() error
}

func (f *flaky) Err() error {
	f.n--
	if f.n == 0 || f.n == -1 {
		return f.fail()
	}
	return nil
}

func TestTheSearchSwallowsNoErrorThatIsNotTheDeals(t *testing.T) {
	rules, err := usualGames(t).Library.Load(runtime.Setup{Game: "pig"})
	require.NoError(t, err)
	rec := &record.Record{Game: "pig", Result: &record.Result{Winners: []string{"green"}}}
	for range 12 {
		rec.Entries = append(rec.Entries, record.Entry{Player: "red", Move: record.Move{Verb: "roll"}})
	}
	for _, n := range []int{2, 100, 500} {
		_, err := rules.Replay(&flaky{t.Context(), n, func() error { return context.Canceled }}, rec, runtime.ReplayOptions{})
		require.ErrorIs(t, err, context.Canceled, n)
		_, err = rules.Replay(&flaky{t.Context(), n, func() error { panic("planted") }}, rec, runtime.ReplayOptions{})
		require.ErrorAs(t, err, new(*problem.Internal))
	}
}

func TestTheManualsExample(t *testing.T) {
	page, err := os.ReadFile(testenv.Root(t, "docs", "search.md"))
	require.NoError(t, err)
	notes := string(regexp.MustCompile("(?s)```yaml\n(.*?)```").FindSubmatch(page)[1])
	v := usualGames(t)
	assert.Equal(t, validate.Valid, reportOn(t, v, notes).Verdict)
	added := reportOn(t, v, notes+"  - "+string(regexp.MustCompile("Add `(.*?)`").FindSubmatch(page)[1]))
	assert.Equal(t, "invalid 8", fmt.Sprint(added.Verdict, " ", added.Line))
	assert.Contains(t, string(page), fmt.Sprintf("is %d,000 by default", runtime.DefaultBudget/1000))

	v.Budget = 1
	assert.Equal(t, validate.Undecided, reportOn(t, v, notes).Verdict, "the first guesses should fail, as the page says")
}

func TestALineThatNoDealGetsPastIsInvalidThoughNoDealIsFoundThatReachesIt(t *testing.T) {
	v := gameOf(t, `
players: 2
zones: {deck: {type: pile, shuffled: true}, PLAYER.hand: hand}
components: {cards: {numbers: {from: 1, to: 40}, into: deck}}
verbs: {draw: {}, show: {fields: {card: own}}}
rules: {own: Show your own card.}`, `
function steps.setup() return "turn", players[1] end
function steps.turn(player)
  if ask(player, offer.draw(), offer.show(one_of(player.hand))) == "draw" then assert(game.deck:deal(player.hand).id) end
  return "turn", player.next
end`)
	v.Budget, v.NoHints = 20_000, true
	// Red cannot show green's card, but to prove it the search would have to try every deal.
	report := reportOn(t, v, notesText("game: t", "red: draw", "green: draw", "red: draw", "green: draw", "red: draw",
		"green: show 7", "red: show 7", "red: draw"))
	assert.Equal(t, "invalid 10 turn", fmt.Sprint(report.Verdict, " ", report.Line, " ", report.Rule))
	assert.Contains(t, strings.Join(report.Notes, "\n"), "line 9: no deal was found")
}

func TestThePackageCommentsExample(t *testing.T) {
	v := gameOf(t, `
players: 1
zones: {deck: {type: pile, shuffled: true}, heap: pile, PLAYER.hand: hand}
components: {cards: {into: deck, list: [ace, king, queen]}}
tracks: {PLAYER.points: {}}
verbs: {knock: {}, play: {fields: {card: own}}}
rules: {own: Play your own card.}`, `
function steps.setup()
  local red = players[1]
  game.deck:deal(red.hand)
  ask(red, offer.knock())
  if red.hand:has("ace") then red.points = 1 end
  local _, card = ask(red, offer.play(one_of(red.hand)))
  card:move_to(game.heap)
  return result()
end`)
	assert.Equal(t, "valid", verdictOn(t, v, "game: t", "red: knock", "red: play ace"))
	assert.Equal(t, "invalid 5 expect", verdictOn(t, v, "game: t", "red: knock", "red: play ace", "expect: {red.points: 0}"))
}
