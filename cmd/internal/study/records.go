package study

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"github.com/grimoire-engine/grimoire/internal/wholefile"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// recordFolder takes one arm's records.
type recordFolder struct {
	dir   string
	patch string
	// mark is in every file's name, so that a run replaces only its own games.
	mark   string
	digits int
	// files are the variant files, which are copied to home. That folder is hidden,
	// so that they are not taken for records.
	files   map[string][]byte
	home    string
	prepare func() error
}

func (r *Run) folders(dir string, plan Plan) (folders []*recordFolder) {
	if dir == "" {
		return nil
	}
	for i, arm := range r.Arms {
		s := &recordFolder{dir: dir, patch: arm.Patch, files: arm.Rules.VariantFiles(), home: ".variants/" + arm.Rules.Fingerprint(),
			mark:   digest(plan.Subjects[i], plan.Seed, plan.Bots, plan.AtRandom, plan.MaxMoves)[:8],
			digits: len(strconv.FormatInt(plan.Games, 10))}
		if len(plan.Scores) > 0 {
			s.mark = digest(s.mark, plan.Scores)[:8]
		}
		if r.Match {
			s.mark = digest(s.mark, "match")[:8]
		}
		if r.Experiment != nil {
			s.mark = digest(s.mark, r.Experiment)[:8]
		}
		if len(r.Arms) > 1 {
			s.dir = filepath.Join(dir, folderName(arm.Label))
		}
		s.prepare = sync.OnceValue(s.copyVariants)
		folders = append(folders, s)
	}
	return folders
}

func folderName(label string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '=' {
			return r
		}
		return '-'
	}, label)
}

func (s *recordFolder) copyVariants() error {
	for name, data := range s.files {
		file := filepath.Join(s.dir, s.home, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(file), 0o777); err != nil {
			return err
		}
		if err := wholefile.Write(file, data); err != nil {
			return err
		}
	}
	return os.MkdirAll(s.dir, 0o777)
}

// put writes the record of a game, numbered from 0, and returns its path.
func (s *recordFolder) put(prefix string, number int64, rec *record.Record, notes []record.Meta, failure string) (string, error) {
	if err := s.prepare(); err != nil {
		return "", err
	}
	written := *rec
	written.Variants = slices.Clone(rec.Variants)
	for i, variant := range written.Variants {
		if _, isFile := s.files[variant]; isFile {
			written.Variants[i] = path.Join(s.home, variant)
		}
	}
	written.Meta = &record.Meta{Shape: record.Mapping, Items: notes}
	for _, note := range []record.Meta{{Key: "sweep", Text: s.patch}, {Key: "error", Text: failure}} {
		if note.Text != "" {
			written.Meta.Items = append(written.Meta.Items, note)
		}
	}
	file := filepath.Join(s.dir, fmt.Sprintf("%s-%s-%0*d.yaml", folderName(prefix), s.mark, max(6, s.digits), number+1))
	return file, wholefile.Write(file, written.Marshal())
}

// notes says, for a game's record, which bots played it and what they were barred from.
func (w *worker) notes(arm int, number int64) []record.Meta {
	bots := metaList("bots", w.seatedBots(arm, number))
	barred := record.Meta{Key: "barred", Shape: record.Mapping}
	for seat, player := range w.players[arm] {
		if w.experimenter == nil || w.experimenter.Bars == nil {
			break
		}
		if ids := w.experimenter.barred(seat); ids != nil {
			barred.Items = append(barred.Items, metaList(player, ids))
		}
	}
	if barred.Items == nil {
		return []record.Meta{bots}
	}
	return []record.Meta{bots, barred}
}

func metaList(key string, texts []string) record.Meta {
	list := record.Meta{Key: key, Shape: record.List}
	for _, text := range texts {
		list.Items = append(list.Items, record.Meta{Text: text})
	}
	return list
}

func failedRecord(err error) *record.Record {
	if failure := new(runtime.PlayError); errors.As(err, &failure) {
		return failure.Record
	}
	return nil
}

// SaveFailures writes the records of the study's listed failures in a folder, and
// returns their paths.
func (r *Run) SaveFailures(ctx context.Context, study *Study, dir string) (paths []string, err error) {
	w := newWorker(r, r.folders(dir, study.Plan))
	for arm, tally := range study.Tallies {
		for _, failure := range tally.Failures {
			number, rec := failure.Game-1, failure.record
			if w.experimenter != nil {
				w.experimenter.dealBars(r.Seed.Derive(uint64(number)))
			}
			if rec == nil {
				// It was played without history, which is faster.
				_, err := w.play(ctx, arm, number)
				rec = failedRecord(err)
				if rec == nil {
					continue
				}
			}
			path, err := w.folders[arm].put("failed", number, rec, w.notes(arm, number), failure.Message)
			if err != nil {
				return paths, err
			}
			paths = append(paths, path)
		}
	}
	return paths, nil
}
