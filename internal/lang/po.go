package lang

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/leonelquinteros/gotext/plurals"

	"github.com/grimoire-engine/grimoire/internal/lazy"
	"github.com/grimoire-engine/grimoire/internal/phrase"
	"github.com/grimoire-engine/grimoire/internal/problem"
)

// Catalogue is one of gettext's PO files. That library's own reader gives no lines for
// its faults, and would add a tenth to the WebAssembly build, so only its plurals are used.
type Catalogue struct {
	File string
	// Header is the entry that says which language it is, or nil.
	Header  *Entry
	Entries []*Entry
	// Plurals is how many forms a text with a number has.
	Plurals int

	rule plurals.Expression
	// closing holds the comments after the last entry, where tools keep translations that are out of use.
	closing []string
	usable  map[Key]*Entry
}

// Entry is a text and its translation.
type Entry struct {
	Key
	Line int
	// Translations has one for each plural form, or just one.
	Translations []string
	// Comments are its lines that begin with "#".
	Comments []string
}

// IsDone reports that it is translated, and not marked as needing another look.
func (e *Entry) IsDone() bool {
	isFuzzy := false
	for _, comment := range e.Comments {
		// A mark above an entry that is out of use, with "#~", is that entry's.
		isFuzzy = isFuzzy && !strings.HasPrefix(comment, "#~") || strings.HasPrefix(comment, "#,") && strings.Contains(comment, "fuzzy")
	}
	return len(e.Translations) > 0 && !slices.Contains(e.Translations, "") && !isFuzzy
}

var keyword = lazy.Regexp(`^(msgctxt|msgid|msgid_plural|msgstr|msgstr\[\d\])?\s*(".*")$`)

// Parse reads a PO file whose text is UTF-8.
func Parse(file string, text []byte) (*Catalogue, error) {
	c := &Catalogue{File: file, Plurals: 2, usable: map[Key]*Entry{}}
	entry, number := &Entry{}, 0
	var open *string // what a line of just a string goes on
	finish := func() {
		if entry.Translations != nil {
			c.Entries, entry, open = append(c.Entries, entry), &Entry{}, nil
		}
	}
	for line := range strings.Lines(string(text)) {
		number++
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			if finish(); line != "" {
				entry.Comments = append(entry.Comments, line)
			}
			continue
		}
		parts := keyword().FindStringSubmatch(line)
		if parts == nil {
			parts = make([]string, 3)
		}
		value, err := strconv.Unquote(parts[2])
		if parts[1] == "msgctxt" || parts[1] == "msgid" {
			finish()
		}
		if err != nil || parts[1] == "" && open == nil || strings.HasPrefix(parts[1], "msgstr") && entry.Line == 0 {
			return nil, problem.At(problem.Pos{File: file, Line: number}, `this line should read like msgid "..." or msgstr "...", with \" for a quote within it`)
		}
		if strings.HasPrefix(parts[1], "msgstr") && !entry.isNext(parts[1]) {
			return nil, problem.At(problem.Pos{File: file, Line: number}, "an entry has one msgstr, or after a msgid_plural msgstr[0], msgstr[1] and so on, in order")
		}
		open = cmp.Or(entry.field(parts[1], number), open)
		*open += value
	}
	if finish(); entry.Line > 0 {
		return nil, problem.At(problem.Pos{File: file, Line: entry.Line}, "this msgid has no msgstr")
	}
	c.closing = entry.Comments
	return c, c.index()
}

// isNext reports that a msgstr may come now. Any other would be dropped or renumbered when the file is written.
func (e *Entry) isNext(keyword string) bool {
	if len(e.Translations) == 0 && keyword == "msgstr" {
		return true
	}
	return e.Plural != "" && keyword == "msgstr["+strconv.Itoa(len(e.Translations))+"]"
}

// field is where a keyword's string goes, or nil for none.
func (e *Entry) field(keyword string, line int) *string {
	switch keyword {
	case "":
		return nil
	case "msgctxt":
		return &e.Context
	case "msgid":
		e.Line, e.Text = line, ""
		return &e.Text
	case "msgid_plural":
		return &e.Plural
	}
	e.Translations = append(e.Translations, "")
	return &e.Translations[len(e.Translations)-1]
}

var pluralForms = lazy.Regexp(`(?im)^Plural-Forms:\s*nplurals\s*=\s*([1-9])\s*;\s*plural\s*=\s*([^;\n]+)`)

var (
	charset = lazy.Regexp(`(?i)\bcharset=([\w-]+)`)
	// knownCharset holds those that are told apart without the header, and gettext's blank.
	knownCharset = lazy.Regexp(`(?i)^(utf.*|(us-)?ascii|iso-?8859-1|latin-?1|(cp|windows-)1252|charset)$`)
)

