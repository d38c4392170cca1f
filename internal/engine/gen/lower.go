package gen

import (
	"slices"

	"github.com/instinct/instinct/internal/engine/stepgraph"
	"github.com/instinct/instinct/internal/lang/program"
)

// lower writes the bodies of all the unit's functions.
func (u *Unit) lower() {
	u.Tick = u.newFunction(nil).tick(false)
	if len(u.Params) > 0 {
		u.Tuned = u.newFunction(u.params).tick(false)
	}
	if u.Language.behindBrain { // the interpreter traces and stops
		u.lowerLoop()
		return
	}
	u.Traced = u.newFunction(u.params).tick(true)
	u.listState()
	u.lowerHalts()
}

// lowerLoop repeats the ticks for the loop over a slice. Go does not inline so long a function.
func (u *Unit) lowerLoop() {
	if !u.IsSmall() {
		return
	}
	inLoop := func(params *stepgraph.Params, label string) string {
		f := u.newFunction(params)
		f.inLoop, f.label = true, label
		return f.tick(false)
	}
	u.TickInLoop = inLoop(nil, "step")
	if len(u.Params) > 0 {
		u.TunedInLoop = inLoop(u.params, "tuned")
	}
}

func (f *function) tick(traced bool) string {
	if f.lang.behindBrain {
		f.say("brain.Begin(now)")
	}
	f.graph(stepgraph.BuildWith(f.Layout, f.params, traced), f.end)
	parameters := []string{"brain", "host", "now"}
	if f.params != nil && len(f.Params) > 0 {
		parameters = append(parameters, "params")
	}
	return f.text(f.lang.bodyDepth, parameters...)
}

// graphState is what a function knows of the graphs that it is lowering.
type graphState struct {
	blockOf   map[*stepgraph.Step]*block
	loops     []*program.Node // the "for" nodes round the current step, the innermost last
	commented *program.Node   // the node that the last comment was about
}

// graph goes on to the first step of g, and writes a block for each. end writes those that end it.
func (f *function) graph(g stepgraph.Graph, end func(stepgraph.Status)) {
	if f.blockOf == nil {
		f.blockOf = map[*stepgraph.Step]*block{}
	}
	f.jump(f.at(g.Steps[0]))
	for _, s := range g.InTreeOrder() {
		if isIdle(s) || !f.begin(f.at(s)) {
			continue
		}
		if s.Node != nil && s.Node != f.commented {
			f.at(s).comment, f.commented = sentence("At "+place(s.Node)+", "+s.Node.Key+": "+s.Node.Label()), s.Node
		}
		if s.Op == stepgraph.End {
			end(s.Status)
		} else {
			f.step(s)
		}
	}
}

// isIdle reports whether a step has nothing to do in generated code.
func isIdle(s *stepgraph.Step) bool {
	return slices.Contains([]stepgraph.Op{stepgraph.GoTo, stepgraph.Yield, stepgraph.TellVisited, stepgraph.TellRemembered}, s.Op)
}

func skipIdle(s *stepgraph.Step) *stepgraph.Step {
	for isIdle(s) {
		s = s.Yes
	}
	return s
}

// at is the block in which a step begins.
func (f *function) at(s *stepgraph.Step) *block {
	s = skipIdle(s)
	if f.blockOf[s] == nil {
		f.blockOf[s] = &block{}
	}
	return f.blockOf[s]
}

// step writes one step, with its ways on.
func (f *function) step(s *stepgraph.Step) {
	n := s.Node
	switch s.Op {
	case stepgraph.Test:
		f.jumpIf(not(f.spell(s.Expr)), f.at(s.No))
	case stepgraph.Range:
		f.jumpIf(not(f.inRange(s)), f.at(s.No))
	case stepgraph.Act:
		f.act(s)
	case stepgraph.KeepRunning:
		f.keepRunning(n)
	case stepgraph.BeginRun:
		f.when(not(f.isRunning(s)), func() { f.forgetRun(n) })
	case stepgraph.SetMark:
		f.setMark(n, s.Mark)
	case stepgraph.HasSucceeded:
		f.jumpIf(not(f.isMarked(n, stepgraph.Succeeded)), f.at(s.No))
	case stepgraph.ClearFailure:
		f.when(f.isMarked(n, stepgraph.Failed), func() { f.setMark(n, stepgraph.Unmarked) })
	case stepgraph.ClearFailures:
		f.unmarkChildren(n, stepgraph.Failed)
	case stepgraph.SetChosen:
		f.unmarkChildren(n.Parent, stepgraph.Chosen)
		f.setMark(n, stepgraph.Chosen)
	case stepgraph.SetDrawn:
		f.say("%s = %d", f.cell(n.Parent, program.DrawCell), slices.Index(n.Parent.Children, n)+1)
	case stepgraph.Loop:
		f.loop(s)
		return
	case stepgraph.Join:
		f.join(s)
	case stepgraph.Count:
		count := f.cell(n, program.CountCell)
		f.say("%s++", count)
		f.jumpIf(join("<", plain(f.lang.toNumber, count), f.valueOf(n, n.Amount)), f.at(s.Run))
	case stepgraph.Cooldown:
		if f.Layout.RunningBit(s) != stepgraph.None { // an instant action never runs on
			f.jumpIf(f.isRunning(s), f.at(s.Yes))
		}
		f.jumpWhileWaiting(n, f.at(s.No))
		f.startTimer(n)
	case stepgraph.Timeout:
		f.when(not(f.isRunning(s)), func() { f.startTimer(n) })
		f.jumpIf(join(">", f.elapsed(n), f.span(n)), f.at(s.No))
	case stepgraph.Wait:
		f.when(not(f.isRunning(s)), func() { f.startTimer(n) })
		f.jumpWhileWaiting(n, f.at(s.Run))
	case stepgraph.Dwell:
		f.jumpWhileWaiting(n, f.at(s.No))
	case stepgraph.Store:
		f.store(n)
	case stepgraph.Draw:
		f.draw(s)
		return
	case stepgraph.Best:
		f.best(s)
		return
	case stepgraph.Dispatch:
		f.dispatch(s)
		return
	case stepgraph.Enter:
		f.enter(n)
	case stepgraph.TellTicked:
		if f.lang.hostArgument != "" {
			f.parameter("host")
		}
		f.say(f.lang.trace, f.Quote(n.Key), f.status(s.Status))
	case stepgraph.End, stepgraph.GoTo, stepgraph.Yield, stepgraph.TellVisited, stepgraph.TellRemembered: // graph sees to these
	}
	f.jump(f.at(s.Yes))
}

