package validate_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/validate"
)

var lift = fstest.MapFS{
	"content/lift/game.yaml": {Data: []byte("title: Aufzug\nplayers: 2\nverbs: {fahre: {fields: [zahl, richtung]}}\n")},
	"scripts/lift/main.lua": {Data: []byte(`function steps.setup()
  for _, player in ipairs(players) do ask(player, offer.fahre { zahl = number(1, 5), richtung = one_of { "auf", "ab", "mit" } }) end
  return result()
end`)},
}

func TestNotesInGermanReadTheSameUnderAnyLanguage(t *testing.T) {
	library := grimoire.NewLibrary(lift)
	const turnier = "Game: turnier\nPlayers: Sturm, Moos\nSturm wählt Glut\nMoos wählt Frost\n"
	for _, c := range [][2]string{
		{turnier + "Sturm zaubert Vergessen auf Moos", "cast forget Moos"},
		{turnier + "Sturm zieht Zauber", "draw spells"},
		{turnier + "Sturm wirft Feuerball und Spuk ab", "discard fireball,haunt"},
		{"Game: shazamm\nAnna bietet Gebot=4 Karten=Verstärkung", "play bid=4 cards=boost"},
		{"Game: shazamm\nAnna plays 4 Attack Boost Double Attack", `play 4 "Attack Boost","Double Attack"`},
		{"Game: lift\nAnna fahre 3 auf", "fahre 3 auf"},
		{"Game: lift\nAnna fahre 3 mit", "fahre 3 mit"},
	} {
		for _, code := range []string{"", "de"} {
			validator := validate.Validator{Library: library.WithLanguage(code)}
			var last string
			for rec, err := range validator.Read(t.Context(), "notes.txt", []byte(c[0]+"\n"), nil) {
				require.NoError(t, err, c[0])
				last = rec.Entries[len(rec.Entries)-1].MoveText()
			}
			assert.Equal(t, c[1], strings.TrimSpace(last), "%s, under %q", c[0], code)
		}
	}
}
