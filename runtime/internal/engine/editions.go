package engine

import (
	"slices"
	"sync"

	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
)

// edition is a library as it was at a release.
type edition struct {
	*spec.Edition
	library *Library
}

func (l *Library) readEditions() (editions []edition) {
	for _, e := range l.specs.Editions() {
		former := NewLibrary(l.Limits(), e.Layers()...)
		former.editions, former.isReleased = noEditions, e.Has
		editions = append(editions, edition{e, former})
	}
	return editions
}

func noEditions() []edition { return nil }

func (l *Library) isInAnEdition(path string) bool {
	return slices.ContainsFunc(l.editions(), func(e edition) bool { return e.Has(path) })
}

// past is what rules know of the releases before them. It is worked out only when a
// record needs it.
type past struct {
	library *Library

	guessed sync.Once
	likely  []string

	summed           sync.Once
	byteFingerprints map[string]bool

	loaded sync.Once
	former []*Rules
}

// Former lists these rules, with the same variants, options and players, as each
// edition of their library had them, the newest first. It leaves out the editions
// since which they have not changed, and those that cannot load them.
func (r *Rules) Former() []*Rules {
	p := r.past
	p.loaded.Do(func() {
		today := r.Sources()
		for _, e := range p.library.editions() {
			if !e.Changed(today) {
				continue
			}
			request := e.Request(r.request)
			request.Game, request.Players = r.model.Spec.ID, r.model.Spec.Players
			if former, err := e.library.Load(request); err == nil && e.Explains(today, former.Sources()) {
				p.former = append(p.former, former)
			}
		}
	})
	reworded := make([]*Rules, len(p.former))
	for i, former := range p.former {
		reworded[i] = former.In(r.model.Lang).WithDisplayNames(r.model.DisplayNames)
	}
	return reworded
}

// Accepts reports whether a fingerprint is that of these rules, today or in an edition.
func (r *Rules) Accepts(given string) bool {
	return given == r.fingerprint || slices.Contains(r.likelyFingerprints(), given) || r.HasFingerprint(given) ||
		slices.ContainsFunc(r.Former(), func(former *Rules) bool { return former.HasFingerprint(given) })
}

// likelyFingerprints are those of the editions if they read the same files in the same
// order as today. That is the usual case, and saves loading them.
func (r *Rules) likelyFingerprints() []string {
	p := r.past
	p.guessed.Do(func() {
		for _, e := range p.library.editions() {
			p.likely = append(p.likely, fingerprint(e.TurnedBack(r.Sources()), r.request.Patches))
		}
	})
	return p.likely
}
