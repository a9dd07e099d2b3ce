package check

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/internal/spelling"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/script"
)

// findUndeclared looks at the lines that nothing reached, for the names that
// loading cannot check and that only running would.
func findUndeclared(tables []*engine.Rules, about subject, total *tally) {
	var messages, members []string
	files, scripts := map[string]script.File{}, map[string][]sandbox.Token{}
	for _, rules := range tables {
		m := rules.Model()
		messages = append(messages, m.MessageNames.All...)
		for _, zone := range m.Spec.Zones {
			members = append(members, script.LuaName(zone.ID))
		}
		for _, v := range m.Spec.Variables {
			members = append(members, script.LuaName(v.ID))
		}
		for _, c := range m.Spec.Computed {
			members = append(members, script.LuaName(c.ID))
		}
		for _, kind := range m.Kinds {
			for _, pair := range kind.Keys {
				members = append(members, script.LuaName(pair.Key))
			}
		}
		for _, file := range rules.Program().Files {
			if scripts[file.Shown] == nil {
				files[file.Shown], scripts[file.Shown] = file, sandbox.Tokens(file.Data)
			}
		}
	}
	slices.Sort(members)
	members = slices.Compact(members)
	written := map[string]int{}
	for _, tokens := range scripts {
		for _, t := range tokens {
			written[t.Text]++
		}
	}
	for name, tokens := range scripts {
		for i, t := range tokens {
			if i == 0 || isShared(files[name].Source) || total.reached.hasLine(name, t.Line) || !slices.Contains(files[name].Lines, t.Line) {
				continue
			}
			pos, isMember := problem.Pos{File: name, Line: t.Line}, tokens[i-1].Text == "."
			if id, named := messageOf(tokens[i:]); named && !isMember && !slices.Contains(messages, id) {
				total.fault(Undeclared, pos, fmt.Sprintf("there is no message %q%s", id,
					cmp.Or(spelling.Hint(id, messages), "; declare it under messages in the YAML")))
			}
			// A plain table may have any key, so only a near miss that stands once is noted.
			isDefined := i >= 3 && tokens[i-3].Text == "function"
			if about.has(name) && isMember && !isDefined && written[t.Text] == 1 && !slices.Contains(members, t.Text) && !slices.Contains(builtInMembers, t.Text) {
				if hint := spelling.Hint(t.Text, members); hint != "" {
					total.note(Undeclared, pos, fmt.Sprintf("no zone, track, field or key is called %q%s", t.Text, hint))
				}
			}
		}
	}
}

// builtInMembers are the short names of the Lua API that a game's own may resemble.
var builtInMembers = []string{"id", "name", "text", "tags", "owner", "holder", "zone", "cell", "cells", "position", "seat", "next",
	"others", "board", "row", "rows", "column", "columns", "player", "verb", "min", "max", "abs"}

// messageOf finds the literal in tell(players, "id" and in result(winners, "id".
func messageOf(tokens []sandbox.Token) (id string, named bool) {
	if tokens[0].Text != "tell" && tokens[0].Text != "result" || len(tokens) < 2 || tokens[1].Text != "(" {
		return "", false
	}
	for i, depth := 2, 1; depth > 0 && i+2 < len(tokens); i++ {
		switch tokens[i].Text {
		case "(", "{", "[":
			depth++
		case ")", "}", "]":
			depth--
		case ",":
			if depth == 1 {
				return tokens[i+1].Literal, tokens[i+1].IsString() && (tokens[i+2].Text == "," || tokens[i+2].Text == ")")
			}
		}
	}
	return "", false
}
