package engine

import (
	"errors"
	"fmt"
	"slices"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// ErrImpossibleOutcome means that chance was told to give what its source does not hold.
var ErrImpossibleOutcome = errors.New("impossible outcome")

// Stack holds, by source, the outcomes that a restored record has stacked ahead. Each
// list starts at the source's first draw, so a draw finds its outcome by its index:
// nothing is used up, and clones and undos share one Stack.
type Stack map[int][]stacked

type stacked struct {
	outcome int // table.None leaves it to the seed
	// impossible is the error if the source cannot give it when its turn comes.
	impossible error
}

// chanceFor is what decides a draw: the stack, and then the host.
func (o *Options) chanceFor(lot *table.Lot) Chance {
	if o.Stack == nil {
		return o.Chance
	}
	list := o.Stack[lot.Source]
	if lot.Index >= len(list) || list[lot.Index].outcome == table.None {
		return o.Chance
	}
	next := list[lot.Index]
	return func(lot *table.Lot) (int, error) {
		if !lot.Allows(next.outcome) {
			return 0, next.impossible
		}
		return next.outcome, nil
	}
}

// StackAhead makes the outcomes that a record has left unused the next of their
// sources. The game must have its journal.
func (g *Game) StackAhead(file string, unused []record.Assignment) error {
	m, stack := g.rules.model, Stack{}
	add := func(source, outcome, line int) {
		next := stacked{outcome: outcome}
		if outcome != table.None {
			next.impossible = fmt.Errorf("%w: %w", problem.At(problem.Pos{File: file, Line: line},
				"%s is stacked to give %s next, and holds none", m.Layout.Sources[source].Name, m.OutcomeName(source, outcome)), ErrImpossibleOutcome)
		}
		stack[source] = append(stack[source], next)
	}
	for _, list := range unused {
		source := m.SourceNames.Find(list.Path)
		if stack[source] == nil {
			for _, entry := range g.history.journal {
				if entry.Type == Outcome && entry.Source == source {
					add(source, entry.Outcome, list.Line)
				}
			}
		}
		for _, word := range list.Values {
			outcome := table.None
			if word != record.Unknown {
				outcome = m.ParseOutcome(source, word)
			}
			if outcome == table.None && word != record.Unknown {
				return problem.At(problem.Pos{File: file, Line: list.Line}, "%s cannot give %q%s", list.Path, word, m.KindNames.Hint(word))
			}
			add(source, outcome, list.Line)
		}
	}
	if len(stack) > 0 {
		options := g.Options()
		options.Stack = stack
		g.options = &options
	}
	return nil
}

// withStack rewrites the referee's entries so that they hold what is still stacked. Only
// an entry before the first move may list more than is drawn, so all the outcomes of
// such a source go there: those drawn so far, and then the rest.
func (g *Game) withStack(entries []record.Entry) []record.Entry {
	if g.options.Stack == nil {
		return entries
	}
	m := g.rules.model
	var leading []record.Entry
	for source, declared := range m.Layout.Sources {
		isOwn := func(e record.Entry) bool { return e.Kind == record.Chance && e.Assignments[0].Path == declared.Name }
		var words []string
		for _, entry := range entries {
			if isOwn(entry) {
				words = append(words, entry.Assignments[0].Values...)
			}
		}
		list := g.options.Stack[source]
		if len(list) <= len(words) {
			continue
		}
		for _, ahead := range list[len(words):] {
			word := record.Unknown
			if ahead.outcome != table.None {
				word = m.OutcomeName(source, ahead.outcome)
			}
			words = append(words, word)
		}
		entries = slices.DeleteFunc(entries, isOwn)
		leading = append(leading, record.Entry{Kind: record.Chance, Assignments: []record.Assignment{{Path: declared.Name, Values: words, List: true}}})
	}
	return append(leading, entries...)
}
