package runtime

import (
	"context"
	"errors"
	"fmt"

	"github.com/grimoire-engine/grimoire/runtime/record"
)

// ErrUndecided means that the search over a record's unknowns ran out of budget.
var ErrUndecided = errors.New("no deal was found that fits the record before the budget ran out")

// RestoreOptions say how a saved game is taken up.
type RestoreOptions struct {
	// Config is for the game from here on. Its seed serves only if the record has none.
	Config Config
	// AllowOtherRules accepts a record that was written under other rules, as long
	// as its moves are legal under these.
	AllowOtherRules bool
}

// OtherRulesError means that a record was written under rules whose files, variants
// or options differ from those that it is restored under.
type OtherRulesError struct {
	// Saved and Loaded are the two fingerprints. They are equal if only options differ.
	Saved, Loaded string
}

func (e *OtherRulesError) Error() string {
	if e.Saved == e.Loaded {
		return "the game was saved with other options or players"
	}
	return fmt.Sprintf("the game was saved under other rules (%s; these are %s)", e.Saved, e.Loaded)
}

// Save writes the referee's record, which [Rules.Restore] takes up again. It holds
// the seed and every secret.
func (g *Game) Save() ([]byte, error) {
	rec, err := g.Record(Referee)
	if err != nil {
		return nil, err
	}
	return rec.Marshal(), nil
}

// Restore plays a record up to the question that is open after its last move. A
// saved game comes back with the same question IDs and event cursors. Pieces that
// the record leaves unknown are dealt from the seed, in a way that fits it.
//
// The error is an *[OtherRulesError], a *[Fault] if the record is illegal,
// [ErrUndecided], or one of those of [Rules.Replay].
func (r *Rules) Restore(ctx context.Context, rec *record.Record, o RestoreOptions) (*Game, error) {
	if rec.Fingerprint != "" && !o.AllowOtherRules && !r.core().Wrote(rec) {
		return nil, &OtherRulesError{Saved: rec.Fingerprint, Loaded: r.Fingerprint()}
	}
	config := o.Config
	config.NoHistory = false
	game, err := r.resume(ctx, rec, config)
	if err == nil && game.core().Table().HasUnknowns() {
		game, err = game.dealUnknowns(ctx, config)
	}
	if err != nil {
		return nil, err
	}
	options := game.core().Options()
	options.History = !o.Config.NoHistory
	game.core().SetOptions(options)
	game.core().SetQuestionOffset(rec.QuestionOffset)
	return game, nil
}

func (r *Rules) resume(ctx context.Context, rec *record.Record, config Config) (*Game, error) {
	replay, err := r.Replay(ctx, rec, ReplayOptions{Config: config, Ending: NoDefaults})
	switch {
	case err != nil:
		return nil, err
	case replay.Undecided:
		return nil, ErrUndecided
	case replay.Fault != nil:
		return nil, replay.Fault
	}
	return replay.Game, nil
}

// dealUnknowns gives the unknown pieces faces, and plays the game again as if they
// had been written down, so that events and later saves agree with the deal.
func (g *Game) dealUnknowns(ctx context.Context, config Config) (*Game, error) {
	if err := g.core().DealUnknowns(ctx); err != nil {
		return nil, err
	}
	rec := g.core().DealtRecord()
	config.Print = nil
	again, err := g.Rules().resume(ctx, rec, config)
	if err != nil || again.core().DealUnknowns(ctx) != nil {
		// The first game can still be played, though its record is less complete.
		return g, ctx.Err()
	}
	again.core().SetOptions(g.core().Options())
	return again, nil
}
