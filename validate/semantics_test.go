package validate_test

import (
	"fmt"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"

	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/validate"
)

// In "relay" a player plays a number or draws. The other may then object, if they
// hold a card, and afterwards the first may cheer. Both default to a pass.
var relay = runtime.NewLibrary(fstest.MapFS{
	"content/relay/game.yaml": {Data: []byte(`
players: 2
zones: {deck: {type: pile, shuffled: true}, PLAYER.hand: hand, PLAYER.row: row}
tracks: {total: {min: 0, max: 9}, cheers: {min: 0}}
components: {cards: {into: deck, list: [a, b, c]}}
verbs: {add: {fields: {n: room}}, draw: {}, object: {fields: {card: own}}, cheer: {}, pass: {}}
rules: {room: Stay within 9., own: Use your own card.}
entries: {turn: {args: {player: player}}}`)},
	"scripts/relay/main.lua": {Data: []byte(`
function steps.setup() return "turn", players[1] end
function steps.turn(player)
  local verb, n = ask(player, offer.add(number(1, 9 - game.total)), offer.draw())
  local objection = offer.object(one_of(player.next.hand))
  if can(player.next, objection) then
    local _, card = ask(player.next, objection, offer.pass():default())
    if card then card:move_to(player.next.row) return "turn", player.next end
  end
  if ask(player, offer.cheer(), offer.pass():default()) == "cheer" then game.cheers = game.cheers + 1 end
  if verb == "draw" then game.deck:deal(player.hand) else game.total = game.total + n end
  if game.total == 9 then return result(player) end
  return "turn", player.next
end`)},
})

// judgeRelay puts the first entry on line 3, and anything after the moves last.
func judgeRelay(t *testing.T, entries []string, trailer string) validate.Report {
	text := "game: relay\nmoves:\n"
	for _, entry := range entries {
		text += "  - " + entry + "\n"
	}
	for report := range (&validate.Validator{Library: relay}).File(t.Context(), "r.yaml", []byte(text+trailer), nil) {
		return report
	}
	panic("no report")
}

