package prove

import (
	"github.com/instinct/instinct/internal/lang/program"
)

// test is a condition, brought down to all, any, not and "the term is in the set".
type test struct {
	op      program.Op // OpAll, OpAny, OpNot or OpIn; OpChance may go either way
	parts   []*test
	term    *term
	yes, no set
}

var (
	unknown = &test{op: program.OpChance}
	always  = allOf()
	never   = anyOf()
)

func allOf(parts ...*test) *test { return &test{op: program.OpAll, parts: parts} }
func anyOf(parts ...*test) *test { return &test{op: program.OpAny, parts: parts} }

func not(t *test) *test {
	switch t {
	case always:
		return never
	case never:
		return always
	}
	return &test{op: program.OpNot, parts: []*test{t}}
}

// among is always or never where the term's own values settle it.
func among(t *term, values set) *test {
	others := values.not()
	switch {
	case t.values.within(values):
		return always
	case t.values.within(others):
		return never
	}
	return &test{op: program.OpIn, term: t, yes: values, no: others}
}

func (v *prover) condition(e *program.Expr) *test {
	switch {
	case !v.spend(1):
		return unknown
	case e.Op == program.OpNot:
		return not(v.condition(e.Args[0]))
	case e.Op == program.OpAll || e.Op == program.OpAny:
		t := &test{op: e.Op, parts: make([]*test, len(e.Args))}
		for i, arg := range e.Args {
			t.parts[i] = v.condition(arg)
		}
		return t
	case v.isDoubted(e):
		return unknown
	}
	t := v.simple(e)
	if (t == always || t == never) && v.isSwitch(e) {
		return unknown
	}
	return t
}

// simple takes a condition that is not all, any or not.
func (v *prover) simple(e *program.Expr) *test {
	switch e.Op {
	case program.OpConst, program.OpRead, program.OpBoard:
		return not(v.in(v.term(e), only(0)))
	case program.OpHas:
		if e.Value.Type == program.None {
			return not(v.holdsA(e.Key, program.None))
		}
		return v.holdsA(e.Key, e.Value.Type)
	case program.OpChance:
		return chance(e.Args[0].Value.Number)
	case program.OpIn:
		var members []span
		for _, member := range e.Args[1:] {
			members = append(members, span{member.Value.Number, member.Value.Number})
		}
		return v.in(v.term(e.Args[0]), setOf(members, false))
	case program.OpNe:
		return not(v.comparison(program.OpEq, e.Args[0], e.Args[1]))
	default:
		return v.comparison(e.Op, e.Args[0], e.Args[1])
	}
}

func chance(probability float64) *test {
	switch {
	case probability <= 0:
		return never
	case probability >= 1:
		return always
	}
	return unknown
}

func (v *prover) holdsA(key string, typ program.Type) *test {
	return among(v.typeAt(key), only(float64(typ)))
}

func (v *prover) comparison(op program.Op, left, right *program.Expr) *test {
	switch {
	case op == program.OpEq && left.Op == program.OpBoard && right.Op == program.OpBoard:
		return unknown // it compares their types too
	case left.Type == program.Bool:
		return v.agreement(left, right)
	}
	a, b := v.term(left), v.term(right)
	if a.isConstant() || !b.isConstant() && a.id > b.id {
		op, a, b = op.Mirrored(), b, a
	}
	if b.isConstant() {
		return v.in(a, comparing(op, b.constant()))
	}
	return among(v.intern(termKey{op: program.OpLt, left: a, right: b}), comparing(op, 0))
}

// agreement is left == right, for booleans.
func (v *prover) agreement(left, right *program.Expr) *test {
	if left.Op == program.OpConst {
		left, right = right, left
	}
	a := v.condition(left)
	switch {
	case right.Op != program.OpConst:
		b := v.condition(right)
		return anyOf(allOf(a, b), allOf(not(a), not(b)))
	case right.Value.Bool:
		return a
	}
	return not(a)
}

// comparing gives the values that compare so with x.
func comparing(op program.Op, x float64) set {
	switch op {
	case program.OpLt:
		return below(x)
	case program.OpLe:
		return between(-inf, x)
	case program.OpGt:
		return above(x)
	case program.OpGe:
		return between(x, inf)
	default:
		return between(x, x)
	}
}

// in tests a term by what it is made from: hunger * 2 > 1 is hunger > 0.5.
func (v *prover) in(t *term, values set) *test {
	const searchSteps = 128
	if operand, f := t.monotonic(); operand != nil && v.spend(searchSteps) {
		return v.in(operand, values.preimage(f))
	}
	if t.op != program.OpBoard {
		return among(t, values)
	}
	// A key that holds another type, or nothing, reads as zero.
	typed := v.holdsA(t.key, t.typ)
	if only(0).within(values) {
		return anyOf(not(typed), among(t, values))
	}
	return allOf(typed, among(t, values))
}
