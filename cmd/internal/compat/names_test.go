package compat

import (
	"encoding/json"
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"io/fs"
	"os"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/internal/promises"
	"github.com/grimoire-engine/grimoire/internal/testenv"
	"github.com/grimoire-engine/grimoire/schemas"
)

func TestTheGoAPIIsKept(t *testing.T) {
	loaded, compiled := list(t, "-export", "-deps", ".", "./runtime", "./runtime/record", "./runtime/bot", "./runtime/check", "./runtime/env", "./runtime/explore", "./runtime/train", "./validate", "./rpc", "./schemas"), map[string]string{}
	for _, pkg := range loaded {
		compiled[pkg.ImportPath] = pkg.Export
	}
	reader := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) { return os.Open(compiled[path]) })
	var names []string
	for _, listed := range loaded {
		if listed.DepOnly {
			continue
		}
		pkg, err := reader.Import(listed.ImportPath)
		require.NoError(t, err)
		for _, name := range pkg.Scope().Names() {
			if object := pkg.Scope().Lookup(name); object.Exported() {
				names = append(names, describe(pkg.Name()+"."+name, object)...)
			}
		}
	}
	promises.Keep(t, "go-api", names)
}

func typeText(t types.Type) string {
	signature, isFunction := t.(*types.Signature)
	if !isFunction {
		return types.TypeString(t, (*types.Package).Name)
	}
	// Parameters may be renamed.
	list := func(tuple *types.Tuple) (texts []string) {
		for v := range tuple.Variables() {
			texts = append(texts, typeText(v.Type()))
		}
		return texts
	}
	parameters := list(signature.Params())
	if last := len(parameters) - 1; signature.Variadic() {
		parameters[last] = "..." + parameters[last][2:]
	}
	return strings.TrimSuffix(fmt.Sprintf("func(%s) (%s)", strings.Join(parameters, ", "), strings.Join(list(signature.Results()), ", ")), " ()")
}

func describe(name string, object types.Object) []string {
	if _, isType := object.(*types.TypeName); !isType {
		return []string{name + " " + typeText(object.Type())}
	}
	named, isNamed := types.Unalias(object.Type()).(*types.Named)
	if isNamed && named.Obj().Pkg() != object.Pkg() && !strings.Contains(named.Obj().Pkg().Path(), "/internal/") {
		return []string{name + " = " + typeText(named)}
	}
	lines, receiver := []string{name + " type"}, types.Type(types.NewPointer(named))
	switch underlying := object.Type().Underlying().(type) {
	case *types.Interface:
		receiver = underlying
	case *types.Struct:
		for i := range underlying.NumFields() {
			if field := underlying.Field(i); field.Exported() {
				key, _, _ := strings.Cut(reflect.StructTag(underlying.Tag(i)).Get("json"), ",")
				lines = append(lines, strings.TrimSuffix(name+"."+field.Name()+" "+typeText(field.Type())+" json:"+key, " json:"))
			}
		}
	}
	for method := range types.NewMethodSet(receiver).Methods() {
		if method.Obj().Exported() {
			lines = append(lines, name+"."+method.Obj().Name()+" "+typeText(method.Obj().Type()))
		}
	}
	return lines
}

func TestTheYAMLKeysAreKept(t *testing.T) {
	files, err := fs.Glob(schemas.Files, "*.json")
	require.NoError(t, err)
	var names []string
	for _, file := range files {
		data, err := fs.ReadFile(schemas.Files, file)
		require.NoError(t, err)
		var schema any
		require.NoError(t, json.Unmarshal(data, &schema))
		names = append(names, keysOf(strings.TrimSuffix(file, ".schema.json"), schema)...)
	}
	promises.Keep(t, "yaml-keys", names)
}

// keysOf lists the properties in a schema, each after those that hold it.
func keysOf(path string, schema any) (keys []string) {
	switch schema := schema.(type) {
	case []any:
		for _, item := range schema {
			keys = append(keys, keysOf(path, item)...)
		}
	case map[string]any:
		for word, value := range schema {
			members, isMap := value.(map[string]any)
			if !isMap || word != "properties" && word != "$defs" && word != "definitions" {
				keys = append(keys, keysOf(path, value)...)
				continue
			}
			for name, member := range members {
				if word == "properties" {
					keys = append(keys, path+"."+name)
				}
				keys = append(keys, keysOf(path+"."+name, member)...)
			}
		}
	}
	return keys
}

func TestTheRoutesAndMethodsAreKept(t *testing.T) {
	source, err := os.ReadFile(testenv.Root(t, "cmd", "internal", "web", "server", "server.go"))
	require.NoError(t, err)
	document, err := os.ReadFile(testenv.Root(t, "rpc", "openrpc.json"))
	require.NoError(t, err)
	var described struct{ Methods []struct{ Name string } }
	require.NoError(t, json.Unmarshal(document, &described))
	var names []string
	for _, method := range described.Methods {
		names = append(names, method.Name)
	}
	for _, route := range regexp.MustCompile(`mux\.Handle(?:Func)?\("([^"]+)"`).FindAllStringSubmatch(string(source), -1) {
		names = append(names, route[1])
	}
	promises.Keep(t, "routes-and-methods", names)
}
