package engine

import (
	"time"
	"unique"

	"github.com/instinct/instinct/internal/engine/stepgraph"
	"github.com/instinct/instinct/internal/lang/program"
)

// opcode says how the interpreter carries an instruction out. It compares opcodes by
// size, so the groups must stay in this order.
type opcode uint8

const (
	// Tests. All but opTest are common cases of it, which call the host's sensors
	// with nothing in between.
	opBool     opcode = iota // a boolean sensor
	opRange                  // a number sensor lies between two constants
	opLess                   // one number sensor is below another
	opAtMost                 // one number sensor is not above another
	opText                   // a text sensor equals a constant
	opBoolAt                 // a boolean sensor, given a constant
	opBoolAtOf               // a boolean sensor, given a number sensor
	opTest                   // any other condition

	// The same tests, where the sensors are fields.
	opFieldBool
	opFieldRange
	opFieldLess
	opFieldAtMost
	opFieldText
	opFieldBoolAt

	opAct // an action with no channel and no trace, whose bit is in the first word
	opEnd // the tick is over

	// Steps whose state lies in one cell: offset is the cell, and count a mask of it.
	opBeginRun     // of a node whose bit is in the first word; no is where a new run goes on
	opHasSucceeded // otherOffset is the mark's place in the cell

	opOther // any other step, which Brain.runStep carries out
)

// instr is a step bound to the host's functions. Which fields count depends on
// op; those that the common ones need come first, to share a cache line.
// Its size is a whole number of such lines, so that this holds for each in an array.
type instr[A any] struct {
	op opcode
	// endsTick is set on an action whose running ends the tick, in a program with one word of bits.
	endsTick            bool
	status              Status
	jumpsIf             bool  // a test with this outcome goes to yes, and else to the next instruction
	index               int32 // of the node
	yes, no             *instr[A]
	offset, otherOffset uintptr // of fields
	lo, hi              float64 // the ends of a range; lo is also a sensor's constant argument

	run           *instr[A]
	mask          uint64 // the node's bit, within its word
	tick          func(A, Call) Status
	call          *callSite[A] // nil where the tunings that share the instruction each have their own
	flagAt        func(A, float64) bool
	number, other func(A) float64
	flag          func(A) bool
	text          func(A) string
	want          string
	head, tail    [8]byte // of want
	wantsBytes    int     // its length if head and tail cover it, and else -1
	test          func(*Brain[A], A) bool

	code *Code[A]

	// Only runStep reads these.
	step      stepgraph.Op
	mark      stepgraph.Mark // to set
	inRoutine bool
	word      int32 // that holds the node's bit
	slot      *stepgraph.Slot
	node      *program.Node
	count     int64   // the successes that a repeat or a parallel needs, the number of a drawn child, or a mask of marks
	margin    float64 // of a utility selector
	duration  time.Duration
	targets   []*instr[A]                  // of a loop, its body
	channel   []uint64                     // the bits of the actions on the node's channel
	scores    []func(*Brain[A], A) float64 // by child; of a time that varies, its seconds
	key       unique.Handle[string]
	value     func(*Brain[A], A) program.Value
}
