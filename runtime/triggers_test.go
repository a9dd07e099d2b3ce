package runtime_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/runtime"
)

const triggerYAML = `players: 2
uses: lib.triggers
zones:
  PLAYER.field: {type: row, in-play: yes}
  PLAYER.traps: {type: row, in-play: yes, seen-by: owner}
  PLAYER.grave: pile
fields:
  trail: {type: id, start: ":"}
  PIECE.host: {type: piece, when-host-leaves: PLAYER.grave}
moments: {dies: Dies., hurt: Is hurt., bell: Rings., echo: Echoes.}
verbs: {pass: {}}
components:
  cards:
    list:
      - wolf
      - {id: leech, when: {moment: dies, of: others, effect: note}}
      - {id: bomb, when: {moment: dies, effect: note}}
      - {id: locket, when: {moment: dies, of: host, effect: note}}
      - {id: hunter, when: {moment: dies, of: enemies, only: wolf, effect: note}}
      - {id: ghost, when: {moment: bell, from: PLAYER.grave, effect: note}}
      - {id: ringer, when: [{moment: bell, effect: shout}, {moment: hurt, of: you, condition: hard, least: 3, effect: note}]}
      - {id: monk, when: {moment: bell, effect: note}}
      - {id: cave, when: {moment: echo, effect: note}}
      - {id: parrot, when: {moment: echo, effect: shout}}
      - {id: armour, instead: {moment: hurt, effect: lessen}}
      - {id: mirror, instead: {moment: hurt, effect: double}}
      - {id: phoenix, instead: {moment: dies, effect: note}}
`

const triggerLua = `local triggers = require("lib.triggers")
local function write(word) game.trail = game.trail .. " " .. word end
local die = triggers.event("dies", function(card) card:move_to(card.owner.grave) end)
local vanish = triggers.event("dies", function(card) card:destroy() end)
local hurt = triggers.event("hurt", function(_, amount) write(amount) end)
function effects.note(ability, player) write(player.name .. "." .. ability.card.id) end
function effects.shout(ability, player) effects.note(ability, player) announce("echo") end
function effects.lessen(_, _, player, amount) hurt(player, amount - 1) end
function effects.double(_, _, player, amount) hurt(player, amount * 2) end
function conditions.hard(ability, _, _, amount) return amount >= ability.least end
function steps.settle()
  players[1].grave:create("wolf"):destroy() -- which would take the place of a piece that was forgotten
  if triggers.resolve_next(players[1]) then return "settle" end
  ask(players[1], offer.pass())
  return result()
end
function steps.setup() local red, green = players[1], players[2]
  local function put(id, zone) return (zone or red.field):create(id, zone and zone.owner or red) end
`

func trail(game *runtime.Game) string {
	return strings.TrimSpace(strings.TrimPrefix(game.View("").Value("trail").ID, ":"))
}

func TestTriggersAndReplacementsResolveAsTheLibrarySays(t *testing.T) {
	for name, c := range map[string]struct{ body, moves, want string }{
		"others, and not itself":     {`die(put("leech")) put("leech") die(put("wolf"))`, "", "red.leech"},
		"its own leaving":            {`put("bomb", green.field) die(put("bomb"))`, "", "red.bomb"},
		"a destroyed source":         {`vanish(put("bomb"))`, "", "red.bomb"},
		"gear that leaves with it":   {`local w = put("wolf") put("locket").host = w put("locket") die(w)`, "", "red.locket"},
		"enemies of one kind":        {`put("hunter") die(put("wolf")) die(put("monk", green.field)) die(put("wolf", green.field))`, "", "red.hunter"},
		"from another zone":          {`put("ghost") put("ghost", green.grave) announce("bell")`, "", "green.ghost"},
		"a condition":                {`put("ringer") hurt(red, 2) hurt(green, 5) hurt(red, 3)`, "", "2 5 3 red.ringer"},
		"players in turn":            {`put("monk", green.field) put("monk") put("monk") announce("bell")`, "", "red.monk red.monk green.monk"},
		"the owner orders":           {`put("ringer") put("monk") announce("bell")`, "red resolve-first monk", "red.monk red.ringer"},
		"what is set off goes first": {`put("ringer") put("monk") put("cave", green.field) announce("bell")`, "red resolve-first ringer", "red.ringer green.cave red.monk"},
		"a replacement stops it":     {`put("leech") local p = put("phoenix") assert(not die(p) and p.zone == red.field)`, "", "red.phoenix"},
		"once for each event":        {`put("mirror") hurt(red, 1) hurt(red, 5) hurt(green, 7)`, "", "2 10 7"},
		"the affected one chooses":   {`put("armour", green.field) put("mirror", green.field) hurt(green, 5)`, "green replace-with mirror", "9"},
		"or the other way":           {`put("armour", green.field) put("mirror", green.field) hurt(green, 5)`, "green replace-with armour", "8"},
	} {
		t.Run(name, func(t *testing.T) {
			game := startToy(t, triggerYAML, triggerLua+c.body+` return "settle" end`)
			if player, move, asked := strings.Cut(c.moves, " "); asked {
				mustPlay(t, game, player, move)
			}
			assert.Equal(t, c.want, trail(game))
			assert.Equal(t, []string{"pass"}, listedMoves(t, game, "red"))
		})
	}
}

