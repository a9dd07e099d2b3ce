package method

import (
	"bytes"
	"cmp"
	"encoding/json"
	"flag"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/internal/testenv"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

var update = flag.Bool("update", false, "write rpc/openrpc.json")

// ownForms are the types whose JSON is not that of their fields.
var ownForms = map[reflect.Type]object{
	reflect.TypeFor[nothing]():       {"type": "null"},
	reflect.TypeFor[grimoire.Move](): {"type": "string", "description": "A move in notation, such as `play bid=4`."},
	reflect.TypeFor[record.Meta]():   {"description": "Whatever the record's writer put there."},
	reflect.TypeFor[packed]():        {"type": "string", "contentEncoding": "base64", "description": "Numbers of 32 bits, the lowest byte first."},
	reflect.TypeFor[seed]():          {"type": []string{"integer", "string", "null"}},
	reflect.TypeFor[word]():          {"type": []string{"string", "number", "boolean", "array", "null"}},
}

// describer turns Go types into schemas, with their doc comments.
type describer struct {
	t        *testing.T
	schemas  object
	named    map[string]reflect.Type
	comments map[string]string
}

func (d *describer) readComments(dir string) {
	files, err := filepath.Glob(filepath.Join(dir, "*.go"))
	require.NoError(d.t, err)
	for _, path := range slices.DeleteFunc(files, func(path string) bool { return strings.HasSuffix(path, "_test.go") }) {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.ParseComments)
		require.NoError(d.t, err)
		for _, declaration := range file.Decls {
			group, isGroup := declaration.(*ast.GenDecl)
			if !isGroup || group.Tok != token.TYPE {
				continue
			}
			for _, spec := range group.Specs {
				spec := spec.(*ast.TypeSpec)
				name := file.Name.Name + "." + spec.Name.Name
				d.comments[name] = cmp.Or(spec.Doc, group.Doc).Text()
				if members, isStruct := spec.Type.(*ast.StructType); isStruct {
					for _, field := range members.Fields.List {
						for _, fieldName := range field.Names {
							d.comments[name+"."+fieldName.Name] = cmp.Or(field.Doc, field.Comment).Text()
						}
					}
				}
			}
		}
	}
}

func (d *describer) commented(schema object, name string) object {
	if text := strings.Join(strings.Fields(d.comments[name]), " "); text != "" && schema["$ref"] == nil && schema["description"] == nil {
		schema["description"] = text
	}
	return schema
}

func orNull(schema object) object {
	if kind, isPlain := schema["type"].(string); isPlain {
		schema["type"] = []string{kind, "null"}
		return schema
	}
	return object{"oneOf": []any{schema, object{"type": "null"}}}
}

func (d *describer) schema(t reflect.Type) object {
	if own := ownForms[t]; own != nil {
		return reencoded[object](d.t, own)
	}
	switch kind := t.Kind(); {
	case kind == reflect.Pointer:
		return d.schema(t.Elem())
	case kind == reflect.Struct:
		name := strings.ToUpper(t.Name()[:1]) + t.Name()[1:]
		if d.named[name] == nil {
			d.named[name] = t
			d.schemas[name] = d.commented(d.members(t), t.String())
		}
		require.Equal(d.t, d.named[name], t, "two types have one name")
		return object{"$ref": "#/components/schemas/" + name}
	case kind == reflect.Slice || kind == reflect.Array:
		return object{"type": "array", "items": d.schema(t.Elem())}
	case kind == reflect.Map:
		return object{"type": "object", "additionalProperties": d.schema(t.Elem())}
	case kind == reflect.String:
		return object{"type": "string"}
	case kind == reflect.Bool:
		return object{"type": "boolean"}
	case kind == reflect.Float64:
		return object{"type": "number"}
	case reflect.Int <= kind && kind <= reflect.Uint64:
		return object{"type": "integer"}
	}
	require.Equal(d.t, reflect.Interface, t.Kind(), t)
	return object{}
}

type member struct {
	name     string
	schema   object
	required bool
}

