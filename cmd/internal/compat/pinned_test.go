package compat

import (
	"archive/zip"
	"cmp"
	"crypto/sha256"
	"flag"
	"fmt"
	"io/fs"
	"os"
	goruntime "runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/internal/testenv"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/bot"
)

// pinned holds the released games and the digests of seeded games that the release
// played. To make digests, copy this file into a checkout of the release and run
// TestPinGames there with -pin.
const pinned = "testdata/released/"

var pin = flag.Bool("pin", false, "write the digests of this checkout's games")

// series is some seeded games by one kind of bot, and a line of a file of digests.
type series struct {
	game, variants, option string // "-" for none
	players                int
	bot                    string
	games, maxMoves        int
}

func (s series) String() string {
	return fmt.Sprint(s.game, " ", s.variants, " ", s.option, " ", s.players, " ", s.bot, " ", s.games, " ", s.maxMoves)
}

func (s series) setup() runtime.Setup {
	setup := runtime.Setup{Game: s.game, PlayerCount: s.players}
	if s.variants != "-" {
		setup.Variants = strings.Split(s.variants, ",")
	}
	if key, value, given := strings.Cut(s.option, "="); given {
		setup.Options = map[string]string{key: value}
	}
	return setup
}

// digest sums up each game's record, less the fingerprint, and its result. Random
// games are also played without a history, which lists moves in another way.
func (s series) digest(t *testing.T, rules *runtime.Rules) string {
	sum := sha256.New()
	for n := range uint64(s.games) {
		game := s.play(t, rules, runtime.Config{Seed: runtime.SeedOf(n)})
		rec, err := game.Record(runtime.Referee)
		require.NoError(t, err)
		rec.Fingerprint = ""
		fmt.Fprintln(sum, string(rec.Marshal()), outcome(game))
		if s.bot == "random" {
			fmt.Fprintln(sum, outcome(s.play(t, rules, runtime.Config{Seed: runtime.SeedOf(n), NoHistory: true})))
		}
	}
	return fmt.Sprintf("%x", sum.Sum(nil)[:8])
}

func (s series) play(t *testing.T, rules *runtime.Rules, config runtime.Config) *runtime.Game {
	lineup := runtime.Lineup{MaxMoves: s.maxMoves}
	for seat := range uint64(s.players) {
		policy, err := grimoire.NewBot(s.bot, config.Seed.Derive(seat))
		require.NoError(t, err)
		lineup.Policies = append(lineup.Policies, policy)
	}
	game, err := rules.Play(t.Context(), config, lineup)
	require.NoError(t, err, s)
	return game
}

func outcome(game *runtime.Game) string {
	if result := game.Result(); result != nil {
		return fmt.Sprint(game.Moves(), result.Winners, result.Scores, result.Payoffs)
	}
	return fmt.Sprint(game.Moves(), game.Asked())
}

func todaysLibrary(t *testing.T) *runtime.Library {
	return grimoire.NewLibrary(os.DirFS(testenv.Root(t, "examples")))
}

func TestTheReleasedScriptsGiveTheReleasedGames(t *testing.T) {
	archive, err := zip.OpenReader(pinned + "library.zip")
	require.NoError(t, err)
	defer archive.Close()
	examples, err := fs.Sub(archive, "examples")
	require.NoError(t, err)
	replayPinned(t, runtime.NewLibrary(examples, archive))
}

func TestTodaysScriptsGiveTheReleasedGames(t *testing.T) { replayPinned(t, todaysLibrary(t)) }

func replayPinned(t *testing.T, library *runtime.Library) {
	file := "short.txt"
	if os.Getenv("GRIMOIRE_LONG") != "" {
		file = "long.txt"
	}
	data, err := os.ReadFile(pinned + file)
	require.NoError(t, err)
	require.NotEmpty(t, data)
	var rules *runtime.Rules
	var loaded runtime.Setup
	for line := range strings.Lines(string(data)) {
		var s series
		var released string
		_, err := fmt.Sscan(line, &s.game, &s.variants, &s.option, &s.players, &s.bot, &s.games, &s.maxMoves, &released)
		require.NoError(t, err, line)
		if s.bot != "random" && goruntime.GOARCH != "amd64" {
			continue // other processors round a search's sums in other ways
		}
		if !assert.ObjectsAreEqual(loaded, s.setup()) {
			loaded = s.setup()
			rules, err = library.Load(loaded)
			require.NoError(t, err, s)
		}
		assert.Equal(t, released, s.digest(t, rules), "%v", s)
	}
}

func TestPinGames(t *testing.T) {
	if !*pin {
		t.Skip("needs -pin")
	}
	var short, long strings.Builder
	library := todaysLibrary(t)
	for _, s := range everyTable(t, library) {
		rules, err := library.Load(s.setup())
		if err != nil {
			continue // not for that many players
		}
		write := func(to *strings.Builder, name string, games, maxMoves int) {
			s.bot, s.games, s.maxMoves = name, games, maxMoves
			if bot.Check(name, rules) == nil {
				fmt.Fprintln(to, s, s.digest(t, rules))
			}
		}
		write(&short, "random", 2, 250)
		write(&long, "random", 40, 2000)
		write(&long, "mcts:20", 1, 80)
		write(&long, "greedy:moves=8:samples=2", 1, 60)
		if s.variants == "-" || s.game == "pig" {
			write(&short, "mcts:12", 1, 12)
			write(&short, "greedy:moves=4:samples=1", 1, 10)
			write(&short, "script", 1, 20)
			write(&long, "mcts:100:recall=0.7", 1, 40)
			write(&long, "script", 10, 200)
			write(&long, "mcts:20:playout=script", 1, 40)
		}
	}
	require.NoError(t, os.WriteFile(pinned+"short.txt", []byte(short.String()), 0o666))
	require.NoError(t, os.WriteFile(pinned+"long.txt", []byte(long.String()), 0o666))
}

// everyTable lists each game alone and with each variant, for each number of players.
func everyTable(t *testing.T, library *runtime.Library) []series {
	tables := []series{
		{game: "oshi-zumo", variants: "-", option: "min-bid=1", players: 2},
		{game: "nocturne", variants: "abilities,competition-squared", option: "-", players: 3},
		{game: "turnier", variants: "shown-markers,wizard-each-turn,echo", option: "-", players: 3},
	}
	for _, game := range library.Games() {
		variants, err := library.Variants(game)
		require.NoError(t, err)
		for _, variant := range append([]runtime.VariantInfo{{}}, variants...) {
			for players := 1; players <= 8; players++ {
				tables = append(tables, series{game: game, variants: cmp.Or(variant.ID, "-"), option: "-", players: players})
			}
		}
	}
	return tables
}
