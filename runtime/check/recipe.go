package check

import (
	"encoding/binary"
	"math/rand/v2"
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/choice"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/script"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// recipe decides a whole game, so that it can be played quickly at first, and again with its
// history if it turns out to matter. It is never changed once it has been played.
type recipe struct {
	seed engine.Seed
	luck luck
	// The moves come from legs, or if there are none from script.
	legs   []leg
	script []turn
	// limit is the number of moves after which the game is left unfinished.
	limit int
}

// leg is a way of choosing moves, from one move of a game until the next leg begins.
type leg struct {
	from  int
	seed  uint64
	style style
}

// branchAt is a game that goes like this one until a new leg begins.
func (r recipe) branchAt(next leg) recipe {
	r.legs = append(slices.DeleteFunc(slices.Clone(r.legs), func(old leg) bool { return old.from >= next.from }), next)
	return r
}

// recipeOf gives the moves and outcomes of a game that has its history. The table may be
// another one, with the same players.
func (l *lane) recipeOf(game *engine.Game) recipe {
	r := recipe{seed: *game.Options().Seed, luck: luck{given: map[int][]int{}}, limit: moveLimit}
	for _, entry := range game.Record(table.Referee).Entries {
		if entry.Kind == record.Play {
			r.script = append(r.script, turn{l.model.PlayerNames.Find(entry.Player), entry.Move})
		}
	}
	played := game.Rules().Model()
	for _, entry := range game.Journal() {
		if entry.Type != engine.Outcome {
			continue
		}
		name := played.Layout.Sources[entry.Source].Name
		source := slices.IndexFunc(l.model.Layout.Sources, func(s table.Source) bool { return s.Name == name })
		outcome := entry.Outcome
		if outcome != table.None && played.Layout.Sources[entry.Source].Place != table.None {
			outcome = l.model.KindNames.Exact(played.Kinds[outcome].ID)
		}
		r.luck.given[source] = append(r.luck.given[source], outcome)
	}
	return r
}

// luck bends chance. Like a seed, it decides an outcome from its source and its index alone,
// so that a clone of the game draws the same.
type luck struct {
	// early holds cards that come up soon.
	early []table.Kind
	// loadedDice makes each die show one of its faces half of the time.
	loadedDice bool
	// given holds each source's first outcomes, which are used where they are possible.
	given map[int][]int
}

// chance is nil for a fair game.
func (r recipe) chance(layout *table.Layout) engine.Chance {
	bent := r.luck
	if bent.early == nil && !bent.loadedDice && bent.given == nil {
		return nil
	}
	salt := binary.LittleEndian.Uint64(r.seed[:])
	return func(lot *table.Lot) (int, error) {
		throw := func(n int) uint64 { return rand.NewPCG(salt+uint64(lot.Source), uint64(n)).Uint64() }
		outcome, source := table.None, &layout.Sources[lot.Source]
		switch given := bent.given[lot.Source]; {
		case lot.Index < len(given):
			outcome = given[lot.Index]
		case throw(lot.Index+1)%2 == 0:
		case source.Place != table.None && bent.early != nil:
			outcome = int(bent.early[throw(lot.Index+1)/2%uint64(len(bent.early))])
		case source.Place == table.None && bent.loadedDice:
			outcome = int(throw(0) % uint64(len(source.Faces)))
		}
		if outcome == table.None || !lot.Allows(outcome) {
			return engine.BySeed, nil
		}
		return outcome, nil
	}
}

// follower gives the moves of a recipe, one after another.
type follower struct {
	recipe // with the legs and the script that are still to come
	moves  int
	style  *style
	rng    *rand.Rand
}

// decision is a move that is ready to be submitted. One that comes from a menu has no text yet.
type decision struct {
	turn
	answer choice.Answer
	menu   *choice.Menu
}

// next reports false if the recipe has no further move.
func (f *follower) next(exam *engine.Exam) (d decision, ok bool) {
	if f.moves == f.limit {
		return d, false
	}
	if len(f.legs) > 0 && f.legs[0].from == f.moves {
		f.style, f.rng, f.legs = &f.legs[0].style, rand.New(rand.NewPCG(f.legs[0].seed, 0)), f.legs[1:]
	}
	if f.style == nil {
		return f.nextInScript(exam)
	}
	f.moves++
	if seat := f.style.resigner(exam.Table(), f.rng); seat != table.NoSeat {
		d.turn = turn{seat, record.Move{Verb: engine.Resign}}
		d.answer, _ = exam.Prompt.Check(seat, d.move)
		return d, true
	}
	d.seat = exam.Next(exam.Waiting(), f.rng)
	d.menu = exam.Menu(d.seat)
	d.answer = f.style.choose(exam.Table(), d.seat, d.menu, f.rng)
	return d, true
}

// nextInScript passes over the moves that are not legal, since others have been cut out before them.
func (f *follower) nextInScript(exam *engine.Exam) (d decision, ok bool) {
	// Listing the moves may be what fails.
	exam.Next(exam.Waiting(), rand.New(rand.NewPCG(0, 0)))
	for seat := range exam.Waiting().All {
		if exam.Game().Mode() != script.Race {
			exam.Menu(seat)
		}
	}
	for len(f.script) > 0 {
		d.turn, f.script = f.script[0], f.script[1:]
		if answer, miss := exam.Prompt.Check(d.seat, d.move); miss == nil {
			d.answer = answer
			f.moves++
			return d, true
		}
	}
	return d, false
}
