package spec

import (
	"errors"
	"io/fs"
	"path"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/internal/spelling"
	"github.com/grimoire-engine/grimoire/internal/yamlfile"
)

// file is a path in a layer, with its data once that has been read.
type file struct {
	Source
	layer *Layer
}

// document is a game's or a variant's file, tidied, with its lists read in.
type document struct {
	tree  *node
	files []Source
}

func (l *Layer) file(name string, outside bool) *file {
	return &file{Source{Path: name, Outside: outside, Shown: path.Join(l.Name, name), Layer: l.index}, l}
}

// names lists a folder. One that is missing is empty.
func (l *Layer) names(dir string) []string {
	entries, _ := fs.ReadDir(l.FS, dir)
	var names []string
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), ".") {
			names = append(names, entry.Name())
		}
	}
	return names
}

func (f *file) exists() bool {
	info, err := fs.Stat(f.layer.FS, f.Path)
	return err == nil && !info.IsDir()
}

func (f *file) beside(name string) *file {
	return f.layer.file(path.Join(path.Dir(f.Path), name), f.Outside)
}

// hint says why a file was not found, or suggests another.
func (f *file) hint() string {
	info, err := fs.Stat(f.layer.FS, f.Path)
	if err == nil && info.IsDir() {
		return "; that is a folder"
	}
	if cause, ok := errors.AsType[*fs.PathError](err); ok && !errors.Is(err, fs.ErrNotExist) {
		return " that can be read: " + cause.Err.Error()
	}
	return spelling.Hint(path.Base(f.Path), f.layer.names(path.Dir(f.Path)))
}

