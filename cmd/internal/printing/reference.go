package printing

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/lang"
)

// section is a part of the rules reference.
type section struct {
	id, heading string
	entries     []entry
}

type entry struct {
	id, name string
	body     markup
}

func (k *kit) newEntry(id, name, origin string, texts ...string) entry {
	var p builder
	p.add(`<p dir="auto"><b>%s</b>%s`, name, k.houseMark(origin))
	for _, text := range texts {
		if text != "" {
			p.add(` <span>%s</span>`, strings.TrimSpace(text))
		}
	}
	p.add("</p>\n")
	return entry{id, name, p.markup()}
}

func (k *kit) sections() []section {
	rules, moves := section{id: "rules", heading: k.lang.Say("Rules")}, section{id: "moves", heading: k.lang.Say("Moves")}
	for _, rule := range k.game.Rules {
		e := k.newEntry(rule.ID, labelOf(rule.ID, k.lang.Translate(lang.Rule, rule.ID)), rule.Origin, rule.Text)
		if rule.Ruling != "" {
			e.body += markupf(`<p class="g-ruling" dir="auto">%s</p>`, k.lang.Say("Ruling: {ruling}", rule.Ruling))
		}
		rules.entries = append(rules.entries, e)
	}
	for _, verb := range k.game.Verbs {
		moves.entries = append(moves.entries, k.newEntry(verb.ID, labelOf(verb.ID, verb.Label), "", verb.Text))
	}
	sections := []section{rules, moves, k.settingsSection(), k.needsSection()}
	for _, l := range k.lists {
		s := section{id: "components." + l.ID, heading: l.Label}
		for _, c := range l.kinds {
			if c.Copies > 0 || c.total > 0 {
				s.entries = append(s.entries, k.componentEntry(c))
			}
		}
		sections = append(sections, s)
	}
	return sections
}

func (k *kit) settingsSection() section {
	s := section{id: "settings", heading: k.lang.Say("Settings")}
	for _, option := range k.game.Options {
		value := map[string]string{"yes": k.lang.Say("yes"), "no": k.lang.Say("no")}[option.Value]
		if value == "" {
			value = k.words(strings.Split(option.Value, ","))
		}
		if value != "" {
			s.entries = append(s.entries, k.newEntry(option.ID, k.lang.Say("{name}: {value}", k.idInWords(option.ID), value), option.Origin, option.Text))
		}
	}
	return s
}

// plainSides is the number of faces of a die that counts from 1, or else 0.
func plainSides(faces []string) int {
	for i, face := range faces {
		if face != strconv.Itoa(i+1) {
			return 0
		}
	}
	return len(faces)
}

func (k *kit) needsSection() section {
	s := section{id: "needs", heading: k.lang.Say("You also need")}
	add := func(id, text string) {
		s.entries = append(s.entries, entry{id, text, markupf("<p dir=\"auto\">%s</p>\n", text)})
	}
	for _, die := range k.game.Dice {
		if name, sides := k.dieName(die), plainSides(die.Faces); sides > 0 {
			add(die.ID, k.lang.Say("{name}: a die numbered 1 to {sides}", name, sides))
		} else {
			add(die.ID, k.lang.Say("{name}: a die with the faces {faces}", name, k.words(die.Faces)))
		}
	}
	for _, zone := range k.trials.start.Zones {
		if zone.Grows {
			add(zone.Path, k.lang.Say("{name}: free room on the table, since this board has no ends", k.ownedLabel(labelOf(zone.ID, zone.Label), zone.Owner)))
		}
	}
	return s
}

// factsOf gives what a component's face shows beside its text, and the other components that its keys name.
func (k *kit) factsOf(c *kind) string {
	keys := append([]string{c.Look.Corner}, shownKeys(c)...)
	for _, key := range slices.Sorted(maps.Keys(c.Keys)) {
		first, _, _ := strings.Cut(c.Keys[key], ", ")
		if named := k.kinds[first]; named != nil && named.list != c.list && !isNumber(first) && key != "effect" && key != "condition" {
			keys = append(keys, key)
		}
	}
	var facts []string
	for i, key := range keys {
		if value := c.Keys[key]; value != "" && value != c.Name && slices.Index(keys, key) == i {
			facts = append(facts, k.keyInWords(key, value))
		}
	}
	if len(c.Tags) > 0 {
		facts = append(facts, k.tagsOf(c))
	}
	if c.Edges != nil {
		var terrains []string
		for _, edge := range c.Edges {
			terrains = append(terrains, edge.Terrain)
		}
		facts = append(facts, k.lang.Say("Edges, clockwise: {edges}", k.words(terrains)))
	}
	return strings.Join(facts, " · ")
}

func (k *kit) componentEntry(c *kind) entry {
	name := strings.TrimSpace(c.Look.Icon + " " + c.Name)
	if c.total > 0 {
		name = k.lang.Say("{copies} × {name}", c.total, name)
	}
	e := k.newEntry(c.ID, name, c.Origin, c.Text, k.factsOf(c))
	e.name = c.Name
	return e
}

// reference is the rules for players. With a base it holds only what differs.
func (k *kit) reference() markup {
	sections := k.sections()
	var p builder
	p.add(`<article class="g-reference"><h1 dir="auto">%s</h1>`, k.game.Title)
	paragraph := func(text string) {
		if text != "" {
			p.add(`<p dir="auto">%s</p>`, text)
		}
	}
	paragraph(k.game.About)
	paragraph(k.lang.Say("This set is for a table of {players}.", len(k.game.Players)))
	for _, variant := range k.game.Variants {
		p.add("%s", k.newEntry("", k.lang.Say("Variant: {title}", cmp.Or(variant.Title, variant.ID)), variant.Origin, variant.Text).body)
	}
	if k.base != nil {
		paragraph(k.lang.Say("Only what differs from the game without variants is given here."))
		sections = k.changedSections()
	}
	var body builder
	for _, s := range sections {
		if len(s.entries) > 0 {
			body.add(`<h2 dir="auto">%s</h2>`+"\n", s.heading)
		}
		for _, e := range s.entries {
			body.add(`<div class="g-entry">%s</div>`, e.body)
		}
	}
	if k.game.House != "" || strings.Contains(string(p.markup()+body.markup()), string(k.houseMark("house"))) {
		paragraph(strings.TrimSpace(k.lang.Say("What is marked “house” is not from the published game.") + " " + k.game.House))
	}
	p.add(`<div class="g-columns">%s</div></article>`, body.markup())
	return p.markup()
}
