package gen

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/instinct/instinct/internal/engine/stepgraph"
	"github.com/instinct/instinct/internal/lang/program"
)

// act ticks an action. It leaves the way to Yes for the caller to write.
func (f *function) act(s *stepgraph.Step) {
	n := s.Node
	status, started := plain("%s", f.local("status", "status")), "true"
	if n.TracksRun() {
		started = f.local("started", "started")
		f.say("%s = %s", started, not(f.isRunning(s)))
	}
	if n.Action.Channel != "" {
		f.haltRivals(n)
	}
	if n.TracksRun() { // the bit is clear while the action has control, so one that throws is not halted on top of that
		word, mask := f.bit(f.Layout.Slots[n.Index].Bit)
		f.say(f.lang.clearBits, f.live(word), mask)
	}
	if f.lang.behindBrain {
		f.say("brain.SetActivity(%d)", n.Index)
	}
	f.say("%s = %s", status, f.callHost(Do, n.Action.Slot, f.arguments(n, started)...))
	isRunning := f.equal(status, f.status(stepgraph.Running))
	if !n.TracksRun() {
		f.endIfInterrupted(stepgraph.Failure, nil)
		f.jumpIf(f.equal(status, f.status(stepgraph.Failure)), f.at(s.No))
		return
	}
	f.endIfInterrupted(stepgraph.Failure, func() {
		f.when(isRunning, func() { f.say("brain.Abandon(host, %s)", f.nodeOf(n)) })
	})
	f.when(isRunning, func() {
		f.keepRunning(n)
		if f.endsTick(s.Run) { // most ticks end here with nothing to halt, and a branch of their own is quicker
			f.when(f.equal(f.live(0), plain("%s", f.seen(0))), func() { f.finish(stepgraph.Running) })
		}
		f.jump(f.at(s.Run))
	})
	f.jumpIf(not(f.equal(status, f.status(stepgraph.Success))), f.at(s.No))
}

// endsTick reports whether a step ends the tick as running, in a program with one word of bits.
func (f *function) endsTick(s *stepgraph.Step) bool {
	s = skipIdle(s)
	return s.Op == stepgraph.End && s.Status == stepgraph.Running && len(f.loops) == 0 && f.mainBits() <= f.lang.wordBits
}

// nodeOf is how the host is told of a node: by its key or, in Go, by a Call.
func (f *function) nodeOf(n *program.Node) string {
	if f.lang.behindBrain {
		return f.callAt(n, "false")
	}
	return f.Quote(n.Key)
}

func (f *function) callAt(n *program.Node, started string) string {
	return fmt.Sprintf("%s.At(%d, %s)", f.fromBrain("calls", "Calls()"), n.Index, started)
}

// arguments lists all that one tick of an action or a loop is given.
func (f *function) arguments(n *program.Node, started string) []string {
	args, computed := []string{f.Quote(n.Key), started}, false
	if f.lang.behindBrain {
		args = []string{f.callAt(n, started)}
	}
	for i, given := range n.Action.Given {
		if given == nil {
			args = append(args, f.literal(n.Action.Args[i].Default))
			continue
		}
		args, computed = append(args, f.valueOf(n, given).text), computed || given.Folded().Op != program.OpConst
	}
	if computed && f.lang.behindBrain {
		f.say("brain.SetAgent(host)")
	}
	return args
}

// haltRivals halts the other actions on the node's channel, if its run is starting.
func (f *function) haltRivals(n *program.Node) {
	rivals := f.Layout.Rivals(n)
	for word := range f.words(0, f.mainBits()) {
		var mask uint64
		for i := range f.lang.wordBits {
			bit := word*f.lang.wordBits + i
			if bit/64 < len(rivals) && bit != f.Layout.Slots[n.Index].Bit {
				mask |= rivals[bit/64] >> (bit % 64) & 1 << i
			}
		}
		if mask == 0 {
			continue
		}
		running := f.anyOf(f.live(word), f.mask(mask))
		if n.TracksRun() {
			running = join("&&", plain("started"), running)
		}
		f.when(running, func() {
			f.halt(word, f.mask(mask))
			f.endIfInterrupted(stepgraph.Failure, nil)
		})
	}
}

