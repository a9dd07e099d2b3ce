package printing

import (
	"encoding/json"
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/schemas"
)

func TestTheSchemaHasTheKeysOfTheSettings(t *testing.T) {
	data, err := schemas.Files.ReadFile("print.schema.json")
	require.NoError(t, err)
	var schema struct{ Properties map[string]any }
	require.NoError(t, json.Unmarshal(data, &schema))
	assert.ElementsMatch(t, settingKeys, slices.Collect(maps.Keys(schema.Properties)))
}
