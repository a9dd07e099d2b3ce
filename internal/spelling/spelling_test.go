package spelling

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestNearest(t *testing.T) {
	known := []string{"boost", "loser-wins", "bid", "mana"}
	for word, want := range map[string]string{
		"bost": "boost", "Loser_Wins": "loser-wins", "bdi": "bid", "fireball": "", "x": "",
	} {
		assert.Equal(t, want, Nearest(word, known), word)
	}
}
