package printing

import (
	"errors"
	"path"
	"regexp"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/problem"
)

// styles is a template's CSS. Its rules are nested under the template's class, so they reach
// no other piece. Fonts cannot be nested.
type styles struct{ fonts, rules string }

const cssString = `"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'`

var (
	// cssPart finds comments, addresses, strings, and what is refused outside those.
	cssPart   = regexp.MustCompile(`(?is)/\*.*?(?:\*/|\z)|\burl\(\s*(` + cssString + `|[^)"']*?)\s*\)|` + cssString + `|@import|image-set\(|\b(?:url|src|image)\(|[\\{}"']`)
	fontFace  = regexp.MustCompile(`(?i)@font-face\s*\{[^{}]*\}`)
	wholePage = regexp.MustCompile(`(^|[\s,{};])(?:html|body|:root)(\s*[{,])`)
	inlineURL = regexp.MustCompile(`^(#[\w-]+|data:(image|font)/[^"\\\n]*)$`)
)

func (s *styles) add(files *assets, at problem.Pos, css string) error {
	css, err := embedInCSS(files, at, css)
	s.fonts += strings.Join(fontFace.FindAllString(css, -1), "")
	s.rules += wholePage.ReplaceAllString(fontFace.ReplaceAllString(css, ""), "$1&$2") + "\n"
	return err
}

// embedInCSS puts each file that a style names into it, and refuses a style that reaches further.
func embedInCSS(files *assets, start problem.Pos, css string) (string, error) {
	var out strings.Builder
	depth, done := 0, 0
	for _, found := range cssPart.FindAllStringSubmatchIndex(css, -1) {
		part := css[found[0]:found[1]]
		var err error
		switch {
		case strings.HasPrefix(part, "/*"):
			part = " "
		case found[2] >= 0:
			part, err = embedURL(files, path.Dir(start.File), strings.Trim(css[found[2]:found[3]], `"'`))
		case part == "{":
			depth++
		case part == "}" && depth > 0:
			depth--
		case part == "}" || part == `"` || part == "'":
			err = errors.New("this " + part + " has no partner")
		case part[0] != '"' && part[0] != '\'':
			err = errors.New("a template's style cannot use " + part + "; name a file of the library with url() or <link>")
		}
		if err != nil {
			return "", problem.At(problem.Pos{File: start.File, Line: start.Line + strings.Count(css[:found[0]], "\n")}, "%v", err)
		}
		out.WriteString(css[done:found[0]] + part)
		done = found[1]
	}
	if depth > 0 {
		return "", problem.At(start, "a { of this style is never closed")
	}
	// No text may end the style element that this goes into.
	return strings.ReplaceAll(out.String()+css[done:], "</", `<\/`), nil
}

func embedURL(files *assets, folder, url string) (_ string, err error) {
	if !inlineURL.MatchString(url) {
		if url, err = files.locate(folder, url); err == nil {
			url, err = files.embedded(url)
		}
	}
	return `url("` + url + `")`, err
}
