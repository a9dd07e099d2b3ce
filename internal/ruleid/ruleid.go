// Package ruleid names the rules that every game has, beside its own.
package ruleid

import "github.com/grimoire-engine/grimoire/internal/lang"

// The ids that refusals and verdicts cite.
const (
	Turn     = "turn"
	Move     = "move"
	GameOver = "game-over"
	Chance   = "chance"
	Expect   = "expect"
	Refuse   = "refuse"
	Result   = "result"
)

var texts = map[string]string{
	Turn:     lang.Mark("A player moves only when asked."),
	Move:     lang.Mark("A move is one of the verbs on offer, with its fields."),
	GameOver: lang.Mark("No move follows the end of the game."),
	Chance:   "Each listed outcome must be possible, and must be drawn by the end of the next move.",
	Expect:   "An expect entry describes the position in which the next move is made.",
	Refuse:   "A refuse entry names a move that is illegal at the open question.",
	Result:   "A result says that the game is over, and who won.",
}

// Text is what one of these rules says. It is empty for any other id.
func Text(id string) string { return texts[id] }

// All lists the ids, which no game may declare.
func All() []string { return append(OfMoves(), Chance, Expect, Refuse, Result) }

// OfMoves lists the rules that can refuse a move. The others judge a record's other entries.
func OfMoves() []string { return []string{Turn, Move, GameOver} }
