package runtime

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/grimoire-engine/grimoire/internal/sorting"
)

// widestPicture bounds a map's text. The pieces of a wider one are only listed.
const widestPicture = 400

// canvas is lines of text that can be written at any position.
type canvas [][]rune

func (c *canvas) write(x, y int, text string) {
	for len(*c) <= y {
		*c = append(*c, nil)
	}
	line := &(*c)[y]
	for _, letter := range text {
		for len(*line) <= x {
			*line = append(*line, ' ')
		}
		(*line)[x] = letter
		x++
	}
}

func (c *canvas) centre(x, y, width int, text string) {
	c.write(x+(width-utf8.RuneCountInString(text))/2, y, text)
}

func (c *canvas) lines() []string {
	return each(*c, func(line []rune) string { return strings.TrimRight("  "+string(line), " ") })
}

// mapText draws a board that has a Layout: a picture, and then what the picture cannot say.
func (z *Zone) mapText() []string {
	if z.Layout == "links" {
		return append(z.linksPicture(), z.linksText()...)
	}
	key := z.newKey()
	lines := z.gridPicture(key)
	isDrawn := lines != nil
	var notes []string
	for _, side := range z.Sides {
		notes = append(notes, side.ID+": "+z.names.Of(side.Owner))
	}
	if notes != nil {
		lines = append(lines, "  Sides: "+strings.Join(notes, " · "))
	}
	if key.tiles && isDrawn {
		lines = append(lines, "  "+marksOf(z.Terrains).legend(z.Terrains), "  "+z.tileNames())
	}
	return append(lines, z.standingText(key, !isDrawn)...)
}

// tileNames says which tile lies where, since a picture shows only edges.
func (z *Zone) tileNames() string {
	at := map[string][]string{}
	for _, cell := range z.Cells {
		if tile, _ := cell.split(); tile != nil {
			named := *tile
			named.Edges, named.Rotation = nil, 0
			name := z.pieceText(named, false)
			at[name] = append(at[name], cell.ID)
		}
	}
	return strings.Join(each(slices.Sorted(maps.Keys(at)), func(name string) string { return name + ": " + strings.Join(at[name], ", ") }), " · ")
}

// mapKey gives each piece on a map a short sign: [R] for red's only kind, or [Rqu] for red's queen.
type mapKey struct {
	owners, kinds map[string]string
	tiles         bool
}

func (z *Zone) newKey() mapKey {
	owners, kinds, key := map[string]bool{}, map[string]bool{}, mapKey{}
	for _, cell := range z.Cells {
		for _, piece := range cell.Pieces {
			if key.tiles = key.tiles || piece.Edges != nil; piece.Edges == nil {
				owners[strings.ToUpper(piece.Owner)], kinds[cmp.Or(piece.Kind, "?")] = true, true
			}
		}
	}
	key.owners, key.kinds = abbreviate(owners, 1), abbreviate(kinds, 2)
	if len(kinds) == 1 && !owners[""] && !kinds["?"] {
		key.kinds = nil
	}
	return key
}

// abbreviate cuts each word to its first letters, and numbers those that come out alike.
func abbreviate(words map[string]bool, letters int) map[string]string {
	short, uses := map[string]string{}, map[string]int{}
	for _, word := range slices.Sorted(maps.Keys(words)) {
		start := string([]rune(word)[:min(letters, utf8.RuneCountInString(word))])
		if uses[start]++; uses[start] > 1 {
			start += strconv.Itoa(uses[start])
		}
		short[word] = start
	}
	return short
}

func (k mapKey) sign(piece Piece) string {
	return k.owners[strings.ToUpper(piece.Owner)] + k.kinds[cmp.Or(piece.Kind, "?")]
}

// split gives a cell's topmost tile, if it has one, and the pieces that are no tiles.
func (c *Cell) split() (tile *Piece, standing []Piece) {
	for i, piece := range c.Pieces {
		if piece.Edges != nil {
			tile = &c.Pieces[i]
		} else {
			standing = append(standing, piece)
		}
	}
	return tile, standing
}

