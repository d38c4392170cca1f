package instinct

import (
	"fmt"
	"time"
	"unsafe"

	"github.com/instinct/instinct/internal/engine"
	"github.com/instinct/instinct/internal/lang/program"
)

// Status is the result of ticking an action, a node or a whole program.
type Status engine.Status

// The results of a tick.
const (
	Failure = Status(engine.Failure)
	Success = Status(engine.Success)
	Running = Status(engine.Running)
)

// String gives "failure", "success" or "running".
func (s Status) String() string { return engine.Status(s).String() }

// ActionKind says how long an action lasts.
type ActionKind program.ActionKind

const (
	// Instant actions are over within their tick. Running counts as Success.
	Instant = ActionKind(program.Instant)
	// Finite actions run until they are done, or fail.
	Finite = ActionKind(program.Finite)
	// Durative actions never succeed: they run until halted, or fail.
	Durative = ActionKind(program.Durative)
)

// Action is something that a program can have an agent do.
type Action[A any] struct {
	// Kind is Instant by default.
	Kind ActionKind
	// Tick does one tick's worth of the action. It is required.
	Tick func(A, Call) Status
	// Halt is called once when a run that gave Running is cut short, and never
	// for one that ended by itself. In a tree it comes after that tick's actions.
	Halt func(A, Call)
	// Channel groups actions that drive one thing, such as a pathfinder. Before
	// one of them starts, the one that is running is halted.
	Channel string
	// Args are the arguments that a program may give it.
	Args []Arg
	// NeverFails promises lint that Tick never gives Failure. A Durative action
	// with it can serve as a tree's fallback.
	NeverFails bool
	// Doc says what it does, for editors and reference pages.
	Doc string
}

// Arg declares an argument of an action.
type Arg struct {
	Name string
	// Default is the value when a program gives none. It also sets the type: any
	// Go number, a bool or a string.
	Default any
	// Required makes leaving the argument out an error.
	Required bool
	// Choices, if any, are the only texts that it may be.
	Choices   []string
	Doc, Unit string
}

// Action adds an action, which programs name as {do: name}.
func (v *Vocabulary[A]) Action(name string, action Action[A]) {
	if action.Tick == nil || action.Kind > Durative {
		must(fmt.Errorf("the action %q needs a Tick function and a valid Kind", name))
	}
	described := &program.Action{
		Name: name, Doc: action.Doc, Kind: program.ActionKind(action.Kind), NeverFails: action.NeverFails, Channel: action.Channel,
	}
	for _, arg := range action.Args {
		described.Args = append(described.Args, program.Arg{
			Name: arg.Name, Doc: arg.Doc, Unit: arg.Unit, Default: program.ValueOfGo(arg.Default), Choices: arg.Choices, Required: arg.Required,
		})
	}
	// Call and Status are the engine's types under public names, so the functions
	// are the same to the machine. A wrapper would add a call to every action.
	must(v.inner().AddAction(described, engine.Action[A]{
		Tick: *(*func(A, engine.Call) engine.Status)(unsafe.Pointer(&action.Tick)),
		Halt: *(*func(A, engine.Call))(unsafe.Pointer(&action.Halt)),
	}))
}

// Call tells an action about this tick of it. It is valid only until the action
// returns. An argument written as an expression is evaluated when it is read.
// Reading one that the action did not declare with that type panics.
type Call engine.Call

// Started reports whether this is the first tick of the action's run.
func (c Call) Started() bool { return engine.Call(c).Started() }

// Now is the time that the host gave to the tick.
func (c Call) Now() time.Duration { return engine.Call(c).Now() }

// Number returns a number argument.
func (c Call) Number(name string) float64 { return engine.Call(c).Number(name) }

// Bool returns a boolean argument.
func (c Call) Bool(name string) bool { return engine.Call(c).Bool(name) }

// Text returns a text argument.
func (c Call) Text(name string) string { return engine.Call(c).Text(name) }

// Has reports whether the program gives the argument, rather than leaving it
// at its default.
func (c Call) Has(name string) bool { return engine.Call(c).Has(name) }

// Random draws a number from [0, 1) from the agent's own seeded stream.
func (c Call) Random() float64 { return engine.Call(c).Random() }

// Node is the place in the program that calls the action. Two nodes can run
// the same action at once; this tells their runs apart.
func (c Call) Node() Node { return Node{engine.Call(c).Node()} }
