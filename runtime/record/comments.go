package record

import (
	"strings"

	"gopkg.in/yaml.v3"
)

// gatherer collects the comments of trees that Marshal writes on one line. The
// first comment beside that line stays there, and those inside go above it.
type gatherer struct {
	above, below []string
	beside       string
}

// tree takes the comments of n and of all inside it.
func (g *gatherer) tree(n *yaml.Node, line int) {
	g.node(n, line)
	for _, child := range n.Content {
		g.tree(child, line)
	}
}

func (g *gatherer) node(n *yaml.Node, line int) {
	if n.HeadComment != "" {
		g.above = append(g.above, n.HeadComment)
	}
	if g.beside == "" && n.Line == line && !strings.Contains(n.LineComment, "\n") {
		g.beside = n.LineComment
	} else if n.LineComment != "" {
		g.above = append(g.above, n.LineComment)
	}
	if n.FootComment != "" {
		g.below = append(g.below, n.FootComment)
	}
}

// take returns what was collected, or nil, and starts afresh.
func (g *gatherer) take() *Comments {
	if g.above == nil && g.beside == "" && g.below == nil {
		return nil
	}
	comments := &Comments{strings.Join(g.above, "\n"), g.beside, strings.Join(g.below, "\n")}
	*g = gatherer{}
	return comments
}
