package debugger

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/internal/choice"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// mostScanned bounds the search among a question's moves for one to show.
const mostScanned = 20_000

// inquiry finds out what a question allows one seat to do with one kind of piece.
type inquiry struct {
	scene
	seat int
	kind table.Kind
	id   string
	menu *choice.Menu
	// played says which fields are being looked at, and settled which of them have been answered for.
	played  bool
	settled map[[2]int]bool
	// refused is a move that shows the reason, if one was found.
	refused *record.Move
}

func (d *debugger) WhyNot(ctx context.Context, player, card string) ([]string, error) {
	kind := d.model.KindNames.Find(card)
	if kind == table.None {
		return nil, fmt.Errorf("the game has no card %q%s", card, d.model.KindNames.Hint(card))
	}
	q := &inquiry{seat: d.model.PlayerNames.Find(player), kind: table.Kind(kind), id: d.model.Kinds[kind].ID, settled: map[[2]int]bool{}}
	lines, err := d.lines(ctx, func(s scene) ([]string, error) {
		q.scene = s
		if !s.exam.Waiting().Has(q.seat) {
			return []string{player + " cannot play " + q.id + " now: " + q.unasked(), "  " + q.whereabouts()}, nil
		}
		q.menu = s.exam.NamedMenu(q.seat)
		return q.answer(player), nil
	})
	if err == nil && q.refused != nil {
		if refusal := d.Check(ctx, player, *q.refused); !errors.As(refusal, new(*runtime.Refusal)) {
			err = refusal
		}
	}
	return lines, err
}

// answer looks first at the fields that play a card, and then at those that only name it, as a target.
func (q *inquiry) answer(player string) []string {
	q.played = true
	legal, obstacles := q.legal(), q.obstacles()
	if legal != nil {
		return slices.Concat([]string{player + " can play " + q.id}, legal, obstacles)
	}
	lines := append([]string{player + " cannot play " + q.id + " now"}, obstacles...)
	if obstacles != nil {
		return lines
	}
	q.played = false
	if naming := slices.Concat(q.legal(), q.obstacles()); naming != nil {
		return slices.Concat([]string{"no move plays " + q.id + " for " + player + " now, but these would name it"}, naming, []string{"  " + q.whereabouts()})
	}
	return append(lines, q.absence()...)
}

func (q *inquiry) looksAt(verb, field int) bool {
	return q.model.Verbs[verb].Fields[field].Played == q.played
}

func (q *inquiry) unasked() string {
	game := q.exam.Game()
	switch {
	case game.Result() != nil:
		return "the game is over"
	case game.Ready().Has(q.seat):
		return "their sealed answer is in"
	}
	return "the game asks " + strings.Join(q.model.SeatIDs(game.Waiting()), ", ")
}

// means reports whether a value is the card, or names its kind.
func (q *inquiry) means(v table.Value) bool {
	switch v.Type {
	case table.PieceRef:
		return q.table.Peek(v.Piece()) == q.kind
	case table.ID, table.Amount:
		return v.Text == q.id
	}
	return slices.ContainsFunc(v.Items(), q.means)
}

// legal has a move for each field that takes the card.
func (q *inquiry) legal() (lines []string) {
	first := 0.0
	for _, branch := range q.menu.Branches {
		for field, slot := range branch.Slots {
			at := slices.IndexFunc(slot.Options, q.means)
			if at < 0 || !q.looksAt(branch.Verb, field) || q.settled[[2]int{branch.Verb, field}] {
				continue
			}
			q.settled[[2]int{branch.Verb, field}] = true
			move := q.moveWith(branch.Verb, field, slot.Options[at])
			for index := first; index < min(first+min(branch.Count, mostScanned), choice.MaxCount); index++ {
				if answer := q.menu.At(int64(index)); q.means(answer.Values[field]) {
					move = answer.Move(q.model)
					break
				}
			}
			lines = append(lines, "  as in: "+move.String())
		}
		first += branch.Count
	}
	return lines
}

