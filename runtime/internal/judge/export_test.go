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
	s, d := j.newSearch(), &depthFirst{forgetful: forgetful}
	for !d.done && d.reach() <= len(rec.Entries) {
		s.stepDepthFirst(d)
		if d.brokenOff != nil {
			return 0, d.brokenOff.err
		}
	}
	return d.reach(), nil
}
