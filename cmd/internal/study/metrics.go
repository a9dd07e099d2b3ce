package study

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/cmd/internal/study/stats"
	"github.com/grimoire-engine/grimoire/internal/spelling"
)

// The sections, which head the figures.
const (
	ResultsSection  = "Results"
	LengthSection   = "Length"
	RolesSection    = "Roles"
	EndingsSection  = "Endings"
	ScoresSection   = "Scores"
	PlaysSection    = "Cards played"
	CardWinsSection = "Wins by card"
)

// Sections lists them by their weight for a designer.
var Sections = []string{ResultsSection, LengthSection, RolesSection, EndingsSection, ScoresSection, PlaysSection, CardWinsSection}

// Metric is one figure under the base and under a variant.
type Metric struct {
	Name string `json:"name"`
	// Label names it for people, and Section is its heading.
	Label   string `json:"label"`
	Section string `json:"section"`
	// Arm is the variant's label, which tells a sweep's values apart.
	Arm     string       `json:"arm"`
	IsRate  bool         `json:"rate"`
	Base    stats.Number `json:"base"`
	Variant stats.Number `json:"variant"`
	// Low and High bound Change, which is Variant less Base.
	Change  stats.Number `json:"change"`
	Low     stats.Number `json:"low"`
	High    stats.Number `json:"high"`
	Verdict Verdict      `json:"verdict"`

	pairs stats.Pairs
}

// IsWins reports that the figure is how often a seat, a bot, a role or a card's player wins.
func (m *Metric) IsWins() bool { return strings.HasPrefix(m.Name, "wins.") }

// describe names a figure for programs and for people, and leaves its numbers empty.
func describe(k key, s Subject, bots []string) Metric {
	mean := func(section, name, label string) Metric { return Metric{Section: section, Name: name, Label: label} }
	rate := func(section, name, label string) Metric {
		return Metric{Section: section, Name: name, Label: label, IsRate: true}
	}
	switch k.group {
	case length:
		return mean(LengthSection, "moves", "moves a game")
	case unfinished:
		return rate(ResultsSection, "unfinished", "unfinished games")
	case draws:
		return rate(ResultsSection, "draws", "games that nobody won")
	case seatWins:
		return rate(ResultsSection, "wins.seat."+s.seat(k.place), "wins for "+s.seat(k.place))
	case botWins:
		return rate(ResultsSection, "wins.bot."+botName(bots, k), "wins for "+botName(bots, k))
	case roleWins:
		return rate(RolesSection, "wins.role."+k.name+"."+k.detail, "wins with "+s.name(k.detail)+" ("+k.name+")")
	case ending:
		return rate(EndingsSection, "ending."+k.name, "ending: "+endingName(k))
	case seatScore:
		return mean(ScoresSection, "score."+s.seat(k.place), "score of "+s.seat(k.place))
	case category:
		return mean(ScoresSection, "points."+k.name, "points for "+k.name)
	case plays:
		return mean(PlaysSection, "plays."+k.name, "plays of "+s.name(k.name)+" a game")
	case playedWins:
		return rate(CardWinsSection, "wins.played."+k.name, "wins after playing "+s.name(k.name))
	}
	return rate(CardWinsSection, "wins.held."+k.name, "wins holding "+s.name(k.name))
}

// keyNamed undoes [describe]. Endings, categories and roles are known only once they have come up.
func keyNamed(name string, s Subject, bots []string) (key, error) {
	keys := []key{{group: length}, {group: unfinished}, {group: draws}}
	for seat := range s.Seats {
		keys = append(keys, key{group: seatWins, place: seat + 1}, key{group: seatScore, place: seat + 1})
	}
	for i, bot := range bots {
		keys = append(keys, key{group: botWins, place: i + 1, name: bot})
	}
	for _, card := range s.Cards {
		keys = append(keys, key{group: plays, name: card.ID}, key{group: playedWins, name: card.ID}, key{group: heldWins, name: card.ID})
	}
	_, rest, _ := strings.Cut(name, ".")
	role, value, _ := strings.Cut(strings.TrimPrefix(rest, "role."), ".")
	var names []string
	for _, k := range append(keys, key{group: ending, name: rest}, key{group: category, name: rest}, key{group: roleWins, name: role, detail: value}) {
		if names = append(names, describe(k, s, bots).Name); names[len(names)-1] == name {
			return k, nil
		}
	}
	if hint := spelling.Hint(name, names[:len(keys)]); hint != "" {
		return key{}, fmt.Errorf("--aim: there is no metric %q%s", name, hint)
	}
	return key{}, fmt.Errorf("--aim: there is no metric %q; some are moves, draws and wins.seat.%s, and compare --json names them all", name, s.seat(1))
}

func (s Subject) name(id string) string { return cmp.Or(s.Names[id], id) }

func (s Subject) seat(place int) string {
	if place < 1 || place > len(s.Seats) {
		return fmt.Sprint("seat ", place)
	}
	return s.Seats[place-1]
}

// botName numbers a bot that is in the list twice.
func botName(bots []string, k key) string {
	if first := slices.Index(bots, k.name); first >= 0 && slices.Contains(bots[first+1:], k.name) {
		return fmt.Sprintf("%s (%d)", k.name, k.place)
	}
	return k.name
}

// NoReason names the ending of games whose script gives no reason.
const NoReason = "no reason given"

func endingName(k key) string { return cmp.Or(k.name, NoReason) }
