package spec

import (
	"path"
	"slices"
	"strings"
)

var usesKey = key{"uses", wordsShape, "Modules of scripts/lib whose verbs, fields and messages it takes on, such as lib.triggers."}

// declarationsOf finds the YAML that lies beside a module's Lua, or returns nil.
func (l *Library) declarationsOf(module string) *file {
	name, local := localPath("scripts/" + strings.ReplaceAll(module, ".", "/") + ".yaml")
	if !local || !strings.HasPrefix(name, "scripts/lib/") {
		return nil
	}
	return l.find(name)
}

// NeedsUse reports whether a game must list a module under "uses" before it requires it.
func (l *Library) NeedsUse(g *Game, module string, script Source) bool {
	f := l.declarationsOf(module)
	// A library may have a module of its own by the name of one of ours.
	return f != nil && f.Layer == script.Layer && !slices.Contains(g.Uses, module)
}

// use adds the declarations of the modules that a game's or a variant's file names.
func (l *Library) use(g *Game, tree, uses *node) *node {
	for _, item := range uses.oneOrMany() {
		module := item.str()
		if slices.Contains(g.Uses, module) {
			continue
		}
		f := l.declarationsOf(module)
		if f == nil {
			var known []string
			for _, name := range l.names("scripts/lib") {
				if path.Ext(name) == ".yaml" {
					known = append(known, "lib."+strings.TrimSuffix(name, ".yaml"))
				}
			}
			fail(item.pos, "there is no module %q with declarations to use%s", module, suggest(module, known))
		}
		doc := l.document(f, gameShape, g.ID)
		g.Uses, g.Files = append(g.Uses, module), append(g.Files, doc.files...)
		tree = underlaid(tree, doc.tree)
	}
	return tree
}

// underlaid adds to each section those entries of a module's that the game does not have.
// They go last, so that the game's own keep their order.
func underlaid(tree, module *node) *node {
	for _, section := range module.all() {
		if gameShape.under(section.key).byID() {
			own := tree.get(section.key)
			if own.absent() {
				own = section.value.mapping()
			}
			tree = tree.with(section.key, overlay(section.value, own))
		}
	}
	return tree
}
