package engine

// phase is how far a run has come. A move on a game that waits at the second
// question of its step goes through
//
//	rerunning   the step from its start, with the first answer read from the tape
//	prompting   the driver gives the second answer
//	playing     the rest of the step, and further steps
//	prompting   the driver stops the run at the next question
//
// What happens from playing on is new, and is told.
type phase uint8

const (
	// corrected unwinds a step that is to begin again from a corrected position.
	corrected phase = iota
	// reopening is that step's rerun. Its first question is posed anew.
	reopening
	rerunning
	playing
	// prompting is inside the driver, whose guesses reach the tape as a whole state.
	prompting
	// peeking is prompting with no guesses allowed.
	peeking
)

func (p phase) isLive() bool { return p >= playing }

func (p phase) isInDriver() bool { return p >= prompting }

// goLive ends a rerun.
func (r *run) goLive() {
	if r.phase.isLive() {
		return
	}
	r.phase = playing
	options := r.game.options
	r.table.Listening = options.History && !r.controls.Discard
	r.machine.OnAnnounce = options.OnAnnounce
}

// noteLine passes on the lines that a script reaches for the first time.
func (r *run) noteLine(file string, line int) {
	if r.phase.isLive() {
		r.game.options.OnLine(file, line)
	}
}
