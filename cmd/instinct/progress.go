package main

import (
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// progress shows how much of a run has been played. It is nil, and shows nothing, off a terminal.
type progress struct {
	bar    *progressbar.ProgressBar
	redraw *time.Ticker
}

func newProgress(w io.Writer, total time.Duration) *progress {
	if !isTerminal(w) {
		return nil
	}
	bar := progressbar.NewOptions64(int64(total), progressbar.OptionSetWriter(w), progressbar.OptionSetWidth(30))
	return &progress{bar, time.NewTicker(100 * time.Millisecond)}
}

// show is cheap enough to call on every tick.
func (p *progress) show(played time.Duration) {
	if p == nil {
		return
	}
	select {
	case <-p.redraw.C:
		_ = p.bar.Set64(int64(played)) // a bar that cannot be drawn does not stop the run
		p.bar.Describe(played.Round(time.Second).String())
	default:
	}
}

func (p *progress) close() {
	if p != nil {
		p.redraw.Stop()
		_ = p.bar.Clear()
	}
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}
