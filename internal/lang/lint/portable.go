package lint

import (
	"cmp"
	"slices"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/program"
)

// portableKeys are all the keys that speeeecies/behavior has at the top of a
// file, and in a node, a state or a transition.
var portableKeys = []string{
	"format", "schema_version", "id", "kind", "description", "params", "root", "initial", "states", "transitions",
	"selector", "sequence", "parallel", "succeed_on", "inverter", "succeeder", "repeat", "cooldown_s", "timeout_s", "child",
	"cond", "act", "subtree", "action", "min_dwell_s", "from", "to", "when", "priority",
}

// checkPortable finds what other readers of the public format would refuse.
func checkPortable(p *program.Program, report *document.Report) {
	source := p.Source
	if source.Format != program.PortableFormat {
		return
	}
	var flag flagger = func(pos document.Pos, what string) {
		report.Warn(pos, "NotPortable", "%s is not part of %s", what, program.PortableFormat).
			Hint("do without it, or change the format to %s", program.Format)
	}
	for _, m := range source.Doc.Get("params").Entries() {
		if kind := m.Value.Kind; kind == document.Object || kind == document.List || kind == document.Bool {
			flag(m.Value.Pos, "a param that is not a plain number or text")
		}
	}
	ours := ownKeys(source.Kind)
	keys := func(doc *document.Node) {
		for _, m := range doc.Entries() {
			if slices.Contains(ours, m.Key) && !slices.Contains(portableKeys, m.Key) {
				flag(m.KeyPos, `"`+m.Key+`"`)
			}
		}
	}
	keys(source.Doc)
	flag.header(source)
	for _, n := range p.MainNodes() {
		if n.Source != source || n.Kind == program.Machine {
			continue
		}
		flag.names(n)
		if n.Doc.Get("do") == nil {
			keys(n.Doc)
		} else if n.Parent == nil || n.Parent.Doc.Get("action") != n.Doc {
			flag(n.Pos, `an action without "act"`)
		}
		if written := n.Doc.Get(string(n.Kind)); n.Forever {
			flag(written.Pos, `"forever"`)
		} else if n.Amount != nil && (n.TimeVaries() || isExpression(written)) {
			flag(n.Doc.At(string(n.Kind)).Pos, "a time that is not a plain number")
		}
		for _, key := range []string{"cond", "when"} {
			flagExpressions(n.Doc.Get(key), flag)
		}
		for _, option := range slices.Concat(n.Doc.Get(string(program.Random)).Each(), n.Doc.Get(string(program.Utility)).Each()) {
			if value := cmp.Or(option.Get("weight"), option.Get("score")); isExpression(value) {
				flag(value.Pos, "an expression")
			}
		}
		for i := 0; n.Action != nil && i < len(n.Action.Given); i++ {
			if n.Action.Computed[i] {
				flag(n.CallDoc().At(n.Action.Args[i].Name).Pos, "an expression")
			}
		}
	}
}

// ownKeys lists the keys that Instinct reads. Any other has an error already.
func ownKeys(kind string) []string {
	fields := slices.Concat(program.FileShape(kind).Fields, program.StateFields, program.TransitionFields)
	for _, form := range program.NodeForms {
		fields = append(fields, form.Fields...)
	}
	keys := make([]string, len(fields))
	for i, field := range fields {
		keys[i] = field.Name
	}
	return keys
}

func isExpression(value *document.Node) bool {
	if !value.Is(document.String) {
		return false
	}
	_, isParam := program.ParamRef(value.Text)
	return !isParam
}

func flagExpressions(condition *document.Node, flag func(document.Pos, string)) {
	if condition == nil {
		return
	}
	if condition.Is(document.String) || condition.Is(document.Bool) {
		flag(condition.Pos, "an expression")
	}
	for _, operand := range slices.Concat(condition.Get("all").Each(), condition.Get("any").Each(), []*document.Node{condition.Get("not")}) {
		flagExpressions(operand, flag)
	}
}