// endIfInterrupted follows a call of the host in Go, where that may have stopped or switched the brain.
func (f *function) endIfInterrupted(result stepgraph.Status, first func()) {
	if !f.lang.behindBrain {
		return
	}
	f.when(plain("brain.Interrupted()"), func() {
		if first != nil {
			first()
		}
		for _, loop := range slices.Backward(f.loops) {
			f.say("%s", f.callHost(LeaveFor, 0, f.nodeOf(loop)))
		}
		f.finish(result)
	})
}

func (u *Unit) haltName(word int) string {
	name := "halt" + strconv.Itoa(word)
	if u.Language.hostArgument != "" {
		name = u.Name + " " + name // several programs may be compiled as one file
	}
	return u.Language.member(name)
}

// halt halts the running nodes among some bits of a word.
func (f *function) halt(word int, mask expression) {
	if f.lang.behindBrain {
		f.say("brain.Halt(host, %d, %s)", word, mask)
		return
	}
	f.parameter("brain")
	f.parameter("host")
	f.say(f.lang.haltCall, f.haltName(word), mask)
}

func (f *function) haltRange(first, end int) {
	for word, mask := range f.words(first, end) {
		f.when(f.anyOf(f.live(word), f.mask(mask)), func() {
			f.halt(word, f.mask(mask))
			f.endIfInterrupted(stepgraph.Failure, nil)
		})
	}
}

// lowerHalts writes the function that halt calls for each word, and the one that halts everything.
func (u *Unit) lowerHalts() {
	for word := range u.words(0, u.mainBits()) {
		f := u.newFunction(nil)
		first := word * u.Language.wordBits
		for _, owner := range u.Layout.Owners[first:min(first+u.Language.wordBits, u.mainBits())] {
			if n := owner.Node; n.Kind == program.Act {
				_, bit := f.bit(owner.Bit)
				f.when(f.anyOf(join("&", f.live(word), plain("mask")), bit), func() {
					f.say(f.lang.clearBits, f.live(word), bit)
					f.say("%s", f.callHost(HaltAction, n.Action.Slot, f.nodeOf(n)))
				})
			}
		}
		f.say(f.lang.clearBits, f.live(word), "mask")
		u.Halts = append(u.Halts, Halt{u.haltName(word), f.text(u.Language.bodyDepth, "host")})
	}
	stop := u.newFunction(nil)
	stop.haltRange(0, u.mainBits())
	u.Stop = stop.text(u.Language.bodyDepth, "brain", "host")
}

// loop plays the steps of a "for" for one subject after another, until they run on or nobody is left.
func (f *function) loop(s *stepgraph.Step) {
	n, slot := s.Node, &f.Layout.Slots[s.Node.Index]
	started, successes := f.local("started", "started"), f.cell(n, program.CountCell)
	enter, ended, done := &block{}, &block{}, &block{}
	leave := func() { f.say("%s", f.callHost(LeaveFor, 0, f.nodeOf(n))) }
	f.say("%s = %s", started, not(f.isRunning(s)))
	f.when(plain("%s", started), func() {
		f.forgetRun(n)
		f.haltRange(slot.Bit+1, slot.BitsEnd)
	})
	f.jump(enter)

	f.begin(enter)
	f.jumpIf(not(f.callHost(EnterFor, 0, f.arguments(n, started)...)), done)
	f.loops = append(f.loops, n)
	f.graph(*s.Body, func(status stepgraph.Status) {
		if status == stepgraph.Running {
			leave()
			f.jump(f.at(s.Run))
			return
		}
		if status == stepgraph.Success {
			f.say("%s++", successes)
		}
		f.jump(ended)
	})
	if f.begin(ended) {
		f.unmarkChildren(n, stepgraph.Unmarked)
		f.haltRange(slot.Bit+1, slot.BitsEnd)
		leave()
		f.say("%s = false", started)
		f.branch(f.callHost(NextFor, 0, f.nodeOf(n)), enter, done)
	}
	f.loops = f.loops[:len(f.loops)-1]
	f.begin(done)
	f.branch(join(">", successes, plain("0")), f.at(s.Yes), f.at(s.No))
}
