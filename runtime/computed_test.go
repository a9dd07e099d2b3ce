package runtime_test

import (
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/check"
	"github.com/grimoire-engine/grimoire/validate"
)

const arenaYAML = `players: 2
zones:
  PLAYER.field: {type: row, in-play: yes}
  PLAYER.traps: {type: row, in-play: yes, seen-by: owner}
  PLAYER.hand: hand
  PLAYER.grave: pile
  deck: {type: pile, shuffled: true}
fields:
  PIECE.wounds: {type: number, only-in-play: yes}
  PIECE.host: {type: piece, when-host-leaves: PLAYER.grave}
computed:
  PIECE.power: {min: 0}
  PIECE.cost: {in: PLAYER.hand}
  PIECE.flying: no
  PLAYER.hand-limit: 8
  PLAYER.points: {seen-by: owner}
  tax: 1
verbs: {pass: {}}
messages: {wounds: its wounds}
components:
  cards:
    list:
      - {id: wolf, name: Wolf, power: 2, cost: 3, tags: [beast]}
      - {id: monk, power: 1, cost: 1}
      - {id: captain, name: Captain, power: 2, modifies: {value: power, add: 1, of: other-allies}}
      - {id: rage, name: Rage, modifies: {value: power, times: 1.5, of: allies, only: beast}}
      - {id: curse, name: Curse, modifies: {value: power, set: 1, of: enemies}}
      - {id: fog, name: Fog, modifies: {value: power, at-most: 2, of: all}}
      - {id: wings, modifies: [{value: flying, set: yes, of: host}, {value: power, add: -5, of: host}]}
      - {id: smith, modifies: {value: cost, add: -1, of: allies}}
      - {id: sage, power: 0, modifies: {value: power, add: 2, per: hand}}
      - {id: tower, modifies: [{value: hand-limit, add: 2}, {value: hand-limit, add: -1, of: opponents}, {value: tax, add: 4}]}
      - {id: hermit, power: 1, modifies: {value: power, add: 3, condition: few, most: 1}}
`

const arenaLua = `function conditions.few(modifier, player, card) return card == modifier.card and #player.field <= modifier.most end
function computed.points(player) return #player.hand * 10 end
modify("power", "wounds", function(card, power) return power - card.wounds end)
function steps.wait() ask(players[1], offer.pass()) return result() end
`

// arena runs a body as the set-up, and waits at a question.
func arena(t *testing.T, body string) *runtime.Game {
	t.Helper()
	return startToy(t, arenaYAML, arenaLua+`function steps.setup() local red, green = players[1], players[2]
		local function put(id, zone) return (zone or red.field):create(id, zone and zone.owner or red) end
		`+body+` return "wait" end`)
}

func TestModifiersApplyAsTheirKeysSay(t *testing.T) {
	for name, body := range map[string]string{
		"printed":             `assert(put("wolf").power == 2 and put("rage").power == nil and red.hand_limit == 8 and game.tax == 1)`,
		"others of a side":    `local w, c, e = put("wolf"), put("captain"), put("wolf", green.field) assert(w.power == 3 and c.power == 2 and e.power == 2)`,
		"each copy counts":    `local a, b = put("captain"), put("captain") assert(a.power == 3 and b.power == 3 and put("wolf").power == 4)`,
		"only while in play":  `local w, c = put("wolf"), put("captain", red.hand) assert(w.power == 2) c:move_to(red.field) assert(w.power == 3) c:move_to(red.grave) assert(w.power == 2)`,
		"only on those there": `put("captain") assert(put("wolf", red.hand).power == 2)`,
		"no number is gained": `put("captain") assert(put("tower").power == nil)`,
		"set, add, times":     `put("rage") put("captain") put("curse", green.field) assert(put("wolf").power == 3 and put("monk").power == 2)`,
		"rounding down":       `put("rage") put("captain") assert(put("wolf").power == 4)`,
		"scripts, then caps":  `put("fog", green.field) put("captain") put("captain") local w = put("wolf") w.wounds = 1 assert(w.power == 2) w.wounds = 3 assert(w.power == 1)`,
		"hosts and the range": `local w, m = put("wolf"), put("monk") put("wings").host = w assert(w.flying and w.power == 0 and m.flying == false and m.power == 1)`,
		"another zone":        `put("smith") assert(put("wolf", red.hand).cost == 2 and put("wolf", green.hand).cost == 3 and put("wolf").cost == 3)`,
		"per":                 `local s = put("sage") assert(s.power == 0) put("wolf", red.hand) put("wolf", red.hand) assert(s.power == 4)`,
		"players and game":    `put("tower") assert(red.hand_limit == 10 and green.hand_limit == 7 and game.tax == 5)`,
		"a condition":         `local h = put("hermit") assert(h.power == 4) put("wolf") assert(h.power == 1)`,
		"a change of sides":   `local w, c = put("wolf"), put("captain") assert(w.power == 3) c:move_to(green.field) assert(w.power == 2)`,
		"a hidden source":     `local w = put("wolf") assert(w.power == 2) put("captain", red.traps) assert(w.power == 3)`,
	} {
		t.Run(name, func(t *testing.T) { arena(t, body) })
	}
}

