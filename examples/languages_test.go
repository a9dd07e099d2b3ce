package examples_test

import (
	"errors"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/runtime"
)

// setupsOf lists a game plain, and then with each of its variants.
func setupsOf(t *testing.T, library *runtime.Library, id string) []runtime.Setup {
	variants, err := library.Variants(id)
	require.NoError(t, err)
	setups := []runtime.Setup{{Game: id}}
	for _, variant := range variants {
		setups = append(setups, runtime.Setup{Game: id, Variants: []string{variant.ID}})
	}
	return setups
}

func playAtRandom(t *testing.T, rules *runtime.Rules, seed, mostMoves int) *runtime.Game {
	lineup := runtime.Lineup{MaxMoves: mostMoves}
	for seat := range rules.Players() {
		policy, err := grimoire.NewBot("random", runtime.SeedOf(uint64(seed+seat)))
		require.NoError(t, err)
		lineup.Policies = append(lineup.Policies, policy)
	}
	game, err := rules.Play(t.Context(), runtime.Config{Seed: runtime.SeedOf(uint64(seed))}, lineup)
	require.NoError(t, err)
	return game
}

func story(game *runtime.Game, viewer string) string {
	var text strings.Builder
	events, _ := game.Log(viewer, 0)
	for _, event := range events {
		if !event.Detail {
			text.WriteString(event.Text + "\n")
		}
	}
	return text.String() + strings.Join(game.View(viewer).Text(), "\n")
}

func saved(t *testing.T, game *runtime.Game) string {
	text, err := game.Save()
	require.NoError(t, err)
	return string(text)
}

var english = regexp.MustCompile(`(?i)\b(the|and|of|to|with|from|is|are|draws?|cards?|wins?|hidden|face|turn)\b|[{}|]`)

func TestTheBuiltInGamesAreTheSameGamesInGerman(t *testing.T) {
	library := grimoire.NewLibrary()
	for _, id := range library.Games() {
		for seed, setup := range setupsOf(t, library, id) {
			rules, err := library.Load(setup)
			require.NoError(t, err)
			german, err := library.WithLanguage("de").Load(setup)
			require.NoError(t, err)
			game, played := playAtRandom(t, rules, seed, 400), playAtRandom(t, german, seed, 400)
			assert.Equal(t, rules.Fingerprint(), german.Fingerprint())
			assert.Equal(t, saved(t, game), saved(t, played))

			translated, err := library.WithLanguage("de").Translate(rules)
			require.NoError(t, err)
			told, err := game.In(translated)
			require.NoError(t, err)
			for _, viewer := range []string{runtime.Referee, runtime.Onlooker, rules.Players()[0]} {
				assert.Equal(t, story(played, viewer), story(told, viewer))
				assert.Regexp(t, english, story(game, viewer), "the game itself stays English")
				for line := range strings.Lines(story(told, viewer)) {
					require.NotRegexp(t, english, line, "%v", setup)
				}
			}
		}
	}
}

const polish = `msgid ""
msgstr "Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\n"

msgctxt "noun"
msgid "spell"
msgid_plural "spells"
msgstr[0] "czar"
msgstr[1] "czary"
msgstr[2] "czarów"

msgid "{player} draws {pieces}"
msgstr "{player} dobiera {pieces}"
`

func dealer(noun string, count int) fstest.MapFS {
	return fstest.MapFS{
		"content/pl.po": {Data: []byte(polish)},
		"content/deal/game.yaml": {Data: []byte(`title: Deal
players: 2
components:
  spells: {into: deck, list: [{id: spark, copies: 20}, {id: frost, copies: 20}]}
zones:
  deck: {type: pile, shuffled: true, ` + noun + `}
  PLAYER.hand: {type: hand, ` + noun + `}
verbs:
  pass: {label: Pass}
`)},
		"scripts/deal/main.lua": {Data: fmt.Appendf(nil, "function steps.setup()\n  game.deck:deal(players[1].hand, %d)\n  ask(players[1], offer.pass())\nend\n", count)},
	}
}

func dealIn(t *testing.T, code, noun string, count int) string {
	rules, err := grimoire.NewLibrary(dealer(noun, count)).WithLanguage(code).Load(runtime.Setup{Game: "deal"})
	require.NoError(t, err)
	game, err := rules.Start(runtime.Config{})
	require.NoError(t, err)
	return story(game, "green")
}

