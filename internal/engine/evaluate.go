package engine

import (
	"slices"
	"unique"

	"github.com/instinct/instinct/internal/lang/program"
)

// evaluator compiles expressions to closures, one kind for each type.
type evaluator[A any] struct {
	sensors []Sensor[A]
	traced  bool // note each value that is read
}

func (v evaluator[A]) value(e *program.Expr) func(*Brain[A], A) program.Value {
	switch e.Type {
	case program.Number:
		f := v.number(e)
		return func(b *Brain[A], a A) program.Value { return program.Value{Type: program.Number, Number: f(b, a)} }
	case program.Bool:
		f := v.boolean(e)
		return func(b *Brain[A], a A) program.Value { return program.Value{Type: program.Bool, Bool: f(b, a)} }
	default:
		f := v.text(e)
		return func(b *Brain[A], a A) program.Value { return program.Value{Type: program.Text, Text: f(b, a)} }
	}
}

// stored is value, but takes a lone blackboard key with whatever type it has.
func (v evaluator[A]) stored(e *program.Expr) func(*Brain[A], A) program.Value {
	if e.Op != program.OpBoard {
		return v.value(e)
	}
	key := unique.Make(e.Key)
	return func(b *Brain[A], _ A) program.Value {
		if v.traced {
			b.extra.readings = append(b.extra.readings, Reading{e, *b.recall(key)})
		}
		return *b.recall(key)
	}
}

// noted makes f, which computes e, tell the trace what it read.
func noted[A, T any](v evaluator[A], e *program.Expr, f func(*Brain[A], A) T) func(*Brain[A], A) T {
	if !v.traced || e.Op != program.OpRead && e.Op != program.OpBoard {
		return f
	}
	return func(b *Brain[A], a A) T {
		value := f(b, a)
		b.extra.readings = append(b.extra.readings, Reading{e, program.ValueOfGo(value)})
		return value
	}
}

// read calls a sensor in whichever of its three forms the host gave.
func read[A, T any](v evaluator[A], e *program.Expr, plain func(A) T, at func(A, float64) T, of func(A, string) T) func(*Brain[A], A) T {
	switch {
	case plain != nil:
		return func(_ *Brain[A], a A) T { return plain(a) }
	case at != nil:
		arg := v.number(e.Args[0])
		return func(b *Brain[A], a A) T { return at(a, arg(b, a)) }
	}
	arg := v.text(e.Args[0])
	return func(b *Brain[A], a A) T { return of(a, arg(b, a)) }
}

func (v evaluator[A]) number(e *program.Expr) func(*Brain[A], A) float64 {
	switch e.Op {
	case program.OpConst:
		x := e.Value.Number
		return func(*Brain[A], A) float64 { return x }
	case program.OpRead:
		if e.Sensor == ownNumber {
			i := int(e.Args[0].Value.Number)
			return func(b *Brain[A], _ A) float64 { return b.Code().ownNumbers[i] }
		}
		s := v.sensors[e.Sensor.Slot]
		return noted(v, e, read(v, e, s.Number, s.NumberAt, s.NumberOf))
	case program.OpBoard:
		key := unique.Make(e.Key)
		return noted(v, e, func(b *Brain[A], _ A) float64 { return b.recall(key).Number })
	case program.OpNeg:
		x := v.number(e.Args[0])
		return func(b *Brain[A], a A) float64 { return -x(b, a) }
	default:
		return v.arithmetic(e)
	}
}

func (v evaluator[A]) arithmetic(e *program.Expr) func(*Brain[A], A) float64 {
	x, y := v.number(e.Args[0]), v.number(e.Args[1])
	switch e.Op {
	case program.OpAdd:
		return func(b *Brain[A], a A) float64 { return x(b, a) + y(b, a) }
	case program.OpSub:
		return func(b *Brain[A], a A) float64 { return x(b, a) - y(b, a) }
	case program.OpMul:
		return func(b *Brain[A], a A) float64 { return x(b, a) * y(b, a) }
	default:
		return func(b *Brain[A], a A) float64 { return x(b, a) / y(b, a) }
	}
}

func (v evaluator[A]) text(e *program.Expr) func(*Brain[A], A) string {
	switch e.Op {
	case program.OpRead:
		return noted(v, e, read(v, e, v.sensors[e.Sensor.Slot].Text, nil, nil))
	case program.OpBoard:
		key := unique.Make(e.Key)
		return noted(v, e, func(b *Brain[A], _ A) string { return b.recall(key).Text })
	default:
		text := e.Value.Text
		return func(*Brain[A], A) string { return text }
	}
}

