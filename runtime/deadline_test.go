package runtime_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/runtime"
)

const slowYAML = `
players: 2
zones: {deck: {type: pile, shuffled: true}, PLAYER.hand: hand}
components: {cards: {numbers: {from: 1, to: 3000}, into: deck}}
verbs: {go: {fields: [n]}, pick: {fields: [cards]}, three: {fields: [a, b, c]}}
rules: {slow: Slow.}
`

const (
	forever     = "local function forever() while true do end end\n"
	askAndEnd   = "function steps.setup() ask(players[1], offer.go(number(1, 3))) return result(nil) end\n"
	slowStep    = "function steps.setup() ask(players[1], offer.go(number(1, 3))) forever() end"
	slowRule    = "function rules.slow() forever() end function steps.setup() ask(players[1], offer.go(number(1, 3):where(rules.slow))) end"
	slowHook    = askAndEnd + "function hooks.plausible() forever() end"
	quickRefuse = askAndEnd + "function hooks.plausible() return false end"
)

// unlimited loads a script that only a context can stop.
func unlimited(t testing.TB, lua string) *runtime.Rules {
	rules, err := toyLibrary(slowYAML, forever+lua).WithLimits(runtime.Limits{Instructions: 1<<31 - 1}).Load(runtime.Setup{Game: "toy"})
	require.NoError(t, err)
	return rules
}

type policyFunc func(context.Context, *runtime.Seat) (runtime.Move, error)

func (f policyFunc) Choose(ctx context.Context, seat *runtime.Seat) (runtime.Move, error) {
	return f(ctx, seat)
}

func only(policy runtime.Policy) runtime.Lineup {
	return runtime.Lineup{Policies: []runtime.Policy{policy}}
}

func newRand() *rand.Rand { return rand.New(rand.NewPCG(1, 2)) }

var goOne = must(runtime.ParseMove("go 1"))

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func errorOf[T any](_ T, err error) error { return err }

func playBot(name string) func(context.Context, *runtime.Game) error {
	return func(ctx context.Context, g *runtime.Game) error {
		return g.Play(ctx, only(must(grimoire.NewBot(name, runtime.SeedOf(1)))))
	}
}

func sampleRed(ctx context.Context, g *runtime.Game) error {
	return errorOf(g.SampleContext(ctx, "red", 1, newRand()))
}

var slowCalls = map[string]struct {
	lua  string
	call func(context.Context, *runtime.Game) error
}{
	"apply":    {slowStep, func(ctx context.Context, g *runtime.Game) error { return g.ApplyContext(ctx, "red", goOne) }},
	"check":    {slowRule, func(ctx context.Context, g *runtime.Game) error { return g.CheckContext(ctx, "red", goOne) }},
	"question": {slowRule, func(ctx context.Context, g *runtime.Game) error { return errorOf(g.QuestionContext(ctx, "red")) }},
	"fallback": {slowRule, func(ctx context.Context, g *runtime.Game) error { return errorOf(g.Fallback(ctx, "red", nil)) }},
	"refusal": {"function rules.slow(_, n) return n ~= 1 and forever() end function steps.setup() ask(players[1], offer.go(number(1, 3):where(rules.slow))) end",
		func(ctx context.Context, g *runtime.Game) error { return g.ApplyContext(ctx, "red", goOne) }},
	"sample":       {slowHook, sampleRed},
	"many samples": {quickRefuse, sampleRed},
	"late fallback": {slowRule, func(ctx context.Context, g *runtime.Game) error {
		<-ctx.Done()
		return errorOf(g.Fallback(ctx, "red", nil))
	}},
	"random": {slowRule, playBot("random")},
	"greedy": {slowStep, playBot("greedy")},
	"search": {slowHook, playBot("mcts:1h")},
	"a host's bot": {slowHook, func(ctx context.Context, g *runtime.Game) error {
		return g.Play(ctx, only(policyFunc(func(_ context.Context, seat *runtime.Seat) (runtime.Move, error) {
			return goOne, errorOf(seat.Sample(1, newRand()))
		})))
	}},
}

