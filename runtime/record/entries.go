package record

import (
	"bytes"
	"slices"

	"gopkg.in/yaml.v3"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/internal/yamlfile"
)

const (
	ruleKey = "rule"
	// toldKey may be a player's name too. The entry's value is a mapping, and a move is text.
	toldKey = "told"
)

// entryKeys are an entry's keys, apart from the players' names.
var entryKeys = []string{"chance", "expect", "refuse", "set", "meta"}

func (p *reader) moves(n *yaml.Node, batches []yamlfile.Document) {
	p.reserve(batches)
	p.entries(n)
	for _, batch := range batches {
		if p.err != nil {
			return
		}
		var list *yaml.Node
		list, p.err = batch.Root()
		p.entries(list)
	}
	if len(p.record.Entries) == 0 {
		p.record.Entries = nil
	}
}

// reserve makes room for the entries of a long record, or refuses it for its
// many moves before time is spent on parsing them.
func (p *reader) reserve(batches []yamlfile.Document) {
	entries, moves, limit := 0, 0, p.room.limits.OrDefault().Moves
	for _, batch := range batches {
		for line, text := range batch.Items() {
			entries++
			key, value, found := bytes.Cut(text, []byte(":"))
			name := fold(string(bytes.Trim(key, `{"' `)))
			if found && !slices.Contains(entryKeys, name) && (name != toldKey || !bytes.Contains(value, []byte(":"))) {
				moves++
			}
			if moves > limit && p.err == nil {
				p.err = problem.OverLimit(problem.Pos{File: p.record.File, Line: line}, "moves", limit, "the record has too many moves")
				return
			}
		}
	}
	p.record.Entries = slices.Grow(p.record.Entries, entries)
}

func (p *reader) entries(list *yaml.Node) {
	if yamlfile.IsNull(list) {
		return
	}
	if list.Kind != yaml.SequenceNode {
		p.fail(list, `"moves" must be a list, not %s; start each entry with "- "`, yamlfile.Describe(list))
	}
	r := p.record
	r.Entries = slices.Grow(r.Entries, len(list.Content))
	for _, item := range list.Content {
		if p.err != nil {
			return
		}
		if yamlfile.IsNull(item) || item.Kind == yaml.MappingNode && len(item.Content) == 0 {
			continue
		}
		if p.commented {
			p.places = append(p.places, place{first: item.Line, last: lastLine(item), entry: len(r.Entries)})
		}
		if p.isMapping(item, "an entry", "PLAYER: MOVE") {
			r.Entries = append(r.Entries, p.entry(item))
		}
	}
}

func (p *reader) entry(n *yaml.Node) Entry {
	e := Entry{Line: n.Line}
	var action *yaml.Node
	for key, value := range yamlfile.Pairs(n) {
		name := fold(key.Value)
		switch {
		case name == "meta" && e.Meta == nil:
			e.Meta = readMeta(value)
			continue
		case name == "meta":
			p.fail(key, `the key "meta" is given twice`)
		case name == "chance":
			e.Kind, e.Assignments = Chance, p.assignments(value, `"chance"`, "{SOURCE: [OUTCOME]}")
		case name == "expect":
			e.Kind, e.Assignments = Expect, p.assignments(value, `"expect"`, "{PATH: VALUE}")
		case name == "set":
			e.Kind, e.Assignments = Set, p.assignments(value, `"set"`, "{PATH: VALUE}")
		case name == "refuse":
			p.refusal(&e, value)
		case name == toldKey && value.Kind == yaml.MappingNode:
			p.told(&e, value)
		case name == ruleKey:
			p.fail(key, "\"rule\" belongs inside a refusal: `refuse: {PLAYER: MOVE, rule: RULE}`")
		default:
			p.move(&e, key, value, entryKeys)
		}
		if action != nil {
			p.fail(key, `an entry does one thing, but this has %s and %s; start each with its own "- "`,
				yamlfile.Quote(action.Value), yamlfile.Quote(key.Value))
		}
		action = key
	}
	if action == nil {
		p.fail(n, `"meta" belongs to an entry; write it below one, with no "- " of its own`)
	}
	return e
}

func (p *reader) refusal(e *Entry, n *yaml.Node) {
	const example = "{PLAYER: MOVE, rule: RULE}"
	if !p.isMapping(n, `"refuse"`, example) {
		return
	}
	e.Kind = Refuse
	moves, rules := 0, 0
	for key, value := range yamlfile.Pairs(n) {
		if fold(key.Value) == ruleKey {
			e.Rule = p.text(value, `"rule"`)
			rules++
		} else {
			p.move(e, key, value, []string{ruleKey})
			moves++
		}
	}
	if moves != 1 || rules > 1 {
		p.fail(n, "\"refuse\" takes one move, and may name one rule: `%s`", example)
	}
}

func (p *reader) told(e *Entry, n *yaml.Node) {
	if len(n.Content) != 2 {
		p.fail(n, "\"told\" takes one player, and one thing that they were told: `{PLAYER: WHAT}`")
		return
	}
	e.Kind = Told
	p.move(e, n.Content[0], n.Content[1], nil)
}

func (p *reader) move(e *Entry, key, value *yaml.Node, otherKeys []string) {
	e.Player = p.player(key, key.Value, otherKeys)
	if value.Kind != yaml.ScalarNode {
		p.fail(value, "a move must look like `VERB FIELD=VALUE`, not %s", yamlfile.Describe(value))
	}
	var err error
	e.Move, err = p.parseMove(value)
	if err != nil {
		e.Malformed, e.Text = err.Error(), value.Value
	}
}
