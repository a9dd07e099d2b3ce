// Package printing makes a paper prototype of a game: its pieces, its boards and its rules.
// It uses the public API alone, and writes only into the job's folder. Every length is in millimetres.
//
// [Print] makes a kit, which is what goes in the box, and then lays it out in one format. Follow
// a card with two copies, in a list that starts in each player's deck:
//
//  1. A few random games show what no file declares, such as the pieces that scripts create and
//     the lists that lie face down together (trials.go). print.yaml and the flags are read (settings.go).
//  2. The card becomes a kind with a form: a shape and a size (kit.go, sizes.go). For two
//     players it gets two stacks of two copies, one for each deck (copies.go).
//  3. Its list gets a back, which it shares with every list that it could be mixed with (backs.go).
//  4. Each stack gets a face for its front and for its back. A face is HTML in a box of the true
//     size (face.go). It is drawn plainly (fronts.go, keys.go, edges.go), or from a designer's
//     template (template.go, styles.go, assets.go).
//  5. Its text shrinks until it fits, by an estimate (fit.go) or as a browser measures it (browser.go).
//  6. The faces go on pages (pages.go), into single pictures (pictures.go), or on the sheets of
//     Tabletop Simulator (tts.go). So do the boards (boards.go, tracks.go). The rules come last (reference.go).
//  7. The files are written, and none is replaced that an earlier print did not write (ledger.go).
//
// With a base game a second kit is made, and whatever looks the same in both is dropped (changes.go).
// A game's text enters HTML only through markupf, which escapes it (markup.go), or through a template's nodes.
package printing
