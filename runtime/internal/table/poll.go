package table

// pollPeriod is short enough for turns that each go through every piece of a large game.
const pollPeriod = 32

// PollEvery is for long loops in Go, which no script's budget stops. It calls Poll
// on every few turns.
func (t *Table) PollEvery(turn int) {
	if uint(turn)%pollPeriod == pollPeriod-1 && t.Poll != nil {
		t.Poll()
	}
}

// PollEvery is Table.PollEvery.
func (r Reader) PollEvery(turn int) { r.table.PollEvery(turn) }
