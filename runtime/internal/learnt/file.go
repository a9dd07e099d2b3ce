package learnt

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/yamlfile"
	"github.com/grimoire-engine/grimoire/runtime/internal/model"
)

const (
	fileKind   = "grimoire-score"
	fileFormat = 1
)

// Origin says how a score was made, and so how to make it again.
type Origin struct {
	Game    string `json:"game"`
	Players int    `json:"players"`
	Seed    string `json:"seed"`
	Games   int    `json:"games"`
}

type header struct {
	Kind   string `json:"kind"`
	Format int    `json:"format"`
	Origin
	Aim   Aim `json:"aim"`
	Depth int `json:"depth"`
}

// File is a score with its terms by name, and so bound to no one set of rules.
type File struct {
	header
	Clock   map[string]float32    `json:"progress"`
	Weights map[string][2]float32 `json:"weights"`
}

// Marshal writes a score as JSON with a line for each term.
func (s *Score) Marshal(origin Origin) []byte {
	clock, weights := map[string]string{}, map[string]string{}
	for term, weight := range s.Clock {
		if weight != 0 {
			clock[s.ClockName(term)] = digits(weight)
		}
	}
	for term, pair := range s.Weights {
		if pair != [2]float32{} {
			weights[s.Name(term)] = "[" + digits(pair[0]) + ", " + digits(pair[1]) + "]"
		}
	}
	head, _ := json.Marshal(header{fileKind, fileFormat, origin, s.Aim, s.Depth})
	text := bytes.NewBuffer(bytes.TrimSuffix(head, []byte("}")))
	writeSection(text, "progress", clock)
	writeSection(text, "weights", weights)
	text.WriteString("}\n")
	return text.Bytes()
}

func digits(weight float32) string { return strconv.FormatFloat(float64(weight), 'g', 4, 32) }

func writeSection(text *bytes.Buffer, key string, lines map[string]string) {
	fmt.Fprintf(text, ",\n%q: {", key)
	for i, name := range slices.Sorted(maps.Keys(lines)) {
		quoted, _ := json.Marshal(name)
		fmt.Fprintf(text, "%s\n  %s: %s", ","[:min(i, 1)], quoted, lines[name])
	}
	text.WriteString("\n}")
}

// Parse reads a file that Marshal wrote.
func Parse(name string, data []byte) (*File, error) {
	text, err := yamlfile.Text(name, data)
	if err != nil {
		return nil, err
	}
	var file File
	// The header comes first, since a newer format may hold anything.
	err = json.Unmarshal(text, &file.header)
	if syntax, is := errors.AsType[*json.SyntaxError](err); is && bytes.Contains(text, []byte(fileKind)) {
		return nil, fmt.Errorf("%s:%d: the score is damaged: %w", name, lineAt(text, syntax.Offset), err)
	}
	switch {
	case file.Kind != fileKind:
		return nil, fmt.Errorf("%s is no score; grimoire train writes one", name)
	case file.Format > fileFormat:
		return nil, fmt.Errorf("%s has format %d, and this version of Grimoire reads format %d; upgrade Grimoire", name, file.Format, fileFormat)
	}
	if mistyped, is := errors.AsType[*json.UnmarshalTypeError](json.Unmarshal(text, &file)); is {
		return nil, fmt.Errorf("%s:%d: the score is damaged: %s cannot be %s", name, lineAt(text, mistyped.Offset), strings.TrimPrefix(mistyped.Field, "header."), mistyped.Value)
	}
	if file.Format < 1 {
		return nil, fmt.Errorf("%s:1: the score is damaged: it has no format", name)
	}
	return &file, nil
}

func lineAt(text []byte, offset int64) int {
	return 1 + bytes.Count(text[:min(offset, int64(len(text)))], []byte("\n"))
}

// For binds the weights to a game's terms. A term that the file lacks weighs nothing, and
// one that the game lacks is left out, so a score outlives small changes to its game.
func (f *File) For(m *model.Model) (*Score, error) {
	terms, err := NewTerms(m)
	if err != nil {
		return nil, err
	}
	s := NewScore(terms)
	s.Aim = Aim{max(0, min(1, f.Aim.Points)), f.Aim.Usual, f.Aim.PerPoint}
	s.Depth = f.Depth
	for term := range s.Clock {
		s.Clock[term] = bounded(f.Clock[s.ClockName(term)])
	}
	found := 0
	for term := range s.Weights {
		if pair, has := f.Weights[s.Name(term)]; has {
			s.Weights[term], found = [2]float32{bounded(pair[0]), bounded(pair[1])}, found+1
		}
	}
	if f.Game != m.Spec.ID && 2*found <= len(f.Weights) {
		return nil, fmt.Errorf("the score was trained for %s, and does not fit %s", f.Game, m.Spec.ID)
	}
	return s, nil
}

func bounded(weight float32) float32 {
	return float32(math.Max(-largest, math.Min(largest, float64(weight))))
}
