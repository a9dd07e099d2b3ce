package check

import (
	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	"github.com/grimoire-engine/grimoire/runtime/internal/script"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// kindNamedBy is the card that a value names, by itself or by its cell, or table.None.
func kindNamedBy(m *model.Model, t *table.Table, v table.Value) table.Kind {
	switch {
	case v.Type == table.PieceRef:
		return t.Peek(v.Piece())
	case v.Type == table.ID:
		return table.Kind(m.KindNames.Exact(v.Text))
	case v.Type == table.PlaceRef && t.Spot(v.Place()).Shape == table.Cell && t.Len(v.Place()) > 0:
		return t.Peek(t.First(v.Place()))
	}
	return table.None
}

// kindsIn lists the cards that some events name, perhaps more than once.
func kindsIn(m *model.Model, events []table.Event) (kinds []table.Kind) {
	var visit func([]table.Told)
	visit = func(values []table.Told) {
		for i := range values {
			switch told := &values[i]; {
			case told.Type == table.PieceRef && told.Kind != table.None:
				kinds = append(kinds, told.Kind)
			case told.Type == table.ID || told.Type == table.Amount:
				// A component that is never a piece, such as an ability, is named by its id.
				if kind := m.KindNames.Exact(told.Text); kind != table.None {
					kinds = append(kinds, table.Kind(kind))
				}
			default:
				visit(told.Items)
			}
		}
	}
	for i := range events {
		visit(events[i].Args)
	}
	return kinds
}

func collectTexts(data spec.Data, texts map[string]bool) {
	switch data := data.(type) {
	case string:
		texts[script.LuaName(data)] = true
	case []any:
		for _, item := range data {
			collectTexts(item, texts)
		}
	case spec.Map:
		for _, pair := range data {
			collectTexts(pair.Value, texts)
		}
	}
}
