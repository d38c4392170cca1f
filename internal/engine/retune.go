package engine

import (
	"fmt"
	"strings"
	"sync"

	"github.com/instinct/instinct/internal/engine/stepgraph"
	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/program"
)

const (
	// ownInstructions is how many tunings of one pattern get instructions of their own, with constants.
	// Those are faster, but a whole crowd's would not fit in the cache.
	ownInstructions = 32
	mostPatterns    = 256
)

// family is what the tunings of one compiled program share.
type family[A any] struct {
	mutex    sync.Mutex
	patterns map[string]*pattern[A]
}

// pattern is the tunings that differ only in numbers that an instruction can look up.
type pattern[A any] struct {
	tunings int
	shared  *Code[A] // whose instructions do so; nil for the first few tunings
}

// ownNumber is read as a sensor. Its argument is an index in the ownNumbers of the brain's code.
var ownNumber = &program.Sensor{Name: "${}", Type: program.Number, Arg: program.Number}

// Retuned is the code with other overrides in place of its own. It shares c's nodes, layout and calls,
// and holds only the conditions that differ. It is nil if the program must be compiled anew.
func (c *Code[A]) Retuned(overrides []*document.Node) *Code[A] {
	if len(c.bindings.Generated) > 0 { // a signature is made from the nodes
		return nil
	}
	p := c.Program().Retuned(overrides)
	if p == nil {
		return nil
	}
	var numbers lifter
	lifted, tuned := p.MapOwnConds(numbers.condition), c.sibling(p)
	shared := c.sharedFor(numbers.rest.String(), lifted)
	if shared == nil {
		return tuned.linked()
	}
	tuned.entry = &instr[A]{code: tuned, op: opOther, step: stepgraph.GoTo, yes: shared.entry}
	tuned.untracedEntry, tuned.parts, tuned.ownNumbers = tuned.entry, shared.parts, numbers.taken
	return tuned.traceable()
}

// sibling is c for a program with the same nodes, as yet without instructions.
func (c *Code[A]) sibling(p *program.Program) *Code[A] {
	s := &Code[A]{
		initial: c.initial, quickActions: c.quickActions, actionNodes: c.actionNodes, actionNames: c.actionNames,
		layout: c.layout, bindings: c.bindings, calls: c.calls, keys: c.keys, identities: c.identities, family: c.family,
	}
	s.layout.Program = p
	return s
}

// sharedFor counts a tuning of a pattern, and returns the pattern's shared code once there are many.
func (c *Code[A]) sharedFor(key string, lifted *program.Program) *Code[A] {
	f := c.family
	f.mutex.Lock()
	defer f.mutex.Unlock()
	p := f.patterns[key]
	if p == nil {
		if f.patterns == nil || len(f.patterns) == mostPatterns {
			f.patterns = map[string]*pattern[A]{}
		}
		p = &pattern[A]{}
		f.patterns[key] = p
	}
	if p.tunings++; p.tunings > ownInstructions && p.shared == nil {
		p.shared = c.sibling(lifted).linked()
	}
	return p.shared
}

// lifter takes the values of number params out of conditions.
type lifter struct {
	taken []float64
	rest  strings.Builder // which conditions it has seen, and the constants that it has left in them
}

func (l *lifter) condition(n *program.Node, e *program.Expr) *program.Expr {
	_, _ = fmt.Fprintf(&l.rest, "|%d:", n.Index)
	return l.lift(e, true)
}

// lift copies e. The odds of a chance and the members of a list must stay constants.
func (l *lifter) lift(e *program.Expr, mayVary bool) *program.Expr {
	switch {
	case e.Op == program.OpConst && mayVary && e.Label != "" && e.Type == program.Number:
		index := &program.Expr{Op: program.OpConst, Type: program.Number, Value: program.ValueOfGo(len(l.taken))}
		l.taken = append(l.taken, e.Value.Number)
		return &program.Expr{Op: program.OpRead, Type: program.Number, Sensor: ownNumber, Args: []*program.Expr{index}}
	case e.Op == program.OpConst && e.Label != "":
		_, _ = fmt.Fprintf(&l.rest, "%q", e.Value)
	}
	out := *e
	out.Args = make([]*program.Expr, len(e.Args))
	for i, arg := range e.Args {
		out.Args[i] = l.lift(arg, e.Op != program.OpChance && e.Op != program.OpIn)
	}
	return &out
}
