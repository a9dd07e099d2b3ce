package printing

import (
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/cmd/internal/web/webtest"
	"github.com/grimoire-engine/grimoire/internal/testenv"
)

func printInBrowser(t *testing.T, job Job, format string) *Report {
	webtest.Heavy(t)
	job.Format, job.Browser = format, testenv.Tool(t, "chromium")
	report, err := Print(t.Context(), job)
	require.NoError(t, err)
	return report
}

func picture(t *testing.T, path string) image.Image {
	file, err := os.Open(path)
	require.NoError(t, err)
	defer file.Close()
	decoded, err := png.Decode(file)
	require.NoError(t, err)
	return decoded
}

func rgbAt(img image.Image, x, y int) [3]uint8 {
	c := color.RGBAModel.Convert(img.At(x, y)).(color.RGBA)
	return [3]uint8{c.R, c.G, c.B}
}

var blue = [3]uint8{0, 0, 255}

func boundsOfBlue(img image.Image) (bounds image.Rectangle) {
	for y := range img.Bounds().Dy() {
		for x := range img.Bounds().Dx() {
			if rgbAt(img, x, y) == blue {
				bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return bounds
}

func TestACardInThePDFIsPokerSizeAndMeetsItsBack(t *testing.T) {
	for paper, width := range map[string]float64{"a4": 2100, "letter": 2159} {
		job := jobFor(t, "zones: {deck: pile}\ncomponents: {cards: {into: deck, list: [ace]}}", "dot.svg", dot,
			"print.yaml", "templates: {cards: t.html}\nbacks: {cards: t.html}", "t.html", `<img src="dot.svg" style="display: block; width: 100%; height: 100%; background: blue">`)
		job.Paper = paper
		pdf := printInBrowser(t, job, "pdf").Files[0]
		// At 254 dots an inch a pixel is a tenth of a millimetre.
		require.NoError(t, exec.Command(testenv.Tool(t, "pdftoppm"), "-png", "-r", "254", "-l", "2", "-H", "1200", pdf, filepath.Join(job.Out, "page")).Run())
		first := picture(t, filepath.Join(job.Out, "page-1.png"))
		front, back := boundsOfBlue(first), boundsOfBlue(picture(t, filepath.Join(job.Out, "page-2.png")))
		t.Log(paper, first.Bounds().Dx(), front, back)
		assert.InDelta(t, width, first.Bounds().Dx(), 2)
		assert.InDelta(t, 635, front.Dx(), 2)
		assert.InDelta(t, 889, front.Dy(), 2)
		assert.InDelta(t, front.Min.X, first.Bounds().Dx()-back.Max.X, 2)
		assert.InDelta(t, front.Min.Y, back.Min.Y, 1)
	}
}

func TestTheBrowserMeasuresTextsAndShootsFaces(t *testing.T) {
	words := func(n int) string { return strings.Repeat("Draw a card. ", n) }
	job := jobFor(t, fmt.Sprintf(`
zones: {deck: pile}
components:
  plain: {into: deck, list: [{id: long, text: %[1]s}, {id: endless, text: %[2]s}, {id: art, copies: 4, look: {image: dot.svg}}]}
  own: {into: deck, list: [{id: shrunk, text: %[3]s}, {id: spilt, text: %[1]s}]}`, words(40), words(300), words(8)),
		"dot.svg", dot, "print.yaml", "templates: {own: t.html}", "t.html", `<p style="height: 12mm">{text}</p>`)
	report := printInBrowser(t, job, "png")
	require.Len(t, report.Warnings, 2)
	assert.Contains(t, report.Warnings[0], "text of endless")
	assert.Contains(t, report.Warnings[1], "text of spilt")
	art := picture(t, filepath.Join(job.Out, "mine_art.png"))
	assert.Equal(t, image.Pt(2.5*300, 3.5*300), art.Bounds().Size())
	assert.Equal(t, blue, rgbAt(art, 375, 400))
	sheet, _ := os.ReadFile(filepath.Join(job.Out, "mine_copies.csv"))
	assert.Regexp(t, `(?m)^mine_art.png,mine_back_\w+.png,4,plain$`, string(sheet))
}

func TestEachCardOfASavedObjectPointsAtItsFace(t *testing.T) {
	job := jobFor(t, `
zones: {deck: {type: pile, shuffled: true}, throne: {type: row, noun: king}, map: {type: board, columns: 2, rows: 2}}
components:
  cards: {into: deck, numbers: {from: 1, to: 75}, defaults: {copies: 2, text: "Worth [b] {value}."}}
  kings: {into: throne, list: [king]}`,
		"print.yaml", "templates: {cards: t.html}\nsizes: {cards: 20x28}", "t.html", `<div style="--n: {value}; height: 100%; background: rgb(var(--n) 0 0)"></div>`)
	job.SheetsURL = "https://example.invalid/my-game"
	data, err := os.ReadFile(printInBrowser(t, job, "tts").Files[0])
	require.NoError(t, err)
	// The names are those of the program's documentation.
	type object struct {
		Name, Nickname, Description string
		CardID                      int
		DeckIDs                     []int
		CustomDeck                  map[int]struct {
			FaceURL, BackURL    string
			NumWidth, NumHeight int
			BackIsHidden        bool
		}
		CustomImage      struct{ ImageURL string }
		ContainedObjects []object
	}
	var save struct{ ObjectStates []object }
	require.NoError(t, json.Unmarshal(data, &save))
	require.Len(t, save.ObjectStates, 3)
	pictures := map[string]image.Image{}
	hosted := func(address string) image.Image {
		name, isHosted := strings.CutPrefix(address, "https://example.invalid/my-game/")
		require.True(t, isHosted, address)
		if pictures[name] == nil {
			pictures[name] = picture(t, filepath.Join(job.Out, name))
		}
		return pictures[name]
	}
	deck, king, board := save.ObjectStates[0], save.ObjectStates[1], save.ObjectStates[2]
	assert.Equal(t, []string{"DeckCustom", "Card", "Custom_Tile"}, []string{deck.Name, king.Name, board.Name})
	hosted(board.CustomImage.ImageURL)
	hosted(king.CustomDeck[king.CardID/100].BackURL)
	require.Len(t, deck.ContainedObjects, 150)
	assert.Len(t, deck.CustomDeck, 2)
	for i, card := range deck.ContainedObjects {
		sheet, place := deck.CustomDeck[card.CardID/100], card.CardID%100
		require.Equal(t, deck.DeckIDs[i], card.CardID)
		require.True(t, sheet.BackIsHidden && sheet.NumWidth <= 10 && sheet.NumHeight <= 7 && place < sheet.NumWidth*sheet.NumHeight)
		assert.Equal(t, deck.CustomDeck[1].BackURL, sheet.BackURL)
		faces := hosted(sheet.FaceURL)
		width, height := faces.Bounds().Dx()/sheet.NumWidth, faces.Bounds().Dy()/sheet.NumHeight
		assert.Equal(t, card.Nickname, fmt.Sprint(rgbAt(faces, place%sheet.NumWidth*width+width/2, place/sheet.NumWidth*height+height/2)[0]))
		assert.Equal(t, "Worth [ b ] "+card.Nickname+".", card.Description)
	}
}
