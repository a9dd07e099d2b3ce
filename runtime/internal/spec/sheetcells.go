package spec

import (
	"regexp"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/problem"
)

var (
	// How spreadsheets write TRUE and FALSE in some languages.
	trueWords  = []string{"true", "yes", "wahr", "vrai", "vero", "verdadero", "verdadeiro", "waar"}
	falseWords = []string{"false", "no", "falsch", "faux", "falso", "onwaar"}

	decimalComma = regexp.MustCompile(`^[-+]?\d+,\d+([eE][-+]?\d+)?$`)
	// thousands matches digits in groups of three, such as 1,000 and 1.234,5.
	thousands = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}([.,' \x{a0}\x{202f}’]\d{3})+([.,]\d+)?$`)
	// dressedNumber matches a number in a money or percent format, or in wide digits.
	dressedNumber = regexp.MustCompile(`^(\([\d.,]+\)|[\d.,]+-|-?\p{Sc}\pZ?-?[\d.,]+|-?[\d.,]+\pZ?[%\p{Sc}]|[-－]?[０-９][０-９．，]*)$`)
	// brokenCell matches what a spreadsheet shows for a failed formula or a narrow column.
	brokenCell = regexp.MustCompile(`^(#[A-Z/0]+[!?]|#N/?[AV]|###+|Err:\d+)$`)
)

func (s *sheet) cell(pos problem.Pos, c column, cell string) *node {
	key := c.String()
	n := &node{kind: scalarNode, pos: pos, home: s.file, quoted: true}
	if text, guarded := unguard(cell); guarded {
		n.text = text
		return n
	}
	n.text = strings.TrimSpace(cell)
	lower := strings.ToLower(n.text)
	switch {
	case brokenCell.MatchString(n.text):
		fail(pos, "%s is %s, which is a spreadsheet's error; mend the cell and save it again", key, n.text)
	case key == "id":
		// Spreadsheets capitalise as one types.
		n.text = lower
	case c.shape() == textShape:
	case isFlow(n.text):
		return s.library.parseValue(s.file, pos.Line, n.text)
	case c.shape() == wordsShape:
		list := &node{kind: listNode, pos: pos, home: s.file}
		for _, word := range splitList(strings.ReplaceAll(n.text, ";", ",")) {
			list.items = append(list.items, &node{kind: scalarNode, pos: pos, key: key, home: s.file, text: word})
		}
		return list
	case slices.Contains(trueWords, lower):
		n.text, n.quoted = "true", false
	case slices.Contains(falseWords, lower):
		n.text, n.quoted = "false", false
	default:
		n.text = s.number(pos, key, n.text)
		n.quoted = !decimal.MatchString(n.text)
	}
	return n
}

func isFlow(text string) bool { return strings.HasPrefix(text, "[") || strings.HasPrefix(text, "{") }

// number writes a number as YAML does, and leaves any other text as it is. A
// file with commas between its cells has decimal points, and one with
// semicolons has decimal commas. Elsewhere 1,000 could be one or a thousand.
func (s *sheet) number(pos problem.Pos, key, text string) string {
	signed := strings.Replace(text, "−", "-", 1)
	isComma, isPoint := decimalComma.MatchString(signed), decimal.MatchString(signed)
	if thousands.MatchString(signed) && (!isComma || s.separator != ';') && (!isPoint || s.separator != ',' || s.ofWorkbook) {
		fail(pos, "%s is %s, which could be read in two ways; write it with no thousands separator, or add a 0 if it is a fraction", key, text)
	}
	if dressedNumber.MatchString(signed) {
		fail(pos, "%s is %s; format the cell as a plain number, or start it with ' if it is text", key, text)
	}
	if isComma || isPoint {
		return strings.Replace(signed, ",", ".", 1)
	}
	return text
}

// needsGuard reports whether text must be written after an apostrophe, lest a
// spreadsheet run it as a formula or the reader take it for something else.
func needsGuard(text string) bool {
	text = strings.TrimLeft(text, "'")
	lower, signed := strings.ToLower(text), strings.Replace(text, "−", "-", 1)
	return runsAsFormula(text) || isFlow(text) || brokenCell.MatchString(text) ||
		slices.Contains(trueWords, lower) || slices.Contains(falseWords, lower) ||
		decimal.MatchString(signed) || decimalComma.MatchString(signed) ||
		thousands.MatchString(signed) || dressedNumber.MatchString(signed)
}

// runsAsFormula counts space at either end too, which could hide a sign.
func runsAsFormula(text string) bool {
	return text == "" || text != strings.TrimSpace(text) || strings.ContainsRune("=+-@＝＋－＠", []rune(text[:min(len(text), 4)])[0])
}

// unguard takes off an apostrophe that guards, and leaves that of 'Tis.
func unguard(cell string) (text string, guarded bool) {
	text, guarded = strings.CutPrefix(cell, "'")
	return text, guarded && needsGuard(text)
}
