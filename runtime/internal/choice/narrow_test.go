package choice

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

func TestNarrowLeavesJustTheMovesWithoutAValue(t *testing.T) {
	ids := func(names string) (values []table.Value) {
		for _, name := range names {
			values = append(values, table.IDOf(string(name)))
		}
		return values
	}
	list := func(shape Shape, names string, runs []int, least, most int) Slot {
		slot := Slot{Shape: shape, Options: ids(names), runs: runs, Min: least, Max: most}
		slot.countLists()
		return slot
	}
	amounts := Slot{Shape: Amounts, Options: []table.Value{table.AmountOf("a", 2), table.AmountOf("b", 3), table.AmountOf("c", 1)}, runs: []int{0, 1, 0}, Min: 2, Max: 4}
	amounts.count = amounts.shares(amounts.spare()).from(0)[0]
	slots := []Slot{
		{Shape: One, Options: ids("abc"), count: 3}, {Shape: One, Options: ids("a"), count: 1}, {Shape: Number, Min: 1, Max: 2, count: 2},
		{Shape: Some, Fixed: true, Options: []table.Value{table.ListOf(ids("ab"))}, count: 1}, amounts,
		list(Some, "aabc", []int{2, 1, 1}, 0, 4), list(Some, "abbc", []int{1, 2, 1}, 2, 3), list(Some, "abc", nil, 3, 3),
		list(Order, "abc", nil, 1, 2), list(Order, "aabc", []int{2, 1, 1}, 2, 4),
	}
	var names func(v table.Value, name string) bool
	names = func(v table.Value, name string) bool {
		return v.Text == name || slices.ContainsFunc(v.Items(), func(item table.Value) bool { return names(item, name) })
	}
	var words func(values []table.Value) string
	words = func(values []table.Value) (text string) {
		for _, v := range values {
			text += fmt.Sprint(v.Text, v.N(), "(", words(v.Items()), ")")
		}
		return text
	}
	movesWithout := func(menu *Menu, name string) (moves []string) {
		for index := range int64(menu.Count()) {
			if answer := menu.At(index); !names(table.ListOf(answer.Values), name) {
				moves = append(moves, fmt.Sprint(answer.Verb, words(answer.Values)))
			}
		}
		return moves
	}
	for _, first := range slots {
		for _, second := range slots {
			for _, name := range []string{"a", "b", "z"} {
				var menu Menu
				menu.add(0, []Slot{first, second}, first.count*second.count)
				menu.add(1, []Slot{second}, second.count)
				all, wanted := movesWithout(&menu, "z"), movesWithout(&menu, name)
				narrowed := menu.Narrow(func(_, _ int, v table.Value) bool { return names(v, name) })
				assert.Equal(t, wanted != nil && name != "z" && len(wanted) < len(all), narrowed)
				if wanted == nil {
					wanted = all
				}
				assert.Equal(t, slices.Sorted(slices.Values(wanted)), slices.Sorted(slices.Values(movesWithout(&menu, "z"))))
			}
		}
	}
}
