package script

import (
	"cmp"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/internal/spelling"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
)

// whereSet finds the line that assigns table.name.
func (p *Program) whereSet(table, name string) problem.Pos {
	for _, file := range slices.Backward(p.Files) {
		for _, use := range file.Sets {
			if use.Name == table && use.Member == name {
				return problem.Pos{File: file.Shown, Line: use.Line}
			}
		}
	}
	return p.Model.Spec.Pos
}

func (p *Program) undefined(table, name string) string {
	return "no script defines " + table + "." + name + cmp.Or(spelling.Hint(name, p.Defined[table]),
		"; add function "+table+"."+LuaName(name)+"(...) to one")
}

// verifyDefinitions checks that all that is named has been defined.
func (p *Program) verifyDefinitions() error {
	game := p.Model.Spec
	if !p.Defines("steps", FirstStep) {
		pos := game.Pos
		if len(p.Files) > 0 {
			pos = problem.Pos{File: p.Files[0].Shown, Line: 1}
		}
		return problem.At(pos, "a game begins with its set-up, but %s", p.undefined("steps", FirstStep))
	}
	for _, file := range p.Files {
		for i, use := range slices.Concat(file.Members, file.Returns) {
			open := use.Name == "steps" || i < len(file.Members) && (use.Name == "effects" || use.Name == "conditions")
			if open && !p.Defines(use.Name, use.Member) {
				return file.errorAt(use, p.undefined(use.Name, use.Member))
			}
		}
	}
	for _, entry := range game.Entries {
		for _, step := range []string{entry.Step, entry.After} {
			if !p.Defines("steps", step) {
				return problem.At(entry.Pos, "%s", p.undefined("steps", step))
			}
		}
	}
	read := p.readKeys()
	for _, kind := range p.Model.Kinds {
		if err := p.verifyNamedFunctions(kind.Keys); err != nil {
			return err
		}
		for _, pair := range kind.Keys {
			// A game from before modifiers may have a key of that name, for its cards' text alone.
			isOnlyText := slices.Contains(kind.Quoted, pair.Key) && (game.Computed == nil || !holdsMapping(pair.Value))
			if pair.Key == spec.ModifiesKey && !read[pair.Key] && !isOnlyText {
				if kind.ModifiesFault != nil {
					return kind.ModifiesFault
				}
				continue
			}
			if !read[LuaName(pair.Key)] && !slices.Contains(kind.Quoted, pair.Key) && !kind.Look.Prints(pair.Key) && !kind.List.Look.Prints(pair.Key) {
				return problem.At(pair.Pos, "%s has the key %q, which no script reads%s", kind.ID, pair.Key,
					cmp.Or(copiesHint(pair), spelling.Hint(pair.Key, knownKeys(read)), "; remove it, or list it under the component list's keys"))
			}
		}
	}
	return nil
}

// holdsMapping reports a mapping, or a list with one in it, which is how modifiers are written.
func holdsMapping(value spec.Data) bool {
	list, _ := value.([]any)
	_, isMapping := value.(spec.Map)
	return isMapping || slices.ContainsFunc(list, func(item any) bool { return holdsMapping(item) })
}

// readKeys is the set of keys that a component may have: the declared ones, and
// every word of the scripts.
func (p *Program) readKeys() map[string]bool {
	read := map[string]bool{"number": true, "value": true, "effect": true, "condition": true}
	for _, pair := range declaredKeys(p.Model) {
		read[LuaName(pair.Key)] = true
	}
	for _, value := range p.Model.OfPieces() {
		read[LuaName(value.Declared.ID)] = true
	}
	for _, value := range p.Model.Spec.Computed {
		for _, modifier := range value.Modifiers {
			read[LuaName(modifier.Per)], read[LuaName(modifier.Only)] = true, true
		}
	}
	for _, file := range p.Files {
		for _, word := range file.Words {
			read[LuaName(word)] = true
		}
	}
	return read
}

// wordsForCopies are what a sheet may call the column of copies, alone or as in "card-count".
var wordsForCopies = []string{
	"qty", "qnty", "quantity", "count", "amount", "num", "number", "total", "copy", "copies", "pcs", "many", "frequency", "n", "x", "#",
	"anzahl", "menge", "quantité", "nombre", "cantidad", "quantità", "quantidade", "aantal",
}

func copiesHint(key spec.Pair) string {
	words := strings.FieldsFunc(spelling.Fold(key.Key), func(r rune) bool { return strings.ContainsRune("-.()", r) })
	if _, isNumber := key.Value.(float64); isNumber && slices.ContainsFunc(words, func(word string) bool { return slices.Contains(wordsForCopies, word) }) {
		return `; if it says how many there are, call it "copies", and else list it under the component list's keys`
	}
	return ""
}

func knownKeys(read map[string]bool) []string {
	known := []string{"id", "name", "text", "copies", "tags", "origin", "into", "look"}
	for key := range read {
		known = append(known, strings.ReplaceAll(key, "_", "-"))
	}
	return known
}

// verifyNamedFunctions checks every key called effect or condition, at any depth.
func (p *Program) verifyNamedFunctions(data spec.Data) error {
	switch data := data.(type) {
	case []any:
		for _, item := range data {
			if err := p.verifyNamedFunctions(item); err != nil {
				return err
			}
		}
	case spec.Map:
		for _, pair := range data {
			name, isName := pair.Value.(string)
			if isName && (pair.Key == "effect" || pair.Key == "condition") && !p.Defines(pair.Key+"s", name) {
				return problem.At(pair.Pos, "%s", p.undefined(pair.Key+"s", name))
			}
			if err := p.verifyNamedFunctions(pair.Value); err != nil {
				return err
			}
		}
	}
	return nil
}
