package study

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/cmd/internal/study/seek"
	"github.com/grimoire-engine/grimoire/cmd/internal/study/stats"
)

// Aim is the range in which a designer wants a figure.
type Aim struct {
	Low  stats.Number `json:"low"`
	High stats.Number `json:"high"`

	name string
	key  key
	// isRateRange is not set for an aim of one value.
	isRateRange bool
}

// An aim of one value allows so much each way.
const (
	rateTolerance = 0.02
	meanTolerance = 0.05 // of the value, and at least that much
)

// parseAim reads METRIC=VALUE or METRIC=LOW..HIGH.
func parseAim(text string, s Subject, bots []string) (Aim, error) {
	at := strings.LastIndex(text, "=")
	from, to, isRange := strings.Cut(text[at+1:], "..")
	if !isRange {
		to = from
	} else if strings.HasSuffix(strings.TrimSpace(to), "%") && !strings.Contains(from, "%") {
		from += "%"
	}
	low, high := parseShare(from), parseShare(to)
	if at < 1 || !(low <= high) || math.IsInf(high-low, 0) {
		return Aim{}, fmt.Errorf("--aim takes METRIC=VALUE or METRIC=LOW..HIGH, as in moves=40..60 or wins.seat.%s=50%%, not %q", s.seat(1), text)
	}
	aim := Aim{name: strings.TrimSpace(text[:at])}
	var err error
	if aim.key, err = keyNamed(aim.name, s, bots); err != nil {
		return aim, err
	}
	tolerance := meanTolerance * max(1, math.Abs(low))
	if describe(aim.key, s, bots).IsRate {
		if low < 0 || high > 1 {
			return aim, fmt.Errorf("--aim %s: %s is a share from 0 to 1; for half, write 0.5 or 50%%", text, aim.name)
		}
		tolerance, aim.isRateRange = rateTolerance, low < high
	} else if strings.Contains(text[at:], "%") {
		return aim, fmt.Errorf("--aim %s: %s is a number, and not a share", text, aim.name)
	}
	if low == high {
		low, high = low-tolerance, high+tolerance
	}
	aim.Low, aim.High = stats.Number(low), stats.Number(high)
	return aim, nil
}

// checkSeen refuses an aim at something that no game has had, since that is most likely a slip.
func (a Aim) checkSeen(tallies []*Tally, s Subject, bots []string) error {
	seen := map[string]bool{}
	for _, tally := range tallies {
		for _, k := range keysOf(tally.Figures, a.key.group) {
			seen[describe(k, s, bots).Name] = true
		}
	}
	if seen[a.name] || a.key.group == plays {
		return nil
	}
	if len(seen) == 0 {
		return fmt.Errorf("--aim: no game has given a figure for %s", a.name)
	}
	names := slices.Sorted(maps.Keys(seen))
	return fmt.Errorf("--aim: no game has given a figure for %s; there are %s", a.name, strings.Join(names[:min(len(names), 12)], ", "))
}

// sought is the middle of the range, unless no rate can miss it on one side: for 0..5%, a
// rate of 0 is the safest answer, and not one that only just scrapes in.
func (a Aim) sought() seek.Aim {
	switch {
	case a.isRateRange && a.Low == 0:
		return seek.Aim{Target: 0, Tolerance: float64(a.High)}
	case a.isRateRange && a.High == 1:
		return seek.Aim{Target: 1, Tolerance: float64(1 - a.Low)}
	}
	return seek.Aim{Target: float64(a.Low+a.High) / 2, Tolerance: float64(a.High-a.Low) / 2}
}

// Standing is how a figure stands to its aim.
type Standing string

// The standings.
const (
	// Met means that all of its interval lies in the range.
	Met Standing = "met"
	// Likely means that the figure does, and its interval reaches outside.
	Likely Standing = "likely"
	// Unlikely means that the figure lies outside, and its interval reaches in.
	Unlikely Standing = "unlikely"
	// Missed means that all of its interval lies outside.
	Missed Standing = "missed"
)

func (a Aim) judge(e stats.Estimate) Standing {
	switch {
	case a.Low <= e.Low && e.High <= a.High:
		return Met
	case a.Low <= e.Value && e.Value <= a.High:
		return Likely
	case e.High < a.Low || a.High < e.Low:
		return Missed
	}
	return Unlikely
}
