package driver

import (
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/instinct/instinct/internal/engine/gen"
	"github.com/instinct/instinct/internal/engine/stepgraph"
	"github.com/instinct/instinct/internal/lang/program"
)

// Host answers the calls that generated code makes.
type Host interface {
	Sense(s *program.Sensor, arg program.Value) program.Value
	Do(n *program.Node, started bool, args []program.Value) stepgraph.Status
	Halt(n *program.Node)
	Entered(state string)
	EnterFor(n *program.Node, started bool) bool
	LeaveFor(n *program.Node)
	NextFor(n *program.Node) bool
}

// Variant picks one of a program's generated ticks. Where a program or a language lacks one, the one before it runs.
type Variant int

// The variants.
const (
	Constant Variant = iota
	Tuned
	Traced
)

// Variants lists them all.
var Variants = []Variant{Constant, Tuned, Traced}

func (v Variant) String() string { return [...]string{"with constants", "with params", "traced"}[v] }

// The commands, each with what follows it. The child replies with a message for each call of the
// host: a gen.Role, a slot, and tagged values. A last message with the role 0 has the result.
const (
	tickCommand   = iota + 1 // the time in microseconds
	stopCommand              // nothing
	setCommand               // the index of a key, and a tagged value
	getCommand               // the index of a key
	stateCommand             // nothing
	randomCommand            // nothing
	endCommand               // nothing; there is no reply, and the child waits for another brain

	tickedRole = gen.NextFor + 1 // the trace is told a key and a status
)

// Brain is one agent in the child. There is one at a time, until its End.
type Brain struct {
	// Ticked, unless nil, is told what the trace is.
	Ticked func(n *program.Node, result stepgraph.Status)

	driver    *Driver
	host      Host
	program   *program.Program
	keys      []string
	nodes     map[string]*program.Node
	otherKeys map[string]program.Value // of the blackboard, which the program does not name
}

// NewBrain starts an agent on a program that was built. The variants that read params take them
// from tuning, which is that program or the same with overrides.
func (d *Driver) NewBrain(p, tuning *program.Program, variant Variant, seed uint64, host Host) *Brain {
	unit := d.built[d.units[p]]
	b := &Brain{
		driver: d, host: host, program: p, keys: unit.Layout.BoardKeys,
		nodes: map[string]*program.Node{}, otherKeys: map[string]program.Value{},
	}
	for _, n := range p.MainNodes() {
		b.nodes[n.Key] = n
	}
	d.put(float64(d.units[p]), float64(variant), float64(seed>>32), float64(seed&math.MaxUint32))
	for _, param := range unit.Params {
		value := program.ValueOf(tuning.Param(param.Source))
		d.putAs(value.Type, value)
	}
	return b
}

// End makes way for another brain.
func (b *Brain) End() { b.driver.put(endCommand) }

// Tick runs the program once. now is cut to whole microseconds.
func (b *Brain) Tick(now time.Duration) stepgraph.Status {
	b.driver.put(tickCommand, float64(now.Microseconds()))
	return stepgraph.Status(b.await().Number)
}

// Stop halts whatever is running.
func (b *Brain) Stop() {
	b.driver.put(stopCommand)
	b.await()
}

// Set writes the blackboard. A value of type None unsets the key.
func (b *Brain) Set(key string, value program.Value) {
	index, named := slices.BinarySearch(b.keys, key)
	if !named {
		b.otherKeys[key] = value
		return
	}
	b.driver.put(setCommand, float64(index), float64(value.Type))
	b.driver.putAs(value.Type, value)
	b.await()
}

// Get reads the blackboard.
func (b *Brain) Get(key string) program.Value {
	index, named := slices.BinarySearch(b.keys, key)
	if !named {
		return b.otherKeys[key]
	}
	b.driver.put(getCommand, float64(index))
	return b.await()
}

// State is the state that a machine is in, and nil for a tree.
func (b *Brain) State() *program.Node {
	b.driver.put(stateCommand)
	name := b.await().Text
	if i := slices.IndexFunc(b.program.States, func(s *program.Node) bool { return s.Name == name }); i >= 0 {
		return b.program.States[i]
	}
	return nil
}

// Random draws from the agent's stream.
func (b *Brain) Random() float64 {
	b.driver.put(randomCommand)
	return b.await().Number
}

// await answers the child's calls until it gives the command's result.
func (b *Brain) await() program.Value {
	for {
		role, slot := gen.Role(b.driver.get()), int(b.driver.get())
		args := b.driver.getValues()
		if b.driver.Failed() {
			return program.Value{}
		}
		first := append(slices.Clip(args), program.Value{})[0]
		if role == 0 {
			return first
		}
		b.answer(role, slot, first, args)
	}
}

func (b *Brain) answer(role gen.Role, slot int, first program.Value, args []program.Value) {
	d, n := b.driver, b.nodes[first.Text]
	if role != gen.Sense && role != gen.EnteredState && (n == nil || role == gen.Do && n.Action.Slot != slot) {
		d.err = fmt.Errorf("it called the wrong method for the node %q", first.Text)
		return
	}
	switch role {
	case gen.Sense:
		sensor := b.program.Catalog.Sensors[slot]
		d.putAs(sensor.Type, b.host.Sense(sensor, first))
	case gen.Do:
		d.put(float64(b.host.Do(n, args[1].Bool, args[2:])))
	case gen.HaltAction:
		b.host.Halt(n)
	case gen.EnteredState:
		b.host.Entered(first.Text)
	case gen.EnterFor:
		d.putAs(program.Bool, program.Value{Bool: b.host.EnterFor(n, args[1].Bool)})
	case gen.LeaveFor:
		b.host.LeaveFor(n)
	case gen.NextFor:
		d.putAs(program.Bool, program.Value{Bool: b.host.NextFor(n)})
	case tickedRole:
		if b.Ticked != nil {
			b.Ticked(n, stepgraph.Status(args[1].Number))
		}
	}
}
