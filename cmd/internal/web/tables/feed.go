package tables

import (
	"encoding/json"
	"slices"
	"sync"

	"github.com/grimoire-engine/grimoire/internal/lang"
	"github.com/grimoire-engine/grimoire/runtime"
)

// snapshot is a table's position, to be read without its lock.
type snapshot struct {
	game *runtime.Game
	// told is the game in the language of a feed.
	told   *runtime.Game
	logged []note
	// takeBacks tells histories apart: within one, logs only grow.
	takeBacks int
}

// bookmark is a place in a viewer's log: among its events, its notes, and the bytes of its JSON.
type bookmark struct{ events, notes, bytes int }

// feed is a seat's view and log in JSON. They are made once, for all the windows on its link that share a language.
type feed struct {
	mu sync.Mutex
	snapshot
	view []byte
	// log has a comma after each line.
	log []byte
	end bookmark
	// glimpsed is an event cursor after which there is no glimpse.
	glimpsed int
	// story holds the beats from the event cursor storyFrom on, or is nil.
	story     []byte
	storyFrom int
}

func (s *seat) feedIn(language string) *feed {
	f, _ := s.feeds.LoadOrStore(language, new(feed))
	return f.(*feed)
}

// catchUp brings the view up to a position, and adds to the log. After a take-back the log starts anew.
func (f *feed) catchUp(viewer string, now snapshot) {
	if f.game == now.game {
		return
	}
	anew := f.game == nil || f.takeBacks != now.takeBacks
	if anew {
		f.log, f.end, f.glimpsed = nil, bookmark{}, 0
	}
	events, next := now.told.Log(viewer, f.end.events)
	if slices.ContainsFunc(events, isGlimpse) {
		f.glimpsed = next
	}
	f.snapshot, f.view, f.log = now, marshal(now.told.View(viewer)), now.appendLines(f.log, viewer, f.end, events)
	f.story, f.storyFrom = nil, f.end.events
	if !anew {
		// A window that keeps up asks for just these, and putting events into words is dear.
		f.story = marshal(Story(events))
	}
	f.end = bookmark{next, len(now.logged), len(f.log)}
}

// storySince gives the beats from a window's cursor on.
func (f *feed) storySince(viewer string, cursor int) []byte {
	if f.story == nil || f.storyFrom != cursor {
		events, _ := f.told.Log(viewer, cursor)
		f.story, f.storyFrom = marshal(Story(events)), cursor
	}
	return f.story
}

// appendLines writes the events that follow a bookmark, with the table's own lines in their places.
func (m snapshot) appendLines(log []byte, viewer string, from bookmark, events []runtime.Event) []byte {
	var lines []Line
	done := 0
	for _, n := range m.logged[from.notes:] {
		at := min(max(n.Cursors[viewer]-from.events, done), len(events))
		lines, done = append(append(lines, Lines(m.told.Rules(), events[done:at])...), n.line(lang.Of(m.told.Rules()))), at
	}
	for _, line := range append(lines, Lines(m.told.Rules(), events[done:])...) {
		log = append(append(log, marshal(line)...), ',')
	}
	return log
}

// marshal is for the package's own types, which cannot fail.
func marshal(value any) []byte {
	data, _ := json.Marshal(value)
	return data
}
