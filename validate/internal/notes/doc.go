// Package notes reads games as people type them: a title and then a move a line, in
// plain text, Markdown, a spreadsheet or something near to YAML. It turns them into
// records, and gives no verdict. It uses only the public runtime, to learn a game's words
// and to try a reading, and opens no file.
//
// Take these notes:
//
//	Club night
//	Game: bids
//	1. Anna bids 4, Bernd: bid 9 (ouch)
//
// They go through these steps:
//
//	YAML cannot read them as a record, so they are typed notes   notes.go, yaml_or_typed.go
//	each line becomes a row, without bullets or other markup     rows.go
//	the rows are parted into sections, one for each game         boundaries.go, naming.go
//	the header gives the game, and so its verbs and cards        header.go, vocabulary.go
//	two passes over the rows find the players, Anna and Bernd    players.go
//	a third pass reads each row for good                         body.go
//	  "Club night" holds no move, and is a title                 prose.go, titles.go
//	  line 3 is cut into tokens, and then into two moves         tokens.go, split.go
//	  "bids 4" becomes "bid 4", and "ouch" a comment             move.go
//	nothing says who sat where, so the orders are played         trials.go
//
// section.go runs the steps for one game. Rows under a header of columns go through
// columns.go and sheet.go. Whatever has YAML's brackets is handed to the record's own parser
// (snippet.go). result.go reads "Anna wins", languages.go adds the words of translations, and
// punctuation.go lends a little of all this to records that are good YAML.
//
// One rule holds throughout: a row that may be a mistyped move is never taken for
// prose, and the record's remarks name every row that was.
package notes
