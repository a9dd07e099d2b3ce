package judge

import (
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/spelling"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	"github.com/grimoire-engine/grimoire/runtime/internal/script"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// prepareOpening turns the header's start into what the engine does after the set-up.
func (j *judge) prepareOpening() error {
	start := j.rec.Start
	if start == nil {
		return nil
	}
	if err := j.checkSet(start.Set); err != nil {
		return err
	}
	entry := spec.Entry{After: script.FirstStep}
	var words [][]string
	if start.At.Verb != "" {
		var err error
		entry, err = j.entryPoint()
		if err != nil {
			return err
		}
		words, err = j.entryWords(entry)
		if err != nil {
			return err
		}
	}
	j.opening = &engine.Opening{Start: start, After: entry.After, Apply: func(t *table.Table) (string, []table.Value, error) {
		if err := j.assign(t, start.Set); err != nil {
			return "", nil, err
		}
		args := make([]table.Value, len(entry.Args))
		for i, parameter := range entry.Args {
			if words[i] == nil {
				continue
			}
			typ, known := model.Types[parameter.Type]
			if !known {
				typ = table.ID
			}
			var err error
			args[i], err = j.model.ParseVariable(t, &table.Variable{Type: typ, List: parameter.Type == "list"}, words[i])
			if err != nil {
				return "", nil, j.errorAt(start.Line, "%s: %v", parameter.ID, err)
			}
		}
		return entry.Step, args, nil
	}}
	return nil
}

func (j *judge) entryPoint() (spec.Entry, error) {
	start := j.rec.Start
	var ids []string
	for _, entry := range j.model.Spec.Entries {
		if spelling.Fold(entry.ID) == spelling.Fold(start.At.Verb) {
			return entry, nil
		}
		ids = append(ids, entry.ID)
	}
	if ids == nil {
		return spec.Entry{}, j.errorAt(start.Line, "this game declares no entry points; leave out \"at\"")
	}
	return spec.Entry{}, j.errorAt(start.Line, "there is no entry point %q; the game has %s", start.At.Verb, strings.Join(ids, ", "))
}

// entryWords sorts the arguments, given by name or by position.
func (j *judge) entryWords(entry spec.Entry) ([][]string, error) {
	start := j.rec.Start
	words := make([][]string, len(entry.Args))
	for position, field := range start.At.Fields {
		if field.Name != "" {
			position = slices.IndexFunc(entry.Args, func(p spec.Parameter) bool { return spelling.Fold(p.ID) == spelling.Fold(field.Name) })
		}
		if position < 0 || position >= len(words) {
			return nil, j.errorAt(start.Line, "the entry point %s takes %s", entry.ID, signature(entry))
		}
		words[position] = field.Values
	}
	for i, parameter := range entry.Args {
		if words[i] == nil && !parameter.Optional {
			return nil, j.errorAt(start.Line, "the entry point %s takes %s", entry.ID, signature(entry))
		}
	}
	return words, nil
}

func signature(entry spec.Entry) string {
	if len(entry.Args) == 0 {
		return "no arguments"
	}
	parts := make([]string, len(entry.Args))
	for i, parameter := range entry.Args {
		parts[i] = parameter.ID + "=" + strings.ToUpper(parameter.Type)
	}
	return strings.Join(parts, " ")
}
