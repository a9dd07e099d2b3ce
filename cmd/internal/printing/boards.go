package printing

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"github.com/grimoire-engine/grimoire/runtime"
)

// board is a drawing of any size, in SVG whose unit is the millimetre.
type board struct {
	id, label string
	size
	drawing markup
	isTrack bool
	markers []marker
}

const (
	headingHeight = 8.0
	// rim is the room around a board's cells, which holds the seats' sides.
	rim = 3.0
)

func (b *board) markup() markup {
	return markupf(`<svg class="g-board" viewBox="0 0 %.2[1]f %.2[2]f" style="width:%.2[1]fmm;height:%.2[2]fmm">%[3]s</svg>`, b.width, b.height, b.drawing)
}

// label writes a text around a point, in type no larger than fits some width.
func (p *builder) label(class string, at point, largest, width float64, text string) {
	p.add(`<text class="%s" x="%.2f" y="%.2f" font-size="%.2f">%s</text>`, class, at.x, at.y, min(largest, width/textWidth(text+" ", true)), text)
}

func (k *kit) ownedLabel(label, owner string) string {
	if owner == "" {
		return label
	}
	return k.lang.Say("{track}: {player}", label, owner)
}

func (k *kit) drawBoards() (boards []*board) {
	for i := range k.trials.start.Zones {
		if zone := &k.trials.start.Zones[i]; zone.Type == "board" && !zone.Grows && !zone.Look.Hidden && len(zone.Cells) > 0 {
			boards = append(boards, k.drawBoard(zone))
		}
	}
	return boards
}

// cellSize is that of the largest piece that lay on a board, and leaves room around a token.
func (k *kit) cellSize(zone *runtime.Zone) size {
	cell := k.settings.sizes[zone.ID]
	if cell.width == 0 || slices.ContainsFunc(k.lists, func(l *list) bool { return l.ID == zone.ID }) {
		cell = size{}
		for _, kind := range k.kinds {
			if k.trials.boards[kind.ID][zone.ID] {
				spare := map[string]float64{card: 2, token: 4}[kind.form.shape]
				cell = size{max(cell.width, kind.form.width+spare), max(cell.height, kind.form.height+spare)}
			}
		}
	}
	cell = cmp.Or(cell, size{30, 30})
	if zone.Layout == "hex" {
		cell.height = cell.width * hexagonHeight
	}
	return cell
}

// middles places a board's cells, with the top left of their box at 0, 0.
func middles(zone *runtime.Zone, cell size) (points map[string]point, whole size) {
	step := point{cell.width, cell.height}
	switch zone.Layout {
	case "hex":
		step.y *= 0.75
	case "links":
		// The two nearest cells leave room for a link's length between them.
		nearest := math.Inf(1)
		for i, a := range zone.Cells {
			for _, b := range zone.Cells[:i] {
				if distance := math.Hypot(a.X-b.X, a.Y-b.Y); distance > 0 {
					nearest = min(nearest, distance)
				}
			}
		}
		step.x = 1.5 * max(cell.width, cell.height) / nearest
		step.y = step.x
	}
	columns := cmp.Or(zone.Columns, max(1, int(180/cell.width)))
	points = map[string]point{}
	least := point{math.Inf(1), math.Inf(1)}
	for i, c := range zone.Cells {
		if zone.Layout == "" {
			c.X, c.Y = float64(i%columns), float64(i/columns)
		}
		points[c.ID] = point{c.X * step.x, c.Y * step.y}
		least = point{min(least.x, c.X*step.x), min(least.y, c.Y*step.y)}
	}
	for id, p := range points {
		points[id] = point{p.x - least.x + cell.width/2, p.y - least.y + cell.height/2}
		whole = size{max(whole.width, p.x-least.x+cell.width), max(whole.height, p.y-least.y+cell.height)}
	}
	return points, whole
}

func (k *kit) drawBoard(zone *runtime.Zone) *board {
	cell := k.cellSize(zone)
	points, inner := middles(zone, cell)
	b := &board{id: zone.Path, label: k.ownedLabel(labelOf(zone.ID, zone.Label), zone.Owner), size: size{inner.width + 2*rim, inner.height + 2*rim + headingHeight}}
	var p builder
	p.label("g-heading", point{rim, headingHeight / 2}, 5, inner.width, b.label)
	p.add(`<g transform="translate(%v %v)" style="--tone:%s">`, rim, rim+headingHeight, cmp.Or(zone.Look.Color, "#b9a779"))
	shape := func(at point) markup {
		switch zone.Layout {
		case "hex":
			return markupf(`polygon points="%s"`, outline(true, at, cell.width))
		case "links":
			return markupf(`rect x="%.2f" y="%.2f" width="%.2f" height="%.2f" rx="10"`, at.x-cell.width/2, at.y-cell.height/2, cell.width, cell.height)
		}
		return markupf(`rect x="%.2f" y="%.2f" width="%.2f" height="%.2f"`, at.x-cell.width/2, at.y-cell.height/2, cell.width, cell.height)
	}
	// A side's cells are drawn beneath, moved outward, so that a band of them shows.
	for _, side := range zone.Sides {
		colour, _ := k.emblem(side.Owner)
		out := outward(points, side.Cells, inner)
		for _, id := range side.Cells {
			p.add(`<%s fill="%s"/>`, shape(point{points[id].x + out.x*rim, points[id].y + out.y*rim}), colour)
		}
	}
	drawLinks(&p, zone, points)
	for _, c := range zone.Cells {
		at := points[c.ID]
		p.add(`<%s class="g-cell"/>`, shape(at))
		if zone.Layout == "links" || zone.Layout == "" && zone.Columns == 0 {
			p.label("g-place", at, 4.5, cell.width-2, k.idInWords(c.ID))
		} else {
			p.label("g-coordinate", at, 3.5, cell.width-2, c.ID)
		}
	}
	p.add("</g>")
	b.drawing = p.markup()
	return b
}

// outward points from the middle of a board to one of its sides, at a right angle to the side.
func outward(points map[string]point, side []string, whole size) point {
	if len(side) == 0 {
		return point{}
	}
	first, last := points[side[0]], points[side[len(side)-1]]
	away := point{(first.x + last.x - whole.width) / 2, (first.y + last.y - whole.height) / 2}
	out := point{first.y - last.y, last.x - first.x}
	if len(side) == 1 {
		out = away
	}
	length := math.Copysign(max(1e-9, math.Hypot(out.x, out.y)), out.x*away.x+out.y*away.y)
	return point{out.x / length, out.y / length}
}

func drawLinks(p *builder, zone *runtime.Zone, points map[string]point) {
	var lengths builder
	for _, c := range zone.Cells {
		for _, link := range c.Links {
			if from, to := points[c.ID], points[link.To]; c.ID < link.To {
				p.add(`<path class="g-link" d="M%v L%v"/>`, from, to)
				if middle := (point{(from.x + to.x) / 2, (from.y + to.y) / 2}); link.Length != 1 {
					lengths.add(`<circle class="g-length" cx="%.2f" cy="%.2f" r="4"/>`, middle.x, middle.y)
					lengths.label("g-place", middle, 4.5, 8, strconv.Itoa(link.Length))
				}
			}
		}
	}
	p.add("%s", lengths.markup())
}
