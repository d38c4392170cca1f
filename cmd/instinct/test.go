package main

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/instinct/instinct/internal/builtin"
	"github.com/instinct/instinct/internal/document"
	"github.com/instinct/instinct/internal/pack"
	"github.com/instinct/instinct/internal/scripted"
	"github.com/instinct/instinct/internal/vocab"
)

type testFlags struct {
	pack    string
	verbose bool
}

func newTestCommand() *cobra.Command {
	var flags testFlags
	cmd := &cobra.Command{
		Use:   "test [PATH...]",
		Short: "Tick programs against scripted facts and check what they do",
		Long: `Runs the instinct/test files at each PATH, a file or a folder (by default the current one).

It exits 0 if every expectation holds, 1 if one does not, and 2 if a file cannot be used.`,
		Example: `  instinct test mypack
  instinct test mypack/tests/fox.yaml --verbose`,
		RunE: func(cmd *cobra.Command, paths []string) error {
			return flags.run(paths, cmd.OutOrStdout(), cmd.ErrOrStderr())
		},
	}
	cmd.Flags().StringVar(&flags.pack, "pack", "", "the pack's `folder`, if not the one that the paths lie in")
	cmd.Flags().BoolVarP(&flags.verbose, "verbose", "v", false, "name the cases that pass too")
	return cmd
}

func (f testFlags) run(paths []string, stdout, stderr io.Writer) error {
	selections, err := selectFiles(paths, f.pack)
	if err != nil {
		return err
	}
	var report document.Report
	var tests []*scripted.Test
	for _, s := range selections {
		set := vocab.Of(s.Pack)
		for _, file := range s.Files {
			// A file that cannot be read may well be a test.
			if file.Format == pack.Test || file.Format == "" {
				tests = append(tests, scripted.Load(file, set, builtin.Pack(), &report)...)
			}
		}
	}
	if report.HasErrors() {
		printFindings(stderr, report.Findings())
		return exitError{code: exitUsage}
	}
	if len(tests) == 0 {
		return exitError{exitUsage, errors.New("found no test cases; a test file has format: instinct/test")}
	}
	failed := 0
	for _, test := range tests {
		failures := test.Run(nil)
		for _, failure := range failures {
			_, _ = fmt.Fprintln(stdout, failure.Describe(test.Name))
		}
		if len(failures) > 0 {
			failed++
		} else if f.verbose {
			_, _ = fmt.Fprintln(stdout, "ok", document.Printable(test.Name))
		}
	}
	_, _ = fmt.Fprintf(stdout, "%d passed, %d failed\n", len(tests)-failed, failed)
	if failed > 0 {
		return exitError{code: exitFailed}
	}
	return nil
}
