package scripted

import (
	"slices"
	"time"

	"github.com/instinct/instinct/internal/engine"
	"github.com/instinct/instinct/internal/engine/gen/driver"
	"github.com/instinct/instinct/internal/lang/program"
)

// TicksRoutines reports whether a step ticks a reaction, for which there is no generated code.
func (t *Test) TicksRoutines() bool {
	return slices.ContainsFunc(t.steps, func(s step) bool { return s.routine != nil })
}

// RunGenerated is Run on generated code: on each of the ticks that the driver has for the
// test's program, up to the first that fails. The test must not tick routines.
func (t *Test) RunGenerated(d *driver.Driver) []Failure {
	for _, variant := range driver.Variants {
		p := newPuppet()
		brain := d.NewBrain(t.Program(), t.Program(), variant, t.seed, remotePuppet{p})
		failures := t.play(p, brain, func(_ *step, now time.Duration) engine.Status { return brain.Tick(now) })
		brain.End()
		if len(failures) > 0 {
			return failures
		}
	}
	return nil
}

// remotePuppet is to generated code what bind makes of a puppet for the interpreter.
type remotePuppet struct{ *puppet }

func (p remotePuppet) Sense(s *program.Sensor, arg program.Value) program.Value {
	return p.read(s, arg)
}

func (p remotePuppet) Do(n *program.Node, started bool, _ []program.Value) engine.Status {
	return p.act(n.Action.Action, started)
}

func (p remotePuppet) Halt(n *program.Node)              { p.halted = append(p.halted, n.Action.Name) }
func (p remotePuppet) EnterFor(*program.Node, bool) bool { return p.hasSubject() }
func (remotePuppet) LeaveFor(*program.Node)              {}
func (remotePuppet) NextFor(*program.Node) bool          { return false }
func (remotePuppet) Entered(string)                      {}
