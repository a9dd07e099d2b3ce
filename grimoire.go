// Package grimoire is the one import that most hosts need: the built-in games,
// and the main types of package runtime.
package grimoire

import (
	"embed"
	"io/fs"

	"github.com/grimoire-engine/grimoire/runtime"
)

//go:embed content scripts
var builtIn embed.FS

// BuiltIn holds the games that ship with Grimoire, and the Lua library that games share.
func BuiltIn() fs.FS { return builtIn }

// NewLibrary makes a library of the given folders, followed by the built-in games.
func NewLibrary(folders ...fs.FS) *Library {
	return runtime.NewLibrary(append(folders[:len(folders):len(folders)], builtIn)...)
}

// The main types. Package runtime documents them.
type (
	// Library holds games and variants.
	Library = runtime.Library
	// Setup chooses a game, its variants, its options and its players.
	Setup = runtime.Setup
	// Rules is a loaded game.
	Rules = runtime.Rules
	// Config says how a game is run.
	Config = runtime.Config
	// Game is one game in progress, or over.
	Game = runtime.Game
	// Question is what one player is being asked.
	Question = runtime.Question
	// Move is a verb and its fields.
	Move = runtime.Move
	// View is the position as one viewer sees it.
	View = runtime.View
	// Event is one thing that a viewer was told.
	Event = runtime.Event
	// Result is how a game ended.
	Result = runtime.Result
	// Refusal says why a move is illegal.
	Refusal = runtime.Refusal
)
