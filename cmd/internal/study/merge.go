package study

import (
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/limits"
	"github.com/grimoire-engine/grimoire/internal/yamlfile"
)

// Merger joins the shards of one run.
type Merger struct {
	whole *Study
	of    int64
	first string
	files map[int64]string
}

// Read adds the shards in the JSON that a run printed. A file may hold several.
func (m *Merger) Read(file string, in io.Reader) error {
	data, err := yamlfile.ReadAll(in, file, limits.Limits{})
	if err != nil {
		return err
	}
	// PowerShell redirects output as UTF-16.
	data, err = yamlfile.Text(file, data)
	if err != nil {
		return err
	}
	for shard, err := range shardsIn(data) {
		if err == nil {
			err = m.add(file, shard)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", file, err)
		}
	}
	return nil
}

var errDamaged = errors.New("the shard is damaged")

func (s *Study) checkShard() error {
	if !s.valid() || len(s.Tallies) == 0 || len(s.Tallies) != len(s.Plan.Subjects) || slices.Contains(s.Tallies, nil) {
		return errDamaged
	}
	if s.Plan.Match && (checkRivals(s.Plan.Bots) != nil || s.IsComparison()) {
		return errDamaged
	}
	if e := s.Plan.Experiment; e != nil && (s.Plan.Match || s.IsComparison() || !e.BarChance.isValid()) {
		return errDamaged
	}
	first, end := s.Range(s.Plan.Games)
	for _, tally := range s.Tallies {
		if s.Interrupted || tally.Games != end-first {
			return fmt.Errorf("shard %s is partial: of its games it has %d, not %d; run it again", s.Shard, tally.Games, end-first)
		}
		for moves := range tally.Lengths {
			if moves < 0 || moves > math.MaxInt32 {
				return errDamaged
			}
		}
	}
	return nil
}

func (m *Merger) add(file string, s *Study) error {
	if err := s.checkShard(); err != nil {
		return err
	}
	if m.whole == nil {
		m.whole, m.of, m.first, m.files = newStudy(s.Plan, Shard{}), s.Of, file, map[int64]string{}
	}
	if what := m.difference(s); what != "" {
		return fmt.Errorf("shard %s is from another run than %s: %s", s.Shard, m.first, what)
	}
	if other, doubled := m.files[s.Index]; doubled {
		return fmt.Errorf("shard %s is given twice; it is also in %s", s.Shard, other)
	}
	m.files[s.Index] = file
	for i, tally := range s.Tallies {
		m.whole.Tallies[i].join(tally)
	}
	return nil
}

func (m *Merger) difference(s *Study) string {
	ours, theirs := m.whole.Plan, s.Plan
	if ours.Match != theirs.Match {
		return "only one of them is a match"
	}
	if (ours.Experiment == nil) != (theirs.Experiment == nil) {
		return "only one of them is from worth"
	}
	if digest(ours.Experiment) != digest(theirs.Experiment) {
		return "it has another --bar-chance or other --cards"
	}
	if digest(ours.Subjects) != digest(theirs.Subjects) {
		return "it has other rules, variants, options or players"
	}
	for _, part := range []struct {
		name         string
		ours, theirs any
	}{
		{"seed", ours.Seed, theirs.Seed}, {"number of games", ours.Games, theirs.Games}, {"number of shards", m.of, s.Of},
		{"list of bots", ours.Bots, theirs.Bots}, {"trained score", ours.Scores, theirs.Scores}, {"--at-random", ours.AtRandom, theirs.AtRandom},
		{"--max-moves", ours.MaxMoves, theirs.MaxMoves}, {"version of Grimoire", ours.Version, theirs.Version},
	} {
		if fmt.Sprint(part.ours) != fmt.Sprint(part.theirs) {
			return fmt.Sprintf("its %s is %v, not %v", part.name, part.theirs, part.ours)
		}
	}
	return ""
}

// Whole returns the whole run, once at least one file has been read.
func (m *Merger) Whole() (*Study, error) {
	var missing []string
	for index := range m.of {
		if _, present := m.files[index+1]; !present {
			missing = append(missing, strconv.FormatInt(index+1, 10))
		}
	}
	if len(missing) == 0 {
		return m.whole, nil
	}
	if len(missing) > 50 {
		missing = append(missing[:50], fmt.Sprintf("and %d more", len(missing)-50))
	}
	return nil, fmt.Errorf("missing from the %d shards: %s", m.of, strings.Join(missing, ", "))
}
