package notes

import (
	"bytes"
	"errors"
	"iter"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/lazy"
	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/internal/yamlfile"
)

// mayBeNotes reports that YAML could not read something, or that it ran indented
// moves into the header value above them and so found none.
func (o outcome) mayBeNotes() bool {
	if fault, ok := errors.AsType[*problem.Error](o.err); ok {
		return fault.Limit == ""
	}
	return o.err == nil && !o.hasEntries() && slices.ContainsFunc(slices.Concat([]string{o.rec.Game}, o.rec.Players, o.rec.Variants),
		func(value string) bool { return strings.Count(value, " ") > 1 })
}

// part is a stretch of a file, with what YAML made of it. Its text is nil if that stands.
type part struct {
	text   []byte
	offset int // the lines before it
	asYAML []outcome
}

// parts takes a file that holds records document by document, and any other as a
// whole, since in Markdown "---" is only a rule.
func (f *file) parts(data []byte, asYAML []outcome) []part {
	text, err := yamlfile.Text(f.name, data)
	switch {
	case err != nil || f.hasExtension(".json") || !slices.ContainsFunc(asYAML, outcome.mayBeNotes):
		return []part{{asYAML: asYAML}}
	case !f.hasExtension(".yaml", ".yml") && !slices.ContainsFunc(asYAML, outcome.hasEntries):
		return []part{{text, 0, asYAML}}
	}
	var parts []part
	offset := 0
	for doc := range yamlfile.Documents(f.name, data, f.Limits) {
		end, own := offset+bytes.Count(bytes.TrimSuffix(doc.Text(), []byte("\n")), []byte("\n"))+1, 0
		for own < len(asYAML) && asYAML[own].line() <= end {
			own++
		}
		next := part{offset: offset, asYAML: asYAML[:own]}
		if own == 1 && asYAML[0].mayBeNotes() {
			next.text = doc.Text()
		}
		parts, asYAML, offset = append(parts, next), asYAML[own:], end
	}
	return append(parts, part{asYAML: asYAML})
}

var (
	opensAsJSON = lazy.Regexp(`\A[\s-]*(\{\s*["\pL}]|\[\s*[{\[\]])`)
	// Someone who types notes begins a line with a capital, or has their phone do it.
	lowerCaseKey = lazy.Regexp(`(?m)^moves:|\Aformat:`)
)

// readPart reads a part as typed notes if it may be some, and else gives what YAML made of it.
func (f *file) readPart(p part) iter.Seq[outcome] {
	return func(yield func(outcome) bool) {
		if len(bytes.TrimSpace(p.text)) > 0 && !opensAsJSON().Match(p.text) {
			meantAsYAML := f.hasExtension(".yaml", ".yml") || !yamlfile.NamedAsNotes(f.name) && lowerCaseKey().Match(p.text)
			first := true
			for typed := range f.typed(p, meantAsYAML) {
				if first && yamlKnowsBetter(p.asYAML, typed, meantAsYAML) {
					break
				}
				first = false
				if !yield(typed.outcome) {
					return
				}
			}
			if !first {
				return
			}
		}
		for _, found := range p.asYAML {
			if found.err == nil {
				found.err = f.mendPunctuation(found.rec)
			}
			if found.err != nil {
				found.rec = nil
			}
			if !yield(found) {
				return
			}
		}
	}
}

// yamlKnowsBetter chooses between two failures, or a failure and a record with no moves.
// Someone who meant YAML gets its error, unless the typed reading got further.
func yamlKnowsBetter(asYAML []outcome, typed typedOutcome, meantAsYAML bool) bool {
	failed := slices.IndexFunc(asYAML, func(o outcome) bool { return o.err != nil })
	switch {
	case typed.err == nil:
		return false
	case failed < 0:
		return !typed.hasMoves || meantAsYAML && !typed.isAboutContent
	case meantAsYAML:
		theirs := asYAML[failed]
		if typed.isAboutContent {
			return !typed.hasMoves || typed.line() == theirs.line() && isAboutPlayers(theirs.err) && isAboutPlayers(typed.err)
		}
		return !typed.hasMoves || typed.line() <= theirs.line()
	}
	return false
}

func isAboutPlayers(err error) bool {
	return strings.Contains(err.Error(), " is not a player") || strings.Contains(err.Error(), listThem)
}

// typedOutcome is an outcome, with what helps to choose between it and YAML's.
type typedOutcome struct {
	outcome
	hasMoves bool
	// isAboutContent means that the error is in what the notes say, and not in how they are laid out.
	isAboutContent bool
}
