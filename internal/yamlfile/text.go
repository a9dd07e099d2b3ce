package yamlfile

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"github.com/grimoire-engine/grimoire/internal/limits"
	"github.com/grimoire-engine/grimoire/internal/problem"
)

// Read returns the bytes of a regular file within the file-size limit. Errors
// call the file by the name shown.
func Read(fsys fs.FS, path, shown string, l limits.Limits) ([]byte, error) {
	// Opening a pipe would block, so look first.
	info, err := fs.Stat(fsys, path)
	switch limit := l.OrDefault().FileSize; {
	case err != nil:
		return nil, unreadable(shown, err)
	case !info.Mode().IsRegular():
		return nil, problem.At(problem.Pos{File: shown}, "this is not a regular file")
	case info.Size() > int64(limit):
		return nil, tooLarge(shown, limit)
	}
	file, err := fsys.Open(path)
	if err != nil {
		return nil, unreadable(shown, err)
	}
	defer file.Close()
	return ReadAll(file, shown, l)
}

// ReadAll is Read for a stream, such as standard input.
func ReadAll(r io.Reader, shown string, l limits.Limits) ([]byte, error) {
	limit := l.OrDefault().FileSize
	data, err := io.ReadAll(io.LimitReader(r, max(int64(limit), int64(limit)+1)))
	if err != nil {
		return nil, unreadable(shown, err)
	}
	if len(data) > limit {
		return nil, tooLarge(shown, limit)
	}
	return data, nil
}

func unreadable(file string, err error) error {
	if fault, isBlamed := errors.AsType[*problem.Error](err); isBlamed {
		return fault
	}
	if errors.Is(err, fs.ErrNotExist) {
		return problem.At(problem.Pos{File: file}, "there is no such file")
	}
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		err = inner.Err
	}
	return problem.At(problem.Pos{File: file}, "cannot read the file: %v", err)
}

func tooLarge(file string, limit int) error {
	return problem.OverLimit(problem.Pos{File: file, Line: 1}, "file-size", limit, "the file has too many bytes")
}

// Text converts a file to UTF-8 whose lines end in \n. It takes UTF-8, UTF-16
// and Windows-1252, of which Latin-1 is a part. The result may share data.
func Text(file string, data []byte) ([]byte, error) {
	data = bytes.TrimPrefix(data, byteOrderMark)
	if enc := utf16Of(data); enc != nil {
		var err error
		data, err = enc.NewDecoder().Bytes(data)
		if err != nil {
			return nil, unreadable(file, err)
		}
	} else if !utf8.Valid(data) {
		data = fromWindows1252(data)
	}
	if bytes.IndexByte(data, '\r') >= 0 {
		data = bytes.ReplaceAll(data, []byte("\r\n"), newline)
		data = bytes.ReplaceAll(data, []byte("\r"), newline)
	}
	if at := bytes.IndexByte(data, 0); at >= 0 {
		return nil, problem.At(problem.Pos{File: file, Line: lineAt(data, at)}, "this is not a text file; save it as plain text in UTF-8")
	}
	return data, nil
}

var (
	byteOrderMark = []byte("\uFEFF")
	newline       = []byte("\n")
)

// utf16Of returns nil for text in any other encoding.
func utf16Of(data []byte) encoding.Encoding {
	// In UTF-16, every other byte of ASCII text is zero.
	var zeros [2]int
	sample := data[:min(len(data), 512)]
	for i, b := range sample {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case bytes.HasPrefix(data, []byte{0xFF, 0xFE}), zeros[1] > len(sample)/8+4*zeros[0]:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(data, []byte{0xFE, 0xFF}), zeros[0] > len(sample)/8+4*zeros[1]:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	}
	return nil
}

// fromWindows1252 does without x/text's charmap, which links every code page into
// the WebAssembly build. Outside 0x80 to 0x9F, a byte is its own code point.
func fromWindows1252(data []byte) []byte {
	from0x80 := []rune("€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ")
	text := make([]byte, 0, len(data))
	for _, b := range data {
		r := rune(b)
		if 0x80 <= b && b <= 0x9F {
			r = from0x80[b-0x80]
		}
		text = utf8.AppendRune(text, r)
	}
	return text
}

func lineAt(text []byte, offset int) int { return 1 + bytes.Count(text[:offset], newline) }
