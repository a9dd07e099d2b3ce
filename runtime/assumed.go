package runtime

import (
	"encoding/json"
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// Result is the game's result without what was only guessed: see [Result.Unknown]
// and [Result.WinnersUnknown]. It is nil unless the game is over.
func (r *Replay) Result() *Result {
	result := r.Game.Result()
	if result == nil || r.Guesses == 0 {
		return result
	}
	players := r.Game.Rules().Players()
	result.players = players
	for i := range result.Sheet {
		if r.pointsInDoubt {
			result.Sheet[i].Unknown = players
		}
	}
	for seat := range result.Scores {
		unknown := len(result.Sheet) == 0
		for _, line := range result.Sheet {
			if slices.Contains(line.Unknown, players[seat]) {
				line.Points[seat], unknown = 0, true
			}
		}
		if unknown {
			result.Unknown, result.Scores[seat] = append(result.Unknown, players[seat]), 0
		}
	}
	// A reason's arguments and the payoffs may hold any guess.
	result.Payoffs = nil
	if result.Reason != "resigned" {
		result.Reason, result.Args, result.Text = "", nil, result.winnersInWords()
	}
	if r.otherWinners {
		result.Winners, result.WinnersUnknown = []string{}, true
		result.Reason, result.Args, result.Text = "", nil, result.lang.Say("the game is over, and who won depends on what the record leaves out")
	}
	return result
}

// View is the position where the record stops, with [Replay.Result] as its result
// and no score that rests on a guess. If Guesses is not 0 the rest is one position
// of several that may fit.
func (r *Replay) View(viewer string) *View {
	view := r.Game.View(viewer)
	if view.Result == nil || r.Guesses == 0 {
		return view
	}
	view.Result = r.Result()
	for i, variable := range view.Variables {
		if variable.ID == "score" && slices.Contains(view.Result.Unknown, variable.Owner) {
			view.Variables[i].Value = Value{Type: typeNames[table.Withheld], Text: "?"}
		}
	}
	return view
}

// MarshalJSON writes null for points that are unknown.
func (r *Result) MarshalJSON() ([]byte, error) {
	type plain Result
	if r.Unknown == nil {
		return json.Marshal((*plain)(r))
	}
	known := func(points []int, unknown []string) []*int {
		shown := make([]*int, len(points))
		for seat := range points {
			if seat >= len(r.players) || !slices.Contains(unknown, r.players[seat]) {
				shown[seat] = &points[seat]
			}
		}
		return shown
	}
	type line struct {
		ScoreLine
		Points []*int `json:"points"`
	}
	return json.Marshal(struct {
		*plain
		Scores []*int `json:"scores"`
		Sheet  []line `json:"sheet,omitempty"`
	}{(*plain)(r), known(r.Scores, r.Unknown), each(r.Sheet, func(l ScoreLine) line { return line{l, known(l.Points, l.Unknown)} })})
}
