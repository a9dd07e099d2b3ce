// Package judge plays a record against the rules, and searches for a way to fill in what
// the record leaves out. It drives the engine, and answers the doubts of package table,
// whose comment is best read first. It runs scripts only through the engine, reads no file,
// and never looks at a clock: the same record and budget always get the same verdict.
//
// # One guess
//
// Take a game with a shuffled ace, king and queen. Red draws one. When red knocks, a script
// asks whether red holds the ace, and if so gives a point. This record leaves out the draw:
//
//	3   - red: knock
//	4   - red: play ace
//
// An attempt is one pass through the record (attempt.go, moves.go). The first goes like this:
//
//	set-up   no outcome is written down, so the card is drawn unbound   chance.go
//	line 3   the table asks "is it the ace?", with the options no, yes
//	         the attempt notes a guess, and answers no                  guess.go
//	line 4   the card cannot be the ace, so the attempt has a fault
//
// Most records have no fault in their first attempt, and are valid with no search. This one
// has, but the fault may be the guess's and not the record's. So the search takes the last
// guess that has an option left, and plays again with that (search.go, depthfirst.go):
//
//	line 3   the attempt follows its plan, and answers yes; red gets the point
//	line 4   the card is the ace, and the move is legal
//
// The record is valid. A search keeps no events, so the attempt's guesses, its [Course], are
// played once more to give the caller a game with a history (report.go, course.go).
//
// Now add a line:
//
//	5   - expect: {red.points: 0}
//
// Under no the attempt fails at line 4, and under yes at line 5. No option is left, which
// proves the record invalid. The verdict gives line 5, the furthest reach of any attempt, and
// that attempt is played again to put its fault in words (explain.go). Had the budget run out
// while an option was left, the record would be undecided.
//
// The judge has doubts of its own too, such as which of two questions a move answers. These
// are readings, and are guessed in the same way (reading.go).
//
// # Making the search smaller
//
// All that follows is for speed alone. A long record has hundreds of guesses, and far too
// many ways to answer them. One way to answer them all is a deal.
//
// Checkpoints (checkpoint.go). To change a guess at line 400, an attempt goes on from a copy
// of the game that was taken a few moves before it. If it comes to a position in which
// another has been, as after the rolls 2, 3 and 3, 2, it is redundant and stops.
//
// Likely answers first (guess_order.go). If the last line turns up green's role as the spy,
// then "is green the spy?" is first answered yes at line 3.
//
// Pieces that are alike (order_use.go). Thirteen cards lie face down, and a line says "take
// cat". While no script and no line asks where a card of that zone lies, it does not matter
// which was the cat, and one is tried for all thirteen.
//
// # Finding a deal: the repair
//
// Say that a guess at line 10 gave the only ace to green, and that red plays it at line 300.
// Depth first, every guess in between would be tried before that one. The repair starts from
// the fault instead: an ace is lacking in red's hand. It weighs each guess by how likely it
// is to be the cause (repair_diagnosis.go), changes one, and gives the later ones the answers
// that they had before (repair_preferences.go). If that breaks another line it mends that one
// in turn (repair.go). guess_keys.go says how a guess is recognised in another attempt.
//
// Some faults need several changes at once. Red has three unknown items and uses a wand.
// Green destroys red.items.1, and red uses a wand again. If the first wand was taken to be
// item 1, the second is another copy, and a hundred lines on the deck is one wand short. For
// this the repair records what an attempt did to one deck (deck_recorder.go), as a model that
// runs no script (deck_model.go). It tries thousands of ways to place the names on the model
// (deck_anneal.go), and plays the best under the real rules (deck_advice.go).
//
// The repair can only find a record valid. It proves nothing, so its weights may be tuned freely.
//
// # Finding a proof: the forgetful search
//
// Say that red moves twice in a row at line 300. No deal allows that, but there are too many
// to try. A second depth-first search forgets all hidden faces after each move, so that the
// deals fall together into a few positions. It allows more than the rules do, such as a second
// ace. So if it gets through, that says nothing; but a line that stops it stops every deal.
//
// The three methods take turns until the record is settled or the budget is spent.
//
// # After the verdict
//
// A valid record that states no result may end otherwise in another deal, so a short search
// looks for one (other_ending.go). If a script was handed unknown cards of a hand in an order
// that may not be the true one, a second search checks the verdict (order_of_hands.go).
//
// # The entries of a record
//
//	the header, and all names   prepare.go, start.go
//	moves                       moves.go, moves_unquoted.go
//	chance                      chance.go, chance_stacked.go
//	expect, refuse and set      entries.go says when; expect.go, set.go, path.go, path_counts.go
//	told                        told.go, told_learnt.go
//	the result                  ending.go
//
// standard.go respells a record for fmt. positions.go lends paths and sets to the debugger
// and to saved games, which need no search.
//
// The tests compare the search with brute force. Their flag -games runs more games than usual.
package judge
