package stepgraph

import "slices"

// fact is the outcome of a test, known at some step. It lasts until the host's
// code runs, since only that can change what a sensor says, or the blackboard is written.
type fact struct {
	subject string
	lo, hi  float64 // of a Range
	holds   bool
}

// These bound the work of threading, at no risk but that of a needless test.
const (
	maxFacts = 8
	maxSkips = 64
)

// thread points each step past the tests whose answer is known by then. Trees
// ask the same thing in branch after branch; this way it is read once.
func thread(entry *Step, made []*Step) {
	entry.reached = true
	for _, s := range slices.Backward(made) {
		if !s.reached {
			continue
		}
		for _, exit := range s.exits() {
			known := s.factsAfter(exit == &s.Yes)
			*exit = skipKnown(*exit, known)
			(*exit).meet(known)
		}
	}
}

// factsAfter is what is known on leaving s, by Yes if holds.
func (s *Step) factsAfter(holds bool) []fact {
	switch {
	case s.Op.endsKnowledge():
		return nil
	case s.subject == "":
		return s.incoming
	}
	recent := s.incoming[max(len(s.incoming)+1-maxFacts, 0):]
	return append(slices.Clone(recent), fact{s.subject, s.Lo, s.Hi, holds})
}

// meet keeps the facts that hold on every way into s.
func (s *Step) meet(known []fact) {
	if !s.reached {
		s.reached, s.incoming = true, slices.Clone(known)
		return
	}
	s.incoming = slices.DeleteFunc(s.incoming, func(f fact) bool { return !slices.Contains(known, f) })
}

// skipKnown follows the tests that the facts decide, to the first step that they do not.
func skipKnown(s *Step, known []fact) *Step {
	for range maxSkips {
		switch holds, decided := s.decide(known); {
		case !decided:
			return s
		case holds:
			s = s.Yes
		default:
			s = s.No
		}
	}
	return s
}

// decide gives the outcome of s, if it is a test that the facts settle.
func (s *Step) decide(known []fact) (holds, decided bool) {
	for _, f := range known {
		switch {
		case !s.IsTest() || f.subject != s.subject:
		case s.Op != Range:
			return f.holds, true
		case f.holds && s.Lo <= f.lo && f.hi <= s.Hi:
			return true, true
		case f.holds && (f.hi < s.Lo || s.Hi < f.lo), !f.holds && f.lo <= s.Lo && s.Hi <= f.hi:
			return false, true
		}
	}
	return false, false
}
