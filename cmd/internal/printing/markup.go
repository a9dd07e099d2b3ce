package printing

import (
	"fmt"
	"html"
	"strings"
)

// markup is HTML that is safe as it stands.
type markup string

// markupf formats HTML. Every string is escaped, so a game's text stays text.
func markupf(format string, args ...any) markup {
	for i, arg := range args {
		if text, isText := arg.(string); isText {
			args[i] = html.EscapeString(text)
		}
	}
	return markup(fmt.Sprintf(format, args...))
}

// builder collects markup.
type builder struct{ text strings.Builder }

func (p *builder) add(format string, args ...any) {
	p.text.WriteString(string(markupf(format, args...)))
}

func (p *builder) markup() markup { return markup(p.text.String()) }
