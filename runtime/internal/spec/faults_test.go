package spec

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/internal/problem"
)

// gameFaults maps a game's last lines to a part of the message for the very last.
var gameFaults = map[string]string{
	"zone: {}":                                `unknown key "zone" in this game; did you mean "zones"?`,
	"future: 1\nformat: 2":                    `format 2, and this version of Grimoire reads format 1`,
	"title: a\nTitle: b":                      `"title" is here twice`,
	"scripts: [mian.lua]":                     `no script mian.lua under scripts/duel/; did you mean "main.lua"?`,
	"scripts: ../lib/x.lua":                   `leaves its folder`,
	"payoffs: score":                          `need the track PLAYER.score`,
	"zones: [deck]":                           `zones must be a mapping by id, not a list`,
	"zones: {deck: piel}":                     `did you mean "pile"?`,
	"zones: {deck: {type:pile}}":              `put a space after the colon`,
	"zones: {my_deck: pile}":                  `such as "my-deck"`,
	"zones: {red.deck: pile}":                 `write PLAYER.deck`,
	"zones: {PIECE.deck: pile}":               `a piece cannot hold a zone`,
	"zones: {d: {type: row, size: 2}}":        `"size" is for the type slots, and d has the type row`,
	"zones: {d: {type: pile, refill: e}}":     `unknown zone "e"`,
	"zones: {d: {type: row, seen-by: owner}}": `d has no owner`,
	"zones: {d: {type: board, rows: 2}}":      `needs "columns" and "rows"`,

	"zones: {d: {type: board, cells: {a: [b]}}}":             `unknown cell "b"`,
	"zones: {d: {type: board, rows: 99999, columns: 99999}}": `over the pieces limit`,
	"zones: {d: {type: row, look: {color: \"red;x\"}}}":      `color must be a colour's name`,
	"zones: {d: {type: row, look: {image: /etc/a.png}}}":     `leaves its folder`,

	"zones: {d: row}\ntracks: {d: }":       `d is both a zone`,
	"tracks: {t: 5}":                       `t must be a mapping, not "5"`,
	"tracks: {t: {max: 1.5}}":              `max must be a whole number`,
	"tracks: {t: {max: players-1}}":        `a minus needs spaces: "players - 1"`,
	"tracks: {t: {max: 1 / 0}}":            `divides by zero`,
	"tracks: {t: {max: 99999 * 99999}}":    `too large`,
	"tracks: {t: {max: 3, start: 4}}":      `t starts at 4`,
	"tracks: {t: {min: 3, max: 2}}":        `the min of t, 3, is above its max, 2`,
	"constants: {c: {by-players: {3: 1}}}": `no value for 2 players`,
	"fields: {f: bool}":                    `number, flag, id`,
	"dice: {d: {faces: heads}}":            `a list, or the word players`,
	"options: {a: b, b: a}":                `depends on itself`,
	"options: {a: {default: 9, max: 5}}":   `the default of a must be a whole number from 0 to 5`,
	"options: {a: {max: 2000000}}":         `over the option-range limit`,
	"options: {a: {of: cards}}":            `unknown component list "cards"`,

	"components: {c: {file: spels.yaml}}":                                 `did you mean "spells.yaml"?`,
	"components: {c: {file: ../other/x.yaml}}":                            `leaves its folder`,
	"components: {c: [{name: A}]}":                                        `has no id`,
	"components:\n  c: [a]\n  d: [a]":                                     `two components have the id "a"`,
	"components: {c: {numbers: 2000000000}}":                              `over the pieces limit`,
	"components: {c: [{id: a, copies: -1}]}":                              `copies must be at least 0`,
	"components: {c: [{id: a, text: one, two more}]}":                     `put "one, two more" in quotes`,
	"components: {c: [{id: a, text: '{amont}', amount: 1}]}":              `did you mean "amount"?`,
	"zones: {PLAYER.d: row}\ncomponents: {c: {list: [a], into: d}}":       `did you mean "PLAYER.d"?`,
	"zones: {d: row}\ncomponents: {c: [{id: a, into: d, copies: 30000}]}": `over the pieces limit`,

	"effects: {hit: {parameters: {power: number}}}\ncomponents: {c: [{id: a, effect: hit, powr: 1}]}":          `is "powr" meant to be "power"?`,
	"effects: {hit: {parameters: {power: number}}}\ncomponents: {c: [{id: a, side: {effect: hit, power: x}}]}": `needs power to be of the type number`,
	"effects: {hit: {parameters: {power: numbr}}}":                                                             `did you mean "number"?`,

	"verbs: {resign: }":                            `has the verb resign already`,
	"verbs: {v: {fields: [player]}}":               `cannot be called "player"`,
	"verbs: {v: {fields: {a: bid}}}":               `unknown rule "bid"`,
	"verbs: {v: {log: '{cart}', fields: [card]}}":  `did you mean "card"?`,
	"verbs: {v: {quiet: maybe}}":                   `quiet must be true or false`,
	"rules: {turn: Wait.}":                         `the engine's own`,
	"rules: {r: {why: x}}":                         `has no text`,
	"rules: {r: {text: x, why: '{b}', args: [a]}}": `unknown placeholder "b"`,
	"messages: {m: 'a {b'}":                        `needs a name and a "}"`,
	"messages:\n  m: {player}":                     `a text that starts with {`,
}

