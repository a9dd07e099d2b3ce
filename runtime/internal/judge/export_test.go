package judge

import (
	"context"

	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// Reach runs one walk to its end, and gives the furthest entry that it came to.
func Reach(ctx context.Context, rules *engine.Rules, rec *record.Record, forgetful bool) (int, error) {
	j := &judge{ctx: ctx, rules: rules, model: rules.Model(), rec: rec, options: Options{Until: -1}}
	if err := j.prepare(); err != nil {
		return 0, err
	}
	s, w := j.newSearch(), &walk{forgetful: forgetful}
	for !w.done && w.reach() <= len(rec.Entries) {
		s.step(w)
		if w.failure != nil {
			return 0, w.failure.err
		}
	}
	return w.reach(), nil
}
