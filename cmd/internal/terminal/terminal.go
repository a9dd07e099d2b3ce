// Package terminal writes text for people: without control characters, and in
// colour where that is wanted.
package terminal

import (
	"fmt"
	"io"
	"os"
	"strings"
	"unicode"

	"golang.org/x/term"
)

// Style is an SGR code.
type Style string

// The styles.
const (
	Plain  Style = ""
	Bold   Style = "1"
	Faint  Style = "2"
	Red    Style = "31"
	Green  Style = "32"
	Yellow Style = "33"
	Blue   Style = "94"
	Purple Style = "35"
	Cyan   Style = "36"
)

// Styled is text that a Printer writes in a style.
type Styled struct {
	Style Style
	Text  string
}

// Of gives text this style.
func (s Style) Of(text string) Styled { return Styled{s, text} }

// Printer writes lines. Every argument is cleaned, so users' text stays text.
type Printer struct {
	Out    io.Writer
	Colour bool
}

// New returns a printer that uses colour on a terminal, unless NO_COLOR is set.
// CLICOLOR_FORCE asks for colour anywhere.
func New(out io.Writer) *Printer {
	wanted := IsTerminal(out) && os.Getenv("TERM") != "dumb" && takesStyles(out.(openFile)) || os.Getenv("CLICOLOR_FORCE") != ""
	return &Printer{Out: out, Colour: wanted && os.Getenv("NO_COLOR") == ""}
}

// openFile is an *os.File, or something that wraps one.
type openFile interface{ Fd() uintptr }

// IsTerminal reports whether a stream is a terminal.
func IsTerminal(stream any) bool {
	file, isFile := stream.(openFile)
	return isFile && term.IsTerminal(int(file.Fd()))
}

// Width is the number of columns of a terminal, or 0 if the stream is none.
func Width(stream any) (columns int) {
	if file, isFile := stream.(openFile); isFile {
		columns, _, _ = term.GetSize(int(file.Fd()))
	}
	return max(columns, 0)
}

// Line writes its parts one after the other, and ends the line.
func (p *Printer) Line(parts ...any) {
	var line strings.Builder
	for _, part := range parts {
		styled, hasStyle := part.(Styled)
		if !hasStyle {
			styled.Text = fmt.Sprint(part)
		}
		if p.Colour && styled.Style != Plain {
			line.WriteString("\x1b[" + string(styled.Style) + "m" + Clean(styled.Text) + "\x1b[0m")
		} else {
			line.WriteString(Clean(styled.Text))
		}
	}
	fmt.Fprintln(p.Out, line.String())
}

// Linef writes a formatted line.
func (p *Printer) Linef(format string, args ...any) { p.Line(fmt.Sprintf(format, args...)) }

// Clean replaces all that could move a cursor or reorder a line.
func Clean(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n' || r == '\t':
			return ' '
		case unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r):
			return unicode.ReplacementChar
		}
		return r
	}, text)
}
