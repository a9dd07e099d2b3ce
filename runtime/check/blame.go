package check

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/script"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// blameErrors moves each script error to the line that its author can mend.
//
// A variant that calls base.play(nil) fails inside the base game, and the mistake is the call.
// Shrinking has already tried each error without the variant, so one that still has it needs it.
func (c *checker) blameErrors() {
	for key, f := range c.total.findings {
		if f.game == nil || f.isNote {
			continue
		}
		if f.options != nil {
			f.Details = append(slices.Clip(f.Details), "it was found only with "+optionsInWords(f.options)+"; "+adviceOnOptions)
		}
		if key.kind == ScriptError {
			c.newLane(c.forAll, f.rules, engine.Seed{}).blame(&f)
		}
		c.total.findings[key] = f
	}
}

// blameLoading moves an error that arose while a variant's script was loading to that script's line.
func (b baseGame) blameLoading(err error) error {
	fault, isInFile := errors.AsType[*problem.Error](err)
	isOfVariant := func(file string) bool { return !b[file] && !strings.Contains(filepath.ToSlash(file), "scripts/lib/") }
	if b == nil || !isInFile || isOfVariant(fault.File) {
		return err
	}
	for _, frame := range fault.Stack() {
		if isOfVariant(frame.File) {
			blamed := problem.WithStack(fault, fault.Stack())
			blamed.File, blamed.Line = frame.File, frame.Line
			return blamed
		}
	}
	return err
}

func (l *lane) blame(f *found) {
	failsAt := problem.Pos{File: f.File, Line: f.Line}
	blamed, why := l.callerOfLibrary(f), "the error arises in the library, at "+failsAt.String()
	if len(l.variantFiles) > 0 && !l.variantFiles[failsAt.File] {
		blamed, why = l.variantInStack(f), "the error arises at "+failsAt.String()+", and was found only with this variant"
		if blamed.File == "" {
			blamed, why = l.variantBehind(f), why+"; none of its calls was running, so its line is a guess"
		}
	}
	if blamed.File != "" && blamed != failsAt {
		f.File, f.Line, f.Details = blamed.File, blamed.Line, slices.Insert(slices.Clone(f.Details), 0, why)
	}
}

// callerOfLibrary is the innermost line of the game's own, if the error lies in the shared library.
func (l *lane) callerOfLibrary(f *found) problem.Pos {
	isInLibrary := func(name string) bool {
		return slices.ContainsFunc(l.rules.Program().Files, func(file script.File) bool { return file.Shown == name && isShared(file.Source) })
	}
	for _, frame := range f.Stack {
		if isInLibrary(f.File) && !isInLibrary(frame.File) {
			return problem.Pos{File: frame.File, Line: frame.Line}
		}
	}
	return problem.Pos{}
}

// variantInStack is the innermost call that is a variant's, or that is the effect of a variant's card.
func (l *lane) variantInStack(f *found) problem.Pos {
	cards := kindsIn(l.model, f.game.Events())
	slices.Reverse(cards)
	for _, frame := range f.Stack {
		if l.variantFiles[frame.File] {
			return problem.Pos{File: frame.File, Line: frame.Line}
		}
		holder, name, _ := strings.Cut(frame.Function, ".")
		if holder != "effects" && holder != "conditions" {
			continue
		}
		// The effect belongs to the last card that names it.
		at := slices.IndexFunc(cards, func(kind table.Kind) bool {
			named := map[string]bool{}
			collectTexts(l.model.Kinds[kind].Keys, named)
			return named[name]
		})
		if at >= 0 && l.variantPlaceOf(cards[at]).File != "" {
			return l.variantPlaceOf(cards[at])
		}
	}
	return problem.Pos{}
}

// variantPlaceOf is where a variant adds or changes a card, or nothing.
func (l *lane) variantPlaceOf(kind table.Kind) problem.Pos {
	card := l.model.Kinds[kind]
	if l.variantFiles[card.Pos.File] {
		return card.Pos
	}
	if change := changeTo(l.model, card); change != nil {
		return change.Pos
	}
	return problem.Pos{}
}

// variantBehind is for an error with no call of the variant running. It takes the first of these:
// the variant's last line that ran since the last move, a card of its own that was named since
// then, a value that it sets and the failing line reads, and its first change.
func (l *lane) variantBehind(f *found) problem.Pos {
	if p := l.playOut(l.recipeOf(f.game), noBudget, false); !p.sound && p.variantLine.File != "" {
		return p.variantLine
	}
	since := 0
	for _, entry := range f.game.Journal() {
		if entry.Type == engine.Move {
			since = entry.Events
		}
	}
	for _, kind := range slices.Backward(kindsIn(l.model, f.game.Events()[since:])) {
		if pos := l.variantPlaceOf(kind); pos.File != "" {
			return pos
		}
	}
	words := wordPattern.FindAllString(script.LuaName(sourceLine(l.rules, problem.Pos{File: f.File, Line: f.Line})), -1)
	variant := l.model.Spec.Variants[len(l.model.Spec.Variants)-1]
	for _, change := range variant.Changes {
		if slices.ContainsFunc(strings.Split(script.LuaName(change.Path), ".")[1:], func(part string) bool { return slices.Contains(words, part) }) {
			return change.Pos
		}
	}
	if len(variant.Changes) > 0 {
		return variant.Changes[0].Pos
	}
	return variant.Pos
}