func TestADecimalFactorIsNotRoundedDownTooFar(t *testing.T) {
	game := startToy(t, `players: 1
zones: {field: {type: row, in-play: yes}}
computed: {price: 100}
verbs: {pass: {}}
components: {cards: {into: field, list: [{id: duty, modifies: {value: price, times: 1.15}}]}}`,
		`function steps.setup() ask(players[1], offer.pass()) return result() end`)
	assert.Equal(t, 115, game.View("").Value("price").Number)
}

func TestAViewGivesAComputedValueItsBaseAndItsReasons(t *testing.T) {
	game := arena(t, `local w = put("wolf") w.wounds = 1 put("captain") put("rage") put("tower") put("monk", red.hand)`)
	power := game.View("green").Zone("red.field").Pieces[0].Computed[0]
	assert.Equal(t, []int{3, 2}, []int{power.Value.Number, power.Base.Number})
	assert.Equal(t, []string{"+1 from Captain", "×1.5 from Rage", "-1 from its wounds"}, power.Why)
	assert.Nil(t, game.View("green").Zone("red.field").Pieces[1].Computed[0].Base, "the captain's own is as printed")

	assert.Equal(t, 10, game.View("red").Value("red.points").Number)
	assert.Equal(t, "hidden", game.View("green").Value("red.points").Type)
	assert.Empty(t, game.View("green").Zone("red.hand").Pieces[0].Computed, "it is known to be there, but not seen")
	text := strings.Join(game.View("red").Text(), "\n")
	assert.Contains(t, text, "hand limit: 10 [8, +2 from tower]")
	assert.Contains(t, text, "Wolf (power 3 [2, +1 from Captain, ×1.5 from Rage, -1 from its wounds], cost 3, wounds 1)")
}

func TestAHiddenSourceIsNotNamed(t *testing.T) {
	game := arena(t, `put("wolf") put("captain", red.traps) game.deck:deal(red.traps)`)
	assert.Equal(t, []string{"+1 from a hidden piece"}, game.View("green").Zone("red.field").Pieces[0].Computed[0].Why)
	assert.Equal(t, []string{"+1 from Captain"}, game.View("red").Zone("red.field").Pieces[0].Computed[0].Why)
}

func TestAttachedPiecesMeetTheirFateWhenTheHostLeaves(t *testing.T) {
	const tied = `local w, g = put("wolf"), put("wings") g.host = w w.wounds = 1 assert(host_of(g) == w and attached_to(w)[1] == g) `
	for name, body := range map[string]string{
		"to the grave":        `w:move_to(red.hand) assert(g.zone == red.grave and g.host == nil and w.wounds == 0)`,
		"destroyed":           `w:destroy() assert(g.zone == red.grave)`,
		"dealt at random":     `g:move_to(red.traps) red.field:deal(green.hand) assert(g.zone == red.grave)`,
		"staying in play":     `w:move_to(green.field) assert(g.host == w and w.flying and w.wounds == 1)`,
		"the other one first": `g:move_to(red.hand) assert(g.host == nil and #attached_to(w) == 0 and not w.flying)`,
		"in a chain":          `local m = put("monk") m.host = g w:move_to(red.hand) assert(m.zone == red.grave and #red.field == 0)`,
		"in a ring":           `w.host = g w:move_to(red.hand) assert(w.zone == red.hand and g.zone == red.grave)`,
	} {
		t.Run(name, func(t *testing.T) { arena(t, tied+body) })
	}
	for fate, body := range map[string]string{"stay": "g.zone == red.field", "follow": "g.zone == red.hand", "destroy": "g.zone == nil"} {
		startToy(t, strings.Replace(arenaYAML, "when-host-leaves: PLAYER.grave", "when-host-leaves: "+fate, 1), arenaLua+`
			function steps.setup() local red = players[1] local w, g = red.field:create("wolf"), red.field:create("wings")
			g.host = w w:move_to(red.hand) assert(g.host == nil and `+body+`) return "wait" end`)
	}
	view := arena(t, tied).View("green")
	assert.Equal(t, "red.field.1", view.Zone("red.field").Pieces[1].AttachedTo)
	assert.Regexp(t, `1: Wolf \(.*with wings\), 2: wings \(on Wolf\)`, view.Zone("red.field").Text()[0])
	assert.Empty(t, arena(t, tied+"w.host = g").View("green").Zone("red.field").Pieces[1].AttachedTo)
}

