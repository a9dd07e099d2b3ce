package table

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// among asks whether a face is one of some letters.
func (s scene) among(letters string) *Topic {
	is := func(yes bool) Answer {
		kinds := s.KindsWhere(func(k Kind) bool { return strings.ContainsRune(letters, 'a'+rune(k)) == yes })
		return Answer{Trait{Kinds: kinds, Values: []string{letters}}, FlagOf(yes)}
	}
	return &Topic{Words: []string{letters}, IsTest: true, Answers: []Answer{is(false), is(true)}}
}

// whichOf asks in which of some groups of letters a face is.
func (s scene) whichOf(groups ...string) *Topic {
	topic := &Topic{Words: groups}
	for _, letters := range groups {
		topic.Answers = append(topic.Answers, Answer{s.among(letters).Answers[1].Trait, IDOf(letters)})
	}
	return topic
}

func (s scene) teach(topic *Topic, pieces ...Piece) scene {
	s.Learns = true
	s.Teach(&Lesson{To: Only(watcher), Type: Learnt, Pieces: pieces, Topic: topic})
	return s
}

func (s scene) teachCount(topic *Topic, atLeast int, pieces ...Piece) scene {
	s.Learns = true
	s.Teach(&Lesson{To: Only(watcher), Type: Counted, Pieces: pieces, Topic: topic, AtLeast: atLeast})
	return s
}

func (s scene) all(place Place) []Piece { return s.Contents(nil, place) }

func TestATestTellsWhatAPieceIsAndWhatItIsNot(t *testing.T) {
	s := newScene().deal(deck, "abcd", hiddenRow, "ac")
	s.teach(s.among("ab"), s.all(hiddenRow)...)
	assert.Equal(t, []string{"ac", "ad", "bc", "bd"}, s.possible(hiddenRow, 1))
	s.teach(s.whichOf("ad", "bc", "ef"), s.First(hiddenRow))
	assert.Equal(t, []string{"ac", "ad"}, s.possible(hiddenRow, 1))
	assert.Equal(t, "??", s.known(hiddenRow), "marks say only what was shown")
}

func TestAClueFollowsItsPieceUntilTheRowIsRearranged(t *testing.T) {
	s := newScene().deal(deck, "abcd", hiddenRow, "ac")
	s.teach(s.among("a"), s.First(hiddenRow))
	s.Move(s.First(hiddenRow), hiddenRow, Last)
	assert.Equal(t, []string{"ba", "ca", "da"}, s.possible(hiddenRow, 1))
	s.Arrange(hiddenRow, s.all(hiddenRow))
	assert.Equal(t, []string{"ab", "ac", "ad", "ba", "ca", "da"}, s.possible(hiddenRow, 1))
}

func TestAShuffleKeepsWhatAPileHolds(t *testing.T) {
	s := newScene().deal(deck, "abcd", otherDeck, "ab")
	s.teach(s.among("a"), s.last(otherDeck, 'a'))
	s.Shuffle(otherDeck)
	assert.Equal(t, []string{"ab", "ac", "ad", "ba", "ca", "da"}, s.possible(otherDeck, 1))
}

func TestCluesAboutAHandAreCounts(t *testing.T) {
	hand := func() scene {
		s := newScene().deal(deck, "abcde", rivalHand, "abd")
		return s.teach(s.among("abc"), s.all(rivalHand)...)
	}
	assert.Equal(t, []string{"abd", "abe", "acd", "ace", "bcd", "bce"}, hand().possible(rivalHand, 1))

	s := hand()
	s.Move(s.last(rivalHand, 'a'), openRow, Last)
	assert.Equal(t, []string{"bd", "be", "cd", "ce"}, s.possible(rivalHand, 1))

	s = hand()
	s.Move(s.last(rivalHand, 'a'), hiddenRow, Last)
	assert.NotContains(t, s.possible(rivalHand, 1), "de")
	assert.Len(t, s.possible(rivalHand, 1), 9)
}

