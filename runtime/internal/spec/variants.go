package spec

import (
	"bytes"
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/spelling"
	"github.com/grimoire-engine/grimoire/internal/yamlfile"
)

func variantID(ref string) string {
	if yamlfile.NamedAsYAML(ref) {
		name, _ := localPath(ref)
		return strings.TrimSuffix(path.Base(name), path.Ext(name))
	}
	return ref
}

func variantsDir(game string) string { return "content/" + game + "/variants" }

// variantFiles finds a game's variants by id, and lists the ids in order.
func (l *Library) variantFiles(game string) (map[string]*file, []string) {
	files := map[string]*file{}
	var ids []string
	for _, layer := range l.layers {
		for _, name := range layer.names(variantsDir(game)) {
			if id := variantID(name); yamlfile.NamedAsYAML(name) && files[id] == nil {
				files[id], ids = layer.file(variantsDir(game)+"/"+name, false), append(ids, id)
			}
		}
	}
	slices.Sort(ids)
	return files, ids
}

// Variants describes a game's variants, sorted by id. If some cannot be read
// it returns the others too, with the first error.
func (l *Library) Variants(game string) ([]Variant, error) {
	game, first := try(func() string { return l.gameID(game) })
	if first != nil {
		return nil, first
	}
	var variants []Variant
	files, ids := l.variantFiles(game)
	for _, id := range ids {
		v, err := try(func() *patch { return l.patch(files[id], game) })
		if err == nil {
			variants = append(variants, v.Variant)
		} else if isList, _ := try(func() bool { return l.parse(files[id]).isList() }); !isList {
			// A list of components may lie beside the variant that names it.
			first = cmp.Or(first, err)
		}
	}
	return variants, first
}

// patch is a variant with its file.
type patch struct {
	Variant
	*document
	asked string // the name in the request that brought it in
}

func (l *Library) patch(f *file, game string) *patch {
	doc := l.document(f, variantShape, game)
	n := doc.tree
	v := Variant{
		Pos: n.pos, ID: variantID(f.Path), Ref: variantID(f.Path),
		Text: n.get("text").str(), Origin: n.get("origin").str(),
		Includes: n.get("includes").words(), Excludes: n.get("excludes").words(),
	}
	v.Title = cmp.Or(n.get("title").str(), v.ID)
	if f.Outside {
		v.Ref = f.Path
	}
	return &patch{Variant: v, document: doc}
}

// selection gathers the variants of one request.
type selection struct {
	library *Library
	game    string
	files   map[string]*file
	ids     []string
	open    []*patch // those whose includes are being read
	patches []*patch
}

// patches returns a request's variants, each after those that it includes.
func (l *Library) patches(g *Game, r Request) []*patch {
	if len(r.Variants) == 0 {
		return nil
	}
	s := selection{library: l, game: g.ID}
	s.files, s.ids = l.variantFiles(g.ID)
	for id, f := range s.files {
		s.files[id] = l.borrowed(f, g.own)
	}
	for _, ref := range r.Variants {
		s.add(s.requested(ref, &r.Dir), ref)
	}
	for _, p := range s.patches {
		s.checkExcludes(p)
	}
	return s.patches
}

func (s *selection) byID(id string) *file {
	for _, known := range s.ids {
		if s.files[id] == nil && spelling.Fold(known) == spelling.Fold(id) {
			return s.files[known]
		}
	}
	return s.files[id]
}

func (s *selection) requested(ref string, dir *Layer) *file {
	if !yamlfile.NamedAsYAML(ref) {
		f := s.byID(ref)
		if f == nil {
			refuse("variants", ref, "%s has no variant %q%s", s.game, ref, suggest(ref, s.ids))
		}
		return f
	}
	name, local := localPath(ref)
	if !local {
		refuse("variants", ref, "the variant file %q is outside the folder; name a file in it or below it", ref)
	}
	if dir.FS == nil {
		refuse("variants", ref, "the variant file %q cannot be read here; name a variant of the library by its id", ref)
	}
	f := dir.file(name, true)
	if !f.exists() {
		hint := f.hint()
		if s.byID(variantID(ref)) != nil {
			hint = `; did you mean "` + variantID(ref) + `"?`
		}
		refuse("variants", ref, "there is no variant file %s%s", f.Shown, hint)
	}
	return f
}

func (s *selection) included(ref *node) *file {
	if yamlfile.NamedAsYAML(ref.str()) {
		f := ref.home.beside(ref.relativePath())
		if !f.exists() {
			fail(ref.pos, "there is no variant file %s%s", f.Shown, f.hint())
		}
		return f
	}
	f := s.byID(ref.str())
	if f == nil {
		fail(ref.pos, "%s has no variant %q to include%s", s.game, ref.str(), suggest(ref.str(), s.ids))
	}
	return f
}

func (s *selection) add(f *file, asked string) {
	p := s.library.patch(f, s.game)
	p.asked = asked
	// One file may be reached both by its id and by its path.
	same := func(other *patch) bool { return other.ID == p.ID && bytes.Equal(other.files[0].Data, p.files[0].Data) }
	if slices.ContainsFunc(s.patches, same) {
		return
	}
	if slices.ContainsFunc(s.open, same) {
		last := s.open[len(s.open)-1]
		fail(last.tree.get("includes").pos, "including %s here makes it include itself", p.ID)
	}
	if named := p.tree.get("game"); !named.absent() {
		if id, _ := try(func() string { return s.library.gameID(named.str()) }); id != s.game {
			fail(named.pos, "this is a variant of %q, not of %s%s", named.str(), s.game, spelling.Hint(named.str(), []string{s.game}))
		}
	}
	s.open = append(s.open, p)
	for _, ref := range p.tree.get("includes").oneOrMany() {
		s.add(s.included(ref), asked)
	}
	s.open = s.open[:len(s.open)-1]
	s.patches = append(s.patches, p)
}

func (s *selection) checkExcludes(p *patch) {
	for _, ref := range p.tree.get("excludes").oneOrMany() {
		id := variantID(ref.str())
		for _, other := range s.patches {
			if other != p && spelling.Fold(other.ID) == spelling.Fold(id) {
				refuse("variants", p.asked, "variants %s and %s cannot be played together (%s)", p.through(), other.through(), ref.pos)
			}
		}
		// An id that is simply unknown may be that of a variant in another library.
		others := slices.DeleteFunc(slices.Clone(s.ids), func(known string) bool { return known == p.ID })
		if hint := spelling.Hint(id, others); hint != "" && id == ref.str() && s.byID(id) == nil {
			fail(ref.pos, "%s has no variant %q to exclude%s", s.game, id, hint)
		}
	}
}

func (p *patch) through() string {
	if spelling.Fold(variantID(p.asked)) == spelling.Fold(p.ID) {
		return p.ID
	}
	return p.ID + " (part of " + variantID(p.asked) + ")"
}
