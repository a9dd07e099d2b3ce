package record

import (
	"maps"
	"slices"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"gopkg.in/yaml.v3"

	"github.com/grimoire-engine/grimoire/internal/testenv"
)

func schemaAt(t *testing.T, fragment string) *jsonschema.Schema {
	schema, err := jsonschema.NewCompiler().Compile(testenv.Root(t, "schemas", "record.schema.json") + fragment)
	require.NoError(t, err)
	return schema
}

func validate(t *testing.T, schema *jsonschema.Schema, text string) error {
	var value any
	require.NoError(t, yaml.Unmarshal([]byte(text), &value))
	return schema.Validate(value)
}

func TestSchemaHasTheParsersKeys(t *testing.T) {
	for name, keys := range map[string][]string{
		"record": headerKeys, "start": startKeys, "result": resultKeys, "entry": append([]string{toldKey}, entryKeys...), "refuse": {ruleKey},
	} {
		properties := schemaAt(t, "#/definitions/"+name).Properties
		assert.ElementsMatch(t, keys, slices.Collect(maps.Keys(properties)), name)
	}
	assert.Equal(t, seedPattern().String(), schemaAt(t, "#/definitions/record/properties/seed").Pattern.String())
}

func TestSchemaAgreesWithTheParser(t *testing.T) {
	schema := schemaAt(t, "")
	for text, good := range map[string]bool{
		standard:                                       true,
		"[{game: a}, {game: b, moves: [null]}]":        true,
		"{game: a, start: {at: {b: {c: d}}}}":          true,
		"{game: a, moves: [told: {red: b c}]}":         true,
		"{game: a, players: [told], moves: [told: b]}": true,
		"{game: a, moves: [told: {}]}":                 false,
		"{game: a, players: ['*']}":                    false,
		"moves: []":                                    false,
		"{game: a, format: 2}":                         false,
		"{game: a, player: [b]}":                       false,
		"{game: a, players: [set]}":                    false,
		"{game: a, seed: b}":                           false,
		"{game: a, result: {}}":                        false,
		"{game: a, moves: [meta: 1]}":                  false,
		"{game: a, moves: [{red: b, green: c}]}":       false,
		"{game: a, moves: [refuse: {rule: b}]}":        false,
		"{game: a, moves: [expect: {red: {mana: 1}}]}": false,
	} {
		_, err := Parse("f", []byte(text))
		assert.Equal(t, good, err == nil, "parser: %s", text)
		assert.Equal(t, good, validate(t, schema, text) == nil, "schema: %s", text)
	}
}

func TestSchemaAcceptsSharedRecords(t *testing.T) {
	schema := schemaAt(t, "")
	for path, data := range sharedRecords(t) {
		assert.NoError(t, validate(t, schema, string(data)), path)
	}
}
