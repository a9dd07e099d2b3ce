package yamlfile

import (
	"bytes"
	"errors"
	"io"
	"iter"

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
		if doc.source.nodes > MostHeld(l) {
			return nil, TooDense(doc.pos(1), l)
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
	nodes   int        // nodes read so far
	aliased int        // nodes gained through aliases
	cut     *yaml.Node // the first value that has a CutHint
}

// Document is one document of a file, not yet parsed.
type Document struct {
	source *source
	text   []byte
	offset int // lines of the file before text
}

// Text is the document as it was written, in UTF-8.
func (d Document) Text() []byte { return d.text }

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

// documentEnd finds where the next document that has content starts.
func documentEnd(text []byte) int {
	at, marker := 0, 0
	var begun, isJSON, closed bool
	for line := range bytes.Lines(text) {
		content := bytes.TrimSpace(line)
		if isMarker(line, "---") {
			content = bytes.TrimSpace(content[3:])
			if begun && marker == 0 {
				marker = at
			}
		}
		if len(content) > 0 && content[0] != '#' && line[0] != '%' {
			switch {
			case marker > 0:
				return marker
			case isJSON && closed && line[0] == '{':
				return at
			case !begun:
				begun, isJSON = true, line[0] == '{'
			}
			closed = content[len(content)-1] == '}'
		}
		at += len(line)
	}
	return at
}

// Root parses the document as Parse does, but lets cut values pass. The root
// is nil if the document is empty.
func (d Document) Root() (*yaml.Node, error) {
	found, err := d.survey(min(MostHeld(d.source.limits), d.source.nodesLeft()))
	if err != nil {
		return nil, err
	}
	d.source.nodes += nodesPerDocument + found.nodes
	d.text = found.text
	root, err := decode(bytes.NewReader(d.text))
	if err != nil {
		return nil, d.explain(err, found.runaway)
	}
	if root == nil {
		return nil, nil
	}
	c := checker{Document: d}
	return root, c.check(root, 1)
}

// decode returns the root of the one document in a text that is not empty, or nil.
func decode(r io.Reader) (root *yaml.Node, err error) {
	decoder := yaml.NewDecoder(r)
	for {
		var top yaml.Node
		switch err := decoder.Decode(&top); {
		case errors.Is(err, io.EOF):
			return root, nil
		case err != nil:
			return nil, err
		case IsNull(top.Content[0]):
		case root != nil:
			return nil, errors.New("did not find expected <document start>")
		default:
			root = top.Content[0]
		}
	}
}

// pos gives the place in the file of a line of the document.
func (d Document) pos(line int) problem.Pos {
	return problem.Pos{File: d.source.file, Line: d.offset + line}
}

func isMarker(line []byte, marker string) bool {
	return bytes.HasPrefix(line, []byte(marker)) && blankAt(line, len(marker))
}

func blankAt(text []byte, i int) bool {
	return i >= len(text) || text[i] == ' ' || text[i] == '\t' || text[i] == '\n'
}
