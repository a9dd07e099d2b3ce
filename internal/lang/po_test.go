package lang_test

import (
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
	for translation, fault := range map[string]string{"gewinnt": "it lacks {who}", "{wer} gewinnt": "it has {wer}", "{who gewinnt": "{"} {
		l := speak(t, "msgid \"{who} wins\"\nmsgstr \""+translation+"\"\n")
		assert.Contains(t, l.Catalogues[0].Fault(l.Catalogues[0].Entries[0]), fault)
		assert.Equal(t, "Bo wins", l.Say("{who} wins", "Bo"))
	}
}

func TestABrokenFileIsRefusedWithItsLine(t *testing.T) {
	header := func(rule string) string {
		return "\nmsgid \"\"\nmsgstr \"Plural-Forms: nplurals=2; plural=" + rule + ";\\n\"\n"
	}
	for _, text := range []string{"\nmsgstr \"a\"", "\n\"a\"", "\nmsgid \"a\"", "msgid \"a\"\nmsgstr \"a \"b\"\"", header("n%0"), header("(n"), header("n>1 ? 5 : 0")} {
		_, err := lang.Parse("x.po", []byte(text))
		assert.ErrorContains(t, err, "x.po:2: ", text)
	}
}
