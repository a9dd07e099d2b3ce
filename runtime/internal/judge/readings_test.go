package judge_test

import (
	"math/rand/v2"
	"os"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/internal/testenv"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/internal/bridge"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// In "retort" the other player may object with a card, if they have one, and the first
// may then cheer twice, to different effect. What was meant shows only in the end.
var retort = runtime.NewLibrary(fstest.MapFS{
	"content/retort/game.yaml": {Data: []byte(`
players: 2
zones: {deck: {type: pile, shuffled: true}, heap: pile, PLAYER.hand: hand}
components: {cards: {into: deck, list: [{id: a, copies: 2, tags: [sharp]}, {id: b, tags: [sharp]}, c]}}
tracks: {total: {min: 0}}
verbs: {add: {fields: [n]}, draw: {}, object: {fields: {card: sharp}}, cheer: {}, pass: {}}
rules: {sharp: Object with a sharp card.}
messages: {skipped: "{player}"}`)},
	"scripts/retort/main.lua": {Data: []byte(`
function rules.sharp(_, card) return card:is("sharp") end
function steps.setup() game.deck:deal(players[2].hand) return "turn", players[1] end
function steps.turn(player)
  local verb, n = ask(player, offer.add(number(1, 2)), offer.draw())
  if verb == "draw" then game.deck:deal(player.hand) else game.total = game.total + n end
  local objection = offer.object(one_of(player.next.hand):where(rules.sharp))
  if not can(player.next, objection) then
    log("skipped", player.next)
    return "cheers", player
  end
  local _, card = ask(player.next, objection, offer.pass():default())
  if not card then return "cheers", player end
  card:move_to(game.heap)
  return "turn", player.next
end
function steps.cheers(player)
  for worth = 1, 2 do
    if ask(player, offer.cheer(), offer.pass():default()) == "cheer" then game.total = game.total + worth end
  end
  if game.total >= 7 then return result(player) end
  return "turn", player.next
end`)},
})

// fits tries every reading of some moves on a live game. It knows nothing of the judge.
// The cursor is that of the events at the last written move, and unasked are the players
// whose passes have been skipped since.
func fits(t *testing.T, game *runtime.Game, cursor int, unasked []string, moves []record.Entry, result *record.Result) bool {
	events, now := game.Events(runtime.Referee, cursor)
	wereSkipped := !slices.ContainsFunc(unasked, func(player string) bool {
		return !slices.ContainsFunc(events, func(e runtime.Event) bool { return e.ID == "skipped" && e.Text == player })
	})
	if len(moves) > 0 {
		next := game.Clone()
		if wereSkipped && next.Apply(moves[0].Player, moves[0].Move) == nil && fits(t, next, now, nil, moves[1:], result) {
			return true
		}
		if isPass(moves[0]) && fits(t, game, cursor, append(slices.Clip(unasked), moves[0].Player), moves[1:], result) {
			return true
		}
	}
	for _, player := range game.Asked() {
		question, err := game.Question(player)
		require.NoError(t, err)
		if question.Default != nil {
			next := game.Clone()
			require.NoError(t, next.Apply(player, *question.Default))
			return fits(t, next, cursor, unasked, moves, result)
		}
	}
	return len(moves) == 0 && wereSkipped && (result == nil || game.Result() != nil && slices.Equal(game.Result().Winners, result.Winners))
}

func TestReadingsAgreeWithBruteForce(t *testing.T) {
	rules, err := retort.Load(runtime.Setup{Game: "retort"})
	require.NoError(t, err)
	var deals []*runtime.Game
	for _, order := range orders("a", "a", "b", "c") {
		game, err := rules.Restore(t.Context(), filledIn(&record.Record{}, "deck", order), runtime.RestoreOptions{})
		require.NoError(t, err)
		deals = append(deals, game)
	}
	rng, verdicts, reread := rand.New(rand.NewPCG(2, 2)), map[bool]int{}, 0
	for n := range *games * 3 {
		full, other := notesOf(recordOf(t, playAtRandom(t, rules, n, 0), runtime.Referee)), notesOf(recordOf(t, playAtRandom(t, rules, n+1, 0), runtime.Referee))
		legal := notesOf(without(full, func(e record.Entry) bool { return isPass(e) && rng.IntN(4) > 0 }))
		padded := notesOf(legal)
		padded.Entries = slices.Insert(padded.Entries, rng.IntN(len(padded.Entries)+1), record.Entry{Player: full.Players[rng.IntN(2)], Move: record.Move{Verb: "pass"}})
		for _, rec := range []*record.Record{legal, notesOf(padded), damaged(legal, other, rng), damaged(padded, other, rng)} {
			valid := slices.ContainsFunc(deals, func(game *runtime.Game) bool { return fits(t, game, 0, nil, rec.Entries, rec.Result) })
			require.True(t, valid || rec != legal)
			replay, err := rules.Replay(t.Context(), rec, runtime.ReplayOptions{})
			require.NoError(t, err)
			require.False(t, replay.Undecided, "%s", rec.Marshal())
			require.Equal(t, valid, replay.Fault == nil, "%s", rec.Marshal())
			verdicts[valid]++
			reread += min(1, len(replay.Notes))
		}
	}
	assert.Len(t, verdicts, 2, "both verdicts should come up")
	assert.Positive(t, reread, "some notes should need a second reading")
}

// thinned leaves out, each at its own rate, the defaults, the outcomes, the secret choices
// and the told entries of a record.
func thinned(t *testing.T, rules *runtime.Rules, seed int, rec *record.Record, rng *rand.Rand) *record.Record {
	rate := func() func() bool {
		share := []float64{0, 0.5, 1, 1}[rng.IntN(4)]
		return func() bool { return rng.Float64() < share }
	}
	dropsDefault, dropsOutcome, dropsSecret, dropsTold := rate(), rate(), rate(), rate()
	game, err := rules.Start(runtime.Config{Seed: runtime.SeedOf(uint64(seed)), NoHistory: true})
	require.NoError(t, err)
	m, full := bridge.Rules(rules).Model(), recordOf(t, playAtRandom(t, rules, seed, thinnedMoves), runtime.Referee)
	moves := slices.DeleteFunc(full.Entries, isDraw)
	notes := without(rec, func(e record.Entry) bool {
		if e.Kind != record.Play {
			return e.Kind == record.Told && dropsTold()
		}
		question, err := game.Question(e.Player)
		require.NoError(t, err)
		// Only the referee's record is sure to have every sealed move.
		isDefault := moves[0].Player == e.Player && question.Default != nil && question.Default.String() == moves[0].Move.String()
		require.NoError(t, game.Apply(moves[0].Player, moves[0].Move))
		moves = moves[1:]
		return isDefault && dropsDefault()
	})
	for _, e := range notes.Entries {
		for _, list := range e.Assignments {
			for i := range list.Values {
				if isDraw(e) && dropsOutcome() {
					list.Values[i] = record.Unknown
				}
			}
		}
		for i, field := range e.Move.Fields {
			isThis := func(declared spec.Field) bool { return declared.ID == field.Name && declared.Secret }
			if e.Kind == record.Play && slices.ContainsFunc(m.Verbs[m.VerbNames.Find(e.Move.Verb)].Fields, isThis) && dropsSecret() {
				e.Move.Fields[i].Values = []string{record.Unknown}
			}
		}
	}
	return reread(t, notes)
}

const thinnedMoves = 150

func TestALegalGameIsNeverInvalidWhateverIsLeftOut(t *testing.T) {
	rng, seed, valid := rand.New(rand.NewPCG(3, 3)), *firstSeed, 0
	everySetup(t, grimoire.NewLibrary(pockets, os.DirFS(testenv.Root(t, "examples"))), func(name string, rules *runtime.Rules) {
		for range max(1, *games/8) {
			seed++
			viewers := append(rules.Players(), runtime.Referee, runtime.Referee)
			rec := recordOf(t, playAtRandom(t, rules, seed, thinnedMoves), viewers[rng.IntN(len(viewers))])
			notes := thinned(t, rules, seed, rec, rng)
			replay, err := rules.Replay(t.Context(), notes, runtime.ReplayOptions{Budget: 400 * *games, Config: runtime.Config{NoHistory: true}})
			require.NoError(t, err, "%s\n%s", name, notes.Marshal())
			require.True(t, replay.Fault == nil || replay.Undecided, "%s: %v\n%s", name, replay.Fault, notes.Marshal())
			if replay.Fault == nil {
				valid++
			} else {
				t.Log(name, "is undecided:", replay.Fault)
			}
		}
	})
	t.Log(valid, "of", seed-*firstSeed, "were found valid")
	assert.Greater(t, valid, (seed-*firstSeed)/2, "most should be decided even on so small a budget")
}
