package program

import (
	"iter"
	"strings"

	"github.com/instinct/instinct/internal/lang/document"
)

// Op is what an Expr computes.
type Op uint8

// The operations. Predicates and expression strings both come down to these.
const (
	OpBroken Op = iota // stands for something that has been reported
	OpConst            // Value
	OpRead             // Sensor, with its argument in Args if it takes one
	OpBoard            // the blackboard's Key; the type's zero if it holds no such value
	OpHas              // the blackboard has Key, and of Value.Type unless that is None
	OpChance           // a fresh roll below Args[0]
	OpIn               // Args[0] equals one of the constants after it
	OpNot
	OpAll
	OpAny
	OpNeg
	OpAdd
	OpSub
	OpMul
	OpDiv
	OpLt
	OpLe
	OpGt
	OpGe
	OpEq
	OpNe
)

// Expr is a type-checked condition or computation.
type Expr struct {
	Op     Op
	Type   Type
	Args   []*Expr
	Value  Value
	Sensor *Sensor
	Key    string
	// Label is how a constant that came from a param was written: "${name}"
	// or "self.name".
	Label string
	// Pos is where it was written; for a param's value, where that was given.
	Pos document.Pos
}

// IsComparison reports whether the operation is one of < <= > >= == !=.
func (op Op) IsComparison() bool { return op >= OpLt }

// Mirrored is the comparison with its sides exchanged.
func (op Op) Mirrored() Op {
	switch op {
	case OpLt:
		return OpGt
	case OpLe:
		return OpGe
	case OpGt:
		return OpLt
	case OpGe:
		return OpLe
	default:
		return op
	}
}

// IsArithmetic reports whether the operation is one of + - * /.
func (op Op) IsArithmetic() bool { return op >= OpAdd && op <= OpDiv }

// Compute carries out an arithmetic operation.
func (op Op) Compute(x, y float64) float64 {
	switch op {
	case OpAdd:
		return x + y
	case OpSub:
		return x - y
	case OpMul:
		return x * y
	default:
		return x / y
	}
}

// IsPlainSensor reports whether e reads a sensor that takes no argument.
func (e *Expr) IsPlainSensor() bool { return e.Op == OpRead && len(e.Args) == 0 }

// All yields e and everything in it, parents first. A nil e yields nothing.
func (e *Expr) All() iter.Seq[*Expr] {
	return func(yield func(*Expr) bool) { e.visit(yield) }
}

func (e *Expr) visit(yield func(*Expr) bool) bool {
	if e == nil {
		return true
	}
	if !yield(e) {
		return false
	}
	for _, arg := range e.Args {
		if !arg.visit(yield) {
			return false
		}
	}
	return true
}

// Has reports whether e uses the operation anywhere.
func (e *Expr) Has(op Op) bool {
	return !e.visit(func(part *Expr) bool { return part.Op != op })
}

var operators = map[Op]struct {
	symbol string
	rank   int // higher binds tighter
}{
	OpAny: {"||", 1}, OpAll: {"&&", 2}, OpIn: {"in", 3},
	OpLt: {"<", 3}, OpLe: {"<=", 3}, OpGt: {">", 3}, OpGe: {">=", 3}, OpEq: {"==", 3}, OpNe: {"!=", 3},
	OpAdd: {"+", 4}, OpSub: {"-", 4}, OpMul: {"*", 5}, OpDiv: {"/", 5}, OpNot: {"!", 6}, OpNeg: {"-", 6},
}

// String writes e as an expression, with params under their names.
func (e *Expr) String() string { return e.Format(nil) }

// Format is String with a say in how each constant, sensor and blackboard key
// is written: leaf gets it with its usual text.
func (e *Expr) Format(leaf func(e *Expr, text string) string) string {
	operator, isOperator := operators[e.Op]
	parts := make([]string, len(e.Args))
	for i, arg := range e.Args {
		parts[i] = arg.Format(leaf)
		if inner, ok := operators[arg.Op]; ok && isOperator && (inner.rank < operator.rank || inner.rank == operator.rank && i > 0) {
			parts[i] = "(" + parts[i] + ")"
		}
	}
	switch {
	case !isOperator && leaf != nil:
		return leaf(e, e.leafText(parts))
	case !isOperator:
		return e.leafText(parts)
	case e.Op == OpNot || e.Op == OpNeg:
		return operator.symbol + parts[0]
	case e.Op == OpIn:
		return parts[0] + " in [" + strings.Join(parts[1:], ", ") + "]"
	case len(parts) == 0:
		return Value{Type: Bool, Bool: e.Op == OpAll}.String()
	}
	return strings.Join(parts, " "+operator.symbol+" ")
}

func (e *Expr) leafText(args []string) string {
	switch {
	case e.Label != "":
		return e.Label
	case e.Op == OpConst:
		return e.Value.String()
	case e.Op == OpRead && len(args) > 0:
		return e.Sensor.Name + "(" + args[0] + ")"
	case e.Op == OpRead:
		return e.Sensor.Name
	case e.Op == OpBoard:
		return "bb." + e.Key
	case e.Op == OpHas:
		return "has(bb." + e.Key + ")"
	case e.Op == OpChance:
		return "chance(" + args[0] + ")"
	}
	return "?"
}

// boardKey is the key that a name like bb.KEY stands for.
func boardKey(name string) (string, bool) { return strings.CutPrefix(name, "bb.") }
