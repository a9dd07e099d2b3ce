package spec

import (
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/lang"
	"github.com/grimoire-engine/grimoire/internal/yamlfile"
)

// eachTranslation visits the PO files that bear on a game, the weightiest first: those beside
// its variant files, as short.de.po, then content/GAME/de.po, and then content/de.po.
func (l *Library) eachTranslation(game string, r *Request, visit func(code string, f *file)) {
	in := func(layer *Layer, dir, prefix string, outside bool) {
		for _, name := range layer.names(dir) {
			code, isPO := strings.CutSuffix(name, ".po")
			if code, isOwn := strings.CutPrefix(code, prefix); isPO && isOwn && !strings.Contains(code, ".") && lang.Normal(code) != "" {
				visit(lang.Normal(code), layer.file(path.Join(dir, name), outside))
			}
		}
	}
	for _, ref := range slices.Backward(r.Variants) {
		if name, local := localPath(ref); local && yamlfile.NamedAsYAML(ref) && r.Dir.FS != nil {
			in(&r.Dir, path.Dir(name), variantID(ref)+".", true)
		}
	}
	for _, dir := range []string{"content/" + game, "content"} {
		for _, layer := range l.layers {
			in(layer, dir, "", false)
		}
	}
}

// Languages lists the codes of those besides English in which some of a game can be read, sorted.
func (l *Library) Languages(game string, r Request) []string {
	codes := slices.Collect(maps.Keys(lang.Engine))
	l.eachTranslation(game, &r, func(code string, _ *file) { codes = append(codes, code) })
	return slices.Compact(slices.Sorted(slices.Values(codes)))
}

// Language reads a game's translations. It is nil if there are none for the code.
func (l *Library) Language(game string, r Request, code string) (*lang.Language, error) {
	return try(func() *lang.Language {
		language := &lang.Language{Code: lang.Normal(code)}
		for _, wanted := range lang.Fallbacks(language.Code) {
			l.eachTranslation(game, &r, func(code string, f *file) {
				if code == wanted {
					language.Catalogues = append(language.Catalogues, l.catalogue(f))
				}
			})
			if own := lang.Engine[wanted]; own != nil {
				language.Catalogues = append(language.Catalogues, own())
			}
		}
		if language.Catalogues == nil && language.Code != lang.Recording {
			return nil
		}
		return language
	})
}

func (l *Library) catalogue(f *file) *lang.Catalogue {
	return cached(l, f, nil, func() *lang.Catalogue {
		l.read(f)
		text, err := yamlfile.Text(f.Shown, f.Data)
		check(err)
		catalogue, err := lang.Parse(f.Shown, text)
		check(err)
		return catalogue
	})
}
