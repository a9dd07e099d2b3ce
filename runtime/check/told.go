package check

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/internal/bridge"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// side is what one game of a pair told a viewer between two questions.
type side struct {
	game   *engine.Game
	viewer int
	events []table.Event
	// before is how the game stood at the first question. Only sideSince gives it.
	before bookmark
}

// bookmark is a game's position, and how long its history was then.
type bookmark struct {
	table           *table.Table
	events, entries int
}

func bookmarkOf(game *engine.Game) bookmark {
	return bookmark{game.Table(), len(game.Events()), len(game.Journal())}
}

func sideSince(game *engine.Game, viewer int, before bookmark) side {
	s := sideOf(game, viewer, before.events)
	s.before = before
	return s
}

// sideOf takes a viewer's events from an index of the unfiltered ones.
func sideOf(game *engine.Game, viewer, from int) side {
	s := side{game: game, viewer: viewer}
	for _, event := range game.Events()[from:] {
		if event.Audience.Has(viewer) {
			s.events = append(s.events, event)
		}
	}
	return s
}

func (s side) public() *runtime.Game { return bridge.Public[runtime.Game](s.game) }

func (s side) layout() *table.Layout { return s.game.Rules().Model().Layout }

func (s side) name() string {
	switch s.viewer {
	case table.Referee:
		return runtime.Referee
	case table.Onlooker:
		return runtime.Onlooker
	}
	return s.game.Rules().Model().Spec.Players[s.viewer]
}

func (s side) where(i int) problem.Pos {
	if i >= len(s.events) {
		return problem.Pos{}
	}
	return s.events[i].Where
}

// words is an event as the viewer reads it, with its script line.
func (s side) words(i int) string {
	events, _ := s.public().Events(s.name(), s.game.Told(s.viewer)-len(s.events))
	if i >= len(events) {
		return "nothing more"
	}
	if s.where(i).File == "" {
		return fmt.Sprintf("%q", events[i].Text)
	}
	return fmt.Sprintf("%q (%s event, %s)", events[i].Text, events[i].Type, s.where(i))
}

func (s side) only(keep func(table.Event) bool) []table.Event {
	return slices.DeleteFunc(slices.Clone(s.events), func(e table.Event) bool { return !keep(e) })
}

func ofType(kind table.EventType) func(table.Event) bool {
	return func(e table.Event) bool { return e.Type == kind }
}

// drawn lists the faces that chance gave where the viewer saw them, by zone.
func (s side) drawn() map[int][]table.Kind {
	faces := map[int][]table.Kind{}
	for _, e := range s.only(ofType(table.Drew)) {
		for _, piece := range e.Args[0].For(s.viewer).Items {
			faces[e.Args[1].N] = append(faces[e.Args[1].N], piece.Kind)
		}
	}
	return faces
}

// drawsDiffer reports that both games drew a piece for the viewer to see, and not
// the same. A draw in only one of them tells of a secret without showing it.
func drawsDiffer(a, b side) bool {
	others := b.drawn()
	for zone, faces := range a.drawn() {
		for i, face := range faces[:min(len(faces), len(others[zone]))] {
			if other := others[zone][i]; face != other && face != table.None && other != table.None {
				return true
			}
		}
	}
	return false
}

// firstDifference is the first index, from one on, at which two games' unfiltered events differ, or -1.
func firstDifference(a, b []table.Event, from int) int {
	var one, other []byte
	for i := from; i < min(len(a), len(b)); i++ {
		one, other = appendEvent(one[:0], a[i], table.Referee), appendEvent(other[:0], b[i], table.Referee)
		if !bytes.Equal(one, other) {
			return i
		}
	}
	if len(a) != len(b) {
		return min(len(a), len(b))
	}
	return -1
}

func appendEvent(to []byte, event table.Event, viewer int) []byte {
	seen, _ := event.For(viewer)
	return seen.Append(to)
}

func sameEvents(a, b []table.Event, viewer int) bool {
	return slices.EqualFunc(a, b, func(x, y table.Event) bool { return sameEvent(x, y, viewer) })
}

func sameEvent(a, b table.Event, viewer int) bool {
	var one, other [128]byte
	return bytes.Equal(appendEvent(one[:0], a, viewer), appendEvent(other[:0], b, viewer))
}

// differingAt is the first index at which two lists of a viewer's events differ.
func differingAt(a, b []table.Event, viewer int) int {
	i := 0
	for i < min(len(a), len(b)) && sameEvent(a[i], b[i], viewer) {
		i++
	}
	return i
}

// viewDifference says where two views differ, or returns nothing.
func viewDifference(a, b *runtime.View) (one, other string) {
	if reflect.DeepEqual(a, b) {
		return "", ""
	}
	for i, zone := range a.Zones {
		if !reflect.DeepEqual(zone, b.Zones[i]) {
			return asText(zone), asText(b.Zones[i])
		}
	}
	for i, variable := range a.Variables {
		if !reflect.DeepEqual(variable, b.Variables[i]) {
			return asText(variable), asText(b.Variables[i])
		}
	}
	return asText(a.Players), asText(b.Players)
}

func asText(value any) string {
	text, _ := json.Marshal(value) // the public types all marshal
	return string(text)
}
