package sandbox

import (
	"bytes"

	"github.com/yuin/gopher-lua/parse"
)

// Token is a word, a number, a string or a sign, as the parser reads it. Unlike the
// syntax tree it has a place within its line, for tools that edit a script.
type Token struct {
	// Text is as the source has it. A string's is one quotation mark.
	Text string
	// Literal is the content of a string.
	Literal string
	// Offset counts bytes from the start of the file.
	Offset, Line int
}

// IsString reports whether the token is a string.
func (t Token) IsString() bool { return t.Text == `"` }

// Tokens splits a script that Parse accepts.
func Tokens(source []byte) (tokens []Token) {
	code := bytes.TrimPrefix(source, []byte(byteOrderMark))
	scanner := parse.NewScanner(bytes.NewReader(code), "")
	line, lineStart := 1, len(source)-len(code)
	for {
		token, err := scanner.Scan(&parse.Lexer{})
		if err != nil || token.Type == parse.EOF {
			return tokens
		}
		for ; line < token.Pos.Line; line++ {
			lineStart = nextLine(source, lineStart)
		}
		found := Token{Text: symbol(token), Offset: lineStart + token.Pos.Column - 1, Line: line}
		if token.Type == parse.TString {
			found.Literal = token.Str
		}
		tokens = append(tokens, found)
	}
}

// nextLine finds where the line after an offset begins. As in Lua, CR LF and LF CR are one line end.
func nextLine(source []byte, from int) int {
	end := from + bytes.IndexAny(source[from:], "\r\n")
	if rest := source[end:]; bytes.HasPrefix(rest, []byte("\r\n")) || bytes.HasPrefix(rest, []byte("\n\r")) {
		return end + 2
	}
	return end + 1
}
