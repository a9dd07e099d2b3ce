// Package narrate tells a game in a terminal.
package narrate

import (
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/cmd/internal/terminal"
	"github.com/grimoire-engine/grimoire/runtime"
)

// Narrator prints events in the game's own words.
type Narrator struct {
	Out     *terminal.Printer
	Players []string
	// Trace also prints the bookkeeping, and each event's script line.
	Trace bool
	// Width is where long lines are folded, or 0 for nowhere.
	Width int
}

var (
	namedStyles = map[string]terminal.Style{"red": terminal.Red, "green": terminal.Green, "blue": terminal.Blue, "yellow": terminal.Yellow}
	seatStyles  = []terminal.Style{terminal.Red, terminal.Green, terminal.Blue, terminal.Yellow, terminal.Purple, terminal.Cyan}
)

// StyleOf is a player's colour.
func (n *Narrator) StyleOf(player string) terminal.Style {
	if style, named := namedStyles[player]; named {
		return style
	}
	return seatStyles[max(0, slices.Index(n.Players, player))%len(seatStyles)]
}

// Tells reports whether an event is printed.
func (n *Narrator) Tells(event runtime.Event) bool {
	return !event.Detail || n.Trace && !isOfTriggerQueue(event)
}

// isOfTriggerQueue finds the bookkeeping of lib.triggers, which a trace tells in words.
func isOfTriggerQueue(event runtime.Event) bool {
	return event.Type == "change" && strings.Contains(event.Script, "scripts/lib/triggers.lua:")
}

// Event prints one event after a margin, unless it is bookkeeping.
func (n *Narrator) Event(margin string, event runtime.Event) {
	if !n.Tells(event) {
		return
	}
	style := terminal.Plain
	switch {
	case event.Type == "move":
		style = n.StyleOf(event.Player)
	case event.Type == "end":
		style = terminal.Bold
	case event.Type == "assume" || event.Glimpse:
		style = terminal.Purple
	case event.Detail:
		style = terminal.Faint
	}
	if event.Type != "move" && event.Type != "step" {
		margin += "  "
	}
	script := ""
	if n.Trace && event.Script != "" {
		script = "  [" + event.Script + "]"
	}
	for _, line := range fold(event.Text, n.Width-len(margin)) {
		n.Out.Line(terminal.Faint.Of(margin), style.Of(line), terminal.Faint.Of(script))
		margin, script = strings.Repeat(" ", len(margin)), ""
	}
}

// Lines prints drawn text, such as a view, after a margin.
func (n *Narrator) Lines(margin string, lines []string) {
	for _, line := range lines {
		if name, _, _ := strings.Cut(line, " ("); slices.Contains(n.Players, name) {
			n.Out.Line(margin, n.StyleOf(name).Of(line))
			continue
		}
		for _, part := range fold(line, n.Width-len(margin)) {
			n.Out.Line(margin, part)
		}
	}
}

// fold breaks a text after a space, a comma or a bar, and indents the rest. It keeps
// the spaces within a line, since those line up a board.
func fold(text string, width int) (lines []string) {
	rest := []rune(text)
	indent := strings.Repeat(" ", len(text)-len(strings.TrimLeft(text, " "))+4)
	for width > 2*len(indent) && len(rest) > width {
		cut := width
		for cut > len(indent) && !strings.ContainsRune(" ,|", rest[cut-1]) {
			cut--
		}
		if cut == len(indent) {
			cut = width
		}
		lines = append(lines, strings.TrimRight(string(rest[:cut]), " "))
		rest = []rune(indent + strings.TrimLeft(string(rest[cut:]), " "))
	}
	return append(lines, string(rest))
}
