package choice

import (
	"cmp"
	"errors"
	"strconv"

	"github.com/grimoire-engine/grimoire/internal/ruleid"
	"github.com/grimoire-engine/grimoire/internal/spelling"
	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// The engine's own rules for moves, from the closest miss to the widest.
const (
	RuleGameOver = -2 - iota
	RuleMove
	RuleTurn
)

// Miss is why a move is illegal. It is cheap, since a record's moves miss each
// question whose default they leave out; Explain does the rest.
type Miss struct {
	Rule int // an index into the game's rules, or one of the engine's

	// Lacking is set if the move names a kind that is not in the one zone on offer.
	Lacking *Lack

	reason     string
	words      []string      // the reason's arguments
	seats      []table.Seats // who they name, if they name players
	meant      string        // the name that was probably meant
	constraint Constraint
	values     []table.Value
	// How far the move got: through so many fields, and then to a stage.
	fieldsPassed, stage int
}

// The stages at which a move can miss. A closed offer is a better reason than one
// that lacks the value, and a worse one than an offer that has it.
const (
	notOffered = iota
	closed
	constrained // and one more for each constraint that held
)

// Lack is a kind that a zone does not hold.
type Lack struct {
	Kind table.Kind
	Zone table.Place
}

// Number is the number that was refused, if it was one.
func (m *Miss) Number() (int, bool) {
	if len(m.values) != 1 || m.values[0].Type != table.Number {
		return 0, false
	}
	return m.values[0].N(), true
}

// Closer returns the miss that came nearer to a legal move, and a among equals.
func Closer(a, b *Miss) *Miss {
	if a == nil || min(b.Rule, 0) > min(a.Rule, 0) {
		return b
	}
	return a
}

// further is Closer among one question's offers, or the copies of one kind. Between
// two of the game's rules it blames the try that passed more tests: if one wand is
// spent and the other cannot answer a spell, the player meant the other.
func further(a, b *Miss) *Miss {
	if a != nil && a.Rule >= 0 && b.Rule >= 0 && cmp.Or(b.fieldsPassed-a.fieldsPassed, b.stage-a.stage) > 0 {
		return b
	}
	return Closer(a, b)
}

// Missed makes a miss with one of the engine's reasons and its arguments.
func Missed(rule int, reason string, words ...string) *Miss {
	return &Miss{Rule: rule, reason: reason, words: words}
}

// MissedBy is Missed for a reason whose arguments are all players.
func MissedBy(m *model.Model, rule int, reason string, seats ...table.Seats) *Miss {
	miss := &Miss{Rule: rule, reason: reason, seats: seats}
	for _, some := range seats {
		miss.words = append(miss.words, m.Lang.Join(m.SeatIDs(some)))
	}
	return miss
}

// suggesting gives the last argument of a reason that ends in a hint. The name may be "".
func (m *Miss) suggesting(name string) *Miss {
	m.words, m.meant = append(m.words, spelling.Suggestion(name)), name
	return m
}

// RuleID is the id of the rule that was broken.
func (m *Miss) RuleID(game *model.Model) string {
	if m.Rule >= 0 {
		return game.Rules[m.Rule].ID
	}
	return [...]string{ruleid.GameOver, ruleid.Move, ruleid.Turn}[RuleGameOver-m.Rule]
}

func malformed(reason string, words ...string) *Miss { return Missed(RuleMove, reason, words...) }

func isTooLarge(err error) bool { return errors.Is(err, strconv.ErrRange) }

// outside is the miss of a value that a field does not offer.
func (c *Chooser) outside(ask fieldAsk, v table.Value, reason string, words ...string) *Miss {
	miss := malformed(reason, words...)
	if ask.rule != table.None {
		miss.Rule = ask.rule
	}
	if v.Type != table.Nil {
		miss.values = []table.Value{v}
	}
	return miss
}
