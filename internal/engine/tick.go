package engine

import "time"

// Tick runs the program once. The common instructions are carried out here,
// in one loop with no calls but the host's; the rest are in structure.
func (b *Brain[A]) Tick(a A, now time.Duration) Status {
	b.now, b.first.seen, b.interrupted = now, 0, false
	in := b.code.entry
	if b.more != nil {
		in = b.prepare()
	}
	for {
		var holds bool
		switch in.op {
		case opBool:
			holds = in.flag(a)
		case opRange:
			x := in.number(a)
			holds = x >= in.lo && x <= in.hi
		case opLess:
			holds = in.number(a) < in.other(a)
		case opAtMost:
			holds = in.number(a) <= in.other(a)
		case opText:
			holds = in.text(a) == in.want
		case opBoolAt:
			holds = in.flagAt(a, in.lo)
		case opBoolAtOf:
			holds = in.flagAt(a, in.number(a))
		case opTest:
			holds = in.test(b, a)
		case opAct:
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
				return b.abandon(a, in, status)
			}
			if status == Running {
				b.first.live |= in.mask
				b.first.seen |= in.mask
				in = in.run
				continue
			}
			holds = status == Success
		case opEnd:
			if b.first.live != b.first.seen || b.more != nil {
				b.haltUnseen(a)
			}
			return in.status
		default:
			if in = b.structure(a, in); b.interrupted {
				return Failure
			}
			continue
		}
		if holds {
			in = in.yes
		} else {
			in = in.no
		}
	}
}

// prepare starts a tick for a brain with more state, and picks its code.
func (b *Brain[A]) prepare() *instr[A] {
	for i := range b.more.bits {
		b.more.bits[i].seen = 0
	}
	if b.more.trace != nil {
		return b.code.traced()
	}
	return b.code.entry
}

// actSlow is opAct for every case.
func (b *Brain[A]) actSlow(a A, in *instr[A]) *instr[A] {
	set, use := b.bits(in.word), &in.call.continuing
	if set.live&in.mask == 0 {
		use = &in.call.starting
		for word, rivals := range in.channel {
			if b.halt(a, word, rivals); b.interrupted {
				return nil
			}
		}
		b.emit(Event{Kind: Started, Node: in.node})
	}
	set.live &^= in.mask
	b.agent, b.last = a, in.index
	status := in.tick(a, Call{b, use})
	if b.interrupted {
		b.abandon(a, in, status)
		return nil
	}
	if status == Running {
		set.live |= in.mask
		set.seen |= in.mask
		return in.run
	}
	return in.pick(status == Success)
}

func (in *instr[A]) pick(holds bool) *instr[A] {
	if holds {
		return in.yes
	}
	return in.no
}
