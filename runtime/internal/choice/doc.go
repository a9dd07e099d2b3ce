// Package choice holds offers, and does all that follows from them: checking a move, counting,
// listing and picking moves, and explaining a refusal. It knows no Lua: a rule reaches it as a
// [Constraint]. It moves no piece, but for a record it may have the table guess what one is.
//
// Say that red holds two wolves and a bear, and is offered "pass", or "attack" with one card
// and a bid from 1 to 3. Each verb is an [Offer], and "attack" has two [Field]s (offer.go). A
// [Chooser] does one of two things with them (chooser.go).
//
// # Checking one move
//
// [Chooser.Check] takes "attack wolf 2" and tests only what it names. It sorts the words into
// fields (check.go), finds a wolf in the hand (checkfield.go, checkamounts.go, naming.go), and
// runs the rules on that card and on 2. It gives an [Answer], or else a [Miss] (miss.go,
// notoffered.go). A miss is put in words only if somebody asks (explain.go).
//
// # Listing all moves
//
// [Chooser.List] gives a [Menu], which is a sum of products (menu.go):
//
//	branch   slots                        moves
//	pass                                  1
//	attack   {wolf, bear} times {1..3}    6
//
// Copies count once, so the two wolves are one value. The seven moves are never written out.
// [Menu.At] works out the move of an index as one reads the digits of a number (pick.go), so a
// menu of millions is as small as this one. lists.go and amounts.go count and pick sets, orders
// and amounts in the same way. If the bid depended on the card, or a rule tested both together,
// each value of the earlier field would have a branch of its own.
//
// sift.go finds a slot's values with their names and the rules that bar the others, for people
// and hosts. siftplain.go finds the same values without those, for playouts. summary.go and
// blocked.go describe a menu, and narrow.go takes moves out of one.
//
// # Shortcuts
//
// These spare work on large tables: heaps.go for a supply of many copies, long.go for long
// lists, and probe.go for a board that grows.
package choice
