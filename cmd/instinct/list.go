package main

import (
	"fmt"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/instinct/instinct/internal/tool/starter"
)

func newListCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "list",
		Short:   "List the built-in programs, species, creatures and scenarios",
		Example: "  instinct list",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			table := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
			_, _ = fmt.Fprintln(table, "ID\tKIND\tWORLD\tDESCRIPTION")
			for _, file := range starter.Builtins() {
				_, _ = fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", file.ID, file.Kind, file.World, file.Summary())
			}
			if err := table.Flush(); err != nil {
				return exitError{exitFailed, err}
			}
			_, _ = fmt.Fprintln(cmd.ErrOrStderr(), "To print one: instinct show ID")
			return nil
		},
	}
}
