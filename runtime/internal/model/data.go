package model

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
)

// DataText writes free-form data as plain text.
func DataText(data spec.Data) string {
	switch data := data.(type) {
	case nil:
		return ""
	case bool:
		return map[bool]string{true: "yes", false: "no"}[data]
	case float64:
		return strconv.FormatFloat(data, 'f', -1, 64)
	case []string:
		return strings.Join(data, ",")
	case []int:
		return strings.Join(NumberTexts(data), ",")
	case []any:
		words := make([]string, len(data))
		for i, item := range data {
			words[i] = DataText(item)
		}
		return strings.Join(words, ", ")
	case spec.Map:
		words := make([]string, len(data))
		for i, pair := range data {
			words[i] = pair.Key + " " + DataText(pair.Value)
		}
		return strings.Join(words, ", ")
	}
	return fmt.Sprint(data)
}

// NumberTexts writes each number of a list.
func NumberTexts(numbers []int) []string {
	texts := make([]string, len(numbers))
	for i, n := range numbers {
		texts[i] = strconv.Itoa(n)
	}
	return texts
}
