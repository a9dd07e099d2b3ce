// Command grimoire validates, replays, plays and studies games whose rules are data.
//
// Each command has a file of its own name, whose init adds it to the list in main.go. That file
// reads the flags, calls a package that does the work, and prints. The other files are shared:
//
//	*_flags.go, *_flag.go   flags that several commands take, and what they load
//	complete.go             the shell's completion of games, variants and options
//	record_files.go         reading one file of records, and record_folders.go a folder of them
//	paths.go                where variant files are found, and where new records may go
//	sessions.go             the prompt of play and replay
//	editor_support.go       the folder .grimoire, which new and check keep
//	output.go               standard output, errors and warnings
//	verdicts.go             a verdict on a record, in words and as an exit status
//	study_outputs.go        a study as text, JSON, CSV or HTML
//
// The flags build on each other by embedding. libraryFlags say where games are, and setupFlags
// add which one is meant. On those rest studyFlags for bots' games, and recordFlags for records.
//
// A command returns an error for main to print, or a status if it has already said what is wrong.
// Users' text is printed through package terminal, and files are written through package wholefile.
package main