func (f *function) status(s stepgraph.Status) expression {
	return plain(f.lang.status, f.lang.result(s.String()))
}

// end halts what has lost its place, and ends the tick.
func (f *function) end(status stepgraph.Status) {
	for word := range f.words(0, f.mainBits()) {
		unseen := plain(f.lang.complement, f.seen(word))
		f.when(f.anyOf(f.live(word), unseen), func() {
			f.halt(word, unseen)
			if (word+1)*f.lang.wordBits < f.mainBits() {
				f.endIfInterrupted(status, nil)
			}
		})
	}
	f.finish(status)
}

// finish leaves the tick.
func (f *function) finish(status stepgraph.Status) {
	if f.inLoop {
		f.say("continue")
	} else {
		f.say("return %s", f.status(status))
	}
}

// forgetRun clears a node's count, and its children's marks.
func (f *function) forgetRun(n *program.Node) {
	if f.Layout.Slots[n.Index].Cells[program.CountCell] != stepgraph.None {
		f.say("%s = 0", f.cell(n, program.CountCell))
	}
	f.unmarkChildren(n, stepgraph.Unmarked)
}

// join settles a parallel. Unless it runs on, its running children are halted with it, though they were ticked.
func (f *function) join(s *stepgraph.Step) {
	n, slot := s.Node, &f.Layout.Slots[s.Node.Index]
	needed := f.valueOf(n, n.Amount)
	f.say("%s = %s", f.local("number", "x"), f.countMarks(n, stepgraph.Succeeded))
	canSucceed := join("<=", join("+", f.countMarks(n, stepgraph.Failed), needed), f.number(float64(len(n.Children))))
	f.jumpIf(join("&&", join("<", plain("x"), needed), canSucceed), f.at(s.Run))
	for word, mask := range f.words(slot.Bit, slot.BitsEnd) {
		f.say(f.lang.clearBits, f.seen(word), f.mask(mask))
	}
	f.jumpIf(join("<", plain("x"), needed), f.at(s.No))
}

func (f *function) store(n *program.Node) {
	switch {
	case n.Value == nil:
		f.say(f.lang.boardWrite[program.None], f.board(n.BoardKey))
	case n.Value.Op != program.OpBoard:
		f.say(f.lang.boardWrite[n.Value.Type], f.board(n.BoardKey), f.valueOf(n, n.Value))
	case n.Value.Key != n.BoardKey: // a lone key is copied with whatever type it has
		f.say(f.lang.boardCopy, f.board(n.BoardKey), f.board(n.Value.Key))
	}
}

// dispatch goes to the steps of the machine's current state.
func (f *function) dispatch(s *stepgraph.Step) {
	state, initial := f.cell(s.Node, program.StateCell), f.Program.Initial
	f.when(f.equal(state, plain("0")), func() { f.enter(initial) })
	targets := map[int]*block{}
	for _, other := range f.Program.States {
		if other != initial {
			targets[other.Index] = f.at(s.Targets[other.Index])
		}
	}
	f.choose(state.text, targets, f.at(s.Targets[initial.Index]))
}

func (f *function) enter(state *program.Node) {
	if f.lang.behindBrain {
		f.say("brain.Enter(host, %d)", state.Index)
		f.endIfInterrupted(stepgraph.Failure, nil)
		return
	}
	f.haltRange(0, f.mainBits())
	f.say("%s = %d", f.cell(f.Program.Root, program.StateCell), state.Index)
	f.startTimer(state)
	f.say("%s", f.callHost(EnteredState, 0, f.Quote(state.Name)))
}
