package validate

import (
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/spelling"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// Load gives the rules that a record is judged by: its own, and then the
// validator's variants and options. Its variant files are looked for in dir.
func (v *Validator) Load(rec *record.Record, dir fs.FS) (*runtime.Rules, error) {
	return v.loadAmended(v.amend(rec), rec.Variants, dir)
}

// amend returns a record with the validator's variants and options.
func (v *Validator) amend(rec *record.Record) *record.Record {
	amended := *rec
	amended.Variants, amended.Options = slices.Clone(rec.Variants), slices.Clone(rec.Options)
	for _, variant := range v.Variants {
		if !slices.Contains(amended.Variants, variant) {
			amended.Variants = append(amended.Variants, variant)
		}
	}
	for _, key := range slices.Sorted(maps.Keys(v.Options)) {
		amended.Options = slices.DeleteFunc(amended.Options, func(own record.Assignment) bool { return spelling.Fold(own.Path) == spelling.Fold(key) })
		amended.Options = append(amended.Options, record.Assignment{Line: rec.Line, Path: key, Values: []string{v.Options[key]}})
	}
	return &amended
}

// loadAmended looks in dir for the variants that are the record's own.
func (v *Validator) loadAmended(amended *record.Record, own []string, dir fs.FS) (*runtime.Rules, error) {
	// A variant's file is found from the record's, so such rules are not shared.
	switch namesFiles := slices.ContainsFunc(own, func(id string) bool { return strings.Contains(id, ".") }); {
	case !namesFiles:
		return v.cached(amended)
	case v.Dir != nil && dir != nil:
		dir = twoFolders{own, dir, v.Dir}
	}
	return v.Library.LoadFor(amended, dir)
}

// mostRules bounds the cache, since each record may have options of its own.
const mostRules = 256

func (v *Validator) cached(rec *record.Record) (*runtime.Rules, error) {
	key := fmt.Sprintf("%q %q %q %t", rec.Game, rec.Variants, rec.Players, rec.PlayersImplied)
	for _, option := range rec.Options {
		key += fmt.Sprintf(" %q %q", option.Path, option.Values)
	}
	v.mu.Lock()
	defer v.mu.Unlock()
	if rules := v.rules[key]; rules != nil {
		return rules, nil
	}
	rules, err := v.Library.LoadFor(rec, v.Dir)
	if v.rules == nil || len(v.rules) == mostRules {
		v.rules = map[string]*runtime.Rules{}
	}
	v.rules[key] = rules
	return rules, err
}

// twoFolders finds the files that a record names in its folder, and any other
// first in the validator's.
type twoFolders struct {
	named      []string
	own, other fs.FS
}

func (f twoFolders) Open(name string) (fs.File, error) {
	if !slices.Contains(f.named, name) {
		if file, err := f.other.Open(name); err == nil {
			return file, nil
		}
	}
	return f.own.Open(name)
}
