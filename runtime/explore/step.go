package explore

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/choice"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/script"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// position is a game at a question or at its end, with a cursor over the ways on.
type position struct {
	game      engine.Game
	chance    float64  // of getting here by random play
	length    int      // moves and outcomes so far
	told      []digest // for each seat, all that it has been told
	questions []question

	asked int // index into questions
	move  int64
	draws []draw // the outcomes that follow the move
}

// question is a seat that may answer next. Only a race has several.
type question struct {
	seat    int
	menu    choice.Menu
	moves   int64
	infoset digest
}

type draw struct{ taken, outcomes int }

func (at *position) isDone() bool { return at.asked == len(at.questions) }

// advance turns the cursor like an odometer: the last outcome first, then the move, then the seat.
func (at *position) advance() {
	for last := len(at.draws) - 1; last >= 0; last-- {
		at.draws[last].taken++
		if at.draws[last].taken < at.draws[last].outcomes {
			return
		}
		at.draws = at.draws[:last]
	}
	at.move++
	if at.move == at.questions[at.asked].moves {
		at.asked, at.move = at.asked+1, 0
	}
}

// stepper plays from one position to the next.
type stepper struct {
	rules     *engine.Rules
	examiner  engine.Examiner
	maxLength int
	rng       *rand.Rand // if set, it picks the outcomes that the cursor leaves open
	keys      keys

	from, to *position
	answered bool
	drawn    int
	odds     []table.Odds
}

func (s *stepper) prepare(rules *engine.Rules, maxLength int) {
	s.rules, s.maxLength, s.keys = rules, maxLength, newKeys()
	s.examiner = engine.Examiner{Drive: s.drive, Chance: s.outcome}
}

// root comes before the set-up, which is its one move.
func (s *stepper) root() *position {
	return &position{game: *s.rules.NewGame(&engine.Options{History: true}, nil), chance: 1,
		told: make([]digest, s.rules.Model().Layout.Players), questions: []question{{seat: table.NoSeat, moves: 1}}}
}

// step fills to with the position at from's cursor.
func (s *stepper) step(ctx context.Context, from, to *position) error {
	next := &from.questions[from.asked]
	*to = position{game: from.game, length: from.length, chance: from.chance / float64(len(from.questions)) / float64(next.moves),
		told: append(to.told[:0], from.told...), questions: to.questions[:0], draws: to.draws[:0]}
	s.from, s.to, s.answered, s.drawn = from, to, next.seat == table.NoSeat, 0
	return to.game.Examine(ctx, s.examiner)
}

func (s *stepper) drive(p *engine.Exam) bool {
	if s.answered {
		s.arrive(p)
		return false
	}
	if err := s.lengthen(); err != nil {
		p.Abort(err)
	}
	s.answered = true
	asked := &s.from.questions[s.from.asked]
	p.Submit(asked.seat, asked.menu.At(s.from.move))
	return true
}

// arrive notes the next question. The events then live on only in the digests.
func (s *stepper) arrive(p *engine.Exam) {
	t, to := p.Table(), s.to
	for _, event := range t.Events {
		for seat := range (event.Audience & t.Seated()).All {
			to.told[seat] = s.keys.withEvent(to.told[seat], event, seat)
		}
	}
	p.DropHistory()
	for seat := range p.Waiting().All {
		if p.Game().Mode() == script.Race && !p.HasMove(seat) {
			continue
		}
		// The question trades an old menu's memory for the prompt's.
		to.questions = slices.Grow(to.questions, 1)[:len(to.questions)+1]
		q, menu := &to.questions[len(to.questions)-1], p.Menu(seat)
		q.menu, *menu = *menu, q.menu
		q.seat, q.moves = seat, int64(min(q.menu.Count(), choice.MaxCount))
		q.infoset = s.keys.withMenu(to.told[seat], &q.menu, seat)
		if p.Game().Mode() != script.Race {
			break
		}
	}
	if len(to.questions) == 0 {
		p.RequireMover(0)
	}
}

func (s *stepper) outcome(lot *table.Lot) (int, error) {
	s.odds = lot.Odds(s.odds[:0])
	if s.drawn == len(s.from.draws) {
		fresh := draw{outcomes: len(s.odds)}
		if s.rng != nil {
			fresh.taken = s.rng.IntN(fresh.outcomes)
		}
		s.from.draws = append(s.from.draws, fresh)
	}
	taken, total := s.odds[s.from.draws[s.drawn].taken], 0
	for _, odds := range s.odds {
		total += odds.Weight
	}
	s.drawn++
	s.to.chance *= float64(taken.Weight) / float64(total)
	return taken.Outcome, s.lengthen()
}

func (s *stepper) lengthen() error {
	s.to.length++
	if s.to.length > s.maxLength {
		return fmt.Errorf("%w: a history has more than %d moves and chance outcomes", ErrTooLong, s.maxLength)
	}
	return nil
}
