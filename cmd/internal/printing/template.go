package printing

import (
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/grimoire-engine/grimoire/internal/phrase"
	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/internal/spelling"
)

// template is a designer's HTML for a face. It is parsed before any value is filled in, so no
// value can become markup. Whatever could run or load is refused, and each document's
// Content-Security-Policy forbids the same once more.
type template struct {
	assets       *assets
	path, source string
	class        string
	nodes        []*html.Node
}

var (
	// The elements are given in lower case, as the tokenizer reports them.
	allowedElements = strings.Fields(`html head body title style link div span p br hr wbr b i u s em strong small big sub sup mark q abbr code pre
		blockquote center bdi bdo ruby rt rp h1 h2 h3 h4 h5 h6 header footer main section article aside figure figcaption ul ol li dl dt dd
		table caption colgroup col thead tbody tfoot tr td th img svg g defs path rect circle ellipse line polyline polygon text tspan
		lineargradient radialgradient stop clippath mask pattern meta`)
	loadingAttributes = strings.Fields("src srcset href xlink:href background http-equiv")
	// unsafeInStyle is what a value loses where CSS would read it.
	unsafeInStyle = regexp.MustCompile(`[^\pL\pN #.,%+/_-]`)
)

func readTemplate(files *assets, name string) (*template, error) {
	full, err := files.locate(files.home, name)
	if err != nil {
		return nil, err
	}
	t := &template{assets: files, path: full}
	if t.source, err = files.readText(full); err != nil {
		return nil, err
	}
	sheets, err := t.check()
	if err != nil {
		return nil, err
	}
	t.class = classFor(sheets.fonts + sheets.rules)
	files.styles[t.class] = sheets.fonts + "." + t.class + "{" + sheets.rules + "}"
	t.nodes, err = html.ParseFragment(strings.NewReader(t.source), &html.Node{Type: html.ElementNode, Data: "div", DataAtom: atom.Div})
	return t, err
}

// check refuses what a template may not hold, at its line, and gathers its styles.
func (t *template) check() (sheets styles, err error) {
	tokens, at := html.NewTokenizer(strings.NewReader(t.source)), problem.Pos{File: t.path, Line: 1}
	for inStyle := false; tokens.Next() != html.ErrorToken; {
		lines := strings.Count(string(tokens.Raw()), "\n")
		token := tokens.Token()
		isStart := token.Type == html.StartTagToken || token.Type == html.SelfClosingTagToken
		switch {
		case token.Type == html.TextToken && inStyle:
			err = sheets.add(t.assets, at, token.Data)
		case isStart && token.Data == "link":
			err = t.link(&sheets, at, token)
		case isStart:
			err = t.checkElement(at, token.Data, token.Attr)
		}
		if err != nil {
			return sheets, err
		}
		inStyle, at.Line = isStart && token.Data == "style", at.Line+lines
	}
	return sheets, nil
}

func (t *template) checkElement(at problem.Pos, element string, attributes []html.Attribute) error {
	if !slices.Contains(allowedElements, strings.ToLower(element)) {
		return problem.At(at, "a template cannot hold <%s>: it runs no script, and loads only pictures, fonts and styles from the library", element)
	}
	for _, a := range attributes {
		if element == "img" && a.Key == "src" {
			if _, err := t.assets.locate(path.Dir(t.path), a.Val); err != nil {
				return problem.At(at, "%v", err)
			}
		} else if strings.HasPrefix(a.Key, "on") || slices.Contains(loadingAttributes, a.Key) {
			return problem.At(at, "a template cannot use %s on <%s>: it runs no script, and names a picture with <img src>", a.Key, element)
		}
	}
	return nil
}

func (t *template) link(sheets *styles, at problem.Pos, token html.Token) error {
	name, err := t.assets.locate(path.Dir(t.path), attribute(token.Attr, "href"))
	if err != nil {
		return problem.At(at, "%v", err)
	}
	if !strings.EqualFold(path.Ext(name), ".css") {
		return problem.At(at, "a template can link only to a .css file")
	}
	css, err := t.assets.readText(name)
	if err != nil {
		return problem.At(at, "%v", err)
	}
	return sheets.add(t.assets, problem.Pos{File: name, Line: 1}, css)
}

func attribute(attributes []html.Attribute, key string) string {
	for _, a := range attributes {
		if a.Key == key {
			return a.Val
		}
	}
	return ""
}

// near is the first line that holds some text.
func (t *template) near(text string) problem.Pos {
	before, _, found := strings.Cut(t.source, text)
	if !found {
		return problem.Pos{File: t.path}
	}
	return problem.Pos{File: t.path, Line: 1 + strings.Count(before, "\n")}
}

// filling is a template with the values of one face. Its kind is nil for a back.
type filling struct {
	*template
	values map[string]string
	kind   *kind
}

