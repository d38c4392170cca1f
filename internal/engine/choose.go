package engine

import (
	"math"
	"slices"

	"github.com/instinct/instinct/internal/lang/program"
)

// chooser assembles a random or a utility selector. A child that fails is
// marked, and leads back to the choice: the only step that goes backwards.
func (a *assembler) chooser(n *program.Node, to next) *step {
	var starts, retries []*step
	for _, child := range slices.Backward(n.Children) {
		retry := a.add(step{op: opMark, node: child, mark: failed})
		retries = append(retries, retry)
		starts = append(starts, a.node(child, next{to.yes, retry, a.then(opChosen, child, to.run)}))
	}
	slices.Reverse(starts)
	choose := a.add(step{op: opDraw, node: n, states: starts, no: to.no, traced: a.traced})
	for _, retry := range retries {
		retry.back = choose
	}
	if n.Kind == program.Random {
		return a.then(opBegin, n, choose)
	}
	choose.op = opBest
	return a.then(opBegin, n, a.then(opRetry, n, choose))
}

// draw goes to the child that is running, or else to one drawn by weight.
func (b *Brain[A]) draw(a A, in *instr[A]) *instr[A] {
	first := b.Code().firstMark(in.node)
	for i, child := range in.node.Children {
		if b.mark(first+i) == chosen {
			b.emit(Event{Kind: Kept, Node: child})
			return in.states[i]
		}
	}
	// The weights are read twice, so that no memory is needed for them.
	weight := func(i int) float64 {
		if b.mark(first+i) == failed {
			return 0
		}
		if w := in.scores[i](b, a); w > 0 {
			return min(w, heaviest)
		}
		return 0
	}
	total := 0.0
	for i := range in.states {
		total += weight(i)
	}
	if total == 0 {
		return in.no
	}
	left, last := b.Random()*total, none
	for i := 0; i < len(in.states) && left >= 0; i++ {
		if w := weight(i); w > 0 {
			left, last = left-w, i
		}
	}
	if last == none { // a sensor has changed its mind
		return in.no
	}
	if b.more.trace != nil {
		b.emit(Event{Kind: Drawn, Node: in.node.Children[last], Value: program.ValueOfGo(weight(last) / total)})
	}
	return in.states[last]
}

// heaviest keeps the sum of weights finite.
const heaviest = 1e300

// best goes to the child with the highest score.
func (b *Brain[A]) best(a A, in *instr[A]) *instr[A] {
	top, topScore, found := in.no, 0.0, false
	for i := range in.states {
		mark := b.mark(b.Code().firstMark(in.node) + i)
		if mark == failed {
			continue
		}
		if len(b.more.readings) > 0 {
			b.more.readings = b.more.readings[:0]
		}
		score := in.scores[i](b, a)
		if b.more.trace != nil {
			child := in.node.Children[i]
			b.emit(Event{Kind: Scored, Node: child, Test: child.Score, Readings: b.more.readings, Value: program.ValueOfGo(score), Favoured: mark == chosen})
		}
		if math.IsNaN(score) {
			score = math.Inf(-1)
		}
		if mark == chosen {
			score += in.lo
		}
		if !found || score > topScore || score == topScore && mark == chosen {
			top, topScore, found = in.states[i], score, true
		}
	}
	return top
}
