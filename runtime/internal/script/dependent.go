package script

import (
	"github.com/grimoire-engine/grimoire/runtime/internal/choice"
	lua "github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// dependent is a field that a script's function builds from the earlier fields' values, as
// the second one here:
//
//	offer.move(one_of(board), function(_, from) return one_of(from.neighbours) end)
type dependent struct {
	choice.Field
	m           *Machine
	verb, index int
	function    lua.Value
	skipped     uint32 // a bit for each earlier field that the function is not given
	memo        *memo  // nil until it is built for a piece
}

func (d *dependent) build(seat int, earlier []table.Value) *choice.Field {
	if d.skipped != 0 {
		var buffer [8]table.Value
		return d.buildFrom(seat, d.given(buffer[:0], earlier))
	}
	return d.buildFrom(seat, earlier)
}

func (d *dependent) given(to, earlier []table.Value) []table.Value {
	for i, v := range earlier {
		if d.skipped>>i&1 == 0 {
			to = append(to, v)
		}
	}
	return to
}

func (d *dependent) buildFrom(seat int, earlier []table.Value) *choice.Field {
	m := d.m
	// Most cards have no target, and the memo knows which.
	if len(earlier) == 1 && earlier[0].Type == table.PieceRef {
		if d.memo == nil {
			d.memo = m.memoFor(d.function, nil)
		}
		p := earlier[0].Piece()
		m.Table.Stir(p)
		if v := m.recall(d.memo, seat, p); v != nil && v.state == untried {
			return m.fieldOf(d.verb, d.index, m.try(d.memo, v, seat, p))
		} else if v != nil && v.state == alwaysFalse {
			m.repeat(v, p)
			return nil
		}
	}
	return m.fieldOf(d.verb, d.index, m.callFor(d.function, seat, earlier, nil))
}

// dependentField calls build with the player and as many earlier values as it has parameters for.
func (m *Machine) dependentField(verb, index int, build lua.Value, skipped uint32) *choice.Field {
	needs := index
	if _, syntax := m.Box.Definition(build); syntax != nil && !syntax.Variadic {
		needs = 0
		for wanted := len(syntax.Parameters) - 1; wanted > 0 && needs < index; needs++ {
			wanted -= int(^skipped >> needs & 1)
		}
	}
	d, _ := m.dependents.next()
	if d.m == nil {
		d.m, d.Build = m, d.build
	}
	d.Needs, d.verb, d.index, d.function, d.skipped, d.memo = needs, verb, index, build, skipped, nil
	return &d.Field
}
