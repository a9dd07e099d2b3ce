package spec

import (
	"path"
	"slices"
	"strings"
)

// borrowed returns a script or a variant as a game was written to find it.
//
// Say that a user copied content/duel/game.yaml at edition 1 to change a number, and left
// the scripts to our library. Since then our game.yaml has gained messages, which today's
// scripts use. The copy lacks them, so it gets edition 1's scripts. A copy of today's file
// has them, and gets today's. The same goes for a game that requires another's modules.
func (l *Library) borrowed(f *file, by *node) *file {
	if f == nil || f.Outside {
		return f
	}
	folder := "content/" + strings.Split(f.Path, "/")[1]
	if f.layer == by.home.layer && folder == path.Dir(by.home.Path) {
		return f
	}
	lender := f.layer.file(folder+"/game.yaml", false)
	if !lender.exists() {
		return f
	}
	for _, edition := range slices.Backward(l.editions()) {
		then := edition.kept[f.layer]
		if then == nil || !then.file(lender.Path, false).exists() {
			continue
		}
		game := path.Base(folder)
		former := l.document(then.file(lender.Path, false), gameShape, game).tree
		if !lacksWhatWasAdded(by, former, l.document(lender, gameShape, game).tree) {
			continue
		}
		if kept := then.file(f.Path, false); kept.exists() {
			return kept
		}
		break
	}
	return f
}

// lacksWhatWasAdded reports whether a game lacks most of the declarations that another
// has gained. Most and not all, as its author may have added or removed one too.
func lacksWhatWasAdded(game, former, today *node) bool {
	balance := 0
	for _, section := range today.all() {
		if !gameShape.under(section.key).byID() {
			continue
		}
		for _, entry := range section.value.all() {
			switch {
			case former.get(section.key).get(entry.key) != nil:
			case game.get(section.key).get(entry.key) != nil:
				balance--
			default:
				balance++
			}
		}
	}
	return balance > 0
}
