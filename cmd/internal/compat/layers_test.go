package compat

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const module = "github.com/grimoire-engine/grimoire"

// layers lists the project from the top down. A package may import its own layer
// and those below. "dir/..." is a folder with all that no other entry names.
var layers = []string{
	"examples/...",
	"cmd/...",
	"cmd/internal/...",
	"rpc",
	"rpc/internal/method",
	".",
	"validate/...",
	"runtime/env",
	"runtime/train",
	"runtime/check",
	"runtime/explore",
	"runtime/luatypes",
	"runtime/bot",
	"runtime/debugger",
	"internal/inside",
	"runtime",
	"runtime/internal/bridge",
	"runtime/internal/learnt",
	"runtime/internal/feature",
	"runtime/internal/judge",
	"runtime/internal/engine",
	"runtime/internal/script",
	"runtime/internal/sandbox",
	"runtime/internal/choice",
	"runtime/internal/model",
	"runtime/internal/spec",
	"runtime/internal/table",
	"runtime/record",
	"schemas",
	"internal/...",
}

// layerOf returns the index of the entry that names the package most closely, or -1.
func layerOf(path string) int {
	dir := strings.TrimPrefix(strings.TrimPrefix(path, module), "/")
	if dir == "" {
		dir = "."
	}
	if exact := slices.Index(layers, dir); exact >= 0 {
		return exact
	}
	for parts := strings.Split(dir, "/"); len(parts) > 0; parts = parts[:len(parts)-1] {
		if folder := slices.Index(layers, strings.Join(parts, "/")+"/..."); folder >= 0 {
			return folder
		}
	}
	return -1
}

func TestImportsPointOneWay(t *testing.T) {
	loaded := list(t, "./...")
	require.Greater(t, len(loaded), len(layers))
	for _, pkg := range loaded {
		own := layerOf(pkg.ImportPath)
		assert.NotEqual(t, -1, own, "%s is in no layer", pkg.ImportPath)
		for _, imported := range pkg.Imports {
			if strings.HasPrefix(imported, module) {
				assert.GreaterOrEqual(t, layerOf(imported), own, "%s imports %s, which lies above it", pkg.ImportPath, imported)
			}
		}
	}
}
