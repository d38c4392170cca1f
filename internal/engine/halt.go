package engine

import "math/bits"

// Stop halts whatever is running in the main tree. Cooldowns, a machine's state and the
// blackboard stay. Called from inside a tick of that tree, it also ends that tick.
func (b *Brain[A]) Stop(a A) {
	b.steady = false
	b.haltAll(a)
	b.interrupt(nil)
}

func (b *Brain[A]) haltAll(a A) {
	for word := 0; word < b.Code().layout.MainWords; word++ {
		b.halt(a, word, ^uint64(0))
	}
}

// haltUnseen ends a tick.
func (b *Brain[A]) haltUnseen(a A) {
	for word := 0; word < b.Code().layout.MainWords; word++ {
		if set := b.bits(word); set.live != set.seen {
			unseen := ^set.seen
			set.seen = 0 // a halt may panic, and the next tick must not then pass for steady
			b.halt(a, word, unseen)
		}
	}
}

// haltRange halts the nodes whose bits lie from first up to end: all, or only those that were not seen.
func (b *Brain[A]) haltRange(a A, first, end int, onlyUnseen bool) {
	code := b.Code()
	for word := first / 64; word*64 < end && b.Code() == code; word++ {
		mask := bitsBetween(word, first, end)
		if onlyUnseen {
			mask &^= b.bits(word).seen
		}
		b.halt(a, word, mask)
	}
}

// halt halts the running nodes among those of mask. It looks at the bits anew
// after each call to the host, who may stop or switch the brain from there.
func (b *Brain[A]) halt(a A, word int, mask uint64) {
	for code := b.Code(); b.Code() == code; {
		set := b.bits(word)
		actions := set.live & mask & code.layout.ActionBits[word]
		if actions == 0 {
			set.live &^= mask
			set.seen &^= mask
			return
		}
		bit := bits.TrailingZeros64(actions)
		set.live &^= 1 << bit
		set.seen &^= 1 << bit
		b.tellHalted(a, code.calls[code.layout.Owners[word*64+bit].Node.Index])
	}
}

func (b *Brain[A]) tellHalted(a A, site *callSite[A]) {
	if b.extra != nil {
		b.emit(Event{Kind: Halted, Node: site.continuing.node})
	}
	if site.Halt != nil {
		b.agent = a
		site.Halt(a, Call{b, &site.continuing})
	}
}

// abandon ends a tick whose action stopped or switched the brain. If that
// action means to run on, it is the one left to halt.
func (b *Brain[A]) abandon(a A, in *instr[A], site *callSite[A], status Status) Status {
	if status == Running && in.mask != 0 {
		b.tellHalted(a, site)
	}
	return Failure
}
