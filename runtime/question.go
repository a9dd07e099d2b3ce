package runtime

import (
	"cmp"
	"context"
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/choice"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	"github.com/grimoire-engine/grimoire/runtime/internal/script"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

var modeNames = [...]string{script.Single: "single", script.Sealed: "sealed", script.Race: "race"}

// Question is what one player is being asked. It is for that player alone, and
// stays as it is when the game goes on.
type Question struct {
	// ID changes when the player has answered or is no longer asked. See [Game.Answer].
	ID     int    `json:"id"`
	Player string `json:"player"`
	// Mode is single, sealed or race.
	Mode string `json:"mode"`
	// Open marks a race that is a negotiation: any asked player may answer, and none need hurry.
	Open bool `json:"open,omitempty"`
	// Prompt says what is being asked, if the game's script does.
	Prompt *Prompt `json:"prompt,omitempty"`
	// Offers hold every legal move, each once. A verb whose fields depend on each
	// other has several. In a race there may be none, and the player then waits.
	Offers []Offer `json:"offers"`
	// Closed lists the verbs that a rule bars at this point.
	Closed []Closed `json:"closed,omitempty"`
	// Blocked says what the verbs that have no legal move would take, so that a host can tell why a piece cannot be played.
	Blocked []Blocked `json:"blocked,omitempty"`
	// Default is the move that records may leave out, if there is one.
	Default *Move `json:"default,omitempty"`
	// Summary is the legal moves on one line.
	Summary string `json:"summary"`

	model *model.Model
	menu  *choice.Menu
}

// Prompt is the message that goes with a question, as the asked player may know it.
type Prompt struct {
	// ID is the message's id, and Args its values. They are Text, for translating.
	ID   string           `json:"id"`
	Text string           `json:"text"`
	Args map[string]Value `json:"args,omitempty"`
}

// Offer is a verb with fields, any values of which go together.
type Offer struct {
	Verb   string  `json:"verb"`
	Label  string  `json:"label"`
	Fields []Field `json:"fields,omitempty"`
}

// Closed is a verb and the rule that bars it.
type Closed struct {
	Verb string `json:"verb"`
	Rule string `json:"rule"`
}

// Blocked is the first field of things in an offer that has no legal move.
type Blocked struct {
	Verb  string `json:"verb"`
	Field string `json:"field"`
	// Zones holds the paths of the zones that it chooses from.
	Zones []string `json:"zones,omitempty"`
	// Barred lists the values that a rule keeps out. It is empty if the verb is Closed.
	Barred []Choice `json:"barred,omitempty"`
}

// Field is the legal values of one part of a move.
type Field struct {
	ID    string `json:"id"`
	Label string `json:"label"`
	// Type is number, one, some, order or amounts.
	Type string `json:"type"`
	// Min and Max bound a number that has no Choices, or how many are chosen in all.
	Min     int      `json:"min"`
	Max     int      `json:"max"`
	Choices []Choice `json:"choices,omitempty"`
	// Barred lists the values that a rule keeps out of Choices.
	Barred []Choice `json:"barred,omitempty"`
	// Fixed means that the field takes all its Choices, in that order.
	Fixed    bool `json:"fixed,omitempty"`
	Optional bool `json:"optional,omitempty"`
}

// Choice is one value of a field.
type Choice struct {
	// Word is how a move writes it.
	Word  string `json:"word"`
	Value Value  `json:"value"`
	// Rule is the rule that bars it, if one does.
	Rule string `json:"rule,omitempty"`
	// Turned is the piece as it would lie, if the value is its rotation.
	Turned *Piece `json:"turned,omitempty"`
	// Min and Max bound how many of it a field of amounts takes. A move writes two as "2x" and Word.
	Min int `json:"min,omitempty"`
	Max int `json:"max,omitempty"`
}

// Question lists a player's legal moves, without going through them one by one.
// The error is [ErrNotAsked] if the player has nothing to answer.
func (g *Game) Question(player string) (*Question, error) {
	return g.QuestionContext(context.Background(), player)
}

// QuestionContext is Question that stops with the context's error once the context is done.
func (g *Game) QuestionContext(ctx context.Context, player string) (question *Question, err error) {
	seat, err := g.seat(player)
	if err != nil {
		return nil, err
	}
	if !g.core().Waiting().Has(seat) {
		return nil, ErrNotAsked
	}
	err = g.core().Inspect(ctx, func(p *engine.Prompt) { question = questionOf(p, seat) })
	return question, err
}

func questionOf(p *engine.Prompt, seat int) *Question {
	m := p.Game().Rules().Model()
	q := &Question{ID: p.Game().QuestionID(seat), Player: m.Spec.Players[seat], Mode: modeNames[p.Game().Mode()], model: m, menu: p.NamedMenu(seat)}
	q.Open = p.Game().IsOpen()
	if p.Game().Mode() != script.Race {
		p.RequireAnswer(seat, q.menu)
	} else if q.Count() == 0 {
		p.RequireMover(p.Waiting() &^ table.Only(seat))
	}
	q.Summary = q.menu.Summary(m)
	if id, values := p.Message(seat); id != table.None {
		message := m.Messages[id]
		q.Prompt = &Prompt{message.ID, m.Fill(message.Template, message.Args, values), namedValues(m, message.Args, values)}
	}
	if answer, hasDefault := p.Default(seat); hasDefault {
		q.Default = new(answer.Move(m))
	}
	s := offerSight{m, p.Table(), seat}
	q.Offers = make([]Offer, 0, len(q.menu.Branches))
	for n, branch := range q.menu.Branches {
		s.table.PollEvery(n)
		verb := m.Verbs[branch.Verb]
		offer := Offer{Verb: verb.ID, Label: cmp.Or(verb.Label, verb.ID)}
		for i := range branch.Slots {
			if field, present := s.field(&branch.Slots[i]); present {
				field.ID, field.Label = verb.Fields[i].ID, cmp.Or(verb.Fields[i].Label, verb.Fields[i].ID)
				offer.Fields = append(offer.Fields, field)
			}
		}
		q.Offers = append(q.Offers, offer)
	}
	q.Closed = each(q.menu.Closed, func(b choice.Barred) Closed { return Closed{m.Verbs[b.Verb].ID, m.Rules[b.Rule].ID} })
	q.Blocked = each(q.menu.Blocked, func(b choice.Blocked) Blocked {
		verb := m.Verbs[b.Verb]
		return Blocked{verb.ID, verb.Fields[b.Field].ID, each(b.Zones, m.Layout.PathOf), s.barred(b.Barred)}
	})
	return q
}

// Sealed returns a player's own answer to a sealed question, as the event that will
// tell of it, but with no face that they do not know yet. It is nil unless that answer waits for the others'.
func (g *Game) Sealed(player string) *Event {
	seat, err := g.seat(player)
	if err != nil || !g.core().Ready().Has(seat) {
		return nil
	}
	for _, entry := range slices.Backward(g.core().Journal()) {
		if entry.Type == engine.Resignation && entry.Seat == seat {
			break
		}
		if entry.Type == engine.Move && entry.Seat == seat {
			t := g.core().Table()
			args := append([]table.Told{t.Tell(table.PlayerOf(seat))}, unopened(t, entry.Fields)...)
			return new(g.event(table.Event{Type: table.Played, ID: entry.Verb, Audience: table.Everyone, Args: args}, seat, false))
		}
	}
	return nil
}

// unopened hides the faces that a move's fields will show only once it is opened.
func unopened(t *table.Table, fields []table.Told) []table.Told {
	return each(fields, func(told table.Told) table.Told {
		told.Items = unopened(t, told.Items)
		if told.Type == table.PieceRef && told.Index != table.None {
			told.Face = 0
			if there := t.Contents(nil, told.Place); int(told.Index) < len(there) {
				told.Face = t.TellAt(there[told.Index], int(told.Index)).Face
			}
		}
		return told
	})
}

// offerSight words the values on offer for the seat that is asked.
type offerSight struct {
	model  *model.Model
	table  table.Reader
	viewer int
}

var shapeNames = [...]string{choice.Number: "number", choice.One: "one", choice.Some: "some", choice.Order: "order", choice.Amounts: "amounts"}

func (s offerSight) field(slot *choice.Slot) (field Field, present bool) {
	field = Field{Type: shapeNames[slot.Shape], Min: slot.Min, Max: slot.Max, Fixed: slot.Fixed}
	options := slot.Options
	if slot.Fixed {
		if options[0].Type == table.List || options[0].Type == table.Nil {
			options = options[0].Items()
		}
		field.Min, field.Max = len(options), len(options)
		if len(options) == 0 {
			return field, false
		}
	}
	for i, v := range options {
		s.table.PollEvery(i)
		switch v.Type {
		case table.Nil:
			field.Optional = true
		case table.Amount:
			good := s.choice(table.IDOf(v.Text))
			good.Min, good.Max = v.N(), v.N()
			if slot.Fixed {
				field.Min, field.Max = field.Min+v.N()-1, field.Max+v.N()-1
			} else {
				good.Min = slot.Least(i)
			}
			field.Choices = append(field.Choices, good)
		default:
			field.Choices = append(slices.Grow(field.Choices, len(options)-i), s.choice(v))
		}
	}
	field.Barred = s.barred(slot.Barred)
	if slot.Turns {
		s.showTurned(&field, slot.Turned)
	}
	return field, slot.Shape != choice.Absent
}

func (s offerSight) barred(all []choice.Barred) (choices []Choice) {
	choices = slices.Grow(choices, len(all))
	for i, barred := range all {
		s.table.PollEvery(i)
		option := s.choice(barred.Value)
		option.Rule = s.model.Rules[barred.Rule].ID
		choices = append(choices, option)
	}
	return choices
}

func (s offerSight) choice(v table.Value) Choice {
	told := s.table.Tell(v)
	if v.Type == table.PieceRef {
		told.Face |= s.table.Knowers(v.Piece())
	}
	return Choice{Word: s.model.Notation(v), Value: valueOf(s.model, told.For(s.viewer))}
}

// MaxCount is the most moves that a question can index.
const MaxCount = choice.MaxCount

// Count is the number of distinct legal moves, or [MaxCount] if there are more.
func (q *Question) Count() int64 { return int64(min(q.menu.Count(), MaxCount)) }

// Move returns the legal move with an index from 0. It reports false if there is none.
func (q *Question) Move(index int64) (Move, bool) {
	if index < 0 || index >= q.Count() {
		return Move{}, false
	}
	return q.menu.At(index).Move(q.model), true
}

// Random returns a legal move, each as likely as any other, or the zero Move if there is none.
func (q *Question) Random(rng *rand.Rand) Move {
	if q.Count() == 0 {
		return Move{}
	}
	return q.menu.Random(rng).Move(q.model)
}

// Moves yields the legal moves in the order of their indexes.
func (q *Question) Moves() iter.Seq[Move] {
	return func(yield func(Move) bool) {
		for index := range q.Count() {
			if !yield(q.menu.At(index).Move(q.model)) {
				return
			}
		}
	}
}
