package yamlfile

import (
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/lazy"
)

// YAMLExtensions are those of the files that are read as YAML, of which JSON is a part.
var YAMLExtensions = []string{".yaml", ".yml", ".json"}

// NamedAsYAML reports that a file has one of the YAMLExtensions, in any letter case.
// That also tells a variant's file from a variant's id.
func NamedAsYAML(name string) bool {
	return slices.Contains(YAMLExtensions, strings.ToLower(filepath.Ext(name)))
}

// NamedAsNotes reports that a file has one of the extensions under which people keep
// typed notes, rather than YAML.
func NamedAsNotes(name string) bool {
	return slices.Contains([]string{".txt", ".text", ".md", ".markdown", ".csv", ".tsv"}, Extension(name))
}

// Extension is a file's, in lower case. A workbook's is that of the CSV that it is read as.
func Extension(name string) string {
	if _, _, isWorkbook := SplitSheet(name); isWorkbook {
		return ".csv"
	}
	return strings.ToLower(filepath.Ext(name))
}

var workbookName = lazy.Regexp(`(?is)^(.*\.xls[xm])(?:#([^/\\]*))?$`)

// SplitSheet parts a name such as "club.xlsx#Round 1" into its workbook and its sheet, which may be empty.
func SplitSheet(name string) (workbook, sheet string, isWorkbook bool) {
	if !strings.Contains(strings.ToLower(name), ".xls") {
		return name, "", false
	}
	parts := workbookName().FindStringSubmatch(name)
	if parts == nil {
		return name, "", false
	}
	return parts[1], parts[2], true
}

// SheetPath is where a folder holds a workbook's sheet as CSV. The commands' folders make
// that file when it is asked for, and a bundle stores it, so that the runtime needs no
// reader for workbooks. In it each row is one line, and [CellBreak] is a break within a cell.
func SheetPath(workbook, sheet string) string {
	return workbook + "#" + url.QueryEscape(sheet) + ".csv"
}

// CellBreak is Unicode's line separator.
const CellBreak = "\u2028"

// CutSheetPath undoes SheetPath.
func CutSheetPath(path string) (workbook, sheet string, found bool) {
	workbook, escaped, _ := SplitSheet(path)
	escaped, found = strings.CutSuffix(escaped, ".csv")
	sheet, err := url.QueryUnescape(escaped)
	return workbook, sheet, found && err == nil
}
