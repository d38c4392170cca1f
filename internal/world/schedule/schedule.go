// Package schedule is what every world needs to move agents through time: a clock,
// steps in which agents decide in parallel, dozing, seeds, and saved times. It
// knows no world's rules.
//
// A world holds a [Scheduler] by value, and writes its step like this:
//
//	func (w *World) Step(dt time.Duration) {
//		w.clock.Step(dt, func() {
//			w.turns = schedule.PerChunk(w.turns, len(w.agents))
//			w.clock.Decide(len(w.agents), w.decideChunk) // read the world, and queue changes
//			w.applyQueuedChanges()
//		})
//	}
package schedule

import "time"

// Config sets up a Scheduler.
type Config struct {
	Names Names
	// Now is the time of the first step. A negative one counts as 0.
	Now time.Duration
	// Workers is how many goroutines decide. Below 1 it counts as 1.
	Workers int
	// DozeEvery is the time between the turns of a dozing agent. With 0 or less, none dozes.
	DozeEvery time.Duration
}

// Names are the words with which a panic tells a host of its mistake.
type Names struct {
	Package string // "combat"
	Agents  string // "creatures"
	After   string // "Unit.After", the method that puts off a change
}

// Scheduler keeps a world's clock, and knows which part of a step is under way.
type Scheduler struct {
	now, dt   time.Duration
	dozeEvery time.Duration
	stepping  bool
	deciding  bool
	pool      *Pool
	names     Names
}

// New returns a scheduler that is between steps.
func New(config Config) Scheduler {
	return Scheduler{
		now:       fitStep(0, config.Now),
		dozeEvery: min(max(config.DozeEvery, 0), End),
		pool:      NewPool(max(config.Workers, 1)),
		names:     config.Names,
	}
}

// Now is the time of the step in progress, or else of the next. It is from 0 to [End].
func (s *Scheduler) Now() time.Duration { return s.now }

// Dt is the length of the step in progress, or else of the last.
func (s *Scheduler) Dt() time.Duration { return s.dt }

// Stepping reports whether a step is in progress.
func (s *Scheduler) Stepping() bool { return s.stepping }

// Deciding reports whether agents are deciding, so that the world must not change.
func (s *Scheduler) Deciding() bool { return s.deciding }

// Pool is for a world's other parallel loops, which run none of the host's code.
func (s *Scheduler) Pool() *Pool { return s.pool }

// Step calls play, and then advances the clock by dt. A negative dt counts as 0,
// and one that would pass [End] is shortened. Step allocates nothing, even for a closure.
//
// If play panics, the clock stays where it is and Step can be called again.
func (s *Scheduler) Step(dt time.Duration, play func()) {
	s.MustBeBetweenSteps("Step")
	s.stepping, s.dt = true, fitStep(s.now, dt)
	defer func() { s.stepping, s.deciding = false, false }()
	play()
	s.now += s.dt
}

// fitStep shortens a step that would pass End to half of the time that is left.
// Stopping at End itself would leave no time for ordinary steps after it.
func fitStep(now, dt time.Duration) time.Duration {
	if left := End - now; dt > left {
		return left / 2
	}
	return max(dt, 0)
}

// Decide runs body over the chunks of n agents, as [Pool.Run] does, while the world
// is closed to changes. Call it within a Step, with a body that is made once and kept.
func (s *Scheduler) Decide(n int, body func(chunk, from, to int)) {
	s.deciding = true
	s.pool.Run(n, body)
	s.deciding = false
}

// MustBeBetweenSteps panics if the host has called the named method during a step.
func (s *Scheduler) MustBeBetweenSteps(method string) {
	if s.stepping {
		panic(s.names.Package + ": " + method + " was called during a step")
	}
}

// MustNotBeDeciding comes before every change to the world. It panics while agents
// decide, so that a host's mistake does not become a data race.
func (s *Scheduler) MustNotBeDeciding() {
	if s.deciding {
		panic(s.names.Package + ": the world cannot be changed while " + s.names.Agents + " decide; use " + s.names.After)
	}
}
