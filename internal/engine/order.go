package engine

// order lists the steps that can be reached, so that each test has one of its
// successors straight after it. The tick gets there by adding to a pointer,
// which the processor can do for several instructions ahead; to load the
// pointer, it would have to wait for each in turn.
//
// That successor is the one made first, which lies further on in the tree:
// most guards fail, so most ticks go from one branch to the next.
func order(g graph) []*step {
	made := make(map[*step]int, len(g.steps))
	for i, s := range g.steps {
		made[s] = i
	}
	var list []*step
	placed := map[*step]bool{}
	for waiting := []*step{g.entry}; len(waiting) > 0; {
		s := waiting[len(waiting)-1]
		waiting = waiting[:len(waiting)-1]
		if placed[s] {
			continue
		}
		placed[s], list = true, append(list, s)
		if !s.isTest() {
			for _, exit := range s.exits() {
				waiting = append(waiting, *exit)
			}
			continue
		}
		near, far := s.no, s.yes
		if !placed[far] && (placed[near] || made[far] < made[near]) {
			near, far = far, near
		}
		s.leapsIf, s.far = far == s.yes, far
		if placed[near] {
			near = &step{op: opGoTo, yes: near}
		}
		waiting = append(waiting, far, near)
	}
	return list
}
