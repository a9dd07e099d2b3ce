package engine

import (
	"context"
	"errors"
	"math/rand/v2"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/internal/limits"
	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

const toyYAML = `
players: 2
zones: {deck: {type: pile, shuffled: true}, PLAYER.hand: hand}
tracks: {total: {min: 0}}
dice: {d: 6}
components: {cards: {numbers: {from: 1, to: 6}, into: deck}}
verbs: {add: {fields: [n]}}
rules: {r: R.}
`

// Each turn asks twice, with a roll between, and the game ends after 30 of them.
const toyScript = `
function steps.setup() game.deck:deal(players[2].hand, 2) return "turn", 1 end
function steps.turn(number)
  local _, first = ask(players[1], offer.add(number_up_to(3 + game.total)))
  local rolled = roll("d")
  print("rolled")
  local _, second = ask(players[2], offer.add(number_up_to(3)))
  if first + second + rolled > 7 then game.total = game.total + 1 end
  if number == 30 then return result(players[1]) end
  return "between", number + 1
end
function steps.between(number) return "turn", number end
function number_up_to(most) return number(1, most) end
`

func toy(t *testing.T, script string, l limits.Limits, options Options) *Game {
	t.Helper()
	rules, err := NewLibrary(l, spec.Layer{FS: fstest.MapFS{
		"content/toy/game.yaml": {Data: []byte(toyYAML)},
		"scripts/toy/main.lua":  {Data: []byte(script)},
	}}).Load(spec.Request{Game: "toy"})
	require.NoError(t, err)
	options.Seed = new(SeedOf(1))
	game := rules.NewGame(&options, nil)
	require.NoError(t, game.Begin(t.Context()))
	return game
}

func add(n string) record.Move {
	return record.Move{Verb: "add", Fields: []record.Field{{Values: []string{n}}}}
}

func seeded() *rand.Rand { return rand.New(rand.NewPCG(1, 2)) }

func randomUntil(moves int, rng *rand.Rand) Controls {
	return Controls{Hurry: moves%2 == 1, Drive: func(p *Prompt) bool {
		if p.Game().Moves() == moves {
			return false
		}
		p.PlayRandom(p.Waiting().First(), rng)
		return true
	}}
}

func TestAGameGoesTheSameWayWhereverItsRunsStop(t *testing.T) {
	for _, history := range []bool{false, true} {
		printed := 0
		start := toy(t, toyScript, limits.Limits{}, Options{History: history, Print: func(problem.Pos, string) error { printed++; return nil }})
		whole := start.Clone()
		require.NoError(t, whole.Run(t.Context(), randomUntil(-1, seeded())))
		require.Equal(t, 60, whole.Moves())
		for _, stride := range []int{1, 2, 7, 23, 59} {
			printed = 0
			game, rng := start.Clone(), seeded()
			for game.Result() == nil {
				require.NoError(t, game.Run(t.Context(), randomUntil(game.Moves()+stride, rng)))
				assert.True(t, game.Result() != nil || game.Step() == "turn")
			}
			assert.Equal(t, 30, printed, "a rerun prints nothing")
			assert.Equal(t, whole.Events(), game.Events())
			assert.True(t, whole.now.Equal(game.now), "stopping every %d moves", stride)
		}
	}
}

func TestADiscardedRunLeavesTheGameAlone(t *testing.T) {
	game := toy(t, toyScript, limits.Limits{}, Options{History: true})
	before, controls, ended := *game, randomUntil(-1, seeded()), false
	controls.Discard, controls.End = true, func(p *Prompt) { ended = p.Game().Result() != nil }
	require.NoError(t, game.Run(t.Context(), controls))
	assert.True(t, ended)
	assert.Equal(t, before, *game)
}

func TestACorrectionBeginsAnUntouchedStepAgain(t *testing.T) {
	game := toy(t, toyScript, limits.Limits{}, Options{History: true})
	var counts []float64
	require.NoError(t, game.Examine(t.Context(), Examiner{Drive: func(p *Exam) bool {
		counts = append(counts, p.Menu(0).Count())
		if len(counts) == 1 {
			p.Correct(nil, func(t *table.Table) { t.SetNumber(&t.Variables[0], 0, 5) })
		}
		return false
	}}))
	assert.Equal(t, []float64{3, 8}, counts)
	assert.NoError(t, game.Apply(t.Context(), 0, 0, add("8")))
}

func TestEachQuestionHasFullBudgets(t *testing.T) {
	const script = `function steps.setup()
		for _ = 1, 50 do
			local _, n = ask(players[1], offer.add(number(1, 100000)))
			for i = 1, n do game.total = i end
		end
		return result(nil)
	end`
	game := toy(t, script, limits.Limits{Instructions: 20_000}, Options{})
	for range 40 {
		require.NoError(t, game.Apply(t.Context(), 0, 0, add("500")))
	}
	var fault *problem.Error
	require.ErrorAs(t, game.Apply(t.Context(), 0, 0, add("100000")), &fault)
	assert.Equal(t, "instructions", fault.Limit)
}

func TestNothingSwallowsAnInternalError(t *testing.T) {
	broken := func() { panic("broken") }
	for name, drive := range map[string]func(*Exam){
		"plain": func(*Exam) { broken() },
		"peek":  func(p *Exam) { p.Peek(broken) },
		"try":   func(p *Exam) { _ = p.Try(broken) },
		"try, and fail otherwise": func(p *Exam) {
			_ = p.Try(broken)
			p.Abort(errors.New("another"))
		},
	} {
		t.Run(name, func(t *testing.T) {
			game := toy(t, toyScript, limits.Limits{}, Options{})
			ctx, guarded := Guard(t.Context())
			var used *run
			err := game.Examine(ctx, Examiner{Drive: func(p *Exam) bool { used = p.run; drive(p); return false }})
			var internal *problem.Internal
			require.ErrorAs(t, err, &internal)
			assert.Equal(t, "broken", internal.Cause)
			assert.True(t, IsFatal(err))
			assert.Error(t, ctx.Err())
			assert.Equal(t, err, guarded())
			require.NoError(t, game.Once(t.Context(), func(p *Prompt) {
				assert.NotSame(t, used, p.run, "the machine is discarded")
				p.Play(0, add("1"))
			}))
		})
	}
}

func TestAScriptsFaultIsNoConcernOfAGuard(t *testing.T) {
	game := toy(t, `function steps.setup() ask(players[1], offer.add(number(1, 2))) error("no") end`, limits.Limits{}, Options{})
	ctx, guarded := Guard(t.Context())
	err := game.Apply(ctx, 0, 0, add("1"))
	require.ErrorContains(t, err, "no")
	assert.False(t, IsFatal(err))
	assert.NoError(t, ctx.Err())
	assert.NoError(t, guarded())
}

func TestSamplingRunsOutOfPatienceButNotOfDeals(t *testing.T) {
	game := toy(t, toyScript+`function hooks.plausible() for _ = 1, 1000000 do end return false end`, limits.Limits{}, Options{})
	sample, plausible, err := game.Sample(WithPatience(t.Context(), time.Millisecond), 0, 1, seeded())
	require.NoError(t, err)
	assert.False(t, plausible)
	assert.NoError(t, sample.Apply(t.Context(), 0, 0, add("1")))

	_, _, err = game.Sample(WithPatience(WithAlarm(t.Context(), time.Now()), time.Hour), 0, 1, seeded())
	assert.ErrorIs(t, err, context.DeadlineExceeded)
}
