package runtime

import (
	"slices"

	"github.com/grimoire-engine/grimoire/internal/lang"
	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// Result is how a game ended. Its lists go in seat order.
type Result struct {
	// Winners is empty if nobody won.
	Winners []string `json:"winners"`
	// Reason is the id of the game's message for this ending, "resigned", or empty.
	Reason string `json:"reason,omitempty"`
	// Text says who won and why.
	Text string `json:"text"`
	// Args are those of the message that Reason names, for translating.
	Args map[string]Value `json:"args,omitempty"`
	// Scores holds the track PLAYER.score, if the game has it.
	Scores  []int     `json:"scores,omitempty"`
	Payoffs []float64 `json:"payoffs"`
	// Sheet is the score sheet, if the game keeps one.
	Sheet []ScoreLine `json:"sheet,omitempty"`
	// Unknown names the players whose score rests on what a record leaves out. Only
	// [Replay.Result] sets it; such points are then 0, and null in JSON.
	Unknown []string `json:"unknown,omitempty"`
	// WinnersUnknown means the same of the winners, which are then empty.
	WinnersUnknown bool `json:"winnersUnknown,omitempty"`

	players []string
	lang    *lang.Language
	names   model.DisplayNames
}

// ScoreLine is one category of a score sheet.
type ScoreLine struct {
	Category string `json:"category"`
	// Label is the category in words, in a language other than English.
	Label  string `json:"label,omitempty"`
	Points []int  `json:"points"`
	// Unknown names the players whose points rest on a piece that a record left unknown.
	Unknown []string `json:"unknown,omitempty"`
}

// Result is nil until the game is over. All of it is public.
func (g *Game) Result() *Result { return g.result(table.Onlooker) }

func (g *Game) result(viewer int) *Result {
	core, m := g.core().Result(), g.model()
	if core == nil {
		return nil
	}
	t := g.core().Table()
	result := &Result{Winners: m.SeatIDs(core.Winners), Payoffs: slices.Clone(core.Payoffs), lang: m.Lang, names: m.DisplayNames}
	result.Text = result.winnersInWords()
	if core.Reason != table.None {
		message := m.Messages[core.Reason]
		args := each(core.Args, func(arg table.Told) table.Told { return arg.For(viewer) })
		result.Reason, result.Text = message.ID, result.Text+": "+m.Fill(message.Template, message.Args, args)
		result.Args = namedValues(m, message.Args, args)
	} else if core.Resigned {
		result.Reason, result.Text = "resigned", result.Text+": "+m.Lang.Count(t.Resigned.Len(), "{players} resigned", "{players} resigned", m.SeatsWords(t.Resigned))
		result.Args = namedValues(m, []string{"players"}, []table.Told{t.Tell(table.PlayersOf(t.Resigned))})
	}
	if m.Score != nil {
		result.Scores = make([]int, t.Players)
		for seat := range result.Scores {
			result.Scores[seat] = t.Number(m.Score, seat)
		}
	}
	result.Sheet = slices.Grow(result.Sheet, len(t.Sheet))
	for _, line := range t.Sheet {
		result.Sheet = append(result.Sheet, ScoreLine{Category: line.Category, Points: slices.Clone(line.Points)})
		if m.Lang != nil {
			result.Sheet[len(result.Sheet)-1].Label = m.Word(line.Category, "")
		}
		if line.Doubted != 0 {
			result.Sheet[len(result.Sheet)-1].Unknown = m.SeatIDs(line.Doubted)
		}
	}
	return result
}

func (r *Result) winnersInWords() string {
	l, winners := r.lang, r.names.OfEach(r.Winners)
	if len(winners) == 0 {
		return l.Say("nobody wins")
	}
	return l.Count(len(winners), "{players} wins", "{players} win", l.Join(winners))
}
