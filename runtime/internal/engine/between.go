package engine

import "github.com/grimoire-engine/grimoire/runtime/internal/table"

// Fork returns an independent game without a history that begins the next step
// when it is run. It is for Examiner.Between.
func (p *Exam) Fork() *Game {
	p.run.args.Abandon()
	g := p.run.game
	g.start.state, g.tape, g.now = p.run.table.Clone(), nil, nil
	g.history, g.uses, g.playable = history{partial: true}, nil, nil
	return &g
}

// Digest sums up the game between two steps. Games with one digest go on alike.
func (p *Exam) Digest() table.Digest {
	start := p.run.game.start
	return p.run.table.Digest(append([]table.Value{table.IDOf(start.step), table.FlagOf(start.opened)}, start.args...))
}

// NoteArguments tells the table of the cells that the next step is given.
func (p *Exam) NoteArguments() { p.run.noteCells(p.run.game.start.args) }

func (r *run) noteCells(values []table.Value) {
	for _, v := range values {
		if v.Type == table.PlaceRef && r.table.Spot(v.Place()).Shape == table.Cell {
			r.table.NoteCells(v.Place())
		}
		r.noteCells(v.Items())
	}
}
