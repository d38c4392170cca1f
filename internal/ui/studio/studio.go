// Package studio plays a scenario for the web page: forwards, backwards, and with
// a user who joins in or changes its files.
//
// Whatever the user does becomes a part of the scenario, with its time, and the run is opened
// again from that. So there is one way to get anywhere in time, which is to
// restore a snapshot and play on, and an export is just the scenario as it stands.
package studio

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"strings"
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
	disk   disk
	// started makes its tokens differ from those of an earlier studio, for a page that stays open.
	started int64

	reloading sync.Mutex // is taken before mu
	loaded    uint64     // the disk's stamp when the files were last read

	mu       sync.Mutex
	files    *worlds.Target // as they last were without errors, with the overrides
	findings document.Findings
	stale    bool // the files have changed since, and cannot be played
	badges   badges
	deeds    deeds
	target   *worlds.Target // files, with deeds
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
	s := &Studio{config: config, disk: locate(config), started: time.Now().UnixNano()}
	s.loaded = s.disk.stamp()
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
				return refusal{f}
			}
		}
	}
	if snapshot != nil {
		if err := run.Restore(snapshot); err != nil {
			return err
		}
	}
	s.run = run
	s.history.journal.resumeAt(run.Now())
	run.Log.Observe(s.observe)
	s.watches.detach()
	run.EachAgent(func(a *sim.Agent) { s.watches.attach(a, run) })
	return nil
}

func (s *Studio) observe(e *sim.Event) {
	s.history.journal.add(e)
	if s.ticks() >= s.history.furthest {
		s.markEvent(e)
	}
}

// tick plays one tick. It returns why playing should pause after it, or "".
func (s *Studio) tick() (notice string) {
	start, wasDone := time.Now(), s.run.Done()
	if world, ok := s.run.World.(sim.Sunlit); ok && s.ticks() >= s.history.furthest {
		s.tickUnderSun(world)
	} else {
		s.run.Tick()
	}
	s.history.journal.to = max(s.history.journal.to, s.run.Now())
	s.history.played(s, time.Since(start))
	notice = s.watches.reached()
	if notice == "" && s.run.Done() && !wasDone {
		return "The scenario has ended. " + s.outcome() + " Play goes on from here."
	}
	return notice
}

// pauseFor takes what tick returns.
func (s *Studio) pauseFor(notice string) {
	if notice != "" && s.playing {
		s.playing = false
		s.tell("%s", notice)
	}
}

// outcome says how the run has ended and with which seed, or is "" while it is open.
func (s *Studio) outcome() string {
	verdict, decided := "", false
	if world, ok := s.run.World.(sim.Judged); ok {
		verdict, decided = world.Verdict()
	}
	if !decided && !s.run.Done() {
		return ""
	}
	return strings.TrimSpace(fmt.Sprintf("%s The seed is %d.", verdict, s.run.ScenarioSeed()))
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
		s.pauseFor(s.tick())
	}
	s.owed = min(s.owed, s.run.Step)
}

// seek sets out for the moment after so many ticks. Unless it lies ahead, the
// last few are played again, so that there are traces and echoes of them.
func (s *Studio) seek(ticks int64) error {
	ticks = min(max(ticks, 1), sim.MaxTicks, int64(sim.Seconds(math.MaxFloat64)/s.run.Step))
	from := s.history.before(ticks - int64(sim.EchoLasts/s.run.Step))
	if latest := s.history.before(ticks); latest.edition > from.edition {
		from = latest // to play the time before a reload again would change it
	}
	if now := s.ticks(); ticks <= now || from.ticks > now {
		if err := s.reopen(from.snapshot); err != nil {
			return err
		}
		s.watches.forgetFrom(s.run.Now())
		s.history.work = 0
		if from.edition != s.edition {
			s.history.forgetAfter(from.ticks, s.run.Now()) // it will not happen that way again
			s.history.adopt(from.ticks, s.edition)
			s.tell("From %s on, this is played anew, with the files as they are now.", clock(sim.InSeconds(s.run.Now())))
		}
	}
	s.setOut(ticks)
	return nil
}

func (s *Studio) catchUp(atMost time.Duration) {
	for start := time.Now(); s.ticks() < s.seeking && time.Since(start) < atMost; {
		if notice := s.tick(); s.ticks() == s.seeking {
			s.pauseFor(notice) // it may be the tick of a deed
		}
	}
	if s.ticks() >= s.seeking {
		s.seeking = 0
	}
}
