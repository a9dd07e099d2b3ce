package runtime

import (
	"cmp"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/lang"
	"github.com/grimoire-engine/grimoire/internal/phrase"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// Event is one thing that a viewer was told.
type Event struct {
	// Type is one of those in docs/events.md, such as "move", "log" or "draw".
	Type string `json:"type"`
	// ID is the verb, the message, the track or field, or the die.
	ID string `json:"id,omitempty"`
	// Text is the event in words. Type, ID and Args are the same for translating.
	Text string           `json:"text"`
	Args map[string]Value `json:"args,omitempty"`
	// Player and Move are set for a move.
	Player string `json:"player,omitempty"`
	Move   string `json:"move,omitempty"`
	// Detail marks bookkeeping that a log in the game's words leaves out.
	Detail bool `json:"detail,omitempty"`
	// Glimpse marks faces that a host shows for a moment, and never again.
	Glimpse bool `json:"glimpse,omitempty"`
	// Assumed marks an event of a replay that follows a guess, and may rest on it.
	Assumed bool `json:"assumed,omitempty"`
	// Script is the file and line that caused it, for the referee of a traced game.
	Script string `json:"script,omitempty"`
}

// Events returns what a viewer has been told since a cursor, and the next cursor.
// The first cursor is 0. A glimpse has its faces only until that player's next
// move; a host that serves the same events twice should use [Game.Log] for those
// that it has served before.
func (g *Game) Events(viewer string, cursor int) ([]Event, int) {
	seat, fresh := g.viewer(viewer), 0
	for _, entry := range slices.Backward(g.core().Journal()) {
		if entry.Type == engine.Move && (entry.Seat == seat || seat == table.Onlooker) {
			fresh = entry.Events
			break
		}
	}
	return g.events(seat, g.core().IndexOfTold(seat, cursor), fresh), g.core().Told(seat)
}

// Log is Events without the faces of any glimpse.
func (g *Game) Log(viewer string, cursor int) ([]Event, int) {
	seat := g.viewer(viewer)
	return g.events(seat, g.core().IndexOfTold(seat, cursor), len(g.core().Events())), g.core().Told(seat)
}

// events filters those from an index on. Glimpses before the index fresh have faded.
func (g *Game) events(viewer, from, fresh int) (events []Event) {
	for i, raw := range g.core().Events()[from:] {
		if raw.Audience.Has(viewer) {
			events = append(events, g.event(raw, viewer, from+i < fresh && viewer != table.Referee))
		}
	}
	return events
}

// eventForms gives each of the runtime's own events its type, arguments and words.
var eventForms = map[table.EventType]struct {
	name, args, text string
	detail           bool
}{
	table.Moved:      {"piece-moved", "piece to", lang.Mark("{piece} goes from {piece.zone} to {to.zone}"), true},
	table.Drew:       {"draw", "pieces from to", "", false},
	table.Created:    {"piece-created", "piece", lang.Mark("{piece} is put in {piece.zone}"), true},
	table.Destroyed:  {"piece-destroyed", "piece", lang.Mark("{piece} leaves the game"), true},
	table.TurnedUp:   {"turned-up", "piece", lang.Mark("{piece.place} is turned up: {piece}"), true},
	table.TurnedDown: {"turned-down", "piece", lang.Mark("{piece.place} is turned down"), true},
	table.Shuffled:   {"shuffle", "zone", "", false},
	table.Arranged:   {"arranged", "zone pieces", lang.Mark("{zone} is put in order: {pieces}"), true},
	table.Changed:    {"change", "holder old new", "", true},
	table.Rolled:     {"roll", "face", "", false},
	table.Shown:      {"show", "pieces players", "", false},
	table.Glimpsed:   {"glimpse", "pieces players", lang.Mark("a glimpse for {players}: {pieces}"), false},
	table.Asked:      {"ask", "players", lang.Mark("the game asks {players}"), true},
	table.Ready:      {"ready", "player", lang.Mark("{player} is ready"), true},
	table.Resigned:   {"resign", "player", lang.Mark("{player} resigns"), false},
	table.Corrected:  {"set", "path", "", false},
	table.Ended:      {"end", "winners", "", false},
	table.Stepped:    {"step", "", "", true},
	table.Assumed:    {"assume", "pieces kinds how", "", false},
}

var fadedGlimpseText = lang.Mark("a glimpse for {players}")

// templateIn is the template of one of the engine's texts, given the English one.
func templateIn(l *lang.Language, text string, english phrase.Template) phrase.Template {
	if l != nil {
		english, _ = phrase.Parse(l.Translate("", text))
	}
	return english
}

// The forms' words are parsed once, since every event of every viewer needs them.
var (
	fadedGlimpse, _ = phrase.Parse(fadedGlimpseText)
	eventTemplates  = func() map[table.EventType]phrase.Template {
		templates := map[table.EventType]phrase.Template{}
		for kind, form := range eventForms {
			templates[kind], _ = phrase.Parse(form.text)
		}
		return templates
	}()
)

func (g *Game) event(raw table.Event, viewer int, faded bool) Event {
	m := g.model()
	seen, _ := raw.For(viewer)
	form := eventForms[seen.Type]
	event, argNames := Event{Type: form.name, Detail: form.detail}, strings.Fields(form.args)
	template := templateIn(m.Lang, form.text, eventTemplates[seen.Type])
	words := func(i int) string { return orNothing(m, seen.Args[i], "")("") }
	switch seen.Type {
	case table.Played:
		return g.moveEvent(raw, seen, viewer)
	case table.Learnt, table.Counted, table.LearntValue:
		return lessonEvent(m, seen)
	case table.Noted:
		return Event{Type: seen.Args[0].Text, Text: seen.Args[1].Text, Detail: true, Script: seen.Where.String()}
	case table.Said, table.Disclosed:
		message := m.Messages[seen.ID]
		event.Type, event.ID, template, argNames = "log", message.ID, message.Template, message.Args
		if seen.Type == table.Disclosed {
			event.Type = "disclose"
		}
	case table.Drew:
		event.Text = drawInWords(m, seen.Args[0], table.Place(seen.Args[2].N))
	case table.Shuffled:
		event.Text = shuffleInWords(m, table.Place(seen.Args[0].N))
	case table.Shown:
		event.Text = showInWords(m, seen.Args[0], seen.Args[1])
	case table.Changed:
		event.ID = m.Spec.Variables[seen.ID].ID
		event.Text = strings.TrimPrefix(m.Words(seen.Args[0], "")+"."+event.ID, ".") + ": " + words(1) + " → " + words(2)
	case table.Rolled:
		event.ID = m.Layout.Sources[seen.ID].Name
		event.Text = rollInWords(m, event.ID, words(0))
	case table.Glimpsed:
		event.Glimpse = !faded && raw.Args[0].IsSeenBy(viewer)
		if !event.Glimpse {
			template = templateIn(m.Lang, fadedGlimpseText, fadedGlimpse)
			seen.Args[0] = table.Told{}
		}
	case table.Corrected:
		event.Text = m.Lang.Say("set by hand: {what}", pathInWords(m, seen.Args[0].Text))
	case table.Assumed:
		event.Text = assumptionInWords(m, seen.Args)
	case table.Asked:
		event.ID = modeNames[seen.ID]
	case table.Ended:
		event.Text = g.result(viewer).Text
	case table.Stepped:
		event.ID = seen.Args[0].Text
		event.Text = "step " + event.ID + "(" + strings.Join(each(seen.Args[1:], func(arg table.Told) string { return m.Words(arg, "") }), ", ") + ")"
	}
	if event.Text == "" {
		event.Text = m.Fill(template, argNames, seen.Args)
	}
	event.Args, event.Script = namedValues(m, argNames, seen.Args), seen.Where.String()
	if event.Glimpse {
		noteSilhouettes(m, seen.Args[0].Items, event.Args["pieces"].Items)
	}
	return event
}

// noteSilhouettes marks the glimpsed pieces of which the game shows only the outline.
func noteSilhouettes(m *model.Model, seen []table.Told, values []Value) {
	for i, told := range seen {
		if told.Type != table.PieceRef || told.Kind == table.None {
			continue
		}
		kind, zone := m.Kinds[told.Kind], m.Layout.Spot(told.Place).Zone
		outline := Look{Icon: cmp.Or(kind.Look.Icon, kind.List.Look.Icon), Image: cmp.Or(kind.Look.Image, kind.List.Look.Image)}
		if outline != (Look{}) && (kind.Look.Silhouette || kind.List.Look.Silhouette || zone != table.None && m.Spec.Zones[zone].Look.Silhouette) {
			values[i].Piece.Silhouette = &outline
		}
	}
}

func (g *Game) moveEvent(raw, seen table.Event, viewer int) Event {
	m := g.model()
	verb, seat := m.Verbs[seen.ID], seen.Args[0].N
	argNames := moveArgNames(verb)
	event := Event{Type: "move", ID: verb.ID, Player: m.Spec.Seats[seat], Detail: verb.Quiet, Script: seen.Where.String(),
		Move: engine.MoveFor(m, seat, seen.ID, raw.Args[1:], viewer).String(), Args: namedValues(m, argNames, seen.Args)}
	event.Text = m.Fill(verb.Template, argNames, seen.Args)
	if event.Text == "" && verb.Quiet {
		event.Text = m.SeatWords(seat) + ": " + event.Move
	} else if event.Text == "" {
		event.Text = plainMoveInWords(m, verb, seen.Args)
	}
	return event
}

func moveArgNames(verb model.Verb) []string {
	names := []string{"player"}
	for _, field := range verb.Fields {
		names = append(names, field.ID)
	}
	return names
}

// lessonEvent takes an event that has been through the filter.
func lessonEvent(m *model.Model, seen table.Event) Event {
	event, who := Event{Type: "learn", Script: seen.Where.String()}, m.Lang.Say("you learn in secret")+": "
	switch learners := seen.Args[0]; {
	case len(learners.Items) == m.Layout.Players:
		who = m.Lang.Say("all learn") + ": "
	case learners.Type == table.List:
		who = m.Lang.Say("learnt in secret by {players}", m.Words(learners, "")) + ": "
	}
	names, args := []string{"players", "pieces", "about", "answers"}, seen.Args
	switch seen.Type {
	case table.LearntValue:
		event.Type, event.ID, names = "learn-value", m.Spec.Variables[seen.ID].ID, []string{"players", "holder", "value"}
		event.Text = who + m.Lang.Say("{track} is {value}", variableInWords(m, seen.ID, args[1]), orNothing(m, args[2], ""))
	case table.Counted:
		event.Type, event.Text, event.Detail = "learn-count", who+m.LessonWords(&seen), engine.IsVacuous(&seen)
		names, args = []string{"players", "pieces", "about", "least", "most"}, slices.Concat(args[:3], args[3].Items)
	default:
		event.Text = who + m.LessonWords(&seen)
	}
	event.Args = namedValues(m, names, args)
	return event
}
