package shelf

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/yamlfile"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/record"
	"github.com/grimoire-engine/grimoire/validate"
)

// Choice is what a visitor may choose of a [runtime.Setup].
type Choice struct {
	Game     string            `json:"game"`
	Variants []string          `json:"variants"`
	Options  map[string]string `json:"options"`
	Players  []string          `json:"players"`
}

// Load loads the rules that a visitor chose.
func (s *Shelf) Load(choice Choice) (*runtime.Rules, error) {
	now := s.current()
	if err := refuseFiles(choice.Variants); err != nil {
		return nil, err
	}
	rules, err := now.library.Load(runtime.Setup{Game: choice.Game, Variants: choice.Variants, Options: choice.Options, Players: choice.Players})
	if _, inFile := errors.AsType[*runtime.FileError](err); inFile {
		return nil, cmp.Or(now.knownFault(choice), err)
	}
	return rules, err
}

// knownFault is the mistake in one of the chosen variants, as it was put down to the designer's line.
func (r *reading) knownFault(choice Choice) error {
	for _, game := range r.games {
		for _, fault := range game.Faults {
			if game.ID == choice.Game && slices.Contains(choice.Variants, fault.Variant) {
				return errors.New(fault.Message)
			}
		}
	}
	return nil
}

// Validator reads uploaded files. The choice's game and players stand in for what typed notes do not say.
func (s *Shelf) Validator(choice Choice) *validate.Validator {
	return &validate.Validator{Library: s.current().library, Game: choice.Game, Players: choice.Players}
}

// LoadFor loads the rules of an uploaded record.
func (s *Shelf) LoadFor(rec *record.Record) (*runtime.Rules, error) {
	if err := refuseFiles(rec.Variants); err != nil {
		return nil, &runtime.FileError{File: rec.File, Line: rec.LineOf("variants"), Message: err.Error()}
	}
	return s.current().library.LoadFor(rec, nil)
}

func refuseFiles(variants []string) error {
	for _, variant := range variants {
		if yamlfile.NamedAsYAML(variant) || strings.ContainsAny(variant, `/\:`) {
			return &runtime.SetupError{Key: "variants", Name: variant,
				Message: fmt.Sprintf("%q names a file, and the web table takes only the ids of its library's variants", variant)}
		}
	}
	return nil
}