func TestATriggerOutlastsTheShufflingOfItsCard(t *testing.T) {
	yaml := strings.Replace(triggerYAML, "zones:", "zones:\n  deck: {type: pile, shuffled: true}", 1)
	yaml = strings.Replace(yaml, "- wolf", "- wolf\n      - {id: moth, into: deck, copies: 30}\n      - {id: imp, when: {moment: dies, effect: haunt}}", 1)
	lua := `local bury = require("lib.triggers").event("dies", function(card) card:move_to(game.deck) game.deck:shuffle() end)
		function effects.haunt(_, player) game.trail = player.name end
		` + triggerLua + `bury(put("imp")) return "settle" end`
	game := startToy(t, yaml, lua)
	assert.Equal(t, "red", trail(game))
	events, _ := game.Events("green", 0)
	for _, event := range events {
		assert.NotContains(t, event.Text, "moth", "no card of the deck is shown in its place")
	}
}

func TestCardsMayActFromAHandWhereNoZoneIsInPlay(t *testing.T) {
	const yaml = `players: 2
uses: lib.triggers
zones: {PLAYER.hand: hand}
tracks: {heard: {min: 0}}
moments: {bell: Rings.}
verbs: {pass: {}}
components:
  cards: {into: PLAYER.hand, list: [{id: monk, when: {moment: bell, from: PLAYER.hand, effect: hear}}]}`
	const lua = `local triggers = require("lib.triggers")
		function effects.hear() game.heard = game.heard + 1 end
		function steps.setup() announce("bell") triggers.resolve_all() ask(players[1], offer.pass()) return result() end`
	assert.Equal(t, 2, startToy(t, yaml, lua).View("").Value("heard").Number)

	_, err := toyLibrary(strings.Replace(yaml, "from: PLAYER.hand, ", "", 1), lua).Load(runtime.Setup{Game: "toy"})
	assert.ErrorContains(t, err, "game.yaml:8: monk answers bell while it is in play, but no zone is")
}

func TestAMisspeltEventIsRefusedAtLoading(t *testing.T) {
	_, err := toyLibrary(triggerYAML, `require("lib.triggers").event("deis", print) `+triggerLua+"end").Load(runtime.Setup{Game: "toy"})
	assert.ErrorContains(t, err, `there is no moment "deis"; did you mean "dies"?`)
}

func TestAHiddenCardIsShownWhenItTriggers(t *testing.T) {
	yaml := strings.Replace(triggerYAML, "zones:", "zones:\n  deck: {type: pile, shuffled: true}", 1)
	yaml = strings.Replace(yaml, "{id: monk,", "{id: monk, into: deck,", 1)
	yaml = strings.Replace(yaml, "{id: cave,", "{id: cave, into: deck,", 1)
	lua := triggerLua + `game.deck:deal(green.traps) ask(red, offer.pass()) announce("bell") return "settle" end`
	game := startIn(t, toyLibrary(yaml, lua), runtime.Setup{Game: "toy"}, runtime.Config{Chance: scriptedChance{"deck": {"monk"}}})
	assert.Empty(t, game.View("red").Zone("green.traps").Pieces[0].Kind)
	mustPlay(t, game, "red", "pass")
	assert.Equal(t, "monk", game.View("red").Zone("green.traps").Pieces[0].Kind)
}

