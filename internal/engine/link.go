package engine

import (
	"slices"
	"unique"

	"github.com/instinct/instinct/internal/engine/stepgraph"
	"github.com/instinct/instinct/internal/lang/program"
)

// link makes an instruction of each step, and returns the first. A plain graph is
// for Brain.play, and has none of the faster instructions that only Tick knows.
func (c *Code[A]) link(g stepgraph.Graph, plain bool) *instr[A] {
	instrs := make([]instr[A], len(g.Steps))
	at := func(s *stepgraph.Step) *instr[A] {
		if s == nil {
			return nil
		}
		return &instrs[s.Index]
	}
	for i, s := range g.Steps {
		in := &instrs[i]
		*in = instr[A]{code: c, op: opOther, step: s.Op, status: s.Status, mark: s.Mark, yes: at(s.Yes), no: at(s.No), run: at(s.Run)}
		for _, target := range s.Targets {
			in.targets = append(in.targets, at(target))
		}
		switch {
		case s.IsTest():
			in.jumpsIf, in.yes = s.Far == s.Yes, at(s.Far)
			c.bindTest(in, s, g.Traced, plain)
		case s.Op == stepgraph.End:
			in.op = opEnd
		case s.Node != nil:
			c.bindNode(in, s, g.Traced, plain)
		}
		if in.op == opBeginRun {
			in.no = at(afterBeginning(s))
		}
	}
	return &instrs[0]
}

// afterBeginning is the step that follows a BeginRun in a new run, in which no child has succeeded yet.
func afterBeginning(s *stepgraph.Step) *stepgraph.Step {
	if next := s.Yes; next.Op == stepgraph.HasSucceeded && next.Node.Parent == s.Node {
		return next.No
	}
	return s.Yes
}

// bindTest picks the cheapest instruction that makes the test.
func (c *Code[A]) bindTest(in *instr[A], s *stepgraph.Step, traced, plain bool) {
	sensor := func(e *program.Expr) Sensor[A] { return c.bindings.Sensors[e.Sensor.Slot] }
	e := s.Expr
	readsAtNumber := e.Op == program.OpRead && e.Sensor.Arg == program.Number
	comparesSensor := e.Op.IsComparison() && e.Args[0].IsPlainSensor()
	switch {
	case traced:
		in.op, in.test = opTest, tracedTest(s.Node, e, evaluator[A]{c.bindings.Sensors, true}.boolean(e))
	case plain && s.Op == stepgraph.Range:
		read := sensor(e).Number
		in.op, in.lo, in.hi = opTest, s.Lo, s.Hi
		in.test = func(_ *Brain[A], a A) bool { return in.inRange(read(a)) }
	case plain:
		in.op, in.test = opTest, evaluator[A]{sensors: c.bindings.Sensors}.boolean(e)
	case s.Op == stepgraph.Range:
		in.op, in.number, in.lo, in.hi = opRange, sensor(e).Number, s.Lo, s.Hi
		in.readFields(sensor(e), sensor(e))
	case e.IsPlainSensor():
		in.op, in.flag = opBool, sensor(e).Bool
		in.readFields(sensor(e), sensor(e))
	case readsAtNumber && e.Args[0].Op == program.OpConst:
		in.op, in.flagAt, in.lo = opBoolAt, sensor(e).BoolAt, e.Args[0].Value.Number
	case readsAtNumber && e.Args[0].IsPlainSensor():
		in.op, in.flagAt, in.number = opBoolAtOf, sensor(e).BoolAt, sensor(e.Args[0]).Number
		in.readFields(sensor(e.Args[0]), sensor(e.Args[0]))
	case comparesSensor && e.Args[0].Type == program.Text && e.Args[1].Op == program.OpConst:
		in.op, in.text = opText, sensor(e.Args[0]).Text
		in.setWanted(e.Args[1].Value.Text)
		in.readFields(sensor(e.Args[0]), sensor(e.Args[0]))
	case comparesSensor && e.Args[1].IsPlainSensor() && (e.Op == program.OpLt || e.Op == program.OpLe):
		in.op, in.number, in.other = opLess, sensor(e.Args[0]).Number, sensor(e.Args[1]).Number
		if e.Op == program.OpLe {
			in.op = opAtMost
		}
		in.readFields(sensor(e.Args[0]), sensor(e.Args[1]))
	default:
		in.op, in.test = opTest, evaluator[A]{sensors: c.bindings.Sensors}.boolean(e)
	}
}

