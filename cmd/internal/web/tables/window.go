package tables

import (
	"bytes"
	"slices"
)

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
	now := snapshot{game: t.game, logged: t.diary.logged, takeBacks: len(t.diary.takeBacks)}
	changed, viewer := t.changed, s.Player
	anew := !w.begun || w.takeBacks != now.takeBacks
	if anew {
		w.begun, w.takeBacks, w.at, w.lastNote = true, now.takeBacks, bookmark{}, 0
	}
	status := t.status(s, w.lastNote)
	request := t.request
	w.lastNote = t.diary.last
	t.mu.Unlock()
	if now.told = t.translations.tell(now.game, w.language); now.told != now.game {
		status.retell(now.told, viewer, request)
	}

	f.catchUp(viewer, now)
	log := f.log[w.at.bytes:]
	if f.glimpsed > w.at.events {
		if events := t.withGlimpses(s, now, w.at.events); events != nil {
			log = now.appendLines(nil, viewer, w.at, events)
		}
	}
	// The feed's JSON is spliced in as it is, so that it is not encoded again for each window.
	opening := []byte(`{`)
	if anew {
		opening = slices.Concat([]byte(`{"game":`), marshal(now.told.Rules().Describe()), []byte(`,`))
	} else if w.at.events < f.end.events {
		opening = slices.Concat([]byte(`{"story":`), f.storySince(viewer, w.at.events), []byte(`,`))
	}
	w.at = f.end
	return slices.Concat(opening, []byte(`"view":`), f.view, []byte(`,"log":[`), bytes.TrimSuffix(log, []byte(`,`)), []byte(`],`), marshal(status)[1:]), changed
}
