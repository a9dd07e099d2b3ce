package judge

import (
	"math"
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// deckAdvice is what a deck model has found, for the guesses of one attempt.
type deckAdvice struct {
	// kinds holds what the pieces turn out to be.
	kinds map[label]table.Kind
	// names holds the pieces that a kind means at an entry.
	names map[kindAt][]label
	// faces holds the kind of a piece that an entry plays by its place.
	faces map[int]table.Kind
	// from is the entry up to which it has been followed.
	from int
	// For the unknown pieces of a shuffle: how many must be of a kind, and how many may.
	needed, spare map[kindAt]int
}

type kindAt struct {
	entry int
	kind  table.Kind
}

// advise turns the choices from an event on into advice, and has the deck's pieces drawn without faces.
func (r *deckRecorder) advise(from int, d *deckState, preferred *preferences) *deckAdvice {
	for about, answer := range preferred.answers {
		if about.about == table.AboutDraw && slices.Contains(r.kinds, table.Kind(answer)) {
			delete(preferred.answers, about)
		}
	}
	found, deal := &deckAdvice{kinds: map[label]table.Kind{}, names: map[kindAt][]label{}, faces: map[int]table.Kind{}, needed: map[kindAt]int{}, spare: map[kindAt]int{}}, 0
	for i, ev := range r.events {
		if choice := &r.choices[i]; (ev.what == nameEvent || ev.what == faceEvent) && !choice.failed {
			found.kinds[choice.label] = r.kinds[ev.face(choice)]
		}
		switch {
		case ev.what == shuffleEvent:
			deal++
			for own, kind := range r.kinds {
				before, after := d.deals[(deal-1)*len(r.kinds)+own], d.deals[deal*len(r.kinds)+own]
				found.needed[kindAt{ev.entry, kind}], found.spare[kindAt{ev.entry, kind}] = int(after.drawn-after.put), r.copies[own]-int(before.used)
			}
		case i < from:
		case ev.what == nameEvent:
			at := kindAt{ev.entry, r.kinds[ev.kind]}
			found.names[at] = append(found.names[at], r.choices[i].label)
		case ev.what == faceEvent && ev.isGuess:
			found.faces[ev.entry] = r.kinds[ev.face(&r.choices[i])]
		}
	}
	return found
}

// reorder puts first the option that is advised.
func (found *deckAdvice) reorder(g *guess, doubt *table.Doubt, a *attempt) {
	var rank func(option int) int
	switch g.key.about {
	case table.AboutName:
		if a.next < found.from {
			return
		}
		labels, isAdvised := found.names[kindAt{a.next, table.Kind(g.key.subject)}]
		rank = func(option int) int {
			switch {
			case option != table.None && slices.Contains(labels, a.labelOf(table.Piece(option))):
				return 0
			case option == table.None && isAdvised && g.key.knownCopy:
				return 1
			}
			return 2
		}
	case table.AboutTest:
		enough, known := 0, 0
		for _, p := range doubt.Pieces {
			if kind, isKnown := found.kinds[a.labelOf(p)]; isKnown {
				enough, known = enough+table.FlagOf(doubt.Kinds.Has(kind)).N(), known+1
			}
		}
		if known > 0 {
			yes := enough >= doubt.Least || a.checking && enough+len(doubt.Pieces)-known >= doubt.Least
			rank = func(option int) int { return table.FlagOf(yes != (option == 1)).N() }
		}
	case table.AboutFace:
		if face, isAdvised := found.faces[a.next]; isAdvised && a.next >= found.from {
			rank = func(option int) int { return table.FlagOf(option != int(face)).N() }
		}
	case table.AboutShuffle:
		rank = func(option int) int {
			given, at := 0, kindAt{a.next, table.Kind(option)}
			for other := g.before; other != nil && other.key.about == table.AboutShuffle; other = other.before {
				given += table.FlagOf(other.answer() == option).N()
			}
			return table.FlagOf(given >= found.needed[at]).N() + table.FlagOf(given >= found.spare[at]).N()*2
		}
	}
	if rank != nil {
		slices.SortStableFunc(g.options, func(x, y int) int { return rank(x) - rank(y) })
	}
}

const (
	// annealWork is how many events an annealing may play, and eventsPerMove what they cost.
	annealWork    = 300_000
	eventsPerMove = 200
	// A deck model changes the names of so many moves before the fault, doubled fewer than annealDoublings times.
	annealWindow, annealDoublings = 100, 4
)

// tryDeckModel has a deck model mend an attempt's fault, and plays what it advises. It returns nil
// if there is no advice.
func (s *search) tryDeckModel(old *attempt) *attempt {
	mender, lack := &s.repair, old.diagnose(s.repair.rng)
	kind := lack.kind
	if kind == table.None && lack.test.Least > 0 {
		kind = old.game.Table().StandIn(lack.test.Pieces[0])
	}
	pile := s.deckInDoubt(old, kind)
	if pile == table.None {
		return nil
	}
	r, a := s.newDeckRecorder(pile), s.newAttempt(planTo(old.last, nil))
	r.attempt, a.recorder, a.fixedReadings, a.table.Trace = a, r, s.fixedReadings, r.follow
	a.play(&s.searchOptions)
	r.noteFault(lack)
	since := old.written - annealWindow<<mender.rng.IntN(annealDoublings)
	from := r.eventAt(since)
	d, mended := r.anneal(from, r.choices, annealWork, mender.rng)
	s.spent += r.work / eventsPerMove
	if mended == 0 {
		return nil
	}
	// The deck model does not know of faces that were given at a draw, so such a piece is drawn again.
	for g := old.last; g != nil; g = g.before {
		if g.key.about == table.AboutDraw && g.written < since && slices.Contains(r.kinds, table.Kind(g.answer())) &&
			slices.ContainsFunc(r.choices[from:], func(choice nameChoice) bool { return choice.label == g.pieces[0].label }) {
			since = g.written
		}
	}
	mender.preferences.advice = r.advise(r.eventAt(since), d, &mender.preferences)
	kept := old.last
	for kept != nil && kept.written >= since {
		kept = kept.before
	}
	return s.playChange(kept)
}

// deckInDoubt is the pile of a lacking kind, if names have been guessed among its pieces, and else None.
func (j *judge) deckInDoubt(a *attempt, kind table.Kind) table.Place {
	if kind == table.None || j.rec.Start != nil {
		return table.None
	}
	pile := j.shuffledHome(kind, table.NoSeat)
	for g := a.last; g != nil && pile != table.None; g = g.before {
		if g.inOrder && j.shuffledHome(table.Kind(g.key.subject), table.NoSeat) == pile && j.model.Initial.PieceCount() < math.MaxInt16 {
			return pile
		}
	}
	return table.None
}
