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

// orderUse is what the attempts so far have shown of where the order of a zone matters. While
// it does not, the zone's unknown pieces are as good as each other, and one is tried for all.
type orderUse struct {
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

func (u *orderUse) note(s *table.Search, entry int) {
	for ; s.Ordered != 0; s.Ordered &= s.Ordered - 1 {
		zone := bits.TrailingZeros64(uint64(s.Ordered))
		u.until[zone] = max(u.until[zone], entry+1)
	}
	u.always, u.reached = u.always|s.CellsKept, max(u.reached, entry)
	u.listed = u.listed || s.Listed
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

func (u *orderUse) noteListings(t *table.Table, s *table.Search, entry int) {
	for i := range s.Listings {
		parted, went := s.Listings[i].Outcome(t)
		if !parted && went == 0 {
			continue
		}
		if u.listings == nil {
			u.listings = map[listedAt]listings{}
		}
		at := listedAt{entry, s.Listings[i].AnyOrder}
		u.listings[at] = listings{u.listings[at].parted || parted, u.listings[at].went | went}
	}
	s.Listings = nil
}

// listingMatters reports whether the order of a hand that was listed before an entry might.
func (j *judge) listingMatters(at listedAt) bool {
	listed := j.orderUse.listings[at]
	for went := listed.went; went != 0; went &= went - 1 {
		if j.orderMatters(went&-went, at.entry) {
			return true
		}
	}
	return listed.parted
}

// hasUntriedOrder reports that a hand's order might matter, and that only one could be tried.
func (j *judge) hasUntriedOrder() bool {
	for at := range j.orderUse.listings {
		if !at.anyOrder && j.listingMatters(at) {
			return true
		}
	}
	return false
}

func (j *judge) anyListingMatters() bool {
	return slices.ContainsFunc(slices.Collect(maps.Keys(j.orderUse.listings)), j.listingMatters)
}

// orderMatters reports whether a script or a line has told a zone's places apart, from an entry on.
func (j *judge) orderMatters(zone table.Zones, from int) bool {
	u := &j.orderUse
	if u.always&zone != 0 || u.until[bits.TrailingZeros64(uint64(zone))] > from {
		return true
	}
	for i := len(u.byEntry); i <= u.reached && i < len(j.rec.Entries); i++ {
		u.byEntry = append(u.byEntry, j.zonesNamed(&j.rec.Entries[i]))
	}
	// The entries before a move are judged with it.
	from = min(from, len(u.byEntry))
	for from > 0 && !isMove(&j.rec.Entries[from-1]) {
		from--
	}
	for i, named := range u.byEntry[from:] {
		// In a move that fits, a word such as 3 is known to be a cell, or not.
		if named.byPath&zone != 0 || named.maybe&zone != 0 && (u.missed[from+i] || !isMove(&j.rec.Entries[from+i])) {
			return true
		}
	}
	return false
}

// zonesNamed holds the zones whose places an entry tells apart, and those of which a word may be a cell.
type zonesNamed struct{ byPath, maybe table.Zones }

func (u *orderUse) noteMiss(entry int) {
	if u.missed == nil {
		u.missed = map[int]bool{}
	}
	u.missed[entry] = true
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