// localPath cleans a path, and reports whether it stays in its folder.
func localPath(name string) (string, bool) {
	name = path.Clean(strings.ReplaceAll(name, `\`, "/"))
	return name, fs.ValidPath(name) && name != "." && !strings.Contains(name, ":")
}

func (n *node) relativePath() string {
	name, local := localPath(n.str())
	if !local {
		fail(n.pos, "the path %q leaves its folder; name a file in this folder or below it", n.str())
	}
	return name
}

func (l *Library) script(f *file) Source {
	return cached(l, f, nil, func() Source {
		pos := problem.Pos{File: f.Shown}
		l.read(f)
		if len(f.Data) > l.limits.ScriptSize {
			check(problem.OverLimit(pos, "script-size", l.limits.ScriptSize, "the script has %d bytes", len(f.Data)))
		}
		text, err := yamlfile.Text(f.Shown, f.Data)
		check(err)
		f.Data = text
		return f.Source
	})
}

func (l *Library) read(f *file) {
	data, err := yamlfile.Read(f.layer.FS, f.Path, f.Shown, l.limits)
	check(err)
	f.Data = data
}

// parse reads a YAML file that holds one document.
func (l *Library) parse(f *file) *node {
	l.read(f)
	documents, err := yamlfile.Parse(f.Shown, f.Data, l.limits)
	check(err)
	if len(documents) == 0 {
		return &node{pos: problem.Pos{File: f.Shown, Line: 1}, home: f}
	}
	if len(documents) > 1 {
		fail(problem.Pos{File: f.Shown, Line: documents[1].Line}, `a second YAML document starts here; remove the "---" before it`)
	}
	return convert(documents[0], "", f, func(line int) int { return line })
}

// parseValue reads YAML that stands in a cell or a flag, all at one line.
func (l *Library) parseValue(f *file, line int, text string) *node {
	documents, err := yamlfile.Parse(f.Shown, []byte(text), l.limits)
	if err != nil || len(documents) != 1 {
		fail(problem.Pos{File: f.Shown, Line: line}, "%q is not YAML such as [a, b] or {a: 1}; start it with ' if it is text", text)
	}
	return convert(documents[0], "", f, func(int) int { return line })
}

func convert(y *yaml.Node, key string, f *file, line func(int) int) *node {
	n := &node{pos: problem.Pos{File: f.Shown, Line: line(y.Line)}, key: key, home: f}
	switch {
	case yamlfile.IsNull(y):
	case y.Kind == yaml.SequenceNode:
		n.kind = listNode
		for _, item := range y.Content {
			n.items = append(n.items, convert(item, key, f, line))
		}
	case y.Kind == yaml.MappingNode:
		n.kind = mapNode
		for k, value := range yamlfile.Pairs(y) {
			name := convert(k, "a key", f, line)
			if spelling.Fold(name.str()) == byPlayers {
				name.text = byPlayers
			}
			n.members = append(n.members, member{name.text, name.pos, convert(value, name.text, f, line)})
		}
	default:
		n.kind, n.text = scalarNode, y.Value
		n.quoted = y.Style&^yaml.TaggedStyle != 0 || y.Style == yaml.TaggedStyle && y.Tag == "!!str"
	}
	return n
}

// document reads a game's file or a variant's, as s says.
func (l *Library) document(f *file, s *shape, game string) *document {
	return cached(l, f, s, func() *document {
		root := l.parse(f)
		if root.absent() {
			fail(root.pos, "the file is empty; a %s has keys such as title, players and options", s.name)
		}
		checkFormat(root)
		doc := &document{files: []Source{f.Source}}
		doc.tree = tidier{patch: s == variantShape, lines: func(list *node) *node {
			from := l.listFile(list, game)
			lines := l.lines(from, list, game)
			doc.files = append(doc.files, from.Source)
			return lines
		}}.tidy(root, s)
		return doc
	})
}

// checkFormat comes before any key is judged, since a newer format has keys
// that this version does not know.
func checkFormat(root *node) {
	for _, m := range root.members {
		if !strings.EqualFold(m.key, "format") {
			continue
		}
		format, err := strconv.Atoi(m.value.text)
		if err != nil || format < 1 {
			m.value.expected(strconv.Itoa(newestFormat), "")
		}
		if format > newestFormat {
			fail(m.pos, "this file has format %d, and this version of Grimoire reads format %d; upgrade Grimoire", format, newestFormat)
		}
	}
}

// listFile finds a list beside the file that names it, or else in the game's
// folder of the same layer.
func (l *Library) listFile(list *node, game string) *file {
	name := list.get("file")
	places := []*file{name.home.beside(name.relativePath()), name.home.layer.file("content/"+game+"/"+name.relativePath(), name.home.Outside)}
	_, written, isWorkbook := yamlfile.SplitSheet(name.str())
	if !isWorkbook && list.has("sheet") {
		fail(list.get("sheet").pos, "only an .xlsx file has sheets")
	}
	for _, f := range places {
		switch {
		case isWorkbook && written != "" && !f.exists():
			fail(name.pos, `name the workbook alone, and beside it write "sheet: %s"`, written)
		case isWorkbook && written == "":
			if sheet := f.sheet(list.get("sheet").str()); sheet.exists() {
				return sheet
			} else if f.exists() {
				fail(name.pos, "only the grimoire command reads workbooks; save the sheet as CSV, or load a bundle that the command made")
			}
		case f.exists():
			return f
		}
	}
	fail(name.pos, "there is no file %s%s", places[0].Shown, places[0].hint())
	return nil
}

// sheet is the file that stands for a sheet of this workbook.
func (f *file) sheet(name string) *file {
	sheet := f.layer.file(yamlfile.SheetPath(f.Path, name), f.Outside)
	sheet.Shown = strings.TrimSuffix(f.Shown+"#"+name, "#")
	return sheet
}

func (l *Library) lines(f *file, list *node, game string) *node {
	switch strings.ToLower(path.Ext(f.Path)) {
	case ".csv", ".tsv", ".txt":
		_, _, ofWorkbook := yamlfile.CutSheetPath(f.Path)
		return (&sheet{library: l, file: f, game: game, declared: list.get("keys").words(), ofWorkbook: ofWorkbook}).read()
	case ".xls", ".ods", ".numbers":
		fail(problem.Pos{File: f.Shown}, "this kind of workbook cannot be read; save it as .xlsx or CSV")
	}
	return l.parse(f)
}
