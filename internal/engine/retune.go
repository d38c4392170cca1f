package engine

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/program"
)

const (
	// ownInstructions is how many tunings of one pattern get instructions of their own, with constants.
	// Those are faster, but a whole crowd's would not fit in the cache.
	ownInstructions = 32
	// mostPatterns is how many a family remembers. Each value of a chance makes a pattern of its own.
	mostPatterns = 256
)

// family is what the tunings of one compiled program share.
type family[A any] struct {
	root        *Code[A]
	interpreter TickFunc[A]
	mutex       sync.Mutex
	patterns    map[string]*pattern[A]
}

// pattern is the tunings that differ only in calls and numbers that an instruction can look up.
type pattern[A any] struct {
	tunings int
	shared  *Code[A] // whose instructions do so; nil for the first few tunings
}

// ownNumber is read as a sensor. Its argument is an index in the ownNumbers of the brain's code.
var ownNumber = &program.Sensor{Name: "${}", Type: program.Number, Arg: program.Number}

// Retuned is the code with other overrides in place of its own. It shares c's nodes and layout, and
// holds only the conditions and calls that differ. It is nil if the program must be compiled anew.
func (c *Code[A]) Retuned(overrides []*document.Node) *Code[A] {
	if len(c.bindings.Generated) > 0 { // a signature is made from the nodes
		return nil
	}
	p := c.Program().Retuned(overrides)
	if p == nil {
		return nil
	}
	tuned, lifted := c.family.member(p), lifter{conds: map[*program.Node]*program.Expr{}}
	for n := range p.OwnLeaves() {
		lifted.leaf(n, p.CondOf(n))
	}
	if len(lifted.calls) > 0 {
		tuned.calls = slices.Clone(tuned.calls)
		for _, n := range lifted.calls {
			tuned.calls[n.Index] = tuned.newCallSite(n)
		}
		tuned.identities = sync.OnceValue(func() *identities { return identify(&tuned.layout) })
	}
	shared := c.family.sharedFor(&lifted)
	if shared == nil {
		return tuned.linked()
	}
	tuned.linkStarts(shared.interpreted.first)
	tuned.parts, tuned.ownNumbers = shared.parts, lifted.numbers
	return tuned.traceable()
}

// member is the root's code for a program with the same nodes, as yet without instructions.
func (f *family[A]) member(p *program.Program) *Code[A] {
	c := f.root
	m := &Code[A]{
		layout: c.layout, bindings: c.bindings, calls: c.calls, keys: c.keys, identities: c.identities, family: f,
	}
	m.layout.Program = p
	return m
}

// sharedFor counts a tuning of a pattern, and returns the pattern's shared code once there are many.
func (f *family[A]) sharedFor(lifted *lifter) *Code[A] {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	p := f.patterns[lifted.pattern.String()]
	if p == nil {
		if f.patterns == nil || len(f.patterns) == mostPatterns {
			f.patterns = map[string]*pattern[A]{}
		}
		p = &pattern[A]{}
		f.patterns[lifted.pattern.String()] = p
	}
	if p.tunings++; p.tunings > ownInstructions && p.shared == nil {
		p.shared = f.member(f.root.Program().WithConds(lifted.conds))
		p.shared.calls = slices.Clone(p.shared.calls)
		for _, n := range lifted.calls {
			p.shared.calls[n.Index] = nil
		}
		p.shared.linked()
	}
	return p.shared
}

// lifter takes out of a tuning's own leaves what shared instructions can look up.
type lifter struct {
	numbers []float64
	calls   []*program.Node
	conds   map[*program.Node]*program.Expr // with a read in place of each of the numbers
	pattern strings.Builder                 // the leaves, and the params' values that are left in them
}

func (l *lifter) leaf(n *program.Node, cond *program.Expr) {
	_, _ = fmt.Fprintf(&l.pattern, "|%d:", n.Index)
	if cond == nil {
		l.calls = append(l.calls, n)
	} else {
		l.conds[n] = l.lift(cond, true)
	}
}

// lift copies e. The odds of a chance and the members of a list must stay constants.
func (l *lifter) lift(e *program.Expr, mayVary bool) *program.Expr {
	switch {
	case e.Op == program.OpConst && mayVary && e.Label != "" && e.Type == program.Number:
		index := &program.Expr{Op: program.OpConst, Type: program.Number, Value: program.ValueOfGo(len(l.numbers))}
		l.numbers = append(l.numbers, e.Value.Number)
		return &program.Expr{Op: program.OpRead, Type: program.Number, Sensor: ownNumber, Args: []*program.Expr{index}}
	case e.Op == program.OpConst && e.Label != "":
		_, _ = fmt.Fprintf(&l.pattern, "%q", e.Value)
	}
	out := *e
	out.Args = make([]*program.Expr, len(e.Args))
	for i, arg := range e.Args {
		out.Args[i] = l.lift(arg, e.Op != program.OpChance && e.Op != program.OpIn)
	}
	return &out
}
