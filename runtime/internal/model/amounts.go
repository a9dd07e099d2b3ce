package model

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/sorting"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// CompareGoods orders goods as the components are listed, and then others by their ids.
func (m *Model) CompareGoods(a, b table.Value) int {
	return cmp.Or(cmp.Compare(uint(m.KindNames.Exact(a.Text)), uint(m.KindNames.Exact(b.Text))), strings.Compare(a.Text, b.Text))
}

// amountNotation writes "brick" or "2xwool".
func amountNotation(v table.Value) string {
	if v.N() == 1 {
		return v.Text
	}
	return strconv.Itoa(v.N()) + "x" + v.Text
}

// countOfItems is a list's length, or the total of amounts.
func countOfItems(items []table.Told) int {
	n := len(items)
	for _, item := range items {
		if item.Type == table.Amount {
			n += item.N - 1
		}
	}
	return n
}

// UnknownCount is the count of "_xwool".
const UnknownCount = -1

// times are the marks that people put between a count and a good.
var times = []string{"", " ", "x", "X", "*", "×", ":", "x ", " x ", " x", " × ", " ×", "× ", ": "}

// ReadAmount reads "wool", "2xwool", "2 wool", "wool*2" and the like. find gives the id
// of the good that a name means, or "". If none is meant, good is the likeliest name.
func ReadAmount(word string, find func(name string) string) (good string, n int, found bool) {
	if good := find(word); good != "" {
		return good, 1, true
	}
	const digits = "0123456789" + record.Unknown
	afterCount, beforeCount := strings.TrimLeft(word, digits), strings.TrimRight(word, digits)
	likeliest := word
	for _, mark := range times {
		try := func(name, count string, isMarked bool) bool {
			n, found = countOf(count)
			if !found || !isMarked || name == "" {
				return false
			}
			likeliest, good = name, cmp.Or(find(name), find(strings.TrimSuffix(name, "s")))
			return good != ""
		}
		name, isMarked := strings.CutPrefix(afterCount, mark)
		if try(name, word[:len(word)-len(afterCount)], isMarked) {
			return good, n, true
		}
		name, isMarked = strings.CutSuffix(beforeCount, mark)
		if try(name, word[len(beforeCount):], isMarked && mark != "") {
			return good, n, true
		}
	}
	return likeliest, 0, false
}

func countOf(word string) (int, bool) {
	if word == record.Unknown {
		return UnknownCount, true
	}
	n, err := strconv.ParseUint(word, 10, 64)
	return int(min(n, math.MaxInt32)), err == nil || n == math.MaxUint64
}

// IsCount reports whether a word is only the "2" or the "2x" of an amount.
func IsCount(word string) bool {
	_, isCount := countOf(strings.TrimRight(word, "xX*×"))
	return isCount && word != record.Unknown
}

// ParseAmounts reads what a record gives for a field of amounts. Without a list of goods any id will do.
func (m *Model) ParseAmounts(goods []string, words []string) (table.Value, error) {
	declared := func(name string) string {
		if kind := m.KindNames.Find(name); kind != table.None {
			name = m.Kinds[kind].ID
		} else if goods == nil {
			return ""
		}
		if at := slices.IndexFunc(goods, func(id string) bool { return strings.EqualFold(id, name) }); at >= 0 {
			return goods[at]
		} else if goods != nil {
			return ""
		}
		return name
	}
	var items []table.Value
	for word := range strings.SplitSeq(strings.Join(words, ","), ",") {
		word = strings.TrimSpace(word)
		good, n, found := ReadAmount(word, declared)
		if !found && goods == nil {
			good, n, found = ReadAmount(word, func(name string) string {
				if name != good {
					return ""
				}
				return strings.ToLower(name)
			})
		}
		at := slices.IndexFunc(items, func(v table.Value) bool { return v.Text == good })
		switch {
		case word == "":
		case !found:
			return table.Value{}, fmt.Errorf("%q is not one of %s", good, strings.Join(goods, ", "))
		case n == UnknownCount || good == record.Unknown:
			return table.Value{}, fmt.Errorf("amounts cannot be left partly unknown here, as in %q", word)
		case at >= 0:
			items[at] = table.AmountOf(good, items[at].N()+min(n, math.MaxInt32-items[at].N()))
		case n > 0:
			items = append(items, table.AmountOf(good, n))
		}
	}
	sorting.Stable(items, m.CompareGoods)
	return table.ListOf(items), nil
}
