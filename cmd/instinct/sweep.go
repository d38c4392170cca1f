package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"

	"github.com/instinct/instinct/internal/tool/sweep"
)

type sweepCommand struct {
	batchFlags
	seeds string
	axes  []sweep.Axis
	shard sweep.Shard
}

func newSweepCommand() *cobra.Command {
	c := sweepCommand{shard: sweep.Whole}
	cmd := &cobra.Command{
		Use:   "sweep SCENARIO --out DIR",
		Short: "Play a scenario with many seeds and values, and report on the results",
		Long: `Play a scenario with every seed and every combination of the varied values, and write
results.csv and report.html into a folder.

Each finished run is kept at once. After a kill, the same command goes on where it was.`,
		Example: `  instinct sweep dungeon --seeds 1-100 --vary creatures.drowned_sexton.stats.max_hp=30000,36000,42000 --out hp
  instinct sweep garden --seeds 1-5 --duration 12h --vary spawns.rabbit.count=2,8 --out rabbits
  instinct sweep raid --seeds 1-500 --shard 0/4 --out /shared/raid`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error { return c.run(cmd, args[0]) },
	}
	c.register(cmd, "a sweep takes its seeds from --seeds")
	flags := cmd.Flags()
	flags.StringVar(&c.seeds, "seeds", "1-100", "the seeds of each variant, as a `list` of numbers and ranges: 1-500,777")
	flags.Func("vary", "try each of several values, as `PATH=A,B,C` with a path as for --set; several make a grid", appendParsed(&c.axes, sweep.ParseAxis))
	flags.Func("shard", "play only part `I/N`, with I from 0; instinct report joins the parts", func(text string) (err error) {
		c.shard, err = sweep.ParseShard(text)
		return err
	})
	return cmd
}

func (c *sweepCommand) run(cmd *cobra.Command, scenario string) error {
	seeds, err := sweep.ParseSeeds(c.seeds)
	if err != nil {
		return fmt.Errorf("--seeds: %w", err)
	}
	if err := c.checkOut(scenario); err != nil {
		return err
	}
	plan, findings, err := sweep.Prepare(sweep.Request{Setup: c.setup(scenario), Seeds: seeds, Axes: c.axes})
	if err := refuseBatch(cmd, findings, err); err != nil {
		return err
	}
	folder, err := plan.Claim(c.out)
	if err != nil {
		return exitError{exitUsage, err}
	}
	if err := c.play(cmd, plan, folder); err != nil {
		return err
	}
	if !cmd.Flags().Changed("shard") {
		return writeReport(cmd, folder, c.out)
	}
	_, _ = fmt.Fprintf(cmd.OutOrStdout(), "Shard %v is done. When all are, instinct report joins them.\n", c.shard)
	return nil
}

func (c *sweepCommand) play(cmd *cobra.Command, plan *sweep.Plan, folder *sweep.Folder) error {
	pending, all, err := folder.Pending(c.shard)
	if err != nil {
		return exitError{exitFailed, err}
	}
	ctx, stop := untilInterrupted(cmd)
	defer stop()

	progress := newSweepProgress(cmd.ErrOrStderr(), all, len(pending))
	err = plan.Play(ctx, folder, c.shard, pending, int(c.workers), progress.add)
	progress.close()
	switch {
	case errors.Is(err, context.Canceled):
		return exitError{exitInterrupted, fmt.Errorf("interrupted with %d of %d runs done; the same command goes on", progress.done, all)}
	case err != nil:
		return exitError{exitFailed, err}
	}
	return nil
}

// sweepProgress is a bar on a terminal. In a log it is a line at the start and one for each tenth.
type sweepProgress struct {
	w         io.Writer
	bar       *progressbar.ProgressBar
	done, all int
}

func newSweepProgress(w io.Writer, all, pending int) *sweepProgress {
	p := &sweepProgress{w: w, done: all - pending, all: all}
	_, _ = fmt.Fprintf(w, "Runs: %d done, %d to play\n", p.done, pending)
	if isTerminal(w) && pending > 0 {
		p.bar = progressbar.NewOptions(pending, progressbar.OptionSetWriter(w), progressbar.OptionSetWidth(30),
			progressbar.OptionShowCount(), progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionSetRenderBlankState(true),
			progressbar.OptionClearOnFinish())
	}
	return p
}

func (p *sweepProgress) add() {
	p.done++
	if p.bar != nil {
		_ = p.bar.Add(1) // a bar that cannot be drawn does not stop the sweep
	} else if p.done*10/p.all > (p.done-1)*10/p.all {
		_, _ = fmt.Fprintf(p.w, "Runs: %d of %d\n", p.done, p.all)
	}
}

func (p *sweepProgress) close() {
	if p.bar != nil {
		_ = p.bar.Clear()
	}
}
