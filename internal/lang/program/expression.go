package program

import (
	"regexp"
	"strings"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/syntax"
)

// MaxExpressionBytes bounds one expression string, and with it the parser's
// recursion.
const MaxExpressionBytes = 4096

var binaryOps = map[string]Op{
	"&&": OpAll, "||": OpAny, "+": OpAdd, "-": OpSub, "*": OpMul, "/": OpDiv,
	"<": OpLt, "<=": OpLe, ">": OpGt, ">=": OpGe, "==": OpEq, "!=": OpNe,
}

// expressionTraps are the usual causes of a syntax error.
var expressionTraps = []struct {
	pattern *regexp.Regexp
	fix     string
}{
	{regexp.MustCompile(`[^=!<>]=[^=]`), "compare with ==, <= or >="},
	{regexp.MustCompile(`[^&]&[^&]|[^|]\|[^|]`), "join conditions with && or ||"},
}

// expression parses and checks the expression in text, whose value must have
// the type want.
func (r *resolver) expression(text *document.Node, want Type) *Expr {
	if len(text.Text) > MaxExpressionBytes {
		r.report.Error(text.Pos, "LimitExceeded", "the expression is longer than %d bytes", MaxExpressionBytes)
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
	c, tree := exprChecker{r, text.TextMap()}, syntax.Parse(text.Text)
	if tree.Error != nil {
		c.syntaxError(tree.Error, text.Text)
		return &Expr{}
	}
	for _, comment := range tree.Comments {
		r.report.Warn(c.at(comment), "CommentInExpression", "%.60q is read as a comment, and has no effect", text.Text[comment.Start:comment.End]).
			Hint("divide with a single /, and put a comment outside the expression")
	}
	return c.typed(tree.Root, want)
}

// exprChecker turns the parser's tree into an Expr.
type exprChecker struct {
	*resolver
	places document.TextMap
}

func (c exprChecker) at(span syntax.Span) document.Pos { return c.places.Span(span.Start, span.End) }

func (c exprChecker) syntaxError(e *syntax.Error, source string) {
	pos := c.at(e.Span)
	if e.Foreign {
		f := c.report.Error(pos, "BadExpression", "%s", e.Message).Hint("it has names, numbers, 'texts', && || !, comparisons, + - * / and parentheses")
		if e.Instead != "" {
			f.Hint("write %s", e.Instead).OfferWords(source[e.Span.Start:e.Span.End], e.Instead)
		}
		return
	}
	f := c.report.Error(pos, "BadExpression", "cannot read the expression: %s", e.Message)
	_, f.Fix = document.CommaFix(source)
	for _, trap := range expressionTraps {
		if f.Fix == "" && trap.pattern.MatchString(source) {
			f.Fix = trap.fix
		}
	}
}

func (c exprChecker) fail(n *syntax.Node, format string, args ...any) *document.Finding {
	return c.report.Error(c.at(n.Span), "BadExpression", format, args...)
}

// typed checks n and that it has the type want; None takes any.
func (c exprChecker) typed(n *syntax.Node, want Type) *Expr {
	return c.coerce(n, c.check(n), want)
}

func (c exprChecker) check(n *syntax.Node) *Expr {
	constant := func(v Value) *Expr { return &Expr{Op: OpConst, Type: v.Type, Value: v, Pos: c.at(n.Span)} }
	switch n.Kind {
	case syntax.Number:
		return constant(Value{Type: Number, Number: n.Number})
	case syntax.Bool:
		return constant(Value{Type: Bool, Bool: n.Text == "true"})
	case syntax.Text:
		return constant(Value{Type: Text, Text: n.Text})
	case syntax.Unary:
		return c.unary(n)
	case syntax.Binary:
		return c.binary(n)
	case syntax.Name:
		return c.name(n, n.Text, n.Args)
	case syntax.Bad: // only in a tree with an error
	}
	return &Expr{}
}

func (c exprChecker) unary(n *syntax.Node) *Expr {
	switch n.Text {
	case "!":
		return &Expr{Op: OpNot, Type: Bool, Args: []*Expr{c.typed(n.Args[0], Bool)}, Pos: c.at(n.Span)}
	case "-":
		return &Expr{Op: OpNeg, Type: Number, Args: []*Expr{c.typed(n.Args[0], Number)}, Pos: c.at(n.Span)}
	}
	return c.typed(n.Args[0], Number)
}

func (c exprChecker) coerce(n *syntax.Node, e *Expr, want Type) *Expr {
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

func (c exprChecker) binary(n *syntax.Node) *Expr {
	op := binaryOps[n.Text]
	left, right := c.check(n.Args[0]), c.check(n.Args[1])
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
	args := []*Expr{c.coerce(n.Args[0], left, operand), c.coerce(n.Args[1], right, operand)}
	return &Expr{Op: op, Type: result, Args: args, Pos: c.at(n.Span)}
}

// name resolves a param, a blackboard key or a sensor.
func (c exprChecker) name(n *syntax.Node, name string, args []*syntax.Node) *Expr {
	if param, ok := strings.CutPrefix(name, "self."); ok && len(args) == 0 && c.scope.source.Param(param) != nil {
		return c.param(n, param)
	}
	if key, ok := boardKey(name); ok && len(args) == 0 {
		return &Expr{Op: OpBoard, Type: Number, Key: key, Pos: c.at(n.Span)}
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
		e := &Expr{Op: OpRead, Type: sensor.Type, Sensor: sensor, Pos: c.at(n.Span)}
		for _, arg := range args {
			e.Args = append(e.Args, c.typed(arg, sensor.Arg))
		}
		return e
	}
	return &Expr{}
}

func (c exprChecker) param(n *syntax.Node, name string) *Expr {
	c.noteUse(name)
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

func (c exprChecker) unknownName(n *syntax.Node, name string) {
	f := c.fail(n, "%.60q is neither a param nor a sensor of the vocabulary %q", name, c.catalog.Name)
	bare := strings.TrimPrefix(name, "self.")
	switch {
	case c.scope.source.Param(bare) != nil || c.catalog.Sensor("self."+bare) != nil:
		f.Hint("did you mean %q?", "self."+bare).OfferWords(name, "self."+bare)
	case c.catalog.Sensor(bare) != nil:
		f.Hint("did you mean %q?", bare).OfferWords(name, bare)
	default:
		f.SuggestFrom(name, func() []string {
			return append(names(c.scope.source.Params, func(p *Param) string { return "self." + p.Name }), c.catalog.SensorNames()...)
		})
	}
}
