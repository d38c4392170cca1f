package prove

import (
	"math"
	"slices"

	"github.com/instinct/instinct/internal/lang/program"
)

// term is something that has one value until an action or a set changes it.
// Equal expressions have the same term, wherever they are written.
type term struct {
	termKey
	id      int
	values  set  // all that it can have
	onBoard bool // it reads the blackboard
}

// termKey says what a term is. Besides the operations that give a value, op may
// be OpHas, for the type that a key holds, or OpLt, for how left compares with
// right: -1, 0, 1 or NaN.
type termKey struct {
	op          program.Op
	typ         program.Type
	sensor      *program.Sensor
	key         string
	bits        uint64 // of a constant
	left, right *term
}

func (t *term) isConstant() bool  { return t.op == program.OpConst }
func (t *term) constant() float64 { return math.Float64frombits(t.bits) }

func (v *prover) intern(key termKey) *term {
	t := v.terms[key]
	if t == nil {
		t = &term{termKey: key, id: len(v.terms)}
		t.values = v.valuesOf(t)
		t.onBoard = key.op == program.OpBoard || key.op == program.OpHas || key.left != nil && key.left.onBoard || key.right != nil && key.right.onBoard
		v.terms[key] = t
	}
	return t
}

func (v *prover) constant(x float64) *term {
	return v.intern(termKey{op: program.OpConst, bits: math.Float64bits(x)})
}

func (v *prover) typeAt(key string) *term { return v.intern(termKey{op: program.OpHas, key: key}) }

func (v *prover) valueAt(key string, typ program.Type) *term {
	return v.intern(termKey{op: program.OpBoard, key: key, typ: typ})
}

// numbered is the number that stands for a value.
func (v *prover) numbered(value program.Value) float64 {
	if value.Bool {
		return 1
	}
	if value.Type != program.Text {
		return value.Number
	}
	if _, known := v.texts[value.Text]; !known {
		v.texts[value.Text] = float64(len(v.texts))
	}
	return v.texts[value.Text]
}

// term takes a constant, a sensor, a key of the blackboard or arithmetic.
func (v *prover) term(e *program.Expr) *term {
	switch e.Op {
	case program.OpConst:
		return v.constant(v.numbered(e.Value))
	case program.OpBoard:
		return v.valueAt(e.Key, e.Type)
	case program.OpRead:
		key := termKey{op: e.Op, sensor: e.Sensor}
		if len(e.Args) > 0 {
			key.left = v.term(e.Args[0])
		}
		return v.intern(key)
	case program.OpNeg:
		return v.arithmetic(program.OpMul, v.term(e.Args[0]), v.constant(-1))
	default:
		return v.arithmetic(e.Op, v.term(e.Args[0]), v.term(e.Args[1]))
	}
}

func (v *prover) arithmetic(op program.Op, left, right *term) *term {
	if left.isConstant() && right.isConstant() {
		return v.constant(op.Compute(left.constant(), right.constant()))
	}
	return v.intern(termKey{op: op, left: left, right: right})
}

// monotonic returns the one operand of t that is not a constant, if t only rises
// or only falls with it, and t as a function of it.
func (t *term) monotonic() (*term, func(float64) float64) {
	usable := func(c *term) bool {
		x := c.constant()
		return c.isConstant() && math.Abs(x) < inf && (x != 0 || t.op == program.OpAdd || t.op == program.OpSub)
	}
	switch {
	case !t.op.IsArithmetic():
	case usable(t.right):
		return t.left, func(x float64) float64 { return t.op.Compute(x, t.right.constant()) }
	case usable(t.left) && t.op != program.OpDiv:
		return t.right, func(x float64) float64 { return t.op.Compute(t.left.constant(), x) }
	}
	return nil, nil
}

func (v *prover) valuesOf(t *term) set {
	switch {
	case t.isConstant():
		return only(t.constant())
	case t.op == program.OpRead && t.sensor.Type == program.Number:
		return v.readings(t.sensor)
	case t.op == program.OpHas:
		return wholeNumbers(int(program.None), int(program.Text))
	case t.op == program.OpLt:
		return orderings(t.left, t.right)
	case t.op.IsArithmetic():
		return results(t.op, t.left.values, t.right.values)
	}
	return anyNumber
}

func (v *prover) readings(s *program.Sensor) set {
	switch {
	case s.Name == "month" && slices.ContainsFunc(v.Catalog.Predicates, func(p *program.Predicate) bool { return p.Name() == "month_in" }):
		return wholeNumbers(1, 12)
	case s.Range == nil, s.Range.Min == -inf && s.Range.Max == inf, !(s.Range.Min <= s.Range.Max):
		return anyNumber // the host has promised nothing
	case s.Distance:
		return between(s.Range.Min, inf)
	}
	return between(s.Range.Min, s.Range.Max)
}

func wholeNumbers(lo, hi int) set {
	spans := make([]span, 0, hi-lo+1)
	for i := lo; i <= hi; i++ {
		spans = append(spans, span{float64(i), float64(i)})
	}
	return set{spans: spans}
}

// results bounds arithmetic by what it gives at the ends of its operands.
func results(op program.Op, a, b set) set {
	aLo, aHi, aSure := a.ends()
	bLo, bHi, bSure := b.ends()
	aZero, bZero := aLo <= 0 && aHi >= 0, bLo <= 0 && bHi >= 0
	zeroTimesInf := aZero && max(-bLo, bHi) == inf || bZero && max(-aLo, aHi) == inf
	if !aSure || !bSure || op == program.OpDiv && bZero || op == program.OpMul && zeroTimesInf {
		return anyNumber
	}
	corners := []float64{op.Compute(aLo, bLo), op.Compute(aLo, bHi), op.Compute(aHi, bLo), op.Compute(aHi, bHi)}
	if slices.ContainsFunc(corners, math.IsNaN) {
		return anyNumber
	}
	return between(slices.Min(corners), slices.Max(corners))
}

// orderings gives the ways in which a can compare with b.
func orderings(a, b *term) set {
	aLo, aHi, aSure := a.values.ends()
	bLo, bHi, bSure := b.values.ends()
	ways := set{nan: !aSure || !bSure}
	for i, possible := range []bool{a != b && aLo < bHi, aLo <= bHi && bLo <= aHi, a != b && aHi > bLo} {
		if possible {
			ways.spans = append(ways.spans, span{float64(i - 1), float64(i - 1)})
		}
	}
	return ways
}
