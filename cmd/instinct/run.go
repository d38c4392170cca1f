package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/sim/worlds"
	"github.com/instinct/instinct/internal/store/atomicfile"
	"github.com/instinct/instinct/internal/tool/coverage"
)

type runCommand struct {
	scenarioFlags
	events   string
	save     string
	actogram string
	json     bool
	cover    bool
	tally    coverage.Tally
}

func newRunCommand() *cobra.Command {
	var c runCommand
	cmd := &cobra.Command{
		Use:   "run SCENARIO",
		Short: "Play a scenario as fast as possible, and sum it up",
		Long: `Play a scenario as fast as possible, and sum it up.

SCENARIO is a scenario file or the name of a built-in one. It may also be a pack
folder or one species.json, whose species then live a day in a generated habitat, or a file
that --save has written, from which the run goes on.`,
		Example: `  instinct run garden
  instinct run garden --duration 7d --seed 2 --json
  instinct run my-pack --start 2026-01-15T00:00:00Z --location 51.5,-0.1,GB
  instinct run scenarios/pond.yaml --set spawns.toad.count=40 --events pond.jsonl
  instinct run marsh --duration 365d --set dt_s=30 --actogram year.html
  instinct run raid --duration 90s --save raid.save
  instinct run raid.save --duration 30s`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return fmt.Errorf("name one scenario file, pack, species.json or built-in scenario (%s)", strings.Join(worlds.BuiltinNames(), ", "))
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error { return c.run(cmd, args[0]) },
	}
	c.register(cmd)
	cmd.Flags().StringVar(&c.events, "events", "", "write the events as JSON Lines to this `file`; - is standard output")
	cmd.Flags().StringVar(&c.save, "save", "", "write the whole world to this `file` at the end or on Ctrl-C; run the file to go on")
	cmd.Flags().StringVar(&c.actogram, "actogram", "", "wildlife: write a web page to this `file`, with each species' activity by hour and day")
	cmd.Flags().BoolVar(&c.json, "json", false, "print the summary as one JSON object")
	cmd.Flags().BoolVar(&c.cover, "coverage", false, "also list the nodes that never ran and the transitions that never fired")
	return cmd
}

func (c *runCommand) run(cmd *cobra.Command, target string) error {
	if err := cmp.Or(c.checkOutputs(target), c.checkActogram(target)); err != nil {
		return err
	}
	run, err := c.open(cmd, target)
	if err != nil {
		return err
	}
	if _, charts := run.World.(sim.Charter); c.actogram != "" && !charts {
		return fmt.Errorf("--actogram is for wildlife, and this scenario is of the world %q", run.Definition.Name)
	}
	spareMemory(run)
	if run.Done() {
		_, _ = fmt.Fprintf(cmd.ErrOrStderr(), "Nothing is left of the scenario after %v; add --duration to play on.\n", run.Now())
	}
	if c.cover {
		c.tally.Watch(run)
	}
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends the program at once

	var summary io.Writer
	err = c.withActogram(run, func() (err error) {
		summary, err = c.playAndSave(ctx, cmd, run)
		return err
	})
	if err == nil {
		stop()
		err = c.summarise(run, summary)
	}
	return runError(err, run, c.save)
}

// playOut sends the events where the flags say, and returns where that leaves the summary to go.
func (c *runCommand) playOut(ctx context.Context, cmd *cobra.Command, run *sim.Run) (summary io.Writer, err error) {
	summary, progress := cmd.OutOrStdout(), cmd.ErrOrStderr()
	switch {
	case c.events == "":
		err = play(ctx, run, nil, progress)
	case c.events == "-" || namesStream(c.events, os.Stdout):
		if isTerminal(cmd.OutOrStdout()) {
			progress = io.Discard
		}
		if !c.json {
			summary = cmd.ErrOrStderr() // so that standard output is all JSON
		}
		err = play(ctx, run, cmd.OutOrStdout(), progress)
	case namesStream(c.events, os.Stderr):
		err = play(ctx, run, cmd.ErrOrStderr(), io.Discard)
	default:
		err = c.playToFile(ctx, run, progress)
	}
	return summary, err
}

func (c *runCommand) playToFile(ctx context.Context, run *sim.Run, progress io.Writer) error {
	file, err := atomicfile.Create(c.events)
	if err != nil {
		return err
	}
	defer file.Discard()
	err = play(ctx, run, file, progress)
	if !c.keeps(err) {
		return err
	}
	return cmp.Or(file.Commit(), err)
}

// play ticks to the end of the run, or until it is interrupted or the events cannot be written.
func play(ctx context.Context, run *sim.Run, events, progress io.Writer) error {
	log := sim.NewEventWriter(events)
	if events != nil {
		run.Log.Observe(log.Write)
	}
	bar := newProgress(progress, run.Duration)
	defer bar.close()
	for !run.Done() && ctx.Err() == nil && log.Err() == nil {
		run.Tick()
		bar.show(run.Now())
	}
	if err := log.Flush(); err != nil {
		return err
	}
	return ctx.Err()
}

func (c *runCommand) summarise(run *sim.Run, w io.Writer) error {
	if c.json {
		return c.summariseJSON(run, w)
	}
	err := run.World.Describe(w)
	if err == nil && c.cover {
		_, err = fmt.Fprint(w, "\n", c.tally.Report())
	}
	return err
}

func (c *runCommand) summariseJSON(run *sim.Run, w io.Writer) error {
	if !c.cover {
		return run.WriteSummary(w, nil)
	}
	report, err := json.Marshal(c.tally.Report())
	if err != nil {
		return err
	}
	return run.WriteSummary(w, append([]byte(`,"coverage":`), report...))
}

// spareMemory has the collector keep close to what a great crowd needs. By default the heap may
// double. Here it may grow by what 20,000 creatures take, and by no less than 2 %.
func spareMemory(run *sim.Run) {
	const greatCrowd, spareCreatures, leastPercent = 100_000, 20_000, 2
	if crowd := len(run.Agents()); crowd >= greatCrowd {
		debug.FreeOSMemory() // what opening it has left
		debug.SetGCPercent(max(100*spareCreatures/crowd, leastPercent))
	}
}

func runError(err error, run *sim.Run, save string) error {
	switch {
	case errors.Is(err, context.Canceled) && save != "":
		return exitError{exitInterrupted, fmt.Errorf("interrupted after %v of %v, and saved; to go on: instinct run %s", run.Now(), run.Duration, save)}
	case errors.Is(err, context.Canceled):
		return exitError{exitInterrupted, fmt.Errorf("interrupted after %v of %v", run.Now(), run.Duration)}
	case err != nil:
		return exitError{exitFailed, err}
	}
	return nil
}

// namesStream reports whether a path such as /dev/stdout leads to a stream that is already open.
// The null device does not count: to drop the events is not to ask for them on that stream.
func namesStream(path string, stream *os.File) bool {
	info, err := stream.Stat()
	return err == nil && names(path, info) && !names(os.DevNull, info)
}

func names(path string, file os.FileInfo) bool {
	info, err := os.Stat(path)
	return err == nil && os.SameFile(info, file)
}
