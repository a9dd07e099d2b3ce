package model

import (
	"math"
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// Computed is a value that scripts work out. Its Variable has its type, range and
// sight, and no place on the table.
type Computed struct {
	Index    int
	Declared *spec.Computed
	Variable table.Variable
}

// Reading is a computed value of one holder: 0 for the game, a seat or a piece.
type Reading struct {
	Value  *Computed
	Holder int
}

func (m *Model) addComputed() {
	m.Computed = make([]Computed, len(m.Spec.Computed))
	for i := range m.Computed {
		declared := &m.Spec.Computed[i]
		m.Computed[i] = Computed{i, declared, table.Variable{
			Scope: table.Scope(declared.Scope), Type: Types[declared.Type], Sight: sights[declared.SeenBy], Min: declared.Min, Max: declared.Max,
			Ranged: declared.Min > math.MinInt32 && declared.Max < math.MaxInt32,
		}}
		if declared.Scope == spec.OfPiece || declared.Shadowed {
			continue
		}
		for _, owner := range m.owners(declared.Scope) {
			m.readingNames.add(m.Path(owner, declared.ID), len(m.Readings))
			m.Readings = append(m.Readings, Reading{&m.Computed[i], max(owner, 0)})
		}
	}
}

// Reading finds a computed value of the game or of a player by its path.
func (m *Model) Reading(path string) (Reading, bool) {
	if i := m.readingNames.Find(path); i != table.None {
		return m.Readings[i], true
	}
	return Reading{}, false
}

// OfPieces lists the computed values that pieces have.
func (m *Model) OfPieces() (values []*Computed) {
	for i := range m.Computed {
		if c := &m.Computed[i]; c.Variable.Scope == table.OfPiece && !c.Declared.Shadowed {
			values = append(values, c)
		}
	}
	return values
}

// Lies reports whether a place is one of those that a declaration names.
func (m *Model) Lies(place table.Place, in spec.Where) bool {
	switch spot := m.Layout.Spot(place); {
	case len(m.PlacesOf(in[0])) > 0:
		zone := m.Layout.ZoneOf(place)
		return slices.ContainsFunc(in, func(id string) bool { return slices.Contains(m.PlacesOf(id), zone) })
	case in[0] == spec.InPlay:
		return spot.InPlay
	}
	return true
}
