package table

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// The tests watch from seat 0, and write kinds as letters.
const (
	watcher, rival = 0, 1

	deck Place = iota
	otherDeck
	rivalHand
	hiddenRow
	openRow
	memoryRow
)

// dealer gives the outcomes that it is told to, and else the first that is possible.
type dealer struct{ next string }

func (d *dealer) Draw(lot *Lot) int {
	if d.next == "" {
		return lot.Odds(nil)[0].Outcome
	}
	outcome := int(d.next[0] - 'a')
	d.next = d.next[1:]
	return outcome
}
func (*dealer) Guess(Doubt) int { panic("nothing is unknown to the referee") }
func (*dealer) GiveUp()         { panic("nothing is unknown to the referee") }

type scene struct{ *Table }

func newScene() scene {
	places := []Spot{Limbo: {Shape: Row}, deck: {Shape: Pile}, otherDeck: {Shape: Pile},
		rivalHand: {Shape: Hand, Seen: Only(rival)}, hiddenRow: {Shape: Row},
		openRow: {Shape: Row, Seen: Everyone}, memoryRow: {Shape: Row, Memory: true}}
	layout := &Layout{Players: 2, Kinds: 6, Places: places}
	for i := range places {
		places[i].Owner, places[i].Refill, places[i].Source = NoSeat, None, i
		layout.Sources = append(layout.Sources, Source{Place: Place(i)})
	}
	s := scene{New(layout)}
	s.Oracle = &dealer{}
	return s
}

// put creates pieces, which everyone then knows.
func (s scene) put(place Place, kinds string) scene {
	for _, kind := range kinds {
		s.Create(Kind(kind-'a'), place, NoSeat)
	}
	return s
}

// deal shuffles pieces in a pile, and draws some of them.
func (s scene) deal(pile Place, kinds string, to Place, drawn string) scene {
	s.put(pile, kinds).Shuffle(pile)
	s.Oracle = &dealer{drawn}
	s.Draw(nil, pile, to, len(drawn))
	return s
}

// last finds the last piece of a kind in a place.
func (s scene) last(place Place, kind byte) (found Piece) {
	for _, p := range s.Contents(nil, place) {
		if s.Peek(p) == Kind(kind-'a') {
			found = p
		}
	}
	return found
}

// known writes what the watcher can name in a place, with ? for the rest.
func (s scene) known(place Place) string {
	var letters []byte
	for _, p := range s.Contents(nil, place) {
		letters = append(letters, '?')
		if s.Knowers(p).Has(watcher) {
			letters[len(letters)-1] = 'a' + byte(s.Peek(p))
		}
	}
	if s.Spot(place).Shape == Hand {
		slices.Sort(letters)
	}
	return string(letters)
}

func (s scene) redealt(recall float64, seed uint64) scene {
	sample := scene{Reading(s.Layout, s.Clone())}
	sample.Redeal(watcher, recall, rand.New(rand.NewPCG(seed, 0)))
	return sample
}

func (s scene) faces(place Place) string {
	var faces strings.Builder
	for _, p := range s.Contents(nil, place) {
		faces.WriteByte('a' + byte(s.StandIn(p)))
	}
	return faces.String()
}

// possible lists all that the watcher's samples put in a place.
func (s scene) possible(place Place, recall float64) []string {
	found := map[string]bool{}
	for seed := range uint64(300) {
		found[s.redealt(recall, seed).faces(place)] = true
	}
	return slices.Sorted(maps.Keys(found))
}

// requireSameSamples compares faces, owners and what each seat knows.
func requireSameSamples(t *testing.T, a, b scene) {
	t.Helper()
	describe := func(s scene) (all [][4]int) {
		for place := range Place(len(s.Places)) {
			for _, p := range s.Contents(nil, place) {
				all = append(all, [4]int{int(place), int(s.StandIn(p)), s.Owner(p), int(s.Knowers(p))})
			}
		}
		return all
	}
	for seed := range uint64(30) {
		require.Equal(t, describe(a.redealt(0.5, seed)), describe(b.redealt(0.5, seed)))
	}
}

