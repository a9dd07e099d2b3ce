package lang_test

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/internal/lang"
)

func speak(t *testing.T, text string) *lang.Language {
	c, err := lang.Parse("x.po", []byte(text))
	require.NoError(t, err)
	return &lang.Language{Code: "x", Catalogues: []*lang.Catalogue{c}}
}

func TestAFileAsTranslatorsToolsSaveIt(t *testing.T) {
	l := speak(t, "#: game.yaml:3\r\nmsgid \"\"\r\n\"{who} takes \"\r\n\"{what}\"\r\nmsgstr \"\"\r\n\"\\\"{what:acc}\\\" \"\r\n\"nimmt {who}\"\r\n"+
		"\r\n#, fuzzy\r\n#| msgid \"old\"\r\nmsgid \"a guess\"\r\nmsgstr \"geraten\"\r\nmsgid \"the dragon\"\r\nmsgstr \"der Drache | acc: den Drachen\"\r\n")
	for _, l := range []*lang.Language{l, speak(t, string(l.Catalogues[0].Marshal()))} {
		assert.Equal(t, `"den Drachen" nimmt {what}`, l.Say("{who} takes {what}", "{what}", l.Phrase("the dragon")))
		assert.Equal(t, "der Drache", l.Say("the dragon"))
		assert.Equal(t, "a guess", l.Say("a guess"))
	}
}

func TestAnEntryWithAFaultIsShownInEnglish(t *testing.T) {
	for translation, fault := range map[string]string{"gewinnt": "it lacks {who}", "{wer} gewinnt": "it has {wer}", "{who gewinnt": "{", "{who.Name} gewinnt": "it has {who.Name}"} {
		l := speak(t, "msgid \"{who} wins\"\nmsgstr \""+translation+"\"\n")
		assert.Contains(t, l.Catalogues[0].Fault(l.Catalogues[0].Entries[0]), fault)
		assert.Equal(t, "Bo wins", l.Say("{who} wins", "Bo"))
	}
}

func TestABrokenFileIsRefusedWithItsLine(t *testing.T) {
	header := func(rule string) string {
		return "\nmsgid \"\"\nmsgstr \"Plural-Forms: nplurals=2; plural=" + rule + ";\\n\"\n"
	}
	for _, text := range []string{"\nmsgstr \"a\"", "\n\"a\"", "\nmsgid \"a\"", "msgid \"a\"\nmsgstr \"a \"b\"\"", header("n%0"), header("(n"), header("n>1 ? 5 : 0"),
		"\nmsgid \"\"\nmsgstr \"Content-Type: text/plain; charset=KOI8-R\\n\"", "msgid \"a\"\nmsgstr[0] \"b\"\nmsgstr[1] \"c\""} {
		_, err := lang.Parse("x.po", []byte(text))
		assert.ErrorContains(t, err, "x.po:2: ", text)
	}
}

func TestFormsOutOfOrderAreRefused(t *testing.T) {
	_, err := lang.Parse("x.po", []byte("msgid \"a\"\nmsgid_plural \"as\"\nmsgstr[1] \"many\"\nmsgstr[0] \"one\"\n"))
	assert.ErrorContains(t, err, "x.po:3: ")
}

func TestALoneBracketIsText(t *testing.T) {
	assert.Equal(t, "dans [1, 5[", speak(t, "msgid \"in range\"\nmsgstr \"dans [1, 5[\"\n").Say("in range"))
}

func TestAnEntryOutOfUseKeepsItsFuzzyMarkToItself(t *testing.T) {
	assert.Equal(t, "oui", speak(t, "#, fuzzy\n#~ msgid \"old\"\n#~ msgstr \"vieux\"\n\nmsgid \"yes\"\nmsgstr \"oui\"\n").Say("yes"))
}

func TestAWrittenFileSaysThatItIsUTF8(t *testing.T) {
	l := speak(t, "msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=ISO-8859-1\\n\"\n")
	assert.Contains(t, string(l.Catalogues[0].Marshal()), `charset=UTF-8\n`)
}

// The forms for 0 to 25 are those that Python's gettext gives.
func TestPluralRulesWithGroups(t *testing.T) {
	for rule, forms := range map[string]string{
		"(n==1 ? 0 : (n%10>=2 && n%10<=4) && (n%100<12 || n%100>14) ? 1 : n!=1 && (n%10>=0 && n%10<=1) || (n%10>=5 && n%10<=9) || (n%100>=12 && n%100<=14) ? 2 : 3)": "20111222222222222222221112",
		"(n==0 || n==1) && (n<5 || n>20) ? 0 : 1": "00111111111111111111111111",
	} {
		c, chosen := speak(t, "msgid \"\"\nmsgstr \"Plural-Forms: nplurals=4; plural="+rule+";\\n\"\n").Catalogues[0], ""
		for n := range 26 {
			chosen += strconv.Itoa(c.PluralIndex(n))
		}
		assert.Equal(t, forms, chosen, rule)
	}
}
