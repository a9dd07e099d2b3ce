package yamlfile

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"gopkg.in/yaml.v3"

	"github.com/grimoire-engine/grimoire/internal/problem"
)

// checker walks a tree once, in the order of the text. It expands aliases and
// merge keys, checks keys, and makes lines count from the top of the file.
type checker struct {
	Document
	open []*yaml.Node // the anchored nodes that the walk is inside
	// A cursor in the text, counted from zero.
	line, column, at int
}

func (c *checker) fail(n *yaml.Node, format string, args ...any) error {
	return problem.At(c.pos(n.Line-c.offset), format, args...)
}

func (c *checker) check(n *yaml.Node, depth int) error {
	n.Line += c.offset
	switch n.Kind {
	case yaml.ScalarNode:
		if n.Style&yaml.TaggedStyle != 0 && !strings.HasPrefix(n.Tag, "!!") {
			return c.fail(n, `a value that starts with "!" needs quotes`)
		}
		if n.LineComment != "" && c.source.cut == nil && CutHint(n) != "" {
			c.source.cut = n
		}
		return nil
	case yaml.AliasNode:
		if slices.Contains(c.open, n.Alias) {
			return c.fail(n, "the alias *%s lies inside its own anchor", n.Value)
		}
		clone, err := c.expand(n.Alias, n, depth)
		if err == nil {
			clone.Line = n.Line
			*n = *clone
		}
		return err
	}
	if depth > c.source.limits.Nesting {
		return c.tooDeep(n.Line - c.offset)
	}
	if n.Anchor != "" {
		c.open = append(c.open, n)
		defer func() { c.open = c.open[:len(c.open)-1] }()
	}
	if n.Kind == yaml.MappingNode {
		return c.checkMapping(n, depth)
	}
	for _, item := range n.Content {
		if err := c.check(item, depth+1); err != nil {
			return err
		}
	}
	return nil
}

// expand copies a tree that has been checked, since readers may patch it.
func (c *checker) expand(n, alias *yaml.Node, depth int) (*yaml.Node, error) {
	// Long text counts as many nodes, or it would be a bomb of its own.
	c.source.aliased += 1 + len(n.Value)/256
	if limit := c.source.limits.Aliases; c.source.aliased > limit {
		return nil, problem.OverLimit(c.pos(alias.Line-c.offset), "aliases", limit, "aliases repeat too many values")
	}
	if n.Kind != yaml.ScalarNode && depth > c.source.limits.Nesting {
		return nil, c.tooDeep(alias.Line - c.offset)
	}
	clone := &yaml.Node{Kind: n.Kind, Style: n.Style, Tag: n.Tag, Value: n.Value, Line: n.Line, Column: n.Column}
	for _, child := range n.Content {
		child, err := c.expand(child, alias, depth+1)
		if err != nil {
			return nil, err
		}
		clone.Content = append(clone.Content, child)
	}
	return clone, nil
}

func (c *checker) checkMapping(n *yaml.Node, depth int) error {
	if n.Style&yaml.FlowStyle != 0 {
		if err := c.mendCommas(n); err != nil {
			return err
		}
	}
	merges := false
	for key, value := range Pairs(n) {
		if err := c.check(key, depth+1); err != nil {
			return err
		}
		if key.Kind != yaml.ScalarNode {
			return c.fail(key, `a key must be text, not %s; a value that starts with "{" or "[" needs quotes`, Describe(key))
		}
		if err := c.check(value, depth+1); err != nil {
			return err
		}
		merges = merges || key.Tag == "!!merge"
	}
	if len(n.Content) <= 2 && !merges {
		return nil
	}
	lines := make(map[string]int, len(n.Content)/2)
	for key := range Pairs(n) {
		if first, twice := lines[key.Value]; twice {
			return c.fail(key, "the key %s is given twice, first on line %d", Quote(key.Value), first)
		}
		lines[key.Value] = key.Line
	}
	if merges {
		return c.merge(n, lines)
	}
	return nil
}

// merge replaces `<<` with those pairs of its mappings whose keys are not taken.
func (c *checker) merge(n *yaml.Node, taken map[string]int) error {
	var content []*yaml.Node
	for key, value := range Pairs(n) {
		if key.Tag != "!!merge" {
			content = append(content, key, value)
			continue
		}
		mappings := []*yaml.Node{value}
		if value.Kind == yaml.SequenceNode {
			mappings = value.Content
		}
		for _, mapping := range mappings {
			if mapping.Kind != yaml.MappingNode {
				return c.fail(key, `"<<" merges mappings, not %s`, Describe(mapping))
			}
			for k, v := range Pairs(mapping) {
				if _, ok := taken[k.Value]; !ok {
					taken[k.Value] = k.Line
					content = append(content, k, v)
				}
			}
		}
	}
	n.Content = content
	return nil
}

// mendCommas deals with keys that have no colon, which YAML makes of whatever
// follows a comma inside braces. It joins them to a value that is plainly a
// move, as in {red: play cards=a,b}, and refuses other values that were split.
func (c *checker) mendCommas(n *yaml.Node) error {
	kept := n.Content[:0]
	for i := 0; i < len(n.Content); i += 2 {
		key, value := n.Content[i], n.Content[i+1]
		if c.lacksColon(key, value) {
			if hint := ColonHint(key.Value); hint != "" {
				return problem.At(c.pos(key.Line), "%s is read as one word%s", Quote(key.Value), hint)
			}
		} else if isPlain(value) && value.Value != "" {
			parts := []string{value.Value}
			for ; i+3 < len(n.Content) && c.lacksColon(n.Content[i+2], n.Content[i+3]) && ColonHint(n.Content[i+2].Value) == ""; i += 2 {
				parts = append(parts, n.Content[i+2].Value)
			}
			if len(parts) > 1 && !strings.Contains(value.Value, "=") {
				return problem.At(c.pos(value.Line), "inside { } a comma ends the value %s; put %s in quotes, or in [ ] if it is a list",
					Quote(value.Value), Quote(strings.Join(parts, ", ")))
			}
			value.Value = strings.Join(parts, ",")
		}
		kept = append(kept, key, value)
	}
	n.Content = kept
	return nil
}

// lacksColon tells {key} from {key: }, which give the same nodes.
func (c *checker) lacksColon(key, value *yaml.Node) bool {
	if value.Value != "" || !IsNull(value) || !isPlain(key) || key.Anchor != "" {
		return false
	}
	rest, _ := bytes.CutPrefix(c.seek(key.Line-1, key.Column-1), []byte(key.Value))
	return !bytes.HasPrefix(bytes.TrimLeft(rest, " \t"), []byte(":"))
}

// seek returns the text from a line and column on. It moves the cursor there
// from where it was, so that the whole walk stays linear.
func (c *checker) seek(line, column int) []byte {
	for c.at > 0 && (c.line > line || c.line == line && c.column > column) {
		r, size := utf8.DecodeLastRune(c.text[:c.at])
		c.at -= size
		c.column--
		if r == '\n' {
			c.at = bytes.LastIndexByte(c.text[:c.at], '\n') + 1
			c.line, c.column = c.line-1, 0
		}
	}
	for c.at < len(c.text) && (c.line < line || c.column < column) {
		r, size := utf8.DecodeRune(c.text[c.at:])
		c.at += size
		c.column++
		if r == '\n' {
			c.line, c.column = c.line+1, 0
		}
	}
	return c.text[c.at:]
}
