package luatypes

import (
	"math"
	"strings"

	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
)

// mostKeys is how many keys of one mapping are listed.
const mostKeys = 100

// shape is the type of some values of YAML. Given 1, {a: x} and {b: [2]} it is
// integer|{a?: string, b?: integer[]}.
type shape struct {
	flag, whole, fraction, text bool

	items *shape // of the lists among them

	mappings int
	order    []string
	byKey    map[string]*shape

	count int // of all the values
}

func (s *shape) add(value spec.Data) {
	s.count++
	switch value := value.(type) {
	case bool:
		s.flag = true
	case float64:
		s.whole, s.fraction = true, s.fraction || value != math.Trunc(value)
	case string:
		s.text = true
	case []any:
		if s.items == nil {
			s.items = new(shape)
		}
		for _, item := range value {
			s.items.add(item)
		}
	case spec.Map:
		s.mappings++
		for _, pair := range value {
			s.under(pair.Key).add(pair.Value)
		}
	}
}

// declare takes the type of an effect's parameter, for a key that no component has yet.
func (s *shape) declare(parameter string) {
	example, known := map[string]spec.Data{"number": 0.5, "flag": true, "id": "", "text": "", "list": []any{}}[parameter]
	if known && s.count == 0 {
		s.add(example)
	}
}

func (s *shape) under(key string) *shape {
	if s.byKey == nil {
		s.byKey = map[string]*shape{}
	}
	if s.byKey[key] == nil {
		s.order, s.byKey[key] = append(s.order, key), new(shape)
	}
	return s.byKey[key]
}

func (s *shape) luaType() string {
	var types []string
	if s.flag {
		types = append(types, "boolean")
	}
	if s.fraction {
		types = append(types, "number")
	} else if s.whole {
		types = append(types, "integer")
	}
	if s.text {
		types = append(types, "string")
	}
	if s.items != nil {
		types = append(types, listOf(s.items.luaType()))
	}
	if s.mappings > 0 {
		types = append(types, s.tableType())
	}
	if types == nil {
		return "any"
	}
	return strings.Join(types, "|")
}

func (s *shape) tableType() string {
	var fields []string
	for _, key := range s.order {
		colon := ": "
		if s.byKey[key].count < s.mappings {
			colon = "?: "
		}
		if isQuotable(key) {
			fields = append(fields, fieldName(key)+colon+s.byKey[key].luaType())
		}
	}
	if len(fields) == 0 || len(fields) > mostKeys {
		return "table"
	}
	return "{" + strings.Join(fields, ", ") + "}"
}

func listOf(item string) string {
	if strings.Contains(item, "|") {
		return "(" + item + ")[]"
	}
	return item + "[]"
}
