package program

import (
	"math"
	"slices"

	"github.com/instinct/instinct/internal/lang/document"
)

// paramUses is where Resolve met each param, so that another tuning need read only those places again.
type paramUses struct {
	scopes     []scopeUse // in the order of entering
	conditions []conditionUse
	elsewhere  []string // the params that are read outside any condition
}

type scopeUse struct {
	source *Source
	args   *document.Node
	parent int              // its index in scopes; -1 for the outermost
	values []*document.Node // beside source.Params
}

type conditionUse struct {
	node    *Node
	doc     *document.Node
	scope   int
	outside bool
	params  []string
}

// noteUse records that a param has been read.
func (r *resolver) noteUse(name string) {
	list := &r.found.elsewhere
	if r.inCondition != nil {
		list = &r.inCondition.params
	}
	if !slices.Contains(*list, name) {
		*list = append(*list, name)
	}
}

// readCond reads the condition of a node.
func (r *resolver) readCond(n *Node, doc *document.Node) {
	use := conditionUse{node: n, doc: doc, scope: r.scope.index, outside: r.scope.outside}
	r.inCondition = &use
	n.Cond = r.condition(doc)
	r.inCondition = nil
	if len(use.params) > 0 {
		r.found.conditions = append(r.found.conditions, use)
	}
}

// CondOf is a node's condition with this program's params. The node's own has the same
// form and text, but may hold the values of another tuning; see Retuned.
func (p *Program) CondOf(n *Node) *Expr {
	if own := p.conds[n]; own != nil {
		return own
	}
	return n.Cond
}

// MapOwnConds is the program with each condition that Retuned has given it passed through change, in a fixed order.
func (p *Program) MapOwnConds(change func(*Node, *Expr) *Expr) *Program {
	changed := *p
	changed.conds = make(map[*Node]*Expr, len(p.conds))
	for _, use := range p.uses.conditions {
		if own := p.conds[use.node]; own != nil {
			changed.conds[use.node] = change(use.node, own)
		}
	}
	return &changed
}

// Retuned is the program, which must have no errors, with other overrides in place of its own.
// It shares p's nodes, and holds only the conditions that differ. It returns nil if more than numbers
// and booleans in conditions would differ, or if there is anything to report; Resolve must then be used.
func (p *Program) Retuned(overrides []*document.Node) *Program {
	tuned := *p
	tuned.overrides, tuned.Params, tuned.conds = overrides, make([]Setting, 0, len(p.Params)), map[*Node]*Expr{}
	var report document.Report
	r := newResolver(&tuned, &report)
	scopes, changed, ok := r.enterAgain(p.uses.scopes)
	isChanged := func(name string) bool { return changed[name] }
	if !ok || slices.ContainsFunc(p.uses.elsewhere, isChanged) {
		return nil
	}
	for _, use := range p.uses.conditions {
		if !slices.ContainsFunc(use.params, isChanged) {
			continue
		}
		r.scope = scopes[use.scope]
		r.scope.outside = use.outside
		// A predicate may lower to another form for another value, and keys and identities follow the form.
		if tuned.conds[use.node] = r.condition(use.doc); tuned.conds[use.node].String() != use.node.Cond.String() {
			return nil
		}
	}
	if r.checkOverrides(); len(report.Findings()) > 0 {
		return nil
	}
	return &tuned
}

// enterAgain makes the scopes anew, and names the params whose values differ in any of them.
// It gives up if one of those is at fault, or is neither a number nor a boolean.
func (r *resolver) enterAgain(before []scopeUse) (scopes []*scope, changed map[string]bool, ok bool) {
	changed = map[string]bool{}
	for _, old := range before {
		if r.scope = nil; old.parent >= 0 {
			r.scope = scopes[old.parent]
		}
		r.enter(old.source, old.args)
		scopes = append(scopes, r.scope)
		for i, param := range old.source.Params {
			switch was, is := old.values[i], r.scope.value(param.Name); {
			case was == is:
			case is.Is(document.Number), is.Is(document.Bool):
				changed[param.Name] = changed[param.Name] || math.Float64bits(was.Number) != math.Float64bits(is.Number) || was.Bool != is.Bool
			case is == nil || was.String() != is.String():
				return nil, nil, false
			}
		}
	}
	return scopes, changed, true
}
