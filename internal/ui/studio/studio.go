// Package studio plays a scenario for the web page: forwards, backwards, and with
// a user who joins in or changes its files.
//
// Whatever the user does becomes a part of the scenario, and the run is opened
// again from that. So there is one way to get anywhere in time, which is to
// restore a snapshot and play on, and an export is just the scenario as it stands.
package studio

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"sync"
	"time"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/sim/worlds"
)

// Config says what a studio plays.
type Config struct {
	// Name is a scenario, a pack, a saved run or a built-in scenario; Pack, if set, names the pack.
	Name, Pack string
	Overrides  []worlds.Override
	Workers    int
}

// Studio is one run, which all the open pages share.
type Studio struct {
	config Config

	mu       sync.Mutex
	files    *worlds.Target // as they last were without errors, with the overrides
	findings document.Findings
	edits    edits
	target   *worlds.Target // files, with edits
	scene    int            // changes with the files
	edition  int            // changes with whatever would make the past play differently

	run     *sim.Run
	history history
	watches watches

	playing  bool
	speed    float64
	owed     time.Duration // of the world's time, while playing
	seeking  int64         // the ticks that it is to have played, or 0
	notice   string
	noticeID int
}

// New opens a studio, paused after the first tick. It is nil if the scenario cannot
// be played; the findings or the error then say why.
func New(config Config) (*Studio, document.Findings, error) {
	s := &Studio{config: config}
	found, err := worlds.Find(config.Name, config.Pack)
	if err != nil {
		return nil, nil, err
	}
	files, findings := s.settle(found)
	if files == nil {
		return nil, findings, nil
	}
	s.files, s.target, s.findings = files, files, findings
	if err := s.reopen(found.Snapshot()); err != nil {
		return nil, findings, err
	}
	if found.Resumes() {
		s.edition++ // its past may have been played with other files
		s.history.take(s)
	}
	s.speed = cmp.Or(s.run.Definition.Studio.Speed, 1)
	s.tick()
	return s, findings, nil
}

func (s *Studio) world() string { return s.target.Scenario().GetText("world") }

func (s *Studio) tell(format string, args ...any) {
	s.notice, s.noticeID = fmt.Sprintf(format, args...), s.noticeID+1
}

// ticks is how many have been played.
func (s *Studio) ticks() int64 { return int64(s.run.Now() / s.run.Step) }

// present is the ticks of the moment that the user is at. During a seek the run is still on its way there.
func (s *Studio) present() int64 { return cmp.Or(s.seeking, s.ticks()) }

// timeOf is the time of the last of so many ticks, in seconds.
func (s *Studio) timeOf(ticks int64) float64 {
	return sim.InSeconds(time.Duration(ticks-1) * s.run.Step)
}

// reopen opens the target, at its start or from a snapshot. After an error the old run stays.
func (s *Studio) reopen(snapshot []byte) error {
	run, findings := s.target.Open(nil, s.config.Workers)
	if run == nil {
		for _, f := range findings {
			if f.Severity == document.Error {
				return errors.New(f.Text())
			}
		}
	}
	if snapshot != nil {
		if err := run.Restore(snapshot); err != nil {
			return err
		}
	}
	s.run = run
	run.Log.Observe(s.observe)
	run.EachAgent(func(a *sim.Agent) { s.watches.attach(a, run) })
	return nil
}

func (s *Studio) observe(e *sim.Event) {
	s.watches.observe(e)
	if s.ticks() >= s.history.furthest {
		s.history.spacing = max(s.history.spacing, sim.InSeconds(s.run.Duration)/marksAcross)
		s.history.observe(e)
	}
}

// tick plays one tick, and returns the breakpoint that it has reached, if any.
func (s *Studio) tick() (reached string) {
	start := time.Now()
	s.run.Tick()
	s.history.played(s, time.Since(start))
	return s.watches.reached()
}

// slice is how long the studio works before it lets the page have a frame.
const slice = 25 * time.Millisecond

// Play moves the run on with the wall clock, until the context ends.
func (s *Studio) Play(ctx context.Context) {
	const beat = 10 * time.Millisecond
	ticker := time.NewTicker(beat)
	defer ticker.Stop()
	for last := time.Now(); ; {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
			now := time.Now()
			s.mu.Lock()
			s.advance(now.Sub(last))
			s.mu.Unlock()
			last = now
		}
	}
}

// advance does the work of some wall time. What does not fit in a slice is not made up for.
func (s *Studio) advance(elapsed time.Duration) {
	if s.seeking > 0 {
		s.catchUp(slice)
		return
	}
	if !s.playing {
		return
	}
	s.owed += time.Duration(float64(min(elapsed, time.Second)) * s.speed)
	for start := time.Now(); s.playing && s.owed >= s.run.Step && time.Since(start) < slice; s.owed -= s.run.Step {
		wasDone := s.run.Done()
		if reached := s.tick(); reached != "" {
			s.playing = false
			s.tell("%s", reached)
		} else if s.run.Done() && !wasDone {
			s.playing = false
			s.tell("The scenario has ended. Play goes on from here.")
		}
	}
	s.owed = min(s.owed, s.run.Step)
}

// seek sets out for the moment after so many ticks. Unless it lies ahead, the
// last few are played again, so that there are traces and echoes of them.
func (s *Studio) seek(ticks int64) error {
	ticks = min(max(ticks, 1), sim.MaxTicks, int64(sim.Seconds(math.MaxFloat64)/s.run.Step))
	from := s.history.before(ticks - int64(sim.EchoLasts/s.run.Step))
	if now := s.ticks(); ticks <= now || from.ticks > now {
		if err := s.reopen(from.snapshot); err != nil {
			return err
		}
		s.watches.forgetFrom(s.run.Now())
		s.history.work = 0
		if from.edition != s.edition {
			s.history.forgetAfter(from.ticks, s.run.Now()) // it will not happen that way again
			s.history.adopt(from.ticks, s.edition)
		}
	}
	s.seeking = ticks
	s.catchUp(10 * slice)
	return nil
}

func (s *Studio) catchUp(atMost time.Duration) {
	for start := time.Now(); s.ticks() < s.seeking && time.Since(start) < atMost; {
		s.tick()
	}
	if s.ticks() >= s.seeking {
		s.seeking = 0
	}
}
