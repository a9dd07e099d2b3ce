package main

import (
	"errors"
	"maps"
	"math"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/cmd/internal/folder"
	"github.com/grimoire-engine/grimoire/cmd/internal/printing"
	"github.com/grimoire-engine/grimoire/cmd/internal/terminal"
	"github.com/grimoire-engine/grimoire/internal/phrase"
	"github.com/grimoire-engine/grimoire/internal/yamlfile"
	"github.com/grimoire-engine/grimoire/runtime"
)

func init() { commands = append(commands, printCommand) }

// printFlags holds what must be read before it goes into the job.
type printFlags struct {
	setupFlags
	job           printing.Job
	sizes, copies []string
	backShift     []float64
	changed       bool
}

func printCommand() *cobra.Command {
	var flags printFlags
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "print GAME --out DIR",
		Short: "Make a paper prototype: the pieces, the boards and the rules",
		Long: `Lay out every card, tile and token with its back, the boards and tracks, and a rules reference.
The format html needs nothing else. The others use an installed Chrome, Chromium or Edge.
Sizes and templates can be kept in content/GAME/print.yaml.`,
		Example: "  grimoire print GAME --out paper --format pdf --players 4\n  grimoire print GAME --variant my-variant.yaml --changed --out paper",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			job, err := flags.read(args[0])
			if err != nil {
				return err
			}
			printWarnings(cmd, job.Rules)
			flags.language.warnIfLacking(cmd, job.Rules)
			// The browser must be closed on Ctrl-C too.
			ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
			defer stop()
			report, err := printing.Print(ctx, job)
			if err != nil && ctx.Err() != nil {
				return errors.New("stopped before anything was written")
			} else if err != nil {
				return err
			}
			for _, warning := range report.Warnings {
				terminal.New(cmd.ErrOrStderr()).Line("warning: ", warning)
			}
			if asJSON {
				return jsonLines(cmd.OutOrStdout()).Encode(report)
			}
			showPrinted(terminal.New(cmd.OutOrStdout()), job, report)
			return nil
		},
	}
	flags.add(cmd)
	flags.language.add(cmd)
	set, job := cmd.Flags(), &flags.job
	set.StringVar(&job.Out, "out", "", "write the files into `DIR`")
	set.StringVar(&job.Format, "format", "html", "the `FORMAT`: html, pdf, png, or tts for Tabletop Simulator")
	set.StringVar(&job.Paper, "paper", "a4", "the paper's `SIZE`: a4 or letter")
	set.StringArrayVar(&flags.sizes, "size", nil, "size a list's pieces or a board's cells, as `ID=SIZE`: tarot, 50x80, 30 (repeatable)")
	set.StringArrayVar(&flags.copies, "copies", nil, "print so many of a component or of each in a list, as `ID=N` (repeatable)")
	set.BoolVar(&job.SaveInk, "save-ink", false, "draw outlines on white")
	set.BoolVar(&job.NoBacks, "no-backs", false, "leave out the pages of backs, for printing on one side")
	set.Float64SliceVar(&flags.backShift, "back-shift", nil, "move the backs by `RIGHT,DOWN` millimetres, for a printer whose sides do not meet")
	set.Lookup("back-shift").DefValue = ""
	set.BoolVar(&flags.changed, "changed", false, "print only what the variants change")
	set.StringVar(&job.SheetsURL, "sheets-url", "", "with tts, the `URL` of the folder in which the pictures will be hosted")
	set.StringVar(&job.Browser, "browser", "", "the `PROGRAM` of Chrome, Chromium or Edge (default the first found)")
	set.BoolVar(&asJSON, "json", false, "print what was written as JSON")
	_ = cmd.MarkFlagDirname("out")
	_ = cmd.RegisterFlagCompletionFunc("format", cobra.FixedCompletions(printing.Formats, cobra.ShellCompDirectiveNoFileComp))
	return cmd
}

func (f *printFlags) read(game string) (job printing.Job, err error) {
	job = f.job
	job.Format, job.Paper = strings.ToLower(job.Format), strings.ToLower(job.Paper)
	switch {
	case job.Out == "":
		return job, errors.New("name the folder for the files with --out DIR")
	case f.changed && len(f.variants) == 0:
		return job, errors.New("--changed prints what a variant changes, so it needs --variant")
	case job.SheetsURL != "" && job.Format != "tts":
		return job, errors.New("--sheets-url is for --format tts")
	case f.backShift != nil && (len(f.backShift) != 2 || !(math.Abs(f.backShift[0]) <= 10 && math.Abs(f.backShift[1]) <= 10)):
		return job, errors.New("--back-shift takes two lengths of at most 10 mm, such as 0.5,-1")
	}
	copy(job.BackShift[:], f.backShift)
	if job.Sizes, err = valuesByID("--size", "ID=SIZE", f.sizes); err != nil {
		return job, err
	}
	if job.Copies, err = valuesByID("--copies", "ID=N", f.copies); err != nil {
		return job, err
	}
	if job.Libraries, err = f.folders(); err != nil {
		return job, err
	}
	job.Libraries = append(job.Libraries, grimoire.BuiltIn())
	for _, variant := range f.variants {
		if yamlfile.NamedAsYAML(variant) {
			job.VariantFolders = append(job.VariantFolders, folder.Open(filepath.Dir(variant)))
		}
	}
	if job.Rules, err = f.load(game); err == nil && f.changed {
		job.Base, err = f.loadBase(job.Rules)
	}
	return job, err
}

// loadBase loads the game without variants, with as much of the table's choices as it allows.
func (f *printFlags) loadBase(rules *runtime.Rules) (*runtime.Rules, error) {
	library, err := f.open()
	if err != nil {
		return nil, err
	}
	plain, err := library.Load(runtime.Setup{Game: rules.Game()})
	if err != nil {
		return nil, err
	}
	about := plain.Describe()
	chosen, err := f.setup(rules.Game())
	if err != nil {
		return nil, err
	}
	setup := runtime.Setup{Game: rules.Game(), PlayerCount: min(max(len(rules.Players()), about.MinPlayers), about.MaxPlayers), Options: map[string]string{}}
	for _, key := range slices.Sorted(maps.Keys(chosen.Options)) {
		setup.Options[key] = chosen.Options[key]
		if _, err := library.Load(setup); err != nil {
			delete(setup.Options, key)
		}
	}
	return library.Load(setup)
}

func showPrinted(out *terminal.Printer, job printing.Job, report *printing.Report) {
	about := job.Rules.Describe()
	if len(report.Files) > 0 {
		var parts []string
		for i, n := range []int{report.Cards, report.Tiles, report.Tokens, report.Boards, report.Tracks} {
			if n > 0 {
				parts = append(parts, phrase.Counted(n, []string{"card", "tile", "token", "board", "track"}[i]))
			}
		}
		contents, where := "the rules", report.Files[0]
		if parts != nil {
			contents = strings.Join(parts, ", ") + " and the rules"
		}
		if job.Format == "png" {
			where = phrase.Counted(len(report.Files), "file") + " in " + job.Out
		}
		out.Linef("Wrote %s: %s, for %s.", where, contents, phrase.Counted(len(about.Players), "player"))
		if len(about.Players) < about.MaxPlayers {
			out.Linef("A larger table may need more: --players %d.", about.MaxPlayers)
		}
		if (job.Format == "html" || job.Format == "pdf") && !job.NoBacks && report.Cards+report.Tiles+report.Tokens > 0 {
			out.Line("Print at 100%, on both sides, flipped on the long edge.")
		}
	}
	for _, note := range report.Notes {
		out.Line(note)
	}
}
