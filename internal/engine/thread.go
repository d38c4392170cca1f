package engine

import "slices"

// fact is the outcome of a test, known at some step. It lasts until the host's
// code runs, since only that can change what a sensor says, or the blackboard is written.
type fact struct {
	subject string
	lo, hi  float64 // of an opRange
	holds   bool
}

// These bound the work of threading, at no risk but that of a needless test.
const (
	mostFacts = 8
	mostSkips = 64
)

// thread points each step past the tests whose answer is known by then. Trees
// ask the same thing in branch after branch; this way it is read once.
func thread(g graph) graph {
	g.entry.reached = true
	for _, s := range slices.Backward(g.steps) {
		if !s.reached {
			continue
		}
		for _, exit := range s.exits() {
			known := s.factsAfter(exit == &s.yes)
			*exit = skipKnown(*exit, known)
			(*exit).meet(known)
		}
	}
	return g
}

func (s *step) factsAfter(holds bool) []fact {
	switch {
	case s.op == opAct, s.op == opActSlow, s.op == opMachine, s.op == opEnter, s.op == opStore, s.op == opDraw, s.op == opBest:
		return nil
	case s.subject == "":
		return s.incoming
	}
	recent := s.incoming[max(len(s.incoming)+1-mostFacts, 0):]
	return append(slices.Clone(recent), fact{s.subject, s.lo, s.hi, holds})
}

// meet keeps the facts that hold on every way into s.
func (s *step) meet(known []fact) {
	if !s.reached {
		s.reached, s.incoming = true, slices.Clone(known)
		return
	}
	s.incoming = slices.DeleteFunc(s.incoming, func(f fact) bool { return !slices.Contains(known, f) })
}

func skipKnown(s *step, known []fact) *step {
	for range mostSkips {
		switch holds, decided := s.decide(known); {
		case !decided:
			return s
		case holds:
			s = s.yes
		default:
			s = s.no
		}
	}
	return s
}

func (s *step) decide(known []fact) (holds, decided bool) {
	for _, f := range known {
		switch {
		case !s.isTest() || f.subject != s.subject:
		case s.op != opRange:
			return f.holds, true
		case f.holds && s.lo <= f.lo && f.hi <= s.hi:
			return true, true
		case f.holds && (f.hi < s.lo || s.hi < f.lo), !f.holds && f.lo <= s.lo && s.hi <= f.hi:
			return false, true
		}
	}
	return false, false
}
