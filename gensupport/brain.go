package gensupport

import (
	"time"
	"unsafe"

	"github.com/instinct/instinct"
	"github.com/instinct/instinct/internal/engine"
	"github.com/instinct/instinct/internal/lang/program"
)

// Brain is an [instinct.Brain] with its state laid open. Nodes, states and keys are given by their indexes.
type Brain[A any] engine.Exposed[A]

// Open lays a brain open.
func Open[A any](b *instinct.Brain[A]) *Brain[A] { return (*Brain[A])(b) }

// Begin starts a tick.
func (b *Brain[A]) Begin(now time.Duration) { (*engine.Exposed[A])(b).Begin(now) }

// Live is one word of the bits that say which nodes are running.
func (b *Brain[A]) Live(word int) *uint64 { return (*engine.Exposed[A])(b).Live(word) }

// Cells is the nodes' counts and times.
func (b *Brain[A]) Cells() []int64 { return (*engine.Exposed[A])(b).Cells() }

// Marks is the words in which parents note how their children did. They start at the cell first.
func (b *Brain[A]) Marks(first int) []uint64 { return (*engine.Exposed[A])(b).Marks(first) }

// Value must stay laid out as the engine's values are. This line stops compiling if their sizes part.
var _ [unsafe.Sizeof(Value{})]byte = [unsafe.Sizeof(program.Value{})]byte{}

// Board is the value of a key of the blackboard. The pointer is good until the host's code next runs.
func (b *Brain[A]) Board(key int) *Value {
	return (*Value)(unsafe.Pointer((*engine.Exposed[A])(b).Board(key)))
}

// Random draws from the agent's stream.
func (b *Brain[A]) Random() float64 { return (*engine.Brain[A])(b).Random() }

// SetActivity notes the action that is about to be ticked.
func (b *Brain[A]) SetActivity(node int) { (*engine.Exposed[A])(b).SetActivity(node) }

// SetAgent comes before an action with computed arguments, which may ask its Call for them.
func (b *Brain[A]) SetAgent(agent A) { (*engine.Exposed[A])(b).SetAgent(agent) }

// Interrupted reports whether the host has stopped or switched the brain in this tick, which must then end.
func (b *Brain[A]) Interrupted() bool { return (*engine.Exposed[A])(b).Interrupted() }

// Halt halts the running nodes among some bits of a word, through the vocabulary.
func (b *Brain[A]) Halt(agent A, word int, mask uint64) {
	(*engine.Exposed[A])(b).Halt(agent, word, mask)
}

// Abandon halts an action that interrupted its own tick, and then gave Running.
func (b *Brain[A]) Abandon(agent A, call instinct.Call) {
	(*engine.Exposed[A])(b).Abandon(agent, engine.Call(call))
}

// Enter halts all that runs, takes a machine into a state, and tells the vocabulary's OnState.
func (b *Brain[A]) Enter(agent A, state int) { (*engine.Exposed[A])(b).Enter(agent, state) }

// Calls makes the Calls of one tick.
type Calls engine.Calls

// Calls is for the tick that is beginning.
func (b *Brain[A]) Calls() Calls { return Calls((*engine.Exposed[A])(b).Calls()) }

// At is the Call for an action node.
func (c Calls) At(node int, started bool) instinct.Call {
	return instinct.Call(engine.Calls(c).At(node, started))
}
