package runtime

import (
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/lang"
)

// valueText is a variable's value, and for a modified one how it comes about: "3 [2, +1 from Captain]".
func (v *Variable) valueText(l *lang.Language) string {
	if v.Remembered {
		return v.Value.Text + " (" + l.Say("seen") + ")"
	}
	if v.Base == nil {
		return v.Value.Text
	}
	return v.Value.Text + " [" + strings.TrimPrefix(v.Base.Text+", "+strings.Join(v.Why, ", "), ", ") + "]"
}

// note is a variable as a few words, or "" for one that says nothing.
func (v *Variable) note(l *lang.Language, separator string) string {
	switch {
	case v.Look.Hidden || v.Value.Text == "" || v.Computed && v.Value.Type == "hidden" && v.Value.Text != unknownValue:
		return ""
	case v.Value.Type != "flag" || v.Base != nil || v.Remembered:
		return labelText(v.Label, v.ID) + separator + v.valueText(l)
	case v.Value.Number == 1:
		return labelText(v.Label, v.ID)
	}
	return ""
}

// stateNotes lists a piece's computed values, its fields, its clues and its attachments. Without
// printed it leaves out the values that are as the card has them.
func (p *Piece) stateNotes(l *lang.Language, printed bool) (notes []string) {
	for _, variable := range slices.Concat(p.Computed, p.fields) {
		if note := variable.note(l, " "); note != "" && (printed || !variable.Computed || variable.Base != nil) {
			notes = append(notes, note)
		}
	}
	for _, clue := range p.Clues {
		if p.Kind == "" {
			notes = append(notes, clue.Text)
		} else {
			notes = append(notes, l.Say("all know: {clue}", clue.Text))
		}
	}
	return append(notes, p.ties...)
}

// eachPiece yields the pieces of a view, to be changed in place.
func (v *View) eachPiece(yield func(*Piece) bool) {
	for _, zone := range v.Zones {
		lists := [][]Piece{zone.Pieces}
		for _, cell := range zone.Cells {
			lists = append(lists, cell.Pieces)
		}
		for _, pieces := range lists {
			for i := range pieces {
				if !yield(&pieces[i]) {
					return
				}
			}
		}
	}
}

// noteTies tells hosts and attached pieces of each other.
func (v *View) noteTies() {
	byPlace := map[string]*Piece{}
	for piece := range v.eachPiece {
		if byPlace[piece.Place] == nil {
			byPlace[piece.Place] = piece
		}
	}
	for piece := range v.eachPiece {
		if host := byPlace[piece.AttachedTo]; host != nil {
			host.ties, piece.ties = append(host.ties, v.lang.Say("with {piece}", piece.title(v.lang))), append(piece.ties, v.lang.Say("on {piece}", host.title(v.lang)))
		}
	}
}

func (p *Piece) title(l *lang.Language) string {
	if p.Name == "" {
		return l.Say("a hidden piece")
	}
	return labelText(p.Name, p.Kind)
}

// stateLines gives a line to each piece on a grid that has more to it than its cell can show.
func (z *Zone) stateLines() (lines []string) {
	for _, cell := range z.Cells {
		for _, piece := range cell.Pieces {
			if notes := piece.stateNotes(z.lang, true); notes != nil {
				lines = append(lines, "  "+cell.ID+": "+piece.title(z.lang)+" ("+strings.Join(notes, ", ")+")")
			}
		}
	}
	return lines
}
