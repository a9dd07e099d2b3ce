package check_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/internal/testenv"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/check"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

const raceYAML = `title: Race
players: 2-3
constants: {goal: 4, spare: 9}
tracks:
  total: {min: 0}
  dust: {min: 0}
zones: {box: pile}
components:
  things: {into: box, list: [{id: pebble}]}
verbs:
  add: {fields: {n: step}}
  rest: {}
rules:
  step: Add one or two.
  never: Never.
  story: A rule that only describes.
messages:
  reached: "{total} is reached"
  silent: Never said.
`

const raceLua = `function steps.setup() return "turn", players[1] end
function steps.turn(player)
  local _, n = ask(player, offer.add(number(1, 2)))
  game.total = game.total + n
  if game.total >= constants.goal then
    log("reached", game.total) -- not if 1 < 2
    return result(player)
  end
  return "turn", player.next
end
`

func race(lua string, more map[string]string, records ...string) check.Plan {
	texts := map[string]string{"content/race/game.yaml": raceYAML, "scripts/race/main.lua": lua}
	for path, text := range more {
		texts[path] = text
	}
	plan := check.Plan{Folders: files(texts), Setup: runtime.Setup{Game: "race"}, Effort: 0.003}
	for i, text := range records {
		for rec, err := range record.All(fmt.Sprintf("r%d.yaml", i), []byte("game: race\n"+text), runtime.Limits{}) {
			plan.Tests = append(plan.Tests, check.Test{Record: rec, Err: err})
		}
	}
	return plan
}

func TestUnusedAndUnreachedThingsAreNotes(t *testing.T) {
	report := run(t, race(raceLua+`function steps.lost(player)
  ask(player, offer.add(number(1, 2):where(rules.never)))
  return "turn", player.totl
end
function effects.idle() end
function hooks.score()
  if game.total > 1 then return 1 end
  return 0
end
wrap(hooks, "score", function(score)
  return score() + 1
end)`, nil))
	assert.Empty(t, report.Faults)
	assert.Equal(t, `content/race/game.yaml:3: the constant spare is declared, but no script uses it
content/race/game.yaml:6: the track dust is declared, but no script uses it
content/race/game.yaml:12: the verb rest is declared, but no script offers it
content/race/game.yaml:19: the message silent is declared, but no script uses it
scripts/race/main.lua:11: no step leads to steps.lost
scripts/race/main.lua:15: effects.idle is defined, but no component names it
`, messages(report.Notes, check.Unused))
	assert.Contains(t, messages(report.Notes, check.Undeclared), `main.lua:13: no zone, track, field or key is called "totl"; did you mean "total"?`)
	assert.Equal(t, check.Reach{Total: 2, Missed: []check.Missed{{"never", "content/race/game.yaml", 15}}}, report.Coverage.Rules)
	assert.Equal(t, check.Reach{Total: 1, Missed: []check.Missed{{"pebble", "content/race/game.yaml", 9}}}, report.Coverage.Cards)
	assert.Equal(t, []check.Missed{{"", "scripts/race/main.lua", 12}, {"", "scripts/race/main.lua", 13}}, report.Coverage.Lines.Missed)
}

func TestWhatTheGameDidNotWriteIsNoNote(t *testing.T) {
	yaml := strings.Replace(raceYAML, "things: {", "things: {rotations: 1, ", 1) + "uses: lib.triggers"
	report := run(t, race(raceLua+`require("lib.triggers")
function effects.gust() return 1 end`, map[string]string{"content/race/game.yaml": yaml}))
	assert.Empty(t, report.Faults)
	assert.NotContains(t, messages(report.Notes, check.Unused), "rotation")
	assert.Empty(t, messages(report.Notes, check.Undeclared), "effects.gust is no misspelt dust")
	assert.Empty(t, report.Coverage.Rules.Missed)
}

func TestAScriptForBotsIsNotCounted(t *testing.T) {
	const helper = "local function lead()\n  return game.total\nend\nfunction hooks.score() return lead() end\nfunction strategies.any()\n  return 1\nend"
	for file, missed := range map[string]int{"bots.lua": 0, "extras.lua": 1} {
		report := run(t, race(raceLua, map[string]string{
			"content/race/game.yaml": raceYAML + "scripts: [main.lua, " + file + "]", "scripts/race/" + file: helper,
		}))
		assert.Len(t, report.Coverage.Lines.Missed, missed, file)
	}
}

func TestAnUndeclaredMessageOnAnUnreachedLineIsAFault(t *testing.T) {
	report := run(t, race(raceLua+"function steps.lost()\n return result({players[1], players[2]}, 'reachd')\nend", nil))
	assert.Equal(t, "scripts/race/main.lua:12: there is no message \"reachd\"; did you mean \"reached\"?\n", messages(report.Faults, check.Undeclared))
}

