package runtime

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/grimoire-engine/grimoire/internal/lang"
	"github.com/grimoire-engine/grimoire/runtime/internal/model"
)

// Text draws the view as lines of plain text: the table, then each player, then
// any result. Names are as their authors wrote them, control characters included.
func (v *View) Text() []string {
	lines := append(v.textOf("", ""), clueLines(v.lang, "", v.Clues)...)
	for _, player := range v.Players {
		heading := v.names.Of(player.Name)
		for _, state := range []struct {
			holds bool
			word  string
		}{{player.Asked, v.lang.Say("to move")}, {player.Ready, v.lang.Say("ready")}, {player.Resigned, v.lang.Say("resigned")}} {
			if state.holds {
				heading += " (" + state.word + ")"
			}
		}
		lines = append(append(lines, heading), v.textOf(player.Name, "  ")...)
	}
	for _, name := range v.Automated {
		lines = append(append(lines, name+" ("+v.lang.Say("automated")+")"), v.textOf(name, "  ")...)
	}
	if v.Result != nil {
		names := each(v.Players, func(p Player) string { return p.Name })
		lines = append(append(lines, v.Result.SheetText(names)...), v.Result.Text)
	}
	return lines
}

func (v *View) textOf(owner, indent string) (lines []string) {
	var values []string
	for _, variable := range v.Variables {
		if note := variable.note(v.lang, ": "); variable.Owner == owner && note != "" {
			values = append(values, note)
		}
	}
	if values != nil {
		lines = append(lines, strings.Join(values, " · "))
	}
	for _, zone := range v.Zones {
		if zone.Owner == owner && !zone.Look.Hidden && (zone.Count > 0 || zone.Type == "board") {
			lines = append(lines, zone.Text()...)
		}
	}
	return each(lines, func(line string) string { return indent + line })
}

// Text draws one zone as lines of plain text. A grid is drawn as a grid.
func (z *Zone) Text() []string { return append(z.contentsText(), clueLines(z.lang, "  ", z.Clues)...) }

func clueLines(l *lang.Language, indent string, clues []Clue) []string {
	return each(clues, func(clue Clue) string { return indent + l.Say("known: {clue}", clue.Text) })
}

// depthText says where a known piece lies in a pile.
func (z *Zone) depthText(piece Piece) string {
	switch depth := strings.TrimPrefix(piece.Place, z.Path+"."); depth {
	case "1":
		return z.lang.Say("top")
	case strconv.Itoa(z.Count):
		return z.lang.Say("bottom")
	default:
		return z.lang.Say("{number} from the top", depth)
	}
}

// labelText is a label, or the words of the id that stands in for one.
func labelText(label, id string) string {
	if label == id {
		return model.IDWords(id)
	}
	return label
}

func (z *Zone) heading() string { return labelText(z.Label, z.ID) + ":" }

func (z *Zone) contentsText() []string {
	if z.Layout != "" {
		return slices.Concat([]string{z.heading()}, z.mapText())
	}
	if z.Columns > 0 {
		return append([]string{z.heading()}, append(z.gridText(), z.stateLines()...)...)
	}
	var parts []string
	for _, cell := range z.Cells {
		if len(cell.Pieces) > 0 {
			parts = append(parts, cell.ID+": "+z.cellText(cell, false))
		}
	}
	for i, piece := range heapsOf(z.Pieces) {
		if text := z.pieceText(piece, false); z.Type == "row" {
			parts = append(parts, strconv.Itoa(i+1)+": "+text)
		} else if z.Type == "pile" && len(z.Pieces) < z.Count {
			parts = append(parts, z.depthText(piece)+": "+text)
		} else {
			parts = append(parts, text)
		}
	}
	if unknown := z.Count - len(z.Pieces); unknown > 0 && z.Cells == nil {
		parts = append(parts, z.lang.Count(unknown, "{n} unseen", "{n} unseen"))
	}
	return []string{z.heading() + " " + cmp.Or(strings.Join(parts, ", "), z.lang.Say("empty"))}
}

// pieceText leaves out the state of a piece where room is short.
func (z *Zone) pieceText(piece Piece, short bool) string {
	text := cmp.Or(labelText(piece.Name, piece.Kind), "?") + piece.heapText()
	var notes []string
	for _, note := range []struct {
		holds bool
		word  string
	}{
		{piece.Owner != "" && piece.Owner != z.Owner, z.names.Of(piece.Owner)}, {piece.FaceUp, z.lang.Say("face up")},
		{piece.Remembered, z.lang.Say("seen")}, {piece.Assumed, z.lang.Say("assumed")},
	} {
		if note.holds {
			notes = append(notes, note.word)
		}
	}
	if !short {
		notes = append(notes, piece.stateNotes(z.lang, z.Type != "pile")...)
		notes = append(notes, piece.lieNotes(z.lang)...)
	}
	if notes != nil {
		text += " (" + strings.Join(notes, ", ") + ")"
	}
	return text
}

func (z *Zone) cellText(cell Cell, short bool) string {
	return strings.Join(each(heapsOf(cell.Pieces), func(piece Piece) string { return z.pieceText(piece, short) }), " + ")
}

func (z *Zone) gridText() []string {
	rows := [][]string{{""}}
	for i, cell := range z.Cells {
		column := strings.TrimRight(cell.ID, "0123456789")
		if i < z.Columns {
			rows[0] = append(rows[0], column)
		}
		if i%z.Columns == 0 {
			rows = append(rows, []string{cell.ID[len(column):]})
		}
		rows[len(rows)-1] = append(rows[len(rows)-1], cmp.Or(z.cellText(cell, true), "."))
	}
	return alignColumns(rows, "  ", false)
}

// SheetText draws the score sheet, a line for each category, under the players'
// names. Points that rest on unknown pieces are shown as "?". It is empty if the
// game keeps no sheet.
func (r *Result) SheetText(players []string) []string {
	if len(r.Sheet) == 0 {
		return nil
	}
	rows := [][]string{append([]string{""}, r.names.OfEach(players)...)}
	total := ScoreLine{Category: r.lang.Say("total"), Points: r.Scores}
	for _, line := range r.Sheet {
		total.Unknown = append(total.Unknown, line.Unknown...)
	}
	for _, line := range append(slices.Clip(r.Sheet), total) {
		row := []string{labelText(cmp.Or(line.Label, line.Category), line.Category)}
		for seat, points := range line.Points[:min(len(line.Points), len(players))] {
			row = append(row, strconv.Itoa(points))
			if slices.Contains(line.Unknown, players[seat]) {
				row[len(row)-1] = "?"
			}
		}
		rows = append(rows, row)
	}
	return alignColumns(rows, "", true)
}

// alignColumns pads cells to their columns' widths. The first column is never right-aligned.
func alignColumns(rows [][]string, indent string, right bool) []string {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], utf8.RuneCountInString(cell))
		}
	}
	return each(rows, func(row []string) string {
		cells := make([]string, len(row))
		for i, cell := range row {
			cells[i] = fmt.Sprintf("%-*s", widths[i], cell)
			if right && i > 0 {
				cells[i] = fmt.Sprintf("%*s", widths[i], cell)
			}
		}
		return strings.TrimRight(indent+strings.Join(cells, "  "), " ")
	})
}