func TestALanguageWithOtherPluralsNeedsOnlyAFile(t *testing.T) {
	for count, noun := range map[int]string{1: "czar", 2: "czary", 5: "czarów", 12: "czarów", 22: "czary"} {
		assert.Contains(t, dealIn(t, "pl", "noun: spell", count), fmt.Sprintf("red dobiera %d %s\n", count, noun))
	}
}

func TestANounOfAnotherLanguageGetsNoEnglishPlural(t *testing.T) {
	assert.Contains(t, dealIn(t, "", "noun: Zauber, plural: Zauber", 4), "red draws 4 Zauber\n")
	assert.Contains(t, dealIn(t, "de-AT", "noun: Zauber", 4), "red zieht 4 Zauber\n")
	assert.Contains(t, dealIn(t, "de", "noun: Rune, plural: Runen", 4), "red zieht 4 Runen\n")
	assert.Contains(t, dealIn(t, "tlh", "noun: spell", 4), "red draws 4 spells\n")
}

func TestAHostCanWordAnEndingAndAHintByItself(t *testing.T) {
	rules, err := grimoire.NewLibrary().Load(runtime.Setup{Game: "shazamm"})
	require.NoError(t, err)
	game, err := rules.Start(runtime.Config{})
	require.NoError(t, err)
	refusal, _ := errors.AsType[*runtime.Refusal](game.Apply("red", runtime.Move{Verb: "plya"}))
	require.NotNil(t, refusal)
	assert.Equal(t, "play", refusal.Args["suggestion"].Text)

	result := playAtRandom(t, rules, 1, 400).Result()
	require.NotEmpty(t, result.Args)
	var worded string
	for _, message := range rules.Describe().Messages {
		if message.ID == result.Reason {
			worded = message.Text
		}
	}
	for name, value := range result.Args {
		worded = strings.ReplaceAll(worded, "{"+name+"}", value.Text)
	}
	assert.Equal(t, result.Winners[0]+" wins: "+worded, result.Text)
}

func TestOnlyAGamesOwnRulesMayTellIt(t *testing.T) {
	library := grimoire.NewLibrary()
	rules, err := library.Load(runtime.Setup{Game: "shazamm"})
	require.NoError(t, err)
	other, err := library.WithLanguage("de").Load(runtime.Setup{Game: "schatten"})
	require.NoError(t, err)
	_, err = playAtRandom(t, rules, 1, 400).In(other)
	assert.ErrorContains(t, err, "other rules")
}

func TestWhatALanguageLacksIsProperEnglish(t *testing.T) {
	begun := fstest.MapFS{"content/fr.po": {Data: []byte("msgid \"Menu\"\nmsgstr \"Carte\"\n")}}
	library := grimoire.NewLibrary(begun, os.DirFS("."))
	for _, id := range []string{"hints", "turnier", "schatten"} {
		rules, err := library.Load(runtime.Setup{Game: id})
		require.NoError(t, err)
		french, err := library.WithLanguage("fr").Translate(rules)
		require.NoError(t, err)
		game := playAtRandom(t, rules, 1, 400)
		told, err := game.In(french)
		require.NoError(t, err)
		assert.Equal(t, story(game, "red"), story(told, "red"))
	}
}

func TestAPhraseMayAskForAFormOfItsPlayer(t *testing.T) {
	files := dealer("noun: spell", 1)
	files["content/pl.po"].Data = []byte("msgctxt \"phrase\"\nmsgid \"{player}'s hand\"\nmsgstr \"ręka {player:gen}\"\n")
	files["scripts/deal/main.lua"].Data = []byte("function steps.setup() game.deck[1]:move_to(players[1].hand) ask(players[1], offer.pass()) end")
	rules, err := grimoire.NewLibrary(files).WithLanguage("pl").Load(runtime.Setup{Game: "deal"})
	require.NoError(t, err)
	game, err := rules.Start(runtime.Config{})
	require.NoError(t, err)
	events, _ := game.Log("red", 0)
	assert.Contains(t, fmt.Sprint(events), "to ręka red")
}
