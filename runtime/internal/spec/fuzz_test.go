package spec

import (
	"errors"
	"maps"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/internal/limits"
	"github.com/grimoire-engine/grimoire/internal/problem"
)

// tryLoad requires that a load either works or says where the fault is.
func tryLoad(t *testing.T, base, more files, r Request) *Game {
	all := maps.Clone(base)
	maps.Copy(all, more)
	r.Game = "duel"
	g, err := NewLibrary(limits.Limits{Pieces: 500}, Layer{FS: all.fs()}).Load(r)
	if fault, ok := errors.AsType[*problem.Error](err); ok {
		require.NotEmpty(t, fault.File, fault.Message)
	} else if err != nil {
		require.IsType(t, &RequestError{}, err)
	}
	return g
}

func FuzzGame(f *testing.F) {
	base := docsFiles(f)
	f.Add(base[gamePath])
	for text := range gameFaults {
		f.Add("players: 2\n" + text)
	}
	f.Fuzz(func(t *testing.T, text string) { tryLoad(t, base, files{gamePath: text}, Request{}) })
}

func FuzzVariant(f *testing.F) {
	base := docsFiles(f)
	f.Add(base["content/duel/variants/short.yaml"])
	for text := range variantFaults {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if g := tryLoad(t, base, files{variantPath: text}, Request{Variants: []string{"v", "short"}}); g != nil {
			Conflicts(g)
		}
	})
}

func FuzzPatch(f *testing.F) {
	base := docsFiles(f)
	for _, path := range []string{"components.spells.boost.amount", "components.tokens.2.copies", "options.mana", "zones.PLAYER.deck.look.icon", "players.max"} {
		f.Add(path, "3")
	}
	f.Fuzz(func(t *testing.T, path, value string) {
		tryLoad(t, base, nil, Request{Patches: map[string]string{path: value}})
	})
}

func FuzzCSV(f *testing.F) {
	base := docsFiles(f)
	f.Add(base["content/duel/variants/my-box.csv"])
	f.Add("sep=,\nid,name,into,look,x\na,'=1,\"deck, PLAYER.hand\",{icon: x},\"[1, {a: b}]\"\n")
	f.Fuzz(func(t *testing.T, text string) {
		if g := tryLoad(t, base, files{gamePath: sheetGame, sheetPath: text}, Request{}); g != nil {
			assertRoundTrip(t, g.Components[0])
		}
	})
}
