// Package engine compiles a typed program to a flat list of instructions, and
// ticks it.
//
// Each instruction names the one that follows for each of its outcomes, so
// selectors, sequences, inverters and all/any/not leave no trace in the code.
// Compiling goes layout (where a brain keeps each node's state), assemble (a
// graph of steps), thread (drop tests whose answer is known) and link (bind
// the host's functions).
package engine

import (
	"sync"
	"sync/atomic"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/lint"
	"github.com/instinct/instinct/internal/lang/program"
)

// Status is the result of a tick.
type Status uint8

// The results.
const (
	Failure Status = iota
	Success
	Running
)

func (s Status) String() string {
	if s > Running {
		return "invalid"
	}
	return [...]string{"failure", "success", "running"}[s]
}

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
	OnState func(A, string)
}

// Code is a compiled program. It never changes, and any number of brains on
// any goroutines may share it.
type Code[A any] struct {
	entry *instr[A]
	*layout
	bindings Bindings[A]
	calls    []*callSite[A]   // by node index; nil but for actions
	traced   func() *instr[A] // compiled when first asked for
	moves    atomic.Pointer[moves]
}

// Compile binds the program that resolve gives to the host's code. It returns
// nil if resolving or linting it adds an error to the report.
func Compile[A any](resolve func() *program.Program, bindings Bindings[A], report *document.Report) *Code[A] {
	before := report.Errors()
	p := resolve()
	lint.Errors(p, report)
	if p == nil || report.Errors() > before {
		return nil
	}
	c := &Code[A]{layout: newLayout(p), bindings: bindings, calls: make([]*callSite[A], len(p.Nodes))}
	for _, n := range p.Nodes {
		if n.Kind == program.Act {
			c.calls[n.Index] = c.newCallSite(n)
		}
	}
	c.entry = c.link(thread(assemble(c.layout, false)))
	c.traced = sync.OnceValue(func() *instr[A] { return c.link(assemble(c.layout, true)) })
	return c
}

// Program is what the code was compiled from.
func (c *Code[A]) Program() *program.Program { return c.program }

// Bindings is the host's code that it was compiled with.
func (c *Code[A]) Bindings() Bindings[A] { return c.bindings }
