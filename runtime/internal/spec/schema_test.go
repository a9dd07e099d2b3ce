package spec

import (
	"bytes"
	"encoding/json"
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var update = flag.Bool("update", false, "write schemas/ from the table of keys")

const repository = "../../../"

type object = map[string]any

func anyOf(choices ...any) object  { return object{"anyOf": choices} }
func typed(types ...string) object { return object{"type": types} }
func ref(name string) object       { return object{"$ref": "#/definitions/" + name} }

// schemaWriter turns shapes into JSON Schema, draft 7, which editors know best.
type schemaWriter struct {
	patch       bool
	definitions object
}

func (w schemaWriter) value(s *shape) object {
	if w.patch && s.form != asData && s.form != asWords && (s.form != asText || s.words != nil) && s.form != asWhole {
		return anyOf(w.of(s), object{"const": removeWord})
	}
	return w.of(s)
}

func (w schemaWriter) of(s *shape) object {
	switch s.form {
	case asText:
		if s.words != nil {
			return object{"enum": s.words}
		}
		return typed("string", "number", "boolean")
	case asFlag:
		return anyOf(typed("boolean"), object{"enum": []string{"yes", "no", "on", "off"}})
	case asWhole:
		return w.define("whole-number", anyOf(typed("integer", "string"), w.byPlayers()))
	case asWords:
		return w.define("words", anyOf(w.of(textShape), object{"type": "array", "items": w.of(textShape)}, w.byPlayers(), typed("null")))
	case asLines:
		return object{"type": "array", "items": anyOf(typed("string", "integer"), w.of(lineShape))}
	case asByID:
		const id = `-?[a-z0-9]+(-[a-z0-9]+)*$`
		pattern := [...]string{"^" + id, `^(PLAYER\.|PIECE\.)?` + id, luaNamePattern.String()}[s.naming]
		byID := object{"type": []string{"object", "null"}, "propertyNames": object{"pattern": pattern}, "additionalProperties": w.value(s.each)}
		if s.listed {
			return anyOf(byID, w.of(wordsShape))
		}
		return byID
	case asRecord:
		return w.define(strings.ReplaceAll(s.name, " ", "-"), w.record(s))
	}
	return object{}
}

func (w schemaWriter) define(name string, schema object) object {
	w.definitions[name] = schema
	return ref(name)
}

func (w schemaWriter) byPlayers() object {
	return w.define(byPlayers, object{"type": "object", "required": []string{byPlayers}, "additionalProperties": false,
		"properties": object{byPlayers: object{"type": "object", "description": "A value for each number of players, such as {2: 8, 3-4: 9}."}}})
}

func (w schemaWriter) record(s *shape) object {
	keys := s.keys
	if w.patch && s != variantShape && !s.open {
		keys = slices.Concat(keys, []key{
			{removeWord, flagShape, "Deletes this entry."},
			{replaceWord, flagShape, "This is the whole entry. In a component list, these are all the lines."},
		})
	}
	properties := object{}
	for _, k := range keys {
		property := w.value(k.shape)
		if k.name == "values" {
			property = anyOf(property, object{"type": "object", "required": []string{"of"}})
		}
		if property["$ref"] != nil {
			property = object{"allOf": []any{property}}
		}
		property["description"] = k.doc
		properties[k.name] = property
	}
	schema := object{"type": []string{"object", "null"}, "properties": properties, "additionalProperties": s.open}
	switch {
	case s == gameShape:
		schema["type"], schema["required"] = "object", []string{"players"}
	case s == lineShape:
		schema["type"], schema["required"] = "object", []string{"id"}
	case s.name == "player count":
		return anyOf(schema, typed("integer"), object{"type": "string", "pattern": playerRange.String()})
	case s == optionShape:
		return anyOf(schema, typed("number", "string", "boolean", "array"), w.byPlayers())
	case s.short != "":
		return anyOf(schema, w.of(s.under(s.short)))
	}
	return schema
}

func schemaText(t *testing.T, name string) []byte {
	w := schemaWriter{patch: name == "variant", definitions: object{}}
	var schema object
	if root := map[string]*shape{"game": gameShape, "variant": variantShape}[name]; root != nil {
		schema = w.record(root)
	} else {
		schema = w.of(linesShape)
	}
	schema["$schema"], schema["title"], schema["definitions"] = "http://json-schema.org/draft-07/schema#", "Grimoire "+name, w.definitions
	schema["$comment"] = "Written by: go test ./runtime/internal/spec -run Schemas -update"
	text, err := json.MarshalIndent(schema, "", " ")
	require.NoError(t, err)
	return append(text, '\n')
}

func TestSchemasFollowTheKeys(t *testing.T) {
	for _, name := range []string{"game", "variant", "components"} {
		file := repository + "schemas/" + name + ".schema.json"
		if *update {
			require.NoError(t, os.WriteFile(file, schemaText(t, name), 0o644))
		}
		stored, err := os.ReadFile(file)
		require.NoError(t, err)
		assert.True(t, bytes.Equal(schemaText(t, name), bytes.ReplaceAll(stored, []byte("\r"), nil)), "%s is stale; run this test with -update", file)
	}
}

func TestTheDocsNameEveryKey(t *testing.T) {
	page := docsPage(t)
	var visit func(s *shape)
	visit = func(s *shape) {
		if s.each != nil {
			visit(s.each)
		}
		for _, k := range s.keys {
			assert.True(t, strings.Contains(page, "`"+k.name+"`") || strings.Contains(page, "{"+k.name+":"), "%s of a %s", k.name, s.name)
			visit(k.shape)
		}
	}
	visit(gameShape)
	visit(variantShape)
}