func TestAContextStopsEveryCall(t *testing.T) {
	for name, c := range slowCalls {
		t.Run(name, func(t *testing.T) {
			game := must(unlimited(t, c.lua).Start(runtime.Config{}))
			ctx, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
			defer cancel()
			require.ErrorIs(t, c.call(ctx, game), context.DeadlineExceeded)
			assert.Zero(t, game.Moves())
		})
	}
}

// BenchmarkStopping gives the longest time from a deadline to the call's return.
func BenchmarkStopping(b *testing.B) {
	for name, c := range slowCalls {
		b.Run(name, func(b *testing.B) {
			game, late := must(unlimited(b, c.lua).Start(runtime.Config{})), time.Duration(0)
			for b.Loop() {
				deadline := time.Now().Add(10 * time.Millisecond)
				ctx, cancel := context.WithDeadline(b.Context(), deadline)
				require.Error(b, c.call(ctx, game))
				late = max(late, time.Since(deadline))
				cancel()
			}
			b.ReportMetric(late.Seconds()*1000, "ms-late")
		})
	}
}

// endsAfter is done once it has been polled so often.
type endsAfter struct {
	context.Context
	polls int
}

func (c *endsAfter) Err() error {
	c.polls--
	if c.polls < 0 {
		return context.Canceled
	}
	return nil
}

func TestLongLoopsInGoPollToo(t *testing.T) {
	rules := unlimited(t, "function steps.setup() game.deck:deal(players[1].hand, 3000) ask(players[1], offer.pick(some_of(players[1].hand))) return result(nil) end")
	require.ErrorIs(t, errorOf(rules.StartContext(&endsAfter{t.Context(), 50}, runtime.Config{})), context.Canceled)
	game := must(rules.Start(runtime.Config{}))
	require.ErrorIs(t, errorOf(game.QuestionContext(&endsAfter{t.Context(), 50}, "red")), context.Canceled)

	// A limit stopped this once, when each card was compared with every other.
	move := must(game.Question("red")).Random(newRand())
	assert.Greater(t, len(move.Fields[0].Values), 1000)
	assert.NoError(t, game.Apply("red", move))
}

func TestAMenuOfManyBranchesKeepsThemAll(t *testing.T) {
	game := must(unlimited(t, `
		function rules.slow(_, a, b, c) return a ~= b and b ~= c end
		function steps.setup() ask(players[1], offer.three(number(1, 20), number(1, 20), number(1, 20)):check(rules.slow)) end`).Start(runtime.Config{}))
	question, distinct := must(game.Question("red")), map[string]bool{}
	for move := range question.Moves() {
		distinct[move.String()] = true
	}
	assert.Len(t, distinct, 20*19*19)
	assert.True(t, distinct["three a=1 b=2 c=1"] && distinct["three a=20 b=19 c=20"])
}

func TestABotKeepsItsTimeLimitAndStillMoves(t *testing.T) {
	for _, lua := range []string{slowHook, quickRefuse, askAndEnd + "function hooks.score() forever() end"} {
		game := must(unlimited(t, lua).Start(runtime.Config{}))
		require.NoError(t, playBot("mcts:20ms")(t.Context(), game))
		assert.NotNil(t, game.Result())
	}
}

func TestAMoveThatComesAtTheDeadlineCounts(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	game := must(unlimited(t, askAndEnd).Start(runtime.Config{}))
	late := game.Clone()
	require.NoError(t, game.Play(ctx, only(policyFunc(func(context.Context, *runtime.Seat) (runtime.Move, error) {
		cancel()
		return goOne, nil
	}))))
	assert.NotNil(t, game.Result())
	assert.NoError(t, errorOf(late.Fallback(ctx, "red", runtime.Random(newRand()))))
}

func TestAPanicInPrintIsTheHosts(t *testing.T) {
	rules := unlimited(t, `function steps.setup() ask(players[1], offer.go(number(1, 3))) print("hello") return result(nil) end`)
	game := must(rules.Start(runtime.Config{Print: func(string, int, string) { panic("no printer") }}))
	err := game.Apply("red", goOne)
	var panicked *runtime.PanicError
	require.ErrorAs(t, err, &panicked)
	assert.Equal(t, []any{"Print", "no printer"}, []any{panicked.In, panicked.Value})
	assert.False(t, errors.As(err, new(*runtime.FileError)))
	assert.Zero(t, game.Moves())
}
