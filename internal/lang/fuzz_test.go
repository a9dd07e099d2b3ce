package lang_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/internal/lang"
)

// A file is refused by its line, or can be spoken and survives being written.
func FuzzTranslation(f *testing.F) {
	f.Add(`msgid ""
msgstr "Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\n"

# A note
msgctxt "noun"
msgid "card"
msgid_plural "cards"
msgstr[0] "karta | acc: kartę"
msgstr[1] "karty"
msgstr[2] "kart"

#, fuzzy
msgid "{player} draws "
"{pieces}"
msgstr "{player} dobiera {pieces:acc}"
`)
	f.Add("msgid \"{a} and {b}\"\r\nmsgstr \"{b}\\t\\\"{a}\"\r\n#~ msgid \"old\"")
	f.Fuzz(func(t *testing.T, text string) {
		catalogue, err := lang.Parse("x.po", []byte(text))
		if err != nil {
			require.Regexp(t, `^x\.po:\d+: `, err.Error())
			return
		}
		language := &lang.Language{Code: "x", Catalogues: []*lang.Catalogue{catalogue}}
		for _, entry := range catalogue.Entries {
			for _, n := range []int{0, 1, 2, 112, -1} {
				language.Form(entry.Key, n, "acc")
			}
		}
		again, err := lang.Parse("x.po", catalogue.Marshal())
		require.NoError(t, err)
		require.Len(t, again.Entries, len(catalogue.Entries))
		for i, entry := range catalogue.Entries {
			require.Equal(t, entry.Key, again.Entries[i].Key)
			require.Equal(t, entry.IsDone(), again.Entries[i].IsDone())
		}
	})
}
