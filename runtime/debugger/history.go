package debugger

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/inside"
	"github.com/grimoire-engine/grimoire/internal/phrase"
	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/runtime/internal/judge"
	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	"github.com/grimoire-engine/grimoire/runtime/internal/script"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// mostChanges is how many of a value's last changes are told.
const mostChanges = 15

func (d *debugger) Why(ctx context.Context, path string) ([]string, error) {
	var found judge.Subject
	lines, err := d.lines(ctx, func(s scene) ([]string, error) {
		value, err := s.read(path)
		if err != nil {
			return nil, err
		}
		found, _ = d.paths.Find(s.table, path)
		heading := path + " is " + written(value)
		switch {
		case found.OfPiece && found.Holder == table.None:
			return nil, fmt.Errorf("no piece lies there: %s", path)
		case found.Computed != nil:
			lines, err := s.reasons(model.Reading{Value: found.Computed, Holder: found.Holder})
			return append([]string{heading}, lines...), err
		case found.OfPiece && (found.Variable != nil || found.FaceUp):
			heading += ", on " + s.machine.DisplayPiece(table.Piece(found.Holder))
		}
		return []string{heading}, nil
	})
	if err != nil || found.Computed != nil {
		return lines, err
	}
	changes, err := d.changesOf(ctx, found)
	return append(lines, changes...), err
}

// reasons gives a computed value's base, each modifier, and those in play that do not apply.
func (s scene) reasons(reading model.Reading) (lines []string, err error) {
	var how script.Reckoning
	var idle []script.IdleModifier
	if err := s.machine.Apart(func() { how, idle = s.machine.Reckon(reading), s.machine.IdleModifiers(reading) }); err != nil {
		return nil, err
	}
	w, declared := s.wording(), reading.Value.Declared
	base, at := "its start", declared.Pos
	if name, defined := s.machine.Defined(s.machine.BaseFunction(reading.Value)); defined.File != "" {
		base, at = "from "+name, defined
	} else if reading.Value.Variable.Scope == table.OfPiece {
		if kind := s.table.Peek(table.Piece(reading.Holder)); kind != table.None && s.model.Kinds[kind].Keys.Get(declared.ID) != nil {
			base, at = "printed on "+s.model.Kinds[kind].ID, s.model.Kinds[kind].Pos
		}
	}
	lines = []string{located("  base "+w.word(how.Base)+", "+base, at)}
	for _, step := range how.Steps {
		text, at := w.change(step)
		if at.File == "" {
			at = declared.Pos
		}
		lines = append(lines, located("  "+text+", which makes "+w.word(step.New), at))
	}
	for _, mod := range idle {
		reason := "it is for " + string(mod.Of)
		if mod.Reaches {
			reason = "its condition " + mod.Condition + " does not hold"
		} else if mod.Only != "" {
			reason += ", and only for " + mod.Only
		}
		if in := strings.Join(mod.In, ", "); !mod.Reaches && len(s.model.PlacesOf(in)) > 0 {
			reason += ", in " + in
		}
		lines = append(lines, located("  nothing from "+s.machine.DisplayPiece(mod.Source)+": "+reason, mod.Pos))
	}
	return lines, nil
}

// chronicle follows a stored value through a game. For a piece it follows that piece, wherever it lay.
type chronicle struct {
	*debugger
	subject judge.Subject

	start   string
	changes []string
	action  action // that is being played
	during  string // its label

	words  []string
	kind   table.Kind
	events int
}

// changesOf plays the game again up to the present, which at a halt is the middle of a move.
func (d *debugger) changesOf(ctx context.Context, subject judge.Subject) ([]string, error) {
	game := d.past[0].game.Clone()
	c := &chronicle{debugger: d, subject: subject, kind: table.None}
	c.begin(c.read(game.Table()))
	play := func(a action, movesBefore, until int) error {
		f := new(follower)
		c.action, c.during = a, a.label(movesBefore)
		f.onFault = func(*problem.Error) { c.look(f) }
		f.onLine = func(problem.Pos) {
			if c.look(f); f.passed == until {
				f.exam.Abort(inside.ErrAbandoned)
			}
		}
		_, err := d.perform(ctx, game, a, f)
		return err
	}
	for i, p := range d.past[1:] {
		if err := play(p.action, d.past[i].moves, -1); err != nil {
			return nil, err
		}
	}
	if halted := d.halted; halted != nil && halted.passed > 0 {
		err := play(halted.action, d.present().moves, halted.passed)
		if _, isFault := errors.AsType[*problem.Error](err); err != nil && !isFault && !errors.Is(err, inside.ErrAbandoned) {
			return nil, err
		}
	}
	lines := []string{c.start}
	if earlier := len(c.changes)/2 - mostChanges; earlier > 0 {
		lines, c.changes = append(lines, "  … "+phrase.Counted(earlier, "earlier change")), c.changes[2*earlier:]
	} else if len(c.changes) == 0 {
		lines = append(lines, "  nothing has changed it")
	}
	return append(lines, slices.DeleteFunc(c.changes, func(line string) bool { return line == "" })...), nil
}

