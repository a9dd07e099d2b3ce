package printing

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/url"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// These types follow "Save File Format" in Tabletop Simulator's knowledge base, with the
// fields that its scripting API and public saves add.

type ttsSave struct {
	SaveName     string
	ObjectStates []*ttsObject
}

type ttsObject struct {
	GUID, Name            string
	Transform             ttsTransform
	Nickname, Description string
	ColorDiffuse          ttsColour
	Locked, Hands         bool
	HideWhenFaceDown      bool
	// CardID is 100 times a key of CustomDeck, plus the face's place on that sheet.
	CardID           int              `json:",omitempty"`
	DeckIDs          []int            `json:",omitempty"`
	CustomDeck       map[int]ttsSheet `json:",omitempty"`
	CustomImage      *ttsImage        `json:",omitempty"`
	ContainedObjects []*ttsObject     `json:",omitempty"`
}

type ttsTransform struct {
	PosX   float64 `json:"posX"`
	PosY   float64 `json:"posY"`
	PosZ   float64 `json:"posZ"`
	RotX   float64 `json:"rotX"`
	RotY   float64 `json:"rotY"`
	RotZ   float64 `json:"rotZ"`
	ScaleX float64 `json:"scaleX"`
	ScaleY float64 `json:"scaleY"`
	ScaleZ float64 `json:"scaleZ"`
}

type ttsColour struct {
	R float64 `json:"r"`
	G float64 `json:"g"`
	B float64 `json:"b"`
}

type ttsSheet struct {
	FaceURL, BackURL    string
	NumWidth, NumHeight int
	// BackIsHidden frees the last place of a sheet, which would else be what others see of a hand.
	BackIsHidden, UniqueBack bool
	Type                     int
}

type ttsImage struct {
	ImageURL, ImageSecondaryURL string
	ImageScalar, WidthScale     float64
	CustomTile                  ttsTile
}

type ttsTile struct {
	Type               int
	Thickness          float64
	Stackable, Stretch bool
}

const (
	sheetColumns, sheetRows = 10, 7
	// ttsUnit is in millimetres. At scale 1 a card is about three units high, and a tile two.
	ttsUnit = 29.0
)

// ttsShapes are rounded rectangle, rectangle and circle. The documentation does not say which way
// its hexagon points, and a circle shows every edge of ours either way.
var ttsShapes = map[string]int{card: 0, tile: 1, hexagon: 4, token: 4}

func checkAddress(address string) error {
	parsed, err := url.Parse(address)
	if address != "" && (err != nil || !slices.Contains([]string{"http", "https", "file"}, parsed.Scheme) || parsed.Host+parsed.Path == "" || strings.ContainsAny(address, "?#")) {
		return fmt.Errorf("--sheets-url takes the address of a folder, such as https://example.org/my-game/, not %q", address)
	}
	return nil
}

var bbCode = regexp.MustCompile(`(?i)\[(/?(?:[bisuc]|sub|sup|url[^\]]*)|-|[0-9a-f]{2}|[0-9a-f]{6}|[0-9a-f]{8})\]`)

// ttsText keeps what the program would read as a code, such as [b], as text.
func ttsText(text string) string { return bbCode.ReplaceAllString(text, "[ $1 ]") }

// ttsTable builds a saved object and its pictures.
type ttsTable struct {
	*kit
	browser *browser
	address string
	files   []file
	objects []*ttsObject
	made    int
	// cardIDs and sheets say where each front is.
	cardIDs map[*face]int
	sheets  map[int]ttsSheet
	// next is where the next object goes, and depth that of the row so far.
	next  point
	depth float64
}

func (k *kit) savedObject(b *browser) ([]file, error) {
	t := &ttsTable{kit: k, browser: b, address: strings.TrimSuffix(k.job.SheetsURL, "/") + "/", cardIDs: map[*face]int{}, sheets: map[int]ttsSheet{}}
	if k.job.SheetsURL == "" {
		dir, err := filepath.Abs(k.job.Out)
		if err != nil {
			return nil, err
		}
		t.address = "file:///" + strings.TrimPrefix(filepath.ToSlash(dir), "/") + "/"
		k.report.note("The sheets are named by their paths, so only this computer shows them. To play with others, host them and give --sheets-url.")
	}
	if err := t.shootSheets(); err != nil {
		return nil, err
	}
	t.addDecks()
	if err := t.addBoards(); err != nil {
		return nil, err
	}
	for _, die := range k.game.Dice {
		if sides := plainSides(die.Faces); k.base == nil && slices.Contains([]int{4, 6, 8, 10, 12, 20}, sides) {
			t.lay(t.object("Die_"+strconv.Itoa(sides), k.dieName(die), 1), size{ttsUnit, ttsUnit})
		}
	}
	data, err := json.MarshalIndent(ttsSave{ttsText(k.game.Title), append([]*ttsObject{}, t.objects...)}, "", "  ")
	return slices.Concat([]file{{k.stem() + ".json", data}}, t.files, []file{k.rulesFile()}), err
}

// host returns a picture's address. Its name changes with its content, since the program caches by address.
func (t *ttsTable) host(id string, data []byte) string {
	name := t.pictureName(id + "_" + digest(data)[:8])
	t.files = append(t.files, file{name, data})
	if strings.HasPrefix(t.address, "file:") {
		return t.address + name
	}
	return t.address + url.PathEscape(name)
}

