// Package sandbox runs untrusted Lua 5.1: repeatably, within budgets, and with
// nothing left to change once loading is over. It knows nothing of games.
//
// gopher-lua turns a file into a syntax tree, and does nothing else here. From
// there a script takes four steps, which are also a good order to read them in:
//
//	survey.go   finds each name's variable, and what the file uses: a Chunk
//	compile.go  turns each function into instructions, which code.go lists
//	execute.go  runs them; what is rare or wrong goes on to operations.go
//	freeze.go   makes all that loading built read-only, and compiles again
//
// The second compilation knows every global, so it leaves little to look up.
// With a frozen `limits = {hand = 7}`, the function
//
//	function(player) return #player.hand > limits.hand end
//
// is five instructions, and 7 stands in the third:
//
//	field      r3 = r1.hand
//	length     r2 = #r3
//	less       unless 7 < r2, skip one
//	returnOne  true
//	returnOne  false
//
// A Value is eight bytes and holds no pointer (value.go). Tables, functions and
// strings are numbered, and lie in slices that are cut back when the host says that
// no script can reach them any more (heap.go, fence.go). So running makes no garbage.
// What loading built is an Image, which any number of Boxes share.
package sandbox
