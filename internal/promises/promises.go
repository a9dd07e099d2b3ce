// Package promises lets tests hold names to the lists in its folder, so that
// nothing that users rely on is removed unnoticed.
package promises

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/grimoire-engine/grimoire/internal/testenv"
)

// Keep fails the test if a listed name is gone, or a new one is not listed. With
// GRIMOIRE_PROMISE set it adds the new ones to the list. It never removes one.
func Keep(t *testing.T, list string, names []string) {
	t.Helper()
	path := testenv.Root(t, "internal", "promises", list+".txt")
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	listed := strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' || r == '\r' })
	if gone := without(listed, names); len(gone) > 0 {
		t.Errorf("%s promises what is gone or changed:\n%s", list, strings.Join(gone, "\n"))
	}
	switch added := without(names, listed); {
	case len(added) == 0:
	case os.Getenv("GRIMOIRE_PROMISE") == "":
		t.Errorf("%s does not list these; run the test with GRIMOIRE_PROMISE=1 to promise them:\n%s", list, strings.Join(added, "\n"))
	default:
		all := slices.Compact(slices.Sorted(slices.Values(append(listed, added...))))
		if err := os.WriteFile(path, []byte(strings.Join(all, "\n")+"\n"), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

func without(names, others []string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return slices.Contains(others, name) })
}
