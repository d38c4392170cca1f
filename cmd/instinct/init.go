package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/tool/starter"
)

func newInitCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "init DIR",
		Short: "Write a small pack to start from",
		Long: `Writes a program, a species, a scenario and tests into DIR, with the settings and schemas that
give completion in VS Code. If any of its files already exists, it writes nothing.`,
		Example: "  instinct init mypack",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if args[0] == "" {
				return errors.New("DIR is empty; for the current folder, write a dot")
			}
			names, err := starter.Write(args[0])
			if _, taken := errors.AsType[starter.TakenError](err); taken {
				return exitError{exitUsage, fmt.Errorf("%w\nChoose a new folder, and copy from there what you want", err)}
			} else if err != nil {
				return exitError{exitFailed, err}
			}
			out := cmd.OutOrStdout()
			for _, name := range names {
				_, _ = fmt.Fprintln(out, "wrote", document.Printable(name))
			}
			_, _ = fmt.Fprint(out, "\nNext, in that folder:\n  instinct lint --strict\n  instinct test\n  instinct run scenarios/field.yaml\n")
			return nil
		},
	}
}
