package printing

import (
	_ "embed"
	"fmt"
	"math"
	"slices"
)

//go:embed print.css
var stylesheet string

const (
	// margin is what an office printer leaves white. Three poker cards just fit down Letter.
	margin = 6.0
	// overlap is the strip that two parts of a board both show, for the glue.
	overlap        = 8.0
	mostBoardPages = 400
)

// document is a whole HTML file that can load nothing and run nothing.
func (k *kit) document(body markup) markup {
	paper, class := papers[k.job.Paper], ""
	if k.job.SaveInk {
		class = "g-thrifty"
	}
	code := "" // a game's own texts may be in any language
	if k.lang != nil {
		code = k.lang.Code
	}
	return markupf(`<!doctype html>
<html class="%s" lang="%[8]s"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:">
<title>%[2]s</title>
<style>@page{size:%[3]vmm %[4]vmm;margin:0}:root{--paper-width:%[3]vmm;--paper-height:%[4]vmm}
%s%s</style></head><body>
%s
</body></html>
`, class, k.game.Title, paper.width, paper.height, markup(stylesheet), k.assets.stylesFor(body), body, code)
}

// place puts something on a page. A transform is exact, where a browser rounds "left" to whole pixels.
func (p *builder) place(at point, content markup) {
	p.add(`<div class="g-at" style="transform:translate(%.3fmm,%.3fmm)">%s</div>`+"\n", at.x, at.y, content)
}

// sheet adds one side of a sheet of paper. Its caption runs up the left margin, and lines are drawn on top.
func (k *kit) sheet(p *builder, class, caption string, content, lines markup) {
	paper := papers[k.job.Paper]
	p.add(`<section class="g-page %s">`+"\n"+`%s<svg class="g-lines" viewBox="0 0 %v %v">%s`, class, content, paper.width, paper.height, lines)
	p.add(`<g transform="translate(5 %v) rotate(-90)">`, paper.height-20)
	p.label("g-margin", point{}, 2.2, paper.height-40, caption)
	p.add("</g></svg></section>\n")
}

// grid is how pieces of one form lie on a page. It is centred, so its mirror image is itself.
type grid struct {
	form
	columns, rows int
	gap           float64
	corner        point
}

func gridFor(f form, paper size) (grid, error) {
	g := grid{form: f}
	if f.shape == token || f.shape == hexagon {
		g.gap = 2
	}
	g.columns = int((paper.width - 2*margin + g.gap) / (f.width + g.gap))
	g.rows = int((paper.height - 2*margin + g.gap) / (f.height + g.gap))
	if g.columns == 0 || g.rows == 0 {
		return g, fmt.Errorf("%s is larger than the paper, which holds %v × %v mm", f, tenths(paper.width-2*margin), tenths(paper.height-2*margin))
	}
	g.corner = point{(paper.width + g.gap - float64(g.columns)*(f.width+g.gap)) / 2, (paper.height + g.gap - float64(g.rows)*(f.height+g.gap)) / 2}
	return g, nil
}

func (g grid) at(column, row int) point {
	return point{g.corner.x + float64(column)*(g.width+g.gap), g.corner.y + float64(row)*(g.height+g.gap)}
}

// cutMarks shows where to cut out so many pieces. Rectangles share their cuts, and have a mark
// at each end of a cut and a cross at each corner. Other shapes have their outlines.
func (g grid) cutMarks(pieces int) markup {
	const near, far, arm = 0.8, 4.0, 1.0
	var p builder
	if g.gap > 0 {
		for i := range pieces {
			at := g.at(i%g.columns, i/g.columns)
			middle := point{at.x + g.width/2, at.y + g.height/2}
			if g.shape == hexagon {
				p.add(`<polygon class="g-cut" points="%s"/>`, outline(true, middle, g.width))
			} else {
				p.add(`<circle class="g-cut" cx="%.2f" cy="%.2f" r="%.2f"/>`, middle.x, middle.y, g.width/2)
			}
		}
		return p.markup()
	}
	columns, rows := min(pieces, g.columns), (pieces+g.columns-1)/g.columns
	start, end := g.at(0, 0), g.at(columns, rows)
	p.add(`<path class="g-cut" d="`)
	for column := range columns + 1 {
		x := g.at(column, 0).x
		p.add("M%v v%v M%v v%v ", point{x, start.y - near}, -far, point{x, end.y + near}, far)
		for row := range rows + 1 {
			at := g.at(column, row)
			p.add("M%v h%v M%v v%v ", point{at.x - arm, at.y}, 2*arm, point{at.x, at.y - arm}, 2*arm)
		}
	}
	for row := range rows + 1 {
		y := g.at(0, row).y
		p.add("M%v h%v M%v h%v ", point{start.x - near, y}, -far, point{end.x + near, y}, far)
	}
	p.add(`"/>`)
	return p.markup()
}