// onSheet draws faces for a sheet, where a hexagon is cut to the circle that touches its edges.
func onSheet(faces ...*face) (drawings []markup) {
	for _, f := range faces {
		drawing := f.markup()
		if f.form.shape == hexagon {
			drawing = markupf(`<div class="g-round" style="width:%.3[1]fmm;height:%.3[1]fmm">%[2]s</div>`, f.form.width, drawing)
		}
		drawings = append(drawings, drawing)
	}
	return drawings
}

// shootSheets puts the fronts that share a back on as few sheets as hold them.
func (t *ttsTable) shootSheets() error {
	var backs []*face
	fronts := map[*face][]*face{}
	for _, s := range t.stacks {
		if fronts[s.back] == nil {
			backs = append(backs, s.back)
		}
		if !slices.Contains(fronts[s.back], s.front) {
			fronts[s.back] = append(fronts[s.back], s.front)
		}
	}
	for _, back := range backs {
		cell := back.form.size
		if back.form.shape == hexagon {
			cell.height = cell.width
		}
		data, err := shootOne(t.browser, cell, onSheet(back)[0])
		if err != nil {
			return err
		}
		backURL := t.host(back.id, data)
		for faces := range slices.Chunk(fronts[back], sheetColumns*sheetRows) {
			// The program's own dialog takes no fewer than two columns and two rows.
			rows := max(2, (len(faces)+sheetColumns-1)/sheetColumns)
			columns := max(2, (len(faces)+rows-1)/rows)
			m := montage{pixelsFor(cell, columns, rows), columns, rows}
			if data, err = m.shoot(t.browser, cell, onSheet(faces...)...); err != nil {
				return err
			}
			key := len(t.sheets) + 1
			t.sheets[key] = ttsSheet{t.host("sheet_"+strconv.Itoa(key), data), backURL, columns, rows, true, false, ttsShapes[back.form.shape]}
			for i, f := range faces {
				t.cardIDs[f] = 100*key + i
			}
		}
	}
	return nil
}

func (t *ttsTable) object(name, nickname string, scale float64) *ttsObject {
	t.made++
	return &ttsObject{
		GUID: fmt.Sprintf("%06x", 0xa00000+t.made), Name: name, Nickname: ttsText(nickname), ColorDiffuse: ttsColour{1, 1, 1},
		Transform: ttsTransform{PosY: 1, RotY: 180, ScaleX: scale, ScaleY: 1, ScaleZ: scale},
	}
}

// lay puts an object beside the last, in rows.
func (t *ttsTable) lay(object *ttsObject, s size) {
	const rowWidth, gap = 900, 15
	if t.next.x > 0 && t.next.x+s.width > rowWidth {
		t.next, t.depth = point{0, t.next.y + t.depth + gap}, 0
	}
	object.Transform.PosX, object.Transform.PosZ = (t.next.x+s.width/2-rowWidth/2)/ttsUnit, -(t.next.y+s.height/2)/ttsUnit
	t.next.x, t.depth = t.next.x+s.width+gap, max(t.depth, s.height)
	t.objects = append(t.objects, object)
}

// addDecks makes a deck, face down, of the pieces of one form that start together.
func (t *ttsTable) addDecks() {
	type pile struct {
		place, owner string
		back         *face
	}
	var piles []pile
	decks := map[pile]*ttsObject{}
	for _, s := range t.stacks {
		key, shape := pile{cmp.Or(s.place, "components."+s.kind.list.ID), s.owner, s.back}, s.front.form
		scale := shape.height / usualSizes[card].height
		if shape.shape == hexagon {
			scale /= hexagonHeight
		}
		if decks[key] == nil {
			zone := t.zoneNamed(s.place)
			decks[key] = t.object("DeckCustom", t.ownedLabel(cmp.Or(labelOf(zone.ID, zone.Label), s.kind.list.Label), s.owner), scale)
			decks[key].CustomDeck, decks[key].HideWhenFaceDown, piles = map[int]ttsSheet{}, true, append(piles, key)
		}
		deck, id := decks[key], t.cardIDs[s.front]
		deck.CustomDeck[id/100] = t.sheets[id/100]
		for range s.copies {
			one := t.object("Card", s.kind.Name, scale)
			one.Description = ttsText(strings.TrimSpace(s.kind.Text + "\n" + t.factsOf(s.kind)))
			one.CardID, one.CustomDeck, one.Hands, one.HideWhenFaceDown = id, map[int]ttsSheet{id / 100: t.sheets[id/100]}, true, true
			deck.DeckIDs, deck.ContainedObjects = append(deck.DeckIDs, id), append(deck.ContainedObjects, one)
		}
	}
	for _, key := range piles {
		deck := decks[key]
		if len(deck.DeckIDs) == 1 {
			deck = deck.ContainedObjects[0] // a deck holds at least two
		}
		deck.Transform.RotZ = 180
		t.lay(deck, key.back.form.size)
	}
}

func (t *ttsTable) addBoards() error {
	for _, b := range t.boards {
		data, err := shootOne(t.browser, b.size, b.markup())
		if err != nil {
			return err
		}
		address, object := t.host(b.fileID(), data), t.object("Custom_Tile", b.label, b.height/ttsUnit/2)
		object.CustomImage = &ttsImage{address, address, 1, 0, ttsTile{Thickness: 0.1, Stretch: true}}
		t.lay(object, b.size)
		for _, m := range b.markers {
			stone := t.object("go_game_piece_white", m.name, 0.6)
			rgb, _ := strconv.ParseUint(m.colour[1:], 16, 32)
			stone.ColorDiffuse = ttsColour{float64(rgb>>16) / 255, float64(rgb>>8&255) / 255, float64(rgb&255) / 255}
			t.lay(stone, size{10, 10})
		}
	}
	return nil
}