// variantFaults does the same for a variant of the docs' game.
var variantFaults = map[string]string{
	"game: duell":                        `a variant of "duell", not of duel`,
	"scripts: a.lua":                     `did you mean "script"?`,
	"script: a.lua":                      `no script a.lua beside this file or under scripts/duel/`,
	"includes: shrot":                    `did you mean "short"?`,
	"includes: v":                        `makes it include itself`,
	"excludes: shrot":                    `did you mean "short"?`,
	"options: {brige: 13}":               `no option "brige" to set; did you mean "bridge"?`,
	"options: {brige: {max: 13}}":        `did you mean "bridge"?`,
	"options: {bridge: 14}":              `it can be 13 but not 14`,
	"options: {bridge: {max: 9}}":        `from 7 to 9`,
	"constants: {gapp: 4}":               `did you mean "gap"?`,
	"tracks: {mana: {max: 9}}":           `did you mean "PLAYER.mana"?`,
	"tracks: {wall: {max: 2}}":           `wall starts at 10`,
	"zones: {PLAYER.hnad: {label: H}}":   `did you mean "PLAYER.hand"?`,
	"messages: {lots: remove}":           `no "lots" to remove; did you mean "lost"?`,
	"components: {spell: [{id: boost}]}": `did you mean "spells"?`,

	"components: {spells: [{id: bost, amount: 9}]}":    `did you mean "boost"?`,
	"components: {spells: [{id: bost, remove: true}]}": `did you mean "boost"?`,
	"components: {spells: [{id: boost, amount: x}]}":   `needs amount to be of the type number`,
	"components: {tokens: [{id: star, remove: true}]}": `no "star" to remove`,
	"components: {tokens: [boost]}":                    `two components have the id "boost"`,
}

func assertFault(t *testing.T, path, text, want string, r Request) {
	t.Helper()
	_, err := library(t, files{path: text}).Load(r)
	var fault *problem.Error
	if assert.ErrorAs(t, err, &fault, text) {
		assert.Equal(t, problem.Pos{File: path, Line: strings.Count(text, "\n") + 1}, problem.Pos{File: fault.File, Line: fault.Line}, fault.Message)
		assert.Contains(t, fault.Message, want)
	}
}

func TestFaultsNameTheirFileAndLine(t *testing.T) {
	for text, want := range gameFaults {
		assertFault(t, gamePath, "players: 2\n"+text, want, Request{Game: "duel"})
	}
	assertFault(t, gamePath, "", "the file is empty", Request{Game: "duel"})
	assertFault(t, gamePath, "title: A", "does not say how many play", Request{Game: "duel"})
	assertFault(t, gamePath, "players: 2-17", "from 1 to 16", Request{Game: "duel"})
	assertFault(t, "content/duel/spells.yaml", "- a\n- {id: b, into: dek}", "unknown zone", Request{Game: "duel"})
	for text, want := range variantFaults {
		assertFault(t, variantPath, "title: V\n"+text, want, Request{Game: "duel", Variants: []string{"v"}})
	}
}

func TestFaultsInTheRequest(t *testing.T) {
	l := library(t, variants(files{"a": "excludes: [short]", "b": "includes: a", "three": "players: 3"}))
	for _, c := range []struct {
		request            Request
		key, name, message string
	}{
		{Request{Game: "dual"}, "game", "dual", `did you mean "duel"?`},
		{Request{Game: "../duel"}, "game", "../duel", `unknown game`},
		{Request{Variants: []string{"shrot"}}, "variants", "shrot", `did you mean "short"?`},
		{Request{Variants: []string{"short", "b"}}, "variants", "b", `a (part of b) and short cannot be played together`},
		{Request{Variants: []string{"../x.yaml"}}, "variants", "../x.yaml", `outside the folder`},
		{Request{Variants: []string{"x.yaml"}}, "variants", "x.yaml", `cannot be read here`},
		{Request{Variants: []string{"short.yaml"}, Dir: Layer{FS: files{}.fs()}}, "variants", "short.yaml", `did you mean "short"?`},
		{Request{Options: map[string]string{"manna": "1"}}, "options", "manna", `did you mean "mana"?`},
		{Request{Options: map[string]string{"bridge": "5"}}, "options", "bridge", `from 7 to 99`},
		{Request{Options: map[string]string{"bridge": "8"}}, "options", "bridge", `steps of 2`},
		{Request{PlayerCount: 3}, "players", "", `duel is for 2 players, not 3`},
		{Request{PlayerCount: 2, Variants: []string{"three"}}, "players", "", `duel with three is for 3 players`},
		{Request{Patches: map[string]string{"components.spells.bost.amount": "1"}}, "patches", "components.spells.bost.amount", `did you mean "boost"?`},
		{Request{Patches: map[string]string{"tracks.wall": "1"}}, "patches", "tracks.wall", `not a single value`},
	} {
		if c.request.Game == "" {
			c.request.Game = "duel"
		}
		_, err := l.Load(c.request)
		var fault *RequestError
		require.ErrorAs(t, err, &fault, c.message)
		assert.Equal(t, []string{c.key, c.name}, []string{fault.Key, fault.Name})
		assert.Contains(t, fault.Message, c.message)
	}
}
