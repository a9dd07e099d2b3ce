// Package learnt is a score that nobody wrote: a weighted sum of terms, which are made from
// the features of a position. It works a score out, and keeps one in a file. It reads a position
// only through package feature, and so as one seat knows it. runtime/train finds the weights.
//
// Say that red holds five cards, and nothing else. Each has the key "worth: 1" in the YAML. A
// key is a trait, as a kind's id, list and tags are (traits.go). Red's total of that trait is a
// quantity, 5, which gives these terms (terms.go, position.go):
//
//	held: worth             5
//	held: worth per piece   1
//	held: worth at 4        0.5   a curve, so that the fifth may count for less than the first
//	held: worth at 6        0.5
//
// Each term has one weight for the start of a game and one for its end. A second, smaller sum,
// the clock, guesses how far the game has come, from 0 to 1, and so how to mix the two. If
// red's terms then add up to 0.7 and green's to 0.2, red leads by 0.5, and its standing is
// tanh(0.5) (score.go).
//
// A file holds the weights by these names, so it outlives small changes to a game (file.go).
package learnt
