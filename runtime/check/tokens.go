package check

import (
	"bytes"
	"path"
	"regexp"
)

// token is a word, a number, a string or a sign of a script, with its place, which
// the Lua parser does not give.
type token struct {
	text        string
	start, line int
}

var (
	tokenPattern = regexp.MustCompile(`\A(?s:--[^\n]*|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[A-Za-z_]\w*|0[xX][[:xdigit:]]+|` +
		`(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?|[<>=~]=|\.\.\.?|\s+|.)`)
	longBracketPattern = regexp.MustCompile(`\A(?:--)?\[(=*)\[`)
)

// tokensOf splits a script that compiles, and leaves out comments and spaces.
func tokensOf(source []byte) (tokens []token) {
	for start, line := 0, 1; start < len(source); {
		rest := source[start:]
		text := tokenPattern.Find(rest)
		if open := longBracketPattern.FindSubmatch(rest); open != nil {
			_, after, _ := bytes.Cut(rest, []byte("]"+string(open[1])+"]"))
			text = rest[:len(rest)-len(after)]
		}
		if len(bytes.TrimSpace(text)) > 0 && !bytes.HasPrefix(text, []byte("--")) {
			tokens = append(tokens, token{string(text), start, line})
		}
		start, line = start+len(text), line+bytes.Count(text, []byte("\n"))
	}
	return tokens
}

// literal is the text of a plain string.
func (t token) literal() (string, bool) {
	if t.text[0] != '"' && t.text[0] != '\'' || len(t.text) < 2 {
		return "", false
	}
	return t.text[1 : len(t.text)-1], true
}

// botScript is the name of a script that serves bots alone.
const botScript = "bots.lua"

// botLines marks the lines that only bots run, which no record or random game
// can reach: those of their hooks, or all of their script.
func botLines(file string, tokens []token) map[int]bool {
	lines, depth := map[int]bool{}, 0
	if path.Base(file) == botScript {
		for _, t := range tokens {
			lines[t.line] = true
		}
		return lines
	}
	for i, t := range tokens {
		if depth == 0 && !startsBotHook(tokens, i) {
			continue
		}
		lines[t.line] = true
		switch t.text {
		case "function", "do", "if", "repeat":
			depth++
		case "end", "until":
			depth--
		}
	}
	return lines
}

// startsBotHook finds the word function in `function hooks.NAME` and in
// `wrap(hooks, "NAME", function`.
func startsBotHook(tokens []token, i int) bool {
	var name string
	switch {
	case tokens[i].text != "function":
	case i+3 < len(tokens) && tokens[i+1].text == "hooks":
		name = tokens[i+3].text
	case i >= 6 && tokens[i-6].text == "wrap" && tokens[i-4].text == "hooks":
		name, _ = tokens[i-2].literal()
	}
	return name != "" && name != "resign"
}
