package schematest

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"testing"
	"testing/fstest"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"gopkg.in/yaml.v3"

	"github.com/grimoire-engine/grimoire/internal/testenv"
)

func compile(t *testing.T, name string) *jsonschema.Schema {
	schema, err := jsonschema.NewCompiler().Compile(testenv.Root(t, "schemas", name+".schema.json"))
	require.NoError(t, err)
	return schema
}

// asJSON reads YAML as an editor does before it applies a schema: every key is a text.
func asJSON(t *testing.T, text []byte) (value any) {
	var document yaml.Node
	require.NoError(t, yaml.Unmarshal(text, &document), "%s", text)
	var quoteKeys func(n *yaml.Node)
	quoteKeys = func(n *yaml.Node) {
		for i, child := range n.Content {
			if n.Kind == yaml.MappingNode && i%2 == 0 && child.Tag != "!!merge" {
				child.Tag = "!!str"
			}
			quoteKeys(child)
		}
	}
	quoteKeys(&document)
	require.NoError(t, document.Decode(&value), "%s", text)
	return value
}

// docsFiles gives the examples in the page on game files, each of which starts with its path.
func docsFiles(t *testing.T) fs.FS {
	page, err := os.ReadFile(testenv.Root(t, "docs", "game-files.md"))
	require.NoError(t, err)
	files := fstest.MapFS{}
	for _, block := range regexp.MustCompile("(?s)```yaml\n# (\\S+)\n(.*?)```").FindAllSubmatch(page, -1) {
		files[string(block[1])] = &fstest.MapFile{Data: block[2]}
	}
	return files
}

func TestSchemasJudgeGameFiles(t *testing.T) {
	game, variant, components := compile(t, "game"), compile(t, "variant"), compile(t, "components")
	for _, fsys := range []fs.FS{docsFiles(t), os.DirFS(testenv.Root(t)), os.DirFS(testenv.Root(t, "examples"))} {
		for _, pattern := range []string{"content/*/*.yaml", "content/*/variants/*.yaml"} {
			names, err := fs.Glob(fsys, pattern)
			require.NoError(t, err)
			require.NotEmpty(t, names, pattern)
			for _, name := range names {
				text, err := fs.ReadFile(fsys, name)
				require.NoError(t, err)
				schema, value := variant, asJSON(t, text)
				if path.Base(name) == "game.yaml" {
					schema = game
				} else if _, isList := value.([]any); isList {
					schema = components
				}
				assert.NoError(t, schema.Validate(value), name)
			}
		}
	}
	for _, text := range []string{"zone: {}", "zones: {deck: piel}", "tracks: {t: {maks: 1}}", "components: {c: [{name: A}]}", "verbs: {a_b: }"} {
		assert.Error(t, game.Validate(asJSON(t, []byte("players: 2\n"+text))), text)
		assert.Error(t, variant.Validate(asJSON(t, []byte(text))), text)
	}
}
