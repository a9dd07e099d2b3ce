package hotseat

import (
	"fmt"
	"slices"

	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// Human stands for a person in a list of bots.
const Human = "human"

// lineupKey is where a record's meta names who played, as in the records of a study.
const lineupKey = "bots"

// Lineup names the bot in each seat, or Human.
type Lineup []string

// NewLineup fills the seats from a list that repeats. A short list without Human leaves
// the first seat to a person. With no list, all sit as a saved game's meta says.
func NewLineup(bots []string, seats int, saved *record.Meta) (Lineup, error) {
	if len(bots) > seats {
		return nil, fmt.Errorf("--bots lists %d for %d seats", len(bots), seats)
	}
	if len(bots) == 0 {
		if before := saved.Get(lineupKey); before != nil && len(before.Items) == seats {
			for _, item := range before.Items {
				bots = append(bots, item.Text)
			}
		}
		// People take over a game that only bots played.
		if !slices.Contains(bots, Human) {
			bots = []string{Human}
		}
	}
	var lineup Lineup
	if len(bots) < seats && !slices.Contains(bots, Human) {
		lineup = Lineup{Human}
	}
	return append(lineup, slices.Repeat(bots, seats)...)[:seats], nil
}

// Save writes the game with the meta that it came with, and notes there who plays.
func (l Lineup) Save(game *runtime.Game, meta *record.Meta) ([]byte, error) {
	rec, err := game.Record(runtime.Referee)
	if err != nil {
		return nil, err
	}
	rec.Meta = meta
	hasBots := slices.ContainsFunc(l, func(name string) bool { return name != Human })
	if meta.Get(lineupKey) == nil && !hasBots || meta != nil && meta.Shape != record.Mapping {
		return rec.Marshal(), nil
	}
	seated := record.Meta{Key: lineupKey, Shape: record.List}
	for _, name := range l {
		seated.Items = append(seated.Items, record.Meta{Text: name})
	}
	rec.Meta = &record.Meta{Shape: record.Mapping, Items: []record.Meta{seated}}
	if meta != nil {
		others := slices.DeleteFunc(slices.Clone(meta.Items), func(item record.Meta) bool { return item.Key == lineupKey })
		rec.Meta.Items = append(rec.Meta.Items, others...)
	}
	return rec.Marshal(), nil
}
