package narrate

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestLongLinesFoldBetweenWords(t *testing.T) {
	assert.Equal(t, []string{"  Hand: Clone,", "      Middle, Blaze"}, fold("  Hand: Clone, Middle, Blaze", 19))
	assert.Equal(t, []string{"at=a1|b1|", "    c1|d1"}, fold("at=a1|b1|c1|d1", 10))
	assert.Equal(t, []string{"abcdefghij", "    kl"}, fold("abcdefghijkl", 10))
	assert.Equal(t, []string{"at=a1|b1|c1|d1"}, fold("at=a1|b1|c1|d1", 0))
}
