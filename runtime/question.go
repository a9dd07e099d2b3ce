package runtime

import (
	"cmp"
	"context"
	"iter"
	"math/rand/v2"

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
