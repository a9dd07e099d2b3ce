package printing

import (
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// The shapes of pieces. A hexagon is a tile with a corner at the top.
const (
	card    = "card"
	tile    = "tile"
	hexagon = "hexagon"
	token   = "token"
)

// size is in millimetres, as is every length in this package.
type size struct{ width, height float64 }

var (
	papers     = map[string]size{"a4": {210, 297}, "letter": {215.9, 279.4}}
	namedSizes = map[string]size{
		"poker": {63.5, 88.9}, "bridge": {57.15, 88.9}, "euro": {59, 92}, "tarot": {70, 120},
		"mini": {41, 63}, "mini-euro": {44, 68}, "square": {70, 70}, "jumbo": {88.9, 127},
	}
	usualSizes  = map[string]size{card: namedSizes["poker"], tile: {45, 45}, hexagon: {45, 45}, token: {20, 20}}
	sizePattern = regexp.MustCompile(`^(\d+(?:\.\d+)?)(?:[x×](\d+(?:\.\d+)?))?(mm|in)?$`)
)

const (
	inch = 25.4
	// hexagonHeight is that of a hexagon of width 1.
	hexagonHeight = 1.1547005
)

// parseSize reads "tarot", "50x80", "2x3in", or "30" for a square.
func parseSize(text string) (size, error) {
	const least, most = 8, 500
	compact := strings.ToLower(strings.ReplaceAll(text, " ", ""))
	if named, known := namedSizes[compact]; known {
		return named, nil
	}
	parts := sizePattern.FindStringSubmatch(compact)
	if parts == nil {
		return size{}, fmt.Errorf("%q is no size; give millimetres, such as 50x80 or 30, or one of %s", text, strings.Join(slices.Sorted(maps.Keys(namedSizes)), ", "))
	}
	var s size
	s.width, _ = strconv.ParseFloat(parts[1], 64)
	if s.height = s.width; parts[2] != "" {
		s.height, _ = strconv.ParseFloat(parts[2], 64)
	}
	if parts[3] == "in" {
		s = size{s.width * inch, s.height * inch}
	}
	if min(s.width, s.height) < least || max(s.width, s.height) > most {
		return size{}, fmt.Errorf("a side is %d to %d mm long, so %q is no size", least, most, text)
	}
	return s, nil
}

// form is what a piece is cut to.
type form struct {
	shape string
	size
}

// formOf gives a shape its usual size if none is chosen. Hexagons and tokens go by their width.
func formOf(shape string, chosen size) form {
	if chosen.width == 0 {
		chosen = usualSizes[shape]
	}
	switch shape {
	case hexagon:
		chosen.height = chosen.width * hexagonHeight
	case token:
		chosen.height = chosen.width
	}
	return form{shape, chosen}
}

func (f form) String() string {
	return fmt.Sprintf("a %s of %v × %v mm", f.shape, tenths(f.width), tenths(f.height))
}

func tenths(length float64) float64 { return math.Round(length*10) / 10 }
