package main

import (
	"errors"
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

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/internal/testenv"
)

var (
	codeBlock = regexp.MustCompile("(?ms)^```(\\w*)\n(.*?)^```")
	fileName  = regexp.MustCompile(`\A(?:#|--|<!--) ([\w./-]+\.(?:yaml|lua|csv|txt|md|po|html))(?: -->)?\n`)
	recordKey = regexp.MustCompile(`(?m)^moves:`)
	typedLine = regexp.MustCompile(`(?m)^\w+> (.*)$`)
)

func pages(t *testing.T) map[string]string {
	root, pages := testenv.Root(t), map[string]string{}
	require.NoError(t, fs.WalkDir(os.DirFS(root), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && (entry.Name() == "node_modules" || path != "." && entry.Name()[0] == '.') {
			return fs.SkipDir
		}
		if err == nil && filepath.Ext(path) == ".md" {
			var text []byte
			text, err = os.ReadFile(filepath.Join(root, path))
			pages[path] = string(text)
		}
		return err
	}))
	return pages
}

// grimoireIn runs the command, and returns all that it prints and whether it succeeds.
func grimoireIn(t *testing.T, dir, stdin string, args ...string) (string, bool) {
	cmd := exec.CommandContext(t.Context(), "grimoire", args...)
	cmd.Dir, cmd.Stdin = dir, strings.NewReader(stdin)
	output, err := cmd.CombinedOutput()
	if exit := new(exec.ExitError); !errors.As(err, &exit) {
		require.NoError(t, err)
	}
	return string(output), err == nil
}

// follow does as a page says. A block that begins with a file's name is that file. In a
// console block each command is run, and must print the lines that follow it, in order.
// What stands after a prompt, as in "red> pass", is typed.
func follow(t *testing.T, page string) {
	dir := t.TempDir()
	// The tutorials' readers copy a block whole, so there the name counts as the file's first line.
	keepsNames := strings.Contains(page, "is a comment that names its file")
	for _, block := range codeBlock.FindAllStringSubmatch(page, -1) {
		if name := fileName.FindStringSubmatch(block[2]); name != nil {
			require.NoError(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name[1])), 0o777))
			text := block[2]
			if !keepsNames {
				text = text[len(name[0]):]
			}
			require.NoError(t, os.WriteFile(filepath.Join(dir, name[1]), []byte(text), 0o666))
		}
		if block[1] != "console" {
			continue
		}
		for _, session := range strings.Split("\n"+block[2], "\n$ grimoire ")[1:] {
			command, shown, _ := strings.Cut(session, "\n")
			typed := ""
			for _, line := range typedLine.FindAllStringSubmatch(shown, -1) {
				typed += line[1] + "\n"
			}
			output, succeeded := grimoireIn(t, dir, typed, strings.Fields(command)...)
			showsFault := strings.HasPrefix(shown, "grimoire: ") || typed == "" && (strings.Contains(shown, "\n  rule ") || strings.Contains(shown, ": error: "))
			require.Equal(t, !showsFault, succeeded, "%s\n%s", command, output)
			for line := range strings.Lines(shown) {
				line = strings.TrimSpace(line)
				if line != "..." {
					require.Contains(t, output, line, command)
					_, output, _ = strings.Cut(output, line)
				}
			}
		}
	}
}

func TestThePagesWithCommandsWorkAsWritten(t *testing.T) {
	all := pages(t)
	for _, path := range testenv.Some([]string{"README.md", "docs/tutorials/first-variant.md", "docs/tutorials/game-from-nothing.md", "docs/notes.md", "docs/records.md", "docs/studies.md", "docs/tune.md", "docs/languages.md", "docs/print.md", "docs/play.md", "docs/saves.md", "docs/editor.md", "docs/debugging.md"}) {
		t.Run(path, func(t *testing.T) {
			t.Parallel()
			require.Contains(t, all[path], "```console")
			follow(t, all[path])
		})
	}
}

func TestTheWalkThroughRunsWithFewerGames(t *testing.T) {
	testenv.NeedsFullSize(t)
	page := regexp.MustCompile(`-n \d+`).ReplaceAllString(pages(t)["docs/too-strong.md"], "-n 2")
	require.Contains(t, page, "```sh\ngrimoire worth")
	follow(t, strings.ReplaceAll(page, "```sh\n", "```console\n$ "))
}

func TestTheTrainingExampleRunsWithFewerGames(t *testing.T) {
	page := pages(t)["docs/training.md"]
	require.Contains(t, page, "```sh\ngrimoire train")
	follow(t, strings.NewReplacer("```sh", "```console", "\ngrimoire ", "\n$ grimoire ", "--library examples", "--library "+testenv.Root(t, "examples"),
		"--time 1m", "-n 2 --seed 1", "-n 200", "-n 1 --max-moves 4").Replace(page))
}

func TestTheDocsRecordsAreValid(t *testing.T) {
	for path, page := range pages(t) {
		for _, block := range codeBlock.FindAllStringSubmatch(page, -1) {
			if block[1] == "yaml" && recordKey.MatchString(block[2]) && !fileName.MatchString(block[2]) {
				output, valid := grimoireIn(t, testenv.Root(t, "examples"), block[2], "validate", "-")
				assert.True(t, valid, "%s: %s", path, output)
			}
		}
	}
}

var (
	link        = regexp.MustCompile(`\]\(([\w./-]*)(?:#([^)]*))?\)`)
	heading     = regexp.MustCompile(`(?m)^#{1,6} +(.*?)\s*$`)
	linkTarget  = regexp.MustCompile(`\]\([^)]*\)`)
	punctuation = regexp.MustCompile(`[^\pL\pM\pN_ -]`)
)

// anchors names a page's headings as GitHub does: "Who's next?" is whos-next, and
// whos-next-1 the second time.
func anchors(page string) (names []string) {
	for _, title := range heading.FindAllStringSubmatch(codeBlock.ReplaceAllString(page, ""), -1) {
		words := punctuation.ReplaceAllString(linkTarget.ReplaceAllString(title[1], ""), "")
		plain := strings.ReplaceAll(strings.ToLower(words), " ", "-")
		name := plain
		for n := 1; slices.Contains(names, name); n++ {
			name = fmt.Sprint(plain, "-", n)
		}
		names = append(names, name)
	}
	return names
}

func TestHeadingsAreNamedAsOnGitHub(t *testing.T) {
	assert.Equal(t, []string{"whos-next", "whos-next-1", "the---seed-of-ask_race", "züge--a-link"},
		anchors("# Who's next?\n## Who's next\n```sh\n# a comment\n```\n### The `--seed` of `ask_race`\n## Züge & [a link](to.md)\n"))
}

func TestTheDocsLinksLeadSomewhere(t *testing.T) {
	all, headings := pages(t), map[string][]string{}
	for name, page := range all {
		headings[name] = anchors(page)
	}
	for from, page := range all {
		for _, found := range link.FindAllStringSubmatch(codeBlock.ReplaceAllString(page, ""), -1) {
			to, anchor := from, found[2]
			if found[1] != "" {
				to = path.Join(path.Dir(from), found[1])
			}
			_, err := os.Stat(testenv.Root(t, to))
			assert.NoError(t, err, from)
			if names, isPage := headings[to]; isPage && anchor != "" {
				assert.Contains(t, names, anchor, "%s links to a heading that %s lacks", from, to)
			}
		}
	}
}
