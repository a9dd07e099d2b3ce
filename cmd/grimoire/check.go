package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/cmd/internal/checkup"
	"github.com/grimoire-engine/grimoire/cmd/internal/terminal"
	"github.com/grimoire-engine/grimoire/cmd/internal/translation"
	"github.com/grimoire-engine/grimoire/cmd/internal/watch"
	"github.com/grimoire-engine/grimoire/internal/yamlfile"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/check"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

func init() { commands = append(commands, checkCommand) }

type checkFlags struct {
	setupFlags
	seed     seedFlag
	findings string
	effort   float64
	backstop time.Duration
	asJSON   bool
	watch    bool
	mutate   bool
}

func checkCommand() *cobra.Command {
	var f checkFlags
	cmd := &cobra.Command{
		Use:   "check [GAME]",
		Short: "Find faults in a game or variant before anyone plays it",
		Long: `Check plays seeded random games for each player count and variant, with options
across their ranges, and looks for script errors, games that never end and secrets that
leak. It saves a short record of each fault. It also runs the records in testdata/GAME/,
and notes what is unused or was never reached.

GAME may also be a variant's id or file. Without it, the games and variants in the
named libraries or the current folder are checked, or else the built-in games.`,
		Example: "  grimoire check\n  grimoire check my-variant.yaml --watch\n  grimoire check GAME --effort 10",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if !(f.effort > 0 && f.effort <= 1e6) {
				return errors.New("--effort must be above 0, and at most a million")
			}
			if !cmd.Flags().Changed("time") {
				f.backstop = time.Duration(max(1, f.effort) * float64(f.backstop))
			}
			// Playouts make much garbage and keep little.
			debug.SetGCPercent(400)
			if f.watch {
				return f.checkOnEachSave(cmd, args)
			}
			return f.checkAll(cmd, args)
		},
	}
	f.add(cmd)
	f.language.add(cmd)
	cmd.Flags().Lookup("players").Usage = "check only with `N` players (default every number allowed)"
	cmd.Flags().Lookup("lang").Usage = "check the translation with this code, such as de (default all of your own)"
	f.seed.add(cmd)
	cmd.Flags().StringVar(&f.findings, "records", "findings", "save the record of each fault in `DIR`")
	cmd.Flags().Float64Var(&f.effort, "effort", 1, "play `N` times as many games")
	cmd.Flags().DurationVar(&f.backstop, "time", 8*time.Second, "stop checking a game after `DURATION`, or never for 0; the default grows with --effort")
	cmd.Flags().BoolVar(&f.asJSON, "json", false, "print a line of JSON for each game")
	cmd.Flags().BoolVar(&f.watch, "watch", false, "check again whenever a file is saved")
	cmd.Flags().BoolVar(&f.mutate, "mutate", false, "change the game in small ways, and see whether its records notice")
	_ = cmd.MarkFlagDirname("records")
	return cmd
}

func (f *checkFlags) checkOnEachSave(cmd *cobra.Command, args []string) error {
	if _, err := f.folders(); err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt)
	defer stop()
	cmd.SetContext(ctx)
	files, errs := watch.New(watch.LibraryPaths(f.dirs, slices.Concat(f.variants, args))...), terminal.New(cmd.ErrOrStderr())
	for {
		if err := f.checkAll(cmd, args); ctx.Err() == nil && err != nil && !errors.Is(err, statusFault) {
			printError(errs, err)
		}
		if ctx.Err() == nil {
			errs.Line(terminal.Faint.Of("waiting for a file to be saved; Ctrl-C stops"))
		}
		if !files.Wait(ctx) {
			return nil
		}
		errs.Line()
	}
}

// checkAll goes on after a game that does not load.
func (f *checkFlags) checkAll(cmd *cobra.Command, args []string) error {
	own, err := f.folders()
	if err != nil {
		return err
	}
	f.refreshEditor(cmd, args, f.asJSON)
	folders := append(slices.Clip(own), grimoire.BuiltIn())
	library := runtime.NewLibrary(folders...)
	var subjects []checkup.Subject
	if len(args) == 1 && yamlfile.NamedAsYAML(args[0]) {
		return f.checkFile(cmd, library, args[0], f.variants)
	} else if len(args) == 0 && len(f.variants) > 0 && yamlfile.NamedAsYAML(f.variants[0]) && checkup.GameOf(f.variants[0], library.Limits()) != "" {
		return f.checkFile(cmd, library, f.variants[0], f.variants[1:])
	} else if len(args) == 1 {
		subjects = checkup.Named(library, folders, args[0])
	} else {
		subjects = checkup.Within(library, own[:max(1, len(f.dirs))])
		if len(subjects) > 1 && len(f.variants)+len(f.options) > 0 {
			return errors.New("name the game that --variant and --option are for")
		}
	}
	var failures []error
	faulty := false
	for _, subject := range subjects {
		passed, err := f.checkOne(cmd, library, folders, subject)
		faulty = faulty || !passed
		if err != nil {
			failures = append(failures, err)
		}
	}
	if failures == nil && faulty {
		return statusFault
	}
	return errors.Join(failures...)
}

