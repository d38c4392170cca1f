package engine

import (
	"math"

	"github.com/instinct/instinct/internal/engine/stepgraph"
	"github.com/instinct/instinct/internal/lang/program"
)

// draw goes to the child that is running, or else to one drawn by weight.
func (b *Brain[A]) draw(a A, in *instr[A]) *instr[A] {
	first := b.Code().layout.FirstMark(in.node)
	for i, child := range in.node.Children {
		if b.mark(first+i) == stepgraph.Chosen {
			b.emit(Event{Kind: Kept, Node: child})
			return in.targets[i]
		}
	}
	// The weights are read twice, so that no memory is needed for them.
	barred := none
	if in.node.NoRepeat {
		barred = int(*b.drawCell(in.slot)) - 1
	}
	weight := func(i int) float64 {
		if i == barred || b.mark(first+i) == stepgraph.Failed {
			return 0
		}
		if w := in.scores[i](b, a); w > 0 {
			return min(w, maxWeight)
		}
		return 0
	}
	total := 0.0
	for i := range in.targets {
		total += weight(i)
	}
	if last := barred; total == 0 && last >= 0 && last < len(in.targets) { // no other is left
		barred = none
		total = weight(last)
	}
	if total == 0 {
		return in.no
	}
	left, last := b.Random()*total, none
	for i := 0; i < len(in.targets) && left >= 0; i++ {
		if w := weight(i); w > 0 {
			left, last = left-w, i
		}
	}
	if last == none { // a sensor gave another value when it was read again
		return in.no
	}
	if b.extra.trace != nil {
		b.emit(Event{Kind: Drawn, Node: in.node.Children[last], Value: program.ValueOfGo(weight(last) / total)})
	}
	return in.targets[last]
}

// maxWeight keeps the sum of weights finite.
const maxWeight = 1e300

// best goes to the child with the highest score.
func (b *Brain[A]) best(a A, in *instr[A]) *instr[A] {
	top, topScore, found := in.no, 0.0, false
	for i := range in.targets {
		mark := b.mark(b.Code().layout.FirstMark(in.node) + i)
		if mark == stepgraph.Failed {
			continue
		}
		if len(b.extra.readings) > 0 {
			b.extra.readings = b.extra.readings[:0]
		}
		score := in.scores[i](b, a)
		if b.extra.trace != nil {
			child := in.node.Children[i]
			b.emit(Event{Kind: Scored, Node: child, Test: child.Score, Readings: b.extra.readings, Value: program.ValueOfGo(score), Favoured: mark == stepgraph.Chosen})
		}
		if math.IsNaN(score) {
			score = math.Inf(-1)
		}
		if mark == stepgraph.Chosen {
			score += in.margin
		}
		if !found || score > topScore || score == topScore && mark == stepgraph.Chosen {
			top, topScore, found = in.targets[i], score, true
		}
	}
	return top
}
