package gen

import (
	"strconv"

	"github.com/instinct/instinct/internal/engine/stepgraph"
	"github.com/instinct/instinct/internal/lang/program"
)

// draw goes to the child that is running, or else to one drawn by weight.
func (f *function) draw(s *stepgraph.Step) {
	n := s.Node
	if len(n.Children) == 0 {
		f.jump(f.at(s.No))
		return
	}
	for i, child := range n.Children {
		f.jumpIf(f.isMarked(child, stepgraph.Chosen), f.at(s.Targets[i]))
	}
	zero, total := f.number(0), plain("%s", f.local("number", "total"))
	weights := make([]expression, len(n.Children))
	for i, child := range n.Children {
		weights[i] = plain("%s", f.local("number", "weight"+strconv.Itoa(i)))
		f.say("%s = %s", weights[i], zero)
		f.when(not(f.isMarked(child, stepgraph.Failed)), func() {
			f.say("%s = %s", weights[i], f.helper("weight", f.valueOf(child, child.Score)))
		})
	}
	if n.NoRepeat { // the last one played loses its weight, unless no other has any
		wasLast := func(i int) expression { return f.equal(f.cell(n, program.DrawCell), plain("%d", i+1)) }
		f.say("%s = %s", total, zero)
		for i, weight := range weights {
			f.when(not(wasLast(i)), func() { f.say("%s += %s", total, weight) })
		}
		for i, weight := range weights {
			f.when(join("&&", join(">", total, zero), wasLast(i)), func() { f.say("%s = %s", weight, zero) })
		}
	}
	f.say("%s = %s", total, weights[0])
	for _, weight := range weights[1:] {
		f.say("%s += %s", total, weight)
	}
	f.jumpIf(join("<=", total, zero), f.at(s.No))
	left, pick := plain("%s", f.local("number", "x")), f.local("pick", "pick")
	f.say("%s = %s", left, f.product(f.random(), total))
	f.say("%s = -1", pick)
	for i, weight := range weights {
		f.when(join("&&", join(">", weight, zero), join(">=", left, zero)), func() {
			f.say("%s -= %s", left, weight)
			f.say("%s = %d", pick, i)
		})
	}
	f.goToPick(s)
}

// best goes to the child with the highest score.
func (f *function) best(s *stepgraph.Step) {
	n := s.Node
	if len(n.Children) == 0 {
		f.jump(f.at(s.No))
		return
	}
	score, top, pick := plain("%s", f.local("number", "x")), plain("%s", f.local("number", "top")), plain("%s", f.local("pick", "pick"))
	f.say("%s = -1", pick)
	f.say("%s = %s", top, f.number(0))
	for i, child := range n.Children {
		isChosen := f.isMarked(child, stepgraph.Chosen)
		f.when(not(f.isMarked(child, stepgraph.Failed)), func() {
			f.say("%s = %s", score, f.helper("score", f.valueOf(child, child.Score)))
			if n.Amount != nil {
				f.when(isChosen, func() { f.say("%s += %s", score, f.valueOf(n, n.Amount)) })
			}
			wins := join("||", join("<", pick, plain("0")), join(">", score, top), join("&&", f.equal(score, top), isChosen))
			f.when(wins, func() {
				f.say("%s = %s", top, score)
				f.say("%s = %d", pick, i)
			})
		})
	}
	f.goToPick(s)
}

func (f *function) goToPick(s *stepgraph.Step) {
	targets := map[int]*block{}
	for i, target := range s.Targets {
		targets[i] = f.at(target)
	}
	f.choose("pick", targets, f.at(s.No))
}
