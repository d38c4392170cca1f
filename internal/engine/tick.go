package engine

import (
	"time"
	"unsafe"

	"github.com/instinct/instinct/internal/engine/stepgraph"
)

// newInterpreter gives the tick that runs instructions. The common ones are carried out here,
// with no calls but the host's; the rest are in runStep. It is a function literal because
// the value of a generic method would be a wrapper, and so a second call in every tick.
//
// The body is a cascade of ifs, not a switch. A switch becomes one indirect
// jump that the processor must predict for every instruction. And each test
// ends in a real branch: a conditional move would make every instruction wait
// for the sensor before it. All those branches share the block at jump, which
// keeps the way to the next instruction straight.
//
//go:noinline
func newInterpreter[A any]() TickFunc[A] {
	return func(b *Brain[A], a A, now time.Duration, _ unsafe.Pointer) Status {
		before := [2]uint64{b.first.seen} // an array stays on the stack; a register would be loaded again after each call
		in := b.begin(now)
		if b.extra != nil && b.extra.rareState != noRare {
			in = b.prepare()
		}
		for {
			if in.op <= opTest { // those that call their sensors
				if in.op == opRange {
					if x := in.number(a); in.inRange(x) == in.jumpsIf {
						goto jump
					}
					in = in.next()
				}
				if in.op == opLess {
					if (in.number(a) < in.other(a)) == in.jumpsIf {
						goto jump
					}
					in = in.next()
				}
				if in.op == opBool {
					if in.flag(a) == in.jumpsIf {
						goto jump
					}
					in = in.next()
				}
				if in.op == opAtMost {
					if (in.number(a) <= in.other(a)) == in.jumpsIf {
						goto jump
					}
					in = in.next()
				}
				if in.op == opBoolAt {
					if in.flagAt(a, in.lo) == in.jumpsIf {
						goto jump
					}
					in = in.next()
				}
				if in.op == opBoolAtOf {
					if in.flagAt(a, in.number(a)) == in.jumpsIf {
						goto jump
					}
					in = in.next()
				}
				if in.op == opText {
					if in.isWanted(in.text(a)) == in.jumpsIf {
						goto jump
					}
					in = in.next()
				}
				if in.op == opTest {
					if in.test(b, a) == in.jumpsIf {
						goto jump
					}
					in = in.next()
				}
			}
			if in.op < opAct { // those that read fields
				if in.op == opFieldRange {
					if x := *fieldOf[float64](a, in.offset); in.inRange(x) == in.jumpsIf {
						goto jump
					}
					in = in.next()
				}
				if in.op == opFieldLess {
					if (*fieldOf[float64](a, in.offset) < *fieldOf[float64](a, in.otherOffset)) == in.jumpsIf {
						goto jump
					}
					in = in.next()
				}
				if in.op == opFieldBool {
					if *fieldOf[bool](a, in.offset) == in.jumpsIf {
						goto jump
					}
					in = in.next()
				}
				if in.op == opFieldAtMost {
					if (*fieldOf[float64](a, in.offset) <= *fieldOf[float64](a, in.otherOffset)) == in.jumpsIf {
						goto jump
					}
					in = in.next()
				}
				if in.op == opFieldBoolAt {
					if in.flagAt(a, *fieldOf[float64](a, in.offset)) == in.jumpsIf {
						goto jump
					}
					in = in.next()
				}
				if in.op == opFieldText {
					if in.isWanted(*fieldOf[string](a, in.offset)) == in.jumpsIf {
						goto jump
					}
					in = in.next()
				}
			}
			if in.op == opAct {
				// The bit is clear while the action has control: if it stops its own
				// brain, or panics, it is not halted on top of that.
				use := &in.call.starting
				if b.first.live&in.mask != 0 {
					use = &in.call.continuing
					b.first.live &^= in.mask
				}
				b.agent, b.last = a, in.index
				status := in.tick(a, Call{b, use})
				if b.interrupted {
					return b.abandon(a, in, in.call, status)
				}
				if status == Running {
					live, seen := b.first.live|in.mask, b.first.seen|in.mask
					b.first = (runBits{live, seen})
					if in.endsTick && live == seen {
						b.steady = seen == before[0]
						return Running
					}
					in = in.run
				} else {
					in = in.pick(status == Success)
				}
			}
			if in.op == opEnd {
				if b.first.live != b.first.seen || b.extra != nil && b.extra.rareState != noRare {
					b.haltUnseen(a)
				}
				return in.status
			}
			if in.op > opEnd {
				for in.op == opBeginRun {
					if b.first.live&in.mask != 0 {
						goto jump
					}
					if cell := &b.extra.cells[in.offset]; *cell&in.count != 0 {
						*cell &^= in.count
					}
					in = in.no
				}
				if in.op == opHasSucceeded {
					if b.extra.cells[in.offset]&in.count == int64(stepgraph.Succeeded)<<in.otherOffset {
						goto jump
					}
					in = in.no
				}
				if in.op == opOther {
					in = b.runStep(a, in)
					if b.interrupted {
						return Failure
					}
				}
			}
			continue
		jump:
			in = in.yes
		}
	}
}

