package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/tool/sweep"
	"github.com/instinct/instinct/internal/tool/tune"
)

type tuneCommand struct {
	batchFlags
	request     tune.Request
	json, write bool
}

func newTuneCommand() *cobra.Command {
	var c tuneCommand
	cmd := &cobra.Command{
		Use:   "tune SCENARIO --vary PATH=LOW..HIGH --goal FIGURE=VALUE --out DIR",
		Short: "Search for the values with which a scenario meets your goals",
		Long: `Search the ranges for round values that meet the goals, confirm them on new seeds, and write
results.csv and report.html into a folder. The exit code is 0 if the goals are met, and 1 if not.

A figure is win_rate, or a number column of a sweep: fight_s, deaths, time_budget.SPECIES.ACTIVITY and others.
Each finished run is kept at once. After a kill, the same command goes on where it was.`,
		Example: `  instinct tune dungeon --vary creatures.drowned_sexton.stats.max_hp=30000..50000 --goal win_rate=0.5 --out even
  instinct tune dungeon --vary creatures.drowned_sexton.stats.max_hp=10000..60000 \
      --party 'sloppy:players.*.miss_chance=0.3' --goal win_rate=0.9.. --goal sloppy:win_rate=0.2 --out skill`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error { return c.run(cmd, args[0]) },
	}
	c.register(cmd, "a tuning chooses its own seeds")
	flags := cmd.Flags()
	flags.Func("vary", "let a number change, as `PATH=LOW..HIGH` with a path as for --set; up to 8", appendParsed(&c.request.Ranges, tune.ParseRange))
	flags.Func("goal", "what a figure should be, as `[PARTY:]FIGURE=VALUE` or =LOW..HIGH; may be repeated", appendParsed(&c.request.Goals, tune.ParseGoal))
	flags.Func("party", "a setting for the runs of one party's goals, as `NAME:PATH=VALUE`; may be repeated", appendParsed(&c.request.Parties, tune.ParseParty))
	flags.IntVar(&c.request.Budget, "budget", 3000, "the most `runs` to play, those that confirm the answer included")
	flags.BoolVar(&c.json, "json", false, "print the answer as one JSON object")
	flags.BoolVar(&c.write, "write", false, "if the goals are met, put the values into your files, keeping their comments")
	return cmd
}

func (c *tuneCommand) run(cmd *cobra.Command, scenario string) error {
	if err := c.checkOut(scenario); err != nil {
		return err
	}
	c.request.Setup = c.setup(scenario)
	plan, findings, err := tune.Prepare(c.request)
	if err == nil && c.write {
		err = plan.CheckWritable()
	}
	if err == nil {
		err = plan.Claim(c.out)
	}
	if err := refuseBatch(cmd, findings, err); err != nil {
		return err
	}
	ctx, stop := untilInterrupted(cmd)
	defer stop()
	progress := &tuneProgress{w: cmd.ErrOrStderr(), budget: c.request.Budget}
	result, err := plan.Run(ctx, c.out, progress)
	progress.close()
	if errors.Is(err, context.Canceled) {
		return exitError{exitInterrupted, fmt.Errorf("interrupted with %s done; the same command goes on", document.Count(progress.done, "run"))}
	}
	if err == nil {
		err = c.finish(cmd.OutOrStdout(), result)
	}
	if err != nil || !result.Met() {
		return exitError{exitFailed, err}
	}
	return nil
}

// finish gives the answer even if a file cannot be written.
func (c *tuneCommand) finish(w io.Writer, result *tune.Result) error {
	var written []string
	var applyErr error
	reportErr := result.Write()
	if c.write && result.Met() {
		written, applyErr = result.Apply()
	}
	if c.json {
		return errors.Join(result.WriteJSON(w, written), reportErr, applyErr)
	}
	err := result.Describe(w)
	if reportErr == nil {
		sayReportWritten(w, c.out)
	}
	for _, name := range written {
		_, _ = fmt.Fprintln(w, "Changed", document.Printable(name))
	}
	if len(written) > 0 && len(c.request.Flags) > 0 {
		_, _ = fmt.Fprintln(w, "These settings were not written, and the goals were met with them:", document.Printable(sweep.ShellLine(c.request.Flags)))
	}
	if c.write && len(written) == 0 && applyErr == nil {
		_, _ = fmt.Fprintln(w, "None of your files was changed.")
	}
	return errors.Join(err, reportErr, applyErr)
}

// tuneProgress is a line for each stage, and on a terminal a counter below it. Nobody knows how many runs will do.
type tuneProgress struct {
	w            io.Writer
	counter      *progressbar.ProgressBar
	done, budget int
	stage        string
}

func (p *tuneProgress) Begin(stored int) {
	p.done = stored
	_, _ = fmt.Fprintf(p.w, "Runs: %d done, of a budget of %d\n", stored, p.budget)
	if isTerminal(p.w) {
		p.counter = progressbar.NewOptions(-1, progressbar.OptionSetWriter(p.w), progressbar.OptionShowCount(),
			progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionSetSpinnerChangeInterval(0))
	}
}

func (p *tuneProgress) Stage(doing string) {
	if doing != p.stage {
		p.stage = doing
		p.close()
		p.log()
	}
}

func (p *tuneProgress) Add() {
	p.done++
	if p.counter != nil {
		_ = p.counter.Set(p.done) // a counter that cannot be drawn does not stop the search
	} else if p.done%100 == 0 {
		p.log()
	}
}

func (p *tuneProgress) log() {
	_, _ = fmt.Fprintf(p.w, "Runs: %d, %s\n", p.done, document.Printable(p.stage))
}

func (p *tuneProgress) close() {
	if p.counter != nil {
		_ = p.counter.Clear()
	}
}
