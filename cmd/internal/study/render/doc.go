// Package render writes the results of package study as text, CSV and web pages. It plays
// nothing, and reads only those results.
//
// Every form has the same parts: a title, a summary of a few sentences (summary.go), sentences
// on how the games came about (method.go), and tables of figures (tables.go, numbers.go). Each
// kind of result builds those parts once:
//
//	a report       tables.go, standouts.go, feedback.go
//	a comparison   compare.go, comparesummary.go
//	the others     match.go, worth.go, tuning.go
//
// Then text.go, csv.go and html.go write them out, the last with plots.go and page.html. Names
// and remarks come from users, so they pass through terminal.Printer, textCell or html/template.
package render
