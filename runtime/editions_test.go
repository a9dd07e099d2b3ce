package runtime_test

import (
	"crypto/sha256"
	"encoding/json"
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/internal/testenv"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/internal/bridge"
)

const (
	editionsDir    = "content/editions"
	successorsFile = editionsDir + "/successors.sum"
)

var newEdition = flag.String("edition", "", "keep today's games as the edition of this `NUMBER`")

// texts is a library's files by their paths.
type texts map[string]string

func (files texts) folder() fstest.MapFS {
	folder := fstest.MapFS{}
	for name, text := range files {
		folder[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return folder
}

func (files texts) with(others texts) texts {
	all := maps.Clone(files)
	maps.Copy(all, others)
	return all
}

// rules leaves out the editions and the pictures.
func (files texts) rules() texts {
	rules := maps.Clone(files)
	maps.DeleteFunc(rules, func(name, _ string) bool {
		return path.Dir(name) == editionsDir || !slices.Contains([]string{".yaml", ".yml", ".json", ".csv", ".tsv", ".txt", ".lua"}, path.Ext(name))
	})
	return rules
}

// withoutGamesNewTo leaves out the games that no edition has, and so no older save names.
func (files texts) withoutGamesNewTo(released texts) texts {
	kept := maps.Clone(files)
	maps.DeleteFunc(kept, func(name, _ string) bool {
		declarations := path.Join("content", strings.Split(name, "/")[1], "game.yaml")
		return files[declarations] != "" && released[declarations] == ""
	})
	return kept
}

func (files texts) sums() string {
	var lines strings.Builder
	for _, name := range slices.Sorted(maps.Keys(files)) {
		fmt.Fprintf(&lines, "%x  %s\n", sha256.Sum256([]byte(files[name])), name)
	}
	return lines.String()
}

// shippedLibraries are the folders of the libraries that keep editions, in the order of their layers.
var shippedLibraries = []string{"examples", "."}

func readLibrary(t *testing.T, dir string) texts {
	files, folder := texts{}, os.DirFS(testenv.Root(t, dir))
	for _, top := range []string{"content", "scripts"} {
		require.NoError(t, fs.WalkDir(folder, top, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() || strings.HasPrefix(entry.Name(), ".") {
				return err
			}
			data, err := fs.ReadFile(folder, name)
			files[name] = strings.ReplaceAll(string(data), "\r\n", "\n")
			return err
		}))
	}
	return files
}

// wholeEditionFile is where an edition after the first is kept in full. The library, which
// every download holds, has only the texts that have changed since.
func wholeEditionFile(t *testing.T, dir, edition string) string {
	return testenv.Root(t, "runtime", "testdata", "editions", strings.TrimPrefix(dir+"-", ".-")+path.Base(edition))
}

func (files texts) changesSince(former texts) (edition string, changed bool) {
	changes := map[string]*string{}
	for name, text := range former {
		if changes[name] = nil; files[name] != text {
			changes[name], changed = &text, true
		}
	}
	return string(must(json.MarshalIndent(changes, "", ""))) + "\n", changed
}

// TestTodaysGamesSucceedEveryEdition is what stands behind the files in content/editions.
// It writes them only for games that have passed it.
func TestTodaysGamesSucceedEveryEdition(t *testing.T) {
	var today []fs.FS
	editions, hasChanged, stale := map[string][]fs.FS{}, map[string]bool{}, texts{}
	for _, dir := range shippedLibraries {
		files, released := readLibrary(t, dir), texts{}
		want := func(name, text string) {
			if files[name] != text {
				files[name], stale[path.Join(dir, name)] = text, text
			}
		}
		for name, text := range maps.Clone(files) {
			if path.Dir(name) != editionsDir || name == successorsFile {
				continue
			}
			isFirst := path.Base(name) == "1.json"
			if !isFirst {
				text = string(must(os.ReadFile(wholeEditionFile(t, dir, name))))
			}
			var former texts
			require.NoError(t, json.Unmarshal([]byte(text), &former), name)
			changes, changed := files.changesSince(former)
			if !isFirst {
				want(name, changes)
			}
			editions[name], released = append(editions[name], former.folder()), released.with(former)
			hasChanged[name] = hasChanged[name] || changed
		}
		want(successorsFile, files.rules().withoutGamesNewTo(released).sums())
		today = append(today, files.folder())
	}
	require.NotEmpty(t, editions)
	for name, folders := range editions {
		if hasChanged[name] {
			t.Run(path.Base(name), func(t *testing.T) { requireSuccessor(t, runtime.NewLibrary(folders...), runtime.NewLibrary(today...)) })
		}
	}
	for name, text := range stale {
		if os.Getenv("GRIMOIRE_PROMISE") == "" || t.Failed() {
			t.Errorf("%s does not fit today's files, so older saves would be refused; run "+
				"GRIMOIRE_PROMISE=1 go test ./runtime -run SucceedEveryEdition", name)
			continue
		}
		require.NoError(t, os.WriteFile(testenv.Root(t, name), []byte(text), 0o666))
	}
}

func TestKeepAnEdition(t *testing.T) {
	if *newEdition == "" {
		t.Skip("needs -edition")
	}
	for _, dir := range shippedLibraries {
		rules, name := readLibrary(t, dir).rules(), *newEdition+".json"
		whole := wholeEditionFile(t, dir, name)
		require.NoFileExists(t, whole, "an edition is never changed")
		require.NoError(t, os.MkdirAll(filepath.Dir(whole), 0o777))
		require.NoError(t, os.WriteFile(whole, append(must(json.MarshalIndent(rules, "", "")), '\n'), 0o666))
		changes, _ := rules.changesSince(rules)
		require.NoError(t, os.WriteFile(testenv.Root(t, dir, editionsDir, name), []byte(changes), 0o666))
	}
}

// requireSuccessor tries each game alone and with each variant, for the fewest and the most players.
func requireSuccessor(t *testing.T, then, now *runtime.Library) {
	for _, id := range testenv.Some(then.Games()) {
		variants, err := then.Variants(id)
		require.NoError(t, err)
		for n, variant := range append([]runtime.VariantInfo{{}}, variants...) {
			setup := runtime.Setup{Game: id, Variants: strings.Fields(variant.ID)}
			fewest, err := then.Load(setup)
			require.NoError(t, err)
			about := fewest.Describe()
			for _, setup.PlayerCount = range slices.Compact([]int{about.MinPlayers, about.MaxPlayers}) {
				former, err := then.Load(setup)
				require.NoError(t, err)
				current, err := now.Load(setup)
				require.NoError(t, err, setup)
				if former.Fingerprint() != current.Fingerprint() {
					assertKeepsNames(t, former, current)
					assertRestoresSaves(t, former, current, uint64(n))
				}
			}
		}
	}
}

// A user's library may hold a copy of part of a released game, and take the rest from ours.
func TestReleasedCopiesOfPartsOfAGameStillPlay(t *testing.T) {
	var today []fs.FS
	released := texts{}
	for _, dir := range shippedLibraries {
		files := readLibrary(t, dir)
		today = append(today, files.folder())
		require.NoError(t, json.Unmarshal([]byte(files[editionsDir+"/1.json"]), &released))
	}
	then := runtime.NewLibrary(released.folder())
	part := func(prefix string) texts {
		files := maps.Clone(released)
		maps.DeleteFunc(files, func(name, _ string) bool {
			return !strings.HasPrefix(name, prefix) || strings.Contains(name, "/variants/")
		})
		return files
	}
	for _, id := range testenv.Some(then.Games()) {
		yaml, scripts := part("content/"+id+"/"), part("scripts/"+id+"/")
		copies := map[string]texts{"its YAML": yaml, "its scripts": scripts}
		for name := range scripts {
			copies[name] = part(name)
		}
		for what, copied := range copies {
			t.Run(id+" with "+path.Base(what), func(t *testing.T) {
				assertPlaysAlike(t, then, runtime.NewLibrary(append([]fs.FS{copied.folder()}, today...)...), id, what == "its YAML")
			})
		}
		t.Run(id+" by another name", func(t *testing.T) {
			mine := texts{}
			for name, text := range yaml {
				mine[strings.Replace(name, "/"+id+"/", "/mine/", 1)] = text
			}
			for name := range scripts {
				mine["scripts/mine/"+path.Base(name)] = fmt.Sprintf("require('%s.%s')", id, strings.TrimSuffix(path.Base(name), ".lua"))
			}
			assertPlaysAlike(t, runtime.NewLibrary(mine.folder(), released.folder()), runtime.NewLibrary(append([]fs.FS{mine.folder()}, today...)...), "mine", false)
		})
	}
}

func assertPlaysAlike(t *testing.T, then, now *runtime.Library, id string, withVariants bool) {
	variants, err := then.Variants(id)
	require.NoError(t, err)
	if !withVariants {
		variants = nil
	}
	for _, variant := range append([]runtime.VariantInfo{{}}, variants...) {
		setup := runtime.Setup{Game: id, Variants: strings.Fields(variant.ID)}
		former, err := then.Load(setup)
		require.NoError(t, err)
		current, err := now.Load(setup)
		require.NoError(t, err, setup)
		saved, err := playedAtRandom(t, former, 1, false).Save()
		require.NoError(t, err)
		restored, err := restoreText(t, current, saved, runtime.RestoreOptions{})
		require.NoError(t, err, setup)
		assert.Same(t, current, restored.Rules(), "today's rules refuse:\n%s", saved)
		assert.NotEmpty(t, restored.View(current.Players()[0]).Text(), setup)
	}
}

func TestACopyOfTodaysYAMLGetsTodaysScripts(t *testing.T) {
	today := readLibrary(t, ".")
	copied := texts{}
	for name, text := range today {
		if strings.HasPrefix(name, "content/turnier/") {
			copied[name] = strings.Replace(text, "title: ", "title: Our ", 1)
		}
	}
	rules, err := runtime.NewLibrary(copied.folder(), today.folder()).Load(runtime.Setup{Game: "turnier"})
	require.NoError(t, err)
	for _, source := range bridge.Rules(rules).Sources() {
		assert.Equal(t, today.with(copied)[source.Path], string(source.Data), source.Path)
	}
}

// assertKeepsNames looks for all that a user's variant may wrap, call or listen to.
func assertKeepsNames(t *testing.T, former, current *runtime.Rules) {
	then, now := bridge.Rules(former), bridge.Rules(current)
	for table, names := range then.Program().Defined {
		kept := now.Program().Defined[table]
		if table == "rules" {
			// A rule that takes its test at the offer has no function, and can still be called, wrapped and replaced.
			kept = nil
			for _, rule := range now.Model().Rules {
				kept = append(kept, strings.ReplaceAll(rule.ID, "-", "_"))
			}
		}
		assert.Subset(t, kept, names, "%s: %s", former.Game(), table)
	}
	moments := func(rules *runtime.Rules) (ids []string) {
		for _, moment := range bridge.Rules(rules).Model().Spec.Moments {
			ids = append(ids, moment.ID)
		}
		return ids
	}
	assert.Subset(t, moments(current), moments(former), "%s: moments", former.Game())
}

func assertRestoresSaves(t *testing.T, former, current *runtime.Rules, seed uint64) {
	for _, resigns := range []bool{false, true} {
		game := playedAtRandom(t, former, seed, resigns)
		saved, err := game.Save()
		require.NoError(t, err)
		restored, err := restoreText(t, current, saved, runtime.RestoreOptions{})
		require.NoError(t, err, string(saved))
		again, err := restored.Record(runtime.Referee)
		require.NoError(t, err)
		again.Fingerprint = former.Fingerprint()
		assert.Equal(t, string(saved), string(again.Marshal()))
		assert.Equal(t, game.Asked(), restored.Asked())
		if !resigns {
			assert.Equal(t, current.Fingerprint(), restored.Rules().Fingerprint(), "today's rules refuse:\n%s", saved)
			assert.Equal(t, game.Result(), restored.Result())
		}
	}
}

// playedAtRandom plays up to 300 moves. If asked, the second seat resigns after a few.
func playedAtRandom(t *testing.T, rules *runtime.Rules, seed uint64, resigns bool) *runtime.Game {
	game, err := rules.Start(runtime.Config{Seed: runtime.SeedOf(seed)})
	require.NoError(t, err)
	players := rules.Players()
	lineup := runtime.Lineup{Policies: slices.Repeat([]runtime.Policy{runtime.Random(rand.New(rand.NewPCG(seed, 1)))}, len(players))}
	if resigns {
		lineup.MaxMoves = 1 + int(seed%3)
		require.NoError(t, game.Play(t.Context(), lineup))
		if game.Result() == nil {
			require.NoError(t, game.Apply(players[1%len(players)], runtime.Move{Verb: "resign"}))
		}
	}
	lineup.MaxMoves = 300
	require.NoError(t, game.Play(t.Context(), lineup))
	return game
}

// A small library, as it was released and as it is after a rewrite that splits its
// script, moves its list and adds to a shared module.
var (
	releasedRace = texts{
		"content/race/game.yaml":          "players: 2\noptions: {goal: 9}\ntracks: {PLAYER.at: }\nverbs: {run: }\ncomponents: {flags: {file: flags.csv}}\n",
		"content/race/flags.csv":          "id\nstart\n",
		"content/race/variants/long.yaml": "options: {goal: 12}\n",
		"scripts/lib/pace.lua":            "return {stride = 2}\n",
		"scripts/lib/spare.lua":           "return {}\n",
		"scripts/race/main.lua": `local pace = require("lib.pace")
function steps.setup() return "turn", players[1] end
function steps.turn(player)
  ask(player, offer.run())
  player.at = player.at + pace.stride
  if player.at >= options.goal then return result(player) end
  return "turn", player.next
end
`}
	rewrittenRace = texts{
		"content/race/game.yaml":          "players: 2\noptions: {goal: 9}\ntracks: {PLAYER.at: }\nverbs: {run: }\ncomponents: {flags: [{id: start}]}\n",
		"content/race/variants/long.yaml": "title: Long\noptions: {goal: 12}\n",
		"scripts/lib/pace.lua":            "return {stride = 2, rest = 0}\n",
		"scripts/lib/spare.lua":           "return {} -- nothing\n",
		"scripts/race/legs.lua":           "local pace = require('lib.pace')\nreturn {run = function(p) p.at = p.at + pace.stride end}\n",
		"scripts/race/main.lua": `local legs = require("race.legs")
function steps.setup() return "turn", players[1] end
function steps.turn(player)
  ask(player, offer.run())
  legs.run(player)
  if player.at >= options.goal then return result(player) end
  return "turn", player.next
end
`}
	ownVariant = texts{"mine.yaml": "includes: [long]\nscript: mine.lua\n", "mine.lua": "require('lib.spare')\n"}
)

func succeeding(t *testing.T, former, today texts) texts {
	edition, err := json.Marshal(former)
	require.NoError(t, err)
	return today.with(texts{editionsDir + "/1.json": string(edition), successorsFile: today.sums()})
}

func (files texts) stored(bom, lineEnd string) texts {
	stored := texts{}
	for name, text := range files {
		stored[name] = bom + strings.ReplaceAll(text, "\n", lineEnd)
	}
	return stored
}

func loadRace(t *testing.T, dir texts, layers ...texts) *runtime.Rules {
	var folders []fs.FS
	for _, layer := range layers {
		folders = append(folders, layer.folder())
	}
	rules, err := runtime.NewLibrary(folders...).Load(runtime.Setup{Game: "race", Variants: []string{"mine.yaml"}, Dir: dir.folder(),
		Options: map[string]string{"goal": "20"}, Patches: map[string]string{"title": "Ours"}})
	require.NoError(t, err)
	return rules
}

func TestAnEditionNeedHoldOnlyWhatHasChanged(t *testing.T) {
	const main, pace = "scripts/race/main.lua", "scripts/lib/pace.lua"
	saved := must(playedAtRandom(t, loadRace(t, ownVariant, releasedRace), 1, false).Save())
	today := releasedRace.with(texts{main: releasedRace[main] + "-- the end\n"})
	changes, _ := today.changesSince(releasedRace)
	require.NotContains(t, changes, "stride = 2")
	today = today.with(texts{editionsDir + "/2.json": changes, successorsFile: today.sums()})
	_, err := restoreText(t, loadRace(t, ownVariant, today), saved, runtime.RestoreOptions{})
	require.NoError(t, err)

	edited := today.with(texts{pace: "return {stride = 2} -- ours\n"})
	_, err = restoreText(t, loadRace(t, ownVariant, edited), saved, runtime.RestoreOptions{})
	require.ErrorAs(t, err, new(*runtime.OtherRulesError))
	// The user's edit is not taken for the edition's text of a copy of our file.
	_, err = restoreText(t, loadRace(t, ownVariant, texts{pace: releasedRace[pace]}, edited), saved, runtime.RestoreOptions{})
	require.NoError(t, err)
}

func TestASaveOutlivesARewriteButNotAUsersEdit(t *testing.T) {
	saved, err := playedAtRandom(t, loadRace(t, ownVariant, releasedRace), 1, false).Save()
	require.NoError(t, err)
	today := succeeding(t, releasedRace, rewrittenRace)
	edited := func(files texts, name string) texts { return texts{name: files[name] + "\n"} }

	for name, rules := range map[string]*runtime.Rules{
		"the rewrite":            loadRace(t, ownVariant, today),
		"a Windows clone":        loadRace(t, ownVariant.stored("\uFEFF", "\r\n"), today.stored("", "\r\n")),
		"a copy of today's game": loadRace(t, ownVariant, texts{"scripts/race/main.lua": today["scripts/race/main.lua"]}, today),
	} {
		game, err := restoreText(t, rules, saved, runtime.RestoreOptions{})
		require.NoError(t, err, name)
		assert.Same(t, rules, game.Rules(), name)
		assert.Equal(t, []string{"red"}, game.Result().Winners, name)
	}
	for name, rules := range map[string]*runtime.Rules{
		"no edition":          loadRace(t, ownVariant, rewrittenRace),
		"an edited variant":   loadRace(t, ownVariant.with(edited(ownVariant, "mine.lua")), today),
		"an edited old file":  loadRace(t, ownVariant, today.with(edited(today, "scripts/lib/pace.lua"))),
		"an edited new file":  loadRace(t, ownVariant, today.with(edited(today, "scripts/race/legs.lua"))),
		"an overriding layer": loadRace(t, ownVariant, edited(today, "content/race/variants/long.yaml"), today),
	} {
		_, err := restoreText(t, rules, saved, runtime.RestoreOptions{})
		assert.ErrorAs(t, err, new(*runtime.OtherRulesError), name)
	}
}

func TestASaveThatACorrectionSpoilsGoesOnUnderItsEdition(t *testing.T) {
	released := loadRace(t, ownVariant, releasedRace)
	saved, err := playedAtRandom(t, released, 1, false).Save()
	require.NoError(t, err)
	corrected := succeeding(t, releasedRace, rewrittenRace.with(texts{"scripts/lib/pace.lua": "return {stride = 5}\n"}))
	game, err := restoreText(t, loadRace(t, ownVariant, corrected), saved, runtime.RestoreOptions{})
	require.NoError(t, err)
	assert.Equal(t, released.Fingerprint(), game.Rules().Fingerprint())
	assert.Equal(t, 19, game.Moves(), "ten strides of 2 for red, and nine for green")
}

func TestAFingerprintIsOfTheText(t *testing.T) {
	want := loadRace(t, ownVariant, releasedRace).Fingerprint()
	for _, form := range [][2]string{{"", "\r\n"}, {"", "\r"}, {"\uFEFF", "\n"}, {"\uFEFF", "\r\n"}} {
		assert.Equal(t, want, loadRace(t, ownVariant.stored(form[0], form[1]), releasedRace.stored(form[0], form[1])).Fingerprint(), "%q", form)
	}
}
