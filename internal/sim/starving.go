package sim

import (
	"slices"
	"time"

	"github.com/instinct/instinct/internal/engine"
	"github.com/instinct/instinct/internal/lang/program"
)

// Fast is what has been seen of the program of an agent that is starving. It is plain data, and nodes
// are given by their Index. A world decides who starves, gives See to Agent.Trace for a while, and
// then calls Stage.Starved.
type Fast struct {
	Tried  []int // the nodes that were ticked, in order
	Passed []int // those of them that did not always fail
}

// See takes in an event of the agent's trace.
func (f *Fast) See(e engine.Event) {
	if e.Kind != engine.Ticked || e.Node == nil {
		return
	}
	include(&f.Tried, e.Node.Index)
	if e.Status != engine.Failure {
		include(&f.Passed, e.Node.Index)
	}
}

func include(set *[]int, index int) {
	if i, found := slices.BinarySearch(*set, index); !found {
		*set = slices.Insert(*set, i, index)
	}
}

func (f *Fast) tried(n *program.Node) bool  { return slices.Contains(f.Tried, n.Index) }
func (f *Fast) passed(n *program.Node) bool { return slices.Contains(f.Passed, n.Index) }

// Starved adds some more time to the agent's starving.
func (s *Stage) Starved(a *Agent, f *Fast, length time.Duration) {
	var blamed []*program.Node
	names := []string{}
	for _, n := range a.Program().MainNodes() {
		if n.Kind != program.Act || !slices.Contains(s.Definition.Meals, n.Action.Name) {
			continue
		}
		if !slices.Contains(names, n.Action.Name) {
			names = append(names, n.Action.Name)
		}
		for _, cause := range f.keptFrom(a.Program(), n) {
			if !slices.Contains(blamed, cause) {
				blamed = append(blamed, cause)
			}
		}
	}
	s.record(a, Trouble{Problem: Starving, Activities: names, Nodes: places(blamed...)}, int32(s.ticksBefore(length)))
}

// keptFrom finds why an action has given no meal.
func (f *Fast) keptFrom(p *program.Program, meal *program.Node) []*program.Node {
	// Go up to the last node on the way there that no tick reached.
	unreached := meal
	for !f.tried(unreached) && unreached.Parent != nil && unreached.Parent.Kind != program.State && !f.tried(unreached.Parent) {
		unreached = unreached.Parent
	}
	switch parent := unreached.Parent; {
	case f.tried(meal), parent == nil:
		return []*program.Node{meal} // it fails, or is cut short
	case parent.Kind == program.State:
		return f.shutDoors(p, parent)
	case len(parent.Children) == 1: // a cooldown or the like
		return []*program.Node{parent}
	}
	// In a sequence the last sibling to be ticked stops it, and in a selector those that win.
	var blamed []*program.Node
	for _, sibling := range unreached.Parent.Children {
		switch {
		case !f.tried(sibling):
		case unreached.Parent.IsSequence():
			blamed = []*program.Node{sibling}
		case f.passed(sibling):
			blamed = append(blamed, f.passedLeaves(sibling)...)
		}
	}
	return blamed
}

func (f *Fast) passedLeaves(n *program.Node) (leaves []*program.Node) {
	if len(n.Children) == 0 {
		return []*program.Node{n}
	}
	for _, child := range n.Children {
		if f.passed(child) {
			leaves = append(leaves, f.passedLeaves(child)...)
		}
	}
	return leaves
}

// shutDoors goes back from a state that was never entered, to the nearest transitions that lead
// toward it from one that was.
func (f *Fast) shutDoors(p *program.Program, goal *program.Node) (doors []*program.Node) {
	seen := []*program.Node{goal}
	for done := 0; done < len(seen) && doors == nil; {
		ring := seen[done:]
		done = len(seen)
		for _, t := range p.Transitions {
			switch {
			case !slices.Contains(ring, t.To):
			case t.Wildcard || f.tried(t.From.Children[0]):
				doors = append(doors, t)
			case !slices.Contains(seen, t.From):
				seen = append(seen, t.From)
			}
		}
	}
	return doors
}
