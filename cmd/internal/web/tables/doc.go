// Package tables runs live games: seats, bots, timers, and what each seat is sent. It
// writes to a [store.Store], and knows nothing of HTTP or of the designer's folders.
//
// A [Hall] holds every table of a server. A link is the secret that opens one seat, and
// [Hall.Enter] turns it into a [Visit], through which its holder does and learns everything.
//
// # One move
//
// Ann plays against a bot, and has her link open in two windows. Her page sends "play bid=7"
// with the id of the question that it answers.
//
//  1. [Visit.Answer] reaches table.answer, which plays the move on a copy of the game. If the
//     move is refused, or is for an earlier question, the copy is dropped.
//  2. The copy's record is stored, in one transaction with a note that says how long Ann took.
//     If that fails, the table is as it was. So nobody ever sees a move that a crash could lose.
//  3. table.advance makes the copy the table's game. A game is replaced and never changed, so
//     that bots and windows can read it without the table's lock.
//  4. table.schedule gives each bot that is asked, and each clock that should run, a task: a
//     goroutine that waits until it is due and then calls table.answer itself.
//  5. table.notify wakes each [Visit.Watch]. Ann's two windows share a feed, which turns her
//     view and her new log lines into JSON once. Each window adds its own [Status].
//
// What a seat is sent comes from the runtime's view and log for that seat, so the runtime keeps
// the game's secrets. This package keeps those that it adds: remarks, the time that a move took,
// and the words of a script's error.
//
// # The files
//
//	hall.go, create.go, rematch.go     opening tables, and which of them are in memory
//	visit.go, table.go                 one seat's requests, and the game that they change
//	schedule.go, bots.go, queue.go     when a bot or a timer moves, and on which core
//	timeout.go                         what is played for a person whose time is up
//	watch.go, window.go, feed.go       updates: their form, one connection's, one seat's
//	lines.go, story.go, language.go    events as log lines, as animation, in a language
//	glimpses.go                        pieces that are shown only once
//	diary.go, talk.go, takeback.go     what the game does not know: chat, remarks, take-backs
//	summary.go, export.go              a stored table, read without replaying it
//
// # Locks
//
// Hall.creating comes before all others. Hall.mu and feed.mu each come before table.mu.
// The methods of table need table.mu held, apart from those in bots.go and those that take it.
package tables
