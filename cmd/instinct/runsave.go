package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/sim/worlds"
	"github.com/instinct/instinct/internal/store/atomicfile"
)

// checkOutputs refuses outputs that would overwrite the run's input, or each other.
func (c *runCommand) checkOutputs(target string) error {
	info, err := os.Stat(target)
	switch {
	case err == nil && names(c.events, info):
		return fmt.Errorf("--events would overwrite %s", target)
	case c.save == "":
		return nil
	case err == nil && names(c.save, info) && !worlds.IsSave(target):
		return fmt.Errorf("--save would overwrite %s", target)
	case c.save == "-" || namesStream(c.save, os.Stdout) || namesStream(c.save, os.Stderr):
		return errors.New("--save needs a file of its own, not a standard stream")
	case c.events != "" && c.events != os.DevNull && samePath(c.save, c.events):
		return errors.New("--save and --events name the same file")
	}
	return nil
}

// samePath reports whether two paths lead to one file, which need not be there yet.
func samePath(a, b string) bool {
	if info, err := os.Stat(a); err == nil {
		return names(b, info)
	}
	dir, err := os.Stat(filepath.Dir(a))
	return err == nil && names(filepath.Dir(b), dir) && filepath.Base(a) == filepath.Base(b)
}

// keeps reports whether what has been played is kept, though it ended with err.
func (c *runCommand) keeps(err error) bool {
	return err == nil || c.save != "" && errors.Is(err, context.Canceled)
}

// playAndSave is playOut with --save. It starts the file first, so that no long run ends with
// nowhere to go.
func (c *runCommand) playAndSave(ctx context.Context, cmd *cobra.Command, run *sim.Run) (summary io.Writer, err error) {
	if c.save == "" {
		return c.playOut(ctx, cmd, run)
	}
	file, err := atomicfile.Create(c.save)
	if err != nil {
		return nil, err
	}
	defer file.Discard()
	summary, stopped := c.playOut(ctx, cmd, run)
	if !c.keeps(stopped) {
		return nil, stopped
	}
	if _, err := file.Write(c.target.Save(run, c.overrides)); err != nil {
		return nil, err
	}
	return summary, cmp.Or(file.Commit(), stopped)
}
