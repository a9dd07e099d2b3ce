package runtime

import "github.com/grimoire-engine/grimoire/runtime/internal/spec"

// ComponentsCSV writes a component list as a sheet that a variant can name as its
// file. No cell runs as a formula. It returns nil if the game has no such list.
func (r *Rules) ComponentsCSV(list string) []byte {
	for _, declared := range r.model().Spec.Components {
		if declared.ID == list {
			return spec.WriteCSV(declared)
		}
	}
	return nil
}
