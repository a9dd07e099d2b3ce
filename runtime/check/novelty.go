package check

import (
	"slices"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/runtime/internal/choice"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	"github.com/grimoire-engine/grimoire/runtime/internal/script"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// novelty watches games for what no earlier one had: a script line straight after another, a
// card in a move, a zone of some size, or a track at an end of its range.
type novelty struct {
	model *model.Model
	files []numberedFile
	// lines holds every line of the scripts. A line's index here is its number.
	lines []problem.Pos
	// seen has a bit for each thing that was met, by its hash. Two may share one, and then the second is no news.
	seen   [1 << 12]uint64
	played []bool // by card

	// These are about the game that is being played.
	moves, lastNews int
	firstRuns       []lineRun
	hasRun          []bool
	file            *numberedFile
	previousLine    int
}

// numberedFile gives the number of each of a script's lines, or 0 for one without a statement.
type numberedFile struct {
	script.File
	numbers []int
}

// lineRun is a line's number, and how many moves had been made when it ran.
type lineRun struct{ line, moves int }

// The sorts of thing that can be news.
const (
	newsOfLines = iota
	newsOfCard
	newsOfZone
	newsOfTrack
)

func newNovelty(rules *engine.Rules) *novelty {
	n := &novelty{model: rules.Model(), played: make([]bool, len(rules.Model().Kinds))}
	for _, file := range rules.Program().Files {
		numbered := numberedFile{File: file}
		for _, line := range file.Lines {
			numbered.numbers = append(numbered.numbers, make([]int, line+1-len(numbered.numbers))...)
			numbered.numbers[line] = len(n.lines)
			n.lines = append(n.lines, problem.Pos{File: file.Shown, Line: line})
		}
		n.files = append(n.files, numbered)
	}
	n.hasRun = make([]bool, len(n.lines))
	return n
}

func (n *novelty) fileOf(name string) *numberedFile {
	if n.file == nil || n.file.Shown != name {
		n.file = &n.files[slices.IndexFunc(n.files, func(f numberedFile) bool { return f.Shown == name })]
	}
	return n.file
}

func (n *novelty) beginGame() {
	for _, run := range n.firstRuns {
		n.hasRun[run.line] = false
	}
	n.moves, n.lastNews, n.firstRuns, n.previousLine = 0, 0, n.firstRuns[:0], 0
}

func (n *novelty) meet(sort, which, how int) {
	hash := (uint64(sort)<<56 ^ uint64(which)<<28 ^ uint64(how)) * 0x9e3779b97f4a7c15
	if word, bit := &n.seen[hash>>52], uint64(1)<<(hash>>46&63); *word&bit == 0 {
		*word |= bit
		n.lastNews = n.moves
	}
}

func (n *novelty) line(file string, line int) {
	number := n.fileOf(file).numbers[line]
	if !n.hasRun[number] {
		n.hasRun[number], n.firstRuns = true, append(n.firstRuns, lineRun{number, n.moves})
	}
	n.meet(newsOfLines, n.previousLine, number)
	n.previousLine = number
}

func (n *novelty) move(t *table.Table, answer choice.Answer) {
	const largestSize = 32
	for zone, places := range n.model.Zones {
		for _, place := range places {
			n.meet(newsOfZone, zone, min(t.Len(place), largestSize))
		}
	}
	for i := range t.Variables {
		v := &t.Variables[i]
		if v.Type != table.Number || v.List || v.Scope == table.OfPiece {
			continue
		}
		for holder := range t.Holders(v) {
			if value := t.Number(v, holder); value == v.Min || value == v.Max {
				n.meet(newsOfTrack, i, value-v.Min)
			}
		}
	}
	n.moves++
	n.meetCards(t, answer.Verb, answer.Values)
}

func (n *novelty) meetCards(t *table.Table, verb int, values []table.Value) {
	for _, v := range values {
		n.meetCards(t, verb, v.Items())
		if kind := kindNamedBy(n.model, t, v); kind != table.None {
			n.played[kind] = true
			n.meet(newsOfCard, int(kind), verb)
		}
	}
}
