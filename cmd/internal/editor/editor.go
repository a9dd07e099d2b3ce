// Package editor holds what lets an editor check and complete a game's Lua.
package editor

import _ "embed" // for the definitions

// Definitions describes the Lua API to the Lua language server.
//
//go:embed grimoire.lua
var Definitions []byte