func TestWhatAHandLacksIsKnownOfACardThatLeavesIt(t *testing.T) {
	s := newScene().deal(deck, "abcd", rivalHand, "ab")
	s.teach(s.among("d"), s.all(rivalHand)...)
	s.Move(s.First(rivalHand), hiddenRow, Last)
	assert.Equal(t, []string{"a", "b", "c"}, s.possible(hiddenRow, 1))
}

func TestOneCardOfAHandMayBeTheOneThatWasShownBefore(t *testing.T) {
	s := newScene().deal(deck, "abcd", rivalHand, "bd")
	s.teach(s.among("ab"), s.last(rivalHand, 'b')).teach(s.among("bc"), s.last(rivalHand, 'b'))
	assert.Equal(t, []string{"ab", "ac", "bc", "bd"}, s.possible(rivalHand, 1))
}

// assertEven checks that samples give so many deals of a place, each as often as the others.
func assertEven(t *testing.T, s scene, place Place, deals int, slack float64) {
	t.Helper()
	const samples = 4000
	counts := map[string]int{}
	for seed := range uint64(samples) {
		counts[s.redealt(1, seed).faces(place)]++
	}
	require.Len(t, counts, deals)
	expected := samples / float64(deals)
	for deal, n := range counts {
		assert.InDelta(t, expected, n, slack*math.Sqrt(expected), deal)
	}
}

func TestDealsUnderCluesAreEven(t *testing.T) {
	// Filling the pieces in turn would give "ba" for the first two in half of the samples, and not a third.
	s := newScene().deal(deck, "abcdef", hiddenRow, "bac")
	row := s.all(hiddenRow)
	s.teach(s.among("ab"), row[0]).teach(s.among("abc"), row[1]).teach(s.among("a"), row[2])
	// ab, ac, ba and bc leave four, four, four and three faces that are no a for the third, less those taken.
	assertEven(t, s, hiddenRow, 4+4+4+3, 4)
	s.teachCount(s.among("cd"), None, row...)
	assertEven(t, s, hiddenRow, 2+3+2+2, 4)
}

func TestARepairedDealIsAboutEven(t *testing.T) {
	// The row holds both of a and b, one c, and none of the sixty others: 6 of a quarter of a million deals.
	s := newScene().deal(deck, "abc"+strings.Repeat("d", 60), hiddenRow, "abc")
	for _, letter := range []string{"a", "b", "c"} {
		s.teachCount(s.among(letter), 1, s.all(hiddenRow)...)
	}
	counts := map[string]int{}
	for seed := range uint64(300) {
		counts[s.redealt(1, seed).faces(hiddenRow)]++
	}
	require.Len(t, counts, 6)
	for deal, n := range counts {
		assert.InDelta(t, 50, n, 28, deal)
	}
}

// handle does random things. The plan decides what all can see, and luck the secrets.
func (s scene) handle(plan, luck *rand.Rand) {
	places := []Place{deck, rivalHand, rivalHand, thirdHand, hiddenRow, hiddenRow, openRow}
	topics := []*Topic{s.among("a"), s.among("ab"), s.among("bc"), s.whichOf("ab", "cdef"), s.whichOf("a", "b", "cdef")}
	from, to, topic := places[plan.IntN(len(places))], places[plan.IntN(len(places))], topics[plan.IntN(len(topics))]
	pieces, action, at, audience := s.all(from), plan.IntN(10), plan.IntN(3), []Seats{Only(watcher), Only(watcher), Everyone}[plan.IntN(3)]
	if len(pieces) == 0 {
		return
	}
	if s.Spot(from).Shape == Hand {
		at = luck.IntN(len(pieces))
	}
	one := pieces[at%len(pieces):][:1]
	switch {
	case action == 0 && from == deck:
		s.Shuffle(from)
	case action == 0 && from == hiddenRow:
		luck.Shuffle(len(pieces), func(i, j int) { pieces[i], pieces[j] = pieces[j], pieces[i] })
		s.Arrange(from, pieces)
	case action <= 1:
		s.Teach(&Lesson{To: audience, Type: Learnt, Pieces: pieces, Topic: topic})
	case action == 2:
		s.Teach(&Lesson{To: audience, Type: Learnt, Pieces: one, Topic: topic})
	case action == 3 && topic.IsTest:
		s.Teach(&Lesson{To: audience, Type: Counted, Pieces: pieces, Topic: topic, AtLeast: None})
	case action == 4 && topic.IsTest:
		s.Teach(&Lesson{To: audience, Type: Counted, Pieces: pieces, Topic: topic, AtLeast: 1})
	case action == 5:
		s.Show(one, Only(watcher), false)
	default:
		s.Move(one[0], to, Last)
	}
	// The rival is taught something in some of the games only.
	if p := s.First(hiddenRow); p != None && luck.IntN(2) == 0 {
		s.Teach(&Lesson{To: Only(rival), Type: Learnt, Pieces: []Piece{p}, Topic: topic})
	}
}

