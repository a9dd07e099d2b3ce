package spec

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func variants(texts files) files {
	all := files{}
	for id, text := range texts {
		all["content/duel/variants/"+id+".yaml"] = text
	}
	return all
}

func withVariant(t *testing.T, text string) *Game {
	t.Helper()
	return load(t, files{variantPath: text}, Request{Variants: []string{"v"}})
}

func TestAVariantPatchesAddsAndRemoves(t *testing.T) {
	l := library(t, nil)
	g, err := l.Load(Request{Game: "duel", Variants: []string{"short", "short"}})
	require.NoError(t, err)
	require.Len(t, g.Variants, 1)
	assert.Equal(t, 7.0, g.Variables[0].Start)
	assert.Equal(t, []string{"boost", "spark", "flare"}, kindIDs(g.Components[0]))
	assert.Equal(t, "Attack +9.", g.Components[0].Kinds[0].Text)
	assert.Empty(t, g.Messages)

	var told [][3]string
	for _, c := range g.Variants[0].Changes {
		told = append(told, [3]string{c.Path, c.Old, c.New})
	}
	assert.Equal(t, [][3]string{
		{"options.bridge.default", "19", "13"},
		{"tracks.PLAYER.cap", "", "{min: 0, max: mana}"},
		{"components.spells.boost.amount", "7", "9"},
		{"components.spells.flare", "", "{name: Flare, effect: add_attack, amount: 4}"},
		{"components.spells.bluff", "{}", ""},
		{"messages.lost", `{text: "{cause}: {player}'s {spell} is lost"}`, ""},
	}, told)

	base, err := l.Load(Request{Game: "duel"})
	require.NoError(t, err)
	assert.Equal(t, load(t, nil, Request{}).Components, base.Components, "the cached base game is as it was")
}

func TestShorthandsMergeAsTheirMappings(t *testing.T) {
	g := withVariant(t, `
players: {max: 3}
rules: {bid: Bid anything., cap: "remove"}
zones: {PLAYER.deck: {refill: remove}}
verbs: {play: {fields: [at]}}
tracks: {wall: {replace: true, max: 3}}`)
	assert.Equal(t, []int{2, 3}, []int{g.MinPlayers, g.MaxPlayers})
	assert.Equal(t, "Bid anything.", g.Rules[0].Text)
	assert.NotEmpty(t, g.Rules[0].Why)
	assert.Equal(t, "remove", g.Rules[2].Text)
	assert.Empty(t, g.Zones[0].Refill)
	assert.Len(t, g.Verbs[0].Fields, 3)
	assert.Nil(t, g.Variables[0].Start)
}

func TestReplacingAListKeepsWhereItGoes(t *testing.T) {
	list := withVariant(t, "components: {spells: {replace: true, list: [{id: zap, effect: remove, remove: 2}]}}").Components[0]
	require.Equal(t, []string{"zap"}, kindIDs(list))
	zap := list.Kinds[0]
	assert.Equal(t, []string{"PLAYER.deck"}, zap.Into)
	assert.Equal(t, []any{"remove", 2.0}, []any{zap.Keys.Get("effect"), zap.Keys.Get("remove")})
}

func TestPatchingAListOfNumbers(t *testing.T) {
	list := withVariant(t, "components: {tokens: {list: [{id: 1, remove: true}, {id: 2, copies: 2}, star]}}").Components[1]
	assert.Equal(t, []string{"2", "3", "star"}, kindIDs(list))
	assert.Equal(t, []any{2, 2.0}, []any{list.Kinds[0].Copies, list.Kinds[0].Keys.Get("value")})
}

func TestTwoVariantsPatchOneListOfNumbers(t *testing.T) {
	more := variants(files{
		"a": "components: {tokens: [{id: 1, remove: true}, {id: 2, copies: 2}, star]}",
		"b": "components: {tokens: [1, {id: 2, name: Two}, {id: star, remove: true}, moon]}",
	})
	list := load(t, more, Request{Variants: []string{"a", "b"}}).Components[1]
	assert.Equal(t, []string{"1", "2", "3", "moon"}, kindIDs(list))
	assert.Equal(t, []any{2, "Two"}, []any{list.Kinds[1].Copies, list.Kinds[1].Name})
}

func TestIncludesComeFirstAndScriptsFollowTheirVariants(t *testing.T) {
	more := variants(files{"a": "script: a.lua\noptions: {mana: 1}"})
	more["scripts/duel/a.lua"] = "-- a"
	dir := files{"house/b.json": `{"game": "Duel", "includes": ["a"], "script": "a.lua", "options": {"mana": 2}}`, "house/a.lua": "-- beside"}
	g := load(t, more, Request{Variants: []string{"./house/b.json", "a"}, Dir: Layer{Name: "club", FS: dir.fs()}})
	assert.Equal(t, []string{"a", "house/b.json"}, []string{g.Variants[0].Ref, g.Variants[1].Ref})
	assert.Equal(t, 2, g.Options[1].Value)
	require.Len(t, g.Scripts, 3)
	assert.Equal(t, Source{Path: "house/a.lua", Outside: true, Shown: "club/house/a.lua", Data: []byte("-- beside"), Layer: 0}, g.Scripts[2])
	assert.Empty(t, Conflicts(g), "a variant may overwrite one that it includes")
}

func TestConflicts(t *testing.T) {
	more := variants(files{
		"a": "options: {mana: 1}\ntracks: {cap: {max: 1}}", "same": "options: {mana: 1, bridge: 9}",
		"other": "\noptions: {mana: 2}", "inner": "tracks: {cap: {max: 2}}",
	})
	conflicts := func(ids ...string) (texts []string) {
		for _, c := range Conflicts(load(t, more, Request{Variants: ids})) {
			texts = append(texts, c.Error())
		}
		return texts
	}
	assert.Empty(t, conflicts("a", "same"))
	assert.Len(t, conflicts("a", "inner"), 1)
	require.Len(t, conflicts("a", "other"), 1)
	assert.Contains(t, conflicts("a", "other")[0], "other.yaml:2: variant other sets options.mana.default to 2, but a sets options.mana.default to 1")
}

func TestPatchesByPath(t *testing.T) {
	g := load(t, files{variantPath: "constants: {feathers: [1, 3, 6]}"}, Request{Variants: []string{"v"}, Patches: map[string]string{
		"components.spells.boost.amount": "9", "components.spells.bluff.copies": "4", "components.tokens.2.value": "20",
		"options.mana": "30", "tracks.player.mana.min": "1", "constants.feathers.2": "4",
	}})
	assert.Equal(t, "Attack +9.", g.Components[0].Kinds[0].Text)
	assert.Equal(t, 4, g.Components[0].Kinds[2].Copies)
	assert.Equal(t, 20.0, g.Components[1].Kinds[1].Keys.Get("value"))
	assert.Equal(t, []int{1, 30}, []int{g.Variables[1].Min, g.Variables[1].Max})
	assert.Equal(t, []any{1.0, 4.0, 6.0}, g.Constants[1].Value)
}
