package printing

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/grimoire-engine/grimoire/runtime"
)

type point struct{ x, y float64 }

func (p point) String() string { return fmt.Sprintf("%.2f,%.2f", p.x, p.y) }

// cornersOf lists the corners of a cell of width 1 around its middle, clockwise from where its first edge begins.
func cornersOf(isHexagon bool) []point {
	if isHexagon {
		const top, side = hexagonHeight / 2, hexagonHeight / 4
		return []point{{0, -top}, {0.5, -side}, {0.5, side}, {0, top}, {-0.5, side}, {-0.5, -side}}
	}
	return []point{{-0.5, -0.5}, {0.5, -0.5}, {0.5, 0.5}, {-0.5, 0.5}}
}

// outline gives the points of a cell's polygon.
func outline(isHexagon bool, middle point, width float64) (points string) {
	for _, corner := range cornersOf(isHexagon) {
		points += point{middle.x + corner.x*width, middle.y + corner.y*width}.String() + " "
	}
	return points
}

var spareColours = []string{"#cfd9a5", "#b5763c", "#3f8fdc", "#2c6b3f", "#8e5bd6", "#d8b43e", "#777777", "#cf4f94"}

func terrainColour(terrains []runtime.Terrain, i int) string {
	return cmp.Or(terrains[i].Color, spareColours[i%len(spareColours)])
}

// drawEdges draws a tile as the web table does. Edges that are joined make one area or one line.
func drawEdges(edges []runtime.Edge, terrains []runtime.Terrain) markup {
	corners := cornersOf(len(edges) == 6)
	corner := func(i int) point { return point{100 * corners[i%len(corners)].x, 100 * corners[i%len(corners)].y} }
	middle := func(i int) point { return point{(corner(i).x + corner(i+1).x) / 2, (corner(i).y + corner(i+1).y) / 2} }
	var ends, areas, lines builder
	for first, edge := range edges {
		var own []int
		for i := range edges {
			if edges[i].Part == edge.Part {
				own = append(own, i)
			}
		}
		if own[0] != first {
			continue
		}
		terrain := slices.IndexFunc(terrains, func(t runtime.Terrain) bool { return t.ID == edge.Terrain })
		colour, path := terrainColour(terrains, terrain), ""
		switch {
		case terrains[terrain].Line:
			for _, i := range own {
				path += fmt.Sprintf("M%v L0,0 ", middle(i))
			}
			if len(own) == 2 {
				path = fmt.Sprintf("M%v Q0,0 %v", middle(own[0]), middle(own[1]))
			}
			// The dark rim keeps a white road visible on white paper.
			way := markupf(`<path class="g-verge" d="%[1]s"/><path class="g-way" d="%[1]s" stroke="%[2]s"/>`, path, colour)
			if len(own) > 1 {
				lines.add("%s", way)
			} else {
				ends.add(`%s<circle class="g-end" r="13" fill="%s"/>`, way, colour)
			}
		case terrain > 0:
			for n, i := range own {
				path += fmt.Sprintf("L%v ", corner(i+1))
				if next := corner(own[(n+1)%len(own)]); next != corner(i+1) {
					path += fmt.Sprintf("Q0,0 %v ", next)
				}
			}
			areas.add(`<path class="g-area" d="M%v %sZ" fill="%s"/>`, corner(first), path, colour)
		}
	}
	ground := terrainColour(terrains, 0)
	if terrains[0].Line {
		ground = "#e6dcc0"
	}
	return markupf(`<svg class="g-edges" viewBox="-50 %.2f 100 %.2f" preserveAspectRatio="none"><polygon class="g-ground" points="%s" fill="%s"/>%s%s%s</svg>`,
		corner(0).y, -2*corner(0).y, outline(len(edges) == 6, point{}, 100), ground, ends.markup(), areas.markup(), lines.markup())
}
