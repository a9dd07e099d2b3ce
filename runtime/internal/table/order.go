package table

// NoteOrder is called when a script or a record does something that could tell one
// place of a zone from another, such as listing its pieces or reading a position.
// It takes a zone or one of its cells.
func (t *Table) NoteOrder(place Place) { t.ordered |= 1 << (t.ZoneOf(place) & 63) }

// NoteCells is NoteOrder for a script that takes a board's cells, which it may keep for good.
func (t *Table) NoteCells(board Place) { t.cellsTaken |= 1 << (t.ZoneOf(board) & 63) }
