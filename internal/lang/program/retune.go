package program

import (
	"cmp"
	"iter"
	"math"
	"slices"

	"github.com/instinct/instinct/internal/lang/document"
)

// paramUses is where Resolve met each param, so that another tuning need read only those places again.
type paramUses struct {
	scopes    []scopeUse // in the order of entering
	leaves    []leafUse  // in the order of reading
	elsewhere []string   // the params that are read outside any condition or call
	warned    bool       // perhaps of a param's text, at the place where that was given
}

type scopeUse struct {
	source *Source
	args   *document.Node
	parent int              // its index in scopes; -1 for the outermost
	values []*document.Node // beside source.Params
}

// leafUse is a node's condition or call that reads some params.
type leafUse struct {
	node    *Node
	doc     *document.Node
	scope   int
	outside bool
	params  []string
}

// leaf is what a tuning has in place of a node's Cond or Action.
type leaf struct {
	cond *Expr
	call *Call
}

// noteUse records that a param has been read.
func (r *resolver) noteUse(name string) {
	list := &r.found.elsewhere
	if r.inLeaf != nil {
		list = &r.inLeaf.params
	}
	if !slices.Contains(*list, name) {
		*list = append(*list, name)
	}
}

// beginLeaf has the params that are read until end is called count as those of the node's condition or call.
func (r *resolver) beginLeaf(n *Node, doc *document.Node) (end func()) {
	r.inLeaf = &leafUse{node: n, doc: doc, scope: r.scope.index, outside: r.scope.outside}
	return func() {
		if len(r.inLeaf.params) > 0 {
			r.found.leaves = append(r.found.leaves, *r.inLeaf)
		}
		r.inLeaf = nil
	}
}

func (r *resolver) readCond(n *Node, doc *document.Node) {
	defer r.beginLeaf(n, doc)()
	n.Cond = r.condition(doc)
}

// CondOf is a node's condition with this program's params. The node's own has the same
// form and text, but may hold the numbers and booleans of another tuning; see Retuned.
func (p *Program) CondOf(n *Node) *Expr { return cmp.Or(p.own[n].cond, n.Cond) }

// CallOf is CondOf for a node's Action.
func (p *Program) CallOf(n *Node) *Call { return cmp.Or(p.own[n].call, n.Action) }

// ExprsOf is CondOf for all that Node.Exprs lists.
func (p *Program) ExprsOf(n *Node) []*Expr {
	own := *n
	own.Cond, own.Action = p.CondOf(n), p.CallOf(n)
	return own.Exprs()
}

// OwnLeaves yields the nodes whose condition or call is not the one that they hold, in a fixed order.
func (p *Program) OwnLeaves() iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		for _, use := range p.uses.leaves {
			if _, isOwn := p.own[use.node]; isOwn && !yield(use.node) {
				return
			}
		}
	}
}

// WithConds is the program with these conditions as its only own leaves.
func (p *Program) WithConds(conds map[*Node]*Expr) *Program {
	changed := *p
	changed.own = map[*Node]leaf{}
	for n, cond := range conds {
		changed.own[n] = leaf{cond: cond}
	}
	return &changed
}

// Retuned is the program, which must have no errors, with other overrides in place of its own. It shares
// p's nodes, and holds only the conditions and calls that differ. It returns nil if more than numbers and
// booleans in those would differ, or if there is anything to report; Resolve must then be used.
func (p *Program) Retuned(overrides []*document.Node) *Program {
	tuned := *p
	tuned.overrides, tuned.Params, tuned.own = overrides, make([]Setting, 0, len(p.Params)), map[*Node]leaf{}
	var report document.Report
	r := newResolver(&tuned, &report)
	scopes, changed, ok := r.enterAgain(p.uses)
	isChanged := func(name string) bool { return changed[name] }
	if !ok || slices.ContainsFunc(p.uses.elsewhere, isChanged) {
		return nil
	}
	for _, use := range p.uses.leaves {
		if !slices.ContainsFunc(use.params, isChanged) {
			continue
		}
		r.scope = scopes[use.scope]
		r.scope.outside = use.outside
		if tuned.own[use.node], ok = r.readAgain(use); !ok {
			return nil
		}
	}
	if r.checkOverrides(); len(report.Findings()) > 0 {
		return nil
	}
	return &tuned
}

// readAgain reads a leaf, and reports whether it has kept its form, which keys and identities follow.
// A predicate may lower to another form for another value, and a structured argument spells its values out.
func (r *resolver) readAgain(use leafUse) (leaf, bool) {
	var read Node
	if use.node.Cond != nil {
		r.readCond(&read, use.doc)
		return leaf{cond: read.Cond}, sameForm(read.Cond, use.node.Cond)
	}
	r.action(&read, use.doc)
	return leaf{call: read.Action}, read.Action != nil && slices.EqualFunc(read.Action.Given, use.node.Action.Given, sameForm)
}

func sameForm(a, b *Expr) bool {
	return a == b || a != nil && b != nil && a.Value.Text == b.Value.Text && a.String() == b.String()
}

// enterAgain makes the scopes anew, and names the params whose values differ in any of them.
// It gives up if one of those is at fault, or is neither a number nor a boolean. After a warning
// it also gives up on the same text from another place, which may be due the same warning.
func (r *resolver) enterAgain(before *paramUses) (scopes []*scope, changed map[string]bool, ok bool) {
	changed = map[string]bool{}
	for _, old := range before.scopes {
		if r.scope = nil; old.parent >= 0 {
			r.scope = scopes[old.parent]
		}
		r.enter(old.source, old.args)
		scopes = append(scopes, r.scope)
		for i, param := range old.source.Params {
			switch was, is := old.values[i], r.scope.value(param.Name); {
			case was == is:
			case is.Is(document.Number), is.Is(document.Bool):
				differs := math.Float64bits(was.Number) != math.Float64bits(is.Number) || was.Bool != is.Bool
				changed[param.Name] = changed[param.Name] || differs
			case is == nil || before.warned || was.String() != is.String():
				return nil, nil, false
			}
		}
	}
	return scopes, changed, true
}