// fields lists a struct's members as encoding/json has them. Parameters have no tags.
func (d *describer) fields(t reflect.Type) (all []member) {
	for i := range t.NumField() {
		field := t.Field(i)
		name, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		if inner := field.Type; field.Anonymous && name == "" {
			if inner.Kind() == reflect.Pointer {
				inner = inner.Elem()
			}
			all = append(all, d.fields(inner)...)
			continue
		}
		if !field.IsExported() || name == "-" {
			continue
		}
		m := member{name, d.schema(field.Type), name != "" && !strings.Contains(options, "omit")}
		if name == "" {
			m.name = strings.Replace(strings.ToLower(field.Name[:1])+field.Name[1:], "iD", "id", 1)
		}
		// Result.MarshalJSON writes null for the points that a record leaves unknown.
		isPoints := t == reflect.TypeFor[grimoire.Result]() && name == "scores" || t == reflect.TypeFor[runtime.ScoreLine]() && name == "points"
		if isPoints {
			m.schema["items"] = orNull(m.schema["items"].(object))
		}
		if m.required && slices.Contains([]reflect.Kind{reflect.Pointer, reflect.Slice, reflect.Map}, field.Type.Kind()) {
			m.schema = orNull(m.schema)
		}
		m.schema = d.commented(m.schema, t.String()+"."+field.Name)
		all = append(all, m)
	}
	return all
}

func (d *describer) members(t reflect.Type) object {
	properties, required := object{}, []string{}
	for _, m := range d.fields(t) {
		if properties[m.name] = m.schema; m.required {
			required = append(required, m.name)
		}
	}
	return object{"type": "object", "properties": properties, "required": required}
}

func reencoded[T any](t *testing.T, value any) (out T) {
	text, err := json.Marshal(value)
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(text, &out))
	return out
}

var markdownLink = regexp.MustCompile(`\[([^]]*)\]\([^)]*\)`)

func isRequired(method, param string) bool {
	return slices.Contains([]string{"game", "rules", "player", "bundle", "env", "saved", "actions"}, param) || method == "game.play" && param == "bots"
}

// errorCodes has each code of errors.go by its name there, with what the docs say of it.
func errorCodes(t *testing.T, page string) object {
	source, err := os.ReadFile("errors.go")
	require.NoError(t, err)
	codes := object{}
	for _, code := range regexp.MustCompile(`(?m)^\tcode(\w+) += (\d+)$`).FindAllStringSubmatch(string(source), -1) {
		row := regexp.MustCompile(`(?m)^\| ` + code[2] + ` \| ([^|]*) \|`).FindStringSubmatch(page)
		require.NotNil(t, row, "docs/json-rpc.md lacks the code %s", code[2])
		codes[code[1]] = object{"code": json.Number(code[2]), "message": row[1]}
	}
	require.NotEmpty(t, codes)
	return codes
}

func openRPC(t *testing.T) []byte {
	d := &describer{t, object{}, map[string]reflect.Type{}, map[string]string{}}
	for _, dir := range []string{"runtime", "runtime/env", "runtime/record", "validate", "internal/limits", "internal/problem"} {
		d.readComments(testenv.Root(t, dir))
	}
	page, err := os.ReadFile(testenv.Root(t, "docs", "json-rpc.md"))
	require.NoError(t, err)
	var described []any
	for _, name := range names() {
		row := regexp.MustCompile("(?m)^\\| `" + name + "` \\|(.*)\\|(.*)\\|$").FindStringSubmatch(markdownLink.ReplaceAllString(string(page), "$1"))
		require.NotNil(t, row, "docs/json-rpc.md lacks %s", name)
		params, optional, result := []any{}, []any{}, d.schema(methods[name].result)
		for _, m := range d.fields(methods[name].params) {
			param := object{"name": m.name, "schema": m.schema}
			if !isRequired(name, m.name) {
				optional = append(optional, param)
				continue
			}
			param["required"] = true
			params = append(params, param)
		}
		// OpenRPC wants the required ones first.
		params = append(params, optional...)
		if name == "game.check" {
			result = orNull(result)
		}
		described = append(described, object{"name": name, "paramStructure": "by-name", "params": params,
			"result": object{"name": "result", "description": strings.TrimSpace(row[2]), "schema": result}})
	}
	text, err := json.MarshalIndent(object{"openrpc": "1.3.2", "methods": described, "components": object{"schemas": d.schemas, "errors": errorCodes(t, string(page))},
		"info": object{"title": "Grimoire", "version": "1", "description": "docs/json-rpc.md explains the methods and their errors. Later releases may add members."}}, "", " ")
	require.NoError(t, err)
	return append(text, '\n')
}

func TestTheOpenRPCDocumentIsUpToDate(t *testing.T) {
	path, want := testenv.Root(t, "rpc", "openrpc.json"), openRPC(t)
	if *update {
		require.NoError(t, os.WriteFile(path, want, 0o666))
	}
	got, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.True(t, bytes.Equal(want, got), "run: go test ./rpc/internal/method -run OpenRPC -update")
}
