package yamlfile

import "bytes"

// Comment is one line's comment, with its "#".
type Comment struct {
	Line int
	Text string
}

// Comments returns all the document's comments, in order. The trees of
// yaml.v3 lose some, such as one after an opening bracket.
func (d Document) Comments() ([]Comment, error) {
	if bytes.IndexByte(d.text, '#') < 0 {
		return nil, nil
	}
	found, err := d.survey(d.source.nodesLeft())
	if err != nil {
		return nil, err
	}
	comments := make([]Comment, len(found.comments))
	line, at := d.offset+1, 0
	for i, start := range found.comments {
		line += bytes.Count(found.text[at:start], newline)
		at = start
		comments[i] = Comment{line, string(bytes.TrimSpace(found.text[start:found.lineEnd(start)]))}
	}
	return comments, nil
}
