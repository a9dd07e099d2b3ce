package record

import (
	"encoding/json"
	"slices"

	"gopkg.in/yaml.v3"

	"github.com/grimoire-engine/grimoire/internal/yamlfile"
)

// Meta is free data, which Grimoire keeps and never reads: a scalar, a list or
// a mapping. A scalar keeps its spelling, so `007` stays `007`.
type Meta struct {
	// Shape says which of the other fields count.
	Shape Shape
	// Key is the value's key, if it is an item of a mapping.
	Key string
	// Text is a scalar's text.
	Text string
	// Items are those of a list or a mapping, in order.
	Items []Meta
	// Block gives each item a line. It counts for a list of mappings at a key of the header's meta.
	Block bool
}

// Shape is the sort of value that a Meta holds.
type Shape int

// The shapes of a Meta.
const (
	// Text is a scalar that is text, whatever it looks like.
	Text Shape = iota
	// Literal is a scalar that YAML reads as a number, a truth value, a date or null.
	Literal
	// List is a list of Items.
	List
	// Mapping is Items with keys.
	Mapping
)

// Get returns a mapping's item, or nil if it has none by that key or m is nil.
func (m *Meta) Get(key string) *Meta {
	if m == nil || m.Shape != Mapping {
		return nil
	}
	for i := range m.Items {
		if m.Items[i].Key == key {
			return &m.Items[i]
		}
	}
	return nil
}

// MarshalJSON writes the data itself. A literal that JSON lacks becomes text.
func (m Meta) MarshalJSON() ([]byte, error) { return m.appendJSON(nil), nil }

func (m Meta) appendJSON(out []byte) []byte {
	quote := func(text string) []byte {
		quoted, _ := json.Marshal(text) // text always encodes
		return quoted
	}
	switch {
	case m.Shape == Literal && json.Valid([]byte(m.Text)):
		return append(out, m.Text...)
	case m.Shape != List && m.Shape != Mapping:
		return append(out, quote(m.Text)...)
	}
	brackets := m.brackets()
	out = append(out, brackets[0])
	for i, item := range m.Items {
		if i > 0 {
			out = append(out, ',')
		}
		if m.Shape == Mapping {
			out = append(append(out, quote(item.Key)...), ':')
		}
		out = item.appendJSON(out)
	}
	return append(out, brackets[1])
}

func (m Meta) brackets() string {
	if m.Shape == Mapping {
		return "{}"
	}
	return "[]"
}

func readMeta(n *yaml.Node) *Meta {
	if yamlfile.IsNull(n) {
		return nil
	}
	return new(metaOf("", n))
}

// readHeaderMeta also notes which lists were written as blocks. One that was
// written on a line stays there, so what was in the standard form still is.
func readHeaderMeta(n *yaml.Node) *Meta {
	m := readMeta(n)
	if m != nil && m.Shape == Mapping {
		i := 0
		for _, value := range yamlfile.Pairs(n) {
			m.Items[i].Block = value.Style&yaml.FlowStyle == 0 && m.Items[i].isTable()
			i++
		}
	}
	return m
}

func (m Meta) isTable() bool {
	return m.Shape == List && len(m.Items) > 0 && !slices.ContainsFunc(m.Items, func(item Meta) bool { return item.Shape != Mapping })
}

func (m Meta) isBlock() bool { return m.Block && m.isTable() }

func metaOf(key string, n *yaml.Node) Meta {
	m := Meta{Key: key, Text: n.Value}
	switch {
	case n.Kind == yaml.MappingNode:
		m.Shape = Mapping
		for key, value := range yamlfile.Pairs(n) {
			m.Items = append(m.Items, metaOf(key.Value, value))
		}
	case n.Kind == yaml.SequenceNode:
		m.Shape = List
		for _, item := range n.Content {
			m.Items = append(m.Items, metaOf("", item))
		}
	case yamlfile.IsNull(n):
		m.Shape, m.Text = Literal, "null"
	case n.Style == 0 && isLiteral(n.Value):
		m.Shape = Literal
	}
	return m
}
