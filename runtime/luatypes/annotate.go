package luatypes

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/grimoire-engine/grimoire/internal/lazy"
)

const (
	longestText = 300       // in characters
	largestFile = 450 << 10 // the server passes over one of 500 kB
)

// The name _ keeps require from finding the file. What other games declare too is no mistake.
const heading = `---@meta _
---@diagnostic disable: duplicate-doc-alias, duplicate-doc-field
-- The names of %s. "grimoire check" writes this file from the YAML.
`

// annotate writes the file for a game or a variant. A very large one does without texts.
func annotate(names []name, subject string) []byte {
	if file := write(names, subject, true); len(file) <= largestFile {
		return file
	}
	return write(names, subject, false)
}

func write(names []name, subject string, withTexts bool) []byte {
	var owners []string
	byOwner := map[string][]name{}
	for _, n := range names {
		if byOwner[n.owner] == nil {
			owners = append(owners, n.owner)
		}
		byOwner[n.owner] = append(byOwner[n.owner], n)
	}
	subject = oneLine(subject)
	file := fmt.Appendf(nil, heading, subject)
	for _, owner := range owners {
		keyword := "alias"
		if byOwner[owner][0].isField() {
			keyword = "class"
		}
		file = fmt.Appendf(file, "\n---@%s %s\n", keyword, owner)
		for _, n := range byOwner[owner] {
			// A text stands behind a #, where the server reads no annotation in it.
			line, comment := "", strings.TrimSpace(oneLine(n.text)+" ("+subject+")")
			switch {
			case n.isField() && !isQuotable(n.id):
				continue // a script can reach it only by index, which is not checked
			case n.isField():
				line, comment = "---@field "+fieldName(n.id)+" "+n.luaType, markdown.Replace(comment)
			case n.id != "":
				line = `---| "` + n.id + `"`
			default:
				line = "---| " + n.luaType
			}
			if withTexts {
				line += " # " + comment
			}
			file = append(file, line+"\n"...)
		}
	}
	return file
}

// markdown keeps a field's text as it is, though editors show it as Markdown.
var markdown = strings.NewReplacer(`\`, `\\`, "`", "\\`", "*", `\*`, "[", `\[`, "<", `\<`)

func oneLine(text string) string {
	runes := []rune(strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " "))
	if len(runes) > longestText {
		runes = append(runes[:longestText], '…')
	}
	return string(runes)
}

var (
	identifier = lazy.Regexp(`^[A-Za-z_]\w*$`)

	// reserved has Lua's keywords, and the words that mean something in a field's annotation.
	reserved = strings.Fields(`and break do else elseif end false for function goto if in local nil not or repeat
		return then true until while package private protected public async fun`)
)

// isQuotable reports whether a word can stand between quotes as it is.
func isQuotable(word string) bool {
	return word != "" && word == oneLine(word) && !strings.ContainsAny(word, "\"'`\\")
}

func fieldName(id string) string {
	if identifier().MatchString(id) && !slices.Contains(reserved, id) {
		return id
	}
	return `["` + id + `"]`
}

func parameterName(id string) string {
	if fieldName(id) != id {
		return "_" + id
	}
	return id
}
