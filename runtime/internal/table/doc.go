// Package table holds a game's state: pieces, zones, variables, chance and who knows
// what. It knows no Lua and no YAML, and names everything by index.
//
// A [Layout] never changes. A [State] is all that does, in a few flat slices that are cheap
// to copy. A [Table] joins the two, and has the methods that play. A [Reader] only reads.
//
// # A piece has its face late
//
// Take a shuffled pile of an ace, a king and a queen. It has no order yet. Its pieces are
// one pool: they are unbound, which means that the pool holds those three faces and no
// piece has its own. Each carries a stand-in face, so that the pool can be counted.
//
// To draw is to ask the [Oracle] what the top piece is. In a live game the answer comes
// from the seed: "the king". The piece swaps stand-ins with the one that had the king, and
// leaves the pool. It is now bound. (chance.go, pick.go, pool.go)
//
// # A record may not say what was drawn
//
// The oracle then answers [None], and the piece leaves the pile still unbound. Say that red
// draws two of the three in this way, and that a script then asks whether red holds an ace:
//
//	the table finds that yes and no are both possible     solve.go
//	it puts that Doubt to the oracle, which says yes      doubt.go, guess.go
//	it keeps the fact "1 to 2 of these two are aces"      facts.go
//
// Neither piece is bound. When the record later says "play king", one of them becomes the
// king (copies.go), and the fact leaves only the ace for the other. The judge is the oracle
// here, and comes back for the other answer if this one leads to a fault. A [Search] holds
// what it needs for that. alike.go, interchange.go, listing.go and symmetry.go spare it the
// guesses that cannot matter, and forget.go and trace.go serve its shortcuts.
//
// # Each seat knows a part
//
// For each seat, each piece has a mark: known, or one of a group whose faces the seat knows
// only as a whole. After the draw of the king, with the piece in red's hand:
//
//	piece           red's mark   green's mark
//	in red's hand   known        group 1
//	in the pile     group 1      group 1
//	in the pile     group 1      group 1
//
// So green knows that an ace, a king and a queen are somewhere in group 1 (marks.go). To
// make a sample for green is to deal that group's faces anew (redeal.go).
//
// What a seat is told in secret, such as "red's card is no queen", is kept apart from the
// marks as a [Clue] (lesson.go, clue.go). Clues say less as pieces move (weaken.go), and a
// sample is dealt to fit them (fit.go, repair.go).
//
// # One filter
//
// An event holds each value as a [Told]: frozen, with the seats that may know it. The draw
// above is one event, whose piece has the face king for red alone. [Told.For] takes out
// what a viewer may not know, and all that leaves the runtime goes through it (event.go,
// filter.go).
//
// # The rest
//
// chains.go and hand.go keep each zone's order, move.go and leaving.go move pieces, and
// byhand.go does so for a record that sets a position. grid.go, distance.go and growing.go
// are boards. heaps.go and packing.go make a large supply cheap.
package table
