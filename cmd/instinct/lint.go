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
	pack, format      string
	strict, fix, diff bool
	ignore            []string
}

func newLintCommand() *cobra.Command {
	var flags lintFlags
	cmd := &cobra.Command{
		Use:   "lint [PATH...]",
		Short: "Find every fault in programs, species, creatures, scenarios and tests",
		Long: `Checks the files at each PATH, a file or a folder (by default the current one), and the programs
that they use. A program is checked with its defaults, and again for each species, season and creature.

--fix mends each fault that can be mended in only one way, such as wnader for wander, and changes
nothing else in the file. It then reports what is left. --diff shows those changes, and makes none.

To accept one warning, put a comment on its line or the line above:  # instinct:ignore CODE

It exits 0 without errors, 1 with errors (or with warnings, under --strict), and 2 for a wrong call.`,
		Example: `  instinct lint mypack
  instinct lint --fix mypack
  instinct lint --strict --ignore NotPortable --format github mypack`,
		RunE: func(cmd *cobra.Command, paths []string) error {
			return flags.run(paths, cmd.OutOrStdout(), cmd.ErrOrStderr())
		},
	}
	cmd.Flags().StringVar(&flags.pack, "pack", "", "the pack's `folder`, if not the one that the paths lie in")
	cmd.Flags().StringVar(&flags.format, "format", "text", "text, json, github or sarif")
	cmd.Flags().BoolVar(&flags.strict, "strict", false, "fail on warnings too")
	cmd.Flags().BoolVar(&flags.fix, "fix", false, "make each fix that has exactly one candidate")
	cmd.Flags().BoolVar(&flags.diff, "diff", false, "show what --fix would change, in place of the findings")
	cmd.MarkFlagsMutuallyExclusive("diff", "format")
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
	selections, err := selectFiles(paths, f.pack)
	if err != nil {
		return err
	}
	isIgnored := func(f document.Finding) bool { return ignored[f.Code] }
	var report document.Report
	files := 0
	for _, s := range selections {
		if f.fix || f.diff {
			s, err = f.mend(s, isIgnored, stdout, stderr)
			if err != nil {
				return exitError{exitFailed, err}
			}
		}
		report.Add(check.Files(s.Pack, s.Files)...)
		files += len(s.Files)
	}
	if files == 0 {
		return exitError{exitUsage, errors.New("found no programs, species, creatures, scenarios or tests; to start a pack: instinct init DIR")}
	}
	findings := slices.DeleteFunc(report.Findings(), isIgnored)
	if !f.diff {
		if err := write(stdout, findings); err != nil {
			return exitError{exitFailed, err}
		}
	}
	if f.format == "text" {
		summarise(stderr, findings, files)
	}
	if findings.HasErrors() || f.strict && len(findings) > 0 {
		return exitError{code: exitFailed}
	}
	return nil
}

func summarise(stderr io.Writer, findings document.Findings, files int) {
	counts := map[document.Severity]int{}
	for _, f := range findings {
		counts[f.Severity]++
	}
	_, _ = fmt.Fprintf(stderr, "%s, %s in %s\n", document.Count(counts[document.Error], "error"), document.Count(counts[document.Warning], "warning"), document.Count(files, "file"))
	if len(findings) > 0 {
		_, _ = fmt.Fprintf(stderr, "For a rule and an example: instinct explain %s\n", findings[0].Code)
	}
}
