package debugger

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	"github.com/grimoire-engine/grimoire/runtime/internal/script"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// wording writes values as records do, so that what is shown can be typed.
type wording struct {
	model *model.Model
	table *table.Table
	// machine is needed only for computed values.
	machine *script.Machine
}

func (s scene) wording() wording { return wording{s.model, s.table, s.machine} }

func (w wording) word(v table.Value) string {
	switch v.Type {
	case table.Nil:
		return "nothing"
	case table.List:
		return bracketed(w.words(v))
	case table.PieceRef:
		return w.kind(v.Piece())
	}
	return w.model.Notation(v)
}

func (w wording) words(v table.Value) (words []string) {
	if v.Type != table.List && v.Type != table.Nil {
		return []string{w.word(v)}
	}
	for _, item := range v.Items() {
		words = append(words, w.word(item))
	}
	return words
}

func (w wording) kind(p table.Piece) string {
	if !w.table.Exists(p) || w.table.Peek(p) == table.None {
		return record.Unknown
	}
	return w.model.Kinds[w.table.Peek(p)].ID
}

// listed is a piece in a zone's list, with its owner unless the zone says so.
func (w wording) listed(p table.Piece) string {
	owner, kind := w.table.Owner(p), w.kind(p)
	if kind == record.Unknown || owner == w.table.Spot(w.table.PlaceOf(p)).Owner {
		return kind
	}
	return w.model.Path(owner, kind)
}

func (w wording) contents(place table.Place) (words []string) {
	for _, p := range w.table.Contents(nil, place) {
		words = append(words, w.listed(p))
	}
	return words
}

func bracketed(words []string) string { return "[" + strings.Join(words, ", ") + "]" }

// written is an assignment's value.
func written(a record.Assignment) string {
	switch {
	case a.List || len(a.Values) > 1:
		return bracketed(a.Values)
	case len(a.Values) == 0:
		return "nothing"
	}
	return a.Values[0]
}

func (w wording) reading(reading model.Reading) string {
	switch id := reading.Value.Declared.ID; reading.Value.Variable.Scope {
	case table.OfGame:
		return id
	case table.OfPlayer:
		return w.model.Path(reading.Holder, id)
	default:
		return id + " of " + w.machine.DisplayPiece(table.Piece(reading.Holder))
	}
}

// change words one step of a computed value, and says where it is written.
func (w wording) change(step script.Step) (text string, at problem.Pos) {
	text = "set to " + w.word(step.New)
	if step.New.Type == table.Number {
		text = fmt.Sprintf("%+d", step.New.N()-step.Old.N())
	}
	switch mod := step.Modifier; {
	case mod != nil:
		if mod.Change != spec.Add {
			text = [...]string{spec.Set: "set to ", spec.Times: "×", spec.AtLeast: "at least ", spec.AtMost: "at most "}[mod.Change] + model.DataText(mod.Amount)
		}
		return text + " from " + w.machine.DisplayPiece(step.Source), mod.Pos
	case step.Message != table.None:
		_, at = w.machine.Defined(step.Function)
		return text + " from " + w.model.Fill(w.model.Messages[step.Message].Template, nil, nil), at
	}
	return text + " to stay in its range", at
}

// located puts a place in a file after a text.
func located(text string, at problem.Pos) string {
	if at.File == "" {
		return text
	}
	return text + "  [" + at.String() + "]"
}

// sourceLine is a line of a script, or "".
func (d *debugger) sourceLine(at problem.Pos) string {
	lines := d.sourceLines(at.File)
	if at.Line < 1 || at.Line > len(lines) {
		return ""
	}
	return strings.TrimSpace(lines[at.Line-1])
}

func (d *debugger) sourceLines(name string) []string {
	files := d.rules.Program().Files
	index := slices.IndexFunc(files, func(file script.File) bool { return file.Shown == name })
	if index < 0 {
		return nil
	}
	return strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(files[index].Data)), "\n")
}

// nearestLine finds where an edit has moved a line to. One that was itself edited keeps its number.
func (d *debugger) nearestLine(was problem.Pos, text string) problem.Pos {
	found, distance := was, math.MaxInt
	for i, line := range d.sourceLines(was.File) {
		if away := max(i+1-was.Line, was.Line-i-1); strings.TrimSpace(line) == text && away < distance {
			found.Line, distance = i+1, away
		}
	}
	return found
}
