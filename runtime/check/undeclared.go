package check

import (
	"fmt"

	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/script"
)

// findUndeclared notes the names that loading lets pass.
func findUndeclared(rules *engine.Rules, total *tally) {
	for _, effect := range rules.Model().Spec.Effects {
		functions := "effects"
		if effect.Condition {
			functions = "conditions"
		}
		if !rules.Program().Defines(functions, script.LuaName(effect.ID)) {
			total.note(Unused, effect.Pos, fmt.Sprintf("%s is declared under %s, but no script defines it", effect.ID, functions))
		}
	}
}
