package printing

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/net/html"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/internal/testenv"
	"github.com/grimoire-engine/grimoire/runtime"
)

const (
	endAtOnce = `function steps.setup() return "turn" end
function steps.turn() ask(players[1], offer.pass()) return result(nil, "over") end`
	twoDecks = `
zones:
  spells: {type: pile, shuffled: true, noun: spell}
  items: {type: pile, shuffled: true, noun: item}
  PLAYER.hand: hand
components:
  spells: {into: spells, list: [{id: bolt, name: Bolt, copies: 7, amount: 2, text: "Deal {amount}."}, {id: ward, text: Block.}]}
  curses: {into: spells, list: [{id: curse, origin: house}]}
  items: {into: items, list: [{id: rope, copies: 2}]}
`
	dot = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><rect width="2" height="2" fill="#00f"/></svg>`
)

// jobFor makes the game "mine" of some YAML, and of pairs of a file's name and its text.
func jobFor(t *testing.T, yaml string, files ...string) Job {
	library := fstest.MapFS{
		"content/mine/game.yaml": {Data: []byte("players: 2\nverbs: {pass: {text: Do nothing.}}\nmessages: {over: Over}\n" + yaml)},
		"scripts/mine/main.lua":  {Data: []byte(endAtOnce)},
	}
	setup := runtime.Setup{Game: "mine"}
	for i := 0; i < len(files); i += 2 {
		name := "content/mine/" + files[i]
		switch files[i] {
		case "main.lua":
			name = "scripts/mine/main.lua"
		case "variants/v.yaml":
			setup.Variants = []string{"v"}
		}
		library[name] = &fstest.MapFile{Data: []byte(files[i+1])}
	}
	return jobIn(t, library, setup)
}

func jobIn(t *testing.T, library fs.FS, setup runtime.Setup) Job {
	rules, err := grimoire.NewLibrary(library).Load(setup)
	require.NoError(t, err)
	// No browser has this name, so that these tests need none.
	job := Job{Rules: rules, Libraries: []fs.FS{library}, Out: t.TempDir(), Format: "html", Paper: "a4", Browser: "no-such-browser"}
	if setup.Variants != nil {
		job.Base, err = grimoire.NewLibrary(library).Load(runtime.Setup{Game: setup.Game})
		require.NoError(t, err)
	}
	return job
}

func example(t *testing.T, game string, options map[string]string) Job {
	return jobIn(t, os.DirFS(testenv.Root(t, "examples")), runtime.Setup{Game: game, Options: options})
}

type printout struct {
	*Report
	source string
	root   *html.Node
}

func printed(t *testing.T, job Job) printout {
	report, err := Print(t.Context(), job)
	require.NoError(t, err)
	data, err := os.ReadFile(report.Files[0])
	require.NoError(t, err)
	root, err := html.Parse(strings.NewReader(string(data)))
	require.NoError(t, err)
	return printout{report, string(data), root}
}

// withClass also takes an element's name.
func withClass(root *html.Node, class string) (found []*html.Node) {
	for n := range root.Descendants() {
		if n.Type == html.ElementNode && (n.Data == class || strings.Contains(" "+attribute(n.Attr, "class")+" ", " "+class+" ")) {
			found = append(found, n)
		}
	}
	return found
}

func textOf(nodes ...*html.Node) (text string) {
	for _, root := range nodes {
		for n := range root.Descendants() {
			if n.Type == html.TextNode {
				text += " " + n.Data
			}
		}
	}
	return strings.Join(strings.Fields(text), " ")
}

type placed struct {
	id string
	point
	size
}

func piecesOn(t *testing.T, page *html.Node) (pieces []placed) {
	for _, n := range withClass(page, "g-piece") {
		p := placed{id: attribute(n.Attr, "data-id")}
		_, err := fmt.Sscanf(attribute(n.Parent.Attr, "style")+attribute(n.Attr, "style"), "transform:translate(%fmm,%fmm)width:%fmm;height:%fmm", &p.x, &p.y, &p.width, &p.height)
		require.NoError(t, err)
		pieces = append(pieces, p)
	}
	return pieces
}

// backsOf finds what lies behind each front when the sheet is turned over on its long edge.
func backsOf(t *testing.T, out printout, paper size) (backs map[string]string, copies map[string]int) {
	backs, copies = map[string]string{}, map[string]int{}
	pages := withClass(out.root, "g-page")
	for i := range len(withClass(out.root, "g-fronts")) {
		fronts, reverse := piecesOn(t, pages[2*i]), piecesOn(t, pages[2*i+1])
		require.Len(t, reverse, len(fronts))
		for n, front := range fronts {
			assert.InDelta(t, paper.width-front.x-front.width, reverse[n].x, 0.002)
			assert.Equal(t, front.y, reverse[n].y)
			assert.Equal(t, front.size, reverse[n].size)
			assert.True(t, front.x >= 6 && front.y >= 6 && front.x+front.width <= paper.width-6 && front.y+front.height <= paper.height-6, front)
			assert.Equal(t, cmp.Or(backs[front.id], reverse[n].id), reverse[n].id)
			backs[front.id] = reverse[n].id
			copies[front.id]++
		}
	}
	return backs, copies
}

var a4 = size{210, 297}

func TestEveryCopyHasItsBackBehindIt(t *testing.T) {
	for name, paper := range map[string]size{"a4": a4, "letter": {215.9, 279.4}} {
		job := jobFor(t, twoDecks+"  coins: {into: PLAYER.hand, look: {shape: token}, list: [{id: coin, copies: 11}]}")
		job.Paper, job.Sizes = name, map[string]string{"items": "tarot"}
		out := printed(t, job)
		backs, copies := backsOf(t, out, paper)
		assert.Equal(t, map[string]int{"bolt": 7, "ward": 1, "curse": 1, "rope": 2, "coin_red": 11, "coin_green": 11}, copies)
		assert.Equal(t, backs["bolt"], backs["curse"])
		assert.Equal(t, backs["coin_red"], backs["coin_green"])
		fronts := withClass(out.root, "g-fronts")
		require.Len(t, fronts, 3, "nine poker cards fit a page")
		assert.Equal(t, size{2.5 * 25.4, 88.9}, piecesOn(t, fronts[0])[0].size)
		assert.Equal(t, size{70, 120}, piecesOn(t, fronts[1])[0].size)
		assert.Empty(t, out.Warnings)
	}
}

func TestBacksCanBeShiftedOrLeftOut(t *testing.T) {
	job := jobFor(t, twoDecks)
	job.BackShift = [2]float64{1, -0.5}
	back := piecesOn(t, withClass(printed(t, job).root, "g-backs")[0])[0]
	assert.Equal(t, point{(210+63.5)/2 + 1, 14.65}, back.point)
	job.NoBacks = true
	assert.Len(t, withClass(printed(t, job).root, "g-page"), 2)
}

func TestTheBluffHasTheSpellsBack(t *testing.T) {
	job := jobIn(t, fstest.MapFS{
		"content/shazamm/print.yaml": {Data: []byte("backs: {spells: back.html}")}, "content/shazamm/back.html": {Data: []byte("<p>Mine</p>")},
	}, runtime.Setup{Game: "shazamm"})
	out := printed(t, job)
	assert.Equal(t, 2*(14+1), out.Cards)
	assert.Equal(t, 30, strings.Count(out.source, "<p>Mine</p>"))
}

func TestDecksShareABackOnlyIfTheyMix(t *testing.T) {
	backs, _ := backsOf(t, printed(t, jobFor(t, twoDecks)), a4)
	assert.NotEqual(t, backs["bolt"], backs["rope"])
	deal := func(zone string) string {
		return strings.Replace(endAtOnce, `return "turn"`, fmt.Sprintf(`game.spells:deal(%[1]s, 1) game.items:deal(%[1]s, 1) return "turn"`, zone), 1)
	}
	withRow := strings.Replace(twoDecks, "zones:", "zones:\n  PLAYER.traps: {type: row, seen-by: owner}", 1)
	backs, _ = backsOf(t, printed(t, jobFor(t, withRow, "main.lua", deal("players[1].hand"))), a4)
	assert.NotEqual(t, backs["bolt"], backs["rope"])
	backs, _ = backsOf(t, printed(t, jobFor(t, withRow, "main.lua", deal("players[1].traps"))), a4)
	assert.Equal(t, backs["bolt"], backs["rope"])

	_, err := Print(t.Context(), jobFor(t, twoDecks, "print.yaml", "backs: {spells: a.html, curses: b.html}", "a.html", "A", "b.html", "B"))
	assert.ErrorContains(t, err, "spells and curses lie face down together")
	_, err = Print(t.Context(), jobFor(t, twoDecks, "print.yaml", "backs: {spells: a.html}", "a.html", "\n{name}"))
	assert.ErrorContains(t, err, "a.html:2: a back has only {game} and {noun}")
	assert.Contains(t, printed(t, jobFor(t, twoDecks, "print.yaml", "sizes: {curses: mini}")).Warnings[0], "can be told apart face down")
}

func TestPiecesThatScriptsCreateFillTheBoard(t *testing.T) {
	job := example(t, "tic-tac-toe", nil)
	_, copies := backsOf(t, printed(t, job), a4)
	assert.Equal(t, map[string]int{"x_red": 5, "o_green": 4}, copies)
	job.Copies = map[string]string{"o": "6"}
	assert.Equal(t, 11, printed(t, job).Tokens)

	out := printed(t, jobFor(t, twoDecks+"  powers: {list: [{id: fly, text: Soar.}]}", "main.lua",
		strings.Replace(endAtOnce, `return "turn"`, `game.items:deal(players[1].hand, 2) players[2].hand:create("rope") return "turn"`, 1)))
	_, copies = backsOf(t, out, a4)
	assert.Equal(t, map[string]int{"bolt": 7, "ward": 1, "curse": 1, "rope": 3}, copies)
	assert.Contains(t, out.Notes[0], "--copies powers=1")
	assert.Contains(t, textOf(withClass(out.root, "g-reference")...), "Soar.")
}

func TestALargeBoardIsTiledWithoutGaps(t *testing.T) {
	out := printed(t, jobFor(t, "zones: {map: {type: board, columns: 10, rows: 14}}", "print.yaml", "sizes: {map: 40}"))
	assert.Len(t, withClass(out.root, "g-cell"), 140)
	var views [][4]float64
	for _, page := range withClass(out.root, "g-boards") {
		part := withClass(withClass(page, "g-lines")[0], "svg")[0]
		var view [4]float64
		_, err := fmt.Sscan(attribute(part.Attr, "viewBox"), &view[0], &view[1], &view[2], &view[3])
		require.NoError(t, err)
		assert.Equal(t, strconv.FormatFloat(view[2], 'f', 3, 64), attribute(part.Attr, "width"), "at its true size")
		assert.True(t, view[2] <= 198 && view[3] <= 285)
		views = append(views, view)
	}
	require.Len(t, views, 8, "on its side it takes 4 × 2 pages, and upright 3 × 3")
	assert.InDelta(t, 8, views[0][2]-views[1][0], 0.01)
	assert.InDelta(t, 8, views[0][3]-views[4][1], 0.01)
	assert.GreaterOrEqual(t, views[7][0]+views[7][2], 14*40.0)
	assert.GreaterOrEqual(t, views[7][1]+views[7][3], 10*40.0)
}

func TestHexagonsAndEdges(t *testing.T) {
	out := printed(t, jobFor(t, `
zones: {isle: {type: board, grid: hex, outline: hexagon, size: 2}}
components:
  tiles:
    into: isle
    rotations: 6
    terrains: {field: khaki, road: {color: white, line: true}}
    list: [{id: way, copies: 2, edges: [field, road, field, field, road, field]}]`))
	cells := withClass(out.root, "g-cell")
	require.Len(t, cells, 7)
	corners := map[string]bool{}
	for _, cell := range cells {
		for _, corner := range strings.Fields(attribute(cell.Attr, "points")) {
			corners[strings.ReplaceAll(corner, "-0.00", "0.00")] = true
		}
	}
	assert.Len(t, corners, 24, "seven hexagons that touch")
	assert.Contains(t, corners, "45.00,0.00", "a cell is as wide as its tile")
	assert.Equal(t, "M50.00,0.00 Q0,0 -50.00,0.00", attribute(withClass(out.root, "g-way")[0].Attr, "d"), "from east to west")
	assert.Len(t, withClass(out.root, "g-hexagon"), 4)
}

func TestTracks(t *testing.T) {
	out := printed(t, jobFor(t, `
tracks:
  PLAYER.pawn: {min: 1, max: 4, start: 2, look: {lane: race}}
  debt: {min: -150, max: 20}
  secret: {min: 0, max: 3, look: {hidden: true}}`))
	boards := withClass(out.root, "g-board")
	require.Len(t, boards, 2)
	assert.Equal(t, "Race 1 2 3 4 ● Pawn: red ▲ Pawn: green", textOf(boards[0]))
	assert.Contains(t, textOf(boards[1]), "8 9 0 10 20")
	assert.Contains(t, textOf(boards[1]), "900 0 -1000")
}

func TestTheReferenceIsForPlayers(t *testing.T) {
	out := printed(t, jobFor(t, twoDecks+`
dice: {die: 8}
options: {mana: {default: 5, text: What you start with.}}
rules: {hand-limit: {text: Hold five., ruling: Ties stand., why: "{player} has too many", origin: house}}`))
	text := textOf(withClass(out.root, "g-reference")...)
	for _, part := range []string{"Hand limit house Hold five. Ruling: Ties stand.", "Pass Do nothing.", "Mana: 5 What you start with.",
		"a die numbered 1 to 8", "7 × Bolt Deal 2.", "1 × Curse house", "not from the published game"} {
		assert.Contains(t, text, part)
	}
	assert.NotRegexp(t, `[{}]|steps|function`, text)
}

func TestATextThatDoesNotFitIsNamed(t *testing.T) {
	words := func(n int) string { return strings.Repeat("Draw a card. ", n) }
	out := printed(t, jobFor(t, fmt.Sprintf("zones: {deck: pile}\ncomponents: {cards: {into: deck, list: [{id: long, text: %s}, {id: endless, text: %s}, {id: wide, text: %s}]}}",
		words(40), words(300), strings.Repeat("龍", 1200))))
	require.Len(t, out.Warnings, 2)
	assert.Contains(t, out.Warnings[0], "the text of endless does not fit on a card of 63.5 × 88.9 mm")
	assert.Contains(t, out.Warnings[1], "the text of wide")
}

func TestChangedPrintsWhatIsStillNeeded(t *testing.T) {
	out := printed(t, jobFor(t, twoDecks+"rules: {old: Old rule., same: Same rule.}\ntracks: {round: {min: 1, max: 5}}", "variants/v.yaml", `
game: mine
rules: {old: remove, fresh: Fresh rule.}
components:
  spells: {list: [{id: bolt, amount: 3}, {id: zap, text: Zap.}]}
  curses: {list: [{id: curse, remove: true}]}
  items: {list: [{id: rope, copies: 3}]}`))
	_, copies := backsOf(t, out, a4)
	assert.Equal(t, map[string]int{"bolt": 7, "zap": 1, "rope": 1}, copies)
	assert.Zero(t, out.Tracks)
	text := textOf(withClass(out.root, "g-reference")...)
	assert.Contains(t, text, "Take out of the box 7 × Bolt 1 × Curse Rules Fresh Fresh rule. Old This no longer applies.")
	assert.NotContains(t, text, "Same rule.")
	assert.NotContains(t, text, "Block.")

	report, err := Print(t.Context(), jobFor(t, strings.Replace(twoDecks, "into: items,", "into: items, keys: [length],", 1),
		"variants/v.yaml", "game: mine\ncomponents: {items: {list: [{id: rope, length: 3}]}}"))
	require.NoError(t, err)
	assert.Empty(t, report.Files)
	assert.Contains(t, report.Warnings[0], "the keys of rope have changed")
}

func TestOnlyItsOwnFilesAreReplaced(t *testing.T) {
	dir := t.TempDir()
	write := func(run string, names ...string) error {
		var files []file
		for _, name := range names {
			files = append(files, file{name, []byte(run + strconv.Itoa(len(names)))})
		}
		_, err := writeFiles(dir, run, files)
		return err
	}
	require.NoError(t, os.WriteFile(filepath.Join(dir, "mine"), []byte("mine"), 0o666))
	assert.ErrorContains(t, write("png", "a", "mine"), "mine is in the way")
	assert.NoFileExists(t, filepath.Join(dir, "a"))
	require.NoError(t, write("png", "a", "b", "c"))
	require.NoError(t, write("pdf", "d"))
	require.NoError(t, os.WriteFile(filepath.Join(dir, "c"), []byte("edited"), 0o666))
	assert.ErrorContains(t, write("png", "c"), "c is in the way")
	require.NoError(t, write("png", "a"))
	assert.NoFileExists(t, filepath.Join(dir, "b"))
	for name, want := range map[string]string{"a": "png1", "c": "edited", "d": "pdf1", "mine": "mine"} {
		data, _ := os.ReadFile(filepath.Join(dir, name))
		assert.Equal(t, want, string(data))
	}
}

func TestBadSettingsNameTheirLine(t *testing.T) {
	for text, want := range map[string]string{
		"\nsize: {}":                       `print.yaml:2: the keys are sizes, copies, templates and backs, not "size"`,
		"sizes:\n  spells: huge":           `print.yaml:2: "huge" is no size`,
		"sizes: {spells: 2x2}":             "print.yaml:1: a side is 8 to 500 mm",
		"sizes: {spells: 300x300}":         "spells: a card of 300 × 300 mm is larger than the paper",
		"sizes: tarot":                     "print.yaml:1: sizes takes a value for each list",
		"copies: {bolt: -1}":               "print.yaml:1: copies are a whole number",
		"copies: {spells: 9000}":           "at most 10000 are printed",
		"templates: {spells: gone.html}":   "print.yaml:1: content/mine/gone.html: file does not exist",
		"templates: {spells: ../../../up}": "is outside the library",
	} {
		_, err := Print(t.Context(), jobFor(t, twoDecks, "print.yaml", text))
		assert.ErrorContains(t, err, want)
	}
	assert.Contains(t, printed(t, jobFor(t, twoDecks, "print.yaml", "sizes: {spels: mini}")).Warnings[0], `print.yaml:1: this game has no "spels"`)
}

func TestWithoutABrowserTheMessageSaysWhatToDo(t *testing.T) {
	job := jobFor(t, twoDecks)
	job.Format = "pdf"
	_, err := Print(t.Context(), job)
	assert.ErrorContains(t, err, "no-such-browser is not a program")
	assert.ErrorContains(t, err, "The format html needs no browser")
}

var outsideAddress = regexp.MustCompile(`(?i)(src|href)="[^"d#]|url\("?[^"d#]|@import`)

func TestTextStaysTextAndPicturesAreStoredOnce(t *testing.T) {
	const sly = `</style><script>alert(1)</script>" onload="x`
	game := fmt.Sprintf(`
title: '%[1]s'
zones: {deck: pile}
components:
  plain: {into: deck, label: '%[1]s', list: [{id: a, name: '%[1]s', text: '%[1]s', copies: 5, look: {image: dot.svg}}]}
  own: {into: deck, keys: [hue, cost], list: [{id: b, name: '%[1]s', hue: "red; background: url(x.png)", copies: 3, look: {image: dot.svg}}, {id: c, cost: 4}]}`, sly)
	out := printed(t, jobFor(t, game, "dot.svg", dot, "print.yaml", "templates: {own: art/own.html}", "art/own.css", "body { color: navy } h1 { margin: 0 }",
		"art/own.html", `<link rel="stylesheet" href="own.css"></div></section><h1 title="{name}" style="color: {hue}">{name}</h1><img src="{image}"><p data-if="cost">Costs {cost}`))
	assert.Empty(t, withClass(out.root, "script"))
	assert.NotRegexp(t, outsideAddress, out.source)
	assert.Equal(t, 1, strings.Count(out.source, "data:image/svg+xml"))
	pieces := withClass(withClass(out.root, "g-fronts")[0], "g-piece")
	require.Len(t, pieces, 9)
	assert.Equal(t, sly+" "+sly+" "+sly, textOf(pieces[0]))
	assert.Equal(t, sly, textOf(pieces[5]))
	assert.Equal(t, []html.Attribute{{Key: "title", Val: sly}, {Key: "style", Val: "color: red background urlx.png"}}, withClass(pieces[5], "h1")[0].Attr)
	assert.Len(t, withClass(pieces[5], "img"), 1)
	assert.Equal(t, "c Costs 4", textOf(pieces[8]))
	assert.Regexp(t, `\.g-a\w+\{& \{ color: navy \} h1 `, out.source)
}

func TestATemplateThatWouldRunOrLoadIsRefusedAtItsLine(t *testing.T) {
	for template, want := range map[string]string{
		`<script>1</script>`:                               "cannot hold <script>",
		`<iframe src="dot.svg"></iframe>`:                  "cannot hold <iframe>",
		`<svg><image href="dot.svg"/></svg>`:               "cannot hold <image>",
		`<svg><title><script>1</script></title></svg><a>`:  "cannot hold <a>",
		`<p onClick="1">`:                                  "cannot use onclick",
		`<meta http-equiv="refresh" content="0">`:          "cannot use http-equiv",
		`<img srcset="dot.svg">`:                           "cannot use srcset",
		`<img src="https://example.invalid/a.png">`:        "outside the library",
		`<img src="../../../a.png">`:                       "outside the library",
		`<link rel=stylesheet href="/a.css">`:              "outside the library",
		`<p style="background: url(//example.invalid/a)">`: "outside the library",
		`<style>p { background: URL( "file:a" ) }</style>`: "outside the library",
		`<style>@import "a.css";</style>`:                  "cannot use @import",
		`<style>p { background: u\72l(a) }</style>`:        `cannot use \`,
		`<style>p { content: image-set("a" 1x) }</style>`:  "cannot use image-set(",
		`<style>} p { color: red }</style>`:                "this } has no partner",
		`<style>p { color: red </style>`:                   "never closed",
		`<style>p { background: url(game.yaml) }</style>`:  "no picture and no font",
		`{amuont}`: `no component of spells has {amuont}`,
	} {
		_, err := Print(t.Context(), jobFor(t, twoDecks, "dot.svg", dot, "print.yaml", "templates: {spells: t.html}", "t.html", "<br>\n"+template))
		assert.ErrorContains(t, err, "content/mine/t.html:2: ", template)
		assert.ErrorContains(t, err, want, template)
	}
}
