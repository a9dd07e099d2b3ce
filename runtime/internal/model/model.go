// Package model joins a game's declarations to a table's indexes: it lays the
// table out, and goes between names, values and words.
package model

import (
	"strconv"

	"github.com/grimoire-engine/grimoire/internal/lang"
	"github.com/grimoire-engine/grimoire/internal/limits"
	"github.com/grimoire-engine/grimoire/internal/phrase"
	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// Model is everything about a game that is not a script. It never changes.
type Model struct {
	Spec *spec.Game
	// Lang is the language of its words, or nil for English.
	Lang    *lang.Language
	Limits  limits.Limits
	Layout  *table.Layout
	Initial *table.State

	Kinds    []Kind
	Verbs    []Verb
	Rules    []Phrase
	Messages []Phrase
	// Zones gives each declared zone's place: one, or one for each seat.
	Zones [][]table.Place
	// Score is the track PLAYER.score, or nil.
	Score *table.Variable
	// Computed holds the computed values, and Readings those of the game and each player.
	Computed []Computed
	Readings []Reading
	// InPlay holds the zones that are in play.
	InPlay []table.Place
	// Rotation is the field that holds how far each piece is turned, or nil.
	Rotation *table.Variable

	KindNames, VerbNames, RuleNames, MessageNames, PlayerNames, PlaceNames, SourceNames Names
	// SeatNames holds the players and the automated seats.
	SeatNames    Names
	DisplayNames DisplayNames

	english      *Model                   // if Lang is set
	zones        map[string][]table.Place // by their ids in the YAML
	cells        Names                    // of boards, by their own names where those are unique
	variables    Names
	growing      []table.Place // the boards that grow
	holders      []Holding
	readingNames Names
}

// Kind is a line of a component list.
type Kind struct {
	*spec.Kind
	List *spec.List
	// Period is the least turn after which it looks as it did: 180 for a straight road.
	Period int
}

// Verb is a kind of move.
type Verb struct {
	*spec.Verb
	Template   phrase.Template
	FieldRules []int // table.None for a field that names no rule
}

// Phrase is a template with the names of its arguments.
type Phrase struct {
	ID       string
	Template phrase.Template // nil for a rule that has no "why"
	Args     []string
}

// Holding is a variable of the game or of one player.
type Holding struct {
	Variable *table.Variable
	Holder   int
}

// New lays out a game and sets out its components.
func New(game *spec.Game, l limits.Limits) (*Model, error) {
	m := &Model{Spec: game, Limits: l, Layout: &table.Layout{Players: len(game.Players), Automated: len(game.Seats) - len(game.Players)}}
	for seat, name := range game.Players {
		m.PlayerNames.add(name, seat)
	}
	for seat, name := range game.Seats {
		m.SeatNames.add(name, seat)
	}
	if err := checkSize(game, l); err != nil {
		return nil, err
	}
	m.addKinds()
	m.addZones()
	m.addDice()
	if err := m.addVariables(); err != nil {
		return nil, err
	}
	m.addComputed()
	m.addPlay()
	if err := m.addPhrases(); err != nil {
		return nil, err
	}
	return m, m.setOut()
}

func (m *Model) addKinds() {
	for i := range m.Spec.Components {
		list := &m.Spec.Components[i]
		for j := range list.Kinds {
			m.KindNames.add(list.Kinds[j].ID, len(m.Kinds))
			m.Kinds = append(m.Kinds, Kind{Kind: &list.Kinds[j], List: list}.withPeriod())
		}
	}
	m.Layout.Kinds = len(m.Kinds)
	for i, kind := range m.Kinds {
		m.KindNames.addAlias(kind.Name, i)
		if number, printed := kind.Keys.Get("number").(float64); printed {
			m.KindNames.addAlias(strconv.FormatFloat(number, 'f', -1, 64), i)
		}
	}
}

func (m *Model) addPhrases() error {
	var failure error
	parse := func(pos problem.Pos, text string) phrase.Template {
		if text == "" {
			return nil
		}
		template, err := phrase.Parse(text)
		if err != nil && failure == nil {
			failure = problem.At(pos, "%v", err)
		}
		return template
	}
	for i, rule := range m.Spec.Rules {
		m.RuleNames.add(rule.ID, i)
		m.Rules = append(m.Rules, Phrase{rule.ID, parse(rule.Pos, rule.Why), rule.Args})
	}
	for i, message := range m.Spec.Messages {
		m.MessageNames.add(message.ID, i)
		m.Messages = append(m.Messages, Phrase{message.ID, parse(message.Pos, message.Text), message.Args})
	}
	for i := range m.Spec.Verbs {
		verb := Verb{Verb: &m.Spec.Verbs[i]}
		verb.Template = parse(verb.Pos, verb.Log)
		for _, field := range verb.Fields {
			verb.FieldRules = append(verb.FieldRules, m.RuleNames.Find(field.Rule))
		}
		m.VerbNames.add(verb.ID, i)
		m.Verbs = append(m.Verbs, verb)
	}
	return failure
}

// setOut creates the components where they start, and shuffles the decks.
func (m *Model) setOut() error {
	t := table.New(m.Layout)
	for i, kind := range m.Kinds {
		for _, zone := range kind.Into {
			for _, place := range m.PlacesOf(zone) {
				for range kind.Copies {
					to := place
					if m.Layout.Spot(place).Shape == table.Board {
						to = t.FirstEmpty(place)
						if to == table.None {
							return problem.At(kind.Pos, "there is no room left in %s for %s", zone, kind.ID)
						}
					}
					t.Create(table.Kind(i), to, m.Layout.Spot(place).Owner)
				}
			}
		}
	}
	for i, zone := range m.Spec.Zones {
		for _, place := range m.Zones[i] {
			if zone.Shuffled {
				t.Shuffle(place)
			}
		}
	}
	m.Initial = t.Origin()
	return nil
}

// PlacesOf gives the places of a zone named as in the YAML, such as "PLAYER.deck".
func (m *Model) PlacesOf(id string) []table.Place { return m.zones[id] }

// Prefixed is an id as the YAML declares it.
func Prefixed(scope spec.Scope, id string) string {
	return [...]string{spec.OfGame: "", spec.OfPlayer: "PLAYER.", spec.OfPiece: "PIECE."}[scope] + id
}

// Home is where a piece of a kind starts, for its owner, or table.None.
func (m *Model) Home(kind table.Kind, owner int) table.Place {
	for _, zone := range m.Kinds[kind].Into {
		for _, place := range m.PlacesOf(zone) {
			if seat := m.Layout.Spot(place).Owner; seat == owner || seat == table.NoSeat {
				return place
			}
		}
	}
	return table.None
}
