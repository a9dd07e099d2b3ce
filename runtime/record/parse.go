package record

import (
	"cmp"
	"errors"
	"iter"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/internal/yamlfile"
)

// Parse reads the records of a file within the default limits. If some are
// faulty, it returns the others and the first fault, as an *Error.
func Parse(file string, data []byte) ([]*Record, error) {
	return ParseWithin(file, data, Limits{})
}

// ParseWithin is Parse within other limits.
func ParseWithin(file string, data []byte, l Limits) ([]*Record, error) {
	var records []*Record
	var first error
	for r, err := range All(file, data, l) {
		if err == nil {
			records = append(records, r)
		} else if first == nil {
			first = err
		}
	}
	return records, first
}

// All yields each record of a file, or nil and an *Error in its place, and goes
// on after an error unless a limit was passed. It yields at least once.
//
// The file holds YAML documents or JSON values, each a record or a list of
// records. A fault of syntax costs the whole document.
func All(file string, data []byte, l Limits) iter.Seq2[*Record, error] {
	return func(yield func(*Record, error) bool) {
		empty, room := true, budget{limits: l, left: yamlfile.MostHeld(l) * fieldsPerNode}
		for doc, err := range yamlfile.Documents(file, data, l) {
			var parts []part
			if err == nil {
				parts, err = partsOf(doc)
			}
			empty = empty && err == nil && len(parts) == 0
			if err != nil && (!yield(nil, err) || overLimit(err)) {
				return
			}
			for _, part := range parts {
				if r, err := read(file, part, &room); !yield(r, err) || overLimit(err) {
					return
				}
			}
		}
		if empty {
			yield(nil, problem.At(problem.Pos{File: file, Line: 1}, `the file is empty; a record needs at least "game: NAME"`))
		}
	}
}

func overLimit(err error) bool {
	fault, ok := errors.AsType[*Error](err)
	return ok && fault.Limit != ""
}

// part is the part of a document that holds one record.
type part struct {
	root *yaml.Node
	// The moves of a long record come apart from its tree, in batches.
	batches  []yamlfile.Document
	comments []yamlfile.Comment
}

func partsOf(doc yamlfile.Document) ([]part, error) {
	comments, err := doc.Comments()
	if err != nil {
		return nil, err
	}
	doc, batches, err := doc.Split("moves")
	if err != nil {
		return nil, err
	}
	root, err := doc.Root()
	if err != nil || root == nil {
		return nil, err
	}
	// A bare list of moves is one mistake, not one for each move.
	if root.Kind != yaml.SequenceNode || len(root.Content) > 0 && !slices.ContainsFunc(root.Content, hasHeaderKey) {
		return []part{{root, batches, comments}}, nil
	}
	items := slices.DeleteFunc(root.Content, yamlfile.IsNull)
	parts := make([]part, len(items))
	for i, item := range items {
		parts[i] = part{root: item, comments: comments}
		if i+1 < len(items) {
			parts[i].comments = takeUpTo(&comments, lastLine(item))
		}
	}
	return parts, nil
}

// A field of a move takes about a third of the memory of a node.
const fieldsPerNode = 3

// budget bounds the fields of a file's moves, which YAML's reader sees as mere text.
type budget struct {
	limits Limits
	left   int
}

// parseMove reads the move in a scalar, if the budget has room for it.
func (p *reader) parseMove(n *yaml.Node) (Move, error) {
	p.room.left -= strings.Count(n.Value, " ") + strings.Count(n.Value, ",")/2
	if p.room.left < 0 && p.err == nil {
		p.err = yamlfile.TooDense(problem.Pos{File: p.record.File, Line: n.Line}, p.room.limits)
	}
	if p.err != nil {
		return Move{}, nil
	}
	return ParseMove(n.Value)
}

// reader reads one record. It keeps the first fault, and its methods return
// harmless values after one.
type reader struct {
	record    *Record
	seats     map[string]int // by folded name
	named     int            // the seats up to the last one that was named
	places    []place        // noted only if there are comments
	commented bool
	room      *budget
	err       error
}

func read(file string, from part, room *budget) (*Record, error) {
	p := reader{room: room, commented: len(from.comments) > 0, record: &Record{File: file, Line: from.root.Line, lines: map[string]int{}}}
	p.header(from.root, from.batches)
	if p.err != nil {
		return nil, p.err
	}
	if p.commented {
		p.record.attach(from.comments, p.places)
	}
	return p.record, nil
}

func (p *reader) fail(n *yaml.Node, format string, args ...any) {
	if p.err == nil {
		p.err = problem.At(problem.Pos{File: p.record.File, Line: n.Line}, format, args...)
	}
}

// text reads a scalar. Null is "".
func (p *reader) text(n *yaml.Node, what string) string {
	if n.Kind != yaml.ScalarNode {
		p.fail(n, "%s must be a single value, not %s", what, yamlfile.Describe(n))
	}
	if yamlfile.IsNull(n) {
		return ""
	}
	return n.Value
}

// list reads a list of scalars, or a single one. Items left empty are skipped.
func (p *reader) list(n *yaml.Node, what string) []string {
	switch {
	case yamlfile.IsNull(n):
		return nil
	case n.Kind == yaml.ScalarNode:
		return []string{n.Value}
	case n.Kind == yaml.MappingNode:
		p.fail(n, "%s takes a value or a list of values, not a mapping", yamlfile.Quote(what))
	}
	values := make([]string, 0, len(n.Content))
	for _, item := range n.Content {
		if item.Kind != yaml.ScalarNode {
			p.fail(item, "an item of %s must be a single value, not %s", yamlfile.Quote(what), yamlfile.Describe(item))
		} else if item.Value != "" || !yamlfile.IsNull(item) {
			values = append(values, item.Value)
		}
	}
	if len(values) == 0 {
		return nil
	}
	return values
}

// isMapping reports whether n is a mapping, and fails if it is not.
func (p *reader) isMapping(n *yaml.Node, what, example string) bool {
	if n.Kind != yaml.MappingNode {
		p.fail(n, "%s must look like `%s`, not %s%s", what, example, yamlfile.Describe(n), cmp.Or(yamlfile.CutHint(n), yamlfile.ColonHint(n.Value)))
	}
	return n.Kind == yaml.MappingNode
}

func (p *reader) assignments(n *yaml.Node, what, example string) []Assignment {
	if yamlfile.IsNull(n) || !p.isMapping(n, what, example) || len(n.Content) == 0 {
		return nil
	}
	all := make([]Assignment, 0, len(n.Content)/2)
	for key, value := range yamlfile.Pairs(n) {
		all = append(all, Assignment{key.Line, key.Value, p.list(value, key.Value), value.Kind == yaml.SequenceNode})
	}
	return all
}