func TestMistakesInComputedValuesNameTheirLine(t *testing.T) {
	const top = "players: 1\nzones: {field: {type: row, in-play: yes}}\n"
	const cards = "components:\n  cards:\n    into: field\n    list:\n      - "
	for _, c := range []struct{ computed, card, lua, want string }{
		{"PIECE.power: {}", "{id: a, power: 1, modifies: {value: powr, add: 1}}", "", `game.yaml:8: there is no computed value "powr"; did you mean "power"?`},
		{"PIECE.power: {}", `{id: a, power: 1, text: "+{modifies.1.add}", modifies: [{value: powr, add: 1}]}`, "", `game.yaml:8: there is no computed value "powr"`},
		{"PIECE.power: {}", "{id: a, power: 1, modifies: {value: power, ad: 1}}", "", `game.yaml:8: unknown key of a modifier "ad"; did you mean "add"?`},
		{"PIECE.power: {}", "{id: a, power: 1, modifies: {value: power}}", "", `game.yaml:8: a does not say how it modifies power`},
		{"PIECE.power: {}", "{id: a, power: 1, modifies: {value: power, add: 1, of: alies}}", "", `did you mean "allies"?`},
		{"PIECE.power: {}", "{id: a, power: 1, modifies: {value: power, add: 1, only: b}}", "", `game.yaml:8: "b" is no component's id`},
		{"PIECE.power: {}", "{id: a, power: 1, modifies: {value: power, add: 1, per: felid}}", "", `game.yaml:8: "per" needs a number or a zone`},
		{"PIECE.power: {}", "{id: a, power: 1, modifies: {value: power, add: 1, of: host}}", "", `game.yaml:8: a modifies its host, but nothing can be attached`},
		{"PIECE.power: {}", "{id: a, power: 1, modifies: {value: power, add: 1, condition: x}}", "", `game.yaml:8: no script defines conditions.x`},
		{"PIECE.power: {}", "{id: a, power: 1, modifies: {value: power, add: 1, condition: x, card: a}}", "end function conditions.x() end function steps.go()", `game.yaml:8: a condition is given the modifier's own piece as "card"`},
		{"PIECE.power: {}", "{id: a, power: 1.5}", "", `game.yaml:8: power is a computed value of the type whole number, so it cannot be 1.5`},
		{"PIECE.powre: {}", "a", "", `game.yaml:3: no piece has a powre`},
		{"PIECE.owner: 1", "a", "", `game.yaml:3: a piece already has "owner"`},
		{"field: 1", "a", "", `field is both a zone`},
		{"PIECE.power: {}", "{id: a, power: 1, modifies: {value: power, add: 1, per: power}}", "local _ = game.field[1].power",
			`game.yaml:3: the power of a depends on itself: it needs the power of a`},
		{"tax: 1, toll: 1", "a", "end function computed.tax() return game.toll end function computed.toll() return game.tax end function steps.go() local _ = game.tax",
			`the tax depends on itself: it needs the toll, which needs the tax`},
		{"tax: 1", "a", "game.tax = 2", `main.lua:1: tax is computed, so it cannot be assigned`},
		{"tax: 1", "a", "end function computed.tx() return 1 end function steps.go()", `main.lua:1: there is no computed value "tx"; did you mean "tax"?`},
		{"tax: 1", "a", "end function computed.tax() return 'x' end function steps.go() local _ = game.tax", `main.lua:1: tax is of the type number, but its function gives "x"`},
		{"tax: 1", "a", "end function computed.tax() game.field:clear() end function steps.go() local _ = game.tax", `may only read the table`},
		{"PIECE.fast: no", "{id: a, fast: yes, modifies: {value: fast, set: no}}", "game.field:has('fast')", `main.lua:1: fast is a computed value, and a filter sees only what is printed`},
	} {
		lua := "function steps.setup() return 'go' end function steps.go() " + c.lua + " return result() end"
		lua = strings.Replace(lua, "function steps.go() end ", "", 1)
		rules, err := toyLibrary(top+"computed: {"+c.computed+"}\n"+cards+c.card, lua).Load(runtime.Setup{Game: "toy"})
		if err == nil {
			_, err = rules.Start(runtime.Config{})
		}
		assert.ErrorContains(t, err, c.want)
	}
}

