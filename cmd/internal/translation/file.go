package translation

import (
	"cmp"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/lang"
)

// pluralRules are gettext's, by the languages that have them.
var pluralRules = map[string]string{
	"fr pt-br":          "nplurals=2; plural=(n > 1);",
	"id ja ko th vi zh": "nplurals=1; plural=0;",
	"cs sk":             "nplurals=3; plural=(n==1) ? 0 : (n>=2 && n<=4) ? 1 : 2;",
	"pl":                "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);",
	"be hr ru sr uk":    "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);",
	"lt":                "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && (n%100<10 || n%100>=20) ? 1 : 2);",
	"ro":                "nplurals=3; plural=n==1 ? 0 : (n==0 || (n%100 > 0 && n%100 < 20)) ? 1 : 2;",
	"sl":                "nplurals=4; plural=(n%100==1 ? 0 : n%100==2 ? 1 : n%100==3 || n%100==4 ? 2 : 3);",
	"ar":                "nplurals=6; plural=n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5;",
}

// Empty is a file with no text yet.
func Empty(code string) []byte {
	rule := ""
	for _, wanted := range lang.Fallbacks(code) {
		for codes, theirs := range pluralRules {
			if slices.Contains(strings.Fields(codes), wanted) {
				rule = cmp.Or(rule, theirs)
			}
		}
	}
	header := "Language: " + code + "\nMIME-Version: 1.0\nContent-Type: text/plain; charset=UTF-8\nContent-Transfer-Encoding: 8bit\n" +
		"Plural-Forms: " + cmp.Or(rule, "nplurals=2; plural=(n != 1);") + "\n"
	return (&lang.Catalogue{Header: &lang.Entry{Translations: []string{header}, Comments: []string{
		"# Keep each {placeholder}. What is left empty is shown in English.",
		`# A text may have forms, as "der Stapel | dat: dem Stapel", which another asks for as {zone:dat}.`}}}).Marshal()
}

// notes tell a translator what a context is for, once.
var notes = map[string]string{
	lang.Place:  "#. A zone, a track or a die, as it reads within a sentence.",
	lang.Rule:   "#. The heading of a rule in the printed reference.",
	lang.Noun:   "#. What a zone's pieces are called, as in 3 cards.",
	lang.Word:   "#. An id that players get to read.",
	lang.Typing: "#. What players may type for a verb or a field, with commas between.",
	"":          "#. From here on the words are the engine's, and the same for every game.",
}

// Add appends an empty entry for each text that a file has none for. It takes nothing away.
func Add(c *lang.Catalogue, texts []lang.Key) (added int) {
	has, noted := map[lang.Key]bool{}, map[string]bool{}
	for _, entry := range c.Entries {
		has[lang.Key{Context: entry.Context, Text: entry.Text}], noted[entry.Context] = true, true
	}
	for _, key := range texts {
		if has[lang.Key{Context: key.Context, Text: key.Text}] {
			continue
		}
		entry := &lang.Entry{Key: key, Translations: []string{""}}
		if key.Plural != "" {
			entry.Translations = make([]string, c.Plurals)
		}
		if note := notes[key.Context]; note != "" && !noted[key.Context] {
			entry.Comments = []string{note}
		}
		has[lang.Key{Context: key.Context, Text: key.Text}], noted[key.Context] = true, true
		c.Entries, added = append(c.Entries, entry), added+1
	}
	return added
}
