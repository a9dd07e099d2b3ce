package tables

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/bot"
)

// Bots lists the bots that may be given a seat. Visitors choose no settings, and so no costs.
var Bots = []string{"mcts", "greedy", "random"}

// botSettings keep a search shorter than a bot's pause, and its memory human.
var botSettings = map[string]string{"mcts": ":500ms:recall=0.85", "greedy": ":recall=0.7"}

const (
	thinkingTime = 3 * time.Second
	retryPause   = time.Second
	// mostUnwatched is how many moves bots make after a person's last, while nobody watches.
	mostUnwatched = 50
	// longGame is where storing a move, which writes the whole record, begins to cost as much as a thought.
	longGame = 500
	// leastAfterRest is what a clock still gives when its table has rested.
	leastAfterRest = 15 * time.Second
)

// Pace slows bots down to the speed of people. The zero Pace has no pauses.
type Pace struct {
	// Move is the least that a bot takes, so that a quick pass gives no hand away.
	Move time.Duration
	// Race is the head start of people in a race. Each bot adds up to as much again.
	Race time.Duration
	// Glimpse is how long each glimpsed piece is shown.
	Glimpse time.Duration
	// Consent is how long a table waits for the answers to a take-back. Zero means a minute.
	Consent time.Duration
}

// HumanPace is right for a table with people at it.
var HumanPace = Pace{Move: 900 * time.Millisecond, Race: 2500 * time.Millisecond, Glimpse: 900 * time.Millisecond}

// task answers one question for a seat, as its bot or when its time is up.
type task struct {
	question int
	due      time.Time
	cancel   context.CancelFunc
	moves    int  // of the game, when it was set
	idle     bool // it plays nothing, and is there so that a clock tells nothing
	resting  bool // it plays nothing until the table wakes
}

// allowForGlimpses holds back bots and timers while a person watches pieces pass by.
func (t *table) allowForGlimpses(before *runtime.Game, player string) {
	events, _ := t.game.Events(player, endOfLog(before, player))
	end := time.Now()
	for _, event := range events {
		if event.Glimpse {
			// The page announces a glimpse for the time of two pieces.
			end = end.Add(time.Duration(2+max(1, len(event.Args["pieces"].Items))) * t.hall.config.Pace.Glimpse)
		}
	}
	if end.After(t.glimpseEnd) {
		t.glimpseEnd = end
	}
}

// schedule gives each open question its task, and drops those of answered ones.
func (t *table) schedule() {
	pace, start := t.hall.config.Pace, time.Now()
	if t.glimpseEnd.After(start) {
		start = t.glimpseEnd
	}
	allJoined := !slices.ContainsFunc(t.seats, func(s *seat) bool { return s.isPerson() && !s.Joined })
	for _, s := range t.seats {
		former := s.task
		if former != nil && !t.isCurrent(s) {
			former.cancel()
			s.task = nil
		}
		switch {
		case s.question == nil || s.task != nil || t.ctx.Err() != nil:
		case s.Bot == "" && former != nil && former.question == s.question.ID && (!s.question.Open || former.moves == t.game.Moves()):
			due := former.due
			if least := start.Add(min(t.timer, leastAfterRest)); former.resting && due.Before(least) {
				due = least
			}
			t.assign(s, due)
		case s.Bot != "" && s.question.Mode != "race":
			t.assign(s, start.Add(pace.Move))
		case !allJoined: // no race or clock starts without them
		case s.Bot != "":
			t.assign(s, start.Add(pace.Race+rand.N(pace.Race+1)))
		case t.timer > 0:
			t.assign(s, start.Add(t.timer))
		}
	}
}

// isCurrent reports whether a seat's task still fits. In a negotiation each move winds up everyone's clock.
func (t *table) isCurrent(s *seat) bool {
	return s.question != nil && s.question.ID == s.task.question && s.task.idle == t.isLeftAlone(s) && s.task.resting == t.rests(s) &&
		(s.Bot != "" || !s.question.Open || s.task.moves == t.game.Moves())
}

