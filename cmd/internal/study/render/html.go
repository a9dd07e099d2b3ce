package render

import (
	_ "embed"
	"html/template"
	"io"
	"sync"

	"github.com/grimoire-engine/grimoire/cmd/internal/study"
)

//go:embed page.html
var pageSource string

var pageTemplate = sync.OnceValue(func() *template.Template { return template.Must(template.New("page").Parse(pageSource)) })

// article is one report or comparison on a page.
type article struct {
	Title    string
	Method   []string
	Tiles    []tile
	Summary  summary
	Quotes   []string
	Failures []string
	Remarks  []remark
	Guide    string
	Plots    []plot
	// Details are further articles, folded away.
	Details []article
	Rules   string
}

type tile struct{ Figure, Label string }

func reportArticle(r *study.Report) article {
	a := article{Title: reportTitle(r), Method: reportMethod(r), Summary: standouts(r), Quotes: quotes(r), Failures: failures(r), Plots: reportPlots(r),
		Remarks: remarks(r), Rules: r.Fingerprint, Guide: "Each dot is what was measured. The bar through it is the range in which the true figure is likely to lie."}
	if r.Games == 0 {
		return a
	}
	a.Tiles = []tile{{count(r.Games), plural(r.Games, "game")}, {unit{}.value(r.Length.Mean.Value), "moves a game"}}
	if f := r.Feedback; f != nil && len(f.Ratings) > 0 {
		a.Tiles = append(a.Tiles, tile{unit{}.value(f.Ratings[0].Mean.Value), "stars of 5, from " + counted(f.Ratings[0].Ratings, "rating")})
	}
	if isCooperative(r) {
		a.Tiles = append(a.Tiles, tile{unit{true}.value(r.Seats[0].Rate.Value), "won"}, tile{unit{true}.value(r.DrawRate.Value), "lost"})
		return a
	}
	// A game that is never won may be cooperative too.
	if len(r.Seats) > 0 && r.Draws < r.Finished {
		a.Tiles = append(a.Tiles, tile{unit{true}.value(r.Seats[0].Rate.Value), "won by the first seat"})
	}
	a.Tiles = append(a.Tiles, tile{unit{true}.value(r.DrawRate.Value), "won by nobody"})
	return a
}

// HTML writes reports as one page that needs no other file.
func HTML(out io.Writer, reports []*study.Report) error {
	var articles []article
	for _, r := range reports {
		articles = append(articles, reportArticle(r))
	}
	return pageTemplate().Execute(out, articles)
}

// ComparisonHTML writes a comparison as one page that needs no other file.
func ComparisonHTML(out io.Writer, c *study.Comparison) error {
	a := article{Title: comparisonTitle(c), Method: comparisonMethod(c), Summary: changes(c), Quotes: quotes(c.Reports...),
		Plots: comparisonPlots(c), Rules: c.Reports[0].Fingerprint,
		Guide: "Each dot is the variant less the base. Where its bar crosses the dashed line, the difference may be noise."}
	for _, r := range c.Reports {
		a.Failures = append(a.Failures, failures(r)...)
		a.Details = append(a.Details, article{Title: "All figures for " + r.Label, Plots: reportPlots(r)})
	}
	return pageTemplate().Execute(out, []article{a})
}
