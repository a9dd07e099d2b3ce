package runtime

import "github.com/grimoire-engine/grimoire/runtime/internal/spec"

// Warnings lists what loaded and is most likely a mishap, such as a sheet whose icons have become "?".
func (r *Rules) Warnings() (warnings []*FileError) {
	for _, file := range r.model().Spec.Files {
		if file.Warning != nil {
			warnings = append(warnings, new(*file.Warning))
		}
	}
	return warnings
}

// ComponentsCSV writes a component list as a sheet that a variant can name as its
// file. No cell runs as a formula. It returns nil if the game has no such list.
//
// Deprecated: it serves the command "grimoire new" alone, and [Rules.Describe] has the same data. It keeps working.
func (r *Rules) ComponentsCSV(list string) []byte {
	for _, declared := range r.model().Spec.Components {
		if declared.ID == list {
			return spec.WriteCSV(declared)
		}
	}
	return nil
}
