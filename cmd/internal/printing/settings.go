package printing

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strconv"

	"gopkg.in/yaml.v3"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/internal/spelling"
	"github.com/grimoire-engine/grimoire/internal/yamlfile"
	"github.com/grimoire-engine/grimoire/runtime"
)

// settings is print.yaml with the flags on top. Each map goes by a list's id, sizes also
// by a board's, and copies also by a component's.
type settings struct {
	sizes            map[string]size
	copies           map[string]int
	templates, backs map[string]*template
}

var settingKeys = []string{"sizes", "copies", "templates", "backs"}

// names holds the ids that each key of the settings takes.
type names map[string][]string

func namesIn(game *runtime.Description, view *runtime.View) names {
	var lists, kinds, boards []string
	for _, list := range game.Components {
		lists = append(lists, list.ID)
		for _, kind := range list.Components {
			kinds = append(kinds, kind.ID)
		}
	}
	for _, zone := range view.Zones {
		if zone.Type == "board" {
			boards = append(boards, zone.ID)
		}
	}
	return names{"sizes": slices.Concat(lists, boards), "copies": slices.Concat(lists, kinds), "templates": lists, "backs": lists}
}

func readSettings(job *Job, files *assets, known names) (*settings, error) {
	s := &settings{map[string]size{}, map[string]int{}, map[string]*template{}, map[string]*template{}}
	if err := s.readFile(files, known); err != nil {
		return nil, err
	}
	for _, flag := range []struct {
		name, key string
		values    map[string]string
	}{{"--size", "sizes", job.Sizes}, {"--copies", "copies", job.Copies}} {
		for _, id := range slices.Sorted(maps.Keys(flag.values)) {
			if !slices.Contains(known[flag.key], id) {
				return nil, fmt.Errorf("%s: the game has no list %q%s", flag.name, id, spelling.Hint(id, known[flag.key]))
			}
			if err := s.set(files, flag.key, id, flag.values[id]); err != nil {
				return nil, fmt.Errorf("%s %s: %w", flag.name, id, err)
			}
		}
	}
	return s, nil
}

func (s *settings) readFile(files *assets, known names) error {
	path := files.home + "/print.yaml"
	data, err := files.read(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	documents, err := yamlfile.Parse(path, data, files.limits)
	if err != nil {
		return err
	}
	at := func(n *yaml.Node) problem.Pos { return problem.Pos{File: path, Line: n.Line} }
	for _, root := range documents {
		if root.Kind != yaml.MappingNode {
			return problem.At(at(root), `expected keys such as "sizes", not %s`, yamlfile.Describe(root))
		}
		for name, section := range yamlfile.Pairs(root) {
			key := spelling.Fold(name.Value)
			if !slices.Contains(settingKeys, key) {
				return problem.At(at(name), "the keys are sizes, copies, templates and backs, not %q%s", name.Value, spelling.Hint(key, settingKeys))
			}
			if section.Kind != yaml.MappingNode && !yamlfile.IsNull(section) {
				return problem.At(at(section), "%s takes a value for each list, as in {spells: ...}, not %s", key, yamlfile.Describe(section))
			}
			for id, value := range yamlfile.Pairs(section) {
				// The list may belong to a variant that is not being printed.
				if !slices.Contains(known[key], id.Value) {
					files.report.warn("%s: this game has no %q%s", at(id), id.Value, spelling.Hint(id.Value, known[key]))
				}
				if value.Kind != yaml.ScalarNode {
					return problem.At(at(value), "expected a single value for %s, not %s", id.Value, yamlfile.Describe(value))
				}
				err := s.set(files, key, id.Value, value.Value)
				if _, hasLine := errors.AsType[*problem.Error](err); hasLine {
					return err
				} else if err != nil {
					return problem.At(at(value), "%v", err)
				}
			}
		}
	}
	return nil
}

func (s *settings) set(files *assets, key, id, value string) (err error) {
	switch key {
	case "sizes":
		s.sizes[id], err = parseSize(value)
	case "templates":
		s.templates[id], err = readTemplate(files, value)
	case "backs":
		s.backs[id], err = readTemplate(files, value)
	case "copies":
		if s.copies[id], err = strconv.Atoi(value); err != nil || s.copies[id] < 0 || s.copies[id] > mostPieces {
			err = fmt.Errorf("copies are a whole number from 0 to %d, not %q", mostPieces, value)
		}
	}
	return err
}
