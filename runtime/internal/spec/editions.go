package spec

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"testing/fstest"

	"github.com/grimoire-engine/grimoire/internal/limits"
	"github.com/grimoire-engine/grimoire/internal/sorting"
	"github.com/grimoire-engine/grimoire/internal/yamlfile"
)

// A layer keeps its past in two kinds of file. NAME.json maps the path of each file of
// an edition to its text, or to null if that is still today's. The successors file has a line
// "SUM  PATH" for each of today's files that is known to play the editions' games as they did.
const (
	editionsDir    = "content/editions"
	successorsFile = editionsDir + "/successors.sum"
)

// Edition is a library as it was at a release, with all that its user has added.
//
// Say that a game's main.lua was rewritten after edition 1, and a user has a variant
// of that game. The edition's layers hold the old main.lua and the user's variant, so
// they load the rules, and give the fingerprint, that the user had then. If the user
// has also edited main.lua, its sum is no successor's, and it stays as it is.
type Edition struct {
	Name       string
	layers     []*Layer
	kept       map[*Layer]*Layer    // the files that each had then
	successors map[successor][]byte // to the text that it had then, or nil if it is new
}

// successor names a file without its folder, so that it is also known as a copy, or as
// a variant that is named by its path.
type successor struct{ sum, name string }

func successorOf(name string, data []byte) successor {
	sum := sha256.Sum256(PlainText(data))
	return successor{hex.EncodeToString(sum[:]), path.Base(name)}
}

// PlainText is a file's text as UTF-8, with no BOM and with lines that end in \n.
func PlainText(data []byte) []byte {
	if text, err := yamlfile.Text("", data); err == nil {
		return text
	}
	return data
}

// WithCRLF gives plain text the line endings of Windows.
func WithCRLF(text []byte) []byte { return bytes.ReplaceAll(text, []byte("\n"), []byte("\r\n")) }

// Editions are those that the layers keep, the newest first. One that cannot be read is
// left out, so its saves count as written under other rules.
func (l *Library) Editions() []*Edition { return l.editions() }

func (l *Library) readEditions() []*Edition {
	byName := map[string]*Edition{}
	for _, layer := range l.layers {
		sums, err := yamlfile.Read(layer.FS, successorsFile, "", limits.Limits{})
		if err != nil {
			continue
		}
		for _, file := range layer.names(editionsDir) {
			name, isJSON := strings.CutSuffix(file, ".json")
			if !isJSON {
				continue
			}
			var texts map[string]*string
			data, err := yamlfile.Read(layer.FS, editionsDir+"/"+file, "", limits.Limits{})
			if err != nil || json.Unmarshal(PlainText(data), &texts) != nil {
				continue
			}
			if byName[name] == nil {
				byName[name] = &Edition{Name: name, layers: l.layers, kept: map[*Layer]*Layer{}, successors: map[successor][]byte{}}
			}
			byName[name].add(layer, texts, string(PlainText(sums)))
		}
	}
	editions := slices.Collect(maps.Values(byName))
	sorting.Stable(editions, func(a, b *Edition) int {
		if len(a.Name) != len(b.Name) {
			return len(b.Name) - len(a.Name) // 10 comes after 9
		}
		return strings.Compare(b.Name, a.Name)
	})
	return editions
}

func (e *Edition) add(layer *Layer, texts map[string]*string, sums string) {
	files := fstest.MapFS{}
	for name, text := range texts {
		if text != nil {
			files[name] = &fstest.MapFile{Data: []byte(*text)}
			continue
		}
		// Today's text is the edition's unless the user has edited it.
		today, err := yamlfile.Read(layer.FS, name, "", limits.Limits{})
		if err == nil && strings.Contains(sums, successorOf(name, today).sum+"  "+name+"\n") {
			files[name] = &fstest.MapFile{Data: PlainText(today)}
		}
	}
	e.kept[layer] = &Layer{Name: path.Join(layer.Name, editionsDir, e.Name+".json"), FS: files, index: layer.index}
	for line := range strings.Lines(sums) {
		sum, name, _ := strings.Cut(strings.TrimSpace(line), "  ")
		key := successor{sum, path.Base(name)}
		if file := files[name]; file != nil {
			e.successors[key] = file.Data
		} else if _, known := e.successors[key]; !known {
			e.successors[key] = nil
		}
	}
}

// Has reports whether the edition has a file of that path.
func (e *Edition) Has(name string) bool {
	for _, kept := range e.kept {
		if kept.file(name, false).exists() {
			return true
		}
	}
	return false
}

// Layers are the library's layers as they were.
func (e *Edition) Layers() []Layer {
	var layers []Layer
	for _, layer := range e.layers {
		former := formerFS{edition: e, today: layer.FS}
		if kept := e.kept[layer]; kept != nil {
			former.removed = kept.FS.(fstest.MapFS)
		}
		layers = append(layers, Layer{Name: layer.Name, FS: former})
	}
	return layers
}

// Request is a request whose variant files are as they were.
func (e *Edition) Request(r Request) Request {
	if r.Dir.FS != nil {
		r.Dir.FS = formerFS{edition: e, today: r.Dir.FS}
	}
	return r
}

// Changed reports whether one of some files has changed since the edition.
func (e *Edition) Changed(today []Source) bool {
	return slices.ContainsFunc(today, func(s Source) bool {
		text, succeeds := e.successors[successorOf(s.Path, s.Data)]
		return succeeds && !bytes.Equal(text, PlainText(s.Data))
	})
}

// TurnedBack gives some of today's files the texts that they had.
func (e *Edition) TurnedBack(today []Source) []Source {
	former := slices.Clone(today)
	for i, s := range former {
		if text := e.successors[successorOf(s.Path, s.Data)]; text != nil {
			former[i].Data = text
		}
	}
	return former
}

// Explains reports whether each of today's files is a successor, or one of the former
// files as it is. Otherwise today's rules hold an edit that the former ones lack.
func (e *Edition) Explains(today, former []Source) bool {
	return !slices.ContainsFunc(today, func(s Source) bool {
		_, succeeds := e.successors[successorOf(s.Path, s.Data)]
		return !succeeds && !slices.ContainsFunc(former, func(f Source) bool { return f.Path == s.Path && bytes.Equal(f.Data, s.Data) })
	})
}

// formerFS is a folder with each successor turned back, and each removed file put back.
type formerFS struct {
	edition *Edition
	today   fs.FS
	removed fstest.MapFS
}

func (f formerFS) Open(name string) (fs.File, error) {
	if _, err := fs.Stat(f.today, name); errors.Is(err, fs.ErrNotExist) {
		return f.removed.Open(name)
	}
	data, err := yamlfile.Read(f.today, name, "", limits.Limits{})
	if err != nil {
		return f.today.Open(name) // a folder
	}
	if text := f.edition.successors[successorOf(name, data)]; text != nil && !bytes.Equal(text, PlainText(data)) {
		// A checkout that has CRLF today had it then.
		if bytes.Contains(data, []byte("\r\n")) {
			text = WithCRLF(text)
		}
		data = text
	}
	return fstest.MapFS{name: {Data: data}}.Open(name)
}
