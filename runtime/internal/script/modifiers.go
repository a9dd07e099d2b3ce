package script

import (
	"slices"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/internal/sorting"
	"github.com/grimoire-engine/grimoire/internal/spelling"
	lua "github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// modifiers holds what the components do to one computed value.
type modifiers struct {
	byKind [][]*modifier
	// ownKinds modify their own value, and reachingKinds that of others.
	ownKinds, reachingKinds table.KindSet
	anyOwn, anyReaching     bool
	// openZones are those in play that everyone sees, and hiddenZones the rest.
	openZones, hiddenZones []table.Place
}

type modifier struct {
	*spec.Modifier
	order   int
	amount  lua.Value
	only    *table.KindSet
	keys    lua.Value
	per     lua.Value // a member's name
	perWhom lua.Tag
}

// activeModifier is a modifier that applies, with the piece that it is on.
type activeModifier struct {
	*modifier
	source table.Piece
}

func (m *Machine) prepareModifiers(c *computedValue) error {
	c.byKind = make([][]*modifier, len(m.kinds))
	for i := range c.Declared.Modifiers {
		prepared, err := m.prepareModifier(&c.Declared.Modifiers[i], i)
		if err != nil {
			return err
		}
		kind := m.model.KindNames.Exact(prepared.Kind)
		c.byKind[kind] = append(c.byKind[kind], prepared)
		c.anyOwn, c.anyReaching = c.anyOwn || prepared.Of == spec.Self, c.anyReaching || prepared.Of != spec.Self
	}
	having := func(own bool) table.KindSet {
		return m.Table.KindsWhere(func(kind table.Kind) bool {
			return slices.ContainsFunc(c.byKind[kind], func(mod *modifier) bool { return (mod.Of == spec.Self) == own })
		})
	}
	c.ownKinds, c.reachingKinds = having(true), having(false)
	for _, zone := range m.model.InPlay {
		if m.Table.Spot(zone).Seen == table.Everyone {
			c.openZones = append(c.openZones, zone)
		} else {
			c.hiddenZones = append(c.hiddenZones, zone)
		}
	}
	return nil
}

func (m *Machine) prepareModifier(declared *spec.Modifier, order int) (*modifier, error) {
	prepared := &modifier{Modifier: declared, order: order, amount: m.data(declared.Amount), keys: m.data(declared.Keys)}
	if declared.Only != "" {
		if err := m.verifyFilter(declared.Pos, declared.Only); err != nil {
			return nil, err
		}
		prepared.only = new(m.kindsThatHave(declared.Only, nil))
	}
	if declared.Per == "" {
		return prepared, nil
	}
	prepared.per = m.Box.Intern(LuaName(declared.Per))
	var known []string
	for _, tag := range []lua.Tag{tagPiece, tagPlayer, tagGame} {
		if m.Box.Member(tag, prepared.per).Exists() {
			prepared.perWhom = tag
			return prepared, nil
		}
		known = append(known, m.Box.MemberNames(tag)...)
	}
	return nil, problem.At(declared.Pos, `"per" needs a number or a zone of the piece, its player or the game, and there is no %q%s`,
		declared.Per, spelling.Hint(declared.Per, known))
}

// mayBeModified is a quick test that reads no hidden face.
func (m *Machine) mayBeModified(c *computedValue, holder int) bool {
	t := m.Table
	if c.anyOwn {
		if kind := t.Certain(table.Piece(holder)); kind == table.None || c.ownKinds.Has(kind) {
			return true
		}
	}
	if !c.anyReaching {
		return false
	}
	for _, zone := range c.hiddenZones {
		if t.Len(zone) > 0 {
			return true
		}
	}
	return !t.IsUnmodified(c.Index) && m.hasOpenSource(c)
}

// hasOpenSource looks for a piece that might modify a value. That there is none is
// kept with the state, until a piece comes into play.
func (m *Machine) hasOpenSource(c *computedValue) bool {
	t := m.Table
	var buffer [32]table.Piece
	for _, zone := range c.openZones {
		for _, p := range t.Contents(buffer[:0], zone) {
			if kind := t.Certain(p); kind == table.None || c.reachingKinds.Has(kind) {
				return true
			}
		}
	}
	if !t.NoteUnmodified(c.Index) {
		m.Box.Poll()
	}
	return false
}

// activeModifiers appends those that apply to a holder, in their order. That is the
// order of the components' lines, so it does not matter where the pieces lie.
func (m *Machine) activeModifiers(active []activeModifier, c *computedValue, holder int, subject lua.Value) []activeModifier {
	if !m.mayBeModified(c, holder) {
		return active
	}
	t := m.Table
	consider := func(source table.Piece, kinds *table.KindSet, own bool) {
		if t.IsUndrawn(source) && !own || !m.is(source, kinds) {
			return
		}
		for _, mod := range c.byKind[t.Face(source)] {
			m.Box.Charge(2, 0)
			if (mod.Of == spec.Self) == own && m.reachesHolder(mod, source, c.Variable.Scope, holder) && m.conditionHolds(mod, source, subject) {
				active = append(active, activeModifier{mod, source})
			}
		}
	}
	if c.anyOwn {
		consider(table.Piece(holder), &c.ownKinds, true)
	}
	if c.anyReaching {
		var buffer [32]table.Piece
		for _, zone := range m.model.InPlay {
			m.Box.Charge(t.Len(zone)/4, 0)
			for _, source := range t.Contents(buffer[:0], zone) {
				consider(source, &c.reachingKinds, false)
			}
		}
	}
	sorting.Stable(active, func(a, b activeModifier) int { return a.order - b.order })
	return active
}

// reachesHolder reports whether a modifier on a piece is meant for a holder.
func (m *Machine) reachesHolder(mod *modifier, source table.Piece, scope table.Scope, holder int) bool {
	t, target := m.Table, table.Piece(holder)
	switch side := t.Controller(source); {
	case scope != table.OfPiece:
		return mod.Of == spec.All || side != table.NoSeat && (mod.Of == spec.You) == (side == holder)
	case mod.Of == spec.Host && t.Host(source) != target,
		mod.Of != spec.Host && !m.model.Lies(t.PlaceOf(target), mod.In),
		(mod.Of == spec.Others || mod.Of == spec.OtherAllies) && source == target,
		(mod.Of == spec.Allies || mod.Of == spec.OtherAllies) && t.Controller(target) != side,
		mod.Of == spec.Enemies && (t.Controller(target) == side || t.Controller(target) == table.NoSeat):
		return false
	}
	return mod.only == nil || m.is(target, mod.only)
}

// conditionHolds calls a modifier's condition with its keys, its player and whom it would modify.
func (m *Machine) conditionHolds(mod *modifier, source table.Piece, subject lua.Value) bool {
	if mod.Condition == "" {
		return true
	}
	keys := m.Box.NewTable(len(mod.Keys) + 1)
	for key, value := range m.Box.Pairs(mod.keys) {
		m.Box.Set(keys, key, value)
	}
	m.setField(keys, "card", m.piece(source))
	return m.callReading(m.field(m.global("conditions"), mod.Condition), keys, player(m.Table.Controller(source)), subject).IsTrue()
}

func (m *Machine) apply(c *computedValue, mod activeModifier, value lua.Value) lua.Value {
	n, amount := value.Float(), mod.amount.Float()
	switch mod.Change {
	case spec.Set:
		return mod.amount
	case spec.Add:
		return wholeOf(n + amount*m.multiplier(c, mod))
	case spec.Times:
		return wholeOf(float64(n*amount) + 1e-9) // 100 * 1.15 falls just short of 115
	case spec.AtLeast:
		return wholeOf(max(n, amount))
	}
	return wholeOf(min(n, amount))
}

// multiplier is what a modifier's "per" names: a number, or the size of a zone or a list.
func (m *Machine) multiplier(c *computedValue, mod activeModifier) float64 {
	whose := tagGame.Of(0)
	switch {
	case mod.per == lua.Nil:
		return 1
	case mod.perWhom == tagPiece:
		whose = m.piece(mod.source)
	case mod.perWhom == tagPlayer && m.Table.Controller(mod.source) == table.NoSeat:
		return 0
	case mod.perWhom == tagPlayer:
		whose = player(m.Table.Controller(mod.source))
	}
	per := m.Box.Index(whose, mod.per)
	if place, isPlace := PlaceOf(per); isPlace {
		return float64(m.Table.Len(place))
	}
	switch {
	case per.IsNumber():
		return per.Float()
	case per.IsTable():
		return float64(len(m.Box.Items(per)))
	case per == lua.True:
		return 1
	case per.IsTrue():
		m.Box.FailWith(problem.At(mod.Pos, "%s adds to %s per %s, which is %s and no number", mod.Kind, c.Declared.ID, mod.Per, m.describe(per)))
	}
	return 0
}
