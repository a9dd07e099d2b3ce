package translation

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/grimoire-engine/grimoire/internal/lang"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/check"
)

const kind check.Kind = "translation"

const mostListed = 10

// Check adds to a report what is wrong with a game's translations, and what they lack. It takes
// the language asked for, or else each that has a file of which isOwn holds.
func Check(ctx context.Context, library *runtime.Library, setup runtime.Setup, asked string, isOwn func(file string) bool, report *check.Report) error {
	rules, err := library.Load(setup)
	if err != nil {
		return err
	}
	codes := library.Languages(rules)
	if asked != "" {
		codes = []string{asked}
	}
	var languages []*lang.Language
	for _, code := range codes {
		translated, err := library.WithLanguage(code).Translate(rules)
		if fault, isFault := errors.AsType[*runtime.FileError](err); isFault {
			report.Faults = append(report.Faults, check.Finding{Kind: kind, File: fault.File, Line: fault.Line, Message: fault.Message})
			continue
		}
		l := lang.Of(translated)
		if l == nil || asked == "" && !slices.ContainsFunc(l.Catalogues, func(c *lang.Catalogue) bool { return isOwn(c.File) }) {
			continue
		}
		languages, report.Faults = append(languages, l), append(report.Faults, faults(l)...)
	}
	if languages == nil {
		return nil
	}
	// This plays games and may run out of time, so the faults have been added first.
	needed, err := Needed(ctx, library, setup)
	if err != nil {
		return err
	}
	for _, l := range languages {
		if missing := Missing(l, needed); len(missing) > 0 {
			report.Notes = append(report.Notes, lacking(l, rules.Game(), missing))
		}
	}
	return nil
}

func faults(l *lang.Language) (findings []check.Finding) {
	for _, c := range l.Catalogues {
		for _, entry := range c.Entries {
			if why := c.Fault(entry); entry.IsDone() && why != "" {
				findings = append(findings, check.Finding{Kind: kind, File: c.File, Line: entry.Line,
					Message: fmt.Sprintf("the translation of %q cannot be used: %s", entry.Text, why)})
			}
		}
	}
	return findings
}

func lacking(l *lang.Language, game string, missing []lang.Key) check.Finding {
	finding := check.Finding{Kind: kind, File: l.Catalogues[0].File,
		Message: fmt.Sprintf("texts that stay English in %s: %d; grimoire translate %s --lang %[1]s adds them to the file", l.Code, len(missing), game)}
	for _, key := range missing[:min(len(missing), mostListed)] {
		finding.Details = append(finding.Details, strconv.Quote(key.Text))
	}
	return finding
}
