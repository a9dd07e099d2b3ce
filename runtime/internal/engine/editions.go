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
		former.editions = func() []edition { return nil }
		editions = append(editions, edition{e, former})
	}
	return editions
}

// past is what rules know of the releases before them. It is worked out only when a
// record needs it.
type past struct {
	library *Library // nil for rules that no library holds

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
	if p.library == nil {
		return nil
	}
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
	return p.former
}

// Accepts reports whether a fingerprint is that of these rules, today or in an edition.
func (r *Rules) Accepts(fingerprint string) bool {
	return r.HasFingerprint(fingerprint) ||
		slices.ContainsFunc(r.Former(), func(former *Rules) bool { return former.HasFingerprint(fingerprint) })
}