func TestEachPlayerCountAndVariantIsPlayed(t *testing.T) {
	report := run(t, race(raceLua, map[string]string{
		"content/race/variants/crowd.yaml": "script: crowd.lua",
		"content/race/variants/crowd.lua":  `wrap(steps, "setup", function(setup) if players[3] then error("too many") end return setup() end)`,
	}))
	assert.Len(t, report.Tables, 4)
	require.Len(t, report.Faults, 1)
	assert.Equal(t, "3 players with crowd", report.Faults[0].Table)
}

func TestVariantsThatConflictAreAFaultOnlyWhenAppliedTogether(t *testing.T) {
	plan := race(raceLua, map[string]string{
		"content/race/variants/long.yaml":  "constants: {goal: 8}",
		"content/race/variants/short.yaml": "constants: {goal: 2}",
		"content/race/variants/wary.yaml":  "excludes: [long, short]\nconstants: {goal: 3}",
	})
	report := run(t, plan)
	assert.Empty(t, report.Faults)
	noted := messages(report.Notes, check.Conflict)
	assert.Contains(t, noted, "variant short sets constants.goal to 2, but long")
	assert.NotContains(t, noted, "wary")
	plan.Setup.Variants = []string{"long", "short"}
	assert.Equal(t, noted, messages(run(t, plan).Faults, check.Conflict))
}

func TestEveryFailingRecordIsAFault(t *testing.T) {
	report := run(t, race(raceLua, nil, "moves:\n- red: add 1", "moves:\n- red: add 3", "moves: 7"))
	assert.Equal(t, 3, report.Records)
	require.Len(t, report.Faults, 2)
	assert.Equal(t, "r1.yaml:3", report.Faults[0].Place())
	assert.Contains(t, report.Faults[0].Message, "rule step")
	assert.Equal(t, "r2.yaml", report.Faults[1].File)
}

func TestTheBackstopIsReported(t *testing.T) {
	plan := race(raceLua, nil)
	plan.Backstop = time.Nanosecond
	report := run(t, plan)
	assert.True(t, report.OutOfTime)
	assert.Empty(t, report.Faults)
}

func TestMutantsThatNoRecordNoticesSurvive(t *testing.T) {
	// This record overshoots the goal of 4, never tries to add 3, and would still be won at 5.
	loose := "moves:\n- red: add 1\n- green: add 2\n- red: add 2\nresult: {winners: [red]}"
	survivors := func(records ...string) (report *check.Mutation, lines []string) {
		plan := race(raceLua, nil, records...)
		plan.Effort = 0.01
		report, err := check.Mutate(t.Context(), plan, nil)
		require.NoError(t, err)
		for _, s := range report.Survivors {
			lines = append(lines, fmt.Sprintf("%s:%d %s %s", s.File, s.Line, s.Old, s.New))
		}
		return report, lines
	}
	report, lines := survivors(loose)
	assert.Equal(t, []string{
		"content/race/game.yaml:3 4 5", "content/race/game.yaml:6 0 1",
		"scripts/race/main.lua:3 2 3", "scripts/race/main.lua:5 >= >",
	}, lines)
	assert.False(t, report.Passed)
	assert.Equal(t, 2, report.Harmless, "the spare constant and the log line")

	report, lines = survivors(loose, "moves:\n- expect: {total: 0, dust: 0}\n- refuse: {red: add 3}\n- red: add 2\n- green: add 2\nresult: {winners: [green]}")
	assert.Empty(t, lines)
	assert.True(t, report.Passed)

	report, _ = survivors("moves:\n- red: add 3")
	assert.Len(t, report.Faults, 1)
	assert.False(t, report.Passed)
}

func TestTheGamesThatShipHaveNoFaults(t *testing.T) {
	folders := shippedGames(t)
	for _, game := range testenv.Some(runtime.NewLibrary(folders...).Games()) {
		t.Run(game, func(t *testing.T) {
			t.Parallel()
			rules, err := runtime.NewLibrary(folders...).Load(runtime.Setup{Game: game})
			require.NoError(t, err)
			report := run(t, check.Plan{Folders: folders, Setup: runtime.Setup{Game: game, Players: rules.Players()}, Effort: 0.005})
			assert.Empty(t, report.Faults)
		})
	}
}

func TestAnAutomatedSeatsHookIsCountedAsARule(t *testing.T) {
	report := run(t, race(raceLua+"function hooks.automate(_, moves)\n  return moves[1]\nend", nil))
	assert.Equal(t, []check.Missed{{"", "scripts/race/main.lua", 12}}, report.Coverage.Lines.Missed)
}
