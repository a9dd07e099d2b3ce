package study

import (
	"bytes"
	"maps"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"
)

// TunedMark begins a variant that a search wrote, which another search may replace.
const TunedMark = "# Written by grimoire tune.\n"

// Variant writes the best values as a variant. It includes the variants and the options
// that the search was given, so that it alone gives the rules that were measured.
func (t *Tuner) Variant(result *Tuning, includes []string, text string) ([]byte, error) {
	setup := t.Setup
	setup.PlayerCount = 0
	for _, path := range t.paths {
		setup = withValue(t.Library, setup, path, result.Best[path])
	}
	file := struct {
		Game     string     `yaml:"game"`
		Text     string     `yaml:"text"`
		Includes []string   `yaml:"includes,omitempty,flow"`
		Players  int        `yaml:"players,omitempty"`
		Options  *yaml.Node `yaml:"options,omitempty"`
		Set      *yaml.Node `yaml:"set,omitempty"`
	}{result.Game, text, includes, setup.PlayerCount, mappingOf(setup.Options, true), mappingOf(setup.Patches, false)}
	out := bytes.NewBufferString(TunedMark)
	encoder := yaml.NewEncoder(out)
	encoder.SetIndent(2)
	err := encoder.Encode(file)
	return out.Bytes(), err
}

// mappingOf reads each value as the command line does: an option's list has commas and no brackets.
func mappingOf(values map[string]string, areOptions bool) *yaml.Node {
	if len(values) == 0 {
		return nil
	}
	mapping := &yaml.Node{Kind: yaml.MappingNode}
	for _, path := range slices.Sorted(maps.Keys(values)) {
		text := values[path]
		if areOptions && strings.Contains(text, ",") && !strings.HasPrefix(text, "[") {
			text = "[" + text + "]"
		}
		var document yaml.Node
		if yaml.Unmarshal([]byte(text), &document) != nil || len(document.Content) == 0 {
			_ = yaml.Unmarshal([]byte(strconv.Quote(text)), &document)
		}
		mapping.Content = append(mapping.Content, &yaml.Node{Kind: yaml.ScalarNode, Value: path}, document.Content[0])
	}
	return mapping
}
