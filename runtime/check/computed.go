package check

import (
	"reflect"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
)

// leakInComputed blames a computed value's declaration if two views differ in it.
func (p *pair) leakInComputed(a, b *runtime.View) (stop string) {
	if p.model.Computed == nil {
		return ""
	}
	ones, others := computedIn(a), computedIn(b)
	for i, one := range ones[:min(len(ones), len(others))] {
		if other := others[i]; one.Path == other.Path && !reflect.DeepEqual(one, other) {
			declared := p.model.Spec.Computed[slices.IndexFunc(p.model.Spec.Computed, func(c spec.Computed) bool { return c.ID == one.ID })]
			return p.leak(declared.Pos, false, "sees a computed value that depends on a secret", computedText(one), computedText(other),
				`give it "seen-by: owner" or "nobody", or work it out from what all who see it know`)
		}
	}
	return ""
}

// computedIn lists a view's computed values. A piece's path there has its place and its kind.
func computedIn(view *runtime.View) []runtime.Variable {
	values := slices.DeleteFunc(slices.Clone(view.Variables), func(v runtime.Variable) bool { return !v.Computed })
	add := func(pieces []runtime.Piece) {
		for _, piece := range pieces {
			for _, value := range piece.Computed {
				value.Path = "the " + value.ID + " of " + piece.Kind + " in " + piece.Place
				values = append(values, value)
			}
		}
	}
	for _, zone := range view.Zones {
		add(zone.Pieces)
		for _, cell := range zone.Cells {
			add(cell.Pieces)
		}
	}
	return values
}

func computedText(v runtime.Variable) string {
	return strings.Join(append([]string{v.Path + " is " + v.Value.Text}, v.Why...), ", ")
}
