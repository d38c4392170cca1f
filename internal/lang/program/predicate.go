package program

import (
	"slices"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/shape"
)

// Predicate is a condition written as an object, such as {chance: 0.5}.
type Predicate struct {
	// Fields are its keys. The first gives the predicate its name.
	Fields []shape.Field
	// Lower says what it means, given an object that has passed the check of
	// its fields.
	Lower func(b Builder, n *document.Node) *Expr
}

// Name is the key that marks the predicate.
func (p *Predicate) Name() string { return p.Fields[0].Name }

// Builder makes the parts of an Expr for a Predicate.
type Builder struct {
	r   *resolver
	pos document.Pos
}

// Const is the value of a scalar node.
func (b Builder) Const(n *document.Node) *Expr { return b.r.constant(n) }

// Read is a sensor's value; arg is for one that takes an argument.
func (b Builder) Read(sensor string, arg ...*Expr) *Expr {
	s := b.r.catalog.OwnSensor(sensor)
	return &Expr{Op: OpRead, Type: s.Type, Sensor: s, Args: arg, Pos: b.pos}
}

// Test is a boolean operation on args.
func (b Builder) Test(op Op, args ...*Expr) *Expr {
	if (op == OpAll || op == OpAny) && len(args) == 1 {
		return args[0]
	}
	return &Expr{Op: op, Type: Bool, Args: args, Pos: b.pos}
}

// Bounds tests subject against those of gt, lt and eq that n has.
func (b Builder) Bounds(n *document.Node, subject func(Type) *Expr) []*Expr {
	var tests []*Expr
	for i, key := range []string{"gt", "lt", "eq"} {
		if bound := n.Get(key); bound != nil {
			value := b.Const(bound)
			tests = append(tests, b.Test([]Op{OpGt, OpLt, OpEq}[i], subject(value.Type), value))
		}
	}
	return tests
}

// Blame picks the place for a fault that lies between several values: the one
// from the latest layer of overrides, else the first.
func (b Builder) Blame(values ...*document.Node) document.Pos {
	for _, layer := range slices.Backward(b.r.Program.overrides) {
		for _, m := range layer.Entries() {
			if slices.ContainsFunc(values, func(v *document.Node) bool { return v.Pos == m.Value.Pos }) {
				return m.Value.Pos
			}
		}
	}
	return values[0].Pos
}

// Fail reports an error, and returns what stands for the predicate then.
func (b Builder) Fail(pos document.Pos, code, message, fix string) *Expr {
	b.r.report.Error(pos, code, "%s", message).Fix = fix
	return &Expr{}
}

var (
	conditionShape = &shape.Shape{Ref: "condition"}
	numberShape    = Number.Shape()
	textShape      = Text.Shape()
	scalarShape    = &shape.Shape{Type: shape.OneOf, Options: []*shape.Shape{numberShape, textShape, Bool.Shape()}}
)

func commonPredicates() []*Predicate {
	combine := func(name, doc string, op Op) *Predicate {
		return &Predicate{
			Fields: []shape.Field{{Name: name, Doc: doc, Required: true, Shape: &shape.Shape{Type: shape.List, Elem: conditionShape}}},
			Lower: func(b Builder, n *document.Node) *Expr {
				var operands []*Expr
				for _, item := range n.Get(name).Items {
					operands = append(operands, b.r.condition(item))
				}
				return b.Test(op, operands...)
			},
		}
	}
	probability := &shape.Shape{Type: shape.Number, Range: &shape.Range{Max: 1, Code: "ChanceOutOfRange"}}
	return []*Predicate{
		combine("all", "Holds when every condition does. Stops at the first that does not.", OpAll),
		combine("any", "Holds when some condition does. Stops at the first that does.", OpAny),
		{
			Fields: []shape.Field{{Name: "not", Doc: "Holds when the condition does not.", Required: true, Shape: conditionShape}},
			Lower:  func(b Builder, n *document.Node) *Expr { return b.Test(OpNot, b.r.condition(n.Get("not"))) },
		},
		{
			Fields: []shape.Field{{Name: "chance", Doc: "Holds with this probability, rolled afresh each time it is looked at.", Required: true, Shape: probability}},
			Lower:  func(b Builder, n *document.Node) *Expr { return b.Test(OpChance, b.Const(n.Get("chance"))) },
		},
		{
			Fields: []shape.Field{
				{Name: "bb", Doc: "Holds when the blackboard has this key and every given bound holds.", Required: true, Shape: boardName},
				{Name: "gt", Doc: "The value is above this.", Shape: numberShape},
				{Name: "lt", Doc: "The value is below this.", Shape: numberShape},
				{Name: "eq", Doc: "The value equals this.", Shape: scalarShape},
			},
			Lower: lowerBlackboard,
		},
	}
}

