package choice

import (
	"strconv"

	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// Turning marks a field as a piece's rotation. It is zero for any other.
type Turning struct {
	Piece table.Piece
	// Period is the turn after which the piece looks as it did. Only lesser ones are listed.
	Period int
}

// least gives the listed rotation that a word comes to, so that notes may say 180 of a straight road.
func (t Turning) least(word string) string {
	if t.Period == 0 {
		return word
	}
	if n, err := strconv.Atoi(word); err == nil && n >= 0 && n < model.FullTurn {
		return strconv.Itoa(n % t.Period)
	}
	return word
}
