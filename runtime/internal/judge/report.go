package judge

import (
	"errors"
	"fmt"
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// replayInFull plays an attempt once more if it must, since only now are its events and
// its words needed.
func (j *judge) replayInFull(best *attempt) (*attempt, error) {
	if best.fault == nil && best.search == nil && !j.options.Standard {
		return best, nil
	}
	shown := j.follow(j.courseOf(best))
	if best.fault != nil {
		shown.explaining = best.fault.entry
	}
	if j.options.Standard || best.fault != nil && best.guessed > 0 {
		shown.standard = map[int]record.Move{}
	}
	options := j.options.Game
	options.Print = nil
	shown.play(&options)
	if j.fatal != nil || shown.err != nil && best.err == nil && !errors.Is(shown.err, engine.ErrTooHard) {
		return nil, shown.err
	}
	if (shown.fault == nil) != (best.fault == nil) || shown.err != nil {
		shown.fault = best.fault
	}
	return shown, nil
}

func (s *search) report(best *attempt, settled bool) (*Report, error) {
	shown, err := s.replayInFull(best)
	if err != nil {
		return nil, err
	}
	course := s.courseOf(best)
	stopped, err := s.backToRefusal(course, shown)
	if err != nil {
		return nil, err
	}
	report := shown.report(course, stopped)
	report.Undecided, report.Notes = !settled, s.notes(shown)
	if !settled {
		report.Advice = shown.whatWouldSettleIt(best.err)
		if err := s.reportLaterProof(report); err != nil {
			return nil, err
		}
	}
	if fault := report.Fault; fault != nil && fault.Refusal != nil && report.Guesses > 0 {
		fault.Refusal.Legal = ""
	}
	if s.options.Ending == NoDefaults {
		report.Unused = shown.unused()
	}
	if s.options.Standard {
		report.Standard = s.standardRecord(shown.standard)
	}
	return report, nil
}

// reportLaterProof makes an undecided record invalid if no deal gets past some later
// line, although none was found that gets as far.
func (s *search) reportLaterProof(report *Report) error {
	proof := s.forgetful.furthest
	if proof == nil || proof.fault == nil || proof.err != nil || proof.reach() < s.provedLimit() {
		return nil
	}
	shown, err := s.replayInFull(proof)
	if err != nil {
		return err
	}
	if report.Fault.Line < shown.fault.Line {
		report.Notes = append(report.Notes, fmt.Sprintf("line %d: no deal was found that gets past this line, so the first fault may lie here", report.Fault.Line))
	}
	shown.fault.Corrections = nil
	report.Fault, report.Undecided, report.Advice, report.Guesses = shown.fault, false, nil, max(1, report.Guesses)
	return nil
}

func (j *judge) notes(a *attempt) (notes []string) {
	note := func(format string, args ...any) { notes = append(notes, fmt.Sprintf(format, args...)) }
	if fingerprint := j.rec.Fingerprint; fingerprint != "" && !j.rules.Accepts(fingerprint) {
		note("the record was written under other rules (%s; these are %s)", fingerprint, j.rules.Fingerprint())
	}
	if j.rec.Start != nil {
		note("line %d: the game starts from a set position", j.rec.Start.Line)
	}
	for _, entry := range j.rec.Entries {
		if entry.Kind == record.Set {
			note("line %d: the position is corrected with set", entry.Line)
		}
	}
	for _, r := range slices.Compact(slices.Clone(a.readings)) {
		entry := j.rec.Entries[r.entry]
		if r.unasked {
			note("line %d: read as the pass of %s, who was passed over unasked", entry.Line, entry.Player)
		} else {
			note("line %d: read as coming after a default that the record leaves out", entry.Line)
		}
	}
	return notes
}
