package sim

import (
	"slices"
	"time"

	"github.com/instinct/instinct/internal/engine"
	"github.com/instinct/instinct/internal/lang/program"
)

// What counts as dithering and as being stuck. docs/scenarios.md has it in words.
const (
	ditherSwitches = 10
	ditherFor      = 20 * time.Second
	ditherRound    = 10 * time.Second // the longest time from leaving an activity to leaving it again
	rareChance     = 0.5              // a chance below this makes a switch deliberate variety, not dithering

	stuckFor   = 30 * time.Second
	stuckTicks = 10 // the least, for runs with long steps
	stuckM     = 0.05
	probeTicks = 5
	// Most who stand still are feeding or resting, so their place is looked up only this often.
	stillLookTicks = 8
)

// Monitor is what is kept about an agent to tell whether it dithers or is stuck. It is plain data.
// Nodes are given by their Index. 0 means none, since nothing switches to or from the root. Times are in ticks.
type Monitor struct {
	State, Action int32 // the latest seen, and the latest seen running in that state
	Streak        Streak
	Still         int32      // how long no action has run or, with Moving, the move has got nowhere
	From          [2]float32 // where it was when that began
	Stride        [2]float32 // the step that took it there
	Turns         Spell      // how often it has turned round during the move
	Failed        int32      // the action that last failed before it had run
	Failures      Spell      // how often that has happened
	Moving        bool       // one of its world's Moves or Errands is running
	Acting        bool
	Probing       bool // see probe
	Exempt        bool // it is a player's
}

// Streak counts the switches back and forth between two states or two actions.
type Streak struct {
	Left, Entered int32 // by the latest switch
	Switches      int32
	Began         int32
	Last, Before  int32 // the latest switch, and the one before it
	Trouble       uint8 // once it is dithering: which of the agent's troubles, from 1, or harmless
}

// harmless marks a Streak that has been looked into, and is not recorded.
const harmless = 255

// Achieved says that the agent has got something done, such as a blow, and so is not dithering or stuck.
func (a *Agent) Achieved() {
	a.Monitor.Streak = Streak{}
	a.Monitor.Still, a.Monitor.Turns, a.Monitor.Failures = 0, Spell{}, Spell{}
}

// watchChunk looks at some agents after a tick.
func (s *Stage) watchChunk(_, from, to int) {
	now := s.Now()
	for _, a := range s.agents[from:to] {
		c := &a.Monitor
		if c.Exempt {
			continue
		}
		tickedAt, steady := a.Glance()
		if tickedAt != now { // dead, stunned or dormant
			c.Still = 0
			a.endProbe()
			continue
		}
		if !steady && !s.watchChange(a) {
			continue
		}
		switch {
		case !c.Moving:
		case c.Still > 1 && c.Still%stillLookTicks != 0 && c.Still+1 < s.stuckAfter:
			c.Still++
		default:
			s.watchMove(a, c.Action)
		}
	}
}

// watchChange notes the state and the action that a tick has left, and reports whether one is running.
func (s *Stage) watchChange(a *Agent) bool {
	c, state, running := &a.Monitor, a.State(), a.Running()
	if running == nil && c.Acting {
		s.watchStart(a)
	}
	if state != nil && int32(state.Index) != c.State {
		s.countSwitch(a, c.State, int32(state.Index))
		c.State, c.Action = int32(state.Index), 0
	}
	if running == nil {
		s.watchFailure(a)
		return false
	}
	if action := int32(running.Index); action != c.Action || !c.Acting {
		if action != c.Action {
			s.countSwitch(a, c.Action, action)
		}
		call := running.Action
		c.Action, c.Acting, c.Still, c.Turns = action, true, 0, Spell{}
		if action == c.Failed {
			c.Failed, c.Failures = 0, Spell{}
		}
		c.Moving = call.Kind == program.Finite && slices.Contains(s.Definition.Moves, call.Name) || slices.Contains(s.Definition.Errands, call.Name)
		a.endProbe()
	}
	return true
}

// countSwitch counts a switch from one state or action to another.
func (s *Stage) countSwitch(a *Agent, left, entered int32) {
	if left == 0 {
		return
	}
	w, tick := &a.Monitor.Streak, int32(s.ticks)
	if left != w.Entered || entered != w.Left || s.span(tick-w.Before) > ditherRound {
		*w = Streak{Began: tick, Last: tick}
	}
	w.Left, w.Entered, w.Before, w.Last = left, entered, w.Last, tick
	w.Switches++
	switch {
	case w.Trouble == harmless:
	case w.Trouble > 0:
		a.troubles[w.Trouble-1].For += s.span(tick - w.Before)
	case w.Switches >= ditherSwitches && s.span(tick-w.Began) >= ditherFor:
		w.Trouble = harmless
		if t, ok := dithering(a.Program(), int(min(left, entered)), int(max(left, entered))); ok {
			w.Trouble = s.record(a, t, tick-w.Began)
		}
	}
}

func (s *Stage) span(ticks int32) time.Duration { return time.Duration(ticks) * s.Step }

// probe is a short trace of an agent that has long had no action running. Nothing else tells a
// program that fails from one that waits or succeeds, or says where it fails.
type probe struct {
	stop           func()
	failed         bool            // the latest tick
	actions, tests []*program.Node // that failed in it; a transition that fired counts as an action
}

func (p *probe) see(e engine.Event) {
	n := e.Node
	if n == nil || n.Routine() != nil { // a reaction that fails leaves nobody stuck
		return
	}
	if e.Kind == engine.Visited && n.Parent == nil {
		p.actions, p.tests = p.actions[:0], p.tests[:0]
	}
	if e.Kind != engine.Ticked {
		return
	}
	failed := e.Status == engine.Failure
	if n.Parent == nil {
		p.failed = failed
	}
	switch {
	case n.Kind == program.Act && failed, n.Kind == program.Transition && !failed:
		p.actions = append(p.actions, n)
	case n.Kind == program.Cond && failed:
		p.tests = append(p.tests, n)
	}
}

func (s *Stage) watchFailure(a *Agent) {
	c := &a.Monitor
	if c.Acting {
		c.Acting, c.Moving, c.Still = false, false, 0
	}
	c.Still++
	switch p := a.probe; {
	case p == nil:
		if c.Still >= s.stuckAfter-probeTicks {
			a.beginProbe()
		}
	case !p.failed || c.Still < s.stuckAfter-probeTicks:
		c.Still = 0
		a.endProbe()
	case c.Still >= s.stuckAfter:
		s.record(a, failing(a.Program(), p.actions, p.tests), c.Still)
		c.Still = 0
		a.endProbe()
	}
}

func (a *Agent) beginProbe() {
	a.ensureExtras().probe, a.Monitor.Probing = &probe{}, true
	a.probe.stop = a.Trace(a.probe.see)
}

func (a *Agent) endProbe() {
	if a.probe != nil {
		stop := a.probe.stop
		a.probe, a.Monitor.Probing = nil, false
		stop()
	}
}
