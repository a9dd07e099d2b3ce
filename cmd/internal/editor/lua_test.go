package editor

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/cmd/internal/scaffold"
	"github.com/grimoire-engine/grimoire/internal/testenv"
	"github.com/grimoire-engine/grimoire/runtime"
)

const luaServer = "lua-language-server"

// warnings gives what the server finds in a folder, as "FILE:LINE CODE", and the same in full.
func warnings(t *testing.T, dir string) (found []string, inFull string) {
	logs := t.TempDir()
	report := filepath.Join(logs, "report.json")
	// Its exit status says no more than the report.
	output, _ := exec.CommandContext(t.Context(), testenv.Tool(t, luaServer),
		"--check", dir, "--checklevel", "Warning", "--logpath", logs, "--check_out_path", report).CombinedOutput()
	data, err := os.ReadFile(report)
	require.NoError(t, err, string(output))
	var byFile map[string][]diagnostic
	if strings.TrimSpace(string(data)) != "[]" {
		require.NoError(t, json.Unmarshal(data, &byFile))
	}
	for uri, diagnostics := range byFile {
		for _, d := range diagnostics {
			found = append(found, fmt.Sprintf("%s:%d %s", path.Base(uri), d.Range.Start.Line+1, d.Code))
			inFull += fmt.Sprintf("%s:%d: %s\n", uri, d.Range.Start.Line+1, d.Message)
		}
	}
	slices.Sort(found)
	return slices.Compact(found), inFull
}

// passes also plants a slip in every script, so that one which the server passes over is noticed.
func passes(t *testing.T, dir string) {
	var planted []string
	require.NoError(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, _ fs.DirEntry, err error) error {
		if name == Dir {
			return fs.SkipDir
		}
		if path.Ext(name) == ".lua" {
			put(t, dir, name, "print(players[1].slip)\n"+get(t, dir, name))
			planted = append(planted, path.Base(name)+":1 undefined-field")
		}
		return err
	}))
	slices.Sort(planted)
	found, inFull := warnings(t, dir)
	assert.Equal(t, slices.Compact(planted), found, inFull)
}

var libModule = regexp.MustCompile(`require\("lib\.(\w+)"\)`)

func TestEachGamePassesWithItsOwnDefinitionsAlone(t *testing.T) {
	testenv.Tool(t, luaServer)
	checked := map[string]bool{}
	for _, library := range []string{testenv.Root(t), testenv.Root(t, "examples")} {
		scripts, err := os.ReadDir(filepath.Join(library, "scripts"))
		require.NoError(t, err)
		for _, game := range slices.DeleteFunc(scripts, func(e fs.DirEntry) bool { return e.Name() == "lib" }) {
			t.Run(filepath.Base(library)+"/"+game.Name(), func(t *testing.T) {
				dir := t.TempDir()
				for _, part := range []string{"content", "scripts"} {
					require.NoError(t, os.CopyFS(filepath.Join(dir, part, game.Name()), os.DirFS(filepath.Join(library, part, game.Name()))))
				}
				// The server reports nothing in the copies under Dir, so the game gets its own.
				files, _ := fs.Glob(os.DirFS(dir), "scripts/*/*.lua")
				for _, file := range files {
					for _, module := range libModule.FindAllStringSubmatch(get(t, dir, file), -1) {
						name := "scripts/lib/" + module[1] + ".lua"
						put(t, dir, name, get(t, testenv.Root(t), name))
						checked[name] = true
					}
				}
				setUp(t, dir)
				passes(t, dir)
			})
		}
	}
	modules, _ := fs.Glob(grimoire.BuiltIn(), "scripts/lib/*.lua")
	assert.Len(t, checked, len(modules), "a module that no game requires is not checked")
}

func TestAllGamesPassInOneFolder(t *testing.T) {
	testenv.Tool(t, luaServer)
	dir := t.TempDir()
	for _, part := range []string{"content", "scripts", "examples/content", "examples/scripts"} {
		files := os.DirFS(testenv.Root(t, part))
		require.NoError(t, fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() {
				put(t, dir, path.Join(path.Base(part), name), get(t, testenv.Root(t, part), name))
			}
			return err
		}))
	}
	setUp(t, dir)
	passes(t, dir)
}

