// Package spec reads a game's YAML, applies variants to it, and resolves it for one choice
// of options and players. The result is a [Game], which is plain data (game.go). The package
// reads files only through a [Library]'s layers. It hands scripts on as text, and runs none.
//
// # One value, from the file to the Game
//
// Say that game.yaml, a variant and a request hold these:
//
//	options: {bridge: 19}
//	tracks: {wall: {max: bridge, start: (bridge + 1) / 2}}
//
//	options: {bridge: 13}          # variants/short.yaml
//
//	Request{Game: "duel", Variants: []string{"short"}}
//
// [Library.Load] takes them through four stages:
//
//  1. Parse. Each file becomes a tree of nodes, and each node knows its file and line.
//     (library.go, files.go, node.go)
//  2. Tidy. Keys are checked against the shapes, which say what may stand where, and
//     shorthands are written out: "bridge: 19" becomes "bridge: {default: 19}". A library
//     keeps these trees for later loads, so nothing changes one. (shapes.go, tidy.go)
//  3. Merge. Each variant is laid over the game, which gives a new tree. There the default is
//     the variant's node 13, so a fault in it is blamed on short.yaml. The difference is kept
//     as a [Change] of "options.bridge.default". (variants.go, merge.go, changes.go; paths.go
//     sets one value by its dotted path, and uses.go adds a module's declarations)
//  4. Resolve. The resolver seats the players, settles the options and works out each sum:
//     the wall's range ends at 13, and it starts at 7. (load.go, seats.go, options.go,
//     numbers.go, and a file for each section, such as zones.go and components.go)
//
// # Faults
//
// Nearly every read of a node can fail, so the stages return no errors. They call fail or
// refuse, which panic, and each exported function turns that into an error with try (errors.go).
//
// # The other files
//
//	sheet*.go                   a list of components as CSV, read into the same nodes, and written
//	languages.go, translate.go  a game's PO files, and a copy of the Game with their texts
//	editions.go, borrowed.go    the games as they were released, for older saves and copies
package spec
