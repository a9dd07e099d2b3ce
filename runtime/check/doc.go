// Package check finds faults in a game before anyone plays it. docs/check.md says what it
// finds, for designers. It plays games of its own, and writes no file but in [Report.Save].
//
// # How the work is cut up
//
// A table is the game as loaded for one set of variants and one number of players (tables.go),
// and a setting is a table with other options (settings.go). [Run] judges the game's records
// (records.go), and then shares a fixed amount of work between lanes (schedule.go). A lane has one
// table or setting, a generator and a tally of findings, and shares nothing that changes (lane.go).
// Work is counted and not timed, so a seed gives one report, unless time is short (deadlines.go).
//
// # One mistake, from the first game to its record
//
// Say that the rare card Spy has the effect log("saw", rival.hand[1].name).
//
//  1. The lane scouts (scout.go). It plays thousands of recipes, each of which decides a whole
//     game (recipe.go, style.go). It plays them as sketches, without a history, since that is fast.
//     No sketch has run Spy's line yet (novelty.go), so Spy is made a favourite, is drawn early,
//     and red plays it at move 31.
//  2. It plays that recipe again with its history, which makes a playout (playout.go). It checks
//     that the playout goes the same way on a clone and from its record (repeat.go).
//  3. The position before move 31 is a moment of Spy's line (moments.go). There the lane picks a
//     viewer, say red, and makes a twin in which green holds other cards (twins.go). The two games
//     are a pair, and get the same moves (pair.go). Red reads "saw Bolt" in one and "saw Ward" in
//     the other (told.go, compare.go). Views and questions are compared too (computed.go,
//     offers.go). Nothing excuses the difference (shown.go, lessons.go, onlooker.go), so it is a leak.
//  4. The lane also plays on from samples, as a bot does (samples.go, locals.go).
//
// Each lane keeps the best game for each finding (evidence.go), and the lanes are merged (tally.go,
// endless.go). Spy's game is then cut down to a few moves (shrink.go). Had the line failed, the
// error would now be laid at the line that its author can mend (blame.go). Some findings
// need no play: conflicts.go, unused.go, undeclared.go and nevertrue.go.
//
// [Mutate] is a tool of its own, in mutate.go, mutant.go, edits.go and behaviour.go.
package check
