package table

// NewStoredList makes a list for SetStored, in one allocation if it is short. The
// caller sets every item, and must not change them after that.
func NewStoredList(length int) (list *Value, items []Value) {
	stored := new(struct {
		value Value
		items []Value
		room  [3]Value
	})
	if length <= len(stored.room) {
		stored.items = stored.room[:length:length]
	} else {
		stored.items = make([]Value, length)
	}
	stored.value = Value{Type: List, items: &stored.items}
	return &stored.value, stored.items
}

// SetStored is Set for a variable that holds a list, and a list that is not empty.
func (t *Table) SetStored(v *Variable, holder int, list *Value) {
	t.Changes++
	if t.Listening {
		t.noteChange(v, holder, *list)
	}
	t.stirHolder(v, holder)
	t.box(v.base+holder*v.stride, list)
}