// pages lays out the pieces and then the boards. With backs, each front is followed by its reverse.
func (k *kit) pages() (markup, error) {
	var forms []form
	pieces := map[form][]stack{}
	for _, s := range k.stacks {
		if pieces[s.front.form] == nil {
			forms = append(forms, s.front.form)
		}
		pieces[s.front.form] = append(pieces[s.front.form], slices.Repeat([]stack{s}, s.copies)...)
	}
	type sheet struct {
		grid
		pieces []stack
	}
	var sheets []sheet
	for _, f := range forms {
		g, err := gridFor(f, papers[k.job.Paper])
		if err != nil {
			return "", fmt.Errorf("%s: %w", pieces[f][0].kind.list.ID, err)
		}
		for some := range slices.Chunk(pieces[f], g.columns*g.rows) {
			sheets = append(sheets, sheet{g, some})
		}
	}
	var p builder
	for n, s := range sheets {
		var fronts, backs builder
		for i, piece := range s.pieces {
			column, row := i%s.columns, i/s.columns
			fronts.place(s.at(column, row), piece.front.markup())
			mirrored := s.at(s.columns-1-column, row)
			backs.place(point{mirrored.x + k.job.BackShift[0], mirrored.y + k.job.BackShift[1]}, piece.back.markup())
		}
		caption := k.lang.Say("{game} · sheet {sheet} of {sheets} · {width} × {height} mm · print at 100%", k.game.Title, n+1, len(sheets), tenths(s.width), tenths(s.height))
		k.sheet(&p, "g-fronts", caption, fronts.markup(), s.cutMarks(len(s.pieces)))
		if !k.job.NoBacks {
			k.sheet(&p, "g-backs", k.lang.Say("{game} · backs of sheet {sheet} · print on both sides, flipped on the long edge", k.game.Title, n+1), backs.markup(), "")
		}
	}
	err := k.boardPages(&p)
	return p.markup(), err
}

// boardPages stacks the boards that fit a page, and tiles each of the others over several.
func (k *kit) boardPages(p *builder) error {
	const gap, edge = 4.0, 7.0
	paper := papers[k.job.Paper]
	room := size{paper.width - 2*edge, paper.height - 2*edge}
	oneSided := func(caption string, content, lines markup) {
		k.sheet(p, "g-boards", caption, content, lines)
		if !k.job.NoBacks && len(k.stacks) > 0 {
			k.sheet(p, "g-blank", k.lang.Say("{game} · this side stays empty", k.game.Title), "", "")
		}
	}
	var shared markup
	used := 0.0
	flush := func() {
		if shared != "" {
			oneSided(k.lang.Say("{game} · print at 100%", k.game.Title), shared, "")
		}
		shared, used = "", 0
	}
	for n, b := range k.boards {
		if b.width <= room.width && b.height <= room.height {
			if used+b.height > room.height {
				flush()
			}
			var one builder
			one.place(point{(paper.width - b.width) / 2, edge + used}, b.markup())
			shared, used = shared+one.markup(), used+b.height+gap
			continue
		}
		parts := tilingOf(b.size, room)
		if parts.columns*parts.rows > mostBoardPages {
			return fmt.Errorf("%s would take %d pages, and the most is %d; make its cells smaller with --size", b.id, parts.columns*parts.rows, mostBoardPages)
		}
		flush()
		for i := range parts.columns * parts.rows {
			column, row := i%parts.columns, i/parts.columns
			// The first part holds the drawing, and the others refer to it.
			drawing := markupf(`<use href="#g-board-%d"/>`, n)
			if i == 0 {
				drawing = markupf(`<g id="g-board-%d" class="g-board">%s</g>`, n, b.drawing)
			}
			caption := k.lang.Say("{game} · {board} · row {row} of {rows}, column {column} of {columns}", k.game.Title, b.label, row+1, parts.rows, column+1, parts.columns)
			if caption += " · " + k.lang.Say("Cut along the top and left lines, and lay them on the dashed lines of the parts before."); parts.columns*parts.rows == 1 {
				caption = k.lang.Say("{game} · print at 100%", k.game.Title)
			}
			oneSided(caption, "", parts.draw(column, row, point{edge + 1, edge}, drawing))
		}
	}
	flush()
	return nil
}

// tiling cuts a board into equal parts. Each also shows a strip of those to its right and below.
type tiling struct {
	columns, rows int
	step          size
	// turned means that the board lies on its side, which can take fewer pages.
	turned bool
}

func tilingOf(whole, room size) tiling {
	along := func(length, room float64) (int, float64) {
		parts := max(1, math.Ceil((length-overlap)/(room-overlap)))
		return int(min(parts, 1e4)), (length - overlap) / parts
	}
	var upright, turned tiling
	upright.columns, upright.step.width = along(whole.width, room.width)
	upright.rows, upright.step.height = along(whole.height, room.height)
	turned.columns, turned.step.width = along(whole.height, room.width)
	turned.rows, turned.step.height = along(whole.width, room.height)
	if turned.turned = true; turned.columns*turned.rows < upright.columns*upright.rows {
		return turned
	}
	return upright
}

func (t tiling) draw(column, row int, at point, drawing markup) markup {
	shown := size{t.step.width + overlap, t.step.height + overlap}
	if t.turned {
		drawing = markupf(`<g transform="translate(%.3f 0) rotate(90)">%s</g>`, float64(t.columns)*t.step.width+overlap, drawing)
	}
	var p builder
	p.add(`<svg x="%v" y="%v" width="%.3[3]f" height="%.3[4]f" viewBox="%.3[5]f %.3[6]f %.3[3]f %.3[4]f">%[7]s</svg>`,
		at.x, at.y, shown.width, shown.height, float64(column)*t.step.width, float64(row)*t.step.height, drawing)
	p.add(`<path class="g-cut" d="M%v V%.2f H%.2f"/>`, point{at.x, at.y + shown.height}, at.y, at.x+shown.width)
	if column < t.columns-1 {
		p.add(`<path class="g-join" d="M%v v%.2f"/>`, point{at.x + t.step.width, at.y}, shown.height)
	}
	if row < t.rows-1 {
		p.add(`<path class="g-join" d="M%v h%.2f"/>`, point{at.x, at.y + t.step.height}, shown.width)
	}
	return p.markup()
}
