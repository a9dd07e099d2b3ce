package study

import (
	"bytes"

	"gopkg.in/yaml.v3"

	"github.com/grimoire-engine/grimoire/internal/spelling"
	"github.com/grimoire-engine/grimoire/runtime"
)

// TunedMark begins a variant that a search wrote, which another search may replace.
const TunedMark = "# Written by grimoire tune.\n"

// Variant writes the best values as a variant. It includes the variants and the options
// that the search was given, so that it alone gives the rules that were measured.
func (t *Tuner) Variant(result *Tuning, includes []string, text string) ([]byte, error) {
	setup, players := t.Setup, 0
	for _, path := range t.paths {
		setup = withValue(t.Library, setup, path, result.Best[path])
		if path == "players" && setup.Options[path] == "" {
			players = setup.PlayerCount
		}
	}
	rules, err := t.Library.Load(setup)
	if err != nil {
		return nil, err
	}
	options, set := map[string]*yaml.Node{}, map[string]*yaml.Node{}
	for _, option := range rules.Describe().Options {
		for name := range setup.Options {
			if spelling.Fold(name) == option.ID {
				options[option.ID] = optionNode(option)
			}
		}
	}
	for path, value := range setup.Patches {
		set[path] = valueNode(value)
	}
	file := struct {
		Game     string                `yaml:"game"`
		Text     string                `yaml:"text"`
		Includes []string              `yaml:"includes,omitempty,flow"`
		Players  int                   `yaml:"players,omitempty"`
		Options  map[string]*yaml.Node `yaml:"options,omitempty"`
		Set      map[string]*yaml.Node `yaml:"set,omitempty"`
	}{result.Game, text, includes, players, options, set}
	out := bytes.NewBufferString(TunedMark)
	encoder := yaml.NewEncoder(out)
	encoder.SetIndent(2)
	err = encoder.Encode(file)
	return out.Bytes(), err
}

// optionNode goes by the type, since on the command line a list has no brackets and a text no quotes.
func optionNode(option runtime.OptionInfo) *yaml.Node {
	switch option.Type {
	case "number", "flag":
		return valueNode(option.Value)
	case "list", "numbers":
		return valueNode("[" + option.Value + "]")
	}
	return quotedNode(option.Value)
}

func valueNode(text string) *yaml.Node {
	var document yaml.Node
	if yaml.Unmarshal([]byte(text), &document) != nil || len(document.Content) == 0 {
		return quotedNode(text)
	}
	return document.Content[0]
}

func quotedNode(text string) *yaml.Node {
	return &yaml.Node{Kind: yaml.ScalarNode, Style: yaml.DoubleQuotedStyle, Value: text}
}
