package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/sim/worlds"
	"github.com/instinct/instinct/internal/tool/sweep"
)

// batchFlags are the flags of the commands that play a scenario many times into a folder.
type batchFlags struct {
	scenarioFlags
	typed []string // the flags that gave the overrides, for a replay
	out   string
}

// register adds the flags. noSeed is what a user hears who gives a seed.
func (c *batchFlags) register(cmd *cobra.Command, noSeed string) {
	c.scenarioFlags.register(cmd)
	flags := cmd.Flags()
	for _, name := range []string{"seed", "duration", "start", "location", "set"} {
		flag := flags.Lookup(name)
		flag.Value = notedFlag{flag.Value, name, noSeed, &c.typed}
	}
	flags.Lookup("seed").Hidden = true
	flags.StringVar(&c.out, "out", "", "the `folder` for the runs and the results (required)")
}

// notedFlag keeps the words with which a flag was given.
type notedFlag struct {
	pflag.Value
	name, noSeed string
	words        *[]string
}

func (f notedFlag) Set(text string) error {
	if f.name == "seed" || f.name == "set" && strings.HasPrefix(text, "seed=") {
		return errors.New(f.noSeed)
	}
	*f.words = append(*f.words, "--"+f.name, text)
	return f.Value.Set(text)
}

func (c *batchFlags) checkOut(scenario string) error {
	if c.out == "" {
		return errors.New("name a folder for the results with --out")
	}
	top, _, _ := strings.Cut(filepath.ToSlash(filepath.Clean(c.out)), "/")
	if top == scenario && !isFolder(scenario) && slices.Contains(worlds.BuiltinNames(), scenario) {
		return fmt.Errorf("a folder named %s would hide the built-in scenario when you go on or replay; name another with --out", top)
	}
	return nil
}

func (c *batchFlags) setup(scenario string) sweep.Setup {
	return sweep.Setup{Scenario: scenario, Pack: c.pack, Overrides: c.overrides, Flags: c.typed, Workers: int(c.workers), Release: release()}
}

// refuseBatch prints what was found in preparing the runs, and gives an error its exit code.
func refuseBatch(cmd *cobra.Command, findings document.Findings, err error) error {
	printFindings(cmd.ErrOrStderr(), findings)
	switch {
	case errors.Is(err, sweep.ErrFiles):
		return exitError{exitFailed, err}
	case err != nil:
		return exitError{exitUsage, err}
	}
	return nil
}

func untilInterrupted(cmd *cobra.Command) (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends the program at once
	return ctx, stop
}

// appendParsed is the setter of a flag that may be repeated.
func appendParsed[T any](list *[]T, parse func(string) (T, error)) func(string) error {
	return func(text string) error {
		item, err := parse(text)
		*list = append(*list, item)
		return err
	}
}
