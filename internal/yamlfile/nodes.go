package yamlfile

import (
	"fmt"
	"iter"

	"gopkg.in/yaml.v3"

	"github.com/grimoire-engine/grimoire/internal/lazy"
)

// Pairs yields the keys and values of a mapping, and nothing for another node.
func Pairs(n *yaml.Node) iter.Seq2[*yaml.Node, *yaml.Node] {
	return func(yield func(key, value *yaml.Node) bool) {
		if n == nil || n.Kind != yaml.MappingNode {
			return
		}
		for i := 0; i+1 < len(n.Content); i += 2 {
			if !yield(n.Content[i], n.Content[i+1]) {
				return
			}
		}
	}
}

// IsNull reports whether a value is absent, left empty, or written null or ~.
func IsNull(n *yaml.Node) bool {
	return n == nil || n.Kind == yaml.ScalarNode && n.Tag == "!!null"
}

// Describe says what a node is, to follow "not" in a message.
func Describe(n *yaml.Node) string {
	switch {
	case IsNull(n):
		return "nothing"
	case n.Kind == yaml.MappingNode:
		return "a mapping"
	case n.Kind == yaml.SequenceNode:
		return "a list"
	}
	return Quote(n.Value)
}

// Quote makes users' text safe and short enough for a message.
func Quote(text string) string {
	if short := fmt.Sprintf("%.60s", text); len(short) < len(text) {
		text = short + "…"
	}
	return fmt.Sprintf("%q", text)
}

var tightColon = lazy.Regexp(`^([\pL\pN_][\pL\pN_. -]*):([^\s/].*)`)

// ColonHint returns a clause for a message if text, where a mapping was
// wanted, lacks only the space after its colon. Otherwise it returns "".
func ColonHint(text string) string {
	parts := tightColon().FindStringSubmatch(text)
	if parts == nil {
		return ""
	}
	return "; put a space after the colon: " + Quote(parts[1]+": "+parts[2])
}

// CutHint returns a clause for a message if a value seems to have lost its end
// to a comment, as in `Card #1`. Otherwise it returns "".
func CutHint(n *yaml.Node) string {
	comment := n.LineComment
	if !isPlain(n) || n.Tag != "!!str" || len(comment) < 2 || comment[1] < '0' || comment[1] > '9' {
		return ""
	}
	return `; " #" starts a comment, so write ` + Quote(n.Value+" "+comment) + ` in quotes, or put a space after the "#"`
}

func isPlain(n *yaml.Node) bool { return n.Kind == yaml.ScalarNode && n.Style == 0 }
