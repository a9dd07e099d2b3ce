// Package yamlfile is the one place that reads users' YAML. It takes files as people type
// them, makes the checks that yaml.v3 leaves out, and reports each fault as a *problem.Error
// with its line. It knows nothing of games or records.
//
// Readers take a scalar's Value as text, so that `no`, `010` and `1.5` never change silently.
//
// Take this line, saved from a word processor in Windows-1252:
//
//	moves: [{red: play cards=boost,double, note: “a bluff”}]
//
// [Parse] takes it through these stages:
//
//  1. [Text] makes it UTF-8, and [Documents] cuts the file at each "---". (text.go, parse.go)
//  2. The survey skims the tokens. It straightens the curly quotes, and counts nodes and depth,
//     so that a file too large for memory is refused before it has a tree. A mend never moves
//     a line. (survey.go, mend.go, budget.go)
//  3. yaml.v3 builds the tree. If it cannot, explain.go finds the line and a plain cause.
//  4. The checker walks the tree. YAML has made a key of "double", and the checker joins it to
//     the move again. It also expands aliases and refuses a key that is given twice. (check.go)
//
// nodes.go helps readers to walk a tree and to word their own faults. split.go reads a long
// list in batches, and comments.go finds the comments. names.go tells YAML, notes and
// workbooks apart by their file names.
package yamlfile
