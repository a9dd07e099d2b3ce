package table

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// ticketChecker draws at random, and holds Pick to Odds for every ticket.
type ticketChecker struct {
	Oracle
	t   *testing.T
	rng *rand.Rand
}

func (c ticketChecker) Draw(lot *Lot) int {
	var byTicket []int
	for _, odds := range lot.Odds(nil) {
		byTicket = append(byTicket, slices.Repeat([]int{odds.Outcome}, odds.Weight)...)
	}
	for ticket, outcome := range byTicket {
		require.Equal(c.t, outcome, lot.Pick(func(total int) int {
			require.Len(c.t, byTicket, total)
			return ticket
		}))
	}
	return lot.Pick(c.rng.IntN)
}

const testPile, testHand = 1, 2

func dealingTable(t *testing.T, pieces, kinds int) *Table {
	table := New(&Layout{Players: 1, Kinds: kinds, Sources: []Source{{Place: testPile}},
		Places: []Spot{Limbo: {Shape: Row}, testPile: {Shape: Pile, Refill: None}, testHand: {Shape: Hand, Seen: Everyone}}})
	table.Oracle = ticketChecker{t: t, rng: rand.New(rand.NewPCG(1, 2))}
	for n := range pieces {
		table.Create(Kind(n*7%kinds), testPile, NoSeat)
	}
	return table
}

func TestPickFollowsTheOdds(t *testing.T) {
	for _, destroyed := range []int{0, 2} {
		table := dealingTable(t, 12, 5)
		table.Shuffle(testPile)
		// A piece that is destroyed undrawn still holds one of the pile's faces.
		for range destroyed {
			table.Destroy(table.Last(testPile))
		}
		assert.Len(t, table.Draw(nil, testPile, testHand, 12), 12-destroyed)
	}
}

func TestALongHandStaysSortedAndStable(t *testing.T) {
	table := dealingTable(t, 4*longHand, 101)
	want := table.Draw(nil, testPile, testHand, 4*longHand)
	slices.SortStableFunc(want, func(p, q Piece) int { return int(table.Peek(p) - table.Peek(q)) })
	assert.Equal(t, want, table.Contents(nil, testHand))
}
