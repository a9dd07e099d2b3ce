// Package hotseat plays a game in a terminal, for people at one keyboard and bots. It opens no
// file: the command gives it functions that save and reload.
//
// A [Session] is a plain game. It decides who moves next and clears the screen between two people
// (session.go), and obeys what they type (commands.go, complete.go). A [Lineup] says which
// seats the bots have, and an [Input] reads the lines.
//
// A [Referee] is the prompt of --debug, in the files referee*.go. It plays every move through a
// debugger, and its loop either shows a new position or obeys a line. A stop does not end that
// loop, but starts a second one inside it. Say that "continue" is typed, and a stop is met:
//
//  1. The outer loop obeys "continue", which asks the debugger to play the next move.
//  2. The script reaches the stop, and the debugger calls console.Halted. The script is still running.
//  3. Halted obeys lines itself. "locals" and "eval" are answered at once.
//  4. "next" makes Halted return, and the script runs on for a line.
//  5. "goto 2" cannot be done while a script runs. It is kept as pending, and Halted returns
//     Abandon. The move is unwound, and the outer loop obeys the pending line.
package hotseat