// begin starts a tick, and gives its first instruction. Go checks a generic function's dictionary
// for nil at the first generic call that it inlines. With this call at the top, no instruction repeats the check.
func (b *Brain[A]) begin(now time.Duration) *instr[A] {
	b.now, b.first.seen, b.interrupted, b.steady = now, 0, false, false
	return b.start.first
}

// prepare starts a tick for a brain with rare state, and picks its code.
func (b *Brain[A]) prepare() *instr[A] {
	for i := range b.extra.bits {
		b.extra.bits[i].seen = 0
	}
	if b.extra.trace != nil {
		return b.Code().traced()
	}
	if rare := b.extra.rareState; len(rare.bits) == 0 && len(rare.board) == 0 && rare.parts == nil {
		b.extra.rareState = noRare // a trace has ended, and what it left would cost a load in every tick
	}
	return b.start.first
}

// act ticks any action. The interpreter has a shorter copy of this for the common case, opAct.
func (b *Brain[A]) act(a A, in *instr[A]) *instr[A] {
	site := in.call
	if site == nil {
		site = b.Code().calls[in.index]
	}
	set, use := b.bits(int(in.word)), &site.continuing
	if set.live&in.mask == 0 {
		use = &site.starting
		for word, rivals := range in.channel {
			b.halt(a, word, rivals)
			if b.interrupted {
				return nil
			}
		}
		b.emit(Event{Kind: Started, Node: in.node})
	}
	set.live &^= in.mask
	b.agent = a
	if !in.inRoutine {
		b.last = in.index
	}
	outer := b.noteOn(in.node)
	status := in.tick(a, Call{b, use})
	b.noteOn(outer)
	if b.interrupted {
		b.abandon(a, in, site, status)
		return nil
	}
	if status == Running {
		set.live |= in.mask
		set.seen |= in.mask
		return in.run
	}
	return in.pick(status == Success)
}

// isWanted compares a text with want. One of 8 to 16 bytes takes two loads and no call.
func (in *instr[A]) isWanted(text string) bool {
	if len(text) == in.wantsBytes {
		p := unsafe.Pointer(unsafe.StringData(text))
		return bit(*(*[8]byte)(p) == in.head)&bit(*(*[8]byte)(unsafe.Add(p, len(text)-8)) == in.tail) != 0
	}
	return text == in.want
}

func (in *instr[A]) pick(holds bool) *instr[A] {
	if holds {
		return in.yes
	}
	return in.no
}

// next is the instruction after a test, which is never the last of its array.
func (in *instr[A]) next() *instr[A] {
	return (*instr[A])(unsafe.Add(unsafe.Pointer(in), unsafe.Sizeof(*in)))
}

// inRange tests both ends at once, which saves a branch.
func (in *instr[A]) inRange(x float64) bool { return bit(x >= in.lo)&bit(x <= in.hi) != 0 }

// bit is 1 for true.
func bit(b bool) (n uint8) {
	if b {
		n = 1
	}
	return n
}
