package prove

import (
	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/program"
)

// params tells the values of params apart, by the places where they were given.
//
// A test that a param settles alone, such as self.calls_for_help, is a switch.
// What it turns off is off on purpose, so it counts as going either way.
type params struct {
	doubted   map[document.Pos]bool
	listed    map[document.Pos]bool // the items of lists, which have no Label
	emptyList bool                  // some param is one
	literal   bool                  // every param counts as the constant that it is, and none as a switch
}

func readParams(p *program.Program, doubted []*document.Node) params {
	s := params{doubted: map[document.Pos]bool{}, listed: map[document.Pos]bool{}}
	for _, value := range doubted {
		s.doubted[value.Pos] = true
		for _, item := range value.Each() {
			s.doubted[item.Pos] = true
		}
	}
	for _, setting := range p.Params {
		s.noteList(setting.Value)
	}
	for _, n := range p.Nodes {
		if n.Kind == program.Subtree {
			for _, arg := range n.Doc.Get("args").Entries() {
				s.noteList(arg.Value)
			}
		}
		if n.Cond != nil {
			s.doubtSwitches(p.CondOf(n))
		}
	}
	return s
}

func (s *params) noteList(value *document.Node) {
	s.emptyList = s.emptyList || value.Is(document.List) && len(value.Items) == 0
	for _, item := range value.Each() {
		s.listed[item.Pos] = true
	}
}

// doubtSwitches doubts the params that are tested with no fact. After
// self.range > 0, a range of -1 means "off" wherever else it is read.
func (s *params) doubtSwitches(e *program.Expr) {
	switch {
	case e.Op == program.OpAll || e.Op == program.OpAny || e.Op == program.OpNot:
		for _, arg := range e.Args {
			s.doubtSwitches(arg)
		}
	case !e.Has(program.OpRead) && !e.Has(program.OpBoard):
		for part := range e.All() {
			if part.Label != "" {
				s.doubted[part.Pos] = true
			}
		}
	}
}

func (s *params) isDoubted(e *program.Expr) bool {
	for part := range e.All() {
		if part.Op == program.OpConst && s.doubted[part.Pos] {
			return true
		}
	}
	return false
}

func (s *params) hasParam(e *program.Expr) bool {
	if s.literal {
		return false
	}
	for part := range e.All() {
		if part.Op == program.OpConst && (part.Label != "" || s.listed[part.Pos]) {
			return true
		}
	}
	return false
}

// isSwitch reports whether a test that always or never holds does so on purpose.
// A param at the end of a sensor's range, or one of 0 or less, means "never" or
// "always". One beyond the range, such as 60 for a sensor from 0 to 1, is a mistake.
func (v *prover) isSwitch(e *program.Expr) bool {
	if !v.hasParam(e) {
		return e.Op == program.OpIn && len(e.Args) == 1 && v.emptyList
	}
	if !e.Op.IsComparison() || e.Args[0].Type != program.Number {
		return true
	}
	for i, side := range e.Args {
		if limit, other := v.term(side), e.Args[1-i]; limit.isConstant() && !v.hasParam(other) {
			_, top, _ := v.term(other).values.ends()
			return limit.constant() <= max(top, 0)
		}
	}
	return true
}