// label is what stands for a cell in one line: its top piece, with a + if more lie below.
func (k mapKey) label(cell *Cell, empty string) string {
	_, standing := cell.split()
	if len(standing) == 0 {
		return empty
	}
	top := standing[len(standing)-1]
	return "[" + k.sign(top) + arrows[top.Facing] + strings.Repeat("+", min(1, len(standing)-1)) + "]"
}

var arrows = map[string]string{"north": "↑", "north-east": "↗", "east": "→", "south-east": "↘", "south": "↓", "south-west": "↙", "west": "←", "north-west": "↖"}

// ranks numbers some coordinates from 0, and shortens long gaps by an even amount.
func ranks(cells []Cell, coordinate func(Cell) float64) (rank map[float64]int, most int) {
	rank = map[float64]int{}
	values := each(cells, coordinate)
	sorting.Stable(values, cmp.Compare)
	values = slices.Compact(values)
	for i := 1; i < len(values); i++ {
		gap := int(values[i] - values[i-1])
		most += min(gap, 4+gap%2)
		rank[values[i]] = most
	}
	return rank, most
}

// axes splits a cell's name: "b" and "12", or "x-1" and "y2".
func (z *Zone) axes(id string) (column, row string) {
	at := len(strings.TrimRight(id, "0123456789"))
	if z.Grows {
		at = max(0, strings.IndexByte(id, 'y'))
	}
	return id[:at], id[at:]
}

// gridPicture names a square grid's columns and rows at its rim. Hexagons have their names
// where they are empty, and beside a row that is full.
func (z *Zone) gridPicture(key mapKey) []string {
	isHex := z.Layout == "hex"
	empty := func(cell *Cell) string { return map[bool]string{true: cell.ID, false: "."}[isHex] }
	width, height, left, top := tileWidth, tileHeight, 0, 0
	if !key.tiles {
		width, height = 1, 1
	}
	for i := range z.Cells {
		column, row := z.axes(z.Cells[i].ID)
		if !key.tiles {
			width = max(width, len(column), utf8.RuneCountInString(key.label(&z.Cells[i], empty(&z.Cells[i]))))
		}
		if !isHex {
			left, top = max(left, len(row)+1), 1
		}
	}
	halfPitch := width/2 + 1
	columns, last := ranks(z.Cells, func(c Cell) float64 { return 2 * c.X })
	rows, _ := ranks(z.Cells, func(c Cell) float64 { return c.Y })
	if last*halfPitch > widestPicture {
		return nil
	}
	var picture canvas
	marks := marksOf(z.Terrains)
	for i := range z.Cells {
		cell := &z.Cells[i]
		x, y := left+columns[2*cell.X]*halfPitch, top+rows[cell.Y]*height
		column, row := z.axes(cell.ID)
		if !isHex {
			picture.centre(x, 0, width, column)
			picture.write(0, y+height/2, row)
		}
		switch tile, standing := cell.split(); {
		case tile != nil:
			marks.draw(&picture, x, y, tile.Edges)
			if len(standing) > 0 {
				piece := standing[len(standing)-1]
				picture.centre(x+1, y+1, width-2, string([]rune(key.sign(piece))[0])+arrows[piece.Facing])
			}
		case !key.tiles:
			picture.centre(x, y, width, key.label(cell, empty(cell)))
		case len(standing) > 0:
			picture.write(x, y+1, key.label(cell, ""))
		case len(cell.ID) <= width:
			picture.centre(x, y+1, width, cell.ID)
		default:
			picture.centre(x, y+1, width, column)
			picture.centre(x, y+2, width, row)
		}
	}
	if isHex {
		for row, span := range z.fullRows() {
			picture.write(last*halfPitch+width+2, rows[row]*height+height/2, span)
		}
	}
	return picture.lines()
}

// fullRows gives the first and the last name of each row in which no cell is empty.
func (z *Zone) fullRows() map[float64]string {
	rows, spans := map[float64][]Cell{}, map[float64]string{}
	for _, cell := range z.Cells {
		rows[cell.Y] = append(rows[cell.Y], cell)
	}
	for y, row := range rows {
		if !slices.ContainsFunc(row, func(cell Cell) bool { return cell.Pieces == nil }) {
			spans[y] = z.lang.Say("{least} to {most}", row[0].ID, row[len(row)-1].ID)
		}
	}
	return spans
}

