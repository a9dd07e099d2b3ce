package page

import (
	"embed"
	"io/fs"
)

//go:embed static
var static embed.FS

// Files holds index.html, and the modules and styles that it loads.
func Files() fs.FS {
	files, _ := fs.Sub(static, "static") // fails only for a malformed name
	return files
}
