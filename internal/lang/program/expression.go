package program

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/builtin"
	"github.com/expr-lang/expr/conf"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser"

	"github.com/instinct/instinct/internal/lang/document"
)

// maxExpressionBytes bounds one expression string, and with it the parser's
// recursion.
const maxExpressionBytes = 4096

// syntax frees the parser's built-in names, such as count, for sensors.
var syntax = func() *conf.Config {
	config := &conf.Config{Functions: conf.FunctionsTable{}, DisableIfOperator: true}
	for _, function := range builtin.Builtins {
		config.Functions[function.Name] = function
	}
	return config
}()

var binaryOps = map[string]Op{
	"&&": OpAll, "||": OpAny, "+": OpAdd, "-": OpSub, "*": OpMul, "/": OpDiv,
	"<": OpLt, "<=": OpLe, ">": OpGt, ">=": OpGe, "==": OpEq, "!=": OpNe,
}

// expressionTraps are the usual causes of a syntax error.
var expressionTraps = []struct {
	pattern *regexp.Regexp
	fix     string
}{
	{regexp.MustCompile(`\d,\d`), "that may be a decimal comma: write a point, as in 0.5"},
	{regexp.MustCompile(`[^=!<>]=[^=]`), "compare with ==, <= or >="},
	{regexp.MustCompile(`[^&]&[^&]|[^|]\|[^|]`), "join conditions with && or ||"},
}

// expression parses and checks the expression in text, whose value must have
// the type want.
func (r *resolver) expression(text *document.Node, want Type) *Expr {
	c := exprChecker{r, text}
	if len(text.Text) > maxExpressionBytes {
		r.report.Error(text.Pos, "LimitExceeded", "the expression is longer than %d bytes", maxExpressionBytes)
		return &Expr{}
	}
	if nesting(text.Text) > document.MaxDepth {
		r.report.Error(text.Pos, "LimitExceeded", "the expression is nested more than %d levels deep", document.MaxDepth)
		return &Expr{}
	}
	const bytesPerOperand = 4 // about, with its operator and spaces
	if !r.spendOperands(len(text.Text)/bytesPerOperand+1, text.Pos) {
		return &Expr{}
	}
	tree, err := parser.ParseWithConfig(text.Text, syntax)
	if err != nil {
		c.syntaxError(err)
		return &Expr{}
	}
	return c.typed(tree.Node, want)
}

// exprChecker turns the parser's tree into an Expr.
type exprChecker struct {
	*resolver
	text *document.Node
}

func (c exprChecker) syntaxError(err error) {
	pos, cause := c.text.Pos, err.Error()
	if e, ok := errors.AsType[*file.Error](err); ok {
		pos, cause = c.at(e.From), e.Message
	}
	f := c.report.Error(pos, "BadExpression", "cannot read the expression: %.120s", cause)
	for _, trap := range expressionTraps {
		if f.Fix == "" && trap.pattern.MatchString(c.text.Text) {
			f.Fix = trap.fix
		}
	}
}

func (c exprChecker) pos(n ast.Node) document.Pos {
	for {
		switch outer := n.(type) {
		case *ast.MemberNode:
			n = outer.Node
		case *ast.CallNode:
			n = outer.Callee
		default:
			return c.at(n.Location().From)
		}
	}
}

func (c exprChecker) fail(n ast.Node, format string, args ...any) *document.Finding {
	return c.report.Error(c.pos(n), "BadExpression", format, args...)
}

// typed checks n and that it has the type want; None takes any.
func (c exprChecker) typed(n ast.Node, want Type) *Expr {
	return c.coerce(n, c.check(n), want)
}

func (c exprChecker) coerce(n ast.Node, e *Expr, want Type) *Expr {
	switch {
	case e.Op == OpBoard && want != None:
		e.Type = want // a blackboard value is read as whatever its place needs
	case e.Op != OpBroken && want != None && e.Type != want:
		f := c.fail(n, "%.80s is %s, where %s is needed", e, e.Type, want)
		if want == Bool {
			f.Hint("compare it with something")
		}
		return &Expr{}
	}
	return e
}

func (c exprChecker) check(n ast.Node) *Expr {
	constant := func(v Value) *Expr { return &Expr{Op: OpConst, Type: v.Type, Value: v, Pos: c.pos(n)} }
	switch n := n.(type) {
	case *ast.IntegerNode:
		return constant(Value{Type: Number, Number: float64(n.Value)})
	case *ast.FloatNode:
		return constant(Value{Type: Number, Number: n.Value})
	case *ast.BoolNode:
		return constant(Value{Type: Bool, Bool: n.Value})
	case *ast.StringNode:
		return constant(Value{Type: Text, Text: n.Value})
	case *ast.UnaryNode:
		return c.unary(n)
	case *ast.BinaryNode:
		return c.binary(n)
	case *ast.CallNode:
		if name, ok := dottedName(n.Callee); ok {
			return c.name(n, name, n.Arguments)
		}
	default:
		if name, ok := dottedName(n); ok {
			return c.name(n, name, nil)
		}
	}
	return c.unsupported(n, fmt.Sprintf("%.60s", n))
}

