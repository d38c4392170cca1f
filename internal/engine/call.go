package engine

import (
	"fmt"
	"slices"
	"time"
	"unsafe"

	"github.com/instinct/instinct/internal/lang/program"
)

// Call is what an action is told. It is three words, passed in registers.
type Call struct {
	brain caller
	use   *use
}

// caller is a Brain, whatever its agent type.
type caller interface {
	Now() time.Duration
	Random() float64
	compute(arg *argument) program.Value
	computeNumber(arg *argument) float64
}

// use is a Call's view of one action node.
type use struct {
	node    *program.Node
	args    []argument
	started bool
	site    any // its *callSite[A]
}

type argument struct {
	name     string
	given    bool
	value    program.Value
	computed any // for one that is not constant, a *computed[A]
}

// computed is an argument that is worked out when it is read.
type computed[A any] struct {
	value func(*Brain[A], A) program.Value
	// A number is factor times sensor if that is set, which saves three calls.
	sensor Sensor[A]
	factor float64
	number func(*Brain[A], A) float64
}

func (c *Code[A]) newComputed(e *program.Expr) *computed[A] {
	v := evaluator[A]{sensors: c.bindings.Sensors}
	if e.Type != program.Number {
		return &computed[A]{value: v.value(e)}
	}
	out, scaled := &computed[A]{number: v.number(e), factor: 1}, e
	if e.Op == program.OpMul && e.Args[1].Op == program.OpConst {
		scaled, out.factor = e.Args[0], e.Args[1].Value.Number
	}
	if scaled.IsPlainSensor() {
		out.sensor = v.sensors[scaled.Sensor.Slot]
	}
	return out
}

// callSite is an action node, ready to be called.
type callSite[A any] struct {
	Action[A]
	starting, continuing use
}

func (c *Code[A]) newCallSite(n *program.Node) *callSite[A] {
	call := c.Program().CallOf(n)
	args := make([]argument, len(call.Args))
	for i, declared := range call.Args {
		args[i] = argument{name: declared.Name, value: declared.Default, given: call.Given[i] != nil}
		if !args[i].given {
			continue
		}
		if e := call.Given[i].Folded(); e.Op == program.OpConst {
			args[i].value = e.Value
		} else {
			args[i].computed = c.newComputed(e)
		}
	}
	site := &callSite[A]{}
	site.starting, site.continuing = use{n, args, true, site}, use{n, args, false, site}
	if n.Kind == program.Act {
		site.Action = c.bindings.Actions[call.Slot]
	}
	return site
}

func (b *Brain[A]) compute(arg *argument) program.Value {
	return arg.computed.(*computed[A]).value(b, b.agent)
}

func (b *Brain[A]) computeNumber(arg *argument) float64 {
	c := arg.computed.(*computed[A])
	switch {
	case c.sensor.isField:
		return *fieldOf[float64](b.agent, c.sensor.offset) * c.factor
	case c.sensor.Number != nil:
		return c.sensor.Number(b.agent) * c.factor
	}
	return c.number(b, b.agent)
}

// Started reports whether this is the first tick of the action's run.
func (c Call) Started() bool { return c.use.started }

// Now is the time of the tick.
func (c Call) Now() time.Duration { return c.brain.Now() }

// Random draws from the agent's own stream.
func (c Call) Random() float64 { return c.brain.Random() }

// Node is the action's node.
func (c Call) Node() *program.Node { return c.use.node }

// IsConstant reports whether the arguments are the same in every tick.
func (c Call) IsConstant() bool {
	return !slices.ContainsFunc(c.use.args, func(arg argument) bool { return arg.computed != nil })
}

// Has reports whether the program gives the argument.
func (c Call) Has(name string) bool {
	arg := c.find(name)
	return arg != nil && arg.given
}

// Number returns an argument that was declared as a number.
func (c Call) Number(name string) float64 {
	arg := c.find(name) // Bool and Text repeat this check, as a function for it would not be inlined
	if arg == nil || arg.value.Type != program.Number {
		c.refuse(name, program.Number)
	}
	if arg.computed != nil {
		return c.brain.computeNumber(arg)
	}
	return arg.value.Number
}

// Bool returns an argument that was declared as a boolean.
func (c Call) Bool(name string) bool {
	arg := c.find(name)
	if arg == nil || arg.value.Type != program.Bool {
		c.refuse(name, program.Bool)
	}
	if arg.computed != nil {
		return c.brain.compute(arg).Bool
	}
	return arg.value.Bool
}

// Text returns an argument that was declared as a text.
func (c Call) Text(name string) string {
	arg := c.find(name)
	if arg == nil || arg.value.Type != program.Text {
		c.refuse(name, program.Text)
	}
	if arg.computed != nil {
		return c.brain.compute(arg).Text
	}
	return arg.value.Text
}

// find scans, since an action has few arguments and the host's name is
// usually the very string that it declared: the comparison ends at the pointer.
func (c Call) find(name string) *argument {
	for i := range c.use.args {
		if own := c.use.args[i].name; len(own) == len(name) && (unsafe.StringData(own) == unsafe.StringData(name) || own == name) {
			return &c.use.args[i]
		}
	}
	return nil
}

func (c Call) refuse(name string, want program.Type) {
	panic(fmt.Sprintf("instinct: the action %q declares no argument %q that is %s", c.use.node.Action.Name, name, want))
}