func (c *chronicle) begin(words []string) {
	c.words, c.changes = words, nil
	if c.start = located("  it starts as "+c.text(words), c.declaration()); c.isWhereabouts() {
		c.start = "  it starts in " + c.text(words)
	}
}

func (c *chronicle) declaration() problem.Pos {
	switch s := c.subject; {
	case s.Variable != nil:
		return c.model.Spec.Variables[s.Variable.Index].Pos
	case !s.OfPiece:
		return c.model.Spec.Zones[c.model.Layout.Spot(s.Place).Zone].Pos
	}
	return problem.Pos{}
}

func (c *chronicle) isWhereabouts() bool {
	return c.subject.OfPiece && c.subject.Variable == nil && !c.subject.FaceUp
}

func (c *chronicle) read(t *table.Table) []string {
	if piece := table.Piece(c.subject.Holder); c.isWhereabouts() && t.Exists(piece) {
		return []string{cmp.Or(t.PathOf(t.PlaceOf(piece)), "the box")}
	}
	return wording{model: c.model, table: t}.stored(c.subject)
}

func (c *chronicle) text(words []string) string {
	if isList(c.subject) {
		words = model.Heaped(words)
	}
	return written(record.Assignment{Values: words, List: isList(c.subject)})
}

func (c *chronicle) look(f *follower) {
	t := f.exam.Table()
	if f.machine.IsSupposing() {
		return
	}
	cause, words := lastCause(t.Events[min(c.events, len(t.Events)):]), c.read(t)
	c.events = len(t.Events)
	if piece := table.Piece(c.subject.Holder); c.subject.OfPiece {
		// A piece that has been shuffled or destroyed since stood for another one.
		kind := table.Kind(table.None)
		if t.Exists(piece) {
			kind = t.Peek(piece)
		}
		if kind != c.kind {
			if v := c.subject.Variable; v != nil {
				c.words = wording{model: c.model, table: t}.words(v.Start)
			} else if c.words == nil || kind == table.None {
				c.words = words
			}
			c.kind = kind
			c.begin(c.words)
		}
	}
	if slices.Equal(words, c.words) {
		return
	}
	if c.action.isSet() {
		cause = problem.Pos{}
	} else if cause.File == "" && c.action.isMove() {
		cause = f.machine.Box.Where()
	}
	if own := f.ownLine(); isOfLibrary(cause.File) && own.File != "" {
		cause = own
	}
	source := ""
	if cause.File != "" {
		source = "    " + located(c.sourceLine(cause), cause)
	}
	c.changes, c.words = append(c.changes, "  "+c.difference(words)+" in "+c.during, source), words
}

// difference tells of a zone only what came and went.
func (c *chronicle) difference(now []string) string {
	if c.subject.Variable != nil || !isList(c.subject) {
		return c.text(c.words) + " → " + c.text(now)
	}
	var parts []string
	if came := without(now, c.words); came != nil {
		parts = append(parts, "gains "+strings.Join(model.Heaped(came), ", "))
	}
	if went := without(c.words, now); went != nil {
		parts = append(parts, "loses "+strings.Join(model.Heaped(went), ", "))
	}
	if parts == nil {
		return "changes its order"
	}
	return strings.Join(parts, " and ")
}

func without(words, others []string) (rest []string) {
	left := map[string]int{}
	for _, word := range others {
		left[word]++
	}
	for _, word := range words {
		if left[word] == 0 {
			rest = append(rest, word)
		} else {
			left[word]--
		}
	}
	return rest
}