func TestWhatNewWritesPasses(t *testing.T) {
	testenv.Tool(t, luaServer)
	dir := t.TempDir()
	base, err := grimoire.NewLibrary().Load(runtime.Setup{Game: "turnier"})
	require.NoError(t, err)
	variant, err := scaffold.Variant("fog", base, false)
	require.NoError(t, err)
	require.NoError(t, scaffold.Write(dir, append(scaffold.Game("mine"), variant...)))
	setUp(t, dir)
	passes(t, dir)
}

func TestSlipsAreFlaggedAndNothingElse(t *testing.T) {
	testenv.Tool(t, luaServer)
	dir, mistakes := awkward(t), get(t, "testdata", "mistakes.lua")
	put(t, dir, "scripts/odd/mistakes.lua", mistakes)
	var want []string
	for i, line := range strings.Split(mistakes, "\n") {
		if _, code, marked := strings.Cut(line, " -- "); marked {
			want = append(want, fmt.Sprintf("mistakes.lua:%d %s", i+1, code))
		}
	}
	found, inFull := warnings(t, dir)
	assert.ElementsMatch(t, want, found, inFull)
}

func TestAFolderOfTheFirstReleaseFlagsSlipsOnceRefreshed(t *testing.T) {
	testenv.Tool(t, luaServer)
	dir := released(t)
	refresh(t, dir)
	passes(t, dir)
}

func TestHoveringCompletingAndGoingToADefinition(t *testing.T) {
	dir := awkward(t)
	s := startServer(t, dir, nil, luaServer, "--logpath", t.TempDir())
	files := 0
	// at puts the cursor where the script has a |.
	at := func(method, script string) string {
		files++
		const prelude = "local player, waiting = players[1], require('shazamm.waiting')\n"
		file := filepath.Join(dir, "scripts", "odd", fmt.Sprintf("typing%d.lua", files))
		s.open(file, "lua", prelude+strings.Replace(script, "|", "", 1))
		return s.call("textDocument/"+method, object{
			"textDocument": object{"uri": uriOf(file)}, "position": object{"line": 1, "character": strings.Index(script, "|")},
		})
	}
	// This one waits until the folder is loaded.
	assert.Contains(t, at("definition", "waiting.cancel_t|wins()"), Dir+"/scripts/shazamm/waiting.lua")
	assert.Contains(t, at("definition", "steps.end_t|urn()"), Dir+"/scripts/shazamm/turn.lua")
	assert.Contains(t, at("hover", "print(rules.own_c|ard)"), "You play a card from your own hand.")
	assert.Contains(t, at("hover", "print(offer.play_c|ard)"), "Play a card. (odd)")
	assert.Contains(t, at("hover", "print(player.pack|age)"), "A row")
	assert.Contains(t, at("hover", "print(player.ha|nd)"), "Händchen 🃏")
	assert.Contains(t, at("hover", "print(player.tir|ed)"), "(odd with tired)")
	assert.Contains(t, at("completion", "print(player.|)"), `"spite"`)
	assert.Contains(t, at("completion", "waiting.|"), "lose_all")
	assert.Contains(t, at("completion", `log("|")`), "yawn")
	assert.Contains(t, at("completion", `game.deck:has("|")`), "two-words")

	// A running server sees a changed file and a new one, once it has looked at the disk again.
	replace(t, dir, "content/odd/game.yaml", "PLAYER.stash", "PLAYER.hoard")
	put(t, dir, "content/odd/variants/late.yaml", "game: odd\ntracks: {PLAYER.lateness: {min: 0}}")
	refresh(t, dir)
	for _, script := range []string{"print(player.hoa|rd)", "print(player.late|ness)"} {
		for start := time.Now(); !strings.Contains(at("hover", script), "A track"); time.Sleep(200 * time.Millisecond) {
			require.Less(t, time.Since(start), 30*time.Second, script)
		}
	}
}

func TestAFilterMustNameAComponent(t *testing.T) {
	testenv.Tool(t, luaServer)
	dir := released(t)
	put(t, dir, "scripts/old/filters.lua", "game.deck:has('gem')\ngame.deck:has('amount', 1)\ngame.deck:has('gme')\n")
	refresh(t, dir)
	found, inFull := warnings(t, dir)
	assert.Equal(t, []string{"filters.lua:3 param-type-mismatch"}, found, inFull)
}
