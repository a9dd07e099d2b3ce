package printing

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/runtime"
)

// backing is the back that some lists share. It knows nothing of any one piece, but at times its owner.
type backing struct {
	lists    []*list
	template *template
	drawn    map[backCut]*face
}

type backCut struct {
	form
	owner string
}

// plainNoun is what the log calls an unseen piece in a zone without a noun.
const plainNoun = "card"

// join makes two lists share a back, along with all that shared one with either.
func join(a, b *list) {
	if from := b.back; from != a.back {
		for _, l := range from.lists {
			l.back, a.back.lists = a.back, append(a.back.lists, l)
		}
	}
}

// chooseBacks gives lists one back if their pieces start in one zone, or lay face down together
// in a trial game. Lists that the log calls by one noun share too, unless a designer gave one a back.
func (k *kit) chooseBacks() error {
	for _, l := range k.lists {
		l.back = &backing{lists: []*list{l}, drawn: map[backCut]*face{}}
	}
	k.joinMixed()
	if err := k.applyChosenBacks(); err != nil {
		return err
	}
	k.joinByNoun()
	return nil
}

// joinMixed gives one back to lists that lie together, and warns where a size would still tell them apart.
func (k *kit) joinMixed() {
	var telling []string
	compare := func(zone string, a, b *kind) {
		if a.form != b.form && a.total > 0 && b.total > 0 {
			one, other := a.form.String(), b.form.String()
			telling = append(telling, fmt.Sprintf("%s holds both %s and %s, so its pieces can be told apart face down", zone, min(one, other), max(one, other)))
		}
	}
	firstIn := map[string]*kind{}
	for _, s := range k.stacks {
		if first := firstIn[s.place]; first != nil {
			join(first.list, s.kind.list)
			if k.zoneNamed(s.place).Type == "pile" {
				compare(s.place, first, s.kind)
			}
		} else if s.place != "" {
			firstIn[s.place] = s.kind
		}
	}
	for mixed := range k.trials.mixed {
		a, b := k.kinds[mixed.a], k.kinds[mixed.b]
		if a == nil || b == nil || mixed.inHand && k.meantToDiffer(a.list, b.list) {
			continue
		}
		join(a.list, b.list)
		// Nobody expects the coins in a hand to pass for cards.
		if !mixed.inHand || a.form.shape == b.form.shape {
			compare(mixed.zone, a, b)
		}
	}
	slices.Sort(telling)
	for _, warning := range telling {
		k.report.warn("%s", warning)
	}
}

// applyChosenBacks takes the backs that print.yaml names.
func (k *kit) applyChosenBacks() error {
	chosenBy := map[*backing]*list{}
	for _, l := range k.lists {
		if own := k.settings.backs[l.ID]; own != nil {
			if other := chosenBy[l.back]; other != nil && l.back.template.path != own.path {
				return fmt.Errorf("%s and %s lie face down together, so different backs would give them away; name one back in print.yaml", other.ID, l.ID)
			}
			l.back.template, chosenBy[l.back] = own, l
		}
	}
	return nil
}

func (k *kit) joinByNoun() {
	byNoun := map[string]*list{}
	for _, l := range k.lists {
		for _, noun := range k.nounsOf(l) {
			if l.back.template == nil {
				byNoun[noun] = cmp.Or(byNoun[noun], l)
				join(byNoun[noun], l)
			}
		}
	}
}

// meantToDiffer lets one hand hold two backs, as with spells and items that everyone saw drawn.
func (k *kit) meantToDiffer(a, b *list) bool {
	if k.settings.backs[a.ID] != nil && k.settings.backs[b.ID] != nil {
		return true
	}
	both := k.nounsOf(a, b)
	return !slices.Contains(both, plainNoun) && len(both) == len(k.nounsOf(a))+len(k.nounsOf(b))
}

// zoneNamed finds a zone by its name in the YAML.
func (k *kit) zoneNamed(name string) *runtime.Zone {
	id, isOwned := strings.CutPrefix(name, playerPrefix)
	for i, zone := range k.trials.start.Zones {
		if zone.ID == id && (zone.Owner != "") == isOwned {
			return &k.trials.start.Zones[i]
		}
	}
	return &runtime.Zone{}
}

func startsOf(lists ...*list) []string {
	zones := map[string]bool{}
	for _, l := range lists {
		for _, kind := range l.kinds {
			for _, zone := range kind.Into {
				zones[zone] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(zones))
}

func (k *kit) nounsOf(lists ...*list) (nouns []string) {
	for _, zone := range startsOf(lists...) {
		if noun := cmp.Or(k.game.Nouns[zone], plainNoun); !slices.Contains(nouns, noun) {
			nouns = append(nouns, noun)
		}
	}
	if nouns == nil {
		return []string{plainNoun}
	}
	return nouns
}

// lookOfBack takes the noun and the look of the zones that the pieces start in, or of others with their noun.
func (k *kit) lookOfBack(b *backing) (noun string, look runtime.Look) {
	zones, nouns := startsOf(b.lists...), k.nounsOf(b.lists...)
	if len(nouns) > 1 {
		return "", look
	}
	if nouns[0] != plainNoun {
		noun = nouns[0]
		for _, zone := range slices.Sorted(maps.Keys(k.game.Nouns)) {
			if k.game.Nouns[zone] == noun {
				zones = append(zones, zone)
			}
		}
	}
	for _, name := range zones {
		own := k.zoneNamed(name).Look
		look = runtime.Look{Color: cmp.Or(look.Color, own.Color), Icon: cmp.Or(look.Icon, own.Icon), Image: cmp.Or(look.Image, own.Image)}
	}
	return noun, look
}

// showsOwners is true for armies that stand face down on one board, which players must tell apart.
// It is false if the sign would give away any piece that looks the same from behind.
func (k *kit) showsOwners(b *backing, shape form) (isNeeded bool) {
	for _, s := range k.stacks {
		if c := s.kind; c.list.back == b && c.form == shape {
			if k.trials.ownerUnknown[c.ID] || k.trials.ownerKnown[c.ID] && s.owner == "" {
				return false
			}
			isNeeded = isNeeded || k.trials.ownerKnown[c.ID]
		}
	}
	return isNeeded && b.template == nil
}

func (k *kit) drawBack(s stack) (*face, error) {
	b, shape, owner := s.kind.list.back, s.kind.form, ""
	if s.owner != "" && len(k.trials.ownerKnown) > 0 && k.showsOwners(b, shape) {
		owner = s.owner
	}
	if f := b.drawn[backCut{shape, owner}]; f != nil {
		return f, nil
	}
	noun, look := k.lookOfBack(b)
	first := k.lists[slices.IndexFunc(k.lists, func(l *list) bool { return l.back == b })]
	f := newFace(fmt.Sprintf("back_%s_%s_%.0fx%.0f", first.ID, shape.shape, shape.width, shape.height), shape, look.Color)
	b.drawn[backCut{shape, owner}] = f
	if owner != "" {
		look.Image = ""
		f.tone, look.Icon = k.emblem(owner)
		f.id += "_" + owner
	}
	if b.template != nil {
		return f, b.template.draw(f, map[string]string{"game": k.game.Title, "noun": k.nounInWords(noun)}, nil)
	}
	f.class, f.least = "g-plain g-back", 1
	words := markupf(`<div class="g-legend"><b dir="auto">%s</b><span dir="auto">%s</span></div>`, k.nounInWords(noun), k.game.Title)
	if shape.shape != card {
		words = ""
	}
	f.body = markupf(`<div class="g-frame">%s%s</div>`, k.drawArt(look, "✦", shape.width*0.3), words)
	return f, nil
}
