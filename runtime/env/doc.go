// Package env plays many games at once for reinforcement learning. An observation is a
// fixed number of floats that hold only what a seat knows, and a move is built from
// actions of fixed meaning. docs/reinforcement-learning.md explains both.
//
// # One move
//
// Say that a script asks red to bid from 1 to 12, and that red wants to bid 11.
//
//  1. The run stops at red's question (episode.go). While the scripts are at hand, the observer
//     writes down what red knows, and the speller turns the menu into a question: each value
//     that is offered, spelt as actions (question.go, actions.go).
//  2. The composer follows red's picks through that question, and stops where there is a choice
//     (compose.go). With no picks yet, that is the tens: "digit 0" or "digit 1". The [Frame] has
//     those as its mask, and red's observation with the picks so far (frame.go).
//  3. [Batch.Step] takes "digit 1". No script runs. The composer follows the picks again, and
//     offers "digit 0" to "digit 2".
//  4. Another "digit 1" makes the move whole (answer.go). The game runs on with it, and the bots
//     play, until a learner is asked again.
//
// A game is its seed and its actions, so it keeps no history: [Batch.Game] and [Restore] play
// it again (save.go).
//
// # An observation
//
// position.go lays out the parts, and adds them up on a sheet (sheet.go): the features that
// training uses, what lies where (spots.go), what the seat has been taught (clues.go), and the
// prompt and the picks (move.go). They may read a face only through the seat's belief or its
// clues, and must not depend on the numbers of pieces or their order in a hand. secrets_test.go
// holds them to that: a frame must stay the same when all that the seat does not know is dealt anew.
package env
