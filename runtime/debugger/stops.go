package debugger

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/internal/spelling"
	lua "github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/script"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// stop has lines, a moment or a path.
type stop struct {
	number int
	// where and condition are as they were typed.
	where, condition string
	text             string

	lines []problem.Pos
	// function, if set, must have just been called: its first line may also be the one that makes it.
	function string
	moment   int
	path     string
	// seen is the path's value at the last look.
	seen string
}

func (s *stop) String() string {
	text := fmt.Sprintf("stop %d: %s", s.number, s.text)
	if s.condition != "" {
		text += ", if " + s.condition
	}
	return text
}

func (d *debugger) AddStop(ctx context.Context, where, condition string) (string, error) {
	made, err := d.stopAt(ctx, where)
	if err != nil {
		return "", err
	}
	if condition != "" {
		if _, err := lua.Parse(script.TypedFile, []byte("return "+condition), d.model.Limits); err != nil {
			return "", typedError(err)
		}
	}
	d.stopsMade++
	made.number, made.condition = d.stopsMade, condition
	d.stops = append(d.stops, made)
	return made.String(), nil
}

func (d *debugger) stopAt(ctx context.Context, where string) (*stop, error) {
	made := &stop{where: where, moment: table.None}
	if colon := strings.LastIndexByte(where, ':'); colon >= 0 {
		at, err := d.lineAt(where[:colon], where[colon+1:])
		made.lines, made.text = []problem.Pos{at}, "at "+at.String()+": "+d.sourceLine(at)
		return made, err
	}
	if d.IsPath(where) {
		made.path, made.text = where, "when "+where+" changes"
		return made, d.look(ctx, func(s scene) error { made.seen = s.valueText(where); return nil })
	}
	var places []string
	for _, file := range d.rules.Program().Files {
		for _, function := range file.Functions {
			if line := firstLine(file, function.FirstLine, function.LastLine); line > 0 && script.LuaName(where) == function.Name {
				made.lines = append(made.lines, problem.Pos{File: file.Shown, Line: line})
				places = append(places, made.lines[len(made.lines)-1].String())
			}
		}
	}
	if places != nil {
		made.function, made.text = script.LuaName(where), "in "+where+", at "+strings.Join(places, " and ")
		return made, nil
	}
	for i, moment := range d.model.Spec.Moments {
		if spelling.Fold(moment.ID) == spelling.Fold(where) {
			made.moment, made.text = i, "when "+moment.ID+" is announced"
			return made, nil
		}
	}
	if _, err := d.fileNamed(where); err == nil {
		return nil, fmt.Errorf("say which line, as in %s:12", where)
	}
	return nil, fmt.Errorf("%q is no FILE:LINE, path, moment, or function that a script has the lines of%s", where, spelling.Hint(where, slices.Concat(d.Places(), d.model.Paths())))
}

// firstLine is the first line with a statement in a range, or 0.
func firstLine(file script.File, from, to int) int {
	if at, _ := slices.BinarySearch(file.Lines, from); at < len(file.Lines) && file.Lines[at] <= to {
		return file.Lines[at]
	}
	return 0
}

// lineAt takes a line without a statement for the next one of its function.
func (d *debugger) lineAt(name, number string) (problem.Pos, error) {
	file, err := d.fileNamed(name)
	if err != nil {
		return problem.Pos{}, err
	}
	line, err := strconv.Atoi(number)
	if err != nil || line < 1 {
		return problem.Pos{}, fmt.Errorf("%q is no line number", number)
	}
	for _, function := range slices.Backward(file.Functions) {
		if first := firstLine(file, line, function.LastLine); function.FirstLine <= line && first > 0 {
			return problem.Pos{File: file.Shown, Line: first}, nil
		}
	}
	text := fmt.Sprintf("%s:%d is no statement inside a function", file.Shown, line)
	if at, _ := slices.BinarySearch(file.Lines, line); len(file.Lines) > 0 {
		text += fmt.Sprintf("; line %d is one", file.Lines[min(at, len(file.Lines)-1)])
	}
	return problem.Pos{}, errors.New(text)
}

// fileNamed finds a script by the end of its path.
func (d *debugger) fileNamed(name string) (script.File, error) {
	wanted := "/" + strings.TrimSuffix(strings.TrimPrefix(strings.ReplaceAll(name, `\`, "/"), "./"), ".lua") + ".lua"
	var found script.File
	var fitting, all []string
	for _, file := range d.rules.Program().Files {
		if "/"+file.Shown == wanted {
			return file, nil
		}
		all = append(all, file.Shown)
		if strings.HasSuffix("/"+strings.ReplaceAll(file.Shown, `\`, "/"), wanted) {
			found, fitting = file, append(fitting, file.Shown)
		}
	}
	switch len(fitting) {
	case 0:
		return found, fmt.Errorf("the game has no script %q; it has %s", name, strings.Join(all, ", "))
	case 1:
		return found, nil
	}
	return found, fmt.Errorf("%q may be %s", name, strings.Join(fitting, " or "))
}

func (d *debugger) Places() (places []string) {
	for _, file := range d.rules.Program().Files {
		short := file.Shown[strings.LastIndexAny(file.Shown, `/\`)+1:]
		if _, err := d.fileNamed(short); err != nil {
			short = file.Shown
		}
		places = append(places, short+":")
		for _, function := range file.Functions {
			if function.Name != "" && !strings.ContainsAny(function.Name, `( ["`) {
				places = append(places, function.Name)
			}
		}
	}
	for _, moment := range d.model.Spec.Moments {
		places = append(places, moment.ID)
	}
	return places
}

func (d *debugger) Stops() (lines []string) {
	for _, s := range d.stops {
		lines = append(lines, s.String())
	}
	return lines
}

func (d *debugger) RemoveStop(number int) error {
	left := slices.DeleteFunc(slices.Clone(d.stops), func(s *stop) bool { return number == 0 || s.number == number })
	if number != 0 && len(left) == len(d.stops) {
		return fmt.Errorf(`there is no stop %d; "stops" lists them`, number)
	}
	d.stops = left
	return nil
}

// valueText is "?" for a computed value whose script fails.
func (s scene) valueText(path string) string {
	value, err := s.read(path)
	if err != nil {
		return "?"
	}
	return written(value)
}
