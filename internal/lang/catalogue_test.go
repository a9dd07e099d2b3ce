package lang

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/internal/testenv"
)

var (
	saidInScripts    = regexp.MustCompile(`\bsay\(("(?:[^"\\]|\\.)*")`)
	countedInScripts = regexp.MustCompile(`\bsayCount\([^"]*("(?:[^"\\]|\\.)*"), ("(?:[^"\\]|\\.)*")`)
	saidInTemplates  = regexp.MustCompile(`[{(]-? ?say ("(?:[^"\\]|\\.)*")`)
)

// said lists the texts that the project's Go, its page and its templates put through a language.
func said(t *testing.T) (keys []Key) {
	add := func(literals ...string) {
		var texts [2]string
		for i, literal := range literals {
			texts[i], _ = strconv.Unquote(literal)
		}
		if key := (Key{Text: texts[0], Plural: texts[1]}); key.Text != "" && !slices.Contains(keys, key) {
			keys = append(keys, key)
		}
	}
	require.NoError(t, filepath.WalkDir(testenv.Root(t), func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.Name() == "node_modules" || entry.IsDir() && entry.Name()[0] == '.' {
			return fs.SkipDir
		}
		if !slices.Contains([]string{".go", ".js", ".html"}, filepath.Ext(path)) || strings.HasSuffix(path, "_test.go") {
			return nil
		}
		source, err := os.ReadFile(path)
		if filepath.Ext(path) == ".go" {
			saidInGo(t, source, add)
			return err
		}
		for _, pattern := range []*regexp.Regexp{saidInScripts, countedInScripts, saidInTemplates} {
			for _, match := range pattern.FindAllStringSubmatch(string(source), -1) {
				add(match[1:]...)
			}
		}
		return err
	}))
	return keys
}

func saidInGo(t *testing.T, source []byte, add func(literals ...string)) {
	file, err := parser.ParseFile(token.NewFileSet(), "", source, parser.SkipObjectResolution)
	require.NoError(t, err)
	for node := range ast.Preorder(file) {
		call, _ := node.(*ast.CallExpr)
		if call == nil {
			continue
		}
		literal := func(i int) string {
			if i < len(call.Args) {
				if text, isText := call.Args[i].(*ast.BasicLit); isText {
					return text.Value
				}
			}
			return ""
		}
		if method, isMethod := call.Fun.(*ast.SelectorExpr); isMethod {
			switch method.Sel.Name {
			case "Say", "Phrase", "Mark":
				add(literal(0))
			case "Count":
				if literal(2) != "" {
					add(literal(1), literal(2))
				}
			}
		}
	}
}

// The German catalogue is also the list from which every other language is begun.
func TestGermanHasJustTheTextsThatAreSaid(t *testing.T) {
	german, err := Parse("de.po", german)
	require.NoError(t, err)
	keys := said(t)
	var lacking []string
	for _, key := range keys {
		if !slices.ContainsFunc(german.Entries, func(e *Entry) bool { return e.Key == key }) {
			lacking = append(lacking, strings.TrimSuffix(key.Text+" ## "+key.Plural, " ## "))
		}
	}
	assert.Empty(t, strings.Join(lacking, "\n"), "add these to de.po")
	for _, entry := range german.Entries {
		assert.True(t, entry.IsDone(), entry.Text)
		assert.Empty(t, german.Fault(entry), entry.Text)
		assert.True(t, entry.Context == Typing || slices.Contains(keys, entry.Key), "nothing says %q any more", entry.Text)
	}
}
