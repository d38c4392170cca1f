package main

import (
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/spf13/cobra"

	"github.com/instinct/instinct/internal/engine"
	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/sim/worlds"
	"github.com/instinct/instinct/internal/tool/coverage"
	"github.com/instinct/instinct/internal/tool/scripted"
	"github.com/instinct/instinct/internal/tool/vocab"
)

type testFlags struct {
	pack    string
	lang    string
	verbose bool
	cover   bool
}

func newTestCommand() *cobra.Command {
	var flags testFlags
	cmd := &cobra.Command{
		Use:   "test [PATH...]",
		Short: "Run scripted tests, and scenarios that have expect",
		Long: `Runs the instinct/test files, and the scenarios that have expect, at each PATH: a file or
a folder (by default the current one).

With --lang, the scripted cases run on the code that instinct gen writes, built with go, cc, dotnet,
or tsc and node from PATH.

It exits 0 if every expectation holds, 1 if one does not, and 2 if a file cannot be used or a
compiler is missing.`,
		Example: `  instinct test mypack
  instinct test mypack/tests/fox.yaml --verbose`,
		RunE: func(cmd *cobra.Command, paths []string) error {
			return flags.run(paths, cmd.OutOrStdout(), cmd.ErrOrStderr())
		},
	}
	cmd.Flags().StringVar(&flags.pack, "pack", "", "the pack's `folder`, if not the one that the paths lie in")
	cmd.Flags().BoolVarP(&flags.verbose, "verbose", "v", false, "name the cases that pass too")
	cmd.Flags().BoolVar(&flags.cover, "coverage", false, "also list the nodes that no test ran and the transitions that none fired")
	cmd.Flags().StringVar(&flags.lang, "lang", "", "run the cases on generated code: go, c, csharp or ts")
	_ = cmd.RegisterFlagCompletionFunc("lang", cobra.FixedCompletions(languageNames, cobra.ShellCompDirectiveNoFileComp))
	return cmd
}

// testCase is a scripted case or a scenario. Its run returns a line for each failure, and
// records what ran in the tally, unless that is nil.
type testCase struct {
	name     string
	scripted *scripted.Test // nil for a scenario
	run      func(*coverage.Tally) []string
}

func (f testFlags) run(paths []string, stdout, stderr io.Writer) error {
	selections, err := selectFiles(paths, f.pack)
	if err != nil {
		return err
	}
	var report document.Report
	tests := loadTests(selections, &report)
	if report.HasErrors() {
		printFindings(stderr, report.Findings())
		return exitError{code: exitUsage}
	}
	if len(tests) == 0 {
		return exitError{exitUsage, errors.New("found no test cases; a test file has format: instinct/test, or is a scenario with expect")}
	}
	if f.lang != "" {
		if err := runGenerated(f.lang, tests, stdout); err != nil {
			return err
		}
	}
	var tally *coverage.Tally
	if f.cover {
		tally = tallyOf(selections)
	}
	failed := 0
	for _, test := range tests {
		failures := test.run(tally)
		for _, failure := range failures {
			_, _ = fmt.Fprintln(stdout, failure)
		}
		if len(failures) > 0 {
			failed++
		} else if f.verbose {
			_, _ = fmt.Fprintln(stdout, "ok", document.Printable(test.name))
		}
	}
	if tally != nil {
		_, _ = fmt.Fprintln(stdout, tally.Report())
	}
	_, _ = fmt.Fprintf(stdout, "%d passed, %d failed\n", len(tests)-failed, failed)
	if failed > 0 {
		return exitError{code: exitFailed}
	}
	return nil
}

func loadTests(selections []*pack.Selection, report *document.Report) []testCase {
	var tests []testCase
	for _, s := range selections {
		set := vocab.Of(s.Pack)
		for _, file := range s.Files {
			switch file.Format {
			case pack.Test, "": // a file that cannot be read may well be a test
				for _, test := range scripted.Load(file, set, worlds.Builtin(), report) {
					tests = append(tests, scriptedCase(test))
				}
			case pack.Scenario:
				target := worlds.InPack(s.Pack, file)
				if mayHaveClaims(file) {
					target.Check(report)
				}
				if len(file.Root.Get("expect").Each()) > 0 {
					tests = append(tests, scenarioCase(file.Root.Pos.FileName(), target))
				}
			default: // other files hold no tests
			}
		}
	}
	return tests
}

// mayHaveClaims also holds for a scenario that cannot be read, or whose expect is misspelt.
func mayHaveClaims(scenario *pack.File) bool {
	_, near := document.Closest("expect", scenario.Root.Keys())
	return near || scenario.Root == nil || scenario.Root.Get("expect") != nil
}

// tallyOf starts with the programs among the files, so that one which no test reaches is listed too.
func tallyOf(selections []*pack.Selection) *coverage.Tally {
	tally := &coverage.Tally{}
	for _, s := range selections {
		set := vocab.Of(s.Pack)
		for _, file := range s.Files {
			if file.Program == nil {
				continue
			}
			var report document.Report // a program with errors is lint's to report
			if p := set.Resolve(file.Program, pack.Use{}, nil, &report); p != nil && !report.HasErrors() {
				tally.Include(p)
			}
		}
	}
	return tally
}

func scenarioCase(name string, target *worlds.Target) testCase {
	return testCase{name, nil, func(tally *coverage.Tally) []string {
		if tally == nil {
			return target.Test()
		}
		return target.Test(tally.Watch)
	}}
}

func scriptedCase(test *scripted.Test) testCase {
	return testCase{test.Name, test, func(tally *coverage.Tally) (lines []string) {
		var trace func(time.Duration, engine.Event)
		if tally != nil {
			hook := tally.Hook(test.Program)
			trace = func(_ time.Duration, e engine.Event) { hook(e) }
		}
		for _, failure := range test.Run(trace) {
			lines = append(lines, failure.Describe(test.Name))
		}
		return lines
	}}
}
