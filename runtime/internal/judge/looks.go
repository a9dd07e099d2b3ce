package judge

import (
	"maps"
	"math/bits"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/spelling"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// looks is what the attempts so far have shown of the order of zones mattering.
type looks struct {
	// until holds, for each zone, one more than the last entry at which a script looked.
	until [64]int
	// always holds the boards whose cells a script may keep.
	always table.Zones
	// byEntry holds the zones whose places each entry names, up to the furthest reached.
	byEntry []zonesNamed
	reached int
	// missed holds the moves that their players were asked for, and that did not fit.
	missed map[int]bool
	// listed is set once a script has been given a hand out of its true order, and
	// listings holds what became of such hands.
	listed   bool
	listings map[listedAt]listings
}

func (l *looks) note(s *table.Search, entry int) {
	for ; s.Ordered != 0; s.Ordered &= s.Ordered - 1 {
		zone := bits.TrailingZeros64(uint64(s.Ordered))
		l.until[zone] = max(l.until[zone], entry+1)
	}
	l.always, l.reached = l.always|s.CellsKept, max(l.reached, entry)
	l.listed = l.listed || s.Listed
}

// listedAt groups the listings before an entry by table.Listing.AnyOrder.
type listedAt struct {
	entry    int
	anyOrder bool
}

// listings sums up some of table.Listing.
type listings struct {
	parted bool
	went   table.Zones
}

func (l *looks) noteListings(t *table.Table, s *table.Search, entry int) {
	for i := range s.Listings {
		parted, went := s.Listings[i].Outcome(t)
		if !parted && went == 0 {
			continue
		}
		if l.listings == nil {
			l.listings = map[listedAt]listings{}
		}
		at := listedAt{entry, s.Listings[i].AnyOrder}
		l.listings[at] = listings{l.listings[at].parted || parted, l.listings[at].went | went}
	}
	s.Listings = nil
}

// listingMatters reports whether the order of a hand that was listed before an entry might.
func (j *judge) listingMatters(at listedAt) bool {
	listed := j.looks.listings[at]
	for went := listed.went; went != 0; went &= went - 1 {
		if j.orderMatters(went&-went, at.entry) {
			return true
		}
	}
	return listed.parted
}

// hasUntriedOrder reports that a hand's order might matter, and that only one could be tried.
func (j *judge) hasUntriedOrder() bool {
	for at := range j.looks.listings {
		if !at.anyOrder && j.listingMatters(at) {
			return true
		}
	}
	return false
}

func (j *judge) anyListingMatters() bool {
	return slices.ContainsFunc(slices.Collect(maps.Keys(j.looks.listings)), j.listingMatters)
}

// orderMatters reports whether a script or a line has told a zone's places apart, from an entry on.
func (j *judge) orderMatters(zone table.Zones, from int) bool {
	l := &j.looks
	if l.always&zone != 0 || l.until[bits.TrailingZeros64(uint64(zone))] > from {
		return true
	}
	for i := len(l.byEntry); i <= l.reached && i < len(j.rec.Entries); i++ {
		l.byEntry = append(l.byEntry, j.zonesNamed(&j.rec.Entries[i]))
	}
	// The entries before a move are judged with it.
	from = min(from, len(l.byEntry))
	for from > 0 && !isMove(&j.rec.Entries[from-1]) {
		from--
	}
	for i, named := range l.byEntry[from:] {
		// In a move that fits, a word such as 3 is known to be a cell, or not.
		if named.byPath&zone != 0 || named.maybe&zone != 0 && (l.missed[from+i] || !isMove(&j.rec.Entries[from+i])) {
			return true
		}
	}
	return false
}

// zonesNamed holds the zones whose places an entry tells apart, and those of which a word may be a cell.
type zonesNamed struct{ byPath, maybe table.Zones }

func (l *looks) noteMiss(entry int) {
	if l.missed == nil {
		l.missed = map[int]bool{}
	}
	l.missed[entry] = true
}

func (j *judge) zonesNamed(entry *record.Entry) (zones zonesNamed) {
	// For a seat that has resigned, the runtime plays the first legal move.
	if entry.Kind == record.Set || isResignation(entry) {
		return zonesNamed{byPath: ^table.Zones(0)}
	}
	layout := j.model.Layout
	note := func(word string) {
		word = spelling.Fold(word)
		for place := range table.Place(len(layout.Places)) {
			spot := layout.Spot(place)
			rest, isPath := strings.CutPrefix(word, spelling.Fold(spot.Path))
			if isPath && (rest == "" || rest[0] == '.' && rest != ".count") {
				zones.byPath |= layout.ZoneSet(place)
			} else if spot.Shape == table.Cell && word == spelling.Fold(spot.Name) {
				zones.maybe |= layout.ZoneSet(place)
			}
		}
	}
	for word := range wordsOf(entry) {
		note(word)
	}
	for _, assignment := range entry.Assignments {
		if entry.Kind != record.Chance {
			note(assignment.Path)
		}
	}
	return zones
}
