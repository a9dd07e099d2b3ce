package printing

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"unicode/utf8"

	"github.com/grimoire-engine/grimoire/internal/lang"
	"github.com/grimoire-engine/grimoire/runtime"
)

// mostPieces keeps a supply that stands for "no limit" from filling the disk.
const mostPieces = 10_000

// kit is what goes in the box.
type kit struct {
	job      *Job
	game     *runtime.Description
	lang     *lang.Language
	trials   *trials
	assets   *assets
	settings *settings
	report   *Report

	lists  []*list
	kinds  map[string]*kind
	stacks []stack
	boards []*board

	// base is the game without variants, and leftOver those of its pieces that go out of use.
	base     *kit
	leftOver []stack
}

// list is a list of components.
type list struct {
	runtime.ComponentList
	kinds []*kind
	// varying holds the keys in which its components differ.
	varying map[string]bool
	back    *backing
}

// kind is a component with its list's look under its own.
type kind struct {
	runtime.Component
	list *list
	form form
	// total counts its copies in the whole box.
	total int
}

// stack is the copies of a kind that start in one place.
type stack struct {
	kind         *kind
	place, owner string
	copies       int
	front, back  *face
}

func newKit(ctx context.Context, job *Job) (*kit, error) {
	report := &Report{Files: []string{}, Notes: []string{}, Warnings: []string{}}
	k := &kit{job: job, game: job.Rules.Describe(), lang: lang.Of(job.Rules), report: report, assets: newAssets(job, report)}
	var err error
	if k.trials, err = tryOut(ctx, job.Rules); ctx.Err() != nil {
		return nil, ctx.Err()
	} else if err != nil {
		report.warn("a trial game failed, so boards, tracks and pieces that scripts create may be missing: %v", err)
	}
	if k.settings, err = readSettings(job, k.assets, namesIn(k.game, k.trials.start)); err != nil {
		return nil, err
	}
	if err := k.fill(); err != nil || job.Base == nil {
		return k, err
	}
	k.base = &kit{job: job, game: job.Base.Describe(), lang: lang.Of(job.Base), report: &Report{}, assets: k.assets, settings: k.settings}
	// If it fails, what it did not show is printed as new.
	k.base.trials, _ = tryOut(ctx, job.Base)
	if err := k.base.fill(); err != nil {
		return nil, err
	}
	k.keepChanges()
	return k, ctx.Err()
}

// fill counts the pieces, and draws their faces, the boards and the tracks.
func (k *kit) fill() error {
	k.readLists()
	total := 0
	for _, l := range k.lists {
		k.stock(l)
		for _, kind := range l.kinds {
			total += kind.total
		}
	}
	if total > mostPieces {
		return fmt.Errorf("the game has %d pieces, and at most %d are printed; print fewer of some with --copies ID=N", total, mostPieces)
	}
	if err := k.chooseBacks(); err != nil {
		return err
	}
	fronts := map[holding]*face{}
	for i := range k.stacks {
		s := &k.stacks[i]
		var err error
		if s.front = fronts[holding{s.kind.ID, s.owner}]; s.front == nil {
			if s.front, err = k.drawFront(s.kind, s.owner); err != nil {
				return err
			}
			fronts[holding{s.kind.ID, s.owner}] = s.front
		}
		if s.back, err = k.drawBack(*s); err != nil {
			return err
		}
	}
	k.warnOfLookalikes()
	k.boards = slices.Concat(k.drawBoards(), k.drawTracks())
	return nil
}

// warnOfLookalikes names, once for a list, two components that differ in the files and not on paper.
func (k *kit) warnOfLookalikes() {
	firstWith, warned := map[face]*kind{}, map[*list]bool{}
	for _, s := range k.stacks {
		look, c := *s.front, s.kind
		look.id = ""
		first := cmp.Or(firstWith[look], c)
		firstWith[look] = first
		if !warned[c.list] && (first.Name != c.Name || first.Text != c.Text || !maps.Equal(first.Keys, c.Keys)) {
			warned[c.list] = true
			k.report.warn("%s and %s differ, but look the same on paper; show the difference in their names, texts, looks or template", first.ID, c.ID)
		}
	}
}

func (k *kit) readLists() {
	k.kinds = map[string]*kind{}
	for _, declared := range k.game.Components {
		l := &list{ComponentList: declared, varying: map[string]bool{}}
		l.Label = labelOf(l.ID, l.Label)
		for _, c := range declared.Components {
			if utf8.RuneCountInString(c.ID) > shortName {
				c.Name = labelOf(c.ID, c.Name)
			}
			c.Look = runtime.Look{
				Color: cmp.Or(c.Look.Color, l.Look.Color), Icon: cmp.Or(c.Look.Icon, l.Look.Icon), Image: cmp.Or(c.Look.Image, l.Look.Image),
				Shape: cmp.Or(c.Look.Shape, l.Look.Shape), Corner: cmp.Or(c.Look.Corner, l.Look.Corner), Shows: cmp.Or(c.Look.Shows, l.Look.Shows),
			}
			first := declared.Components[0].Keys
			for _, keys := range []map[string]string{c.Keys, first} {
				for key := range keys {
					l.varying[key] = l.varying[key] || c.Keys[key] != first[key]
				}
			}
			k.kinds[c.ID] = &kind{Component: c, list: l}
			l.kinds = append(l.kinds, k.kinds[c.ID])
		}
		k.chooseForms(l)
		k.lists = append(k.lists, l)
	}
}

// chooseForms shapes a list's pieces as the web table would. What a trial shows of one holds
// for the whole list, since a pile of mixed shapes would give its order away.
func (k *kit) chooseForms(l *list) {
	seen, onHexagons, hasText, hasEdges := "", false, false, false
	for _, kind := range l.kinds {
		hasText, hasEdges = hasText || kind.Text != "" && pieceShape(kind.Look) == "", hasEdges || kind.Edges != nil
		seen = cmp.Or(seen, k.trials.shapes[kind.ID])
		onHexagons = onHexagons || len(kind.Edges) == 6 || slices.ContainsFunc(k.trials.start.Zones, func(zone runtime.Zone) bool {
			return zone.Layout == "hex" && k.trials.boards[kind.ID][zone.ID]
		})
	}
	// A token has no room for a text, and paper has no tooltips.
	if hasEdges || hasText && seen == token {
		seen = tile
	}
	for _, kind := range l.kinds {
		shape := cmp.Or(pieceShape(kind.Look), seen, card)
		if kind.Edges != nil {
			shape = tile
		}
		if shape == tile && onHexagons && len(kind.Edges) != 4 {
			shape = hexagon
		}
		kind.form = formOf(shape, k.settings.sizes[l.ID])
	}
}

// faces lists each front and each back once.
func (k *kit) faces() (faces []*face) {
	listed := map[*face]bool{}
	for _, s := range k.stacks {
		for _, f := range []*face{s.front, s.back} {
			if !listed[f] {
				listed[f], faces = true, append(faces, f)
			}
		}
	}
	return faces
}