func (c exprChecker) unsupported(n ast.Node, what string) *Expr {
	c.fail(n, "an expression cannot use %s", what).Hint("it has names, numbers, 'texts', && || !, comparisons, + - * / and parentheses")
	return &Expr{}
}

func (c exprChecker) unary(n *ast.UnaryNode) *Expr {
	switch n.Operator {
	case "!":
		return &Expr{Op: OpNot, Type: Bool, Args: []*Expr{c.typed(n.Node, Bool)}, Pos: c.pos(n)}
	case "-":
		return &Expr{Op: OpNeg, Type: Number, Args: []*Expr{c.typed(n.Node, Number)}, Pos: c.pos(n)}
	case "+":
		return c.typed(n.Node, Number)
	}
	return c.unsupported(n, fmt.Sprintf("%q", n.Operator))
}

func (c exprChecker) binary(n *ast.BinaryNode) *Expr {
	op, ok := binaryOps[n.Operator]
	if !ok {
		return c.unsupported(n, fmt.Sprintf("%q", n.Operator))
	}
	left, right := c.check(n.Left), c.check(n.Right)
	operand, result := Number, Bool
	switch op {
	case OpAll, OpAny:
		operand = Bool
	case OpAdd, OpSub, OpMul, OpDiv:
		result = Number
	case OpEq, OpNe:
		operand = left.Type
		if left.Op == OpBoard {
			operand = right.Type
		}
	default: // the other comparisons take numbers
	}
	args := []*Expr{c.coerce(n.Left, left, operand), c.coerce(n.Right, right, operand)}
	return &Expr{Op: op, Type: result, Args: args, Pos: c.pos(n)}
}

// dottedName reads a.b.c as one name.
func dottedName(n ast.Node) (string, bool) {
	switch n := n.(type) {
	case *ast.IdentifierNode:
		return n.Value, true
	case *ast.MemberNode:
		owner, ok := dottedName(n.Node)
		if field, isText := n.Property.(*ast.StringNode); ok && isText && !n.Optional {
			return owner + "." + field.Value, true
		}
	}
	return "", false
}

// name resolves a param, a blackboard key or a sensor.
func (c exprChecker) name(n ast.Node, name string, args []ast.Node) *Expr {
	if param, ok := strings.CutPrefix(name, "self."); ok && len(args) == 0 && c.scope.source.Param(param) != nil {
		return c.param(n, param)
	}
	if key, ok := boardKey(name); ok && len(args) == 0 {
		return &Expr{Op: OpBoard, Type: Number, Key: key, Pos: c.pos(n)}
	}
	sensor := c.catalog.Sensor(name)
	if c.scope.seesHidden() {
		sensor = c.catalog.OwnSensor(name)
	}
	switch {
	case sensor == nil:
		c.unknownName(n, name)
	case sensor.Arg == None && len(args) > 0:
		c.fail(n, "%s takes no argument", name)
	case sensor.Arg != None && len(args) != 1:
		c.fail(n, "%s takes one argument, %s", name, sensor.Arg)
	default:
		e := &Expr{Op: OpRead, Type: sensor.Type, Sensor: sensor, Pos: c.pos(n)}
		for _, arg := range args {
			e.Args = append(e.Args, c.typed(arg, sensor.Arg))
		}
		return e
	}
	return &Expr{}
}

func (c exprChecker) param(n ast.Node, name string) *Expr {
	written := c.scope.value(name)
	if written == nil {
		return &Expr{} // its declaration or override is at fault, and says so
	}
	value := ValueOf(written)
	if value.Type == None {
		c.fail(n, "the param %q is a list, which an expression cannot use", name)
		return &Expr{}
	}
	return &Expr{Op: OpConst, Type: value.Type, Value: value, Label: "self." + name, Pos: written.Pos}
}

func (c exprChecker) unknownName(n ast.Node, name string) {
	f := c.fail(n, "%.60q is neither a param nor a sensor of the vocabulary %q", name, c.catalog.Name)
	bare := strings.TrimPrefix(name, "self.")
	switch {
	case c.scope.source.Param(bare) != nil || c.catalog.Sensor("self."+bare) != nil:
		f.Hint("did you mean %q?", "self."+bare)
	case c.catalog.Sensor(bare) != nil:
		f.Hint("did you mean %q?", bare)
	default:
		f.SuggestFrom(name, func() []string {
			return append(names(c.scope.source.Params, func(p *Param) string { return "self." + p.Name }), c.catalog.SensorNames()...)
		})
	}
}

func (c exprChecker) at(character int) document.Pos {
	runes := []rune(c.text.Text)
	offset := len(string(runes[:max(min(character, len(runes)), 0)]))
	return c.text.TextMap().Span(offset, offset)
}