func TestAGamesOwnKeyCalledModifiesKeepsItsMeaning(t *testing.T) {
	startToy(t, "players: 1\nzones: {row: row}\ncomponents: {cards: {into: row, list: [{id: a, modifies: attack, when: {moment: dawn}}]}}",
		`function steps.setup() assert(game.row[1].modifies == "attack" and game.row[1].when.moment == "dawn") return result() end`)
}

func TestAVariantsOwnTrackLeavesTheGameItsComputedValue(t *testing.T) {
	library := grimoire.NewLibrary(fstest.MapFS{
		"content/toy/variants/own.yaml": {Data: []byte("game: toy\nscript: own.lua\ntracks: {PLAYER.limit: {start: 1}}")},
		"content/toy/variants/own.lua":  {Data: []byte(`wrap(steps, "setup", function(setup) players[1].limit = players[1].limit + 1 return setup() end)`)},
	}, fstest.MapFS{
		"content/toy/game.yaml": {Data: []byte("players: 1\ncomputed: {PLAYER.limit: 8}")},
		"scripts/toy/main.lua":  {Data: []byte(`function steps.setup() assert(players[1].limit == 8) return result() end`)},
	})
	view := startIn(t, library, runtime.Setup{Game: "toy", Variants: []string{"own"}}, runtime.Config{}).View("red")
	require.Len(t, view.Variables, 1)
	assert.Equal(t, 2, view.Value("red.limit").Number)
}

const trapYAML = `players: 2
zones:
  deck: {type: pile, shuffled: true}
  PLAYER.traps: {type: row, in-play: yes, seen-by: owner}
computed:
  PLAYER.might: {start: 1%s}
verbs: {pass: {}}
components:
  cards:
    into: deck
    list: [{id: dud, copies: 3}, {id: boost, modifies: {value: might, add: 2}}]
`

const trapLua = `function steps.setup()
  for _, player in ipairs(players) do game.deck:deal(player.traps) end
  for _, player in ipairs(players) do ask(player, offer.pass()) end
  return result()
end`

func TestRecordsExpectComputedValuesOverUnknownDraws(t *testing.T) {
	validator := &validate.Validator{Library: toyLibrary(strings.Replace(trapYAML, "%s", "", 1), trapLua)}
	for entry, want := range map[string]validate.Verdict{
		"expect: {red.might: 3, green.might: 1}":   validate.Valid,
		"expect: {red.might: 1, green.might: 1}":   validate.Valid,
		"expect: {red.might: 3, green.might: 3}":   validate.Invalid,
		"expect: {red.might: 2}":                   validate.Invalid,
		"expect: {red.might: 3, red.traps: [dud]}": validate.Invalid,
		"expect: {red.might: 1, red.traps: [dud]}": validate.Valid,
		"expect: {red.traps.1.might: 3}":           validate.Error,
		"set: {red.might: 3}":                      validate.Error,
	} {
		for report := range validator.File(t.Context(), "r.yaml", []byte("game: toy\nmoves:\n  - "+entry), nil) {
			assert.Equal(t, want, report.Verdict, "%s: %s", entry, report.Message)
		}
	}
}

