package yamlfile

import (
	"path/filepath"
	"slices"
	"strings"
)

// NamedAsNotes reports that a file has one of the extensions under which people keep
// typed notes, rather than YAML.
func NamedAsNotes(name string) bool {
	return slices.Contains([]string{".txt", ".text", ".md", ".markdown", ".csv", ".tsv"}, strings.ToLower(filepath.Ext(name)))
}
