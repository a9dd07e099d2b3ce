package judge

import (
	"math"
	"math/rand/v2"
	"slices"
)

// In an annealing a fault costs 1, and a change that costs heat more is taken one time in e.
const spendCost, unlikelyCost, heat = 0.1, 0.2, 0.3

// anneal changes the choices of the names from an event on, so that few faults are left and
// few pieces are spent. It returns the last state, and how many faults fewer that has.
func (m *deckModel) anneal(from int, choices []nameChoice, work int, rng *rand.Rand) (d *deckState, mended int) {
	var first deckState
	first.copyFrom(&m.start)
	m.play(&first, 0, from, choices)
	d = new(deckState)
	rate := func(choices []nameChoice) (cost float64, faults int) {
		d.copyFrom(&first)
		m.play(d, from, len(m.events), choices)
		faults = m.countFaults(d)
		return float64(faults) + spendCost*float64(d.spent) + d.unlikeliness, faults
	}
	var open, faces []int
	for i := from; i < len(m.events); i++ {
		if m.events[i].what == nameEvent {
			open = append(open, i)
		} else if len(m.events[i].others) > 0 {
			faces = append(faces, i)
		}
	}
	cost, before := rate(choices)
	now, next, least, fewest := slices.Clone(choices), slices.Clone(choices), cost, before
	for stop := m.work + work; m.work < stop && len(open) > 0; {
		copy(next[from:], now[from:])
		for again := true; again; again = rng.IntN(4) == 0 {
			if len(faces) > 0 && rng.IntN(8) == 0 {
				i := faces[rng.IntN(len(faces))]
				next[i].other = rng.IntN(len(m.events[i].others) + 1)
			} else {
				m.vary(next, open, rng)
			}
		}
		other, faults := rate(next)
		if other > cost && rng.Float64() >= math.Exp((cost-other)/heat) {
			continue
		}
		now, next, cost = next, now, other
		if faults < fewest || faults == fewest && cost < least {
			copy(choices[from:], now[from:])
			// Once nothing is wrong, a little more work spares pieces for the lines to come.
			if faults == first.faults && fewest > faults {
				stop = min(stop, m.work+work/4)
			}
			least, fewest = cost, faults
		}
	}
	rate(choices)
	return d, before - fewest
}

// vary makes one random change to some names' choices. One time in ten a name takes another
// piece. Otherwise two pieces trade all their names: one that a name has spent, and a rival.
func (m *deckModel) vary(choices []nameChoice, names []int, rng *rand.Rand) {
	pick := func(names []int, isWanted func(i int) bool) int {
		chosen, n := -1, 0
		for _, i := range names {
			if isWanted(i) {
				n++
				if rng.IntN(n) == 0 {
					chosen = i
				}
			}
		}
		return chosen
	}
	i, giver := names[rng.IntN(len(names))], -1
	way := rng.IntN(10)
	if way == 0 {
		choices[i].label, choices[i].fresh = choices[i].rival, !choices[i].fresh
		return
	}
	for tries := 0; tries < 8 && !choices[i].spent; tries++ {
		i = names[rng.IntN(len(names))]
	}
	if way <= 3 {
		// An earlier name of the kind that is short takes a piece that will lie where it is needed.
		if failed := pick(names, func(i int) bool { return choices[i].failed }); failed >= 0 && way > 1 {
			i = failed
		}
		giver = pick(names, func(k int) bool { return k < i && choices[k].spent && m.events[k].kind == m.events[i].kind })
	}
	if giver < 0 {
		giver = i
	}
	a, b := choices[giver].label, choices[i].rival
	for _, k := range names {
		switch choices[k].label {
		case a:
			choices[k].label = b
		case b:
			choices[k].label = a
		}
	}
}
