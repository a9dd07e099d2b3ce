package judge

import (
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// advice is what a sketch has found, for the guesses of one attempt.
type advice struct {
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

// advise turns the choices from a stroke on into advice, and has the deck's pieces drawn without faces.
func (tr *tracer) advise(from int, d *drawing, l *likes) *advice {
	for about, answer := range l.answers {
		if about.about == table.AboutDraw && slices.Contains(tr.kinds, table.Kind(answer)) {
			delete(l.answers, about)
		}
	}
	found, deal := &advice{kinds: map[label]table.Kind{}, names: map[kindAt][]label{}, faces: map[int]table.Kind{}, needed: map[kindAt]int{}, spare: map[kindAt]int{}}, 0
	for i, st := range tr.strokes {
		if choice := &tr.choices[i]; (st.what == nameStroke || st.what == faceStroke) && !choice.failed {
			found.kinds[choice.label] = tr.kinds[st.face(choice)]
		}
		switch {
		case st.what == shuffleStroke:
			deal++
			for own, kind := range tr.kinds {
				before, after := d.deals[(deal-1)*len(tr.kinds)+own], d.deals[deal*len(tr.kinds)+own]
				found.needed[kindAt{st.entry, kind}], found.spare[kindAt{st.entry, kind}] = int(after.drawn-after.put), tr.copies[own]-int(before.used)
			}
		case i < from:
		case st.what == nameStroke:
			at := kindAt{st.entry, tr.kinds[st.kind]}
			found.names[at] = append(found.names[at], tr.choices[i].label)
		case st.what == faceStroke && st.isGuess:
			found.faces[st.entry] = tr.kinds[st.face(&tr.choices[i])]
		}
	}
	return found
}

// reorder puts first the option that is advised.
func (found *advice) reorder(g *guess, doubt *table.Doubt, a *attempt) {
	var rank func(option int) int
	switch g.topic.about {
	case table.AboutName:
		if a.next < found.from {
			return
		}
		labels, isAdvised := found.names[kindAt{a.next, table.Kind(g.topic.subject)}]
		rank = func(option int) int {
			switch {
			case option != table.None && slices.Contains(labels, a.labelOf(table.Piece(option))):
				return 0
			case option == table.None && isAdvised && g.topic.knownCopy:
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
			for other := g.before; other != nil && other.topic.about == table.AboutShuffle; other = other.before {
				given += table.FlagOf(other.answer() == option).N()
			}
			return table.FlagOf(given >= found.needed[at]).N() + table.FlagOf(given >= found.spare[at]).N()*2
		}
	}
	if rank != nil {
		slices.SortStableFunc(g.options, func(x, y int) int { return rank(x) - rank(y) })
	}
}
