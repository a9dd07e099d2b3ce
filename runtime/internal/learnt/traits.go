package learnt

import (
	"maps"
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
)

// traits are what kinds have in common: a list, a tag, a word under a key, or a number
// under a key. What is learnt of a trait carries over to a new card that has it.
type traits struct {
	names  []string
	ofKind [][]Entry
	// matches are the pairs of keys that use the same words, as a goal's "needs" and a tile's "symbols" may.
	matches []match
}

// match lists, for each word that two keys share, its trait under either.
type match struct {
	name  string
	words [][2]int32
}

// anyPiece is the trait that every piece has once.
const anyPiece = 0

// ownID is where a kind has its id among its traits.
const ownID = 1

type traitList struct {
	traits
	indexes map[string]int32
	words   map[string]map[string]int32 // by key, and then by word
}

func traitsOf(kinds []model.Kind) traits {
	l := traitList{indexes: map[string]int32{}, words: map[string]map[string]int32{}}
	l.index("pieces")
	for _, kind := range kinds {
		l.ofKind = append(l.ofKind, []Entry{{anyPiece, 1}})
		l.add("id="+kind.ID, 1)
		l.add("list="+kind.List.ID, 1)
		for _, tag := range kind.Tags {
			l.addKey("tag", tag)
		}
		for _, pair := range kind.Keys {
			l.addKey(pair.Key, pair.Value)
		}
	}
	l.findMatches()
	l.dropPrivateWords()
	return l.traits
}

func (l *traitList) index(name string) int32 {
	index, known := l.indexes[name]
	if !known {
		index = int32(len(l.names))
		l.indexes[name], l.names = index, append(l.names, name)
	}
	return index
}

// add gives the latest kind a trait.
func (l *traitList) add(name string, amount float32) {
	if own := &l.ofKind[len(l.ofKind)-1]; amount != 0 {
		*own = append(*own, Entry{l.index(name), amount})
	}
}

func (l *traitList) addKey(key string, value spec.Data) {
	switch value := value.(type) {
	case bool:
		if value {
			l.add(key, 1)
		}
	case float64:
		l.add(key, float32(max(-largest, min(largest, value))))
	case string:
		l.add(key+"="+value, 1)
		if l.words[key] == nil {
			l.words[key] = map[string]int32{}
		}
		l.words[key][value] = l.index(key + "=" + value)
	case []any:
		for _, item := range value {
			l.addKey(key, item)
		}
	case spec.Map:
		for _, pair := range value {
			l.addKey(key+"."+pair.Key, pair.Value)
		}
	}
}

// mostMatches keeps a sheet with very many columns from having their square in terms.
const mostMatches = 32

func (l *traitList) findMatches() {
	keys := slices.Sorted(maps.Keys(l.words))
	for i, first := range keys {
		for _, second := range keys[i+1:] {
			found := match{name: first + "~" + second}
			for _, word := range slices.Sorted(maps.Keys(l.words[first])) {
				if other, isShared := l.words[second][word]; isShared {
					found.words = append(found.words, [2]int32{l.words[first][word], other})
				}
			}
			if len(found.words) > 1 && len(l.matches) < mostMatches {
				l.matches = append(l.matches, found)
			}
		}
	}
}

// dropPrivateWords takes away the words that only one kind has, which say no more than its id.
func (l *traitList) dropPrivateWords() {
	uses := make([]int, len(l.names))
	for _, own := range l.ofKind {
		for _, trait := range own {
			uses[trait.Term]++
		}
	}
	isPrivate := map[int32]bool{}
	for _, words := range l.words {
		for _, trait := range words {
			isPrivate[trait] = uses[trait] == 1
		}
	}
	for _, match := range l.matches {
		for _, word := range match.words {
			isPrivate[word[0]], isPrivate[word[1]] = false, false
		}
	}
	for kind, own := range l.ofKind {
		l.ofKind[kind] = slices.DeleteFunc(own, func(trait Entry) bool { return isPrivate[trait.Term] })
	}
}
