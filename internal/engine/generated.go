package engine

import (
	"slices"
	"sync"
	"time"
	"unsafe"

	"github.com/instinct/instinct/internal/engine/stepgraph"
	"github.com/instinct/instinct/internal/lang/program"
)

// GeneratedTick is a tick that instinct gen wrote. params points at the struct that its file declares.
type GeneratedTick[A any] func(b *Brain[A], a A, now time.Duration, params unsafe.Pointer) Status

// Generated is the code that instinct gen wrote for one program.
type Generated[A any] struct {
	ID string
	// Tick is for a program with Signature, and has the params as constants.
	Signature string
	Tick      GeneratedTick[A]
	// TunedTick is for the same program with other values for its params, and reads what Params makes.
	TunedSignature string
	TunedTick      GeneratedTick[A]
	Params         func(*Code[A]) unsafe.Pointer
	// Owner tells the file that the code came from.
	Owner unsafe.Pointer
}

// generatedEntry is generated code, bound to one tuning of its program. A brain that runs it
// starts at its instruction, which is an opGenerated, and so reaches the rest with no further load.
type generatedEntry[A any] struct {
	instr[A]
	tick   GeneratedTick[A]
	params unsafe.Pointer // nil with the params as constants
	owner  unsafe.Pointer
	uses   *use // the first of two for each node: going on, and starting
}

// generated is what an opGenerated belongs to.
func (in *instr[A]) generated() *generatedEntry[A] { return (*generatedEntry[A])(unsafe.Pointer(in)) }

// AddGenerated has programs that are compiled from now on run that code, if it fits them.
func (v *Vocabulary[A]) AddGenerated(g *Generated[A]) {
	v.bindings.Generated = append(v.bindings.Generated, g)
}

// linkGenerated returns the first instruction for a brain that is not traced: an opGenerated,
// if there is code that fits, and else the interpreter's.
func (c *Code[A]) linkGenerated() *instr[A] {
	entry := c.findGenerated()
	if entry == nil {
		return c.entry
	}
	uses := make([]use, 2*len(c.calls))
	for i, site := range c.calls {
		if site != nil {
			uses[2*i], uses[2*i+1] = site.continuing, site.starting
		}
	}
	entry.instr, entry.uses = instr[A]{code: c, op: opGenerated}, &uses[0]
	return &entry.instr
}

// startOn has the brain's ticks begin in c: in the interpreter, if the brain is traced.
func (b *Brain[A]) startOn(c *Code[A]) {
	b.start = c.untracedEntry
	if b.Traced() {
		b.start = c.entry
	}
}

func (c *Code[A]) findGenerated() *generatedEntry[A] {
	signature := sync.OnceValue(func() string { return stepgraph.Signature(&c.layout, nil) })
	tunedSignature := sync.OnceValue(func() string { return stepgraph.Signature(&c.layout, stepgraph.NewParams(c.Program())) })
	for _, g := range slices.Backward(c.bindings.Generated) {
		switch {
		case g.ID != c.Program().Source.ID:
		case g.Signature == signature():
			return &generatedEntry[A]{tick: g.Tick, owner: g.Owner}
		case g.TunedSignature == tunedSignature():
			return &generatedEntry[A]{tick: g.TunedTick, owner: g.Owner, params: g.Params(c)}
		}
	}
	return nil
}

// Generated reports whether the next tick will run generated code.
func (b *Brain[A]) Generated() bool { return b.start.op == opGenerated }

// Exposed is a brain as generated code sees it, through the package gensupport.
// That package says what each method is for.
type Exposed[A any] Brain[A]

// Begin does what Tick does before it calls generated code, if that code is owner's.
func (b *Exposed[A]) Begin(owner unsafe.Pointer, now time.Duration) (params unsafe.Pointer, owned bool) {
	if b.start.op != opGenerated || b.start.generated().owner != owner {
		return nil, false
	}
	b.now, b.interrupted = now, false
	return b.start.generated().params, true
}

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
func (b *Exposed[A]) Calls() Calls { return Calls{(*Brain[A])(b), b.start.generated().uses} }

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
