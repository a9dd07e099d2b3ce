// Package yamlfile is the one place that reads users' YAML. It takes files as
// people type them, makes the checks that yaml.v3 leaves out, and reports each
// fault as a *problem.Error with its line.
//
// Readers take a scalar's Value as text, so that `no`, `010` and `1.5` never
// change silently.
package yamlfile

import (
	"bytes"
	"errors"
	"io"
	"iter"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/grimoire-engine/grimoire/internal/limits"
	"github.com/grimoire-engine/grimoire/internal/problem"
)

// Parse returns the root of each document that is not empty, or the first
// fault. The trees hold no aliases or merge keys, and their keys are distinct
// scalars. A value that seems cut by a comment (see CutHint) is a fault.
func Parse(file string, data []byte, l limits.Limits) ([]*yaml.Node, error) {
	var roots []*yaml.Node
	for doc, err := range Documents(file, data, l) {
		if err != nil {
			return nil, err
		}
		root, err := doc.Root()
		if err != nil {
			return nil, err
		}
		if cut := doc.source.cut; cut != nil {
			return nil, problem.At(problem.Pos{File: file, Line: cut.Line}, "the value ends at %s%s", Quote(cut.Value), CutHint(cut))
		}
		if root != nil {
			roots = append(roots, root)
		}
	}
	return roots, nil
}

// source is what the documents of one file share.
type source struct {
	file    string
	limits  limits.Limits
	aliased int        // nodes gained through aliases
	cut     *yaml.Node // the first value that has a CutHint
}

// Document is one document of a file, not yet parsed.
type Document struct {
	source *source
	text   []byte
	offset int // lines of the file before text
}

// Documents splits a file at each `---`, and between JSON objects that follow
// one another, so that a fault in one document does not hide the others. An
// error is about the whole file, and ends the sequence.
func Documents(file string, data []byte, l limits.Limits) iter.Seq2[Document, error] {
	return func(yield func(Document, error) bool) {
		src := &source{file: file, limits: l.OrDefault()}
		if len(data) > src.limits.FileSize {
			yield(Document{}, tooLarge(file, src.limits.FileSize))
			return
		}
		text, err := Text(file, data)
		if err != nil {
			yield(Document{}, err)
			return
		}
		for offset := 0; len(text) > 0; {
			end := documentEnd(text)
			if !yield(Document{src, text[:end], offset}, nil) {
				return
			}
			offset += bytes.Count(text[:end], newline)
			text = text[end:]
		}
	}
}

func documentEnd(text []byte) int {
	end := 0
	var begun, isJSON, closed bool
	for line := range bytes.Lines(text) {
		content := bytes.TrimSpace(line)
		marker := bytes.HasPrefix(line, []byte("---")) && blankAt(line, 3)
		if begun && (marker || isJSON && closed && line[0] == '{') {
			break
		}
		if len(content) > 0 && content[0] != '#' && line[0] != '%' {
			if !begun && (!marker || len(content) > 3) {
				begun, isJSON = true, line[0] == '{'
			}
			closed = content[len(content)-1] == '}'
		}
		end += len(line)
	}
	return end
}

// Root parses the document as Parse does, but lets cut values pass. The root
// is nil if the document is empty. Comments above and below the document
// become the root's.
func (d Document) Root() (*yaml.Node, error) {
	found, err := d.survey(max(fewestMaxNodes, d.source.limits.FileSize/bytesPerNode))
	if err != nil {
		return nil, err
	}
	d.text = found.text
	top, err := decode(bytes.NewReader(d.text))
	if err != nil {
		return nil, d.explain(err)
	}
	if len(top.Content) == 0 || IsNull(top.Content[0]) {
		return nil, nil
	}
	root := top.Content[0]
	root.HeadComment = JoinComments(top.HeadComment, root.HeadComment)
	root.FootComment = JoinComments(root.FootComment, top.FootComment)
	c := checker{Document: d}
	return root, c.check(root, 1)
}

// decode parses the one document of a text.
func decode(r io.Reader) (*yaml.Node, error) {
	decoder := yaml.NewDecoder(r)
	var top yaml.Node
	for {
		// Empty documents may come first, and faulty text may follow.
		var next yaml.Node
		if err := decoder.Decode(&next); errors.Is(err, io.EOF) {
			return &top, nil
		} else if err != nil {
			return nil, err
		}
		if len(top.Content) > 0 && !IsNull(top.Content[0]) {
			return nil, errors.New("did not find expected <document start>")
		}
		top = next
	}
}

// JoinComments puts comments one below the other.
func JoinComments(comments ...string) string {
	return strings.Join(slices.DeleteFunc(comments, func(c string) bool { return c == "" }), "\n")
}

// pos gives the place in the file of a line of the document.
func (d Document) pos(line int) problem.Pos {
	return problem.Pos{File: d.source.file, Line: d.offset + line}
}

func (d Document) tooDeep(line int) error {
	return problem.OverLimit(d.pos(line), "nesting", d.source.limits.Nesting, "lists and mappings lie too deep inside each other")
}

func blankAt(text []byte, i int) bool {
	return i >= len(text) || text[i] == ' ' || text[i] == '\t' || text[i] == '\n'
}
