// Package engine is the interpreter. It links the step graph of a program to a
// host's functions, as one flat array of instructions, and ticks brains on it.
// It also moves a brain's state into a save, and from one program to another.
package engine

import (
	"sync"
	"sync/atomic"
	"unique"

	"github.com/instinct/instinct/internal/engine/stepgraph"
	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/lint"
	"github.com/instinct/instinct/internal/lang/program"
)

// Status is the result of a tick.
type Status = stepgraph.Status

// The results.
const (
	Failure = stepgraph.Failure
	Success = stepgraph.Success
	Running = stepgraph.Running
)

// Sensor is a host's function behind a sensor. One field is set: the one for
// its type, with At for a number argument and Of for a text.
type Sensor[A any] struct {
	Number   func(A) float64
	Bool     func(A) bool
	Text     func(A) string
	NumberAt func(A, float64) float64
	BoolAt   func(A, float64) bool
	NumberOf func(A, string) float64
	BoolOf   func(A, string) bool

	isField bool // see FieldSensor
	offset  uintptr
}

// Action is a host's functions behind an action. Halt may be nil.
type Action[A any] struct {
	Tick func(A, Call) Status
	Halt func(A, Call)
}

// Bindings is a host's code for a catalogue, by slot.
type Bindings[A any] struct {
	Sensors []Sensor[A]
	Actions []Action[A]
	Loop    Loop[A]
	OnState func(A, string)
	// Generated is the code that instinct gen wrote for some of the vocabulary's programs.
	Generated []*Generated[A]
}

// Code is a compiled program. It never changes, and any number of brains on
// any goroutines may share it.
type Code[A any] struct {
	interpreted start[A]
	// The layout is held by value, which saves a load whenever a brain asks what it is doing.
	layout   stepgraph.Layout
	bindings Bindings[A]
	calls    []*callSite[A]          // by node index; nil but for actions and loops
	parts    []*instr[A]             // by node index; nil but for the parts of routines
	keys     []unique.Handle[string] // those of the blackboard that the program names

	untraced *start[A] // interpreted, unless there is generated code

	family     *family[A]
	ownNumbers []float64 // for instructions that it shares with other tunings

	// These are worked out when they are first asked for.
	traced      func() *instr[A]
	tracedParts func() []*instr[A]
	identities  func() *identities
	moves       atomic.Pointer[moves]
}

// none stands for an index that there is not.
const none = stepgraph.None

// Compile binds the program that resolve gives to the host's code. It returns
// nil if resolving or linting it adds an error to the report.
func Compile[A any](resolve func() *program.Program, bindings Bindings[A], report *document.Report) *Code[A] {
	before := report.Errors()
	p := resolve()
	lint.Errors(p, report)
	if p == nil || report.Errors() > before {
		return nil
	}
	c := &Code[A]{layout: *stepgraph.NewLayout(p), bindings: bindings, calls: make([]*callSite[A], len(p.Nodes))}
	for _, n := range p.Nodes {
		if n.Action != nil {
			c.calls[n.Index] = c.newCallSite(n)
		}
	}
	for _, key := range c.layout.BoardKeys {
		c.keys = append(c.keys, unique.Make(key))
	}
	c.family = &family[A]{root: c, interpreter: newInterpreter[A]()}
	c.identities = sync.OnceValue(func() *identities { return identify(&c.layout) })
	return c.linked()
}

// linked gives the code its instructions.
func (c *Code[A]) linked() *Code[A] {
	c.linkStarts(c.link(stepgraph.Build(&c.layout), false))
	c.parts = c.linkParts(false)
	return c.traceable()
}

// traceable has the code link the instructions for a trace when they are first asked for.
func (c *Code[A]) traceable() *Code[A] {
	c.tracedParts = sync.OnceValue(func() []*instr[A] { return c.linkParts(true) })
	c.traced = sync.OnceValue(func() *instr[A] { return c.link(stepgraph.BuildTraced(&c.layout), false) })
	return c
}

// Program is what the code was compiled from.
func (c *Code[A]) Program() *program.Program { return c.layout.Program }

// Bindings is the host's code that it was compiled with.
func (c *Code[A]) Bindings() Bindings[A] { return c.bindings }
