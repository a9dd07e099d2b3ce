package tables

import (
	"github.com/grimoire-engine/grimoire/internal/lang"
	"github.com/grimoire-engine/grimoire/runtime"
)

// Line is one line of the log.
type Line struct {
	Type string `json:"type"`
	Text string `json:"text"`
	// Player is set for a move.
	Player string `json:"player,omitempty"`
	// Glimpse holds what passes by once. Text names none of it.
	Glimpse []runtime.Value `json:"glimpse,omitempty"`
}

// Lines tells events in the game's words, without the bookkeeping.
func Lines(rules *runtime.Rules, events []runtime.Event) []Line {
	lines := []Line{}
	for _, event := range events {
		line := Line{Type: event.Type, Text: event.Text, Player: event.Player}
		if pieces := event.Args["pieces"]; event.Glimpse {
			line.Text, line.Glimpse = lang.Of(rules).Say("a glimpse for {players}", event.Args["players"].Text), pieces.Items
			if pieces.Type != "list" {
				line.Glimpse = []runtime.Value{pieces}
			}
			line.Glimpse = asSeen(line.Glimpse)
		}
		if !event.Detail {
			lines = append(lines, line)
		}
	}
	return lines
}
