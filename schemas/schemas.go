// Package schemas holds the JSON Schemas of Grimoire's files, for editors.
package schemas

import "embed"

// Files holds game.schema.json, variant.schema.json, components.schema.json, record.schema.json
// and print.schema.json.
//
//go:embed *.schema.json
var Files embed.FS