func TestOptionalAbilitiesAreAskedForWithoutGivingAHandAway(t *testing.T) {
	yaml := strings.Replace(triggerYAML, "zones:", "zones:\n  PLAYER.hand: hand", 1) + `
      - {id: ward, instead: {moment: hurt, from: PLAYER.hand, optional: yes, effect: lessen}}
      - {id: vulture, when: {moment: dies, of: enemies, from: PLAYER.hand, optional: yes, effect: note}}
      - {id: drummer, when: {moment: bell, optional: yes, effect: note}}
      - {id: charm, instead: {moment: dies, of: allies, from: PLAYER.hand, effect: note}}`
	for name, c := range map[string]struct {
		body  string
		moves []string
		want  string
	}{
		"a reaction":           {`put("ward", green.hand) hurt(green, 5)`, []string{"green react ward", "green decline"}, "4"},
		"each copy once":       {`put("ward", green.hand) put("ward", green.hand) hurt(green, 5)`, []string{"green react ward", "green react ward", "green decline"}, "3"},
		"declined":             {`put("ward", green.hand) put("mirror", green.field) hurt(green, 5)`, []string{"green decline", "green decline"}, "10"},
		"asked without one":    {`put("wolf", green.hand) put("ward", red.hand) hurt(green, 5)`, []string{"green decline"}, "5"},
		"not with no hand":     {`put("ward", red.hand) hurt(green, 5)`, nil, "5"},
		"a trigger from hand":  {`put("vulture", green.hand) put("vulture", red.hand) die(put("wolf"))`, []string{"green react vulture", "green decline"}, "green.vulture"},
		"one in the open":      {`put("drummer") put("wolf", green.field) announce("bell")`, []string{"red react drummer"}, "red.drummer"},
		"forced copies of one": {`put("charm", red.hand) put("charm", red.hand) die(put("wolf"))`, nil, "red.charm"},
	} {
		t.Run(name, func(t *testing.T) {
			game := startToy(t, yaml, triggerLua+c.body+` return "settle" end`)
			for _, line := range c.moves {
				player, move, _ := strings.Cut(line, " ")
				mustPlay(t, game, player, move)
			}
			assert.Equal(t, c.want, trail(game))
			assert.Equal(t, []string{"pass"}, listedMoves(t, game, "red"))
		})
	}
}

func TestMistakesInTriggersNameTheCardsLine(t *testing.T) {
	for _, c := range []struct{ card, body, want string }{
		{"{id: x, when: {moment: deis, effect: note}}", "", `game.yaml:28: there is no moment "deis"; did you mean "dies"?`},
		{"{id: x, instead: [{moment: hurts, effect: note}]}", "", `game.yaml:28: there is no moment "hurts"`},
		{"{id: x, when: {moment: dies, effect: not}}", "", `game.yaml:28: no script defines effects.not`},
		{"{id: x, when: {moment: dies}}", "", `game.yaml:28: x needs a moment and an effect under when`},
		{"{id: x, when: dies}", "", `game.yaml:28: x needs a moment and an effect under when`},
		{"{id: x, when: {moment: dies, of: alies, effect: note}}", "", `game.yaml:28: x has an unknown "of": alies`},
		{"{id: x, when: {moment: dies, only: wlof, effect: note}}", "", `game.yaml:28: "wlof" is no component's id`},
		{"{id: x, when: {moment: dies, from: grave, effect: note}}", "", `game.yaml:28: there is no zone "grave"; did you mean "PLAYER.grave"?`},
		{"{id: x, when: {moment: dies, optional: yes, prompt: ask-raction, effect: note}}", "", `game.yaml:28: there is no message "ask-raction"`},
		{"{id: x, when: {moment: dies, off: others, effect: note}}", "", `game.yaml:28: x has an ability with the key "off", which no script reads; did you mean "of"?`},
		{"{id: x, when: {moment: dies, only: [wolf, mnok], effect: note}}", "", `game.yaml:28: "mnok" is no component's id`},
		{"{id: x, when: {moment: dies, effect: note, card: wolf}}", "", `game.yaml:28: x has the key "card" under when, which every ability is given`},
		{"{id: x, instead: {moment: bell, effect: note}}", `announce("bell")`, `game.yaml:28: x would replace bell, which is only announced`},
		{"x", `put("parrot") announce("echo")`, `game.yaml:24: parrot is part of a chain of triggers that has not ended after 50`},
		{"x", `put("parrot") put("parrot") announce("echo")`, `game.yaml:24: parrot is part of a chain of triggers`},
	} {
		rules, err := toyLibrary(triggerYAML+"      - "+c.card+"\nconstants: {most-triggers: 50}", triggerLua+c.body+` return "settle" end`).Load(runtime.Setup{Game: "toy"})
		if err == nil {
			_, err = rules.Start(runtime.Config{})
		}
		assert.ErrorContains(t, err, c.want)
	}
}

func TestAModuleWithDeclarationsMustBeListed(t *testing.T) {
	_, err := toyLibrary("players: 1", "\nrequire('lib.triggers')").Load(runtime.Setup{Game: "toy"})
	require.ErrorContains(t, err, `main.lua:2: lib.triggers has verbs and fields of its own; add "uses: lib.triggers" to the YAML`)
	_, err = toyLibrary("players: 1\nuses: lib.trigers", "").Load(runtime.Setup{Game: "toy"})
	require.ErrorContains(t, err, `game.yaml:2: there is no module "lib.trigers" with declarations to use; did you mean "lib.triggers"?`)
}
