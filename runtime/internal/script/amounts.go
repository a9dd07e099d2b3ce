package script

import (
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/sorting"
	"github.com/grimoire-engine/grimoire/runtime/internal/choice"
	lua "github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// amountsOf reads (source), (source, exactly) or (source, least, most).
func (m *Machine) amountsOf() lua.Value {
	least, most := m.sizeArgs("amounts_of", 0)
	f, field := m.newField(choice.Amounts, least, most)
	f.Each = choice.Each{Most: choice.Unbounded}
	source := m.Box.Arg(1)
	if place, isPlace := PlaceOf(source); isPlace && m.Table.Spot(place).Shape != table.Board {
		f.Zones = append(f.Zones, place)
		return field
	}
	if caps, areAmounts := m.countsIn(source); areAmounts && len(caps) > 0 {
		f.Each.Caps = caps
		for _, good := range caps {
			f.Values = append(f.Values, table.IDOf(good.Text))
		}
		return field
	}
	if source.IsTable() && m.Box.FirstKey(source) == lua.Nil {
		m.addSource(f, 1, "amounts_of")
		if !slices.ContainsFunc(f.Values, func(v table.Value) bool { return v.Type != table.ID }) {
			return field
		}
	}
	m.wrongArgument(1, "amounts_of", "a hand, a pile or a row, a list of ids, or the most of each good as in {wool = 2}")
	return lua.Nil
}

// boundEach is :at_least and :at_most, which take a number for every good, or amounts.
func (m *Machine) boundEach(method string) lua.Value {
	f, isFloor := m.selfField(method), method == "at_least"
	if f.Shape != choice.Amounts {
		m.fail("%s is for a field that amounts_of made", method)
	}
	if m.Box.Arg(2).IsNumber() {
		if n := max(0, m.intArg(2, method)); isFloor {
			f.Each.Least = max(f.Each.Least, n)
		} else {
			f.Each.Most = min(f.Each.Most, n)
		}
		return m.Box.Arg(1)
	}
	bounds, areAmounts := m.countsIn(m.Box.Arg(2))
	if !areAmounts {
		m.wrongArgument(2, method, "a number, or amounts such as {wool = 2}")
	}
	for i, bound := range bounds {
		_, isOffered := table.CountOf(f.Values, bound.Text)
		if !isOffered && m.model.KindNames.Exact(bound.Text) == table.None {
			m.fail("%s names %q, which is no good of this field%s", method, bound.Text, m.model.KindNames.Hint(bound.Text))
		}
		if isFloor {
			floor, _ := table.CountOf(f.Each.Floors, bound.Text)
			bounds[i] = table.AmountOf(bound.Text, max(floor, bound.N()))
		} else if limit, isCapped := table.CountOf(f.Each.Caps, bound.Text); isCapped {
			bounds[i] = table.AmountOf(bound.Text, min(limit, bound.N()))
		}
	}
	// A good's first entry is the one that counts.
	if isFloor {
		f.Each.Floors = append(bounds, f.Each.Floors...)
	} else {
		f.Each.Caps = append(bounds, f.Each.Caps...)
	}
	return m.Box.Arg(1)
}

// countsIn reads a table such as {wool = 2, brick = 0}, zeros included, in the goods' order.
func (m *Machine) countsIn(given lua.Value) (counts []table.Value, areAmounts bool) {
	if !given.IsTable() || len(m.Box.Items(given)) > 0 {
		return nil, false
	}
	for key, value := range m.Box.Pairs(given) {
		m.Box.Charge(16+len(counts)/8, tableValueBytes)
		n, isWhole := wholeNumber(value)
		if !key.IsString() || !isWhole || n < 0 {
			return nil, false
		}
		good := strings.ReplaceAll(m.Box.String(key), "_", "-")
		if _, isTwice := table.CountOf(counts, good); isTwice || good == "" {
			return nil, false
		}
		counts = append(counts, table.AmountOf(good, n))
	}
	sorting.Stable(counts, m.model.CompareGoods)
	return counts, true
}

// convertAmounts is convertList for a table with keys.
func (m *Machine) convertAmounts(to *table.Value, given lua.Value) (problem string) {
	counts, areAmounts := m.countsIn(given)
	if !areAmounts {
		return "must be a list, not a table with the key " + m.describe(m.Box.FirstKey(given)) + ", or else amounts that are whole and not below 0"
	}
	*to = table.ListOf(slices.DeleteFunc(counts, func(v table.Value) bool { return v.N() == 0 }))
	return ""
}

func (m *Machine) amountsToLua(amounts []table.Value) lua.Value {
	m.Box.Charge(len(amounts), 0)
	counts := m.Box.NewTable(len(amounts))
	for _, v := range amounts {
		m.setField(counts, v.Text, lua.Int(v.N()))
	}
	return counts
}
