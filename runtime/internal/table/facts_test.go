package table

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
)

type clueless struct{ *testing.T }

func (clueless) Draw(*Lot) int         { return None }
func (clueless) Guess(doubt Doubt) int { return doubt.Options[0] }
func (c clueless) GiveUp()             { c.Fatal("so small a table is never too hard") }

// deals lists every order of some faces.
func deals(faces []Kind) (all [][]Kind) {
	if len(faces) == 0 {
		return [][]Kind{nil}
	}
	for i, face := range faces {
		if !slices.Contains(faces[:i], face) {
			for _, rest := range deals(slices.Delete(slices.Clone(faces), i, i+1)) {
				all = append(all, append([]Kind{face}, rest...))
			}
		}
	}
	return all
}

func TestWhatIsPossibleAgreesWithBruteForce(t *testing.T) {
	rng, answers := rand.New(rand.NewPCG(1, 1)), map[bool]int{}
	var every [][]Kind
	for _, first := range deals([]Kind{0, 0, 1, 2, 3}) {
		for _, second := range deals([]Kind{0, 2, 2}) {
			every = append(every, slices.Concat(first, second))
		}
	}
	for range 300 {
		s := newScene().put(deck, "aabcd").put(otherDeck, "acc")
		s.Shuffle(deck)
		s.Shuffle(otherDeck)
		s.Oracle, s.Search = clueless{t}, new(Search)
		left := slices.Clone(every)
		for range 12 {
			var f fact
			for _, p := range rng.Perm(8)[:1+rng.IntN(5)] {
				f.pieces = append(f.pieces, Piece(p))
			}
			f.pieces = s.unboundOf(f.pieces)
			if len(f.pieces) == 0 {
				continue
			}
			members := 1 + rng.IntN(6)
			f.kinds, f.least = s.KindsWhere(func(k Kind) bool { return members>>k&1 != 0 }), rng.IntN(len(f.pieces)+1)
			f.most = f.least + rng.IntN(len(f.pieces)+1-f.least)
			fitting := slices.DeleteFunc(slices.Clone(left), func(deal []Kind) bool {
				n := len(slices.DeleteFunc(slices.Clone(f.pieces), func(p Piece) bool { return !f.kinds.Has(deal[p]) }))
				return n < f.least || n > f.most
			})
			before, q := s.Clone(), s.inquire(f.pieces)
			require.Equal(t, len(fitting) > 0, q.allows(f))
			require.True(t, s.Equal(before), "asking must change nothing")
			answers[len(fitting) > 0]++
			if len(fitting) == 0 {
				continue
			}
			s.assume(f)
			left = fitting
			if p, kind := f.pieces[0], left[0][f.pieces[0]]; rng.IntN(4) == 0 {
				s.Bind(p, kind)
				left = slices.DeleteFunc(left, func(deal []Kind) bool { return deal[p] != kind })
			}
			require.True(t, slices.ContainsFunc(left, func(deal []Kind) bool {
				return slices.EqualFunc(deal, s.pieces, func(kind Kind, it piece) bool { return kind == it.kind })
			}), "the stand-ins must be a deal that fits")
		}
	}
	require.Len(t, answers, 2)
}
