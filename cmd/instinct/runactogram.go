package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/store/atomicfile"
)

func (c *runCommand) checkActogram(target string) error {
	switch {
	case c.actogram == "":
	case c.actogram == "-" || namesStream(c.actogram, os.Stdout) || namesStream(c.actogram, os.Stderr):
		return errors.New("--actogram needs a file of its own, not a standard stream")
	case samePath(c.actogram, target):
		return fmt.Errorf("--actogram would overwrite %s", target)
	case c.save != "" && samePath(c.actogram, c.save), c.events != "" && samePath(c.actogram, c.events):
		return errors.New("--actogram names the same file as --save or --events")
	}
	return nil
}

// withActogram calls play, and then writes the page of --actogram. It starts the file first, so that
// no long run ends with nowhere to go.
func (c *runCommand) withActogram(run *sim.Run, play func() error) error {
	if c.actogram == "" {
		return play()
	}
	file, err := atomicfile.Create(c.actogram)
	if err != nil {
		return err
	}
	defer file.Discard()
	if err := play(); err != nil {
		return err
	}
	if err := run.World.(sim.Charter).WriteActogram(file); err != nil {
		return err
	}
	return file.Commit()
}
