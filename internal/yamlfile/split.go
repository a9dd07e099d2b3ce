package yamlfile

import (
	"bytes"
	"iter"
	"regexp"
)

// batchSize is about how many bytes of a long list are parsed at a time.
const batchSize = 256 << 10

// Split takes a long list out of a large document, so that its tree need never
// be whole in memory. The list is the block sequence under a top-level key. It
// comes back as batches, each a document whose root is a list, and in the rest
// the key is null. Where there is no such list, or there are anchors, which
// batches could not share, the rest is the whole document.
func (d Document) Split(key string) (rest Document, batches []Document, err error) {
	if len(d.text) < 2*batchSize {
		return d, nil, nil
	}
	// Refuse what is too deep or dense before any time is spent on the batches.
	found, err := d.survey(d.source.nodesLeft())
	if err != nil || found.anchors {
		return d, nil, err
	}
	text := found.text
	keyLine := regexp.MustCompile(`(?i)^` + regexp.QuoteMeta(key) + ` *:( +#.*| *)\n`)
	start := 0
	for line := range bytes.Lines(text) {
		start += len(line)
		if len(line) > len(key) && bytes.EqualFold(line[:len(key)], []byte(key)) && keyLine.Match(line) {
			break
		}
	}
	cuts, items := cutList(text, start)
	if items > MostHeld(d.source.limits) {
		return d, nil, TooDense(d.pos(lineAt(text, start)), d.source.limits)
	}
	if cuts == nil {
		return d, nil, nil
	}
	offset, lines := d.offset+bytes.Count(text[:start], newline), 0
	for i := range len(cuts) - 1 {
		batch := text[cuts[i]:cuts[i+1]]
		batches = append(batches, Document{d.source, batch, offset + lines})
		lines += bytes.Count(batch, newline)
	}
	d.text = bytes.Join([][]byte{text[:start], text[cuts[len(cuts)-1]:]}, bytes.Repeat(newline, lines))
	return d, batches, nil
}

// Items yields the first line of each item of a batch, after its "-", with its
// number. It takes a fraction of the time that parsing does.
func (d Document) Items() iter.Seq2[int, []byte] {
	return func(yield func(int, []byte) bool) {
		number, indent := d.offset, -1
		for line := range bytes.Lines(d.text) {
			number++
			content := bytes.TrimLeft(line, " ")
			column := len(line) - len(content)
			if isMarker(content, "-") && (indent < 0 || column == indent) {
				indent = column
				if !yield(number, bytes.TrimSpace(content[1:])) {
					return
				}
			}
		}
	}
}

// cutList returns the bounds of the batches of the block sequence that begins at
// start, or nil if none does.
func cutList(text []byte, start int) (cuts []int, items int) {
	cuts = []int{start}
	at, contentEnd, indent := start, start, -1
	for line := range bytes.Lines(text[start:]) {
		at += len(line)
		content := bytes.TrimLeft(line, " ")
		if len(content) == 0 || content[0] == '\n' || content[0] == '#' {
			continue
		}
		column, isItem := len(line)-len(content), isMarker(content, "-")
		if !isItem && (indent < 0 || column == 0 && content[0] != '\t' && !isFlowMark(content[0])) {
			break
		}
		if indent < 0 {
			indent = column
		}
		if isItem && column == indent {
			items++
			if contentEnd-cuts[len(cuts)-1] > batchSize {
				cuts = append(cuts, contentEnd)
			}
		}
		contentEnd = at
	}
	if indent < 0 {
		return nil, 0
	}
	return append(cuts, contentEnd), items
}
