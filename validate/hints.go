package validate

import (
	"context"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// hintBudget bounds the search behind each hint, since a record may need many.
const hintBudget = 5_000

// Hints suggests what would mend an invalid record: one other variant, or a set
// entry. Each has been tried.
func (v *Validator) Hints(ctx context.Context, rec *record.Record, dir fs.FS, fault *runtime.Fault) []string {
	return append(v.variantHints(ctx, rec, dir), v.setHints(ctx, rec, dir, fault)...)
}

// try plays a changed record, and returns nil if that fails.
func (v *Validator) try(ctx context.Context, rec *record.Record, dir fs.FS) *runtime.Replay {
	rules, err := v.Load(rec, dir)
	if err != nil {
		return nil
	}
	options := runtime.ReplayOptions{Budget: hintBudget + 4*len(rec.Entries), Config: runtime.Config{NoHistory: true}}
	replay, _ := rules.Replay(ctx, rec, options)
	return replay
}

func (v *Validator) variantHints(ctx context.Context, rec *record.Record, dir fs.FS) (hints []string) {
	isValid := func(variants []string) bool {
		changed := *rec
		changed.Variants = variants
		replay := v.try(ctx, &changed, dir)
		return replay != nil && replay.Fault == nil
	}
	known, _ := v.Library.Variants(rec.Game)
	for _, variant := range known {
		if slices.Contains(rec.Variants, variant.ID) {
			continue
		}
		kept := slices.DeleteFunc(slices.Clone(rec.Variants), func(own string) bool {
			return slices.Contains(variant.Excludes, own) ||
				slices.ContainsFunc(known, func(k runtime.VariantInfo) bool { return k.ID == own && slices.Contains(k.Excludes, variant.ID) })
		})
		if variants := append(kept, variant.ID); isValid(variants) {
			hints = append(hints, fmt.Sprintf("it is valid under the variant %s; if that is what you played, write variants: [%s]",
				variant.ID, strings.Join(variants, ", ")))
		}
	}
	for i, own := range rec.Variants {
		if isValid(slices.Delete(slices.Clone(rec.Variants), i, i+1)) {
			hints = append(hints, "it is valid without the variant "+own)
		}
	}
	return hints
}

func (v *Validator) setHints(ctx context.Context, rec *record.Record, dir fs.FS, fault *runtime.Fault) []string {
	// An expect's fault is on the line of its path, which may be below the entry's.
	at := len(rec.Entries) - 1
	for at > 0 && rec.Entries[at].Line > fault.Line {
		at--
	}
	for _, set := range fault.Corrections {
		entry := record.Entry{Kind: record.Set, Line: rec.Entries[at].Line, Assignments: set}
		changed := *rec
		changed.Entries = slices.Insert(slices.Clone(rec.Entries), at, entry)
		if replay := v.try(ctx, &changed, dir); len(set) > 0 && replay != nil && (replay.Fault == nil || replay.Fault.Line > fault.Line) {
			_, line, _ := strings.Cut(string((&record.Record{Entries: []record.Entry{entry}}).Marshal()), "moves:\n")
			return []string{fmt.Sprintf("if the table slipped and played on, put this before line %d to have the rest judged: %s",
				entry.Line, strings.TrimSpace(line))}
		}
	}
	return nil
}
