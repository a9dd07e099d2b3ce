package script

import (
	"slices"

	lua "github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// learning is what a machine keeps for learn and hooks.knows.
type learning struct {
	learns bool // set in the machine that loads the scripts
	topics map[string]*table.Topic
	// While hooks.knows runs for a seat, its lessons wait here, so that the hook only reads.
	knower  table.Seats
	lessons []table.Lesson
}

var learningFunctions = map[string]native{
	"learn":       (*Machine).learn,
	"learn_count": func(m *Machine) lua.Value { return m.learnCount("learn_count", 2, table.None) },
	"learn_at_least": func(m *Machine) lua.Value {
		return m.learnCount("learn_at_least", 3, max(0, m.intArg(2, "learn_at_least")))
	},
}

// Learns reports whether the scripts may teach a seat something in secret.
func (p *Program) Learns() bool { return p.loader.learns }

func (m *Machine) callsLearn() bool {
	return slices.ContainsFunc(m.program.Files, func(file File) bool {
		return slices.ContainsFunc(file.Globals, func(use lua.Use) bool {
			return learningFunctions[use.Name] != nil && !m.ownGlobals.has(file, use.Name)
		})
	})
}

// learn is learn(players, pieces, topic), or learn(players, holder, variable).
func (m *Machine) learn() lua.Value {
	lesson := m.newLesson("learn")
	if tag := m.Box.Arg(2).Tag(); tag == tagPlayer || tag == tagGame {
		lesson.Type, lesson.Variable, lesson.Holder = table.LearntValue, m.variableArg(3, tag), m.Box.Arg(2).Index()
	} else {
		lesson.Type, lesson.Pieces, lesson.Topic = table.Learnt, m.lessonPieces(2, "learn"), m.topicArg(3, "learn", false)
	}
	return m.teach(lesson)
}

func (m *Machine) learnCount(function string, n, atLeast int) lua.Value {
	lesson := m.newLesson(function)
	lesson.Type, lesson.AtLeast = table.Counted, atLeast
	lesson.Pieces, lesson.Topic = m.lessonPieces(n, function), m.topicArg(n+1, function, true)
	t := m.Table
	for _, p := range lesson.Pieces {
		if place := t.PlaceOf(p); t.Spot(place).Shape == table.Hand && slices.ContainsFunc(lesson.Pieces, func(q table.Piece) bool { return t.PlaceOf(q) != place }) {
			m.fail("%s cannot count a hand's pieces together with others; count each hand by itself, or make %s a row", function, t.Spot(place).Name)
		}
	}
	return m.teach(lesson)
}

func (m *Machine) newLesson(function string) table.Lesson {
	lesson := table.Lesson{To: m.seatsArg(1, function), Standing: m.knower != 0 && m.supposed == 0}
	switch {
	case lesson.Standing && lesson.To != m.knower:
		m.fail("in hooks.knows(player), %s must be for that player alone", function)
	case lesson.Standing:
	case m.Box.Arg(1) == m.global("players"):
		// Any other list is secret even if it holds everyone, or its members could tell that it does.
		lesson.To = table.Everyone
		fallthrough
	default:
		m.changing(function)
	}
	return lesson
}

// lessonPieces lists each piece once.
func (m *Machine) lessonPieces(n int, function string) []table.Piece {
	given := m.piecesArg(n, function)
	m.Box.Charge(len(given)*len(given)/16, 0)
	pieces := make([]table.Piece, 0, len(given))
	for _, p := range given {
		switch {
		case m.Table.PlaceOf(p) == table.Limbo:
			m.fail("%s was given a piece that has been destroyed", function)
		case m.knower != 0 && m.Table.IsUndrawn(p):
			m.failReading("look into a shuffled pile")
		case !slices.Contains(pieces, p):
			pieces = append(pieces, p)
		}
	}
	m.payForTelling(pieces)
	return pieces
}

func (m *Machine) variableArg(n int, holder lua.Tag) *table.Variable {
	name, scope, whose := m.textArg(n, "learn", "the name of a track or a field"), table.OfGame, "the game"
	if holder == tagPlayer {
		scope, whose = table.OfPlayer, "a player"
	}
	var names []string
	for i, declared := range m.model.Spec.Variables {
		v := &m.Table.Variables[i]
		switch {
		case v.Scope != scope:
		case LuaName(declared.ID) != LuaName(name):
			names = append(names, LuaName(declared.ID))
		case v.Type == table.PieceRef || v.Type == table.Any:
			m.fail("learn cannot teach %q, which may hold a piece; learn that piece's face, or keep its place in a field", name)
		default:
			return v
		}
	}
	m.fail("%s has no track or field %q%s; to learn of pieces, give learn a zone, such as player.hand", whose, name, luaHint(name, names))
	return nil
}

// lessonCost is what a lesson costs for each piece and seat. It is the same whatever they
// already know, since a playout keeps no clues and must cost what a game does.
const lessonCost = 8

func (m *Machine) teach(lesson table.Lesson) lua.Value {
	m.Box.Charge(lessonCost*(1+len(lesson.Pieces))*lesson.To.Len(), 64)
	switch {
	case m.supposed > 0, lesson.To == 0 || lesson.Type != table.LearntValue && len(lesson.Pieces) == 0:
	case lesson.Standing:
		m.lessons = append(m.lessons, lesson)
	default:
		m.Table.Teach(&lesson)
	}
	return lua.Nothing
}

// HasKnows reports whether the game defines hooks.knows.
func (m *Machine) HasKnows() bool { return m.hooks.knows != lua.Nil }

// Knows gives the lessons of hooks.knows for a seat. They are good until the next call.
func (m *Machine) Knows(seat int) []table.Lesson {
	before := m.mark()
	m.knower, m.lessons = table.Only(seat), m.lessons[:0]
	defer func() { m.knower = 0 }()
	m.callReading(m.hooks.knows, tagPlayer.Of(seat))
	m.release(before)
	return m.lessons
}

// HasPlausible reports whether the game defines hooks.plausible.
func (m *Machine) HasPlausible() bool { return m.hooks.plausible != lua.Nil }
