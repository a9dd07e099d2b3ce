package printing

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"github.com/grimoire-engine/grimoire/runtime"
)

// marker shows one track's value.
type marker struct{ name, colour, sign string }

const (
	space        = 17.0
	spacesInARow = 11
	// A longer track is a counter, with a row for each digit.
	mostSpaces = 121
)

// drawTracks gives each track a run of spaces. Those with one lane share a run.
func (k *kit) drawTracks() (boards []*board) {
	var runs [][]runtime.Variable
	for _, v := range k.trials.start.Variables {
		if v.Look.Hidden || !v.Track && v.Look.Lane == "" {
			continue
		}
		if i := slices.IndexFunc(runs, func(run []runtime.Variable) bool { return v.Look.Lane != "" && run[0].Look.Lane == v.Look.Lane }); i >= 0 {
			runs[i] = append(runs[i], v)
		} else {
			runs = append(runs, []runtime.Variable{v})
		}
	}
	for _, run := range runs {
		boards = append(boards, k.drawTrack(run))
	}
	return boards
}

// spanOf is the range of all that share a run. One without ends counts up to 999.
func spanOf(run []runtime.Variable) (least, most int) {
	least, most = math.MaxInt32, math.MinInt32
	for _, v := range run {
		if v.Range != nil && v.Look.Shape != "gaps" {
			least, most = min(least, v.Range[0]), max(most, v.Range[1])
		}
	}
	if least > most {
		return 0, 999
	}
	return least, most
}

// spacesOf lists the numbers of a track, row by row.
func spacesOf(least, most int) (rows [][]int, isCounter bool) {
	if most-least < mostSpaces {
		var all []int
		for n := least; n <= most; n++ {
			all = append(all, n)
		}
		// Longer tracks go in tens, which are easier to find.
		if len(all) > spacesInARow {
			return slices.Collect(slices.Chunk(all, 10)), false
		}
		return [][]int{all}, false
	}
	for place := 1; place <= max(most, -least); place *= 10 {
		row := make([]int, 10)
		for digit := range row {
			row[digit] = digit * place
		}
		rows = append(rows, row)
	}
	if least < 0 {
		// A row of its own reaches every negative number: -3 is -1000 + 900 + 90 + 7.
		rows = append(rows, []int{0, -10 * rows[len(rows)-1][1]})
	}
	return rows, true
}

// spacesFor gives the row and the column of each marker that shows a number, or nil if none can.
func spacesFor(number int, rows [][]int, isCounter bool) (spaces [][2]int) {
	for r, row := range slices.Backward(rows) {
		part := number
		if isCounter && number < 0 {
			part = slices.Min(row)
		} else if isCounter {
			part -= number % row[1] // a row's second space is its step
		}
		if c := slices.Index(row, part); c >= 0 {
			spaces, number = append(spaces, [2]int{r, c}), number-part
			if !isCounter {
				break
			}
		}
	}
	if number != 0 {
		return nil
	}
	return spaces
}

func (k *kit) drawTrack(run []runtime.Variable) *board {
	first := run[0]
	b := &board{id: first.Path, label: k.ownedLabel(labelOf(first.ID, first.Label), first.Owner), isTrack: true}
	tone, _ := k.emblem(first.Owner)
	if len(run) > 1 {
		b.id, b.label, tone = first.Look.Lane, k.idInWords(first.Look.Lane), usualTone
	}
	rows, isCounter := spacesOf(spanOf(run))
	starts := map[[2]int]bool{}
	for _, v := range run {
		colour, sign := k.emblem(v.Owner)
		copies := 1
		if isCounter {
			copies = len(rows)
		} else if v.Look.Shape == "gaps" {
			copies, sign = 2, "✕"
		}
		if v.Look.Shape != "gaps" && !k.trials.varies[v.Path] {
			for _, at := range spacesFor(v.Value.Number, rows, isCounter) {
				starts[at] = true
			}
		}
		b.markers = append(b.markers, slices.Repeat([]marker{{k.ownedLabel(labelOf(v.ID, v.Label), v.Owner), colour, v.Look.Icon + sign}}, copies)...)
	}
	b.width = space*spacesInARow + 2
	var p builder
	p.label("g-heading", point{1, headingHeight / 2}, 5, b.width/2, b.label)
	if isCounter {
		p.label("g-hint", point{b.width - 1, headingHeight / 2}, 3, b.width/2, k.lang.Say("Put a marker in each row, and add them up."))
	}
	p.add(`<g style="--tone:%s">`, cmp.Or(first.Look.Color, tone))
	for r, row := range rows {
		for c, n := range row {
			at := point{1 + (float64(c)+0.5)*space, headingHeight + (float64(r)+0.5)*space}
			p.add(`<polygon class="g-cell" points="%s"/>`, outline(false, at, space))
			if starts[[2]int{r, c}] {
				p.add(`<circle class="g-start" cx="%.2f" cy="%.2f" r="6.5"/>`, at.x, at.y)
			}
			p.label("g-place", at, 6, space-2, strconv.Itoa(n))
		}
	}
	b.height = headingHeight + float64(len(rows))*space + 1
	// The markers go in the free column beside the rows if they can, and else below.
	beside := len(b.markers) <= len(rows) && len(rows[len(rows)-1]) < spacesInARow
	for i, m := range b.markers {
		at := point{b.width - space/2, headingHeight + (float64(i)+0.5)*space}
		if !beside {
			at = point{1 + (float64(i%spacesInARow)+0.5)*space, headingHeight + (float64(len(rows)+i/spacesInARow)+0.5)*space + 1}
			b.height = at.y + space/2
		}
		p.add(`<circle class="g-marker" cx="%.2f" cy="%.2f" r="7" stroke="%s"/>`, at.x, at.y, m.colour)
		p.add(`<g style="color:%s">`, m.colour)
		p.label("g-sign", point{at.x, at.y - 1.5}, 5, 11, cmp.Or(m.sign, "✦"))
		p.add("</g>")
		p.label("g-place", point{at.x, at.y + 3}, 2, 12, m.name)
	}
	p.add("</g>")
	b.drawing = p.markup()
	return b
}
