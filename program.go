package instinct

import (
	"github.com/instinct/instinct/internal/engine"
	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/lang/program"
)

// Program is a compiled tree or state machine, with a value for each of its
// params. It never changes, and all the agents that run it share it.
type Program[A any] engine.Code[A]

// Compile compiles the program with that id, from the pack or else from the
// vocabulary's built-in ones, with its params at their defaults. The error is
// a [Findings] that lists all that is wrong with it and its subtrees.
func (v *Vocabulary[A]) Compile(p *Pack, id string) (*Program[A], error) {
	var report document.Report
	use := pack.Use{Program: document.FromValue(id, document.Pos{})}
	resolve := func() *program.Program { return p.inner().Resolve(v.inner().Catalog(), use, &report) }
	code := engine.Compile(resolve, v.inner().Bindings(), &report)
	return (*Program[A])(code), failure(report.Findings())
}

func (p *Program[A]) inner() *engine.Code[A] { return (*engine.Code[A])(p) }

// Tune returns the program with some params overridden, on top of any earlier
// tuning. Values are Go numbers, bools, strings, or slices of them. Params are
// compiled in as constants, so tune once for each kind of agent and share it.
func (p *Program[A]) Tune(overrides map[string]any) (*Program[A], error) {
	var report document.Report
	layers := []*document.Node{document.FromValue(overrides, document.Origin("Tune"))}
	resolve := func() *program.Program { return p.inner().Program().Override(layers, &report) }
	code := engine.Compile(resolve, p.inner().Bindings(), &report)
	return (*Program[A])(code), failure(report.Findings())
}

// Reload compiles the program of the same id from another pack, with the same
// tuning. If that fails it returns p itself with the error, so the result is
// always fit for [Brain.Switch], which does nothing if the program is the same.
func (p *Program[A]) Reload(from *Pack) (*Program[A], error) {
	var report document.Report
	old := p.inner().Program()
	use := pack.Use{Program: document.FromValue(old.Source.ID, document.Origin("Reload")), Layers: old.Overrides(), Routines: old.WrittenRoutines()}
	resolve := func() *program.Program { return from.inner().Resolve(old.Catalog, use, &report) }
	if code := engine.Compile(resolve, p.inner().Bindings(), &report); code != nil {
		return (*Program[A])(code), nil
	}
	return p, failure(report.Findings())
}

// ID is the program's id.
func (p *Program[A]) ID() string { return p.inner().Program().Source.ID }

// Param returns the value of a param of the program or of one of its subtrees:
// a float64, bool, string or []any, or nil if there is no such param.
func (p *Program[A]) Param(name string) any { return p.inner().Program().Param(name).Value() }

// Root is the top of the tree. That of a state machine has the states and the
// transitions as its children.
func (p *Program[A]) Root() Node { return Node{p.inner().Program().Root} }

// Condition is an expression compiled on its own, for rules that a host keeps
// outside its programs.
type Condition[A any] struct {
	holds func(*engine.Brain[A], A) bool
}

// Condition compiles an expression such as "self.hp < self.flee_at", which can
// name the program's params and its vocabulary's sensors.
func (p *Program[A]) Condition(expression string) (*Condition[A], error) {
	var report document.Report
	e := p.inner().Program().Condition(document.FromValue(expression, document.Origin("Condition")), &report)
	if report.HasErrors() {
		return nil, failure(report.Findings())
	}
	return &Condition[A]{p.inner().Condition(e)}, nil
}

// Holds evaluates the condition for an agent and its brain.
func (c *Condition[A]) Holds(agent A, brain *Brain[A]) bool { return c.holds(brain.inner(), agent) }