func (c *Catalogue) index() error {
	if len(c.Entries) > 0 && c.Entries[0].Key == (Key{}) {
		c.Header, c.Entries = c.Entries[0], c.Entries[1:]
		if named := charset().FindStringSubmatch(c.Header.Translations[0]); named != nil && !knownCharset().MatchString(named[1]) {
			return problem.At(problem.Pos{File: c.File, Line: c.Header.Line}, "the file says that it is in %s; save it in UTF-8, with charset=UTF-8", named[1])
		}
		if forms := pluralForms().FindStringSubmatch(c.Header.Translations[0]); forms != nil {
			c.Plurals, _ = strconv.Atoi(forms[1])
			if c.rule = compileRule(forms[2], c.Plurals); c.rule == nil {
				return problem.At(problem.Pos{File: c.File, Line: c.Header.Line}, "the rule in Plural-Forms cannot be read; copy your language's from gettext's manual")
			}
		}
	}
	for _, entry := range c.Entries {
		if entry.IsDone() && c.Fault(entry) == "" {
			c.usable[Key{Context: entry.Context, Text: entry.Text}] = entry
		}
	}
	return nil
}

// compileRule gives nil for a rule that is malformed, or names a form that there is not.
func compileRule(text string, forms int) (rule plurals.Expression) {
	defer func() {
		if recover() != nil {
			rule = nil
		}
	}()
	if len(text) > 400 {
		return nil
	}
	if text = strings.TrimSpace(text); text == "(0)" {
		text = "0"
	}
	rule, err := plurals.Compile(withoutClosingGroups(text))
	for n := uint32(0); err == nil && n < 200; n++ {
		if form := rule.Eval(n); form < 0 || form >= forms {
			return nil
		}
	}
	if err != nil {
		return nil
	}
	return rule
}

// withoutClosingGroups works round the library, which takes the outer brackets of "(a) && (b)"
// for a pair. It puts a test that always holds after each group that follows && or ||.
func withoutClosingGroups(rule string) string {
	var out strings.Builder
	var joined []bool
	for _, letter := range strings.ReplaceAll(rule, " ", "") {
		before := out.String()
		out.WriteRune(letter)
		switch last := len(joined) - 1; {
		case letter == '(':
			joined = append(joined, strings.HasSuffix(before, "&&") || strings.HasSuffix(before, "||"))
		case letter == ')' && last >= 0:
			if joined[last] {
				out.WriteString("&&n>=0")
			}
			joined = joined[:last]
		}
	}
	return out.String()
}

// PluralIndex says which form goes with a number.
func (c *Catalogue) PluralIndex(n int) int {
	switch {
	case c.rule != nil:
		return max(0, c.rule.Eval(uint32(max(n, -n))))
	case n == 1:
		return 0
	}
	return 1
}

// Fault says why a translation cannot be used, or is "".
func (c *Catalogue) Fault(e *Entry) string {
	if e.Plural != "" && len(e.Translations) != c.Plurals {
		return fmt.Sprintf("it has %d plural forms, and Plural-Forms says %d", len(e.Translations), c.Plurals)
	}
	english, err := phrase.Parse(e.Text + e.Plural)
	if err != nil || len(english.Names()) == 0 && !strings.Contains(strings.Join(e.Translations, ""), "{") {
		return "" // it is no template
	}
	for _, translation := range e.Translations {
		for _, form := range formMark().Split(translation, -1) {
			if fault := placeholderFault(placeholders(english), form); fault != "" {
				return fault
			}
		}
	}
	return ""
}

// placeholders lists them with their parts and without their forms: "target.place".
func placeholders(template phrase.Template) (all []string) {
	template.Fill(func(name, part string) string {
		name, part, _ = CutForm(name, part)
		all = append(all, strings.TrimSuffix(name+"."+part, "."))
		return name
	})
	return all
}

// placeholderFault lets {n} go unsaid, as in "one card".
func placeholderFault(wanted []string, translation string) string {
	template, err := phrase.Parse(translation)
	if err != nil {
		return err.Error()
	}
	given := placeholders(template)
	for _, name := range given {
		if !slices.Contains(wanted, name) {
			return "it has {" + name + "}, which the English has not"
		}
	}
	for _, name := range wanted {
		if name != "n" && !slices.Contains(given, name) {
			return "it lacks {" + name + "}"
		}
	}
	return ""
}

var escapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`, "\t", `\t`, "\r", `\r`)

// Marshal writes the file, in UTF-8.
func (c *Catalogue) Marshal() []byte {
	var out strings.Builder
	write := func(keyword, text string) { out.WriteString(keyword + ` "` + escapes.Replace(text) + "\"\n") }
	for _, e := range slices.Insert(slices.Clone(c.Entries), 0, c.Header) {
		if e == nil {
			continue
		}
		for _, comment := range e.Comments {
			out.WriteString(comment + "\n")
		}
		if e.Context != "" {
			write("msgctxt", e.Context)
		}
		switch write("msgid", e.Text); {
		case e == c.Header:
			write("msgstr", "")
			for line := range strings.Lines(charset().ReplaceAllString(e.Translations[0], "charset=UTF-8")) {
				out.WriteString(`"` + escapes.Replace(line) + "\"\n")
			}
		case e.Plural == "":
			write("msgstr", e.Translations[0])
		default:
			write("msgid_plural", e.Plural)
			for i, translation := range e.Translations {
				write("msgstr["+strconv.Itoa(i)+"]", translation)
			}
		}
		out.WriteString("\n")
	}
	for _, comment := range c.closing {
		out.WriteString(comment + "\n")
	}
	return []byte(strings.TrimRight(out.String(), "\n") + "\n")
}