func TestAHandHoldsAtLeastWhatWentIntoItOpenly(t *testing.T) {
	s := newScene().put(rivalHand, "a").deal(deck, "abc", rivalHand, "b")
	assert.Equal(t, "?a", s.known(rivalHand))
	assert.Equal(t, []string{"aa", "ab", "ac"}, s.possible(rivalHand, 1))
}

func TestACopyThatLeavesAHandOpenlyIsTakenForTheKnownOne(t *testing.T) {
	s := newScene().put(rivalHand, "a").deal(deck, "abc", rivalHand, "a")
	s.Move(s.last(rivalHand, 'a'), openRow, Last)
	assert.Equal(t, "?", s.known(rivalHand))
	assert.Equal(t, []string{"a", "b", "c"}, s.possible(rivalHand, 1))
}

func TestCopiesShownOneByOneMayBeTheSame(t *testing.T) {
	s := newScene().deal(deck, "aabc", rivalHand, "aa")
	both := s.Contents(nil, rivalHand)
	s.Show(both[:1], Only(watcher), false)
	s.Show(both[1:], Only(watcher), false)
	assert.Equal(t, "?a", s.known(rivalHand))
	s.Show(both, Only(watcher), false)
	assert.Equal(t, "aa", s.known(rivalHand))
}

func TestAnUnseenDepartureLowersEveryCountByOne(t *testing.T) {
	var scenes []scene
	for _, leaving := range []byte("abc") {
		s := newScene().put(rivalHand, "aaabb").deal(deck, "cd", rivalHand, "c")
		s.Move(s.last(rivalHand, leaving), hiddenRow, Last)
		assert.Equal(t, "??aab", s.known(rivalHand))
		assert.Equal(t, "?", s.known(hiddenRow))
		scenes = append(scenes, s)
		requireSameSamples(t, scenes[0], s)
	}
}

func TestAHandOfOneKindHidesNothing(t *testing.T) {
	s := newScene().put(rivalHand, "aa")
	s.Move(s.First(rivalHand), hiddenRow, Last)
	assert.Equal(t, "a", s.known(hiddenRow))
}

func TestAShownPieceDoesNotSayWhichDeckItCameFrom(t *testing.T) {
	showing := func(first, second string) scene {
		s := newScene().deal(deck, "abc", rivalHand, first).deal(otherDeck, "abd", rivalHand, second)
		s.Show([]Piece{s.last(rivalHand, 'a')}, Only(watcher), false)
		return s
	}
	requireSameSamples(t, showing("a", "d"), showing("c", "a"))
}

func TestPiecesAreDealtAnewWithinTheirOwnDeck(t *testing.T) {
	s := newScene().deal(deck, "ab", hiddenRow, "a").deal(otherDeck, "cd", hiddenRow, "d")
	assert.Equal(t, []string{"ac", "ad", "bc", "bd"}, s.possible(hiddenRow, 1))
}

func TestAPieceIsFollowedAlongARowUntilTheRowIsRearranged(t *testing.T) {
	s := newScene().deal(deck, "abc", hiddenRow, "abc")
	s.Show([]Piece{s.last(hiddenRow, 'c')}, Only(watcher), false)
	s.Move(s.last(hiddenRow, 'c'), hiddenRow, 0)
	assert.Equal(t, "c??", s.known(hiddenRow))
	assert.Equal(t, []string{"cab", "cba"}, s.possible(hiddenRow, 0))
	s.Arrange(hiddenRow, s.Contents(nil, hiddenRow))
	assert.Equal(t, "???", s.known(hiddenRow))
	assert.Len(t, s.possible(hiddenRow, 1), 6)
}

func TestARefilledPileHoldsOnlyTheDiscards(t *testing.T) {
	s := newScene().deal(deck, "ab", hiddenRow, "ab").put(openRow, "cd")
	s.Spot(deck).Refill = openRow
	s.Draw(nil, deck, rivalHand, 1)
	assert.Equal(t, "?", s.known(rivalHand))
	assert.Equal(t, []string{"c", "d"}, s.possible(rivalHand, 1))
	assert.Equal(t, []string{"ab", "ba"}, s.possible(hiddenRow, 1))
}

