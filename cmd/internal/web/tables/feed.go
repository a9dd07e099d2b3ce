package tables

import (
	"bytes"
	"encoding/json"
	"slices"
	"sync"

	"github.com/grimoire-engine/grimoire/internal/lang"
	"github.com/grimoire-engine/grimoire/runtime"
)

// moment is a table's position, to be read without its lock.
type moment struct {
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
	moment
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

func (f *feed) catchUp(viewer string, now moment) {
	if f.game == now.game {
		return
	}
	if f.game == nil || f.takeBacks != now.takeBacks {
		f.log, f.end, f.glimpsed = nil, bookmark{}, 0
	}
	events, next := now.told.Log(viewer, f.end.events)
	if slices.ContainsFunc(events, isGlimpse) {
		f.glimpsed = next
	}
	f.moment, f.view, f.log = now, marshal(now.told.View(viewer)), now.appendLines(f.log, viewer, f.end, events)
	f.end, f.story = bookmark{next, len(now.logged), len(f.log)}, nil
}

// storySince is made once for all the windows that keep up.
func (f *feed) storySince(viewer string, cursor int) []byte {
	if f.story == nil || f.storyFrom != cursor {
		events, _ := f.told.Log(viewer, cursor)
		f.story, f.storyFrom = marshal(Story(events)), cursor
	}
	return f.story
}

// appendLines writes the events that follow a bookmark, with the table's own lines in their places.
func (m moment) appendLines(log []byte, viewer string, from bookmark, events []runtime.Event) []byte {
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

// window is what one connection has been sent.
type window struct {
	table     *table
	seat      *seat
	language  Language
	begun     bool
	takeBacks int
	at        bookmark
	lastNote  int
}

// next gives an [Update] in JSON, and a channel that is closed when there is more to tell.
func (w *window) next() ([]byte, <-chan struct{}) {
	t, s, f := w.table, w.seat, w.seat.feedIn(w.language.Code)
	// The feed's lock comes first, so that it meets the table's positions in order.
	f.mu.Lock()
	defer f.mu.Unlock()
	t.mu.Lock()
	now, changed, viewer := moment{t.game, nil, t.diary.logged, len(t.diary.takeBacks)}, t.changed, s.Player
	anew := !w.begun || w.takeBacks != now.takeBacks
	if anew {
		w.begun, w.takeBacks, w.at, w.lastNote = true, now.takeBacks, bookmark{}, 0
	}
	status := t.status(s, w.lastNote)
	request := t.request
	w.lastNote = t.diary.last
	t.mu.Unlock()
	if now.told = t.interpreter.tell(now.game, w.language); now.told != now.game {
		status.retell(now.told, viewer, request)
	}

	f.catchUp(viewer, now)
	log := f.log[w.at.bytes:]
	if f.glimpsed > w.at.events {
		if events := t.withGlimpses(s, now, w.at.events); events != nil {
			log = now.appendLines(nil, viewer, w.at, events)
		}
	}
	opening := []byte(`{`)
	if anew {
		opening = slices.Concat([]byte(`{"game":`), marshal(now.told.Rules().Describe()), []byte(`,`))
	} else if w.at.events < f.end.events {
		opening = slices.Concat([]byte(`{"story":`), f.storySince(viewer, w.at.events), []byte(`,`))
	}
	w.at = f.end
	return slices.Concat(opening, []byte(`"view":`), f.view, []byte(`,"log":[`), bytes.TrimSuffix(log, []byte(`,`)), []byte(`],`), marshal(status)[1:]), changed
}

// marshal is for the package's own types, which cannot fail.
func marshal(value any) []byte {
	data, _ := json.Marshal(value)
	return data
}