func lowerBlackboard(b Builder, n *document.Node) *Expr {
	key := n.GetText("bb")
	has := &Expr{Op: OpHas, Type: Bool, Key: key, Pos: b.pos}
	bounds := b.Bounds(n, func(t Type) *Expr {
		has.Value.Type = t
		return &Expr{Op: OpBoard, Type: t, Key: key, Pos: b.pos}
	})
	return b.Test(OpAll, append([]*Expr{has}, bounds...)...)
}

// condition reads a predicate object or an expression string.
func (r *resolver) condition(n *document.Node) *Expr {
	n = r.substitute(n)
	if n == nil || !r.spendOperands(1, n.Pos) {
		return &Expr{}
	}
	switch n.Kind {
	case document.String:
		return r.expression(n, Bool)
	case document.Bool:
		return r.constant(n)
	case document.Object:
		return r.predicate(n)
	default:
		f := r.report.Error(n.Pos, "WrongType", "a condition must be an object or an expression, not %s", n.Describe())
		if n.Kind == document.List {
			f.Hint("join several with {all: [...]} or {any: [...]}")
		}
		return &Expr{}
	}
}

func (r *resolver) predicate(n *document.Node) *Expr {
	forms := r.catalog.Predicates
	i := formOf(n, len(forms), func(i int) []shape.Field { return forms[i].Fields })
	if i < 0 {
		r.unknownPredicate(n)
		return &Expr{}
	}
	checked, whole := r.checkFields(n, forms[i].Fields, forms[i].Name())
	if !whole {
		return &Expr{}
	}
	e := forms[i].Lower(Builder{r, n.Pos}, checked)
	for _, m := range n.Members {
		if e.Op == OpAll && len(e.Args) == 0 && m.Value.Is(document.Null) && !m.Value.IsBlank() {
			r.report.Warn(m.KeyPos, "EmptyValue", "%.60s is null, so the condition always holds", m.Key).Hint("give it a value")
		}
	}
	return e
}

func (r *resolver) unknownPredicate(n *document.Node) {
	known := names(r.catalog.Predicates, (*Predicate).Name)
	key := r.unknownForm(n, known)
	if key == nil {
		r.report.Error(n.Pos, "UnknownPredicate", "the condition is empty").Suggest("", known)
		return
	}
	f := r.report.Error(key.KeyPos, "UnknownPredicate", "%.60q is not a predicate of the vocabulary %q", key.Key, r.catalog.Name)
	if r.catalog.Sensor(key.Key) != nil {
		f.Hint("it is a sensor: use it in an expression string")
	} else {
		f.Suggest(key.Key, known)
	}
}

// formOf finds which of count forms, each marked by its first field, n has.
func formOf(n *document.Node, count int, fields func(int) []shape.Field) int {
	for _, m := range n.Members {
		for i := range count {
			if fields(i)[0].Name == m.Key {
				return i
			}
		}
	}
	return -1
}

// unknownForm picks the key to blame in an object that has no known form: one
// that is nearly a known name, else the first that is not just a modifier.
func (r *resolver) unknownForm(n *document.Node, known []string) *document.Member {
	modifiers := r.modifiers()
	var blamed *document.Member
	for i, m := range n.Members[:min(len(n.Members), len(modifiers)+1)] {
		if slices.Contains(modifiers, m.Key) {
			continue
		}
		if _, near := document.Closest(m.Key, known); near {
			return &n.Members[i]
		}
		if blamed == nil {
			blamed = &n.Members[i]
		}
	}
	if blamed == nil && len(n.Members) > 0 {
		return &n.Members[0]
	}
	return blamed
}

// modifiers lists the keys that stand beside the one that marks a node or a predicate.
func (r *resolver) modifiers() []string {
	var fields []shape.Field
	for _, form := range NodeForms {
		fields = append(fields, form.Fields[1:]...)
	}
	for _, predicate := range r.catalog.Predicates {
		fields = append(fields, predicate.Fields[1:]...)
	}
	keys := names(fields, func(f shape.Field) string { return f.Name })
	slices.Sort(keys)
	return slices.Compact(keys)
}
