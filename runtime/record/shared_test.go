package record

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
	"gopkg.in/yaml.v3"

	"github.com/grimoire-engine/grimoire/internal/testenv"
)

func sharedRecords(t testing.TB) map[string][]byte {
	paths, err := filepath.Glob(filepath.Join(testenv.Shared(t, "records"), "*", "*.yaml"))
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	files := map[string][]byte{}
	for _, path := range paths {
		files[path], err = os.ReadFile(path)
		require.NoError(t, err)
	}
	return files
}

func parseOne(t testing.TB, text string) *Record {
	records, err := Parse("r.yaml", []byte(text))
	require.NoError(t, err, text)
	require.Len(t, records, 1, text)
	return records[0]
}

// content strips from a record what only says where things stood.
func content(r *Record) *Record {
	unplace := func(all []Assignment) {
		for i := range all {
			all[i].Line = 0
		}
	}
	r.File, r.Line, r.lines, r.Comments = "", 0, nil, nil
	unplace(r.Options)
	if r.Start != nil {
		r.Start.Line = 0
		unplace(r.Start.Set)
	}
	if r.Result != nil {
		r.Result.Line = 0
	}
	for i := range r.Entries {
		r.Entries[i].Line, r.Entries[i].Comments = 0, nil
		unplace(r.Entries[i].Assignments)
	}
	return r
}

func TestSharedRecordsRoundTrip(t *testing.T) {
	for path, data := range sharedRecords(t) {
		r := parseOne(t, string(data))
		require.Len(t, r.Entries, bytes.Count(data, []byte("\n  - ")), path)
		for _, e := range r.Entries {
			require.Empty(t, e.Malformed, path)
		}
		again := parseOne(t, string(r.Marshal()))
		require.Equal(t, content(r), content(again), path)
	}
}

func BenchmarkSharedRecords(b *testing.B) {
	files := sharedRecords(b)
	b.Run("yaml.v3", func(b *testing.B) {
		for b.Loop() {
			for _, data := range files {
				require.NoError(b, yaml.Unmarshal(data, new(yaml.Node)))
			}
		}
	})
	b.Run("Parse", func(b *testing.B) {
		for b.Loop() {
			for path, data := range files {
				_, err := Parse(path, data)
				require.NoError(b, err)
			}
		}
	})
}