func (v evaluator[A]) boolean(e *program.Expr) func(*Brain[A], A) bool {
	switch e.Op {
	case program.OpConst:
		holds := e.Value.Bool
		return func(*Brain[A], A) bool { return holds }
	case program.OpRead:
		s := v.sensors[e.Sensor.Slot]
		return noted(v, e, read(v, e, s.Bool, s.BoolAt, s.BoolOf))
	case program.OpBoard:
		key := unique.Make(e.Key)
		return noted(v, e, func(b *Brain[A], _ A) bool { return b.recall(key).Bool })
	case program.OpHas:
		key, want := unique.Make(e.Key), e.Value.Type
		return func(b *Brain[A], _ A) bool {
			held := b.recall(key).Type
			return held != program.None && (want == program.None || held == want)
		}
	case program.OpChance:
		probability := e.Args[0].Value.Number
		return func(b *Brain[A], _ A) bool { return b.Random() < probability }
	case program.OpIn:
		x, members := v.number(e.Args[0]), []float64{}
		for _, member := range e.Args[1:] {
			members = append(members, member.Value.Number)
		}
		if e.Args[0].IsPlainSensor() && !v.traced {
			read := v.sensors[e.Args[0].Sensor.Slot].Number
			return func(_ *Brain[A], a A) bool { return slices.Contains(members, read(a)) }
		}
		return func(b *Brain[A], a A) bool { return slices.Contains(members, x(b, a)) }
	case program.OpNot:
		x := v.boolean(e.Args[0])
		return func(b *Brain[A], a A) bool { return !x(b, a) }
	case program.OpAll, program.OpAny:
		return v.combination(e)
	default:
		return v.comparison(e)
	}
}

func (v evaluator[A]) combination(e *program.Expr) func(*Brain[A], A) bool {
	deciding := e.Op == program.OpAny
	operands := make([]func(*Brain[A], A) bool, len(e.Args))
	for i, arg := range e.Args {
		operands[i] = v.boolean(arg)
	}
	return func(b *Brain[A], a A) bool {
		for _, operand := range operands {
			if operand(b, a) == deciding {
				return deciding
			}
		}
		return !deciding
	}
}

func (v evaluator[A]) comparison(e *program.Expr) func(*Brain[A], A) bool {
	left, right, equal := e.Args[0], e.Args[1], e.Op == program.OpEq
	if left.Op == program.OpBoard && right.Op == program.OpBoard && (equal || e.Op == program.OpNe) {
		return equality(v.stored(left), v.stored(right), equal)
	}
	switch left.Type {
	case program.Text:
		return equality(v.text(left), v.text(right), equal)
	case program.Bool:
		return equality(v.boolean(left), v.boolean(right), equal)
	case program.Number, program.None:
	}
	x, y := v.number(left), v.number(right)
	switch e.Op {
	case program.OpLt:
		return func(b *Brain[A], a A) bool { return x(b, a) < y(b, a) }
	case program.OpLe:
		return func(b *Brain[A], a A) bool { return x(b, a) <= y(b, a) }
	case program.OpGt:
		return func(b *Brain[A], a A) bool { return x(b, a) > y(b, a) }
	case program.OpGe:
		return func(b *Brain[A], a A) bool { return x(b, a) >= y(b, a) }
	default:
		return equality(x, y, equal)
	}
}

func equality[A any, T comparable](x, y func(*Brain[A], A) T, equal bool) func(*Brain[A], A) bool {
	return func(b *Brain[A], a A) bool { return (x(b, a) == y(b, a)) == equal }
}

// Condition compiles a condition that stands outside the program.
func (c *Code[A]) Condition(e *program.Expr) func(*Brain[A], A) bool {
	return evaluator[A]{sensors: c.bindings.Sensors}.boolean(e.Folded())
}

// Number compiles a number expression that stands outside the program.
func (c *Code[A]) Number(e *program.Expr) func(*Brain[A], A) float64 {
	return evaluator[A]{sensors: c.bindings.Sensors}.number(e.Folded())
}

// Sense reads one of the program's sensors for an agent, between ticks. It is for tools.
func (b *Brain[A]) Sense(agent A, sensor *program.Sensor, arg program.Value) program.Value {
	given := &program.Expr{Op: program.OpConst, Type: arg.Type, Value: arg}
	e := &program.Expr{Op: program.OpRead, Type: sensor.Type, Sensor: sensor, Args: []*program.Expr{given}}
	return evaluator[A]{sensors: b.Code().bindings.Sensors}.value(e)(b, agent)
}
