package prove

import (
	"slices"

	"github.com/instinct/instinct/internal/lang/program"
)

// bound says that a term has one of some values.
type bound struct {
	term   *term
	values set
}

// situation is a list of bounds that all hold. A term that has none may have any of its values.
type situation []bound

// facts is the situations that are possible at some point of a tick. Neither is
// changed once it is made.
type facts []situation

// anything is what is known at the start of a tick, and after an action.
var anything = facts{nil}

// maxSituations is how many cases are kept apart. Further ones are merged.
const maxSituations = 16

func (f facts) impossible() bool { return len(f) == 0 }

// index finds the last bound on t. Only an example has several.
func (w situation) index(t *term) int {
	i := len(w) - 1
	for i >= 0 && w[i].term != t {
		i--
	}
	return i
}

func (w situation) values(t *term) set {
	if i := w.index(t); i >= 0 {
		return w[i].values
	}
	return t.values
}

func (w situation) with(t *term, values set) situation {
	i := w.index(t)
	if i < 0 {
		return append(slices.Clip(w), bound{t, values})
	}
	w = slices.Clone(w)
	w[i].values = values
	return w
}

func (w situation) covers(other situation) bool {
	return !slices.ContainsFunc(w, func(b bound) bool { return !other.values(b.term).within(b.values) })
}

// merge gives a situation that covers both.
func (w situation) merge(other situation) (both situation) {
	for _, b := range w {
		if i := other.index(b.term); i >= 0 {
			both = append(both, bound{b.term, b.values.or(other[i].values)})
		}
	}
	return both
}

// size is what it costs to go through the facts once.
func (f facts) size() (steps int) {
	for _, w := range f {
		steps++
		for _, b := range w {
			steps += 1 + len(b.values.spans)
		}
	}
	return steps
}

// either gives the facts after two ways have met.
func (v *prover) either(a, b facts) facts {
	switch {
	case a.impossible():
		return b
	case b.impossible():
		return a
	case len(a[0]) == 0 || len(b[0]) == 0 || !v.spend(a.size()*len(b)+b.size()*len(a)):
		return anything
	}
	out := slices.Clone(a)
	for _, w := range b {
		if slices.ContainsFunc(out, func(held situation) bool { return held.covers(w) }) {
			continue
		}
		out = slices.DeleteFunc(out, w.covers)
		if len(out) < maxSituations {
			out = append(out, w)
		} else {
			out[maxSituations-1] = out[maxSituations-1].merge(w)
		}
	}
	return out
}

// split gives the facts under which t may hold, and those under which it may not.
func (v *prover) split(t *test, f facts) (yes, no facts) {
	if f.impossible() || t.op == program.OpChance || v.left < 0 || !v.spend(f.size()+len(f)*len(t.yes.spans)) {
		return f, f
	}
	switch t.op {
	case program.OpNot:
		no, yes = v.split(t.parts[0], f)
	case program.OpIn:
		yes, no = f.where(t.term, t.yes), f.where(t.term, t.no)
	default:
		yes, no = v.splitParts(t, f)
	}
	switch { // keep the facts in one piece where nothing was learnt
	case yes.impossible():
		return nil, f
	case no.impossible():
		return f, nil
	}
	return yes, no
}

// splitParts goes through an all or an any, which the first part that fails, or
// that holds, decides.
func (v *prover) splitParts(t *test, open facts) (yes, no facts) {
	var decided facts
	for _, part := range t.parts {
		yes, no = v.split(part, open)
		if t.op == program.OpAny {
			yes, no = no, yes
		}
		open, decided = yes, v.either(decided, no)
	}
	if t.op == program.OpAny {
		return decided, open
	}
	return open, decided
}

func (f facts) where(t *term, values set) (out facts) {
	for _, w := range f {
		if left := w.values(t).and(values); !left.empty() {
			out = append(out, w.with(t, left))
		}
	}
	return out
}

// stored gives the facts after a set or an unset.
func (v *prover) stored(n *program.Node, f facts) (out facts) {
	if !v.spend(f.size()) {
		return anything
	}
	var learnt situation
	holds := func(typ program.Type) bound { return bound{v.typeAt(n.BoardKey), only(float64(typ))} }
	switch e := n.Value; {
	case e == nil:
		learnt = situation{holds(program.None)}
	case e.Op == program.OpBoard || e.Has(program.OpBroken): // of any type
	case e.Op == program.OpConst && !v.hasParam(e): // a param would be a switch
		learnt = situation{holds(e.Type), {v.valueAt(n.BoardKey, e.Type), only(v.numbered(e.Value))}}
	default:
		learnt = situation{holds(e.Type)}
	}
	stale := func(b bound) bool { return b.term.onBoard && (b.term.left != nil || b.term.key == n.BoardKey) }
	for _, w := range f {
		out = append(out, append(slices.DeleteFunc(slices.Clone(w), stale), learnt...))
	}
	return out
}
