// Package scaffold writes the files that a new game or variant starts from.
package scaffold

import (
	"bytes"
	"embed"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"text/template"

	"github.com/grimoire-engine/grimoire/internal/wholefile"
	"github.com/grimoire-engine/grimoire/runtime"
)

//go:embed templates
var templates embed.FS

// File is a file to write, by its path in the library.
type File struct {
	Path string
	Data []byte
}

var validName = regexp.MustCompile(`^[a-z0-9]+(-[a-z0-9]+)*$`)

// CheckName returns an error unless the name can be a game's or a variant's id.
func CheckName(name string) error {
	if validName.MatchString(name) {
		return nil
	}
	return fmt.Errorf("%q cannot be an id; use a to z, digits and hyphens, as in my-game", name)
}

type blanks struct {
	Name, Title, Game, Players, FirstMove, List, MomentArgs string
	Option                                                  *runtime.OptionInfo
	Component                                               *runtime.Component
	Moment                                                  *runtime.Signature
	Sheets                                                  []sheet
}

type sheet struct{ List, File string }

func blanksFor(name string) *blanks {
	return &blanks{Name: name, Title: strings.ToUpper(name[:1]) + strings.ReplaceAll(name[1:], "-", " ")}
}

func (b *blanks) fill(name, to string) File {
	var out bytes.Buffer
	parsed := template.Must(template.New(name+".tmpl").Delims("<<", ">>").ParseFS(templates, "templates/"+name+".tmpl"))
	if err := parsed.Execute(&out, b); err != nil {
		panic(err) // the templates are ours
	}
	return File{to, out.Bytes()}
}

// Game is a small working game with a test record.
func Game(name string) []File {
	b := blanksFor(name)
	return []File{
		b.fill("game.yaml", path.Join("content", name, "game.yaml")),
		b.fill("cards.yaml", path.Join("content", name, "cards.yaml")),
		b.fill("main.lua", path.Join("scripts", name, "main.lua")),
		b.fill("game-record.yaml", path.Join("testdata", name, "first-game.yaml")),
	}
}

// Variant is a variant that changes nothing yet, with a test record. With sheets it
// replaces each component list by a CSV file of the same lines, and else it has a script.
func Variant(name string, base *runtime.Rules, sheets bool) ([]File, error) {
	b, about := blanksFor(name), base.Describe()
	b.Game, b.Players = about.ID, strings.Join(about.Players, ", ")
	b.chooseExamples(about, base.Scripting())
	if err := b.chooseFirstMove(base); err != nil {
		return nil, err
	}
	dir := path.Join("content", about.ID, "variants")
	beside := []File{b.fill("variant.lua", path.Join(dir, name+".lua"))}
	if sheets {
		beside = nil
		if len(about.Components) == 0 {
			return nil, fmt.Errorf("%s has no component lists", about.ID)
		}
		for _, list := range about.Components {
			file := name + "-" + list.ID + ".csv"
			b.Sheets, beside = append(b.Sheets, sheet{list.ID, file}), append(beside, File{path.Join(dir, file), base.ComponentsCSV(list.ID)})
		}
	}
	return slices.Concat([]File{b.fill("variant.yaml", path.Join(dir, name+".yaml"))}, beside,
		[]File{b.fill("variant-record.yaml", path.Join("testdata", about.ID, name+".yaml"))}), nil
}

func (b *blanks) chooseExamples(about *runtime.Description, scripting *runtime.Scripting) {
	if i := slices.IndexFunc(about.Options, func(o runtime.OptionInfo) bool { return o.Type == "number" }); i >= 0 {
		b.Option = &about.Options[i]
	}
	if len(about.Components) > 0 && len(about.Components[0].Components) > 0 {
		b.List, b.Component = about.Components[0].ID, &about.Components[0].Components[0]
	}
	if len(scripting.Moments) > 0 {
		b.Moment = &scripting.Moments[0]
		b.MomentArgs = strings.ReplaceAll(strings.Join(b.Moment.Parameters, ", "), "-", "_")
	}
}

func (b *blanks) chooseFirstMove(base *runtime.Rules) error {
	game, err := base.Start(runtime.Config{Seed: runtime.SeedOf(1)})
	if err != nil || game.Result() != nil {
		return err
	}
	for _, player := range game.Asked() {
		question, err := game.Question(player)
		if err != nil {
			return err
		}
		if move, exists := question.Move(0); exists {
			b.FirstMove = player + ": " + move.String()
			break
		}
	}
	return nil
}

// Write writes the files below dir, or none of them if one exists.
func Write(dir string, files []File) error {
	for _, file := range files {
		if _, err := os.Lstat(filepath.Join(dir, file.Path)); err == nil {
			return fmt.Errorf("%s exists, so nothing was written; choose another name", filepath.FromSlash(file.Path))
		}
	}
	for i, file := range files {
		if err := wholefile.Create(filepath.Join(dir, file.Path), file.Data); err != nil {
			// Half a game would not load, and would keep its name from being used again.
			for _, written := range files[:i] {
				os.Remove(filepath.Join(dir, written.Path))
			}
			return err
		}
	}
	return nil
}
