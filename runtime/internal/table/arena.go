package table

// Arena hands out room for values that all fall out of use at once. A nil Arena
// allocates instead.
type Arena struct {
	block []Value
	lists [][]Value
}

const largestBlock = 512

// Take returns n values, which the caller must all set.
func (a *Arena) Take(n int) []Value {
	if a == nil || n == 0 {
		return make([]Value, n)
	}
	if len(a.block)+n > cap(a.block) {
		a.block = make([]Value, 0, max(n, min(2*cap(a.block), largestBlock)))
	}
	from := len(a.block)
	a.block = a.block[:from+n]
	return a.block[from : from+n : from+n]
}

// ListOf makes a list that lasts as long as what Take returns.
func (a *Arena) ListOf(items []Value) Value {
	if a == nil || len(items) == 0 {
		return ListOf(items)
	}
	if len(a.lists) == cap(a.lists) {
		a.lists = make([][]Value, 0, min(2*cap(a.lists)+1, largestBlock))
	}
	a.lists = append(a.lists, items)
	return Value{Type: List, items: &a.lists[len(a.lists)-1]}
}

// Reuse lets Take hand the same room out again.
func (a *Arena) Reuse() { a.block, a.lists = a.block[:0], a.lists[:0] }

// Abandon leaves what was taken to those who hold it.
func (a *Arena) Abandon() { *a = Arena{} }