// moveWith is a legal move of a verb with one field replaced, or else just that field.
func (q *inquiry) moveWith(verb, field int, v table.Value) record.Move {
	answer, first := choice.Answer{Verb: verb, Values: make([]table.Value, len(q.model.Verbs[verb].Fields))}, 0.0
	for _, branch := range q.menu.Branches {
		if branch.Verb == verb && first < choice.MaxCount {
			answer.Values = slices.Clone(q.menu.At(int64(first)).Values)
			break
		}
		first += branch.Count
	}
	answer.Values[field] = q.named(v)
	return answer.Move(q.model)
}

// named gives a piece the name that a move has for it: its kind in a hand, and else its place.
func (q *inquiry) named(v table.Value) table.Value {
	if p := v.Piece(); v.Type == table.PieceRef {
		v.Text = q.wording().kind(p)
		if place := q.table.PlaceOf(p); q.table.Spot(place).Shape != table.Hand {
			v.Text = q.model.PlaceName(place, q.table.Index(p))
		}
	}
	return v
}

// obstacles says, for each offer that has the card among its candidates, what stands in the way.
func (q *inquiry) obstacles() (lines []string) {
	add := func(verb, field int, reason []string) {
		declared := q.model.Verbs[verb]
		reason[0] = "  " + declared.ID + " " + declared.Fields[field].ID + "=" + q.id + ": " + reason[0]
		if !slices.Contains(lines, reason[0]) {
			lines = append(lines, reason...)
		}
	}
	isOpen := func(verb, field int) bool { return q.looksAt(verb, field) && !q.settled[[2]int{verb, field}] }
	for _, branch := range q.menu.Branches {
		for field, slot := range branch.Slots {
			if at := slices.IndexFunc(slot.Barred, func(b choice.Barred) bool { return q.means(b.Value) }); at >= 0 && isOpen(branch.Verb, field) {
				q.settled[[2]int{branch.Verb, field}] = true
				add(branch.Verb, field, q.byRule(slot.Barred[at].Rule, q.moveWith(branch.Verb, field, slot.Barred[at].Value)))
			}
		}
	}
	for _, offer := range q.exam.Offers(q.seat) {
		for index, field := range offer.Fields {
			if field == nil || !isOpen(offer.Verb, index) {
				continue
			}
			candidates := q.candidates(field)
			at := slices.IndexFunc(candidates, q.means)
			if at < 0 {
				continue
			}
			if rule := q.ruleAgainst(offer, field, candidates[at]); rule != table.None {
				add(offer.Verb, index, q.byRule(rule, q.moveWith(offer.Verb, index, candidates[at])))
			} else {
				add(offer.Verb, index, q.deadEnd(offer, index, candidates[at]))
			}
		}
	}
	return lines
}

func (q *inquiry) candidates(field *choice.Field) []table.Value {
	values := slices.Clone(field.Values)
	for _, zone := range field.Zones {
		if spot := q.table.Spot(zone); spot.Shape == table.Board && !spot.Single {
			for cell := range q.table.Cells(zone) {
				values = append(values, table.PlaceOf(cell))
			}
			continue
		}
		for _, p := range q.table.Contents(nil, zone) {
			values = append(values, table.PieceOf(p))
		}
	}
	return values
}

// ruleAgainst is the first rule that closes an offer or bars a value, or None.
func (q *inquiry) ruleAgainst(offer *choice.Offer, field *choice.Field, v table.Value) int {
	for _, gate := range offer.Gates {
		if !gate.Holds(q.seat, nil) {
			return gate.Rule()
		}
	}
	for _, constraint := range field.Constraints {
		if !constraint.Holds(q.seat, []table.Value{v}) {
			return constraint.Rule()
		}
	}
	return table.None
}

// byRule gives the rule's own reason if it is what refuses a move, and where the rule is written.
func (q *inquiry) byRule(rule int, move record.Move) []string {
	reason, about := "a rule bars it", q.model.Spec.Rules[rule]
	if _, miss := q.exam.Prompt.Check(q.seat, move); miss != nil && miss.Rule == rule {
		q.refused, reason = &move, q.exam.Refuse(q.seat, move, miss).Reason.Text
	}
	lines := []string{reason, located("    rule "+about.ID+": "+about.Text, about.Pos)}
	if name, at := q.machine.Defined(q.machine.RuleFunction(rule)); at.File != "" {
		lines = append(lines, located("    tested by "+name, at))
	}
	return lines
}

