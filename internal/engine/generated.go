package engine

import (
	"slices"
	"sync"
	"time"
	"unsafe"

	"github.com/instinct/instinct/internal/engine/stepgraph"
	"github.com/instinct/instinct/internal/lang/program"
)

// Generated is the code that instinct gen wrote for one program.
type Generated[A any] struct {
	ID string
	// Tick is for a program with Signature, and has the params as constants.
	Signature string
	Tick      TickFunc[A]
	// TunedTick is for the same program with other values for its params, and reads what Params makes.
	TunedSignature string
	TunedTick      TickFunc[A]
	Params         func(*Code[A]) unsafe.Pointer
	// Owner tells the file that the code came from.
	Owner unsafe.Pointer
}

// AddGenerated has programs that are compiled from now on run that code, if it fits them.
func (v *Vocabulary[A]) AddGenerated(g *Generated[A]) {
	v.bindings.Generated = append(v.bindings.Generated, g)
}

// linkGenerated returns the start for a brain that is not traced: generated code,
// if there is some that fits, and else the interpreter.
func (c *Code[A]) linkGenerated() *start[A] {
	found := c.findGenerated()
	if found == nil {
		return &c.interpreted
	}
	uses := make([]use, 2*len(c.calls))
	for i, site := range c.calls {
		if site != nil {
			uses[2*i], uses[2*i+1] = site.continuing, site.starting
		}
	}
	found.code, found.uses = c, &uses[0]
	return found
}

func (c *Code[A]) findGenerated() *start[A] {
	signature := sync.OnceValue(func() string { return stepgraph.Signature(&c.layout, nil) })
	tunedSignature := sync.OnceValue(func() string { return stepgraph.Signature(&c.layout, stepgraph.NewParams(c.Program())) })
	for _, g := range slices.Backward(c.bindings.Generated) {
		switch {
		case g.ID != c.Program().Source.ID:
		case g.Signature == signature():
			return &start[A]{tick: g.Tick, owner: g.Owner}
		case g.TunedSignature == tunedSignature():
			return &start[A]{tick: g.TunedTick, owner: g.Owner, params: g.Params(c)}
		}
	}
	return nil
}

// Generated reports whether the next tick will run generated code.
func (b *Brain[A]) Generated() bool { return b.start.first == nil }

// Exposed is a brain as generated code sees it, through the package gensupport.
// That package says what each method is for.
type Exposed[A any] Brain[A]

// Runs reports whether the next tick will run owner's code, and gives the params that it reads.
func (b *Exposed[A]) Runs(owner unsafe.Pointer) (params unsafe.Pointer, runs bool) {
	return b.start.params, b.start.owner == owner
}

// Begin starts a tick.
func (b *Exposed[A]) Begin(now time.Duration) { b.now, b.interrupted = now, false }

// Live is one word of the bits of running nodes.
func (b *Exposed[A]) Live(word int) *uint64 {
	if word == 0 {
		return &b.first.live
	}
	return &b.extra.bits[word-1].live
}

// Cells is the counts and times.
func (b *Exposed[A]) Cells() []int64 { return b.extra.cells }

// Marks is the cells from first on, as words of marks.
func (b *Exposed[A]) Marks(first int) []uint64 {
	cells := b.extra.cells[first:]
	return unsafe.Slice((*uint64)(unsafe.Pointer(&cells[0])), len(cells))
}

// Board is the value of one of the keys that the program names.
func (b *Exposed[A]) Board(key int) *program.Value {
	return &(*Brain[A])(b).entry(b.start.code.keys[key]).value
}

// Calls makes the Calls of one tick. They stay good if the host switches the brain meanwhile.
type Calls struct {
	brain caller
	uses  *use
}

// Calls is for the program that the brain runs now.
func (b *Exposed[A]) Calls() Calls { return Calls{(*Brain[A])(b), b.start.uses} }

// At is the Call for a node, whose index the signature vouches for. With no check
// of bounds, nothing is left of this where the action does not look at its Call.
func (c Calls) At(node int, started bool) Call {
	return Call{c.brain, (*use)(unsafe.Add(unsafe.Pointer(c.uses), uintptr(2*node+int(bit(started)))*unsafe.Sizeof(use{})))}
}

// SetActivity notes the action that is ticked.
func (b *Exposed[A]) SetActivity(node int) { b.last = int32(node) }

// SetAgent notes the agent, for an action that asks its Call for a computed argument.
func (b *Exposed[A]) SetAgent(a A) { b.agent = a }

// Interrupted reports whether the host has stopped or switched the brain in this tick.
func (b *Exposed[A]) Interrupted() bool { return b.interrupted }

// Halt halts the running nodes among some bits of a word.
func (b *Exposed[A]) Halt(a A, word int, mask uint64) { (*Brain[A])(b).halt(a, word, mask) }

// Abandon halts an action that interrupted its own tick, and then gave Running.
// The brain may have another program by now, so the action is found from its call.
func (b *Exposed[A]) Abandon(a A, call Call) {
	(*Brain[A])(b).tellHalted(a, call.use.site.(*callSite[A]))
}

// Enter takes a machine into a state.
func (b *Exposed[A]) Enter(a A, state int) {
	(*Brain[A])(b).enter(a, b.start.code.Program().Nodes[state])
}
