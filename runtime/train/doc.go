// Package train learns a score for any game by self-play. A bot takes the score in place of
// hooks.score, as in mcts:50:score=FILE. docs/training.md explains the method.
//
// Training goes in rounds (train.go). In each of them:
//
//	bots play games by the score so far, and some positions are kept    play.go
//	each bot's score is a little off, so that they try new plans        opinion.go
//	some look ahead by another depth, to find the better one            depth.go
//	each position of the latest games is given a target                 memory.go
//	the weights are fitted to the targets                               fit.go
//
// What a score is, and its file, belong to runtime/internal/learnt.
package train
