// Command instinct checks, tests and plays creature behaviour that is written as data.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/instinct/instinct/internal/lang/document"
)

// Exit codes.
const (
	exitFailed      = 1 // findings, a failed test, or work that could not be finished
	exitUsage       = 2 // a wrong call, or input that cannot be used
	exitInterrupted = 130
)

// commands makes the subcommands. Each lives in a file of its own.
var commands = []func() *cobra.Command{
	newLintCommand,
	newExplainCommand,
	newRunCommand,
	newTestCommand,
	newWhyCommand,
	newSweepCommand,
	newReportCommand,
	newTuneCommand,
	newStudioCommand,
	newInitCommand,
	newListCommand,
	newShowCommand,
	newGraphCommand,
	newDocsCommand,
	newSchemaCommand,
	newLSPCommand,
	newGenCommand,
}

func main() {
	os.Exit(execute(os.Args[1:], os.Stdout, os.Stderr))
}

func newRootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "instinct",
		Short: "Check, test and play creature behaviour that is written as data",
		Example: `  instinct run garden     # a day in the life of our own species
  instinct studio raid    # watch a boss think, in your browser
  instinct init mypack    # a pack of your own, to change`,
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	for _, command := range commands {
		root.AddCommand(command())
	}
	root.InitDefaultCompletionCmd()
	if completion, _, err := root.Find([]string{"completion"}); err == nil {
		completion.Example = "  source <(instinct completion bash)"
	}
	return root
}

func execute(args []string, stdout, stderr io.Writer) int {
	root := newRootCommand()
	root.SetArgs(args)
	out := &checkedWriter{to: stdout}
	root.SetOut(out.stream())
	root.SetErr(stderr)
	cmd, err := root.ExecuteC()
	exit, chosen := errors.AsType[exitError](err)
	switch {
	case out.err != nil && exit.err == nil:
		exit = exitError{max(exit.code, exitFailed), out.err}
	case err != nil && !chosen:
		exit = exitError{exitUsage, fmt.Errorf("%s\nFor help: %s --help", strings.TrimSpace(err.Error()), cmd.CommandPath())}
	}
	if exit.err != nil {
		for line := range strings.SplitSeq("instinct: "+exit.err.Error(), "\n") {
			_, _ = fmt.Fprintln(stderr, document.Printable(line))
		}
	}
	return exit.code
}

// exitError ends the program with a code. Its err is nil if the command has already said why.
// Any other error from a command counts as a wrong call.
type exitError struct {
	code int
	err  error
}

func (e exitError) Error() string { return fmt.Sprintf("exit %d: %v", e.code, e.err) }
