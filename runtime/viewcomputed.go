package runtime

import (
	"context"
	"slices"
	"strconv"

	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	"github.com/grimoire-engine/grimoire/runtime/internal/script"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// unknownValue is the text of a value that could not be worked out.
const unknownValue = "?"

// reckonings holds the computed values that one viewer may know.
type reckonings map[model.Reading]engine.Reckoning

// reckon shows a value whose script fails as unknown. Reporting that is the job of check.
func (s *sight) reckon(game *engine.Game) {
	if len(s.model.Computed) == 0 {
		return
	}
	readings := engine.Readings(s.model, s.table, table.Only(s.viewer), true)
	values, _ := game.Reckon(context.Background(), readings)
	if s.heapsDiffer = slices.ContainsFunc(values, func(r engine.Reckoning) bool { return r.Stirred }); s.heapsDiffer {
		readings = engine.Readings(s.model, s.table, table.Only(s.viewer), false)
		values, _ = game.Reckon(context.Background(), readings)
	}
	s.reckonings = make(reckonings, len(readings))
	for i, reading := range readings {
		s.reckonings[reading] = values[i]
	}
}

func (s sight) computedOfTable() (variables []Variable) {
	for _, reading := range s.model.Readings {
		variables = append(variables, s.computed(reading))
	}
	return variables
}

// computedOfPiece leaves out what a piece does not have: no number, or a flag that was never set.
func (s sight) computedOfPiece(p table.Piece) (variables []Variable) {
	for _, value := range s.model.OfPieces() {
		reading := model.Reading{Value: value, Holder: int(p)}
		r, readable := s.reckonings[reading]
		lacks := r.Known && r.Value.Equal(r.Base) && (r.Value.Type == table.Nil || r.Value.Equal(table.FlagOf(false)))
		if readable && !lacks {
			variables = append(variables, s.computed(reading))
		}
	}
	return variables
}

func (s sight) computed(reading model.Reading) Variable {
	declared, v, owner := reading.Value.Declared, &reading.Value.Variable, table.NoSeat
	if v.Scope == table.OfPlayer {
		owner = reading.Holder
	}
	variable := Variable{Path: s.model.Path(owner, declared.ID), ID: declared.ID, Owner: s.owner(owner),
		Label: s.model.ComputedLabel(declared), Look: Look(declared.Look), Computed: true}
	if v.Ranged && v.Type == table.Number {
		variable.Range = []int{v.Min, v.Max}
	}
	r, readable := s.reckonings[reading]
	if !r.Known {
		variable.Value = valueOf(s.model, table.Told{Type: table.Withheld})
		if readable {
			variable.Value.Text = unknownValue
		}
		return variable
	}
	told := s.table.Tell(r.Value)
	told.Guessed = r.Assumed
	variable.Value = valueOf(s.model, told.For(s.viewer))
	if len(r.Steps) > 0 {
		variable.Base = new(valueOf(s.model, s.table.Tell(r.Base).For(s.viewer)))
		variable.Why = each(r.Steps, s.stepText)
	}
	return variable
}

// stepText is a reason such as "+1 from Captain".
func (s sight) stepText(step script.Step) string {
	l := s.model.Lang
	to, source := s.model.Words(s.table.Tell(step.New), ""), ""
	switch {
	case step.Source != table.None:
		source = s.model.Words(s.table.Tell(table.PieceOf(step.Source)).For(s.viewer), "name")
		if !s.table.Seers(step.Source).Has(s.viewer) {
			source = l.Say("a hidden piece")
		}
	case step.Message != table.None:
		source = s.model.Fill(s.model.Messages[step.Message].Template, nil, nil)
	case step.New.N() > step.Old.N():
		return l.Say("at least {number}", to)
	default:
		return l.Say("at most {number}", to)
	}
	change := spec.Add
	if step.Modifier != nil {
		change = step.Modifier.Change
	}
	switch {
	case step.New.Type != table.Number || change == spec.Set:
	case change == spec.Times:
		to = "×" + model.DataText(step.Modifier.Amount)
	case change == spec.AtLeast:
		to = l.Say("at least {number}", to)
	case change == spec.AtMost:
		to = l.Say("at most {number}", to)
	case step.New.N() > step.Old.N():
		to = "+" + strconv.Itoa(step.New.N()-step.Old.N())
	default:
		to = strconv.Itoa(step.New.N() - step.Old.N())
	}
	return l.Say("{change} from {source}", to, source)
}

// attachedTo is the place of a piece's host, if the viewer may know it and both lie in the open.
func (s sight) attachedTo(p table.Piece) string {
	t := s.table
	for _, a := range t.Attachments {
		host := t.Get(a.Variable, int(p))
		if host.Type != table.PieceRef || !t.Readers(a.Variable, int(p)).Has(s.viewer) {
			continue
		}
		if shape := t.Spot(t.PlaceOf(host.Piece())).Shape; (shape == table.Row || shape == table.Cell) && !isAttachedInARing(t, p) {
			return pieceOf(s.model, t.Tell(host).For(s.viewer)).Place
		}
	}
	return ""
}

// isAttachedInARing keeps hosts that draw a piece with its host from going round for ever.
func isAttachedInARing(t *table.Table, p table.Piece) bool {
	for range t.PieceCount() {
		if p = t.Host(p); p == table.None {
			return false
		}
	}
	return true
}
