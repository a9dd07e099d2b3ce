package validate

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// hintBudget bounds the search behind each hint, since a record may need many.
const hintBudget = 5_000

// Hints suggests what would mend an invalid record: one other variant, or a set
// entry. Each has been tried.
func (v *Validator) Hints(ctx context.Context, rec *record.Record, dir fs.FS, fault *runtime.Fault) []string {
	hints, _ := v.hints(ctx, rec, dir, fault)
	return hints
}

// hints is Hints with the error, if one came up that is no fault of a changed record.
func (v *Validator) hints(ctx context.Context, rec *record.Record, dir fs.FS, fault *runtime.Fault) ([]string, error) {
	h := &hinter{Validator: v, ctx: ctx, dir: dir}
	hints := append(h.variantHints(rec), h.setHints(rec, fault)...)
	return hints, h.err
}

// hinter tries changes to one invalid record.
type hinter struct {
	*Validator
	ctx context.Context
	dir fs.FS
	err error
}

// try plays a changed record, and returns nil if that fails.
func (h *hinter) try(rec *record.Record) *runtime.Replay {
	if h.err != nil {
		return nil
	}
	rules, err := h.Load(rec, h.dir)
	if err != nil {
		return nil
	}
	options := runtime.ReplayOptions{Budget: hintBudget + 4*len(rec.Entries), Config: runtime.Config{NoHistory: true}}
	replay, err := rules.Replay(h.ctx, rec, options)
	if _, isInternal := errors.AsType[*problem.Internal](err); isInternal || err != nil && h.ctx.Err() != nil {
		h.err = err
	}
	return replay
}

func (h *hinter) variantHints(rec *record.Record) (hints []string) {
	isValid := func(variants []string) bool {
		changed := *rec
		changed.Variants = variants
		replay := h.try(&changed)
		return replay != nil && replay.Fault == nil
	}
	known, _ := h.Library.Variants(rec.Game)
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

func (h *hinter) setHints(rec *record.Record, fault *runtime.Fault) []string {
	// An expect's fault is on the line of its path, which may be below the entry's.
	at := len(rec.Entries) - 1
	for at > 0 && rec.Entries[at].Line > fault.Line {
		at--
	}
	for _, set := range fault.Corrections {
		entry := record.Entry{Kind: record.Set, Line: rec.Entries[at].Line, Assignments: set}
		changed := *rec
		changed.Entries = slices.Insert(slices.Clone(rec.Entries), at, entry)
		if replay := h.try(&changed); len(set) > 0 && replay != nil && (replay.Fault == nil || replay.Fault.Line > fault.Line) {
			_, line, _ := strings.Cut(string((&record.Record{Entries: []record.Entry{entry}}).Marshal()), "moves:\n")
			return []string{fmt.Sprintf("if the table slipped and played on, put this before line %d to have the rest judged: %s",
				entry.Line, strings.TrimSpace(line))}
		}
	}
	return nil
}