const thirdHand = otherDeck

type randomDealer struct {
	dealer
	rng *rand.Rand
}

func (d *randomDealer) Draw(lot *Lot) int { return lot.Pick(d.rng.IntN) }

func (s scene) toldToWatcher() (told string) {
	for _, event := range s.Events {
		if seen, isTold := event.For(watcher); isTold {
			told += string(seen.Append(nil))
		}
	}
	return told
}

func (s scene) cluesInWords(viewer int) (words []string) {
	for _, c := range s.CluesOf(viewer) {
		var places []string
		for _, p := range c.Pieces {
			places = append(places, fmt.Sprint(s.PlaceOf(p), ".", s.Index(p)))
		}
		slices.Sort(places)
		words = append(words, fmt.Sprint(c.Trait.Values, c.Hand, places, c.Least, c.Most, c.Public))
	}
	return words
}

func (s scene) requireTrueClues(t *testing.T, seed uint64) {
	t.Helper()
	for _, known := range s.learnt {
		for _, c := range known.clues {
			n := s.matches(s.subjectOf(&c), c.Trait.Kinds)
			require.True(t, c.Least <= n && n <= c.Most, "seed %d: %+v has %d", seed, c, n)
		}
	}
}

// Whatever happens, every clue is true, of the game and of its samples. Two games that have
// told the watcher the same give it the same clues, and the same samples.
func TestCluesAfterAnyHandling(t *testing.T) {
	twins := 0
	for seed := range uint64(400) {
		met := map[string]scene{}
		for world := range uint64(12) {
			plan, luck := rand.New(rand.NewPCG(seed, 0)), rand.New(rand.NewPCG(seed, 1+world))
			s := newScene().put(deck, "aabbcdd")
			s.Spot(thirdHand).Shape = Hand
			s.Shuffle(deck)
			s.Oracle, s.Learns, s.Listening = &randomDealer{rng: luck}, true, true
			s.Draw(nil, deck, rivalHand, 3)
			s.Draw(nil, deck, hiddenRow, 2)
			for range 8 {
				s.handle(plan, luck)
				s.requireTrueClues(t, seed)
			}
			sample := scene{Reading(s.Layout, s.Clone())}
			sample.Learns = true
			require.True(t, sample.Redeal(watcher, 1, rand.New(rand.NewPCG(seed, 0))), "seed %d", seed)
			sample.requireTrueClues(t, seed)
			if twin, isMet := met[s.toldToWatcher()]; isMet {
				twins++
				require.Equal(t, twin.cluesInWords(watcher), s.cluesInWords(watcher), "seed %d", seed)
				require.Equal(t, twin.cluesInWords(Onlooker), s.cluesInWords(Onlooker), "seed %d", seed)
				for _, place := range []Place{deck, rivalHand, thirdHand, hiddenRow} {
					require.Equal(t, twin.redealt(1, seed).faces(place), s.redealt(1, seed).faces(place), "seed %d", seed)
				}
			}
			met[s.toldToWatcher()] = s
		}
	}
	assert.Greater(t, twins, 1000)
}