func TestCheckFindsAComputedValueThatLeaksOrFails(t *testing.T) {
	findings := func(keys, lua string) []check.Finding {
		report, err := check.Run(t.Context(), check.Plan{Setup: runtime.Setup{Game: "toy"}, Effort: 0.02, Folders: []fs.FS{fstest.MapFS{
			"content/toy/game.yaml": {Data: []byte(strings.Replace(trapYAML, "%s", keys, 1))}, "scripts/toy/main.lua": {Data: []byte(trapLua + lua)},
		}}})
		require.NoError(t, err)
		return report.Faults
	}
	assert.Empty(t, findings(", seen-by: owner", ""))
	if leaks := findings("", ""); assert.Len(t, leaks, 1) {
		assert.Equal(t, check.Leak, leaks[0].Kind)
		assert.Equal(t, 6, leaks[0].Line)
		assert.Contains(t, leaks[0].Message, "sees a computed value that depends on a secret")
	}
	if faults := findings(", seen-by: owner", "\nfunction computed.might(player) return player.traps[2].id end"); assert.Len(t, faults, 1) {
		assert.Equal(t, [2]any{"scripts/toy/main.lua", 6}, [2]any{faults[0].File, faults[0].Line})
	}
}

func BenchmarkReadingAValue(b *testing.B) {
	for _, read := range []string{"wounds", "cost", "power"} {
		for _, source := range []string{"monk", "captain"} {
			b.Run(read+" beside "+source, func(b *testing.B) {
				rules, err := toyLibrary(arenaYAML, `function conditions.few() end function steps.setup() local field = players[1].field
					for _ = 1, 12 do field:create("wolf") end field:create("`+source+`")
					local sum, wolf = 0, field[1] for _ = 1, 100000 do sum = sum + wolf.`+read+` end return result() end`).Load(runtime.Setup{Game: "toy"})
				require.NoError(b, err)
				for b.Loop() {
					_, err := rules.Start(runtime.Config{})
					require.NoError(b, err)
				}
			})
		}
	}
}

func TestTheRecipesForComputedValuesAndTriggersRun(t *testing.T) {
	const yaml = `players: 2
uses: lib.triggers
zones: {PLAYER.field: {type: row, in-play: yes}, PLAYER.hand: hand, PLAYER.grave: pile}
tracks: {PLAYER.life: {start: 10}}
fields: {PIECE.damage: number}
computed: {PIECE.power: {}, PLAYER.points: {}}
moments: {dies: Dies.}
messages: {wounds: its wounds}
verbs: {pass: {}}
components:
  creatures:
    into: PLAYER.field
    list:
      - {id: wolf, power: 3}
      - {id: leech, power: 1, when: {moment: dies, of: others, only: wolf, effect: drain, amount: 1}}
      - {id: phoenix, power: 2, instead: {moment: dies, effect: to_hand}}
`
	game := startToy(t, yaml, recipe(t, "computed.points")+recipe(t, "triggers.event")+`
		function steps.setup() players[1].field[1].damage = 1 ask(players[1], offer.pass()) return "sweep", players[1] end
		function steps.act(player) ask(player, offer.pass()) return result() end`)
	assert.Equal(t, 6, game.View("").Value("red.points").Number)
	assert.Equal(t, []string{"-1 from its wounds"}, game.View("").Zone("red.field").Pieces[0].Computed[0].Why)

	// Red's creatures go first, so its leech sees one wolf die and green's sees both.
	mustPlay(t, game, "red", "pass")
	view := game.View(runtime.Referee)
	assert.Equal(t, []int{8, 9}, []int{view.Value("red.life").Number, view.Value("green.life").Number})
	assert.Equal(t, "phoenix", view.Zone("green.hand").Pieces[0].Kind)
	assert.Equal(t, 2, view.Zone("green.grave").Count)
}

func TestTheRecipeForADiscountInAMarketRuns(t *testing.T) {
	game := startToy(t, `players: 2
zones: {market: row, PLAYER.town: {type: row, in-play: yes}}
fields: {active: {type: player, start: 1}}
computed: {PIECE.cost: {}}
verbs: {pass: {}}
components:
  cards:
    list:
      - {id: manor, cost: 5, into: market}
      - {id: quarry, modifies: {value: cost, add: -1, of: all, in: market, condition: own_turn}}`, recipe(t, "own_turn")+`
		function steps.setup() players[1].town:create("quarry") return "turn" end
		function steps.turn() ask(game.active, offer.pass()) game.active = game.active.next return "turn" end`)
	cost := func() int { return game.View("").Zone("market").Pieces[0].Computed[0].Value.Number }
	assert.Equal(t, 4, cost())
	mustPlay(t, game, "red", "pass")
	assert.Equal(t, 5, cost())
}
