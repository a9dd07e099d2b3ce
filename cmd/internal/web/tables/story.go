package tables

import (
	"maps"
	"slices"

	"github.com/grimoire-engine/grimoire/runtime"
)

// Beat is one thing for the page to act out. It holds no more than the event did, so
// pieces have places and no ids, and nobody can follow one further than the game lets them.
type Beat struct {
	// Type is say, sealed, show, roll, travel, turn or count.
	Type string `json:"type"`
	// Text is the log's line, and Player the one who moved.
	Text   string `json:"text,omitempty"`
	Player string `json:"player,omitempty"`
	// Values holds what a line is about, the piece that is turned, or a count's holder, old value and new value.
	Values []runtime.Value `json:"values,omitempty"`
	// From and To are a piece as it lay and as it lies. One is missing if it enters or leaves the game.
	From *runtime.Piece `json:"from,omitempty"`
	To   *runtime.Piece `json:"to,omitempty"`
	// ID is the track or field that is counted.
	ID string `json:"id,omitempty"`
}

// Nobody would sit through more than the last mostBeats of an update, nor take in more than mostValues in one.
const (
	mostBeats  = 120
	mostValues = 12
)

// Story turns the events that a viewer was told into beats. A glimpse is no part of it: see [Line].
func Story(events []runtime.Event) []Beat {
	beats := []Beat{}
	for i, event := range events {
		args := event.Args
		switch event.Type {
		case "piece-moved":
			beats = append(beats, Beat{Type: "travel", From: args["piece"].Piece, To: args["to"].Piece})
		case "piece-created":
			beats = append(beats, Beat{Type: "travel", To: args["piece"].Piece})
		case "piece-destroyed":
			beats = append(beats, Beat{Type: "travel", From: args["piece"].Piece})
		case "draw":
			for _, drawn := range args["pieces"].Items {
				beats = append(beats, Beat{Type: "travel", From: &runtime.Piece{Place: args["from"].ID}, To: drawn.Piece})
			}
		case "turned-up", "turned-down":
			beats = append(beats, Beat{Type: "turn", Values: []runtime.Value{args["piece"]}})
		case "change":
			if args["old"].Type == "number" && args["new"].Type == "number" {
				beats = append(beats, Beat{Type: "count", ID: event.ID, Values: []runtime.Value{args["holder"], args["old"], args["new"]}})
			}
		case "glimpse", "shuffle", "end":
		default:
			if !event.Detail {
				beats = append(beats, spoken(event, isSealed(events, i)))
			}
		}
	}
	return beats[max(0, len(beats)-mostBeats):]
}

// isSealed reports that a move was opened beside another. Between any other two, a question is asked.
func isSealed(events []runtime.Event, i int) bool {
	isMove := func(i int) bool { return i >= 0 && i < len(events) && events[i].Type == "move" }
	return isMove(i) && (isMove(i-1) || isMove(i+1))
}

func spoken(event runtime.Event, sealed bool) Beat {
	beat := Beat{Type: "say", Text: event.Text, Player: event.Player}
	switch {
	case sealed:
		beat.Type = "sealed"
	case event.Type == "show" || event.Type == "roll":
		beat.Type = event.Type
	}
	for _, name := range slices.Sorted(maps.Keys(event.Args)) {
		if value := event.Args[name]; value.Type == "list" && name != "players" {
			beat.Values = append(beat.Values, value.Items...)
		} else if name != "players" && name != "player" {
			beat.Values = append(beat.Values, value)
		}
	}
	beat.Values = beat.Values[:min(len(beat.Values), mostValues)]
	return beat
}
