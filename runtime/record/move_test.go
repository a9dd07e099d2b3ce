package record

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var standardMoves = map[string]string{
	"  Pass ":                            "Pass",
	"play bid = 1  cards= a , b":         "play bid=1 cards=a,b",
	"play\u00A01 a, b":                   "play 1 a,b",
	"play bid=1, cards=a,":               "play bid=1 cards=a",
	"play cards= bid=1":                  "play cards= bid=1",
	"play cards = bid = 1":               "play cards= bid=1",
	"play cards=[a, b] bid=1 more=[]":    "play cards=a,b bid=1 more=",
	"play [] cards=[] 1":                 "play [] cards=[] 1",
	`give to="Équipe 2" card="a"`:        `give to="Équipe 2" card=a`,
	"give “a, b”,'c d',‘it’s x’ l'épée":  `give "a, b","c d","it’s x" l'épée`,
	`say text="a \"b\"\n" path="C:\d r"`: `say text="a \"b\"\n" path="C:\\d r"`,
	`keep card=_ other=""`:               `keep card=_ other=""`,
}

func TestParseMove(t *testing.T) {
	move, err := ParseMove(`play 1 cards=a,"b c" none=`)
	require.NoError(t, err)
	assert.Equal(t, Move{"play", []Field{{"", []string{"1"}}, {"cards", []string{"a", "b c"}}, {"none", nil}}}, move)

	for text, want := range standardMoves {
		move, err := ParseMove(text)
		require.NoError(t, err, text)
		assert.Equal(t, want, move.String())
	}
}

func TestMalformedMoves(t *testing.T) {
	for text, want := range map[string]string{
		" ": "empty", "bid=1": "verb", `play "a`: "quote", "play a=[b": "not closed",
		"play a==1": `stray "="`, "play a,,b": `stray ","`, "play a=b=c": `stray "="`,
	} {
		_, err := ParseMove(text)
		assert.ErrorContains(t, err, want, text)
	}
}

func TestMoveIsTextInJSON(t *testing.T) {
	const text = `["play bid=1",""]`
	var moves []Move
	require.NoError(t, json.Unmarshal([]byte(text), &moves))
	assert.Equal(t, []Move{{"play", []Field{{"bid", []string{"1"}}}}, {}}, moves)
	back, err := json.Marshal(moves)
	require.NoError(t, err)
	assert.JSONEq(t, text, string(back))
	assert.Error(t, json.Unmarshal([]byte(`["a=1"]`), &moves))
}

func FuzzParseMove(f *testing.F) {
	for text := range standardMoves {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if move, err := ParseMove(text); err == nil {
			again, err := ParseMove(move.String())
			require.NoError(t, err)
			require.Equal(t, move, again)
		}
	})
}
