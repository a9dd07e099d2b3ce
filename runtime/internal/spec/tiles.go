package spec

import (
	"slices"
	"strconv"
	"strings"
)

// RotationField is the field that pieces have once a component list has rotations.
const RotationField = "rotation"

// Tiles is what a game says of pieces that turn.
type Tiles struct {
	// RotationStep is the least turn of any piece, in degrees, or 0 if none turns.
	RotationStep int
	Terrains     []Terrain
}

// Terrain is what a tile's edge may show.
type Terrain struct {
	ID    string
	Color string
	Line  bool // drawn as a road is, and not as an area
}

// Edge is one edge of a tile. Those with the same Part are joined across the tile.
type Edge struct {
	Terrain int // into Tiles.Terrains
	Part    int // the index of the first such edge
}

var tileKeys = []key{
	{"rotations", wholeShape, "In how many ways its pieces can lie: 4 for square tiles, 6 for hexagons."},
	{"terrains", section(plainIDs, record("terrain", "color",
		key{"color", textShape, "A CSS colour name, or #rrggbb in quotes."},
		key{"line", flagShape, "It is drawn as a line, as a road is."},
	)), "What its tiles' edges may show. The first is the ground."},
}

// resolveTiles reads the lists that have rotations. In any other, "edges" is a key like the rest.
func (r *resolver) resolveTiles() {
	lists := r.tree.get("components").all()
	for _, m := range lists {
		for _, terrain := range m.value.get("terrains").all() {
			if !m.value.has("rotations") {
				fail(terrain.pos, `%s has terrains, so it needs "rotations": 4 for squares, 6 for hexagons, or 1 if its tiles do not turn`, m.key)
			}
			color := terrain.value.get("color")
			if !color.absent() {
				checkColor(color)
			}
			at := r.terrain(terrain.key, terrain.value)
			r.Terrains[at] = Terrain{terrain.key, color.str(), terrain.value.get("line").flag()}
		}
	}
	var declared []string
	for _, terrain := range r.Terrains {
		declared = append(declared, terrain.ID)
	}
	for i, m := range lists {
		if rotations := m.value.get("rotations"); !rotations.absent() {
			r.turn(&r.Components[i], rotations, declared)
		}
	}
}

func (r *resolver) terrain(id string, where *node) int {
	const mostTerrains = 100
	at := slices.IndexFunc(r.Terrains, func(t Terrain) bool { return t.ID == id })
	if at < 0 {
		at, r.Terrains = len(r.Terrains), append(r.Terrains, Terrain{ID: id})
	}
	if at == mostTerrains {
		fail(where.pos, "a game may have at most %d terrains", mostTerrains)
	}
	return at
}

func (r *resolver) turn(list *List, rotations *node, terrains []string) {
	list.Rotations = r.atLeast(1, rotations, 1)
	if 360%list.Rotations != 0 {
		rotations.expected("a number that divides 360, such as 4 or 6", "")
	}
	if r.RotationStep == 0 {
		for _, v := range r.Variables {
			if v.Scope == OfPiece && (v.ID == RotationField || v.ID == "facing") {
				fail(v.Pos, "%s has rotations, so every piece has %q already; remove this", list.ID, v.ID)
			}
		}
		r.Variables = append(r.Variables, Variable{Pos: rotations.pos, ID: RotationField, Scope: OfPiece, Type: "number", SeenBy: "all", Max: 359, Look: Look{Hidden: true}})
	}
	for step := 360 / list.Rotations; step != 0; {
		r.RotationStep, step = step, r.RotationStep%step
	}
	for i := range list.Kinds {
		if kind := &list.Kinds[i]; kind.Keys.Get("edges") != nil {
			kind.Edges = r.edges(kind, list.Rotations, terrains)
		}
	}
	if !slices.Contains(list.Keys, "edges") && slices.ContainsFunc(list.Kinds, func(k Kind) bool { return k.Edges != nil }) {
		list.Keys = append(list.Keys, "edges")
	}
}

// edges reads [road 1, road 2, town, town]: edges that are written alike are joined.
func (r *resolver) edges(kind *Kind, rotations int, terrains []string) (edges []Edge) {
	n := r.forTable(kind.written.get("edges"))
	var words []string
	for _, item := range n.oneOrMany() {
		// A spreadsheet's cell may leave out the brackets.
		for word := range strings.SplitSeq(strings.ToLower(item.str()), ",") {
			words = append(words, strings.Join(strings.Fields(word), " "))
		}
	}
	if len(words) != 4 && len(words) != 6 {
		fail(n.pos, "%s has %d edges; a square has 4, clockwise from north, and a hexagon 6, from north-east", kind.ID, len(words))
	}
	if len(words)%rotations != 0 {
		fail(n.pos, "%s has %d edges, so its list cannot have %d rotations", kind.ID, len(words), rotations)
	}
	for _, word := range words {
		id, number, numbered := strings.Cut(word, " ")
		if _, err := strconv.Atoi(number); id == "" || numbered && err != nil {
			fail(n.pos, `%s has the edge %q; write a terrain, as in "road", or one with a number, as in "road 2"`, kind.ID, word)
		}
		if terrains != nil {
			mustBeAmong(n.pos, "terrain", id, terrains)
		}
		edges = append(edges, Edge{r.terrain(id, n), slices.Index(words, word)})
	}
	return edges
}
