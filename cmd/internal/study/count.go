package study

import (
	"slices"

	"github.com/grimoire-engine/grimoire/cmd/internal/study/stats"
	"github.com/grimoire-engine/grimoire/runtime"
)

// reading is what the latest game adds to one figure.
type reading struct {
	stats.Point
	seats uint32 // those that have been counted
}

// counter reads games under one set of rules, on one goroutine.
type counter struct {
	*index
	tally *Tally
	sums  []stats.Sums
	pairs []stats.Pairs

	seatSlots []int
	// Of the latest game:
	readings []reading
	touched  []int
	winners  uint32
	finished bool
	failed   bool
}

func newCounter(x *index) *counter { return &counter{index: x, tally: newTally()} }

// grownTo returns the element at an index, and lengthens the slice if it must.
func grownTo[T any](s *[]T, slot int) *T {
	if slot >= len(*s) {
		*s = append(*s, make([]T, slot+1-len(*s))...)
	}
	return &(*s)[slot]
}

// at returns a reading whose Y the caller must raise.
func (c *counter) at(slot int) *reading {
	r := grownTo(&c.readings, slot)
	if r.Y == 0 {
		c.touched = append(c.touched, slot)
	}
	return r
}

func (c *counter) add(slot, x int) {
	r := c.at(slot)
	r.X, r.Y = r.X+int64(x), 1
}

func (c *counter) won(seat int) int64 { return int64(c.winners >> seat & 1) }

// addSeat counts a seat once for a figure, however many copies it has.
func (c *counter) addSeat(slot, seat int) {
	if r := c.at(slot); r.seats&(1<<seat) == 0 {
		r.X, r.Y, r.seats = r.X+c.won(seat), r.Y+1, r.seats|1<<seat
	}
}

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

func (c *counter) begin() {
	for _, slot := range c.touched {
		c.readings[slot] = reading{}
	}
	c.touched, c.winners, c.finished, c.failed = c.touched[:0], 0, false, false
	c.tally.Games++
}

func (c *counter) fail(failure Failure) {
	c.begin()
	c.failed = true
	c.tally.Failed++
	c.tally.list(failure)
}

// count adds a game, with as much of its result as is known. Each of entrants
// gives, seat by seat, the slot of who sat there.
func (c *counter) count(game *runtime.Game, result *runtime.Result, players []string, entrants ...[]int) {
	c.begin()
	c.finished = result != nil
	c.tally.Lengths[game.Moves()]++
	c.add(lengthSlot, game.Moves())
	c.add(unfinishedSlot, oneIf(!c.finished))
	if c.finished {
		c.readWins(result, players, entrants)
		c.readScores(result, players)
		c.readPieces(game)
	}
	for _, slot := range c.touched {
		grownTo(&c.sums, slot).Add(c.readings[slot].Point)
	}
}

func (c *counter) readWins(result *runtime.Result, players []string, entrants [][]int) {
	for seat, player := range players {
		if slices.Contains(result.Winners, player) {
			c.winners |= 1 << seat
		}
		if seat == len(c.seatSlots) {
			c.seatSlots = append(c.seatSlots, c.slot(key{group: seatWins, place: seat + 1}))
		}
		c.add(c.seatSlots[seat], int(c.won(seat)))
	}
	for _, slots := range entrants {
		for seat, slot := range slots {
			r := c.at(slot)
			r.X, r.Y = r.X|c.won(seat), 1
		}
	}
	c.add(drawsSlot, oneIf(c.winners == 0))
	c.add(c.slot(key{group: ending, name: result.Reason}), 1)
}

func (c *counter) readScores(result *runtime.Result, players []string) {
	for seat, score := range result.Scores {
		if !slices.Contains(result.Unknown, players[seat]) {
			c.add(c.slot(key{group: seatScore, place: seat + 1}), score)
		}
	}
	for _, line := range result.Sheet {
		for seat, points := range line.Points {
			if slices.Contains(line.Unknown, players[seat]) {
				continue
			}
			r := c.at(c.slot(key{group: category, name: line.Category}))
			r.X, r.Y, r.seats = r.X+int64(points), r.Y+int64(^r.seats>>seat&1), r.seats|1<<seat
		}
	}
}

func (c *counter) readPieces(game *runtime.Game) {
	for seat, role := range game.Roles() {
		c.addSeat(c.slot(key{group: roleWins, name: role.ID, detail: role.Value}), seat)
	}
	for seat, use := range game.Uses() {
		slots := c.slotsOf(use)
		c.add(slots.plays, 1)
		c.add(slots.verbPlays, 1)
		c.addSeat(slots.playedWins, seat)
	}
	for component := range game.Playable() {
		c.add(c.playableSlot(component), 1)
	}
	for seat, component := range game.Holdings() {
		c.addSeat(c.heldSlot(component), seat)
	}
}

func (c *counter) point(slot int) stats.Point {
	p := grownTo(&c.readings, slot).Point
	if c.finished && c.keys[slot].group.isSparse() {
		p.Y = 1
	}
	return p
}

// pairWith sets the latest game beside the base's, which shares the index.
func (c *counter) pairWith(base *counter) {
	if c.failed || base.failed {
		return
	}
	for _, slot := range c.touched {
		grownTo(&c.pairs, slot).Add(base.point(slot), c.point(slot))
	}
	for _, slot := range base.touched {
		if grownTo(&c.readings, slot).Y == 0 {
			grownTo(&c.pairs, slot).Add(base.point(slot), c.point(slot))
		}
	}
}

// total returns all that has been counted.
func (c *counter) total() *Tally {
	for slot, sums := range c.sums {
		if sums.N > 0 {
			c.tally.Figures[c.keys[slot]] = sums
		}
	}
	for slot, pairs := range c.pairs {
		if pairs != (stats.Pairs{}) {
			c.tally.Pairs[c.keys[slot]] = pairs
		}
	}
	return c.tally
}
