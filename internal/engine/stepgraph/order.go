package stepgraph

import "slices"

// InTreeOrder lists the steps as the program has their nodes. Every way on then leads
// forwards, except that from a failed child to its chooser. GoTo steps are left out.
func (g Graph) InTreeOrder() []*Step {
	steps := slices.DeleteFunc(slices.Clone(g.Steps), func(s *Step) bool { return s.Op == GoTo })
	slices.SortFunc(steps, func(a, b *Step) int { return b.madeAt - a.madeAt })
	return steps
}

// order lists the steps that can be reached, so that each test has one of its
// successors straight after it. The interpreter gets there by adding to a
// pointer, which the processor can do for several instructions ahead; to load
// the pointer, it would have to wait for each in turn.
//
// That successor is the one made first, which lies further on in the tree:
// most guards fail, so most ticks go from one branch to the next.
func order(entry *Step) []*Step {
	var list []*Step
	placed := map[*Step]bool{}
	for waiting := []*Step{entry}; len(waiting) > 0; {
		s := waiting[len(waiting)-1]
		waiting = waiting[:len(waiting)-1]
		if placed[s] {
			continue
		}
		placed[s], s.Index = true, len(list)
		list = append(list, s)
		if !s.IsTest() {
			for _, exit := range s.exits() {
				waiting = append(waiting, *exit)
			}
			if s.back != nil {
				s.Yes = s.back
			}
			continue
		}
		near, far := s.No, s.Yes
		if !placed[far] && (placed[near] || far.madeAt < near.madeAt) {
			near, far = far, near
		}
		if placed[near] {
			near = &Step{Op: GoTo, Yes: near}
		}
		s.Far = far
		waiting = append(waiting, far, near)
	}
	return list
}
