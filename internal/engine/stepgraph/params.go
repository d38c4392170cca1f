package stepgraph

import (
	"slices"
	"strings"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/program"
)

// Params is those of a program's params that generated code can read while it runs: the
// ones that only ever stand for a value. A list is not among them, nor a param that shapes
// the program, as one does that names an action or gives a priority.
//
// The passes take such a param for a sensor. A nil *Params has none.
type Params struct {
	Settings []program.Setting
	sensors  map[string]*program.Sensor
}

// paramSlot is the slot of a sensor that stands for a param.
const paramSlot = -1

// ParamOf gives the name of the param that e reads, if it reads one.
func ParamOf(e *program.Expr) (string, bool) {
	if e.Op != program.OpRead || e.Sensor.Slot != paramSlot {
		return "", false
	}
	return program.ParamRef(e.Sensor.Name)
}

// paramUse is a param's name within one use of a program: under a subtree node, or nil for the outermost.
type paramUse struct {
	subtree *program.Node
	name    string
}

// NewParams finds the params of the main tree that can change.
func NewParams(p *program.Program) *Params {
	read, fixed := map[string]bool{}, map[string]bool{}
	unexplained := map[paramUse]int{} // how often ${name} is written, less how often it became a value
	countRefs(p.Source.Doc, nil, 1, unexplained)
	for _, n := range p.MainNodes() {
		if n.Kind == program.Subtree {
			countRefs(n.Target.Doc, n, 1, unexplained)
			countRefs(n.Doc.Get("args"), subtreeOver(n), -1, unexplained)
		}
		for _, whole := range n.Exprs() {
			for e := range whole.All() {
				use, labelled := useOf(n, e)
				if !labelled {
					continue
				}
				if strings.HasPrefix(e.Label, "${") {
					unexplained[use]--
				}
				// The values differ for a list, and if two subtrees each give the name a default of their own.
				name := use.origin()
				read[name], fixed[name] = true, fixed[name] || e.Value != program.ValueOf(p.Param(name))
			}
		}
	}
	for use, count := range unexplained {
		if count > 0 {
			fixed[use.origin()] = true
		}
	}
	params := &Params{sensors: map[string]*program.Sensor{}}
	for _, setting := range p.Params {
		if name := setting.Name; name != "" && read[name] && !fixed[name] {
			params.Settings = append(params.Settings, setting)
			params.sensors[name] = &program.Sensor{Name: "${" + name + "}", Type: program.ValueOf(setting.Value).Type, Slot: paramSlot}
		}
	}
	return params
}

func countRefs(doc *document.Node, subtree *program.Node, by int, counts map[paramUse]int) {
	if doc.Is(document.String) {
		if name, isRef := program.ParamRef(doc.Text); isRef {
			counts[paramUse{subtree, name}] += by
		}
	}
	for _, item := range doc.Each() {
		countRefs(item, subtree, by, counts)
	}
	for _, member := range doc.Entries() {
		countRefs(member.Value, subtree, by, counts)
	}
}

// subtreeOver is the subtree node through which n came into the program, or nil.
func subtreeOver(n *program.Node) *program.Node {
	for n = n.Parent; n != nil && n.Kind != program.Subtree; {
		n = n.Parent
	}
	return n
}

// useOf says which param, if any, gave a constant of the node its value.
func useOf(n *program.Node, e *program.Expr) (paramUse, bool) {
	if e.Label == "" {
		return paramUse{}, false
	}
	name, isRef := program.ParamRef(e.Label)
	if !isRef {
		name = strings.TrimPrefix(e.Label, "self.")
	}
	return paramUse{subtreeOver(n), name}, true
}

// origin follows the args of subtrees outwards, to the param that an override would have
// to name. It is "" if an argument gives the value outright.
func (use paramUse) origin() string {
	name := use.name
	for n := use.subtree; n != nil; n = subtreeOver(n) {
		arg := n.Doc.Get("args").Get(name)
		if arg == nil || arg.Is(document.Null) {
			continue
		}
		outer, isRef := program.ParamRef(arg.Text)
		if !isRef {
			return ""
		}
		name = outer
	}
	return name
}

// Fold works out all in an expression of the node that depends on no sensor and on none of the params.
func (p *Params) Fold(n *program.Node, e *program.Expr) *program.Expr {
	if p == nil {
		return e.Folded()
	}
	return p.lift(n, e).Folded()
}

// lift copies e, with a read in place of each constant that one of the params gave.
func (p *Params) lift(n *program.Node, e *program.Expr) *program.Expr {
	if use, labelled := useOf(n, e); labelled && p.sensors[use.origin()] != nil {
		return &program.Expr{Op: program.OpRead, Type: e.Type, Sensor: p.sensors[use.origin()]}
	}
	out := *e
	out.Args = slices.Clone(e.Args)
	for i, arg := range e.Args {
		out.Args[i] = p.lift(n, arg)
	}
	return &out
}
