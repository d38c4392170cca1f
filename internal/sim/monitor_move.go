package sim

import (
	"time"

	"github.com/instinct/instinct/internal/lang/program"
)

// docs/scenarios.md has these in words.
const (
	turnRoundCos  = -0.7 // two steps at a wider angle than this cosine's make a turn round
	turnGapTicks  = 3    // the longest time from one turn round to the next
	futileTries   = 10
	futileGapTime = 5 * time.Minute // the longest time from one failed start to the next
)

// Balker is a Body that can tell why it stands still during one of its world's Errands.
type Balker interface {
	// Balked reports whether it ought to be on its way, as opposed to being at work or at its goal.
	Balked(action string) bool
}

// Spell counts how often something has happened at short intervals. Times are in ticks.
type Spell struct {
	Count       int32
	Began, Last int32
}

// add counts one more. It starts again if the last was longer ago than gap.
func (s *Spell) add(tick, gap int32) {
	if s.Count == 0 || tick-s.Last > gap {
		*s = Spell{Began: tick}
	}
	s.Count, s.Last = s.Count+1, tick
}

// take returns the length of the spell so far, and counts on from now.
func (s *Spell) take() (ticks int32) {
	ticks, s.Began = s.Last-s.Began, s.Last
	return ticks
}

// watchMove looks for an agent that stays in one place, or runs to and fro, while it should be going somewhere.
func (s *Stage) watchMove(a *Agent, action int32) {
	c, at := &a.Monitor, a.At()
	here := [2]float32{float32(at.X), float32(at.Y)}
	step := [2]float32{here[0] - c.From[0], here[1] - c.From[1]}
	switch {
	case c.Still == 0:
		c.From, c.Stride = here, [2]float32{}
	case dot(step, step) > stuckM*stuckM:
		s.watchTurns(a, action, step)
		c.From, c.Stride, c.Still = here, step, 0
	}
	c.Still++
	if c.Still < s.stuckAfter {
		return
	}
	move := a.Program().Nodes[action]
	name := move.Action.Name
	if body, ok := a.Body.(Balker); move.Action.Kind == program.Finite || ok && body.Balked(name) {
		s.record(a, Trouble{Problem: NoProgress, Activities: []string{name}, Nodes: places(move)}, c.Still)
	}
	c.Still = 0
}

func dot(a, b [2]float32) float64 {
	return float64(float64(a[0])*float64(b[0])) + float64(float64(a[1])*float64(b[1]))
}

func (s *Stage) watchTurns(a *Agent, action int32, step [2]float32) {
	c := &a.Monitor
	along := dot(step, c.Stride)
	if 2*s.Step > ditherRound { // with such long steps, a plain circuit looks like turning round
		return
	}
	if along >= 0 || along*along < turnRoundCos*turnRoundCos*dot(step, step)*dot(c.Stride, c.Stride) {
		return
	}
	c.Turns.add(int32(s.ticks), turnGapTicks)
	if c.Turns.Count >= ditherSwitches && s.span(c.Turns.Last-c.Turns.Began) >= ditherFor {
		move := a.Program().Nodes[action]
		s.record(a, Trouble{Problem: Dithers, Activities: []string{move.Action.Name}, Nodes: places(move)}, c.Turns.take())
	}
}

// watchStart looks for an action that is chosen again and again between others, and fails each time
// before it has run. It is called in the first tick in which no action runs. A durative action cannot
// succeed, so one that was ticked and is not running has failed.
func (s *Stage) watchStart(a *Agent) {
	c, tried := &a.Monitor, a.Activity()
	if tried == nil || tried.Action.Kind != program.Durative || int32(tried.Index) == c.Action {
		return
	}
	c.Failed = int32(tried.Index)
	c.Failures.add(int32(s.ticks), int32(s.ticksBefore(futileGapTime)))
	if c.Failures.Count >= futileTries && c.Failures.Last-c.Failures.Began >= s.stuckAfter {
		s.record(a, Trouble{Problem: Fails, Activities: []string{tried.Action.Name}, Nodes: places(tried)}, c.Failures.take())
	}
}
