package check

import (
	"maps"
	"slices"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/runtime/internal/choice"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	"github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/script"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// reached holds the rules, cards and lines that games have met.
type reached struct {
	rules, cards map[string]bool
	lines        map[string]*[]bool

	// Most lines follow one of the same file.
	file    string
	current *[]bool
}

func newReached() *reached {
	return &reached{rules: map[string]bool{}, cards: map[string]bool{}, lines: map[string]*[]bool{}}
}

func (r *reached) line(file string, line int) {
	if file != r.file || r.current == nil {
		if r.lines[file] == nil {
			r.lines[file] = new([]bool)
		}
		r.file, r.current = file, r.lines[file]
	}
	if missing := line + 1 - len(*r.current); missing > 0 {
		*r.current = append(*r.current, make([]bool, missing)...)
	}
	(*r.current)[line] = true
}

func (r *reached) hasLine(file string, line int) bool {
	lines := r.lines[file]
	return lines != nil && line < len(*lines) && (*lines)[line]
}

// menu notes the rules that bound a menu.
func (r *reached) menu(m *model.Model, menu *choice.Menu) {
	note := func(barred []choice.Barred) {
		for i, b := range barred {
			if b.Rule >= 0 && (i == 0 || b.Rule != barred[i-1].Rule) {
				r.rules[m.Rules[b.Rule].ID] = true
			}
		}
	}
	note(menu.Closed)
	for _, branch := range menu.Branches {
		for i := range branch.Slots {
			note(branch.Slots[i].Barred)
		}
	}
}

func (r *reached) events(m *model.Model, events []table.Event) {
	for i := range events {
		if events[i].Type == table.Played {
			for _, field := range m.Verbs[events[i].ID].Fields {
				r.rules[field.Rule] = true
			}
		}
	}
	kinds := kindsIn(m, events)
	slices.Sort(kinds)
	for _, kind := range slices.Compact(kinds) {
		r.cards[m.Kinds[kind].ID] = true
	}
}

// addLoading notes the lines of the functions that run while the scripts load.
func (r *reached) addLoading(tables []*engine.Rules) {
	for _, rules := range tables {
		rules.Program().TraceLoading(r.line)
	}
}

func (r *reached) add(other *reached) {
	maps.Copy(r.rules, other.rules)
	maps.Copy(r.cards, other.cards)
	for file, lines := range other.lines {
		for line, met := range *lines {
			if met {
				r.line(file, line)
			}
		}
	}
}

// isOfAModule reports a declaration that came with "uses", of which a game may need only a part.
func isOfAModule(rules *engine.Rules, pos problem.Pos) bool {
	return slices.ContainsFunc(rules.Model().Spec.Files, func(f spec.Source) bool { return f.Shown == pos.File && isShared(f) })
}

// canRefuse reports whether a verb or a script names a rule. The others only describe the game.
func canRefuse(rules *engine.Rules, id string) bool {
	for _, verb := range rules.Model().Verbs {
		if slices.ContainsFunc(verb.Fields, func(f spec.Field) bool { return f.Rule == id }) {
			return true
		}
	}
	return reads(rules, "rules", id)
}

// reads reports whether a script reads a member of a global.
func reads(rules *engine.Rules, global, id string) bool {
	return slices.ContainsFunc(rules.Program().Files, func(file script.File) bool {
		return slices.ContainsFunc(file.Members, func(use sandbox.Use) bool {
			return use.Name == global && script.LuaName(use.Member) == script.LuaName(id)
		})
	})
}

func (r *reached) coverage(tables []*engine.Rules, about subject) Coverage {
	var c Coverage
	counted, scanned := map[[2]any]bool{}, map[string]bool{}
	count := func(reach *Reach, id string, pos problem.Pos, met bool) {
		key := [2]any{reach, id}
		if id == "" {
			key[1] = pos
		}
		if counted[key] {
			return
		}
		counted[key] = true
		reach.Total++
		if !met {
			reach.Missed = append(reach.Missed, Missed{id, pos.File, pos.Line})
		}
	}
	c.Rules.Missed, c.Cards.Missed, c.Lines.Missed = []Missed{}, []Missed{}, []Missed{}
	for _, rules := range tables {
		for _, rule := range rules.Model().Spec.Rules {
			if about.has(rule.Pos.File) && canRefuse(rules, rule.ID) && !isOfAModule(rules, rule.Pos) {
				count(&c.Rules, rule.ID, rule.Pos, r.rules[rule.ID])
			}
		}
		for _, kind := range rules.Model().Kinds {
			// A line that starts nowhere may be data that is never a piece.
			if met := r.cards[kind.ID]; (met || len(kind.Into) > 0 && kind.Copies > 0) && about.hasCard(rules.Model(), kind) {
				count(&c.Cards, kind.ID, kind.Pos, met)
			}
		}
		for _, file := range rules.Program().Files {
			if isShared(file.Source) || !about.has(file.Shown) || scanned[file.Shown] {
				continue
			}
			scanned[file.Shown] = true
			forBots := botLines(file)
			for _, line := range file.Lines {
				if !forBots(line) {
					count(&c.Lines, "", problem.Pos{File: file.Shown, Line: line}, r.hasLine(file.Shown, line))
				}
			}
		}
	}
	return c
}
