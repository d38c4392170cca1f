package engine

import (
	"math"
	"strconv"
	"strings"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/program"
)

// A fingerprint spells out what a node is, to be hashed into its identity. The
// spelling is part of the save formats: change it for a node that can already be
// written, and that node loses its state when an old save is restored.
//
// Labels look much the same, but share no code with this file, so they can be
// reworded freely. What a file could not say before may be spelt in any new way.

// fingerprint leaves out the node's name and its children. It names params and
// does not give their values, so tuning a program changes no fingerprint.
func fingerprint(n *program.Node) string {
	text := string(n.Kind)
	switch n.Kind {
	case program.Cond:
		return exprFingerprint(n.Cond)
	case program.Act, program.For:
		var args []string
		for i, e := range n.Action.Given {
			switch arg := n.Action.Args[i]; {
			case e == nil:
			case arg.Shape != nil:
				args = append(args, arg.Name+": "+documentFingerprint(n.CallDoc().Get(arg.Name)))
			default:
				args = append(args, arg.Name+": "+exprFingerprint(e))
			}
		}
		return callFingerprint(n.Action.Name, args)
	case program.Subtree:
		return text + " " + callFingerprint(n.Target.ID, memberFingerprints(n.Doc.Get("args")))
	case program.Set:
		return text + " bb." + n.BoardKey + " = " + exprFingerprint(n.Value)
	case program.Unset:
		return text + " bb." + n.BoardKey
	case program.Transition:
		return transitionFingerprint(n)
	default: // any other node is its kind and its settings
	}
	switch {
	case n.UpTo != nil || n.Forever:
		text += " " + documentFingerprint(n.Doc.Get(text))
	case n.Amount != nil:
		text += amountWords[n.Kind] + " " + exprFingerprint(n.Amount)
	case n.NoRepeat:
		text += " with no_repeat"
	}
	if n.Memory {
		text += " with memory"
	}
	return text
}

var amountWords = map[program.Kind]string{program.Utility: " margin", program.Parallel: " succeed_on", program.State: " min_dwell_s"}

func transitionFingerprint(t *program.Node) string {
	text := t.Doc.GetText("from") + " -> " + t.Doc.GetText("to")
	if t.After != "" {
		text += " after " + t.After
	}
	if when := t.Doc.Get("when"); when != nil && when.Kind != document.Null {
		text += " when " + exprFingerprint(t.Cond)
	}
	return text
}

func callFingerprint(name string, args []string) string {
	if len(args) == 0 {
		return name
	}
	return name + "(" + strings.Join(args, ", ") + ")"
}

// operatorSpellings has each operator's symbol, and its rank: a higher one binds tighter.
var operatorSpellings = map[program.Op]struct {
	symbol string
	rank   int
}{
	program.OpAny: {"||", 1}, program.OpAll: {"&&", 2}, program.OpIn: {"in", 3},
	program.OpLt: {"<", 3}, program.OpLe: {"<=", 3}, program.OpGt: {">", 3}, program.OpGe: {">=", 3},
	program.OpEq: {"==", 3}, program.OpNe: {"!=", 3},
	program.OpAdd: {"+", 4}, program.OpSub: {"-", 4}, program.OpMul: {"*", 5}, program.OpDiv: {"/", 5},
	program.OpNot: {"!", 6}, program.OpNeg: {"-", 6},
}

func exprFingerprint(e *program.Expr) string {
	outer := operatorSpellings[e.Op]
	args := make([]string, len(e.Args))
	for i, arg := range e.Args {
		args[i] = exprFingerprint(arg)
		inner, isOperator := operatorSpellings[arg.Op]
		if isOperator && (inner.rank < outer.rank || inner.rank == outer.rank && i > 0) {
			args[i] = "(" + args[i] + ")"
		}
	}
	switch e.Op {
	case program.OpConst:
		if e.Label != "" { // the param, as the file refers to it
			return e.Label
		}
		return valueFingerprint(e.Value)
	case program.OpRead:
		return callFingerprint(e.Sensor.Name, args)
	case program.OpBoard:
		return "bb." + e.Key
	case program.OpHas:
		return "has(bb." + e.Key + ")"
	case program.OpChance:
		return callFingerprint("chance", args)
	case program.OpNot, program.OpNeg:
		return outer.symbol + args[0]
	case program.OpIn:
		return args[0] + " in [" + strings.Join(args[1:], ", ") + "]"
	case program.OpAll, program.OpAny:
		if len(args) == 0 {
			return strconv.FormatBool(e.Op == program.OpAll)
		}
	case program.OpAdd, program.OpSub, program.OpMul, program.OpDiv,
		program.OpLt, program.OpLe, program.OpGt, program.OpGe, program.OpEq, program.OpNe:
	case program.OpBroken: // a program with errors is never compiled
	}
	return strings.Join(args, " "+outer.symbol+" ")
}

func valueFingerprint(v program.Value) string {
	switch v.Type {
	case program.Number:
		return numberFingerprint(v.Number)
	case program.Bool:
		return strconv.FormatBool(v.Bool)
	case program.Text:
		return "'" + v.Text + "'"
	case program.None:
	}
	return "unset"
}

func numberFingerprint(x float64) string {
	if size := math.Abs(x); size != 0 && (size < 1e-6 || size >= 1e15) {
		return strconv.FormatFloat(x, 'g', -1, 64)
	}
	return strconv.FormatFloat(x, 'f', -1, 64)
}

// documentFingerprint spells a value as it was written, such as an argument of a subtree.
func documentFingerprint(n *document.Node) string {
	switch n.Kind {
	case document.Bool:
		return strconv.FormatBool(n.Bool)
	case document.Number:
		return numberFingerprint(n.Number)
	case document.String:
		return strconv.Quote(n.Text)
	case document.List:
		items := make([]string, len(n.Items))
		for i, item := range n.Items {
			items[i] = documentFingerprint(item)
		}
		return "[" + strings.Join(items, ", ") + "]"
	case document.Object:
		return "{" + strings.Join(memberFingerprints(n), ", ") + "}"
	case document.Null:
	}
	return "null"
}

func memberFingerprints(object *document.Node) []string {
	var members []string
	for _, m := range object.Entries() {
		members = append(members, m.Key+": "+documentFingerprint(m.Value))
	}
	return members
}
