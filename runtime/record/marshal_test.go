package record

import (
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestStandardFormIsKept(t *testing.T) {
	assert.Equal(t, standard, string(parseOne(t, standard).Marshal()))
}

const commented = `# c1

# c2
---
# c3
players: # c4
  # c5
  - red # c6
  - green # c7
  # c8

game: x
variants: [] # c9
moves:
  - # c10
  - expect: # c11
      # c12
      a: [1, # c13
        2] # c14
      b: [ # c24
        ]
  # c15

  # c16
  - red: pass # c17
    # c18
  - # c19
    green: pass
  - # c20
# c21

# c22
---
# c23
`

func TestEveryCommentIsKept(t *testing.T) {
	marks := regexp.MustCompile(`# c\d+`)
	once := string(parseOne(t, commented).Marshal())
	assert.Contains(t, once, "  # c16\n  - red: pass # c17\n")
	assert.ElementsMatch(t, marks.FindAllString(commented, -1), marks.FindAllString(once, -1), once)
	assert.Equal(t, once, string(parseOne(t, once).Marshal()))
}

func TestAListInTheHeadersMetaKeepsItsLines(t *testing.T) {
	for _, meta := range []string{
		"meta: {bots: [human], remarks: [{move: 1, text: a}, {text: b}]}\n",
		"meta: # notes\n  bots: [human]\n  remarks:\n    - {move: 1, text: a}\n    - {text: b}\n",
	} {
		text := "format: 1\ngame: x\n" + meta + "moves: []\n"
		r := parseOne(t, text)
		assert.Equal(t, text, string(r.Marshal()))
		assert.Equal(t, "b", r.Meta.Get("remarks").Items[1].Get("text").Text)
	}
}
