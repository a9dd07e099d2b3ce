// Package study plays many games, or reads their records, and works out how they went. It is
// what simulate, compare, match, worth, tune, report and merge do. It plays through the public
// API, and leaves the statistics to package stats and the wording to package render.
//
// # From games to a figure
//
// Take "compare --variant v -n 3". Each set of rules is an [Arm], here the base and v, and
// a [Run] plays seeds 0, 1 and 2 under both (arms.go, run.go, worker.go).
//
// Every figure is a ratio of two sums, to which each game adds an X and a Y. If red wins the
// first and the third game of the base, they add (1, 1), (0, 1) and (1, 1) to the figure whose
// key is {seatWins, 1}. That makes 2 of 3. A [Tally] holds these sums for one arm. For the
// variant it also holds each game beside the base's game of the same seed, so that luck which
// they share cancels out (tally.go, index.go, count.go).
//
// A [Study] is the [Plan] and its tallies, and every result is a function of those alone. The
// sums are whole numbers, so the order of adding them changes nothing. That is why a result is
// the same for any number of workers, and why shards can be merged exactly.
//
// # The files of each command
//
//	simulate   report.go, with precision.go for when to stop and records.go for --records
//	compare    compare.go; metrics.go names the figures, and values.go reads --sweep
//	match      match.go
//	worth      experiment.go bars cards and counts draws; worth.go ranks the cards
//	tune       aims.go; tuner.go drives package seek; tuning.go and tunedfile.go give the answer
//	report     playtests.go counts records, and feedback.go what their players said
//	merge      shard.go, merge.go
package study
