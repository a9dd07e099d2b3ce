package bot

import (
	"math"
	"math/rand/v2"
)

const (
	// borrowed is the most playouts that an option's statistic in like situations counts for.
	borrowed = 12
	// optimism and jitter weigh the two ways to explore: by an upper bound, and by
	// chance. Chance keeps picks that are made side by side from moving in step.
	optimism = 0.5
	jitter   = 0.8
	// caution is how many standard errors the final choice takes off a mean.
	caution = 1.5
	// mostStatistics bounds a search's memory at about 100 MB.
	mostStatistics = 2 << 20
)

// statistic sums up the playouts in which an option was picked. The n-th playout
// weighs n: the other picks get better as the search goes on, so an option that
// did badly early is in time tried again.
type statistic struct{ visits, total float64 }

// situation is where a pick is made. exact holds all that the seat knows, and
// the parts of the move so far. rough holds only the public moves and the part
// being picked, so it is met far more often, and guides while exact is new.
type situation struct{ exact, rough key }

func (s situation) with(n int) situation { return situation{s.exact.with(n), s.rough.with(n)} }

// tree holds each seat's statistics. It has no links: a situation's key stands for
// the way to it.
type tree struct {
	rng        *rand.Rand
	statistics map[key]statistic
	picked     []pickMade // in this playout
	rewards    []spread   // by seat
	latest     float64    // the weight of the last playout
	// final makes picks stop exploring.
	final bool

	estimates []statistic
}

type pickMade struct {
	key  key
	seat int
}

func (t *tree) reset(seats int) {
	if t.statistics == nil {
		t.statistics = map[key]statistic{}
	}
	clear(t.statistics)
	t.picked, t.rewards, t.latest, t.final = t.picked[:0], make([]spread, seats), 0, false
}

// visit reports whether an earlier playout came to a question.
func (t *tree) visit(question key, seat int) bool {
	t.picked = append(t.picked, pickMade{question, seat})
	return t.statistics[question].visits > 0
}

// pick returns the index of the option that a seat takes.
func (t *tree) pick(seat int, at situation, options []key) int {
	if len(options) == 1 {
		return 0
	}
	t.estimates = t.estimates[:0]
	visits, tried, untried := 0.0, 0, -1
	for i, option := range options {
		estimate := t.estimate(at, option)
		t.estimates = append(t.estimates, estimate)
		visits += estimate.visits
		if estimate.visits > 0 {
			tried++
		} else if t.rng.IntN(i+1-tried) == 0 {
			untried = i
		}
	}
	// Progressive widening: of many options, more are tried as the visits grow.
	chosen := untried
	if widen := !t.final && float64(tried) < 8+2*math.Sqrt(visits); tried > 0 && (untried < 0 || !widen) {
		chosen = t.best(t.rewards[seat].scale(), visits)
	}
	t.picked = append(t.picked, pickMade{at.exact.and(options[chosen]), seat}, pickMade{at.rough.and(options[chosen]), seat})
	return chosen
}

// scaled gives a statistic in units in which the playouts so far weigh 1 on average.
func (t *tree) scaled(k key) statistic {
	r, scale := t.statistics[k], 2/(t.latest+1)
	return statistic{r.visits * scale, r.total * scale}
}

// estimate is an option's statistic in the exact situation, with some borrowed from like ones. If it
// has 2 visits here and 100 elsewhere, it counts the 2 in full and the 100 as 12.
func (t *tree) estimate(at situation, option key) statistic {
	rough := t.scaled(at.rough.and(option))
	if rough.visits == 0 {
		return rough
	}
	exact := t.scaled(at.exact.and(option))
	if elsewhere := rough.visits - exact.visits; elsewhere > 0 {
		share := min(1, borrowed/elsewhere)
		return statistic{exact.visits + share*elsewhere, exact.total + share*(rough.total-exact.total)}
	}
	return exact
}

func (t *tree) best(deviation, visits float64) (chosen int) {
	// When all playouts have ended alike there is nothing to go by but to spread them.
	deviation = max(deviation, 1e-6)
	bound, highest := optimism*math.Sqrt(math.Log1p(visits)), math.Inf(-1)
	for i, estimate := range t.estimates {
		if estimate.visits == 0 {
			continue
		}
		standardErrors := -caution
		if !t.final {
			standardErrors = bound + jitter*t.rng.NormFloat64()
		}
		if worth := estimate.total/estimate.visits + standardErrors*deviation/math.Sqrt(estimate.visits); worth > highest {
			chosen, highest = i, worth
		}
	}
	return chosen
}

// learn credits each pick of a playout with its own seat's reward, which is all
// that teams and cooperation need.
func (t *tree) learn(rewards []float64) {
	t.latest++
	for seat, reward := range rewards {
		t.rewards[seat].add(reward)
	}
	for _, pick := range t.picked {
		if old, known := t.statistics[pick.key]; known || len(t.statistics) < mostStatistics {
			t.statistics[pick.key] = statistic{old.visits + t.latest, old.total + t.latest*rewards[pick.seat]}
		}
	}
	t.picked = t.picked[:0]
}

// abandon forgets a playout that was cut short.
func (t *tree) abandon() { t.picked = t.picked[:0] }

// spread is a running mean and variance, by Welford's method.
type spread struct{ count, mean, squares, least, most float64 }

func (s *spread) add(x float64) {
	s.count++
	if s.count == 1 {
		s.least, s.most = x, x
	}
	s.least, s.most = min(s.least, x), max(s.most, x)
	step := x - s.mean
	s.mean += step / s.count
	s.squares += step * (x - s.mean)
}

func (s *spread) deviation() float64 { return math.Sqrt(s.squares / max(1, s.count)) }

// scale is how far rewards differ. The deviation alone would shrink as a search
// settles on one line, and so keep it there.
func (s *spread) scale() float64 { return max(s.deviation(), (s.most-s.least)/3) }
