package engine

import (
	"cmp"
	"time"
	"unique"

	"github.com/instinct/instinct/internal/lang/program"
)

// instr is a step bound to the host's functions. Which fields count depends on
// op; those that the common ones need come first, to share a cache line.
type instr[A any] struct {
	op                  op
	endsTick            bool // if the action runs on, so does the program, and one word of bits shows all that may need a halt
	status              Status
	leapsIf             bool  // a test with this outcome goes to yes, and else to the next instruction
	index               int32 // of the node
	yes, no             *instr[A]
	offset, otherOffset uintptr // of fields
	lo, hi              float64

	run           *instr[A]
	mask          uint64 // the node's bit, within its word
	tick          func(A, Call) Status
	call          *callSite[A]
	flagAt        func(A, float64) bool
	number, other func(A) float64
	flag          func(A) bool
	text          func(A) string
	want          string
	head, tail    [8]byte // of want
	wantsBytes    int     // its length if head and tail cover it, and else -1
	test          func(*Brain[A], A) bool

	code *Code[A]
	*slot
	event    EventKind
	word     int // that holds the node's bit
	amount   int64
	duration time.Duration
	states   []*instr[A]
	channel  []uint64
	scores   []func(*Brain[A], A) float64 // by child
	key      unique.Handle[string]
	value    func(*Brain[A], A) program.Value
}

// link lays out the steps that can be reached.
func (c *Code[A]) link(g graph) *instr[A] {
	order, places := order(g), map[*step]int{}
	for i, s := range order {
		places[s] = i
	}
	instrs := make([]instr[A], len(order))
	at := func(s *step) *instr[A] {
		if s == nil {
			return nil
		}
		return &instrs[places[s]]
	}
	for i, s := range order {
		in := &instrs[i]
		*in = instr[A]{code: c, op: s.op, status: s.status, event: s.event, yes: at(cmp.Or(s.yes, s.back)), no: at(s.no), run: at(s.run), amount: s.mark}
		in.endsTick = s.op == opAct && s.run.op == opEnd && s.run.status == Running && len(c.actionBits) == 1
		for _, state := range s.states {
			in.states = append(in.states, at(state))
		}
		if s.isTest() {
			in.leapsIf, in.yes = s.leapsIf, at(s.far)
			c.bindTest(in, s)
		} else if s.node != nil {
			c.bindNode(in, s.node)
			c.bindValues(in, s)
		}
	}
	return at(g.entry)
}

func (c *Code[A]) bindTest(in *instr[A], s *step) {
	sensor := func(e *program.Expr) Sensor[A] { return c.bindings.Sensors[e.Sensor.Slot] }
	switch e := s.expr; s.op {
	case opBool:
		in.flag = sensor(e).Bool
		in.readFields(sensor(e), sensor(e))
	case opRange:
		in.number, in.lo, in.hi = sensor(e).Number, s.lo, s.hi
		in.readFields(sensor(e), sensor(e))
	case opLess, opAtMost:
		in.number, in.other = sensor(e.Args[0]).Number, sensor(e.Args[1]).Number
		in.readFields(sensor(e.Args[0]), sensor(e.Args[1]))
	case opText:
		in.text, in.want = sensor(e.Args[0]).Text, e.Args[1].Value.Text
		in.wantsBytes = len(in.want)
		if len(in.want) < 8 || len(in.want) > 16 {
			in.wantsBytes = -1
		}
		copy(in.head[:], in.want)
		copy(in.tail[:], in.want[max(len(in.want)-8, 0):])
		in.readFields(sensor(e.Args[0]), sensor(e.Args[0]))
	case opBoolAt:
		in.flagAt, in.lo = sensor(e).BoolAt, e.Args[0].Value.Number
	case opBoolAtOf:
		in.flagAt, in.number = sensor(e).BoolAt, sensor(e.Args[0]).Number
		in.readFields(sensor(e.Args[0]), sensor(e.Args[0]))
	default:
		in.test = evaluator[A]{c.bindings.Sensors, s.traced}.boolean(e)
		if s.traced {
			in.test = tracedTest(s.node, e, in.test)
		}
	}
}

func (c *Code[A]) bindNode(in *instr[A], n *program.Node) {
	in.slot, in.index, in.duration = &c.slots[n.Index], int32(n.Index), n.Duration()
	bit := in.bit
	if in.op == opCooldown {
		bit = c.childBit(n)
	}
	if bit != none {
		in.word, in.mask = bit/64, 1<<(bit%64)
	}
	if in.op == opCount || in.op == opJoin {
		in.amount = n.Count()
	}
	in.call = c.calls[n.Index]
	if in.call != nil {
		in.tick, in.channel = in.call.Tick, c.channels[n.Action.Channel]
	}
}

// bindValues compiles the expressions that are not conditions or arguments.
func (c *Code[A]) bindValues(in *instr[A], s *step) {
	v, n := evaluator[A]{c.bindings.Sensors, s.traced && s.op == opBest}, s.node
	switch s.op {
	case opDraw, opBest:
		for _, child := range n.Children {
			in.scores = append(in.scores, v.number(child.Score))
		}
		if n.Amount != nil {
			in.lo = n.Amount.Value.Number
		}
	case opStore:
		in.key = unique.Make(n.BoardKey)
		if n.Value != nil {
			in.value = v.stored(fold(n.Value))
		}
	}
}

// childBit is the bit that says whether a cooldown's child is running. That is
// the cooldown's own, unless the child is an action, which a channel may halt.
func (l *layout) childBit(n *program.Node) int {
	if child := n.Children[0].Inlined(); child.Kind == program.Act {
		return l.slots[child.Index].bit
	}
	return l.slots[n.Index].bit
}
