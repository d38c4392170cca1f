package prove

import (
	"math"
	"slices"

	"github.com/instinct/instinct/internal/lang/program"
)

// Reading is one use of a sensor that can make a difference to what a program does.
type Reading struct {
	// Expr is the sensor as it is written, with its argument if it takes one.
	*program.Expr
	// Limited says that the sensor is only compared with a constant, and Limit is the
	// value at which the answer changes. That is 5 for each of threat_m < 5,
	// 5 <= threat_m, threat_m * 2 < 10 and threat_m - self.margin < 0 with a margin of 5.
	Limited bool
	Limit   float64
}

// addReadings adds the sensors that can change the value of e, given some facts.
func (v *prover) addReadings(list []Reading, e *program.Expr, f facts) []Reading {
	if v.isSettled(e, f) {
		return list
	}
	if e.Op == program.OpRead {
		list = addReading(list, Reading{Expr: e})
	}
	if read, ok := v.limitedReading(e); ok {
		list, e = addReading(list, read), read.Expr
	}
	for _, arg := range e.Args {
		list = v.addReadings(list, arg, f)
		switch e.Op {
		case program.OpAll:
			f, _ = v.split(v.condition(arg), f)
		case program.OpAny:
			_, f = v.split(v.condition(arg), f)
		default: // every operand of any other operator is read
		}
	}
	return list
}

// addReading skips repeats, since a transition from "*" is met in every state.
func addReading(list []Reading, read Reading) []Reading {
	if slices.Contains(list, read) {
		return list
	}
	return append(list, read)
}

// isSettled reports whether e has only one possible value.
func (v *prover) isSettled(e *program.Expr, f facts) bool {
	if e.Type == program.Bool {
		yes, no := v.split(v.condition(e), f)
		return yes.impossible() || no.impossible()
	}
	least, most, isNumber := v.term(e).values.ends()
	return isNumber && least == most
}

// limitedReading solves a comparison of one sensor with constants for that sensor.
func (v *prover) limitedReading(e *program.Expr) (Reading, bool) {
	if !e.Op.IsComparison() || e.Args[0].Type != program.Number {
		return Reading{}, false
	}
	side, limit, _, ok := v.besideConstant(e)
	for ok && side.Op != program.OpRead {
		op := side.Op
		switch {
		case op == program.OpNeg:
			side, limit = side.Args[0], -limit
		case op.IsArithmetic():
			var c float64
			var constantFirst bool
			side, c, constantFirst, ok = v.besideConstant(side)
			limit = solve(op, c, constantFirst, limit)
		default:
			ok = false
		}
	}
	return Reading{Expr: side, Limited: true, Limit: limit}, ok && math.Abs(limit) < inf
}

// besideConstant takes an operation on two numbers. If one has a single possible
// value, it returns the other, that value, and whether the value comes first.
func (v *prover) besideConstant(e *program.Expr) (other *program.Expr, c float64, constantFirst, ok bool) {
	for i, arg := range e.Args {
		if least, most, isNumber := v.term(arg).values.ends(); isNumber && least == most {
			return e.Args[1-i], least, i == 0, true
		}
	}
	return nil, 0, false, false
}

// solve returns the x for which x op c, or c op x, gives a result.
func solve(op program.Op, c float64, constantFirst bool, result float64) float64 {
	switch {
	case op == program.OpAdd:
		return result - c
	case op == program.OpMul:
		return result / c
	case op == program.OpSub && constantFirst:
		return c - result
	case op == program.OpSub:
		return result + c
	case constantFirst:
		return c / result
	}
	return result * c
}