// deadEnd is for a card that no rule bars, and with which the rest of the move cannot be made.
// If the card comes first, it looks for a later field that depends on nothing else and has no legal value.
func (q *inquiry) deadEnd(offer *choice.Offer, index int, card table.Value) []string {
	values := make([]table.Value, len(offer.Fields))
	values[index] = q.named(card)
	comesFirst := offer.Fields[index].Shape == choice.One && !slices.ContainsFunc(offer.Fields[:index], func(f *choice.Field) bool { return f != nil })
	for next := index + 1; comesFirst && next < len(values); next++ {
		field, id := offer.Fields[next], q.model.Verbs[offer.Verb].Fields[next].ID
		if field != nil && field.Build != nil {
			if slices.ContainsFunc(values[index+1:max(index+1, field.Needs)], func(v table.Value) bool { return v.Type != table.Nil }) {
				break
			}
			field = field.Build(q.seat, values[:field.Needs])
		}
		if field == nil || field.Optional {
			continue
		} else if field.Shape != choice.One {
			break
		}
		candidates := q.candidates(field)
		if len(candidates) == 0 {
			return []string{"there is nothing to choose for " + id + q.zonesText(" in ", field.Zones)}
		}
		if legal := slices.IndexFunc(candidates, func(v table.Value) bool { return q.ruleAgainst(offer, field, v) == table.None }); legal >= 0 {
			values[next] = q.named(candidates[legal])
			continue
		}
		values[next] = q.named(candidates[0])
		lines := q.byRule(q.ruleAgainst(offer, field, candidates[0]), choice.Answer{Verb: offer.Verb, Values: values}.Move(q.model))
		lines[0] = "no " + id + " is legal; for " + q.model.Notation(values[next]) + ", " + lines[0]
		return lines
	}
	move := q.moveWith(offer.Verb, index, card)
	for _, check := range offer.Checks {
		if _, miss := q.exam.Prompt.Check(q.seat, move); miss != nil && miss.Rule == check.Rule() {
			return q.byRule(miss.Rule, move)
		}
	}
	return []string{`no rule bars the card itself, but no whole move with it is legal; "why" and such a move says what it lacks`}
}

func (q *inquiry) zonesText(before string, zones []table.Place) string {
	var paths []string
	for _, zone := range zones {
		paths = append(paths, q.table.PathOf(zone))
	}
	if paths == nil {
		return ""
	}
	return before + strings.Join(distinct(paths), ", ")
}

// absence is for a card that no offer has.
func (q *inquiry) absence() []string {
	var verbs []string
	var sources []table.Place
	for _, offer := range q.exam.Offers(q.seat) {
		verbs = append(verbs, q.model.Verbs[offer.Verb].ID)
		for _, field := range offer.Fields {
			if field != nil {
				sources = append(sources, field.Zones...)
			}
		}
	}
	isHeld := false
	for p := range table.Piece(q.table.PieceCount()) {
		spot := q.table.Spot(q.table.PlaceOf(p))
		isHeld = isHeld || q.table.Peek(p) == q.kind && spot.Owner == q.seat && spot.Shape != table.Pile
	}
	offered := "the moves here are " + strings.Join(distinct(verbs), ", ") + q.zonesText(", and they choose from ", sources)
	reason := "  it is not offered: " + offered
	if !isHeld {
		reason = "  it is not held, nor offered: " + offered
	}
	return []string{located(reason, q.machine.Box.Where()), "  " + q.whereabouts()}
}

func distinct(words []string) (once []string) {
	for _, word := range words {
		if !slices.Contains(once, word) {
			once = append(once, word)
		}
	}
	return once
}

func (q *inquiry) whereabouts() string {
	var places []string
	for place := range q.table.AllPlaces {
		if place == table.Limbo || q.table.Spot(place).Shape == table.Board {
			continue
		}
		for _, p := range q.table.Contents(nil, place) {
			if q.table.StandIn(p) == q.kind {
				places = append(places, q.table.PathOf(place))
			}
		}
	}
	if places == nil {
		return "no " + q.id + " is on the table"
	}
	return q.id + " lies in " + strings.Join(distinct(places), ", ")
}
