package check

import (
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// When two games show a viewer different pieces, that is lawful if the zone that they come
// from differs: "show your highest card" shows a 9 in one game and a 7 in the other because
// the hands differ. But take this line, in two games with the same card in the middle:
//
//	if rival.hand:has("ace") then game.middle[1]:turn_up() end
//
// One game turns the card up and the other does not, and nothing in the middle says why. The
// viewer has learnt of the ace, which was never shown.

const (
	leakByShowing   = "can tell a secret from whether a piece is shown, or which one"
	adviceOnShowing = "choose what to show by what lies in that zone alone, or say what decided it with disclose"
)

// shows reports whether an event lets the viewer see a face that lay hidden.
func (s side) shows(e table.Event) bool {
	switch e.Type {
	case table.Shown, table.Glimpsed, table.TurnedUp, table.Arranged:
		return slices.ContainsFunc(e.Args, func(arg table.Told) bool { return arg.IsSeenBy(s.viewer) })
	case table.Moved:
		return e.Args[0].IsSeenBy(s.viewer) && !s.layout().Spot(e.Args[0].Place).Seen.Has(s.viewer)
	}
	return false
}

func (s side) isShowing(i int) bool { return i < len(s.events) && s.shows(s.events[i]) }

// shownPiece is a face, and where it lay.
type shownPiece struct {
	kind  table.Kind
	owner int8
	place table.Place
	index int32
}

// shown lists the pieces that the viewer was shown, by zone.
func (s side) shown() map[table.Place][]shownPiece {
	byZone := map[table.Place][]shownPiece{}
	for _, e := range s.only(s.shows) {
		args := e.Args
		if e.Type == table.Moved {
			args = args[:1]
		}
		eachValue(args, func(told table.Told) {
			if told.Type == table.PieceRef && told.IsSeenBy(s.viewer) {
				zone := s.layout().ZoneOf(told.Place)
				byZone[zone] = append(byZone[zone], shownPiece{told.Kind, told.Owner, told.Place, told.Index})
			}
		})
	}
	return byZone
}

// eachValue visits some values, and those in their lists.
func eachValue(values []table.Told, visit func(table.Told)) {
	for _, told := range values {
		visit(told)
		eachValue(told.Items, visit)
	}
}

// rivalry is two zones of which each game shows one. In one game red shows a card, and in
// the other green does, though red's hand is the same in both.
//
// "The first player who has a king shows it" may do that, and is lawful: green's hand alone
// says whether green shows. "Whoever has the highest card shows it" is not. The two are told
// apart by whether it also happens the other way round.
type rivalry struct {
	alike, unlike table.Place
	moves         int // after which the pair got there
}

func (r rivalry) reversed() rivalry { return rivalry{r.unlike, r.alike, r.moves} }

// showsDifferLawfully reports that the games show different pieces of a zone whose own secrets differ.
func (p *pair) showsDifferLawfully(a, b side) bool {
	one, other := a.shown(), b.shown()
	var alike, unlike []table.Place
	isEitherOr := true
	for _, zone := range zonesIn(one, other) {
		if slices.Equal(one[zone], other[zone]) {
			continue
		}
		isEitherOr = isEitherOr && (one[zone] == nil || other[zone] == nil)
		if p.isAlike(zone, a, b, nil) {
			alike = append(alike, zone)
		} else {
			unlike = append(unlike, zone)
		}
	}
	if len(alike) == 1 && len(unlike) == 1 && isEitherOr && (one[alike[0]] == nil) != (one[unlike[0]] == nil) && p.followsPlayout {
		p.rivalry = &rivalry{alike[0], unlike[0], p.moves}
		if p.sought != nil && *p.sought == *p.rivalry {
			return false
		}
	}
	return unlike != nil
}

func zonesIn(shown ...map[table.Place][]shownPiece) (zones []table.Place) {
	for _, byZone := range shown {
		for zone := range byZone {
			zones = append(zones, zone)
		}
	}
	slices.Sort(zones)
	return slices.Compact(zones)
}

// isAlike reports that a zone has the same secrets in both games, since the last question.
// In doubt it says no. Behind holds the zones that wait for this answer.
func (p *pair) isAlike(zone table.Place, a, b side, behind []table.Place) bool {
	if slices.Contains(behind, zone) {
		return true
	}
	if p.secretChoices.has(zone) || !sameContents(a.before.table, b.before.table, zone) || p.differInPointers(a, b, zone) || !sameOutcomes(a, b, zone) {
		return false
	}
	one, other := a.traffic(zone), b.traffic(zone)
	both := min(len(one), len(other))
	if !slices.Equal(one[:both], other[:both]) {
		return false
	}
	// A piece that comes in one game only may have been chosen by the secrets of the zone that it left.
	return !slices.ContainsFunc(slices.Concat(one[both:], other[both:]), func(t transfer) bool {
		return t.to == zone && !p.isAlike(t.from, a, b, append(slices.Clip(behind), zone))
	})
}

// sameContents compares piece by piece, since a script may hold one of a hand's pieces in a local.
func sameContents(a, b *table.Table, zone table.Place) bool {
	pieces := a.Contents(nil, zone)
	return slices.Equal(pieces, b.Contents(nil, zone)) && !slices.ContainsFunc(pieces, func(piece table.Piece) bool {
		return a.Peek(piece) != b.Peek(piece) || a.PlaceOf(piece) != b.PlaceOf(piece) || !a.IsUndrawn(piece) && a.Owner(piece) != b.Owner(piece) ||
			slices.ContainsFunc(a.Variables, func(v table.Variable) bool {
				return v.Scope == table.OfPiece && !a.Get(&v, int(piece)).Equal(b.Get(&v, int(piece)))
			})
	})
}

// sameOutcomes compares what chance took from a zone. A card that has left a pile unseen is
// no longer that pile's secret.
func sameOutcomes(a, b side, zone table.Place) bool {
	one, other := a.outcomesOf(zone), b.outcomesOf(zone)
	for i := range min(len(one), len(other)) {
		if one[i].Outcome != other[i].Outcome && (!a.hasLeftUnseen(one[i].Piece, zone) || !b.hasLeftUnseen(other[i].Piece, zone)) {
			return false
		}
	}
	return true
}

func (s side) outcomesOf(zone table.Place) []engine.Entry {
	return slices.DeleteFunc(slices.Clone(s.game.Journal()[s.before.entries:]), func(e engine.Entry) bool {
		return e.Type != engine.Outcome || e.Source != s.layout().Spot(zone).Source
	})
}

func (s side) hasLeftUnseen(piece table.Piece, zone table.Place) bool {
	t := s.game.Table()
	return piece != table.None && t.PlaceOf(piece) != zone && !knows(t, s.viewer, piece)
}

func knows(t *table.Table, viewer int, piece table.Piece) bool {
	return (t.Seers(piece) | t.Knowers(piece)).Has(viewer)
}

// transfer is a piece that goes from one zone to another.
type transfer struct {
	kind     table.Kind
	from, to table.Place
}

// traffic lists the pieces that came into a zone, and those that were taken out of it unseen.
func (s side) traffic(zone table.Place) (transfers []transfer) {
	for _, e := range s.game.Events()[s.before.events:] {
		switch e.Type {
		case table.Moved:
			t := transfer{e.Args[0].Kind, s.layout().ZoneOf(e.Args[0].Place), s.layout().ZoneOf(e.Args[1].Place)}
			if t.to == zone || t.from == zone && !s.shows(e) {
				transfers = append(transfers, t)
			}
		case table.Drew:
			from, to := s.layout().ZoneOf(table.Place(e.Args[1].N)), s.layout().ZoneOf(table.Place(e.Args[2].N))
			for i := 0; to == zone && i < len(e.Args[0].Items); i++ {
				transfers = append(transfers, transfer{e.Args[0].Items[i].Kind, from, to})
			}
		}
	}
	return transfers
}

// pointers holds the zones into which some secret values point. A player who picks a card in
// secret, and later shows it, gives away the pick and nothing else.
type pointers struct {
	zones []table.Place
	// anywhere is set by a card's id, which does not say where the card lies.
	anywhere bool
}

func (ps *pointers) has(zone table.Place) bool { return ps.anywhere || slices.Contains(ps.zones, zone) }

func (p *pair) addPointers(ps *pointers, values ...table.Told) {
	eachValue(values, func(told table.Told) {
		switch told.Type {
		case table.PieceRef:
			ps.zones = append(ps.zones, p.model.Layout.ZoneOf(told.Place))
		case table.PlaceRef:
			ps.zones = append(ps.zones, p.model.Layout.ZoneOf(table.Place(told.N)))
		case table.ID, table.Amount:
			ps.anywhere = ps.anywhere || p.model.KindNames.Exact(told.Text) != table.None
		}
	})
}

// noteSecretChoices remembers where the secret answers point that differ between the games.
func (p *pair) noteSecretChoices(a, b side) {
	one, other := a.only(ofType(table.Played)), b.only(ofType(table.Played))
	for i := range min(len(one), len(other)) {
		if one[i].ID != other[i].ID || sameEvent(one[i], other[i], table.Referee) {
			continue
		}
		for field, declared := range p.model.Verbs[one[i].ID].Fields {
			if declared.Secret {
				p.addPointers(&p.secretChoices, one[i].Args[1+field], other[i].Args[1+field])
			}
		}
	}
}

// differInPointers reports that a hidden field points into a zone, and is not the same in both games.
func (p *pair) differInPointers(a, b side, zone table.Place) bool {
	var ps pointers
	one, other := a.before.table, b.before.table
	for i := range one.Variables {
		v := &one.Variables[i]
		for holder := range min(one.Holders(v), other.Holders(v)) {
			if x, y := one.Get(v, holder), other.Get(v, holder); !one.Readers(v, holder).Has(p.viewer) && !x.Equal(y) {
				p.addPointers(&ps, one.Tell(x), other.Tell(y))
			}
		}
	}
	return ps.has(zone)
}
