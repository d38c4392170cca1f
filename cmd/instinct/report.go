package main

import (
	"fmt"
	"io"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/tool/sweep"
)

func newReportCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "report DIR",
		Short: "Join the shards of a sweep into results.csv and report.html",
		Long: `Join the runs in a sweep's folder into results.csv and report.html. It needs nothing but the
folder. If any run is missing it writes nothing, and names the unfinished shards.`,
		Example: `  instinct report /shared/raid`,
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			folder, err := sweep.OpenFolder(args[0])
			if err != nil {
				return exitError{exitUsage, err}
			}
			return writeReport(cmd, folder, args[0])
		},
	}
}

func writeReport(cmd *cobra.Command, folder *sweep.Folder, dir string) error {
	results, err := folder.Join()
	if err == nil {
		err = results.Write()
	}
	if err == nil {
		err = results.Describe(cmd.OutOrStdout())
	}
	if err != nil {
		return exitError{exitFailed, err}
	}
	if results.Disputed > 0 {
		_, _ = fmt.Fprintf(cmd.ErrOrStderr(), "instinct: %d of the runs were played twice with different results, as by two releases or kinds of processor; one of each is used\n", results.Disputed)
	}
	sayReportWritten(cmd.OutOrStdout(), dir)
	return nil
}

func sayReportWritten(w io.Writer, dir string) {
	dir = document.Printable(dir)
	_, _ = fmt.Fprintf(w, "\nWrote %s and %s\n", filepath.Join(dir, sweep.ResultsName), filepath.Join(dir, sweep.ReportName))
}