// checkFile checks the game that a variant's file names.
func (f *checkFlags) checkFile(cmd *cobra.Command, library *runtime.Library, path string, others []string) error {
	game := checkup.GameOf(path, library.Limits())
	if game == "" || yamlfile.NamedAsYAML(game) {
		return fmt.Errorf("%s cannot be read as a variant that names its game; try: grimoire check GAME --variant %[1]s", path)
	}
	with := *f
	with.variants = append([]string{path}, others...)
	return with.checkAll(cmd, []string{game})
}

func (f *checkFlags) checkOne(cmd *cobra.Command, library *runtime.Library, folders []fs.FS, subject checkup.Subject) (passed bool, err error) {
	start := time.Now()
	plan := check.Plan{Folders: folders, Seed: f.seed.seed, Effort: f.effort}
	plan.Setup, err = f.setup(subject.Game)
	if err != nil {
		return false, err
	}
	if subject.Variant != "" {
		plan.Setup.Variants = slices.Insert(plan.Setup.Variants, 0, subject.Variant)
	}
	rules, err := library.Load(plan.Setup)
	if err != nil {
		// Run fails to load it too, and says which line of a variant is to blame.
		_, blamed := check.Run(cmd.Context(), plan)
		return false, cmp.Or(blamed, err)
	}
	subject = checkup.Subject{Game: rules.Game(), Variant: strings.Join(plan.Setup.Variants, " and ")}
	plan.Tests = f.tests(subject.Game, library.Limits())
	if f.mutate {
		return f.mutateOne(cmd, plan, subject)
	}
	// The translations come first, so that their time counts towards --time.
	ofTexts, textErr := f.checkTranslations(cmd.Context(), library, plan.Setup)
	plan.Backstop = max(f.backstop/2, f.backstop-time.Since(start))
	report, err := check.Run(cmd.Context(), plan)
	if err := cmp.Or(err, textErr); err != nil {
		return false, err
	}
	report.Faults, report.Notes = append(report.Faults, ofTexts.Faults...), append(report.Notes, ofTexts.Notes...)
	report.OutOfTime = report.OutOfTime || ofTexts.OutOfTime
	err = report.Save(f.findings)
	if err != nil {
		err = fmt.Errorf("the records of the faults cannot be saved: %w; choose a folder with --records", err)
	}
	if f.asJSON {
		_ = jsonLines(cmd.OutOrStdout()).Encode(report)
	} else {
		checkup.Print(terminal.New(cmd.OutOrStdout()), subject, report)
	}
	return len(report.Faults) == 0, err
}

// checkTranslations plays games to learn which texts are needed, and may take half of the time.
func (f *checkFlags) checkTranslations(ctx context.Context, library *runtime.Library, setup runtime.Setup) (report check.Report, err error) {
	if f.backstop > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, f.backstop/2)
		defer cancel()
	}
	isOwn := func(file string) bool { _, err := os.Stat(file); return err == nil }
	err = translation.Check(ctx, library, setup, string(f.language), isOwn, &report)
	if errors.Is(err, context.DeadlineExceeded) {
		report.OutOfTime, err = true, nil
	}
	return report, err
}

func (f *checkFlags) mutateOne(cmd *cobra.Command, plan check.Plan, subject checkup.Subject) (passed bool, err error) {
	var progress func(done, total int)
	if errs := cmd.ErrOrStderr(); terminal.IsTerminal(errs) {
		progress = func(done, total int) {
			fmt.Fprintf(errs, "\r%d of %d changes tried", done, total)
			if done == total {
				fmt.Fprintln(errs)
			}
		}
	}
	report, err := check.Mutate(cmd.Context(), plan, progress)
	if err != nil {
		return false, err
	}
	if f.asJSON {
		_ = jsonLines(cmd.OutOrStdout()).Encode(report)
	} else {
		checkup.PrintMutation(terminal.New(cmd.OutOrStdout()), subject.String(), report)
	}
	return report.Passed, nil
}

// tests reads testdata/GAME/ in each library and in the current folder.
func (f *checkFlags) tests(game string, limits runtime.Limits) (tests []check.Test) {
	var seen []fs.FileInfo
	for _, library := range append(slices.Clip(f.dirs), ".") {
		dir := filepath.Join(library, "testdata", game)
		info, err := os.Stat(dir)
		if err != nil || !info.IsDir() || slices.ContainsFunc(seen, func(old fs.FileInfo) bool { return os.SameFile(old, info) }) {
			continue
		}
		seen = append(seen, info)
		for _, file := range filesBelow(dir) {
			if file.name == dir {
				continue // it holds no records
			}
			data, err := file.read(limits)
			if err != nil {
				tests = append(tests, check.Test{Err: err})
				continue
			}
			for rec, err := range record.All(file.name, data, limits) {
				tests = append(tests, check.Test{Record: rec, Dir: file.dir, Err: err})
			}
		}
	}
	return tests
}
