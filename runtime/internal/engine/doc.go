// Package engine runs games: it joins the scripts to the table, and holds the one loop
// that every player of a game drives.
//
// A [Game] holds no Lua. It is the state at the start of the running step, and a tape of
// what has been decided since. Take this step:
//
//	function steps.turn(player)
//	  game.deck:deal(player.hand)
//	  ask(player, offer.keep(), offer.discard())
//	  ask(player.next, offer.pass())
//
// A game that waits at the second question has the tape [the card drawn, "keep"]. To play
// "pass", [Game.Run] takes an interpreter from a pool and runs the step again from its
// start. The draw and the first ask read the tape, and tell nobody anything. At the second
// ask the tape is used up, so the run goes live and calls the driver, which gives "pass".
// At the next question the driver stops the run, and the game is copied out. A run that
// fails copies nothing, so a failed move leaves no trace (run.go, tape.go, phase.go).
//
// A host, a bot and a playout differ only in their [Controls], and answer through a
// [Prompt]. The judge and check are an [Examiner], whose [Exam] may also change the table.
//
// Beside the tape, which lasts one step, a game may keep a history: its events, and the
// journal of moves and outcomes from which its record is written (history.go,
// recording.go). replayer.go plays such a record back.
package engine
