package spec

import (
	"cmp"
	"maps"
	"slices"

	"github.com/grimoire-engine/grimoire/internal/limits"
)

// Request says which game to load, and how it is to be played.
type Request struct {
	Game string // an id or a title, in any letter case
	// Variants are ids, or paths in Dir if they end in .yaml, .yml or .json.
	Variants []string
	Dir      Layer
	Options  map[string]string
	Players  []string
	// PlayerCount is used if Players is nil. Zero means the fewest allowed.
	PlayerCount int
	// MayAddSeats fills Players up to the fewest allowed.
	MayAddSeats bool
	// Patches set values by dotted path, such as
	// "components.spells.boost.amount", after all variants.
	Patches map[string]string
}

// Load reads a game, applies the request's variants and works out every
// number. The error is a *RequestError or a *problem.Error.
func (l *Library) Load(r Request) (*Game, error) {
	return try(func() *Game {
		id := l.gameID(r.Game)
		doc := l.document(l.gameFile(id), gameShape, id)
		tree := doc.tree
		g := &Game{Pos: tree.pos, ID: id, Files: slices.Clone(doc.files), own: tree}
		scripts := tree.get("scripts")
		if scripts.absent() {
			scripts = tree.scalar("main.lua")
		}
		g.addScripts(l.scripts(scripts, g, false))
		g.OwnScripts = len(g.Scripts)
		tree = l.use(g, tree, tree.get("uses"))
		for _, p := range l.patches(g, r) {
			tree = l.use(g, tree, p.tree.get("uses"))
			g.Former.add(tree.get("components"))
			body := p.tree.without(append(variantHeader.keyNames(), "uses")...)
			patched := merger{scripted: p.tree.has("script")}.merge(tree, body, gameShape)
			patched = setByPaths(patched, p.tree.get("set"))
			p.Changes = changes("", tree, patched, gameShape, body)
			tree = patched
			g.Variants = append(g.Variants, p.Variant)
			g.Files = append(g.Files, p.files...)
			g.addScripts(l.scripts(p.tree.get("script"), g, true))
		}
		for _, path := range slices.Sorted(maps.Keys(r.Patches)) {
			tree = l.applyPatch(tree, path, r.Patches[path])
		}
		(&resolver{Game: g, tree: tree, limits: l.limits}).resolve(r)
		return g
	})
}

func (g *Game) addScripts(sources []Source) {
	for _, source := range sources {
		if !slices.ContainsFunc(g.Scripts, func(s Source) bool { return s.Path == source.Path && s.Outside == source.Outside }) {
			g.Scripts = append(g.Scripts, source)
		}
	}
}

// resolver fills a Game from the merged tree.
type resolver struct {
	*Game
	tree   *node
	limits limits.Limits

	given   map[string]string  // the request's options, by id
	options map[string]*Option // nil while one is being worked out
	// What is used so far of the limits.
	cells, faces, kinds, pieces, bytes int
}

// resolve goes in the order of need: sums use the players and the options, components
// name zones and effects, and computed values and tiles read the components' keys.
func (r *resolver) resolve(request Request) {
	r.Title = cmp.Or(r.tree.get("title").str(), r.ID)
	r.About = r.tree.get("about").str()
	r.House = r.tree.get("house").str()
	r.seatPlayers(request)
	r.resolveOptions(request.Options)
	r.seatAutomated(request)
	for _, m := range r.tree.get("constants").all() {
		r.Constants = append(r.Constants, Constant{m.pos, m.key, r.data(m.value)})
	}
	r.Zones = each(r.tree.get("zones"), r.zone)
	r.Variables = append(each(r.tree.get("tracks"), r.track), each(r.tree.get("fields"), r.field)...)
	r.Dice = each(r.tree.get("dice"), r.die)
	r.checkClashes()
	r.Effects = append(each(r.tree.get("effects"), effect), each(r.tree.get("conditions"), condition)...)
	r.Components = each(r.tree.get("components"), r.list)
	r.checkKinds()
	r.resolveComputed()
	r.resolveTiles()
	r.Rules = each(r.tree.get("rules"), rule)
	r.Verbs = each(r.tree.get("verbs"), r.verb)
	r.Messages = each(r.tree.get("messages"), message)
	r.Entries = each(r.tree.get("entries"), entry)
	r.Icons = icons(r.tree.get("icons"))
	r.Moments = each(r.tree.get("moments"), moment)
	r.resolvePayoffs()
}

func each[T any](section *node, read func(member) T) []T {
	var all []T
	for _, m := range section.all() {
		all = append(all, read(m))
	}
	return all
}

func (r *resolver) resolvePayoffs() {
	n := r.tree.get("payoffs")
	usual := WinLoss
	if r.MaxPlayers == 1 {
		usual = Shared
	}
	r.Payoffs = cmp.Or(Payoffs(n.oneOf(payoffWords)), usual)
	if r.Payoffs == Score && r.tree.get("tracks").get(playerPrefix+"score") == nil {
		fail(n.pos, "payoffs by score need the track PLAYER.score; declare it under tracks")
	}
}

// latest picks, of values that disagree, the one to blame: the one from the
// file that was applied last, and else the first.
func (r *resolver) latest(nodes ...*node) *node {
	rank := func(n *node) int {
		if n == nil {
			return -1
		}
		if at := slices.IndexFunc(r.Files, func(f Source) bool { return f.Shown == n.pos.File }); at >= 0 {
			return at
		}
		return len(r.Files)
	}
	return slices.MaxFunc(nodes, func(a, b *node) int { return rank(a) - rank(b) })
}
