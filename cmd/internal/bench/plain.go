//go:build unix

package main

import "math/rand/v2"

// A plainGame plays one random game in Go written for it alone, with no secrets,
// events or checks. It returns the number of moves and the winner, or -1.
type plainGame func(*rand.Rand) (moves, winner int)

var lines = [...]uint{0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o124, 0o421}

func plainTicTacToe(rng *rand.Rand) (moves, winner int) {
	var marks [2]uint
	empty := []int{0, 1, 2, 3, 4, 5, 6, 7, 8}
	for ; len(empty) > 0; moves++ {
		seat, i, last := moves%2, rng.IntN(len(empty)), len(empty)-1
		marks[seat] |= 1 << empty[i]
		empty[i], empty = empty[last], empty[:last]
		for _, line := range lines {
			if marks[seat]&line == line {
				return moves + 1, seat
			}
		}
	}
	return moves, -1
}

func plainOshiZumo(rng *rand.Rand) (moves, winner int) {
	const coins, size, minBid = 50, 3, 1
	purses, marker := [2]int{coins, coins}, 0
	for ; purses[0]+purses[1] > 0 && max(marker, -marker) <= size; moves += 2 {
		var bids [2]int
		for seat, purse := range purses {
			least := min(minBid, purse)
			bids[seat] = least + rng.IntN(purse-least+1)
			purses[seat] -= bids[seat]
		}
		marker += min(max(bids[0]-bids[1], -1), 1)
	}
	switch {
	case marker > 0:
		return moves, 0
	case marker < 0:
		return moves, 1
	}
	return moves, -1
}