// rests reports that a seat's bot or timer must wait: for the players to settle a take-back, or for someone to come.
func (t *table) rests(s *seat) bool {
	switch {
	case t.request.isOpen():
		return true
	case s.Bot == "":
		return !slices.ContainsFunc(t.seats, (*seat).isPresent)
	case slices.ContainsFunc(t.seats, func(s *seat) bool { return s.watchers > 0 }):
		return false
	}
	return t.unattended >= mostUnwatched || !slices.ContainsFunc(t.seats, (*seat).isPerson)
}

// isLeftAlone reports that nothing is to be played for a seat. In a negotiation no deal
// is struck for a person at random while some seat has a default, which moves it on.
func (t *table) isLeftAlone(s *seat) bool {
	hasDefault := func(s *seat) bool { return s.question != nil && s.question.Default != nil }
	return s.question.Count() == 0 || s.question.Open && s.Bot == "" && !hasDefault(s) && slices.ContainsFunc(t.seats, hasDefault)
}

func (t *table) assign(s *seat, due time.Time) {
	ctx, cancel := context.WithCancel(t.ctx)
	job := &task{s.question.ID, due, cancel, t.game.Moves(), t.isLeftAlone(s), t.rests(s)}
	s.task = job
	if job.idle || job.resting {
		return
	}
	player, botName, by := s.Player, s.Bot, byBot
	if botName == "" {
		by = byTimer
	}
	// A bot thinks during its pause, unless a race may change the position meanwhile.
	thinksFirst := botName != "" && s.question.Mode != "race"
	t.hall.tasks.Go(func() {
		if !thinksFirst && !sleep(ctx, time.Until(due)) {
			return
		}
		for ctx.Err() == nil {
			move, err := t.choose(ctx, player, botName)
			if !sleep(ctx, time.Until(due)) {
				return
			}
			if err == nil {
				err = t.answerInTurn(ctx, player, job, move, by)
			}
			if err == nil || errors.Is(err, ErrStopped) || errors.Is(err, ErrDeleted) {
				return
			}
			// The disk is full, or somebody was quicker in a race.
			sleep(ctx, retryPause)
		}
	})
}

// answerInTurn keeps the long games of bots and timers to the cores on which bots think.
func (t *table) answerInTurn(ctx context.Context, player string, job *task, move runtime.Move, by origin) error {
	if job.moves >= longGame {
		if err := t.hall.thinking.enter(ctx, t.claim()); err != nil {
			return err
		}
		defer t.hall.thinking.leave()
	}
	return t.answer(ctx, player, job.question, move, by)
}

func (t *table) claim() claim {
	t.mu.Lock()
	defer t.mu.Unlock()
	return claim{alone: !slices.ContainsFunc(t.seats, (*seat).isPresent), client: t.client, unattended: t.unattended}
}

// choose thinks without the table's lock. If that fails, it gives the default move or else a random one.
func (t *table) choose(ctx context.Context, player, botName string) (runtime.Move, error) {
	rng := rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	if seed := t.hall.config.Seed; seed != nil {
		rng = rand.New(rand.NewChaCha8(*seed.Derive(uint64(t.id)<<32 | uint64(t.position().Moves()))))
	}
	if botName == "" {
		if move, found := plainMove(t.position(), player); found {
			return move, nil
		}
	}
	move, err := t.think(ctx, player, botName, rng)
	if err == nil || ctx.Err() != nil {
		return move, err
	}
	t.hall.config.Logf("table %d: the bot for %s found no move: %v", t.id, player, err)
	return t.position().Fallback(ctx, player, runtime.Random(rng))
}

func (t *table) think(ctx context.Context, player, botName string, rng *rand.Rand) (runtime.Move, error) {
	if err := t.hall.thinking.enter(ctx, t.claim()); err != nil {
		return runtime.Move{}, err
	}
	defer t.hall.thinking.leave()
	ctx, cancel := context.WithTimeout(ctx, thinkingTime)
	defer cancel()
	if botName == "" {
		return discreetMove(ctx, t.position(), player, rng)
	}
	policy, err := bot.New(botName+botSettings[botName], rng)
	if err != nil {
		return runtime.Move{}, err
	}
	return policy.Choose(ctx, t.position().Seat(player))
}

// sleep reports whether the time passed before the context ended.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
	return ctx.Err() == nil
}
