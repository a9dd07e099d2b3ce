package study

import (
	"encoding/json"
	"slices"

	"github.com/grimoire-engine/grimoire/cmd/internal/study/seek"
	"github.com/grimoire-engine/grimoire/cmd/internal/study/stats"
)

// Tuning is what a search found.
type Tuning struct {
	Setting
	Method

	// Best gives a value for each of Paths.
	Best  Values   `json:"best"`
	Paths []string `json:"-"`
	// Met means that every aim's figure lies in its range.
	Met bool `json:"met"`
	// Metrics are those of the best values on fresh seeds, with the aims first.
	Metrics []Figure `json:"metrics"`
	// Games counts the search's games, and FreshGames those that confirmed its answer.
	Games      int64 `json:"games"`
	FreshGames int64 `json:"freshGames"`
	// Tried has the best first.
	Tried []Tried `json:"tried"`
	// AtEdge lists the paths whose best value is the first or the last that was allowed.
	AtEdge []string `json:"atEdge,omitempty"`
	// File is the variant that was written.
	File string `json:"file,omitempty"`

	// Report is how the fresh games went.
	Report *Report `json:"-"`
}

// Values gives some paths each a value, as it was typed.
type Values map[string]string

// MarshalJSON writes numbers as numbers.
func (v Values) MarshalJSON() ([]byte, error) {
	typed := map[string]any{}
	for path, text := range v {
		if typed[path] = text; json.Valid([]byte(text)) {
			typed[path] = json.RawMessage(text)
		}
	}
	return json.Marshal(typed)
}

// Figure is a metric under one set of values.
type Figure struct {
	Name   string `json:"name"`
	Label  string `json:"label"`
	IsRate bool   `json:"rate"`
	stats.Estimate
	Aim      *Aim     `json:"aim,omitempty"`
	Standing Standing `json:"verdict,omitempty"`
}

// Tried is one set of values in a search.
type Tried struct {
	Values Values `json:"values"`
	Games  int64  `json:"games"`
	// Metrics has one for each aim, unless there is an Error.
	Metrics []Figure `json:"metrics,omitempty"`
	Error   string   `json:"error,omitempty"`
}

// Aims are the metrics that had one.
func (t *Tuning) Aims() []Figure {
	return slices.DeleteFunc(slices.Clone(t.Metrics), func(f Figure) bool { return f.Aim == nil })
}

func (t *Tuner) tuning(trials []*seek.Trial, fresh *Study) *Tuning {
	result := &Tuning{Setting: t.subject.Setting, Paths: t.paths, Report: fresh.Report(), FreshGames: fresh.Tallies[0].Games, Met: true}
	result.Method, result.Fingerprint = result.Report.Method, result.Report.Fingerprint
	result.Seed = t.Run.Seed.String()
	for _, path := range t.paths {
		delete(result.Options, optionOf(path))
	}
	for _, trial := range trials {
		c := t.candidate(trial.Point)
		tried := Tried{Values: Values{}, Games: trial.Games}
		for i, path := range t.paths {
			tried.Values[path] = c.values[i]
		}
		if c.fault != nil {
			tried.Error = c.fault.Error()
		} else {
			tried.Metrics = t.aimed(c.study)
		}
		result.Tried, result.Games = append(result.Tried, tried), result.Games+trial.Games
	}
	for i, index := range trials[0].Point {
		if last := len(t.values[i]) - 1; last > 1 && (index == 0 || index == last) {
			result.AtEdge = append(result.AtEdge, t.paths[i])
		}
	}
	result.Best, result.Metrics = result.Tried[0].Values, t.aimed(fresh)
	for _, figure := range result.Metrics {
		result.Met = result.Met && (figure.Standing == Met || figure.Standing == Likely)
	}
	for _, g := range []group{length, unfinished, draws, seatWins, botWins, roleWins, ending, seatScore, category, plays} {
		for _, k := range keysOf(fresh.Tallies[0].Figures, g) {
			if !slices.ContainsFunc(t.aims, func(a Aim) bool { return a.key == k }) && (g != botWins || len(t.Run.Bots) > 1) {
				result.Metrics = append(result.Metrics, fresh.figure(k))
			}
		}
	}
	return result
}

func (t *Tuner) aimed(s *Study) (figures []Figure) {
	for _, aim := range t.aims {
		figure := s.figure(aim.key)
		if figure.Aim = &aim; s.Tallies[0].Games > 0 {
			figure.Standing = aim.judge(figure.Estimate)
		}
		figures = append(figures, figure)
	}
	return figures
}

func (s *Study) figure(k key) Figure {
	m := describe(k, s.Plan.Subjects[0], s.Plan.Bots)
	return Figure{Name: m.Name, Label: m.Label, IsRate: m.IsRate, Estimate: s.Tallies[0].estimate(k)}
}
