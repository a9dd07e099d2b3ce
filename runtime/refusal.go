package runtime

import (
	"errors"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/ruleid"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// Refusal says why a move is illegal. It tells the player who moved nothing that
// they may not know, and is for that player alone.
type Refusal struct {
	Player string `json:"player"`
	Move   string `json:"move"`
	// Why is the reason in words. Reason and Args are the same for translating.
	Why    string           `json:"why"`
	Reason string           `json:"reason"`
	Args   map[string]Value `json:"args,omitempty"`
	Rule   RuleInfo         `json:"rule"`
	// House names the components in the move that are house data.
	House []string `json:"house,omitempty"`
	// Legal sums up the player's legal moves, if they are being asked.
	Legal string `json:"legal,omitempty"`
}

func (r *Refusal) Error() string {
	return r.Player + ": " + r.Move + ": " + r.Why + " (rule " + r.Rule.ID + ")"
}

// Explain gives the reason, the rule and what was legal, a line each.
func (r *Refusal) Explain() []string {
	lines := append([]string{r.Why}, r.Rule.Explain()...)
	if len(r.House) > 0 {
		lines = append(lines, r.Rule.lang.Say("house data: we made up {components}, so your box may differ", r.Rule.lang.Join(r.House)))
	}
	if r.Legal != "" {
		lines = append(lines, r.Rule.lang.Say("legal here: {moves}", r.Legal))
	}
	return lines
}

// Explain gives the rule's text, and says if it is ours and not the publisher's.
func (r RuleInfo) Explain() []string {
	lines := []string{strings.TrimSuffix(r.lang.Say("rule {id}: {text}", r.ID, r.Text), ": ")}
	if r.Ruling != "" {
		lines = append(lines, r.lang.Say("our ruling: {text}", r.Ruling))
	}
	if r.Origin == "house" {
		lines = append(lines, r.lang.Say("house data: this rule rests on what we made up, so your box may differ"))
	}
	return lines
}

func (r *Rules) ruleInfo(id string) RuleInfo {
	if i := r.model().RuleNames.Exact(id); i != table.None {
		return r.declaredRule(r.model().Spec.Rules[i])
	}
	return RuleInfo{ID: id, Text: r.model().Lang.Translate("", ruleid.Text(id)), lang: r.model().Lang}
}

func (r *Rules) refusal(core *engine.Refusal) *Refusal {
	m := r.model()
	return &Refusal{
		Player: m.Spec.Players[core.Seat], Move: core.Move, Why: core.Reason.Text, Reason: core.Reason.ID,
		Args: namedValues(m, core.Reason.Names, core.Reason.Args), Rule: r.ruleInfo(core.Rule), House: core.House, Legal: core.Legal,
	}
}

func (r *Rules) publicError(err error) error {
	if err == nil {
		return nil
	}
	if core := new(engine.Refusal); errors.As(err, &core) {
		return r.refusal(core)
	}
	return err
}
