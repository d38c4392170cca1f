package stepgraph

// order lists the steps that can be reached, so that each test has one of its
// successors straight after it. The interpreter gets there by adding to a
// pointer, which the processor can do for several instructions ahead; to load
// the pointer, it would have to wait for each in turn.
//
// That successor is the one made first, which lies further on in the tree:
// most guards fail, so most ticks go from one branch to the next.
func order(entry *Step, made []*Step) []*Step {
	madeAt := make(map[*Step]int, len(made))
	for i, s := range made {
		madeAt[s] = i
	}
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
		if !placed[far] && (placed[near] || madeAt[far] < madeAt[near]) {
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
