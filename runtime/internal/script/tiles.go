package script

import (
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/choice"
	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	lua "github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// defineTiles defines how pieces turn. It comes after defineObjects.
func (m *Machine) defineTiles() {
	m.setGlobal("rotation_of", m.function((*Machine).rotationOf))
	m.defineNewerMethods(tagPiece, map[string]native{"edge": (*Machine).edge, "fits": (*Machine).fits})
	m.defineNewerMember(tagPiece, "facing", lua.Member{
		Read:  func(b *lua.Box, p int) lua.Value { return machineOf(b).facing(table.Piece(p)) },
		Write: func(b *lua.Box, p int, to lua.Value) { machineOf(b).face(table.Piece(p), to) },
	})
	m.defineFeatures()
	if m.model.Rotation != nil {
		m.Box.DefineMember(tagPiece, spec.RotationField, lua.Member{
			Read: readerOf(m.model.Rotation),
			Write: func(b *lua.Box, p int, to lua.Value) {
				m := machineOf(b)
				m.rotate(table.Piece(p), m.degrees(to))
			},
		})
	}
}

// rotations is the field that holds each piece's rotation.
func (m *Machine) rotations() *table.Variable {
	if m.model.Rotation == nil {
		m.fail(`no piece of this game turns or has edges; give a component list "rotations: 4", or 6 for hexagons`)
	}
	return m.model.Rotation
}

func (m *Machine) rotation(p table.Piece) int { return m.Table.Number(m.rotations(), int(p)) }

// degrees reads a rotation, and takes whole turns off it.
func (m *Machine) degrees(v lua.Value) int {
	n, isWhole := wholeNumber(v)
	if !isWhole {
		m.fail("a rotation is a whole number of degrees, not %s", m.describe(v))
	}
	if err := m.model.CheckRotation(n); err != nil {
		m.fail("%v", err)
	}
	return (n%model.FullTurn + model.FullTurn) % model.FullTurn
}

func (m *Machine) rotate(p table.Piece, degrees int) {
	m.changing("turn a piece")
	m.Table.SetNumber(m.rotations(), int(p), degrees)
}

func (m *Machine) facing(p table.Piece) lua.Value {
	rotation := m.rotation(p)
	if grid := m.Table.Spot(m.Table.PlaceOf(p)).Grid; grid != nil {
		if d, exact := model.Facing(grid, rotation); exact {
			return m.direction(d)
		}
	}
	return lua.Nil
}

func (m *Machine) face(p table.Piece, to lua.Value) {
	m.rotations()
	grid := m.Table.Spot(m.Table.PlaceOf(p)).Grid
	if grid == nil {
		m.fail("only a piece on a grid faces a direction; move it there first, or set its rotation")
	}
	ways := grid.Lines()
	degrees := slices.Index(ways, m.directionIn(ways, to, "facing")) * model.FullTurn / len(ways)
	if m.model.CheckRotation(degrees) != nil {
		m.fail("no piece can face %s; its list needs %d rotations for that", m.describe(to), len(ways))
	}
	m.rotate(p, degrees)
}

// shapeOf gives a kind that turns as a piece does and has its edges. Of an unknown piece it guesses only that.
func (m *Machine) shapeOf(p table.Piece) *model.Kind {
	m.Table.NoteRead(p)
	kinds, kind := m.model.Kinds, m.Table.Certain(p)
	if kind == table.None {
		kind = m.Table.Resembles(p, func(a, b table.Kind) bool {
			return kinds[a].Step() == kinds[b].Step() && slices.Equal(kinds[a].Edges, kinds[b].Edges)
		})
	}
	return &kinds[kind]
}

// rotationOf is a field with each rotation that makes a piece look different.
func (m *Machine) rotationOf() lua.Value {
	piece := m.Box.Arg(1)
	if piece.Tag() != tagPiece {
		m.wrongArgument(1, "rotation_of", "a piece")
	}
	m.rotations()
	kind := m.shapeOf(table.Piece(piece.Index()))
	f, field := m.newField(choice.One, 1, 1)
	f.Turning = choice.Turning{Piece: table.Piece(piece.Index()), Period: kind.Period}
	for turn := 0; turn < kind.Period; turn += kind.Step() {
		f.Values = append(f.Values, table.NumberOf(turn))
	}
	m.Box.Charge(len(f.Values), 0)
	return field
}

// tile is a piece with edges, as it lies.
type tile struct {
	piece    table.Piece
	kind     *model.Kind // nil if there is no tile
	rotation int
}

func (t tile) edge(index int) spec.Edge { return t.kind.EdgeAt(index, t.rotation) }

func (m *Machine) tileSelf(method string) tile {
	p := table.Piece(m.self(tagPiece, method))
	t := tile{p, m.shapeOf(p), m.rotation(p)}
	if t.kind.Edges == nil {
		m.fail(`%s needs a tile, and this piece has no "edges"`, method)
	}
	return t
}

// tileOn is the topmost piece with edges on a cell, which may be None.
func (m *Machine) tileOn(cell table.Place, grid *table.Grid) (top tile) {
	if cell == table.None {
		return top
	}
	for p := m.Table.First(cell); p != table.None; p = m.Table.Next(p) {
		m.Box.Charge(1, 0)
		if kind := m.shapeOf(p); kind.Edges != nil {
			top = tile{p, kind, m.rotation(p)}
			m.requireShape(top, cell, grid)
		}
	}
	return top
}

func (m *Machine) requireShape(t tile, cell table.Place, grid *table.Grid) {
	if len(t.kind.Edges) != len(grid.Edges()) {
		m.fail("a tile with %d edges does not go on %s, whose cells have %d", len(t.kind.Edges), m.Table.Spot(m.Table.ZoneOf(cell)).Path, len(grid.Edges()))
	}
}

// edge is the terrain that a tile shows in a direction.
func (m *Machine) edge() lua.Value {
	t := m.tileSelf("edge")
	ways := table.EdgeDirections(len(t.kind.Edges))
	if m.Box.Arg(3) != lua.Nil {
		t.rotation = m.degrees(m.Box.Arg(3))
	}
	return m.terrains[t.edge(slices.Index(ways, m.directionIn(ways, m.Box.Arg(2), "edge"))).Terrain]
}

// fits reports whether a tile on a cell would meet each tile beside it with the same terrain.
func (m *Machine) fits() lua.Value {
	t, cell := m.tileSelf("fits"), table.Place(m.Box.Arg(2).Index())
	if m.Box.Arg(2).Tag() != tagCell {
		m.wrongArgument(2, "fits", "a cell")
	}
	if m.Box.Arg(3) != lua.Nil {
		t.rotation = m.degrees(m.Box.Arg(3))
	}
	grid := m.gridOf(cell)
	m.requireShape(t, cell, grid)
	ways := grid.Edges()
	m.Box.Charge(cellCost*len(ways), 0)
	for i, d := range ways {
		other := m.tileOn(grid.Step(cell, d), grid)
		if other.kind != nil && other.piece != t.piece && other.edge(opposite(i, ways)).Terrain != t.edge(i).Terrain {
			return lua.False
		}
	}
	return lua.True
}

// opposite is the index of the edge that an edge meets on the next tile.
func opposite(index int, ways []table.Direction) int { return (index + len(ways)/2) % len(ways) }
