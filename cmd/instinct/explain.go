package main

import (
	"fmt"

	"charm.land/lipgloss/v2"
	"github.com/spf13/cobra"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/tool/check"
)

func newExplainCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "explain [CODE]",
		Short:             "Print a lint rule with an example, or list the rules",
		Example:           "  instinct explain BtMissingFallback",
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: completeCodes,
		RunE: func(cmd *cobra.Command, args []string) error {
			out := cmd.OutOrStdout()
			if len(args) == 0 {
				for _, rule := range check.Rules() {
					_, _ = fmt.Fprintf(out, "%-28s %-8s %s\n", rule.Code, rule.Severity, rule.Family)
				}
				return nil
			}
			rule, err := findRule(args[0])
			if err != nil {
				return err
			}
			_, _ = fmt.Fprintf(out, "%s (%s)\n\n%s\n", rule.Code, rule.Severity, lipgloss.Wrap(rule.Text, 80, ""))
			if diff := rule.Diff(); diff != "" {
				_, _ = fmt.Fprintf(out, "\nExample (- wrong, + right):\n\n%s", diff)
			}
			return nil
		},
	}
}

func findRule(code string) (check.Rule, error) {
	if rule, ok := check.Find(code); ok {
		return rule, nil
	}
	f := document.Finding{Message: fmt.Sprintf("there is no rule %q", code)}
	f.Hint("instinct explain lists them").Suggest(code, check.Codes())
	return check.Rule{}, exitError{exitUsage, fmt.Errorf("%s", f.Text())}
}

func completeCodes(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
	return check.Codes(), cobra.ShellCompDirectiveNoFileComp
}