func TestTheRecordFormat(t *testing.T) {
	for _, c := range []struct {
		name, want, trailer string
		entries             []string
	}{
		{name: "defaults may be left out", want: "valid", entries: []string{"red: add 2", "green: add 3", "expect: {total: 5}"}},
		{name: "an expect waits for the next move", want: "valid", entries: []string{"red: add 2", "expect: {total: 2}", "green: add 1"}},
		{name: "... and no longer", want: "invalid 4 expect", entries: []string{"red: add 2", "expect: {total: 2}", "red: cheer"}},
		{name: "a wrong expect comes before an illegal move", want: "invalid 4 expect", entries: []string{"red: add 2", "expect: {total: 7}", "green: add 9"}},
		{name: "a right one does not", want: "invalid 5 room", entries: []string{"red: add 2", "expect: {total: 2}", "green: add 9"}},
		{name: "game-over is closer than move", want: "invalid 4 game-over", entries: []string{"red: add 9", "red: draw"}},
		{name: "move is closer than turn", want: "invalid 4 move", entries: []string{"red: add 1", "red: draw"}},
		{name: "turn", want: "invalid 3 turn", entries: []string{"green: draw"}},
		{name: "an unreadable move", want: "invalid 3 move", entries: []string{`red: add "2`}},
		{name: "the end plays all defaults", want: "valid finished", entries: []string{"red: add 9"}, trailer: "result: {winners: [red]}"},
		{name: "a wrong winner", want: "invalid 4 result", entries: []string{"red: add 9"}, trailer: "result: {winners: []}"},
		{name: "a result too soon", want: "invalid 4 result", entries: []string{"red: add 8"}, trailer: "result: {winners: [red]}"},

		{name: "chance after its move", want: "valid", entries: []string{"red: draw", "chance: {deck: b}", "expect: {red.hand: [b]}"}},
		{name: "chance before its move", want: "valid", entries: []string{"red: add 1", "chance: {deck: b}", "green: draw", "expect: {green.hand: [b]}"}},
		{name: "chance too early", want: "invalid 4 chance", entries: []string{"red: add 1", "chance: {deck: b}", "green: add 1", "red: draw"}},
		{name: "chance left over", want: "invalid 4 chance", entries: []string{"red: draw", "chance: {deck: [b, c]}"}},
		{name: "a stack comes first, and may be too long", want: "valid", entries: []string{"chance: {deck: [c, a, b]}", "red: add 1", "green: add 1", "red: draw", "expect: {red.hand: [c]}"}},
		{name: "an impossible outcome", want: "invalid 6 chance", entries: []string{"red: draw", "chance: {deck: b}", "green: draw", "chance: {deck: b}"}},
		{name: "an unknown outcome is bound later", want: "valid", entries: []string{"red: draw", "chance: {deck: _}", "green: add 1", "red: object c"}, trailer: "seed: 1"},
		{name: "one card cannot be two", want: "invalid 6 own", entries: []string{"red: draw", "expect: {red.hand: [a]}", "green: add 1", "red: object c"}},

		{name: "refuse plays no default", want: "valid", entries: []string{"red: add 1", "refuse: {green: add 1, rule: turn}", "red: cheer"}},
		{name: "refuse of a legal move", want: "invalid 3 refuse", entries: []string{"refuse: {red: add 1}"}},
		{name: "refuse by another rule", want: "invalid 3 refuse", entries: []string{"refuse: {red: add 10, rule: own}"}},

		{name: "set reaches the offers", want: "valid finished", entries: []string{"red: add 8", "set: {total: 0}", "green: add 9"}},
		{name: "set moves pieces, and returns those displaced", want: "valid", entries: []string{"chance: {deck: a}", "red: draw",
			"set: {red.hand: [b], green.row: [c]}", "expect: {red.hand: [b], green.row: [c], deck: [a]}", "green: add 1", "red: object b"}},
		{name: "set takes a piece from wherever it lies", want: "valid", entries: []string{"chance: {deck: a}", "red: draw",
			"set: {green.row: [b, a]}", "expect: {red.hand.count: 0, green.row: [b, a], green.row.2: a}"}},
		{name: "order counts in a row", want: "invalid 4 expect", entries: []string{"set: {green.row: [b, a]}", "expect: {green.row: [a, b]}"}},
		{name: "set makes no second copy", want: "error 3", entries: []string{"set: {red.hand: [a, a]}"}},
		{name: "start", want: "valid finished", entries: []string{"green: add 1"}, trailer: "start: {at: turn player=green, set: {total: 8}}"},
		{name: "an unknown entry point", want: "error 4", entries: []string{"red: add 1"}, trailer: "start: {at: setup}"},
		{name: "an unknown path", want: "error 3", entries: []string{"expect: {totl: 0}"}},
		{name: "an unknown source", want: "error 3", entries: []string{"chance: {dek: a}"}},

		{name: "the pass of a player who was not asked", want: "valid noted", entries: []string{"red: add 1", "green: pass", "red: cheer"}},
		{name: "... but not of one who was never passed over", want: "invalid 3 turn", entries: []string{"green: pass", "red: add 1"}},
	} {
		report := judgeRelay(t, c.entries, c.trailer)
		got := string(report.Verdict)
		switch {
		case report.Verdict == validate.Invalid:
			got += fmt.Sprint(" ", report.Line, " ", report.Rule)
		case report.Verdict != validate.Valid:
			got += fmt.Sprint(" ", report.Line)
		case report.Finished:
			got += " finished"
		case c.want == "valid noted" && len(report.Notes) == 1:
			got += " noted"
		}
		assert.Equal(t, c.want, got, "%s: %s", c.name, report.Message)
	}
}

func TestAMoveMayBeReadAsComingAfterADefault(t *testing.T) {
	library := runtime.NewLibrary(fstest.MapFS{
		"content/twice/game.yaml": {Data: []byte("players: 1\ntracks: {when: {}}\nverbs: {act: {}, pass: {}}")},
		"scripts/twice/main.lua": {Data: []byte(`function steps.setup()
			for chance = 1, 2 do
			  if ask(players[1], offer.act(), offer.pass():default()) == "act" then game.when = chance end
			end
			return result() end`)},
	})
	for when, notes := range map[string]int{"1": 0, "2": 1} {
		for report := range (&validate.Validator{Library: library}).File(t.Context(), "r.yaml",
			[]byte("game: twice\nmoves:\n  - red: act\n  - expect: {when: "+when+"}"), nil) {
			assert.Equal(t, validate.Valid, report.Verdict, report.Message)
			assert.Len(t, report.Notes, notes)
		}
	}
}

func TestTheVerdictMentionsSetStartAndOtherRules(t *testing.T) {
	report := judgeRelay(t, []string{"set: {total: 1}"}, "start: {at: turn red}\nrules: 0123456789abcdef")
	assert.Equal(t, validate.Valid, report.Verdict)
	if assert.Len(t, report.Notes, 3) {
		assert.Contains(t, report.Notes[0], "other rules")
		assert.Contains(t, report.Notes[1], "line 4")
		assert.Contains(t, report.Notes[2], "line 3")
	}
}
