package gen

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/instinct/instinct/internal/engine/stepgraph"
	"github.com/instinct/instinct/internal/lang/program"
)

// expression is source text that gives a value.
type expression struct {
	text string
	// loose is set if it needs parentheses to be an operand. No rule of precedence is relied on.
	loose bool
	// opposite is a condition's negation, where that reads better than a ! before it.
	// Only == and != have one: with NaN, a >= b is not the opposite of a < b.
	opposite *expression
}

func plain(form string, args ...any) expression { return expression{text: fmt.Sprintf(form, args...)} }

func (e expression) String() string { return e.text }

func (e expression) operand() string {
	if e.loose || strings.HasPrefix(e.text, "-") {
		return "(" + e.text + ")"
	}
	return e.text
}

func join(operator string, operands ...expression) expression {
	if len(operands) == 1 {
		return operands[0]
	}
	texts := make([]string, len(operands))
	for i, e := range operands {
		texts[i] = e.operand()
	}
	return expression{text: strings.Join(texts, " "+operator+" "), loose: true}
}

func not(e expression) expression {
	if e.opposite != nil {
		opposite := *e.opposite
		opposite.opposite = &e
		return opposite
	}
	return expression{text: "!" + e.operand(), loose: true, opposite: &e}
}

func (f *function) equal(a, b expression) expression {
	same := join(f.lang.equal, a, b)
	same.opposite = new(join(f.lang.unequal, a, b))
	return same
}

// helper calls one of the functions that all programs share.
func (f *function) helper(name string, args ...expression) expression {
	texts := make([]string, len(args))
	for i, arg := range args {
		texts[i] = arg.text
	}
	return plain("%s(%s)", fmt.Sprintf(f.lang.helper, f.lang.member(name)), strings.Join(texts, ", "))
}

// callHost calls one of the host's methods.
func (f *function) callHost(role Role, slot int, args ...string) expression {
	f.parameter("host")
	if f.lang.hostArgument != "" {
		args = slices.Insert(args, 0, f.lang.hostArgument)
	}
	return plain(f.lang.hostCall, f.methods[methodKey{role, slot}].Name, strings.Join(args, ", "))
}

func (f *function) number(x float64) expression {
	return expression{text: f.literal(program.ValueOfGo(x))}
}

func (f *function) random() expression {
	f.parameter("brain")
	return expression{text: f.lang.random}
}

func (f *function) product(a, b expression) expression {
	return plain(f.lang.product, a.operand(), b.operand())
}

// valueOf spells an expression of a node.
func (f *function) valueOf(n *program.Node, e *program.Expr) expression {
	return f.spell(f.params.Fold(n, e))
}

var symbols = map[program.Op]string{
	program.OpAll: "&&", program.OpAny: "||", program.OpAdd: "+", program.OpSub: "-", program.OpDiv: "/",
	program.OpLt: "<", program.OpLe: "<=", program.OpGt: ">", program.OpGe: ">=",
}

// spell writes an expression that has been folded, so that no compiler has constants to work out in its own way.
func (f *function) spell(e *program.Expr) expression {
	switch e.Op {
	case program.OpConst:
		return expression{text: f.literal(e.Value)}
	case program.OpRead:
		return f.read(e)
	case program.OpBoard:
		return plain(f.lang.boardRead[e.Type], f.board(e.Key))
	case program.OpHas:
		holds := f.same(plain(f.lang.boardType, f.board(e.Key)), plain("%d", e.Value.Type), true)
		if e.Value.Type == program.None {
			return not(holds)
		}
		return holds
	case program.OpChance:
		return join("<", f.random(), f.spell(e.Args[0]))
	case program.OpIn:
		tests := []expression{}
		for _, member := range e.Args[1:] {
			tests = append(tests, f.equality(e.Args[0], member))
		}
		if len(tests) == 0 {
			return join("<", f.spell(e.Args[0]), f.number(math.Inf(-1))) // a compiler would warn of what a plain false cuts off
		}
		return join("||", tests...)
	case program.OpNot:
		return not(f.spell(e.Args[0]))
	case program.OpNeg:
		return expression{text: "-" + f.spell(e.Args[0]).operand()}
	case program.OpMul:
		return f.product(f.spell(e.Args[0]), f.spell(e.Args[1]))
	case program.OpEq:
		return f.equality(e.Args[0], e.Args[1])
	case program.OpNe:
		return not(f.equality(e.Args[0], e.Args[1]))
	case program.OpAll, program.OpAny, program.OpAdd, program.OpSub, program.OpDiv, program.OpLt, program.OpLe, program.OpGt, program.OpGe:
		operands := make([]expression, len(e.Args))
		for i, arg := range e.Args {
			operands[i] = f.spell(arg)
		}
		return join(symbols[e.Op], operands...)
	case program.OpBroken: // a program with errors is never generated
	}
	panic("instinct: the generator does not handle the expression " + e.String())
}

func (f *function) read(e *program.Expr) expression {
	if name, isParam := stepgraph.ParamOf(e); isParam {
		f.parameter("params")
		return plain(f.lang.param, f.paramNames[name])
	}
	if len(e.Args) == 0 {
		return f.callHost(Sense, e.Sensor.Slot)
	}
	return f.callHost(Sense, e.Sensor.Slot, f.spell(e.Args[0]).text)
}

func isSensor(e *program.Expr) bool {
	_, isParam := stepgraph.ParamOf(e)
	return e.Op == program.OpRead && !isParam
}

func (f *function) equality(left, right *program.Expr) expression {
	if left.Op == program.OpBoard && right.Op == program.OpBoard {
		return expression{text: fmt.Sprintf(f.lang.boardEqual, f.board(left.Key), f.board(right.Key)), loose: true}
	}
	a, b, fresh := f.spell(left), f.spell(right), isSensor(left) || isSensor(right)
	if left.Type == program.Text && (fresh || f.lang.textEndsAtZero) {
		return expression{text: fmt.Sprintf(f.lang.textEqual, a, b), loose: true}
	}
	return f.same(a, b, fresh)
}

// same compares two values. Unless one is fresh from a call, a compiler may
// know the answer from an earlier test, or see a variable on both sides, and complain.
func (f *function) same(a, b expression, fresh bool) expression {
	if fresh || f.lang.sameValue == "" {
		return f.equal(a, b)
	}
	return plain(f.lang.sameValue, a, b)
}

// inRange spells a Range step, and may first add a statement that reads its sensor.
func (f *function) inRange(s *stepgraph.Step) expression {
	if s.Lo == s.Hi {
		return f.same(f.spell(s.Expr), f.number(s.Lo), isSensor(s.Expr))
	}
	x := f.spell(s.Expr)
	switch {
	case math.IsInf(s.Lo, -1):
		return f.bound(x, "<", s.Hi, math.Inf(1))
	case math.IsInf(s.Hi, 1):
		return f.bound(x, ">", s.Lo, math.Inf(-1))
	}
	f.say("%s = %s", f.local("number", "x"), x)
	return join("&&", f.bound(plain("x"), ">", s.Lo, math.Inf(-1)), f.bound(plain("x"), "<", s.Hi, math.Inf(1)))
}

// bound compares x with one end of a range. To say x > 3 is to say x >= 3.0000000000000004,
// so it takes whichever is shorter, which is how the program had it.
func (f *function) bound(x expression, operator string, end, outwards float64) expression {
	beyond := math.Nextafter(end, outwards)
	if len(f.lang.number(beyond)) < len(f.lang.number(end)) && !math.IsInf(beyond, 0) {
		return join(operator, x, f.number(beyond))
	}
	return join(operator+"=", x, f.number(end))
}
