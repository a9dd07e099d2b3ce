package script

import (
	"slices"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/runtime/internal/choice"
	lua "github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
)

// offering holds what scripts make to ask with. In Lua each is an index into its pool,
// and it is forgotten together with the tables that were made at the same time.
type offering struct {
	fields      pool[choice.Field]
	offers      pool[choice.Offer]
	constraints pool[constraint]
	dependents  pool[dependent]
	answers     pool[Reply]
	results     pool[*Result]
	prompts     pool[Prompt]

	frozen, fence usage // how much loading made, and how much is older than the open question

	// OnAdvice, if set, hears of what a script may not have meant.
	OnAdvice func(pos problem.Pos, text string)

	question   Question
	lastPrompt *Prompt // the last that offersIn met
	trials     []*trial
	trialDepth int // how many calls of can are running
	supposing
}

// pool reuses objects, with the room in their slices.
type pool[T any] struct {
	items []*T
	used  int
}

// next returns an object with its old contents, and its index.
func (p *pool[T]) next() (*T, int) {
	if p.used == len(p.items) {
		p.items = append(p.items, new(T))
	}
	p.used++
	return p.items[p.used-1], p.used - 1
}

// shrink lets go of what one step with very many objects has left.
func (p *pool[T]) shrink() {
	const spare = 1024
	if len(p.items) > p.used+spare {
		p.items = append([]*T(nil), p.items[:p.used+spare]...)
	}
}

// usage is how much of each pool is in use.
type usage struct{ fields, offers, constraints, dependents, answers, results, prompts int }

func (o *offering) noteUsage(to *usage) {
	to.fields, to.offers, to.constraints = o.fields.used, o.offers.used, o.constraints.used
	to.dependents, to.answers, to.results, to.prompts = o.dependents.used, o.answers.used, o.results.used, o.prompts.used
}

func (o *offering) cutBack(to *usage) {
	o.fields.used, o.offers.used, o.constraints.used = to.fields, to.offers, to.constraints
	o.dependents.used, o.answers.used, o.results.used, o.prompts.used = to.dependents, to.answers, to.results, to.prompts
}

// mark is how much the machine had made at some time.
type mark struct {
	lua.Mark
	usage
}

func (m *Machine) mark() mark {
	now := mark{Mark: m.Box.Mark()}
	m.noteUsage(&now.usage)
	return now
}

func (m *Machine) release(to mark) {
	m.Box.Release(to.Mark)
	m.cutBack(&to.usage)
}

// forgetStep forgets all that was made since loading.
func (m *Machine) forgetStep() {
	m.cutBack(&m.frozen)
	m.fence = m.frozen
	if m.Box.Reset() {
		m.fields.shrink()
		m.offers.shrink()
		m.constraints.shrink()
		m.dependents.shrink()
		m.answers.shrink()
		m.results.shrink()
		m.prompts.shrink()
	}
}

// askHost waits for answers, and then forgets what the rules made in the meantime.
func (m *Machine) askHost() []Reply {
	m.Box.Fence()
	m.noteUsage(&m.fence)
	replies := m.Host.Ask(&m.question)
	if m.Box.ReleaseToFence() {
		m.cutBack(&m.fence)
	}
	m.fence = m.frozen
	return replies
}

// copyOffers gives a machine its own copy, with the same indexes, of what the scripts made while loading.
func (m *Machine) copyOffers(loader *Machine) {
	constraints := map[choice.Constraint]choice.Constraint{}
	for _, original := range loader.constraints.items {
		own, _ := m.constraints.next()
		*own = *original
		own.m, own.test, constraints[original] = m, &m.ruleTests[own.rule], own
		if own.test.function == lua.Nil {
			own.args = slices.Clone(own.args)
			own.takeTest()
		}
	}
	fields := map[*choice.Field]*choice.Field{}
	for _, original := range loader.fields.items {
		own, _ := m.fields.next()
		*own = *original
		own.Constraints, fields[original] = translated(original.Constraints, constraints), own
	}
	for _, original := range loader.dependents.items {
		own, _ := m.dependents.next()
		*own = *original
		own.m, own.Build, fields[&original.Field] = m, own.build, &own.Field
	}
	for _, original := range loader.offers.items {
		own, _ := m.offers.next()
		*own = *original
		own.Fields = translated(original.Fields, fields)
		own.Gates, own.Checks = translated(original.Gates, constraints), translated(original.Checks, constraints)
	}
	for _, original := range loader.prompts.items {
		own, _ := m.prompts.next()
		*own = *original
	}
	m.noteUsage(&m.frozen)
}

func translated[T comparable](originals []T, copies map[T]T) (own []T) {
	for _, original := range originals {
		own = append(own, copies[original])
	}
	return own
}
