package check

import (
	"maps"
	"slices"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// moment is the position before one move of a playout.
type moment struct {
	*playout
	at int
	// hearers are the seats that the moment's line tells something in private, if it does.
	hearers table.Seats
}

// beforeSetup is the position that comes before a playout's states.
const beforeSetup = -1

// stateAfter is the game after a move of the playout, or after its set-up. It is nil if that was not kept.
func (p *playout) stateAfter(at int) *engine.Game {
	switch {
	case at+1 < len(p.states):
		return p.states[at+1]
	case at+1 < len(p.turns):
		return nil
	}
	return p.game
}

// lineMoments holds the moments after which one script line tells something.
type lineMoments struct {
	line    problem.Pos
	moments []moment
}

// momentsByLine groups moments by the script lines that then tell something.
// Picking a line first gives a rare card as many pairs as a common one.
func momentsByLine(playouts []*playout) (groups []lineMoments) {
	index := map[problem.Pos]int{}
	for _, p := range playouts {
		seated := p.game.Table().Seated()
		opened := 0 // where the question began, if several seats answer it
		for at, state := range p.states {
			if state.Ready() == 0 {
				opened = at
			}
			after := p.stateAfter(at)
			if after == nil {
				break
			}
			for _, event := range after.Events()[len(state.Events()):] {
				i, known := index[event.Where]
				if !known {
					i, index[event.Where], groups = len(groups), len(groups), append(groups, lineMoments{line: event.Where})
				}
				if here, moments := (moment{p, opened, hearersOf(event, seated)}), &groups[i].moments; !known || (*moments)[len(*moments)-1] != here {
					*moments = append(*moments, here)
				}
			}
		}
	}
	return groups
}

// hearersOf gives the seats of a line or a lesson that is not for all.
func hearersOf(event table.Event, seated table.Seats) table.Seats {
	if event.Type != table.Said && !isLesson(event) || event.Audience&seated == seated {
		return 0
	}
	return event.Audience & seated
}

// zonesShownTo lists the zones from which a viewer is shown pieces before the next question.
// A card that the move itself plays does not count, or no hand would differ once one is played from it.
func (m moment) zonesShownTo(viewer int) []table.Place {
	from, after := 0, m.stateAfter(m.at)
	if m.at != beforeSetup {
		from = len(m.states[m.at].Events())
	}
	for at := m.at + 1; after != nil && after != m.game && after.Ready() != 0; at++ {
		after = m.stateAfter(at)
	}
	if after == nil {
		return nil
	}
	s := sideOf(after, viewer, from)
	shown := s.shown()
	for _, move := range s.only(ofType(table.Played)) {
		eachValue(move.Args, func(named table.Told) {
			if named.Type == table.PieceRef && named.IsSeenBy(viewer) {
				zone := s.layout().ZoneOf(named.Place)
				if at := slices.IndexFunc(shown[zone], func(piece shownPiece) bool { return piece.kind == named.Kind }); at >= 0 {
					shown[zone] = slices.Delete(shown[zone], at, at+1)
				}
			}
		})
	}
	maps.DeleteFunc(shown, func(_ table.Place, pieces []shownPiece) bool { return len(pieces) == 0 })
	return zonesIn(shown)
}

// blindTo gives the viewers from whom a move hides something: an outcome, or a part of the answer.
func (l *lane) blindTo(m moment) (blind table.Seats) {
	from, after := 0, m.stateAfter(m.at)
	if after == nil {
		return 0
	}
	if m.at != beforeSetup {
		from = len(m.states[m.at].Journal())
		if l.secretFields(m.turns[m.at].move) != nil {
			blind = ^table.Only(m.turns[m.at].seat)
		}
	}
	for _, entry := range after.Journal()[from:] {
		if entry.Type == engine.Outcome {
			blind |= ^entry.Seen
		}
	}
	return blind & (l.model.Layout.Seated() | table.Only(table.Onlooker))
}
