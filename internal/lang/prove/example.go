package prove

import (
	"github.com/instinct/instinct/internal/lang/program"
)

// hasExample looks quickly for one case in which t holds and none of the
// others do. Most programs are sound, and an example spares them the search of
// every case. Finding none proves nothing.
func (v *prover) hasExample(t *test, others []*program.Node) bool {
	w, ok := v.assume(t, true, v.scratch[:0])
	for i := 0; ok && i < len(others); i++ {
		w, ok = v.assume(v.tests[others[i].Index], false, w)
	}
	v.scratch = w
	return ok
}

// assume adds bounds to w, in place, that give t the wanted result. It takes
// the first way that fits, and never goes back on it.
func (v *prover) assume(t *test, want bool, w situation) (situation, bool) {
	if !v.spend(1 + len(w) + len(t.yes.spans)) {
		return w, false
	}
	switch t.op {
	case program.OpChance:
		return w, true
	case program.OpNot:
		return v.assume(t.parts[0], !want, w)
	case program.OpIn:
		held, wanted := w.values(t.term), t.no
		if want {
			wanted = t.yes
		}
		if held.within(wanted) {
			return w, true
		}
		held = held.and(wanted)
		return append(w, bound{t.term, held}), !held.empty()
	default: // an all or an any
	}
	needsEvery := (t.op == program.OpAll) == want
	for _, part := range t.parts {
		switch longer, ok := v.assume(part, want, w); {
		case ok != needsEvery:
			return longer, ok
		case ok:
			w = longer
		}
	}
	return w, needsEvery
}
