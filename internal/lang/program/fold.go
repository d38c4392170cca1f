package program

import "slices"

// Folded returns a copy of e in which all that depends only on constants is
// worked out. Params count as constants, and lose their labels.
func (e *Expr) Folded() *Expr {
	out := *e
	out.Label, out.Args = "", make([]*Expr, len(e.Args))
	for i, arg := range e.Args {
		out.Args[i] = arg.Folded()
	}
	if !slices.ContainsFunc(out.Args, func(arg *Expr) bool { return arg.Op != OpConst }) {
		if value := out.constantValue(); value.Type != None {
			return &Expr{Op: OpConst, Type: e.Type, Value: value}
		}
	}
	if e.Op == OpEq && out.Args[1].Op == OpConst && out.Args[1].Type == Bool {
		if out.Args[1].Value.Bool {
			return out.Args[0]
		}
		return &Expr{Op: OpNot, Type: Bool, Args: out.Args[:1]}
	}
	return &out
}

// constantValue applies an operator to operands that are all constants. For an
// expression that is no operator it gives a Value of type None.
func (e *Expr) constantValue() Value {
	number := func(x float64) Value { return Value{Type: Number, Number: x} }
	boolean := func(holds bool) Value { return Value{Type: Bool, Bool: holds} }
	operands := make([]Value, len(e.Args))
	for i, arg := range e.Args {
		operands[i] = arg.Value
	}
	switch e.Op {
	case OpIn:
		return boolean(slices.Contains(operands[1:], operands[0]))
	case OpNot:
		return boolean(!operands[0].Bool)
	case OpAll:
		return boolean(!slices.Contains(operands, boolean(false)))
	case OpAny:
		return boolean(slices.Contains(operands, boolean(true)))
	case OpNeg:
		return number(-operands[0].Number)
	case OpAdd, OpSub, OpMul, OpDiv:
		return number(e.Op.Compute(operands[0].Number, operands[1].Number))
	case OpLt:
		return boolean(operands[0].Number < operands[1].Number)
	case OpLe:
		return boolean(operands[0].Number <= operands[1].Number)
	case OpGt:
		return boolean(operands[0].Number > operands[1].Number)
	case OpGe:
		return boolean(operands[0].Number >= operands[1].Number)
	case OpEq:
		return boolean(operands[0] == operands[1])
	case OpNe:
		return boolean(operands[0] != operands[1])
	case OpBroken, OpConst, OpRead, OpBoard, OpHas, OpChance:
	}
	return Value{}
}
