package printing

import (
	"context"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/spelling"
	"github.com/grimoire-engine/grimoire/internal/yamlfile"
	"github.com/grimoire-engine/grimoire/runtime"
)

// Formats lists the values of [Job.Format].
var Formats = []string{"html", "pdf", "png", "tts"}

// Job says what is printed, and how.
type Job struct {
	Rules *runtime.Rules
	// Base is set to print only what differs from it.
	Base *runtime.Rules
	// Libraries hold print.yaml, templates and pictures. The first that has a file wins.
	Libraries []fs.FS
	// VariantFolders hold the pictures of variants that lie in no library.
	VariantFolders []fs.FS

	Out, Format, Paper string
	SaveInk, NoBacks   bool
	// BackShift moves the backs right and down, in millimetres, for a printer that is off.
	BackShift [2]float64
	// Sizes and Copies go by id, and win over print.yaml.
	Sizes, Copies map[string]string
	// SheetsURL is where the pictures of the format tts will be hosted.
	SheetsURL string
	// Browser is a program's name or path. If it is empty the usual ones are looked for.
	Browser string
}

// Report says what was written.
type Report struct {
	// Files is empty if there was nothing to print.
	Files  []string `json:"files"`
	Cards  int      `json:"cards"`
	Tiles  int      `json:"tiles"`
	Tokens int      `json:"tokens"`
	Boards int      `json:"boards"`
	Tracks int      `json:"tracks"`
	// Notes tell of choices that were made for the designer, and Warnings of what came out wrong.
	Notes    []string `json:"notes"`
	Warnings []string `json:"warnings"`
}

func (r *Report) note(format string, args ...any) {
	r.Notes = append(r.Notes, fmt.Sprintf(format, args...))
}

func (r *Report) warn(format string, args ...any) {
	if warning := fmt.Sprintf(format, args...); !slices.Contains(r.Warnings, warning) {
		r.Warnings = append(r.Warnings, warning)
	}
}

// file is one output, by its name in the folder.
type file struct {
	name string
	data []byte
}

// Print writes a job's files.
func Print(ctx context.Context, job Job) (*Report, error) {
	if !slices.Contains(Formats, job.Format) {
		return nil, fmt.Errorf("the format is one of %s, not %q%s", strings.Join(Formats, ", "), job.Format, spelling.Hint(job.Format, Formats))
	}
	if _, known := papers[job.Paper]; !known {
		return nil, fmt.Errorf("the paper is a4 or letter, not %q", job.Paper)
	}
	if err := checkAddress(job.SheetsURL); err != nil {
		return nil, err
	}
	program, noBrowser := findBrowser(job.Browser)
	if noBrowser != nil && job.Format != "html" {
		return nil, fmt.Errorf("%w\nThe format html needs no browser here, and any browser prints it", noBrowser)
	}
	k, err := newKit(ctx, &job)
	if err != nil {
		return nil, err
	}
	if job.Base != nil && len(k.stacks)+len(k.boards)+len(k.leftOver) == 0 && !k.rulesDiffer() {
		k.report.note("Nothing on paper differs from the game without variants.")
		return k.report, nil
	}
	files, err := k.render(ctx, program)
	if err != nil {
		return nil, err
	}
	k.count()
	k.report.Files, err = writeFiles(job.Out, k.stem()+" "+job.Format, files)
	return k.report, err
}

// render starts the browser, if there is one, where the format or a template calls for it.
func (k *kit) render(ctx context.Context, program string) ([]file, error) {
	var b *browser
	hasTemplates := slices.ContainsFunc(k.faces(), func(f *face) bool { return f.fromTemplate })
	if k.job.Format != "html" || hasTemplates {
		var err error
		if program != "" {
			b, err = k.measureIn(ctx, program)
		}
		switch {
		case b != nil:
			defer b.close()
		case k.job.Format != "html" || ctx.Err() != nil:
			return nil, err
		default:
			k.report.warn("no browser could measure whether the templates' texts fit")
		}
	}
	for _, f := range k.faces() {
		if f.overflows {
			k.report.warn("the text of %s does not fit on %s; shorten it, or choose a larger size", f.id, f.form)
		}
	}
	switch k.job.Format {
	case "png":
		return k.pictures(b)
	case "tts":
		return k.savedObject(b)
	}
	pages, err := k.pages()
	if err != nil {
		return nil, err
	}
	body := pages + k.reference()
	if k.job.Format == "html" {
		return []file{{k.stem() + ".html", []byte(k.document(body))}}, nil
	}
	pdf, err := b.pdf(body)
	return []file{{k.stem() + ".pdf", pdf}}, err
}

func (k *kit) count() {
	totals := map[string]*int{card: &k.report.Cards, tile: &k.report.Tiles, hexagon: &k.report.Tiles, token: &k.report.Tokens}
	for _, s := range k.stacks {
		*totals[s.front.form.shape] += s.copies
	}
	for _, b := range k.boards {
		if b.isTrack {
			k.report.Tracks++
		} else {
			k.report.Boards++
		}
	}
}

// stem begins the name of each file, so that a game and its variants can share a folder.
func (k *kit) stem() string {
	parts := []string{k.game.ID}
	for _, variant := range k.game.Variants {
		name := variant.ID[strings.LastIndex(variant.ID, "/")+1:]
		if yamlfile.NamedAsYAML(name) {
			name = strings.TrimSuffix(name, path.Ext(name))
		}
		parts = append(parts, name)
	}
	if k.job.Base != nil {
		parts = append(parts, "changed")
	}
	if k.lang != nil {
		parts = append(parts, k.lang.Code)
	}
	return fileWord(strings.Join(parts, "-"))
}

var notInNames = regexp.MustCompile(`[^\pL\pN]+`)

// fileWord makes a part of a file's name that every system takes.
func fileWord(text string) string {
	const longest = 80
	word := notInNames.ReplaceAllString(text, "-")
	if len(word) > longest {
		word = strings.ToValidUTF8(word[:longest], "") + "-" + digest([]byte(word))[:6]
	}
	return word
}

// Rehearse asks the language of some rules for each text that a print of them would hold.
func Rehearse(ctx context.Context, rules *runtime.Rules) {
	if k, err := newKit(ctx, &Job{Rules: rules}); err == nil {
		k.reference()
	}
}
