package editor

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/cmd/internal/scaffold"
	"github.com/grimoire-engine/grimoire/internal/testenv"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

const yamlServer = "yaml-language-server"

// schemaFor goes by where a file lies. A variant may also lie among records.
// It is "" for a test's own data, of which only the syntax is checked.
func schemaFor(name, text string) string {
	switch {
	case path.Base(name) == "mistakes.yaml":
		return ""
	case path.Base(name) == "print.yaml":
		return "print"
	case path.Base(name) == "game.yaml":
		return "game"
	case path.Base(path.Dir(name)) == "variants" || strings.HasPrefix(name, "scripts/lib/") || strings.Contains(text, "\nscript: "):
		return "variant"
	case strings.Contains(name, "content/"):
		return "components"
	}
	return "record"
}

// yamlFaults shows texts to the server under their paths in dir, and gives its findings by path.
func yamlFaults(t *testing.T, dir string, texts map[string]string, schemas map[string][]string) map[string][]string {
	off := object{"enable": false} // these would be downloaded
	s := startServer(t, dir, object{"yaml": object{"validate": true, "schemas": schemas, "schemaStore": off, "kubernetesCRDStore": off}}, yamlServer, "--stdio")
	// The server takes up its settings before it reads the next message.
	for s.next().Method != "workspace/configuration" {
		continue
	}
	for name, text := range texts {
		s.open(filepath.Join(dir, name), "yaml", text)
	}
	found, faults := s.diagnostics(len(texts)), map[string][]string{}
	for name := range texts {
		require.Contains(t, found, uriOf(filepath.Join(dir, name)))
		for _, d := range found[uriOf(filepath.Join(dir, name))] {
			faults[name] = append(faults[name], fmt.Sprintf("%d: %s", d.Range.Start.Line+1, d.Message))
		}
	}
	return faults
}

var exampleFile = regexp.MustCompile("(?ms)^```yaml\n# ((?:content|testdata)/[\\w./-]+\\.yaml)\n(.*?)^```")

func TestTheProjectsYAMLPassesItsSchemas(t *testing.T) {
	testenv.Tool(t, yamlServer)
	root, texts := testenv.Root(t), map[string]string{}
	require.NoError(t, fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		switch hidden := name != "." && strings.HasPrefix(path.Base(name), "."); {
		case err != nil:
			return err
		case entry.IsDir() && (hidden || slices.Contains([]string{"node_modules", "dist", "findings", "failures", "first-release"}, entry.Name())):
			return fs.SkipDir
		case !hidden && path.Ext(name) == ".yaml":
			texts[name] = get(t, root, name)
		case path.Ext(name) == ".md":
			for i, example := range exampleFile.FindAllStringSubmatch(get(t, root, name), -1) {
				texts[fmt.Sprintf("%s/%d/%s", name, i, example[1])] = example[2]
			}
		}
		return nil
	}))
	require.Greater(t, len(texts), 200)
	addWrittenRecords(t, texts)
	wrong := map[string]string{
		"wrong/dash.yaml":                 "game: a\nmoves:\n  - expect: {grid: [egg, -, duo]}\n",
		"wrong/key.yaml":                  "game: a\nmove: []\n",
		"wrong/content/a/game.yaml":       "players: 2\nzones: {deck: piel}\n",
		"wrong/content/a/print.yaml":      "copies: {cards: many}\n",
		"wrong/content/a/cards.yaml":      "- {name: A}\n",
		"wrong/content/a/variants/b.yaml": "game: a\ntracks: {t: {maks: 1}}\n",
	}
	for name, text := range wrong {
		texts[name] = text
	}
	schemas := map[string][]string{}
	for name, text := range texts {
		if kind := schemaFor(name, text); kind != "" {
			schema := uriOf(filepath.Join(root, "schemas", kind+".schema.json"))
			schemas[schema] = append(schemas[schema], filepath.ToSlash(filepath.Join(root, name)))
		}
	}
	faults := yamlFaults(t, root, texts, schemas)
	for name := range wrong {
		assert.NotEmpty(t, faults[name], name)
		delete(faults, name)
	}
	for name, found := range faults {
		t.Errorf("%s:%s", name, strings.Join(found, "\n  "))
	}
}

// addWrittenRecords adds what fmt makes of the test records, and a saved game of each built-in game.
func addWrittenRecords(t *testing.T, texts map[string]string) {
	written := map[string]string{}
	for name, text := range texts {
		if schemaFor(name, text) != "record" {
			continue
		}
		records, _ := record.Parse(name, []byte(text))
		for _, rec := range records {
			written["formatted/"+name] += "---\n" + string(rec.Marshal())
		}
	}
	library := grimoire.NewLibrary()
	for _, id := range library.Games() {
		rules, err := library.Load(runtime.Setup{Game: id})
		require.NoError(t, err)
		saved, err := playOut(t, rules).Save()
		require.NoError(t, err)
		written["saved/"+id+".yaml"] = string(saved)
	}
	for name, text := range written {
		texts[name] = text
	}
}

func TestWhatNewWritesFindsItsSchemas(t *testing.T) {
	testenv.Tool(t, yamlServer)
	base, err := grimoire.NewLibrary().Load(runtime.Setup{Game: "nocturne"})
	require.NoError(t, err)
	variant, err := scaffold.Variant("dusk", base, false)
	require.NoError(t, err)
	dir, texts := t.TempDir(), map[string]string{}
	setUp(t, dir)
	for _, file := range append(scaffold.Game("mine"), variant...) {
		if path.Ext(file.Path) == ".yaml" {
			heading, _, _ := strings.Cut(string(file.Data), "\n")
			texts[file.Path], texts[file.Path+".wrong.yaml"] = string(file.Data), heading+"\nslip: 1\n"
		}
	}
	faults := yamlFaults(t, dir, texts, map[string][]string{})
	for name := range texts {
		assert.Equal(t, strings.HasSuffix(name, ".wrong.yaml"), len(faults[name]) > 0, "%s: %s", name, faults[name])
	}
}
