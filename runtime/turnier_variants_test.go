package runtime_test

import (
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/validate"
)

func judgeTurnierVariant(t *testing.T, yaml, lua, rest string) {
	t.Helper()
	validator := &validate.Validator{Library: grimoire.NewLibrary(fstest.MapFS{
		"content/turnier/variants/own.yaml": {Data: []byte("script: own.lua\n" + yaml)},
		"content/turnier/variants/own.lua":  {Data: []byte(lua)},
	})}
	judged := 0
	for report := range validator.File(t.Context(), "r.yaml", []byte("game: turnier\nvariants: [own]\nplayers: [red, green]\n"+rest), nil) {
		assert.Equal(t, validate.Valid, report.Verdict, report.Message)
		judged++
	}
	assert.Equal(t, 1, judged)
}

// In the release rules.conditions was a function of the player, a value, a test and its argument.
func TestAReleasedVariantMayWrapOrReplaceTheConditions(t *testing.T) {
	const table = "start:\n  at: empty-table\n  set: {red.hand: [meteor, fireball, spark], red.items: [cauldron], green.items: [lodestone]}\nmoves:\n"
	judgeTurnierVariant(t, "", `wrap(rules, "conditions", function(conditions, player, value, test, argument)
		if what(value) == "piece" and value.id == "fireball" then return false end
		return value and what(value) == "piece" and value.id == "meteor" or conditions(player, value, test, argument)
	end)`, table+`  - refuse: {red: cast spell=fireball target=green.items.1, rule: conditions}
  - refuse: {red: cast spell=spark target=green.items.1, rule: conditions}
  - red: cast spell=meteor target=green.items.1`)

	judgeTurnierVariant(t, "", `function rules.conditions(player, value, test, argument)
		return what(value) == "piece" and value.id == "spark" or test(player, value, argument)
	end`, table+`  - refuse: {red: cast spell=meteor target=green.items.1, rule: conditions}
  - red: cast spell=spark target=green.items.1`)
}

func TestAReleasedVariantMayHaveAMessageWithTheIDOfAPrompt(t *testing.T) {
	judgeTurnierVariant(t, "messages: {ask-response: Last call.}", `wrap(steps, "act", function(act) log("ask-response") return act() end)`, `start:
  at: empty-table
  set: {red.hand: [fireball], green.items: [lodestone]}
moves:
  - red: cast spell=fireball target=green.items.1
  - green: pass`)
}

func TestACardMayChangeALimit(t *testing.T) {
	judgeTurnierVariant(t, "components: {wizards: {list: [{id: moss, modifies: {value: spell-limit, add: 1}}]}}", "", `start:
  at: empty-table
  set: {red.wizard: [moss], red.hand: [fireball, fireball, ward, ward, study, study, forget]}
moves:
  - red: draw deck=spells
  - green: draw deck=spells
  - expect: {red.hand.count: 9, red.spell-limit: 9, green.spell-limit: 8}`)
}

func TestAReleasedVariantKeepsItsOwnNamesForWhatTurnierHasGained(t *testing.T) {
	judgeTurnierVariant(t, `options: {item-limit: {default: 2}, spell-limit: {default: 3}}
components: {wizards: {list: [{id: moss, modifies: nothing, text: "It modifies {modifies}."}]}}`,
		"assert(options.item_limit == 2)", "start: {at: empty-table}\nmoves:\n  - expect: {red.item-limit: 8, red.spell-limit: 8}")
}
