package sandbox

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/yuin/gopher-lua/ast"
	"github.com/yuin/gopher-lua/parse"

	"github.com/grimoire-engine/grimoire/internal/problem"
)

var closers = map[string]string{"function": "end", "if": "end", "do": "end", "repeat": "until", "(": ")", "[": "]", "{": "}"}

var keywords = strings.Fields("and break do else elseif end false for function goto if in local nil not or repeat return then true until while")

// syntaxError finds the likely cause of what the parser calls "syntax error",
// from the tokens up to the one that it stopped at.
func syntaxError(file string, source []byte, err error) *problem.Error {
	var failure *parse.Error
	if !errors.As(err, &failure) {
		return problem.At(problem.Pos{File: file}, "%v", err)
	}
	var seen tokensSeen
	scanner := parse.NewScanner(bytes.NewReader(source), file)
	fail := func(line int, message string) *problem.Error {
		return problem.At(problem.Pos{File: file, Line: max(line, 1)}, "syntax error: %s", message)
	}
	for {
		token, err := scanner.Scan(&parse.Lexer{})
		switch {
		case err != nil:
			return fail(cmp.Or(token.Pos.Line, seen.last.Pos.Line), explainToken(failure))
		case token.Type == parse.EOF:
			return fail(seen.explainEnd())
		case scanner.Pos == failure.Pos || token.Pos == failure.Pos:
			if next, _ := scanner.Scan(&parse.Lexer{}); seen.isKeywordForName(token, next) {
				return fail(token.Pos.Line, seen.explainKeyword(token.Str))
			}
			return fail(seen.explainUnexpected(token, failure.Message))
		}
		seen.add(token)
	}
}

func explainToken(failure *parse.Error) string {
	switch {
	case failure.Token == "!" || failure.Token == "~":
		return `"not equal" is written ~= and "not" is written not`
	case failure.Token == "&" || failure.Token == "|":
		return "write the words and, or in place of && and ||"
	case failure.Message == "unterminated string":
		return "a string has no closing quote on its line"
	case strings.Contains(failure.Message, "multiline"):
		return "a long string or comment has no closing ]]"
	case failure.Message == "Invalid token" && failure.Token[0] >= 0x80:
		return "outside strings and comments only ASCII may stand; look for a curly quote or an accent"
	case failure.Message == "Invalid token":
		return fmt.Sprintf("%q has no meaning in Lua", failure.Token)
	}
	return failure.Message
}

// opener is a token that needs a closer.
type opener struct {
	ast.Token
	indent int // of its line
}

type tokensSeen struct {
	last    ast.Token
	before  ast.Token // the one before last
	indent  int       // of last's line
	open    []opener
	awaited string  // the then or do that must come next
	suspect *opener // the first block whose end stood further left than it
}

// symbol is a token's text, unless it is a string.
func symbol(token ast.Token) string {
	switch token.Type {
	case parse.TString:
		return `"`
	case '.':
		return "."
	}
	return token.Str
}

func (s *tokensSeen) add(token ast.Token) {
	if token.Pos.Line != s.last.Pos.Line {
		s.indent = token.Pos.Column
	}
	s.before, s.last = s.last, token
	text := symbol(token)
	switch text {
	case "if", "elseif":
		s.awaited = "then"
	case "for", "while":
		s.awaited = "do"
	case "then", "do":
		s.awaited = ""
	}
	if closers[text] != "" {
		s.open = append(s.open, opener{token, s.indent})
	} else if n := len(s.open) - 1; n >= 0 && closers[s.open[n].Str] == text {
		if closed := s.open[n]; s.suspect == nil && text == "end" && s.indent < closed.indent {
			s.suspect = &closed
		}
		s.open = s.open[:n]
	}
}

func (s *tokensSeen) explainEnd() (line int, message string) {
	if len(s.open) == 0 {
		return s.last.Pos.Line, fmt.Sprintf("the file ends in the middle of a statement, after %.40q", symbol(s.last))
	}
	unclosed := s.open[len(s.open)-1]
	if s.suspect != nil && closers[unclosed.Str] == "end" {
		unclosed = *s.suspect
	}
	return unclosed.Pos.Line, fmt.Sprintf("this %q has no matching %q", unclosed.Str, closers[unclosed.Str])
}

// isKeywordForName reports that a word of Lua's own stands where a name was meant.
func (s *tokensSeen) isKeywordForName(token, next ast.Token) bool {
	if !slices.Contains(keywords, symbol(token)) {
		return false
	}
	return symbol(next) == "=" || s.last.Pos.Line == token.Pos.Line && slices.Contains([]string{".", ":", "local", "function"}, symbol(s.last))
}

func (s *tokensSeen) explainKeyword(word string) string {
	mend := "choose another name"
	switch {
	case symbol(s.last) == "." && s.before.Type == parse.TIdent:
		mend = fmt.Sprintf("write %s[%q], or %s", s.before.Str, word, mend)
	case len(s.open) > 0 && s.open[len(s.open)-1].Str == "{":
		mend = fmt.Sprintf("write [%q] = ..., or %s", word, mend)
	}
	return fmt.Sprintf("%q is a word of Lua's own, and cannot be a name; %s", word, mend)
}

func (s *tokensSeen) explainUnexpected(token ast.Token, cause string) (line int, message string) {
	text, before := symbol(token), symbol(s.last)
	if text == "=" && slices.Contains(keywords, before) {
		return token.Pos.Line, s.explainKeyword(before)
	}
	line, message = token.Pos.Line, fmt.Sprintf("unexpected %.40q", text)
	if token.Type == parse.TString {
		message = "unexpected string"
	}
	var inner opener
	if len(s.open) > 0 {
		inner = s.open[len(s.open)-1]
	}
	switch {
	case strings.HasPrefix(cause, "ambiguous"):
		return line, "a line that starts with ( would continue the call before it; end that line with ;"
	case before == "continue":
		return s.last.Pos.Line, "Lua has no continue; put the rest of the loop inside an if"
	case text == "/" && (before == "/" || s.last.Pos.Line != line):
		return line, "Lua has no //; a comment starts with --, and math.floor(a / b) divides to a whole number"
	case text == "=" && s.awaited == "then":
		return line, message + "; compare with =="
	case s.awaited != "":
		return line, fmt.Sprintf("%s; is %q missing before it?", message, s.awaited)
	case cause == "parse error" && (strings.Contains("+-*/", text) || text == ".."):
		return line, fmt.Sprintf("%s; to change a value, write it out: x = x %s y", message, text)
	case cause == "parse error":
		return s.last.Pos.Line, fmt.Sprintf("what ends in %.40q is neither a call nor an assignment", before)
	case text == "end" && inner.Str == "":
		return line, `this "end" closes nothing`
	case inner.Str == "(" || inner.Str == "{" || inner.Str == "[":
		return line, fmt.Sprintf("%s; is a comma missing, or the %q for the %q on line %d?", message, closers[inner.Str], inner.Str, inner.Pos.Line)
	case before == "":
		return line, message
	}
	return line, fmt.Sprintf("%s after %.40q", message, before)
}
