package runtime

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/grimoire-engine/grimoire/internal/lang"
)

// A tile in text, here one with a forest to the north and a river from east to west:
//
//	.FFF.
//	rrrrr
//	.....
const tileWidth, tileHeight = 5, 3

// The parts of that picture that each edge takes: as an area, and as a line.
var (
	areaSpots = map[int][][][2]int{
		4: {{{1, 0}, {2, 0}, {3, 0}}, {{4, 1}}, {{1, 2}, {2, 2}, {3, 2}}, {{0, 1}}},
		6: {{{3, 0}, {4, 0}}, {{4, 1}}, {{3, 2}, {4, 2}}, {{0, 2}, {1, 2}}, {{0, 1}}, {{0, 0}, {1, 0}}},
	}
	lineSpots = map[int][][][2]int{
		4: {{{2, 0}}, {{4, 1}, {3, 1}}, {{2, 2}}, {{0, 1}, {1, 1}}},
		6: {{{3, 0}}, {{4, 1}, {3, 1}}, {{3, 2}}, {{1, 2}}, {{0, 1}, {1, 1}}, {{1, 0}}},
	}
)

// terrainMarks gives each terrain a letter: a dot for the ground, a capital for an area, and a small one for a line.
type terrainMarks map[string]rune

func marksOf(terrains []Terrain) terrainMarks {
	marks := terrainMarks{}
	for i, terrain := range terrains {
		marks[terrain.ID] = '?'
		for _, letter := range terrain.ID + "abcdefghijklmnopqrstuvwxyz" {
			if i == 0 && !terrain.Line {
				letter = '.'
			} else if !terrain.Line {
				letter = unicode.ToUpper(letter)
			}
			if (letter == '.' || unicode.IsLetter(letter)) && !slices.Contains(slices.Collect(maps.Values(marks)), letter) {
				marks[terrain.ID] = letter
				break
			}
		}
	}
	return marks
}

func (marks terrainMarks) legend(terrains []Terrain) string {
	return strings.Join(each(terrains, func(t Terrain) string { return string(marks[t.ID]) + " " + t.ID }), "   ") + "   * a line ends"
}

// draw marks a tile's edges. The middle shows what is joined across it, or a * where lines end.
// Where two roads pass each other, a digit at each end says which it is.
func (marks terrainMarks) draw(picture *canvas, x, y int, edges []Edge) {
	for row := range tileHeight {
		picture.write(x, y+row, strings.Repeat(".", tileWidth))
	}
	for _, lines := range []bool{false, true} {
		for i, edge := range edges[:min(len(edges), len(areaSpots[len(edges)]))] {
			mark := marks[edge.Terrain]
			if mark == '.' || unicode.IsLower(mark) != lines {
				continue
			}
			isJoined := isJoined(edges, i)
			spots := areaSpots[len(edges)][i]
			number := joinNumber(edges, i)
			if lines {
				spots = lineSpots[len(edges)][i]
			} else if isJoined {
				spots = slices.Concat(spots, lineSpots[len(edges)][i])
			}
			for _, spot := range spots {
				picture.write(x+spot[0], y+spot[1], string(mark))
			}
			if number > 0 {
				picture.write(x+lineSpots[len(edges)][i][0][0], y+lineSpots[len(edges)][i][0][1], strconv.Itoa(number))
				continue
			}
			// An area that is joined keeps the middle, since a line's letters already show where it goes.
			if middle := &(*picture)[y+1][x+2]; isJoined && !unicode.IsUpper(*middle) {
				*middle = mark
			} else if lines && *middle == '.' {
				*middle = '*'
			}
		}
	}
}

func isJoined(edges []Edge, i int) bool {
	return slices.Contains(edges[:i], edges[i]) || slices.Contains(edges[i+1:], edges[i])
}

// joinNumber tells apart, from 1, the parts of one terrain that run across a tile. It is 0 unless there are several.
func joinNumber(edges []Edge, at int) int {
	var parts []Edge
	for i, edge := range edges {
		if edge.Terrain == edges[at].Terrain && isJoined(edges, i) && !slices.Contains(parts, edge) {
			parts = append(parts, edge)
		}
	}
	if len(parts) < 2 {
		return 0
	}
	return slices.Index(parts, edges[at]) + 1
}

// lieNotes says how a piece lies, where no picture shows it. A tile's edges go clockwise.
func (p *Piece) lieNotes(l *lang.Language) []string {
	switch {
	case p.Edges != nil:
		words := each(p.Edges, func(edge Edge) string { return edge.Terrain })
		for i := range words {
			if number := joinNumber(p.Edges, i); number > 0 {
				words[i] += " " + strconv.Itoa(number)
			}
		}
		return []string{strings.Join(words, "/")}
	case p.Rotation != 0 && p.Facing == "":
		return []string{l.Say("turned {degrees}°", p.Rotation)}
	}
	return nil
}

// RotationText draws, as lines of plain text, each way in which the question lets a tile be turned.
func (q *Question) RotationText() (lines []string) {
	turns := map[string]map[int]*Piece{}
	for _, offer := range q.Offers {
		for _, field := range offer.Fields {
			for _, choice := range field.Choices {
				if tile := choice.Turned; tile != nil && tile.Edges != nil {
					if turns[tile.Name] == nil {
						turns[tile.Name] = map[int]*Piece{}
					}
					turns[tile.Name][tile.Rotation] = tile
				}
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(turns)) {
		var picture canvas
		marks := marksOf(terrains(q.model.Spec))
		for i, rotation := range slices.Sorted(maps.Keys(turns[name])) {
			marks.draw(&picture, i*(tileWidth+3), 0, turns[name][rotation].Edges)
			picture.centre(i*(tileWidth+3), tileHeight, tileWidth, strconv.Itoa(rotation))
		}
		lines = append(append(lines, q.model.Lang.Say("{tile}, by rotation:", name)), picture.lines()...)
	}
	return lines
}
