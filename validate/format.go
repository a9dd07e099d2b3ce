package validate

import (
	"bytes"
	"context"
	"io/fs"

	"github.com/grimoire-engine/grimoire/internal/yamlfile"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// Format writes a file's records in the standard form; see [runtime.Rules.Standardize].
// It fails if any of them cannot be judged, so that none is lost. They need not be valid.
// The validator's variants and options are written into each.
func (v *Validator) Format(ctx context.Context, name string, data []byte, dir fs.FS) ([]byte, error) {
	var parts [][]byte
	for rec, err := range v.Read(ctx, name, data, dir) {
		if err != nil {
			return nil, err
		}
		rules, err := v.Load(rec, dir)
		if err != nil {
			return nil, err
		}
		rec, err = rules.Standardize(ctx, v.amend(rec))
		if err != nil {
			return nil, err
		}
		parts = append(parts, rec.Marshal())
	}
	return append(bytes.Join(parts, []byte("---\n")), v.strayComments(name, data)...), nil
}

// strayComments are those of the documents that hold no record.
func (v *Validator) strayComments(name string, data []byte) []byte {
	var stray record.Comments
	for doc, err := range yamlfile.Documents(name, data, v.Library.Limits()) {
		if err != nil {
			break
		}
		comments, _ := doc.Comments()
		if len(comments) == 0 {
			continue
		}
		if root, err := doc.Root(); err == nil && root == nil {
			for _, comment := range comments {
				stray.Below += comment.Text + "\n"
			}
		}
	}
	_, below, _ := bytes.Cut((&record.Record{Comments: map[string]record.Comments{"": stray}}).Marshal(), []byte("moves: []\n"))
	return below
}