func TestShufflingEndsAGlimpse(t *testing.T) {
	s := newScene().deal(deck, "ab", hiddenRow, "")
	s.Show([]Piece{s.First(deck)}, Only(watcher), true)
	assert.Equal(t, []string{"ab"}, s.possible(deck, 1))
	s.Shuffle(deck)
	assert.Equal(t, []string{"ab", "ba"}, s.possible(deck, 1))
}

func TestAMemoryZoneLeavesWhatWasSeenToRecall(t *testing.T) {
	s := newScene().deal(deck, "abc", memoryRow, "abc")
	first := s.First(memoryRow)
	s.Turn(first, true)
	assert.Equal(t, "a??", s.known(memoryRow))
	s.Turn(first, false)
	assert.Equal(t, "???", s.known(memoryRow))
	assert.Equal(t, []string{"abc", "acb"}, s.possible(memoryRow, 1))
	assert.Len(t, s.possible(memoryRow, 0), 6)
}

func TestADestroyedPieceStaysUnknown(t *testing.T) {
	s := newScene().deal(deck, "ab", hiddenRow, "ab")
	s.Destroy(s.First(hiddenRow))
	s.Recycle()
	assert.Equal(t, []string{"a", "b"}, s.possible(hiddenRow, 1))
}

func TestASampleDoesNotSayWhatOthersHaveSeen(t *testing.T) {
	peeking := func(kind byte) scene {
		s := newScene().deal(deck, "abc", hiddenRow, "abc")
		s.MarkSeen([]Piece{s.last(hiddenRow, kind)}, Only(rival), false)
		return s
	}
	requireSameSamples(t, peeking('a'), peeking('b'))
}

func TestAHiddenOwnerGoesWithItsFace(t *testing.T) {
	laying := func(kind byte) scene {
		s := newScene()
		s.Create(0, rivalHand, watcher)
		s.Create(1, rivalHand, rival)
		s.Move(s.last(rivalHand, kind), hiddenRow, Last)
		return s
	}
	requireSameSamples(t, laying('a'), laying('b'))
	for seed := range uint64(10) {
		sample := laying('a').redealt(1, seed)
		assert.Equal(t, watcher, sample.Owner(sample.last(rivalHand, 'a')|sample.last(hiddenRow, 'a')))
	}
}

func TestAnOwnerGivenToAnUnseenPieceStaysWithItsPlace(t *testing.T) {
	claiming := func(drawn string) scene {
		s := newScene().deal(deck, "abc", hiddenRow, drawn)
		s.SetOwner(s.First(hiddenRow), rival)
		return s
	}
	requireSameSamples(t, claiming("ab"), claiming("ca"))
	sample := claiming("ab").redealt(1, 1)
	assert.Equal(t, rival, sample.Owner(sample.First(hiddenRow)))
}

// Whatever happens, a sample names what the watcher can name, holds the same
// pieces, and is the same whichever of the possible deals is the true one.
func TestSamplesAfterAnyHandling(t *testing.T) {
	places := []Place{deck, otherDeck, rivalHand, hiddenRow, openRow, memoryRow}
	for seed := range uint64(200) {
		rng := rand.New(rand.NewPCG(seed, 1))
		s := newScene().deal(deck, "aabc", rivalHand, "ab").deal(otherDeck, "ade", rivalHand, "a").put(rivalHand, "af")
		for range 12 {
			from, to := places[rng.IntN(len(places))], places[rng.IntN(len(places))]
			p := s.At(from, rng.IntN(3))
			switch action := rng.IntN(6); {
			case p == None:
			case action == 0 && s.Spot(from).Shape == Pile:
				s.Shuffle(from)
			case action <= 2:
				s.Show([]Piece{p}, Only(watcher), action == 2)
			default:
				s.Move(p, to, Last)
			}
		}
		sample := s.redealt(1, seed)
		var before, after []byte
		for _, place := range places {
			require.Equal(t, s.known(place), sample.known(place), "seed %d", seed)
			before, after = append(before, s.faces(place)...), append(after, sample.faces(place)...)
			require.Equal(t, s.redealt(0.5, 1).faces(place), sample.redealt(0.5, 1).faces(place), "seed %d", seed)
		}
		require.ElementsMatch(t, before, after)
	}
}
