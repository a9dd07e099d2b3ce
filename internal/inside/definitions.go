package inside

import "io/fs"

// Definitions is what an editor needs to know of a game or a variant.
type Definitions struct {
	// Game is the game's id.
	Game string
	// Lua holds the annotations.
	Lua []byte
	// Scripts holds the scripts that it runs and requires, by their paths in a library.
	Scripts map[string][]byte
}

// Definer describes the games of a library to the Lua language server.
type Definer interface {
	// Game describes a game without variants.
	Game(game string) (*Definitions, error)
	// Variant describes what a variant adds to its game. It is an id, or the path of a file in dir.
	Variant(game, variant string, dir fs.FS) (*Definitions, error)
}
