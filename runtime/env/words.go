package env

import (
	"maps"
	"regexp"
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

var (
	// Comments are matched so that the quotes in them are not.
	commentOrText = regexp.MustCompile(`--\[\[(?s:.*?)\]\]|--.*|"((?:[^"\\\n]|\\.)*)"|'((?:[^'\\\n]|\\.)*)'`)
	wordLike      = regexp.MustCompile(`^[\pL\pN]([\pL\pN_-]{0,38}[\pL\pN])?$`)
)

// wordsOf lists the words that a game's files hold, and so that a script may offer, as in
// one_of({"heads", "tails"}). Nothing declares those. One that is missed can still be picked, by its hash.
func wordsOf(rules *engine.Rules) []string {
	m, words := rules.Model(), wordSet{"yes": true, "no": true}
	for _, file := range rules.Program().Files {
		for _, match := range commentOrText.FindAllSubmatch(file.Data, -1) {
			if text := string(match[1]) + string(match[2]); m.MessageNames.Exact(text) == table.None {
				words.add(text)
			}
		}
		// amounts_of{wool = player.wool} has its goods as keys.
		for _, call := range file.Calls {
			if call.Name == "amounts_of" {
				words.addTracks(m.Spec)
			}
		}
	}
	for _, moment := range m.Spec.Moments {
		delete(words, moment.ID)
	}
	for _, constant := range m.Spec.Constants {
		words.addData(constant.Value)
	}
	for _, option := range m.Spec.Options {
		words.add(option.Values...)
	}
	for _, variable := range m.Spec.Variables {
		for _, value := range variable.Values {
			words[value] = true
		}
	}
	for _, die := range m.Spec.Dice {
		if !die.Numbers {
			words.add(die.Faces...)
		}
	}
	for _, kind := range m.Kinds {
		words.add(kind.Tags...)
		for _, pair := range kind.Keys {
			words.addData(pair.Value)
		}
	}
	for _, terrain := range m.Spec.Terrains {
		words.add(terrain.ID)
	}
	if slices.ContainsFunc(m.Layout.Places, func(spot table.Spot) bool { return spot.Grid != nil }) {
		words.add(table.DirectionNames[:]...)
	}
	return slices.Sorted(maps.Keys(words))
}

type wordSet map[string]bool

func (s wordSet) add(texts ...string) {
	for _, text := range texts {
		if wordLike.MatchString(text) {
			s[text] = true
		}
	}
}

func (s wordSet) addTracks(game *spec.Game) {
	for _, variable := range game.Variables {
		if variable.Track {
			s.add(variable.ID)
		}
	}
}

func (s wordSet) addData(data spec.Data) {
	switch data := data.(type) {
	case string:
		s.add(data)
	case []any:
		for _, item := range data {
			s.addData(item)
		}
	case spec.Map:
		for _, pair := range data {
			s.add(pair.Key)
			s.addData(pair.Value)
		}
	}
}