// setWanted prepares a text for isWanted.
func (in *instr[A]) setWanted(text string) {
	in.want, in.wantsBytes = text, -1
	if len(text) >= 8 && len(text) <= 16 {
		in.wantsBytes = len(text)
		copy(in.head[:], text)
		copy(in.tail[:], text[len(text)-8:])
	}
}

// bindNode gives the instruction what it needs to know of its node.
func (c *Code[A]) bindNode(in *instr[A], s *stepgraph.Step, traced, plain bool) {
	n := s.Node
	in.node, in.slot, in.index, in.duration = n, &c.layout.Slots[n.Index], int32(n.Index), n.Duration()
	if bit := c.layout.RunningBit(s); bit != none {
		in.word, in.mask = int32(bit/64), 1<<(bit%64)
	}
	// The trace is told what a score read, but not what a weight or a stored value did.
	values := evaluator[A]{c.bindings.Sensors, traced && s.Op == stepgraph.Best}
	switch s.Op {
	case stepgraph.Act:
		in.call, in.inRoutine = c.calls[n.Index], n.Routine() != nil
		in.tick, in.channel = c.bindings.Actions[n.Action.Slot].Tick, c.layout.Rivals(n)
		if !traced && !plain && n.Action.Channel == "" && in.word == 0 && in.call != nil {
			in.op = opAct
			in.endsTick = s.Run.Op == stepgraph.End && s.Run.Status == Running && c.layout.MainWords == 1
		}
	case stepgraph.BeginRun:
		switch first, counts := c.layout.FirstMark(n), in.slot.Cells[program.CountCell]; {
		case in.word != 0:
		case first != none && counts == none:
			c.bindMarks(in, opBeginRun, first, len(n.Children))
		case first == none && counts != none:
			in.op, in.offset, in.count = opBeginRun, uintptr(counts), -1
		}
	case stepgraph.HasSucceeded:
		c.bindMarks(in, opHasSucceeded, in.slot.Mark, 1)
	case stepgraph.Loop:
		in.call, in.targets = c.calls[n.Index], []*instr[A]{c.link(*s.Body, true)}
	case stepgraph.Wait, stepgraph.Cooldown, stepgraph.Timeout:
		if n.TimeVaries() {
			in.scores = append(in.scores, values.seconds(n))
		}
	case stepgraph.SetDrawn:
		in.slot, in.count = &c.layout.Slots[n.Parent.Index], int64(slices.Index(n.Parent.Children, n))+1
	case stepgraph.Count, stepgraph.Join:
		in.count = n.Count()
	case stepgraph.Draw, stepgraph.Best:
		for _, child := range n.Children {
			in.scores = append(in.scores, values.number(child.Score))
		}
		if n.Amount != nil {
			in.margin = n.Amount.Value.Number
		}
	case stepgraph.Store:
		in.key = unique.Make(n.BoardKey)
		if n.Value != nil {
			in.value = values.stored(n.Value.Folded())
		}
	default: // the rest need no more
	}
}

// bindMarks works out where some marks lie, if that is in one cell. Otherwise the step stays with runStep.
func (c *Code[A]) bindMarks(in *instr[A], op opcode, first, count int) {
	cell, place := first/stepgraph.MarksPerCell, first%stepgraph.MarksPerCell
	if place+count <= stepgraph.MarksPerCell {
		in.op, in.offset, in.otherOffset = op, uintptr(c.layout.FirstMarkCell+cell), uintptr(2*place)
		in.count = int64(bitsBetween(0, 2*place, 2*(place+count)))
	}
}
