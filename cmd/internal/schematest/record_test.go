package schematest

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/internal/testenv"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

func TestTheRecordSchemaAgreesWithTheParser(t *testing.T) {
	schema := compile(t, "record")
	standard, err := os.ReadFile(testenv.Root(t, "runtime", "record", "testdata", "standard.yaml"))
	require.NoError(t, err)
	for text, good := range map[string]bool{
		string(standard):                               true,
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
		_, err := record.Parse("f", []byte(text))
		assert.Equal(t, good, err == nil, "parser: %s", text)
		assert.Equal(t, good, schema.Validate(asJSON(t, []byte(text))) == nil, "schema: %s", text)
	}
}

func TestTheRecordSchemaAcceptsSharedRecords(t *testing.T) {
	schema := compile(t, "record")
	paths, err := filepath.Glob(filepath.Join(testenv.Shared(t, "records"), "*", "*.yaml"))
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		data, err := os.ReadFile(path)
		require.NoError(t, err)
		assert.NoError(t, schema.Validate(asJSON(t, data)), path)
	}
}
