package runtime

import (
	"cmp"
	"slices"

	"github.com/grimoire-engine/grimoire/internal/lang"
	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// View is the position as one viewer sees it. The caller owns it.
type View struct {
	Viewer  string   `json:"viewer"`
	Players []Player `json:"players"`
	// Automated names the seats that the rules play, which come after the players. They own zones and variables too.
	Automated []string `json:"automated,omitempty"`
	// Zones and Variables go in the order of the YAML, and then by seat.
	Zones     []Zone     `json:"zones"`
	Variables []Variable `json:"variables"`
	// Clues holds those about pieces of several zones together.
	Clues []Clue `json:"clues,omitempty"`
	// Result is nil until the game is over.
	Result *Result `json:"result,omitempty"`

	lang  *lang.Language
	names model.DisplayNames
}

// Player is a seat's standing.
type Player struct {
	Name  string `json:"name"`
	Asked bool   `json:"asked,omitempty"`
	// Ready means that a sealed answer waits to be opened.
	Ready    bool `json:"ready,omitempty"`
	Resigned bool `json:"resigned,omitempty"`
	// DisplayName is what sentences call the player, if that is not Name. See [Rules.WithDisplayNames].
	DisplayName string `json:"displayName,omitempty"`
}

// Zone is a pile, a hand, a row, slots or a board.
type Zone struct {
	// Path is the name in records: "stack", "red.hand". ID is its last part.
	Path  string `json:"path"`
	ID    string `json:"id"`
	Owner string `json:"owner,omitempty"`
	Type  string `json:"type"`
	Label string `json:"label"`
	Count int    `json:"count"`
	// Pieces lists a row's pieces in order. Of a hand or a pile, top first, it
	// lists those that the viewer knows. Slots and boards have Cells instead.
	Pieces []Piece `json:"pieces,omitempty"`
	Cells  []Cell  `json:"cells,omitempty"`
	// Columns is set for a grid, whose cells go row by row.
	Columns int `json:"columns,omitempty"`
	// Layout is square, hex or links for a board whose cells have positions. Columns is then
	// set only if the cells also fill a rectangle of squares from the top left.
	Layout string `json:"layout,omitempty"`
	// Grows means that the board has no ends. Cells holds those with a piece, and those next to one.
	Grows bool   `json:"grows,omitempty"`
	Sides []Side `json:"sides,omitempty"`
	// Terrains describes what the [Piece.Edges] on a board with a Layout show.
	Terrains []Terrain `json:"terrains,omitempty"`
	Look     Look      `json:"look,omitzero"`
	// Clues holds those about a hand, about several of its pieces together, and about a pile's unknown pieces.
	Clues []Clue `json:"clues,omitempty"`

	lang  *lang.Language
	names model.DisplayNames
}

// Cell is one place of a board, or one slot.
type Cell struct {
	Path   string  `json:"path"`
	ID     string  `json:"id"`
	Pieces []Piece `json:"pieces,omitempty"`
	// X and Y are where its middle is on a board with a Layout, with Y going down.
	// On a grid they count cells and rows, so every second row of hexagons has halves in X.
	X     float64 `json:"x,omitempty"`
	Y     float64 `json:"y,omitempty"`
	Links []Link  `json:"links,omitempty"`
}

// Variable is a track, a field or a computed value.
type Variable struct {
	Path  string `json:"path"`
	ID    string `json:"id"`
	Owner string `json:"owner,omitempty"`
	Label string `json:"label"`
	Track bool   `json:"track,omitempty"`
	// Range holds the least and the most, if both are declared.
	Range []int `json:"range,omitempty"`
	Value Value `json:"value"`
	Look  Look  `json:"look,omitzero"`
	// Computed marks a value that is worked out, and never stored. If modifiers change it,
	// Base is what it would be without them, and Why lists them: "+1 from Captain".
	Computed bool     `json:"computed,omitempty"`
	Base     *Value   `json:"base,omitempty"`
	Why      []string `json:"why,omitempty"`
	// Remembered means that the value is hidden, and is as it was when the viewer learnt it.
	Remembered bool `json:"remembered,omitempty"`
}

// Zone finds a zone by its path, or returns nil.
func (v *View) Zone(path string) *Zone {
	for i := range v.Zones {
		if v.Zones[i].Path == path {
			return &v.Zones[i]
		}
	}
	return nil
}

// Value finds a track or a field by its path. It is the zero Value if there is none.
func (v *View) Value(path string) Value {
	for _, variable := range v.Variables {
		if variable.Path == path {
			return variable.Value
		}
	}
	return Value{}
}

// View returns what a player, the [Onlooker] or the [Referee] sees now.
func (g *Game) View(viewer string) *View {
	core := g.core()
	s := sight{model: g.model(), table: core.Table(), viewer: g.viewer(viewer)}
	s.reckon(core)
	view := &View{Viewer: viewer, Zones: []Zone{}, Variables: []Variable{}, Result: g.result(s.viewer), lang: s.model.Lang, names: s.model.DisplayNames}
	for seat, name := range s.model.Spec.Players {
		view.Players = append(view.Players, Player{name, core.Waiting().Has(seat), core.Ready().Has(seat), s.table.Resigned.Has(seat), view.names[name]})
	}
	view.Automated = append(view.Automated, s.model.Spec.Seats[len(view.Players):]...)
	for _, places := range s.model.Zones {
		view.Zones = append(view.Zones, each(places, s.zone)...)
	}
	for i := range s.table.Variables {
		if v := &s.table.Variables[i]; v.Scope != table.OfPiece {
			for holder := range s.table.Holders(v) {
				view.Variables = append(view.Variables, s.variable(v, holder))
			}
		}
	}
	view.Variables = append(view.Variables, s.computedOfTable()...)
	if core.Rules().Program().Learns() && s.viewer != table.Referee {
		s.addClues(view)
		s.addSeenValues(view)
		s.addOwners(view)
	}
	if s.table.Attachments != nil {
		view.noteTies()
	}
	view.noteHeaps()
	return view
}

// sight is one viewer looking at one position.
type sight struct {
	model      *model.Model
	table      *table.Table
	viewer     int
	reckonings reckonings
	// heapsDiffer means that the computed values of one piece at rest may not be those of the next.
	heapsDiffer bool
}

func (s sight) owner(seat int) string {
	if seat == table.NoSeat {
		return ""
	}
	return s.model.Spec.Seats[seat]
}

func (s sight) zone(place table.Place) Zone {
	spot := s.table.Spot(place)
	declared := &s.model.Spec.Zones[spot.Zone]
	zone := Zone{Path: spot.Path, ID: spot.Name, Owner: s.owner(spot.Owner), Type: declared.Type, Label: cmp.Or(declared.Label, spot.Name),
		Count: s.table.Len(place), Columns: declared.Columns, Look: Look(declared.Look), lang: s.model.Lang, names: s.model.DisplayNames}
	if spot.Shape != table.Board {
		zone.Pieces = s.pieces(place)
		return zone
	}
	s.board(&zone, place)
	return zone
}

func (s sight) pieces(place table.Place) (pieces []Piece) {
	t, shape := s.table, s.table.Spot(place).Shape
	for index, p := range t.Contents(nil, place) {
		if index > 0 && p > 0 && t.LastAtRest(p-1) >= p && !s.heapsDiffer {
			pieces = append(slices.Grow(pieces, t.Len(place)-index), pieces[len(pieces)-1])
			if pieces[len(pieces)-1].isCopy = true; shape != table.Hand {
				pieces[len(pieces)-1].Place = s.model.PlaceName(place, index)
			}
			continue
		}
		told := t.TellAt(p, index)
		// In a hand this says no more than "it holds at least these".
		told.Face |= t.Knowers(p)
		told = told.For(s.viewer)
		if told.Kind == table.None && (shape == table.Hand || shape == table.Pile) {
			continue
		}
		piece := pieceOf(s.model, told)
		piece.FaceUp, piece.Remembered = t.IsUp(p), told.Kind != table.None && !t.Seers(p).Has(s.viewer)
		piece.Computed, piece.AttachedTo = s.computedOfPiece(p), s.attachedTo(p)
		s.addFields(&piece, p)
		if s.model.Rotation != nil {
			piece.turn(s.model, told.Kind, t.Spot(place).Grid, t.Get(s.model.Rotation, int(p)).N())
		}
		pieces = append(pieces, piece)
	}
	return pieces
}

func (s sight) addFields(piece *Piece, p table.Piece) {
	for i, declared := range s.model.Spec.Variables {
		v := &s.table.Variables[i]
		if v.Scope != table.OfPiece || v == s.model.Rotation || !s.table.Readers(v, int(p)).Has(s.viewer) || s.table.Get(v, int(p)).Equal(v.Start) {
			continue
		}
		if piece.Fields == nil {
			piece.Fields = map[string]Value{}
		}
		field := s.variable(v, int(p))
		piece.Fields[declared.ID], piece.fields = field.Value, append(piece.fields, field)
	}
}

func (s sight) value(v *table.Variable, holder int) Value {
	told := s.table.Tell(s.table.Get(v, holder))
	told.Audience = s.table.Readers(v, holder)
	return valueOf(s.model, told.For(s.viewer))
}

func (s sight) variable(v *table.Variable, holder int) Variable {
	declared, owner := &s.model.Spec.Variables[v.Index], table.NoSeat
	if declared.Scope == spec.OfPlayer {
		owner = holder
	}
	variable := Variable{Path: s.model.Path(owner, declared.ID), ID: declared.ID, Owner: s.owner(owner),
		Label: cmp.Or(declared.Label, declared.ID), Track: declared.Track, Value: s.value(v, holder), Look: Look(declared.Look)}
	if v.Ranged && v.Type == table.Number {
		variable.Range = []int{v.Min, v.Max}
	}
	return variable
}
