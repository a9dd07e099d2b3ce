package compat

import (
	"bytes"
	"encoding/json"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/internal/testenv"
)

// listed is a package, as "go list" describes it.
type listed struct {
	ImportPath, Name, Export           string
	DepOnly                            bool
	Imports, TestImports, XTestImports []string
	Module                             struct{ Path string }
}

func list(t *testing.T, args ...string) (all []listed) {
	const fields = "-json=ImportPath,Name,Export,DepOnly,Imports,TestImports,XTestImports,Module"
	var complaints bytes.Buffer
	cmd := exec.CommandContext(t.Context(), "go", append([]string{"list", fields}, args...)...)
	cmd.Dir, cmd.Stderr = testenv.Root(t), &complaints
	output, err := cmd.Output()
	require.NoError(t, err, &complaints)
	for decoder := json.NewDecoder(bytes.NewReader(output)); decoder.More(); {
		var pkg listed
		require.NoError(t, decoder.Decode(&pkg))
		all = append(all, pkg)
	}
	return all
}

// A host's "go mod tidy" fetches what the host links, and also all that the tests of
// those packages import. Tests that need more belong in a package that no host links,
// such as propertytest or schematest.
func TestAHostFetchesOnlyWhatItLinksAndTestify(t *testing.T) {
	packages := map[string]listed{}
	for _, pkg := range list(t, "-deps", "-test", "./...") {
		packages[pkg.ImportPath] = pkg
	}
	// reach gives the packages at these paths, and all that they import.
	reach := func(paths ...string) map[string]listed {
		found := map[string]listed{}
		for ; len(paths) > 0; paths = paths[1:] {
			if _, isFound := found[paths[0]]; !isFound {
				found[paths[0]] = packages[paths[0]]
				paths = append(paths, packages[paths[0]].Imports...)
			}
		}
		return found
	}
	public := 0
	for path, pkg := range packages {
		// The copies that are compiled for a test have a space in their paths. examples is only tests.
		if pkg.Module.Path != module || pkg.Name == "main" || strings.Contains(path, "/internal/") || strings.Contains(path, " ") || pkg.Name == "examples" {
			continue
		}
		public++
		allowed := map[string]bool{}
		for _, linked := range reach(path, "github.com/stretchr/testify/require") {
			allowed[linked.Module.Path] = true
		}
		for _, linked := range reach(path) {
			if linked.Module.Path != module {
				continue
			}
			fetched := map[string]bool{}
			for _, needed := range reach(slices.Concat(linked.TestImports, linked.XTestImports)...) {
				if !allowed[needed.Module.Path] {
					fetched[needed.Module.Path] = true
				}
			}
			assert.Empty(t, fetched, "a host that imports %s would fetch these for the tests of %s", path, linked.ImportPath)
		}
	}
	require.Greater(t, public, 10)
}
