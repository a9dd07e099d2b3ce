package check

import (
	"errors"
	"reflect"
	"slices"

	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/internal/bridge"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// compareQuestions compares the seat's legal moves, and the refusals of some illegal ones.
func (p *pair) compareQuestions() (stop string) {
	if !p.a.Waiting().Has(p.viewer) {
		return ""
	}
	name, a, b := p.player(p.viewer), bridge.Public[runtime.Game](p.a), bridge.Public[runtime.Game](p.b)
	one, errA := a.QuestionContext(p.ctx, name)
	other, errB := b.QuestionContext(p.ctx, name)
	if errA != nil {
		return p.failedIn(p.a, errA)
	} else if errB != nil {
		return p.failedIn(p.b, errB)
	}
	p.spent += 4*costOfRun + len(one.Summary)*4
	if one.Prompt != nil && other.Prompt != nil && one.Prompt.Text != other.Prompt.Text {
		return p.leak(p.askedAt(p.a), false, "is asked with a prompt that depends on a secret", one.Prompt.Text, other.Prompt.Text, adviceOnLeaks)
	}
	if !sameQuestion(one, other) {
		words, others := one.Summary, other.Summary
		if words == others {
			words, others = asText(one), asText(other)
		}
		return p.leak(p.askedAt(p.a), false, "is asked a question that depends on a secret", words, others,
			"offer the same moves whatever the secret is, and let the script judge the answer")
	}
	for _, move := range p.illegalMoves(one) {
		p.spent += 4 * costOfRun
		refusal, otherRefusal := new(runtime.Refusal), new(runtime.Refusal)
		if errors.As(a.CheckContext(p.ctx, name, move), &refusal) && errors.As(b.CheckContext(p.ctx, name, move), &otherRefusal) && !reflect.DeepEqual(refusal, otherRefusal) {
			return p.leak(p.askedAt(p.a), false, "is refused in words that depend on a secret", refusal.Error(), otherRefusal.Error(), adviceOnLeaks)
		}
	}
	if !p.justRedealt && (p.moves < 4 || p.rng.IntN(4) == 0) {
		p.findHiddenLocals()
	}
	return ""
}

// illegalMoves makes a few moves that are likely to be refused.
func (p *pair) illegalMoves(q *runtime.Question) (moves []record.Move) {
	if len(q.Closed) > 0 {
		moves = append(moves, record.Move{Verb: q.Closed[p.rng.IntN(len(q.Closed))].Verb})
	}
	move := q.Random(p.rng) // the zero Move if the seat can only wait
	for try := 0; try < 4 && len(move.Fields) == 0; try++ {
		move = q.Random(p.rng)
	}
	if len(move.Fields) == 0 {
		return moves
	}
	field := &move.Fields[p.rng.IntN(len(move.Fields))]
	var words []string
	for _, offer := range q.Offers {
		for _, offered := range offer.Fields {
			if offer.Verb != move.Verb || offered.ID != field.Name {
				continue
			}
			for _, barred := range offered.Barred {
				words = append(words, barred.Word)
			}
			if len(q.Offers) > 1 && len(offered.Choices) > 0 {
				// Legal beside other values, so perhaps not beside these.
				words = append(words, offered.Choices[p.rng.IntN(len(offered.Choices))].Word)
			}
		}
	}
	p.rng.Shuffle(len(words), func(i, j int) { words[i], words[j] = words[j], words[i] })
	words = words[:min(len(words), 3)]
	if len(p.model.Kinds) > 0 && p.rng.IntN(4) == 0 {
		words = append(words, p.model.Kinds[p.rng.IntN(len(p.model.Kinds))].ID)
	}
	for _, word := range words {
		field.Values = []string{word}
		moves = append(moves, record.Move{Verb: move.Verb, Fields: slices.Clone(move.Fields)})
	}
	return moves
}

func sameQuestion(a, b *runtime.Question) bool {
	return a.ID == b.ID && a.Summary == b.Summary && reflect.DeepEqual(a.Offers, b.Offers) &&
		slices.Equal(a.Closed, b.Closed) && reflect.DeepEqual(a.Default, b.Default) && reflect.DeepEqual(a.Prompt, b.Prompt)
}
