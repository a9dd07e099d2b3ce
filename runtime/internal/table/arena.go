package table

// Arena hands out room for values that all fall out of use at once. A nil Arena
// allocates instead.
type Arena struct{ block []Value }

// Take returns n values, which the caller must all set.
func (a *Arena) Take(n int) []Value {
	if a == nil || n == 0 {
		return make([]Value, n)
	}
	const largestBlock = 512
	if len(a.block)+n > cap(a.block) {
		a.block = make([]Value, 0, max(n, min(2*cap(a.block), largestBlock)))
	}
	from := len(a.block)
	a.block = a.block[:from+n]
	return a.block[from : from+n : from+n]
}

// Reuse lets Take hand the same room out again.
func (a *Arena) Reuse() { a.block = a.block[:0] }

// Abandon leaves what was taken to those who hold it.
func (a *Arena) Abandon() { a.block = nil }
