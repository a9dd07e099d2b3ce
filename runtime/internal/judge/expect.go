package judge

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/ruleid"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// expect compares an entry's paths with the position.
func (a *attempt) expect(p *engine.Exam, index int) *Fault {
	t := p.Table()
	for _, assignment := range a.rec.Entries[index].Assignments {
		path, _ := a.path(assignment, false)
		if actual, holds := a.compare(t, p.Reckon, path, assignment.Values); !holds {
			fault := a.faultAt(index, ruleid.Expect, "%s should be %s, but it is %s%s",
				assignment.Path, asWritten(assignment.Values, assignment.List), actual, a.misspelt(path, assignment.Values))
			fault.Line = assignment.Line
			if a.search == nil {
				fault.Corrections = a.asExpected(t, index)
			}
			return fault
		}
	}
	return nil
}

func asWritten(words []string, list bool) string {
	if list {
		return "[" + strings.Join(words, ", ") + "]"
	}
	if len(words) == 0 {
		return "nothing"
	}
	return words[0]
}

// misspelt is a remark on the first word of a zone's list that names no piece, or "".
func (a *attempt) misspelt(path path, words []string) string {
	for _, word := range a.model.UnheapedZone(words) {
		if path.Variable == nil && !path.count && path.field == "" && a.listItem(word).kind == table.None && !a.isEmptyCell(word) {
			word, _, _ = model.ReadAmount(word, func(string) string { return "" })
			return "; the game has no " + strconv.Quote(word) + a.model.KindNames.Hint(word)
		}
	}
	return ""
}

// compare reports whether a path holds the words, and if not what it does hold.
func (a *attempt) compare(t *table.Table, reckon func(model.Reading) table.Value, path path, words []string) (actual string, holds bool) {
	var pieces []table.Piece
	if path.piece != "" {
		p := a.pieceAt(t, path.piece)
		if p == table.None {
			return "nothing", len(words) == 0 || path.field == "" && a.isEmptyCell(words[0]) && len(words) == 1
		}
		pieces, path.Holder = []table.Piece{p}, int(p)
	}
	switch {
	case path.computed != nil:
		return a.compareValue(t, path.Variable, reckon(model.Reading{Value: path.computed, Holder: path.Holder}), words)
	case path.Variable != nil && path.Variable == a.model.Rotation:
		return a.compareRotation(t, pieces[0], words)
	case path.Variable != nil:
		return a.compareValue(t, path.Variable, t.Get(path.Variable, path.Holder), words)
	case path.field == faceUp:
		return a.compareValue(t, &table.Variable{Type: table.Flag}, table.FlagOf(t.IsUp(pieces[0])), words)
	case path.count:
		return a.compareValue(t, &table.Variable{Type: table.Number}, table.NumberOf(countAt(t, path)), words)
	case path.piece == "":
		pieces = t.Contents(a.pieces[:0], path.place)
		a.pieces, words = pieces, a.model.UnheapedZone(words)
	}
	shape := t.Spot(path.place).Shape
	if path.piece == "" && (shape == table.Board || shape == table.Cell) && slices.ContainsFunc(words, a.isEmptyCell) {
		return a.compareCells(t, path.place, words)
	}
	if a.comparePieces(t, pieces, words, shape == table.Row || shape == table.Board) {
		return "", true
	}
	if path.piece == "" {
		pieces = t.Contents(nil, path.place)
	}
	names := make([]string, len(pieces))
	for i, p := range pieces {
		names[i] = a.word(t, table.PieceOf(p))
	}
	return asWritten(model.Heaped(names), path.piece == ""), false
}

// compareRotation takes any rotation that makes the tile look the same.
func (a *attempt) compareRotation(t *table.Table, p table.Piece, words []string) (actual string, holds bool) {
	v, kinds := a.model.Rotation, a.model.Kinds
	actual, holds = a.compareValue(t, v, t.Get(v, int(p)), words)
	if expected, err := a.model.ParseVariable(t, v, words); !holds && err == nil && expected.N() >= v.Min && expected.N() <= v.Max {
		kind := t.Resembles(p, func(a, b table.Kind) bool { return kinds[a].Period == kinds[b].Period })
		holds = (expected.N()-t.Number(v, int(p)))%kinds[kind].Period == 0
	}
	return actual, holds
}

