package record

import (
	"encoding/json"
	"maps"
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/internal/testenv"
)

// cmd/internal/schematest holds records against the schema.
func TestSchemaHasTheParsersKeys(t *testing.T) {
	var schema struct {
		Definitions map[string]struct{ Properties map[string]any }
	}
	text, err := os.ReadFile(testenv.Root(t, "schemas", "record.schema.json"))
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(text, &schema))
	for name, keys := range map[string][]string{
		"record": headerKeys, "start": startKeys, "result": resultKeys, "entry": append([]string{toldKey}, entryKeys...), "refuse": {ruleKey},
	} {
		assert.ElementsMatch(t, keys, slices.Collect(maps.Keys(schema.Definitions[name].Properties)), name)
	}
	assert.Subset(t, schema.Definitions["record"].Properties["seed"], map[string]any{"pattern": seedPattern().String()})
}
