// Package bot holds players for any game. A bot sees only what its seat does: it looks ahead
// in samples, which are games with all that the seat does not know dealt anew, and never in
// the true game. [New] makes a bot by name, and docs/bots.md says how each one plays.
//
// # How the files fit together
//
// name.go reads a name, and scores.go the trained score that it may give. Every bot but random
// is a thinker, which takes the question and a first sample, and has one of these decide:
//
//	greedy, script   greedy.go and script.go rate each move in a few samples (rate.go)
//	mcts             search.go, or onemove.go if a trained score looks one move ahead
//
// # One playout of the search
//
// Say that red must bid from 1 to 16, and may add any of three cards: 128 moves. The search
// keeps no statistics for a whole move. It builds one from small picks (compose.go):
//
//	the bid      1-4, 5-8, 9-12 or 13-16, and then one of those four
//	each card    left out or added
//
// So what it learns of high bids holds whatever the cards. Each pick is made by the statistics
// that are kept under a hash of what the picking seat knows (tree.go, keys.go). Green's answer
// is built in the same way, from what green knows in this sample. After the first question
// that no playout has reached before, both play at random, until the game ends or the playout
// is cut off. Each seat then gets a reward (reward.go), which is credited to every pick that
// it made. When the playouts are spent, red makes its picks once more, and now takes the best.
package bot