// compareCells takes a list with empty cells, which has a word for each cell up to the last
// that holds a piece.
func (a *attempt) compareCells(t *table.Table, place table.Place, words []string) (actual string, holds bool) {
	first, last := t.Parts(place)
	holds = len(words) <= int(last-first)+1
	for cell := first; cell <= last && holds; cell++ {
		var listed []string
		if i := int(cell - first); i < len(words) && !a.isEmptyCell(words[i]) {
			listed = words[i : i+1]
		}
		holds = a.comparePieces(t, t.Contents(nil, cell), listed, true)
	}
	if holds {
		return "", true
	}
	var cells []string
	for cell := first; cell <= last; cell++ {
		var names []string
		for _, p := range t.Contents(nil, cell) {
			names = append(names, a.word(t, table.PieceOf(p)))
		}
		cells = append(cells, cmp.Or(strings.Join(names, " and "), emptyCell))
	}
	return asWritten(cells, first != place), false
}

func (j *judge) isEmptyCell(word string) bool {
	return word == emptyCell && j.model.KindNames.Find(word) == table.None
}

func (a *attempt) word(t *table.Table, v table.Value) string {
	if v.Type != table.PieceRef {
		return a.model.Notation(v)
	}
	if kind := t.Peek(v.Piece()); kind != table.None {
		return a.model.Kinds[kind].ID
	}
	return record.Unknown
}

func (a *attempt) compareValue(t *table.Table, v *table.Variable, value table.Value, words []string) (string, bool) {
	items := value.Items()
	if value.Type != table.List && value.Type != table.Nil {
		items = []table.Value{value}
	}
	if v.Type == table.Amount || value.IsAmounts() {
		if expected, err := a.model.ParseAmounts(v.Values, words); err == nil && slices.EqualFunc(items, expected.Items(), table.Value.Equal) {
			return "", true
		}
	} else if slices.EqualFunc(items, words, func(item table.Value, word string) bool {
		if word == record.Unknown {
			return true
		}
		if item.Type == table.PieceRef && a.listItem(word).kind != table.None {
			return a.comparePieces(t, []table.Piece{item.Piece()}, []string{word}, true)
		}
		parsed, err := a.model.Parse(t, item.Type, word)
		return err == nil && parsed.Equal(item) || item.Type == table.ID && strings.EqualFold(item.Text, word)
	}) {
		return "", true
	}
	names := make([]string, len(items))
	for i, item := range items {
		names[i] = a.word(t, item)
	}
	return asWritten(names, v.List), false
}

// comparePieces binds what it must, and may reorder pieces.
func (a *attempt) comparePieces(t *table.Table, pieces []table.Piece, words []string, ordered bool) bool {
	if len(pieces) != len(words) {
		return false
	}
	shuffled := slices.ContainsFunc(pieces, t.IsUndrawn)
	for i, word := range words {
		item := a.listItem(word)
		if item.kind == anyPiece {
			continue
		}
		if item.kind == table.None {
			return false
		}
		switch {
		case shuffled && i > 0 && word == words[i-1]:
		case shuffled:
			// Nothing may be bound in a shuffled pile, so only the numbers are compared.
			wanted := 0
			for _, other := range words {
				if a.listItem(other).kind == item.kind {
					wanted++
				}
			}
			if !t.AtLeast(wanted, pieces, table.OneKind(item.kind)) {
				return false
			}
		case ordered:
			if findListed(t, pieces[i:i+1], item) < 0 {
				return false
			}
		default:
			at := findListed(t, pieces, item)
			if at < 0 {
				return false
			}
			pieces = slices.Delete(pieces, at, at+1)
		}
	}
	return true
}

func findListed(t *table.Table, pieces []table.Piece, item listItem) int {
	if at := slices.IndexFunc(pieces, func(p table.Piece) bool { return t.Peek(p) == item.kind && item.allowsOwnerOf(t, p) }); at >= 0 {
		return at
	}
	for p := range t.Copies(pieces, item.kind) {
		if item.allowsOwnerOf(t, p) {
			return slices.Index(pieces, p)
		}
	}
	return -1
}
