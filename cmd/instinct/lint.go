package main

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/tool/check"
	"github.com/instinct/instinct/internal/tool/render"
)

type lintFlags struct {
	pack, format string
	strict       bool
	ignore       []string
}

func newLintCommand() *cobra.Command {
	var flags lintFlags
	cmd := &cobra.Command{
		Use:   "lint [PATH...]",
		Short: "Find every fault in programs, species, creatures, scenarios and tests",
		Long: `Checks the files at each PATH, a file or a folder (by default the current one), and the programs
that they use. A program is checked with its defaults, and again for each species, season and creature.

To accept one warning, put a comment on its line or the line above:  # instinct:ignore CODE

It exits 0 without errors, 1 with errors (or with warnings, under --strict), and 2 for a wrong call.`,
		Example: `  instinct lint mypack
  instinct lint --strict --ignore NotPortable --format github mypack`,
		RunE: func(cmd *cobra.Command, paths []string) error {
			return flags.run(paths, cmd.OutOrStdout(), cmd.ErrOrStderr())
		},
	}
	cmd.Flags().StringVar(&flags.pack, "pack", "", "the pack's `folder`, if not the one that the paths lie in")
	cmd.Flags().StringVar(&flags.format, "format", "text", "text, json, github or sarif")
	cmd.Flags().BoolVar(&flags.strict, "strict", false, "fail on warnings too")
	cmd.Flags().StringSliceVar(&flags.ignore, "ignore", nil, "leave out the findings with this `code`; may be repeated")
	_ = cmd.RegisterFlagCompletionFunc("format", cobra.FixedCompletions([]string{"text", "json", "github", "sarif"}, cobra.ShellCompDirectiveNoFileComp))
	_ = cmd.RegisterFlagCompletionFunc("ignore", completeCodes)
	return cmd
}

func (f lintFlags) run(paths []string, stdout, stderr io.Writer) error {
	write := render.Formats[f.format]
	if write == nil {
		return fmt.Errorf("there is no --format %q; choose text, json, github or sarif", f.format)
	}
	ignored := map[string]bool{}
	for _, code := range f.ignore {
		rule, err := findRule(code)
		if err != nil {
			return err
		}
		ignored[rule.Code] = true
	}
	findings, files, err := f.lint(paths)
	if err != nil {
		return err
	}
	findings = slices.DeleteFunc(findings, func(f document.Finding) bool { return ignored[f.Code] })
	if err := write(stdout, findings); err != nil {
		return exitError{exitFailed, err}
	}
	if f.format == "text" {
		summarise(stderr, findings, files)
	}
	if findings.HasErrors() || f.strict && len(findings) > 0 {
		return exitError{code: exitFailed}
	}
	return nil
}

func (f lintFlags) lint(paths []string) (findings document.Findings, files int, err error) {
	selections, err := selectFiles(paths, f.pack)
	if err != nil {
		return nil, 0, err
	}
	var report document.Report
	for _, s := range selections {
		report.Add(check.Files(s.Pack, s.Files)...)
		files += len(s.Files)
	}
	if files == 0 {
		return nil, 0, exitError{exitUsage, errors.New("found no programs, species, creatures, scenarios or tests; to start a pack: instinct init DIR")}
	}
	return report.Findings(), files, nil
}

func summarise(stderr io.Writer, findings document.Findings, files int) {
	counts := map[document.Severity]int{}
	for _, f := range findings {
		counts[f.Severity]++
	}
	_, _ = fmt.Fprintf(stderr, "%s, %s in %s\n", counted(counts[document.Error], "error"), counted(counts[document.Warning], "warning"), counted(files, "file"))
	if len(findings) > 0 {
		_, _ = fmt.Fprintf(stderr, "For a rule and an example: instinct explain %s\n", findings[0].Code)
	}
}

func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
