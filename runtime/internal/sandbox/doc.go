// Package sandbox runs untrusted Lua 5.1: repeatably, within budgets, and with
// nothing left to change once loading is over. It knows nothing of games. Its host, the
// package script, gives it functions (function.go) and kinds of object (class.go).
//
// A [Box] is one interpreter. The first one loads the scripts, and [Box.Freeze] turns what
// it built into an [Image]. Any number of further Boxes share that Image, and run steps.
//
// # One function, from text to result
//
//	limits = {hand = 7}
//	function too_many(player) return #player.hand > limits.hand end
//
// gopher-lua turns the file into a syntax tree, and does nothing else here. One pass over
// the tree finds that player is a local and limits a global, and refuses what scripts may
// not do (survey.go). The result is a [Chunk].
//
// The compiler turns each function into a routine: instructions over registers (compile.go,
// code.go). The parameter is r1, and higher registers hold what is half worked out.
//
//	field      r3 = r1.hand
//	length     r2 = #r3
//	global     r4 = limits
//	field      r3 = r4.hand
//	less       unless r3 < r2, skip one
//	returnOne  true
//	returnOne  false
//
// A call puts its arguments where the callee's registers will begin (calls.go). One loop
// then runs the instructions (execute.go). Its case for `less` compares two numbers and
// goes on. Anything else, such as two strings or a nil, it leaves to operations.go. Had
// the file said `limits = {}`, the error would come from there, in the script's own names,
// since each instruction remembers its syntax (errors.go, spell.go):
//
//	cannot compare limits.hand (nil) with a number
//
// Each instruction costs one unit of fuel, and each new table or string some bytes. A
// script that uses up either budget is stopped (budget.go).
//
// # A value is eight bytes
//
// A [Value] holds no pointer. It is a number, or else a tag and an index (value.go):
//
//	nil, false, true   0, 1, 2
//	"hand"             0x0000_0001_0000_002f   string 47
//	limits             0x0000_0002_0000_0004   table 4
//	a player           0x0000_0006_0000_0001   the host's object 1, of its class 6
//	7                  0x401d_0000_0000_0000   the bits of 7.0, plus 1<<48
//
// The index says where the string or the table lies in a slice of the Box (heap.go). A text
// is stored once, so two strings are equal if their indexes are. The host's objects are
// stored nowhere: the index is all there is, and their [Class] says what it means.
//
// # Freezing
//
// When every file has run, Freeze marks all tables as read-only. Nothing can change limits
// or limits.hand any more, so it compiles each function again with that knowledge:
//
//	field      r3 = r1.hand
//	length     r2 = #r3
//	less       unless 7 < r2, skip one
//	returnOne  true
//	returnOne  false
//
// fold.go finds what is constant. inline.go puts small functions in place of their calls,
// and unroll.go writes out short loops. Tools that follow a script line by line get
// further compilations of their own (inspect.go), so a game does not pay for them.
//
// # Memory is reused, and never collected
//
// Each slice of the heap begins with what is frozen, and goes on in the order of making.
// Say that loading made tables 0 to 4, and that a step makes two and then asks a question,
// for which the host calls a rule that makes three more:
//
//	tables   0 1 2 3 4 | 5 6  | 7 8 9
//	         frozen    | step | rule
//	                          ^ the fence
//
// What is frozen cannot refer to anything newer. So when the step is over, [Box.Reset] cuts
// the slice back to five tables, and the next step's first table is number 5 again. Go's
// collector has nothing to do. The rule's tables go in the same way when the question is
// answered, unless it has put one of them into a table of the step (fence.go). The same
// fence lets the host take back a script's writes to older tables (aside.go).
//
// # The rest
//
// protect.go is how a script is left, by an error or by the host. table.go is Lua's table.
// library.go lists the standard functions that scripts get, which are in the lib_ files.
// syntax_errors.go says what the writer of a bad file may have meant.
package sandbox