// standingText says what each sign means, and where such pieces are.
func (z *Zone) standingText(key mapKey, tilesToo bool) (lines []string) {
	at := map[string][]string{}
	for _, cell := range z.Cells {
		_, standing := cell.split()
		if tilesToo {
			standing = cell.Pieces
		}
		standing = heapsOf(standing)
		for i, piece := range standing {
			where := cell.ID + piece.heapText()
			piece.Heap = 0
			if piece.Facing != "" {
				where = z.lang.Say("{cell} facing {direction}", where, piece.Facing)
			}
			if len(standing) > 1 {
				where += " " + z.lang.Say("({count} of {values})", i+1, len(standing))
			}
			piece.Name = cmp.Or(piece.Name, z.lang.Say("face down"))
			what := z.pieceText(piece, false)
			if piece.Edges == nil {
				what = "[" + key.sign(piece) + "] " + what
			}
			at[what] = append(at[what], where)
		}
	}
	for _, what := range slices.Sorted(maps.Keys(at)) {
		lines = append(lines, "  "+what+": "+strings.Join(at[what], ", "))
	}
	return lines
}

// linksText lists each named cell with its pieces and its links.
func (z *Zone) linksText() (lines []string) {
	for _, cell := range z.Cells {
		line := "  " + cell.ID
		if len(cell.Pieces) > 0 {
			line += ": " + z.cellText(cell, false)
		}
		if len(cell.Links) > 0 {
			line += " → " + strings.Join(each(cell.Links, func(link Link) string {
				if link.Length == 1 {
					return link.To
				}
				return link.To + " (" + strconv.Itoa(link.Length) + ")"
			}), ", ")
		}
		lines = append(lines, line)
	}
	return lines
}

// linksPicture draws named cells with dotted links, at the least size at which no names overlap.
func (z *Zone) linksPicture() []string {
	if len(z.Cells) == 0 {
		return nil
	}
	xs, ys := each(z.Cells, func(c Cell) float64 { return c.X }), each(z.Cells, func(c Cell) float64 { return c.Y })
	left, top := slices.Min(xs), slices.Min(ys)
	span, margin := max(slices.Max(xs)-left, slices.Max(ys)-top, 1e-6), slices.Max(each(z.Cells, func(c Cell) int { return len(c.ID) }))/2+1
	for width := 40.0; width <= 120 && len(z.Cells) <= 300; width += 20 {
		// A letter is about two and a half times as high as it is wide.
		at := map[string][2]int{}
		for _, cell := range z.Cells {
			at[cell.ID] = [2]int{margin + int(math.Round((cell.X-left)/span*width)), int(math.Round((cell.Y - top) / span * width / 2.5))}
		}
		if picture, legible := z.drawLinks(at); legible {
			return picture.lines()
		}
	}
	return nil
}

func (z *Zone) drawLinks(at map[string][2]int) (picture canvas, legible bool) {
	for i, cell := range z.Cells {
		from := at[cell.ID]
		for _, other := range z.Cells[:i] {
			to := at[other.ID]
			if max(from[1]-to[1], to[1]-from[1]) < 2 && max(from[0]-to[0], to[0]-from[0]) < (len(cell.ID)+len(other.ID))/2+4 {
				return nil, false
			}
		}
		for _, link := range cell.Links {
			across, down := float64(at[link.To][0]-from[0]), float64(at[link.To][1]-from[1])
			for step, steps := 1.0, max(math.Abs(across)/2, math.Abs(down)); step < steps && cell.ID < link.To; step++ {
				picture.write(from[0]+int(math.Round(across*step/steps)), from[1]+int(math.Round(down*step/steps)), "·")
			}
		}
	}
	for _, cell := range z.Cells {
		name := " " + cell.ID + " "
		if len(cell.Pieces) > 0 {
			name = "[" + cell.ID + "]"
		}
		picture.write(at[cell.ID][0]-len(name)/2, at[cell.ID][1], name)
	}
	return picture, true
}