func (t *template) draw(f *face, values map[string]string, c *kind) error {
	folded := map[string]string{}
	for key, value := range values {
		folded[strings.ToLower(key)] = value
	}
	var out strings.Builder
	for _, node := range t.nodes {
		filled, err := filling{t, folded, c}.node(node)
		if err == nil && filled != nil {
			err = html.Render(&out, filled)
		}
		if err != nil {
			return err
		}
	}
	f.class, f.body, f.fromTemplate = t.class, markup(t.withOwnIDs(out.String(), f.tone)), true
	return nil
}

var localReference = regexp.MustCompile(`url\(&#34;#([\w-]+)&#34;\)`)

// withOwnIDs renames the gradients, masks and the like that a face refers to. All faces lie in one
// document, where each would else be drawn with the first one's. What the CSS names keeps its id.
func (t *template) withOwnIDs(body, tone string) string {
	ending := "-" + digest([]byte(t.class + tone + body))[:8]
	for _, found := range localReference.FindAllStringSubmatch(body, -1) {
		if id := found[1]; !regexp.MustCompile(`#` + id + `\b`).MatchString(t.assets.styles[t.class]) {
			body = strings.NewReplacer(` id="`+id+`"`, ` id="`+id+ending+`"`, found[0], strings.Replace(found[0], "#"+id+"&", "#"+id+ending+"&", 1)).Replace(body)
		}
	}
	return body
}

// node returns a filled copy, or nil for what is not drawn.
func (f filling) node(n *html.Node) (_ *html.Node, err error) {
	filled := &html.Node{Type: n.Type, Data: n.Data, DataAtom: n.DataAtom, Namespace: n.Namespace}
	if n.Type == html.TextNode {
		filled.Data, err = f.text(n.Data, false)
		return filled, err
	}
	if n.Type != html.ElementNode || slices.Contains([]string{"style", "link", "title", "meta"}, n.Data) {
		return nil, nil
	}
	// The parser may see elements where the tokenizer saw text, as in an svg.
	if err := f.checkElement(f.near("<"+n.Data), n.Data, n.Attr); err != nil {
		return nil, err
	}
	if key := attribute(n.Attr, "data-if"); key != "" {
		if value, err := f.value(key); err != nil || value == "" || value == "no" {
			return nil, err
		}
	}
	picture := ""
	for _, a := range n.Attr {
		switch {
		case a.Key == "src":
			picture, err = f.picture(a.Val)
			a.Val = blankPicture
		case a.Key == "style" || n.Namespace == "svg":
			at := f.near(a.Val)
			if a.Val, err = f.text(a.Val, true); err == nil {
				a.Val, err = embedInCSS(f.assets, at, a.Val)
			}
		default:
			a.Val, err = f.text(a.Val, false)
		}
		if err != nil {
			return nil, err
		}
		filled.Attr = append(filled.Attr, a)
	}
	if n.Data == "img" {
		if picture == "" {
			return nil, nil
		}
		class := html.Attribute{Key: "class", Val: strings.TrimSpace(attribute(filled.Attr, "class") + " " + picture)}
		filled.Attr = append(slices.DeleteFunc(filled.Attr, func(a html.Attribute) bool { return a.Key == "class" }), class)
	}
	for child := range n.ChildNodes() {
		if child, err = f.node(child); err != nil {
			return nil, err
		} else if child != nil {
			filled.AppendChild(child)
		}
	}
	return filled, nil
}

// picture gives the class for a source. A look's image has its path in the library already.
func (f filling) picture(source string) (string, error) {
	name, err := f.text(source, false)
	if err != nil || name == "" {
		return "", err
	}
	if f.kind == nil || name != f.kind.Look.Image {
		if name, err = f.assets.locate(path.Dir(f.path), name); err != nil {
			return "", problem.At(f.near(source), "%v", err)
		}
	}
	return f.assets.picture(name), nil
}

func (f filling) value(name string) (string, error) {
	value, known := f.values[strings.ToLower(name)]
	if known {
		return value, nil
	}
	whose := "a back has only {game} and {noun}, not"
	if f.kind != nil {
		whose = fmt.Sprintf("no component of %s has", f.kind.list.ID)
	}
	return "", problem.At(f.near(name), "%s {%s}%s", whose, name, spelling.Hint(name, slices.Sorted(maps.Keys(f.values))))
}

func (f filling) text(text string, inStyle bool) (string, error) {
	parsed, err := phrase.Parse(text)
	if err != nil {
		return "", problem.At(f.near(strings.TrimSpace(text)), "%v", err)
	}
	filled := parsed.Fill(func(name, part string) string {
		value, fault := f.value(strings.TrimSuffix(name+"."+part, "."))
		if fault != nil {
			err = fault
		}
		if inStyle {
			return unsafeInStyle.ReplaceAllString(value, "")
		}
		return value
	})
	return filled, err
}
