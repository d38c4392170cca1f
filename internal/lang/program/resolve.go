package program

import (
	"maps"
	"math"
	"slices"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/shape"
)

// Library is where a program finds its subtrees.
type Library interface {
	// Find returns the program with that id, or nil.
	Find(id string) *Source
	// IDs lists the programs, for suggestions.
	IDs() []string
}

// resolver holds the state of one call of Resolve.
type resolver struct {
	*Program
	catalog   *Catalog
	report    *document.Report
	scope     *scope
	overrides map[string]*document.Node
	labels    map[*document.Node]string // "${name}", for values that were substituted
	declared  map[string]*Param         // Program.Params, by name
	limits

	found  paramUses
	inLeaf *leafUse // the one that is being read
}

// Resolve reads the body of a program. Overrides are objects of param values;
// a later one wins, and nil ones are passed over. It reports every fault that
// it meets, and returns nil if there is no program even to lint.
func Resolve(source *Source, catalog *Catalog, library Library, overrides []*document.Node, routines []Routine, report *document.Report) *Program {
	report.Add(source.Findings...)
	if source.Unusable {
		return nil
	}
	p := &Program{Source: source, Catalog: catalog, overrides: overrides, routines: routines, library: library}
	r, warnings := newResolver(p, report), report.Warnings()
	if !r.sameVocabulary(source) || !r.withinLimits() {
		return nil
	}
	r.enter(source, nil)
	if source.Kind == "fsm" {
		p.Root = r.machine(source.body)
	} else {
		p.Root = r.node(source.body.Get("root"), nil)
	}
	for _, routine := range routines {
		r.routine(routine)
	}
	if r.exceeded {
		return nil
	}
	r.checkOverrides()
	assignKeys(p)
	r.found.warned = report.Warnings() > warnings
	p.uses = new(r.found)
	return p
}

// Override resolves the program again, with more overrides on top.
func (p *Program) Override(overrides []*document.Node, report *document.Report) *Program {
	return Resolve(p.Source, p.Catalog, p.library, slices.Concat(p.overrides, overrides), p.routines, report)
}

// Overrides lists the layers of values that the program was resolved with.
func (p *Program) Overrides() []*document.Node { return p.overrides }

// Condition reads a condition that stands outside the program, but sees its
// params and vocabulary.
func (p *Program) Condition(n *document.Node, report *document.Report) *Expr {
	return p.outside(report).condition(n)
}

// Number is Condition for a number, or an expression that gives one.
func (p *Program) Number(n *document.Node, report *document.Report) *Expr {
	r := p.outside(report)
	checked := shape.Checker{Report: report, Replace: r.substitute}.Check(n, numberOrExpression(math.Inf(-1)), "the value")
	if e, _ := r.argument(checked, Number); e != nil {
		return e
	}
	return &Expr{}
}

// outside returns a resolver for what stands outside the program, and leaves that as it is.
func (p *Program) outside(report *document.Report) *resolver {
	scratch := *p
	scratch.Params = nil
	r := newResolver(&scratch, report)
	r.enter(p.Source, nil)
	r.scope.outside = true
	return r
}

func newResolver(p *Program, report *document.Report) *resolver {
	r := &resolver{
		Program: p, catalog: p.Catalog, report: report, overrides: map[string]*document.Node{},
		labels: map[*document.Node]string{}, declared: map[string]*Param{},
	}
	for _, layer := range p.overrides {
		if layer != nil && layer.Kind != document.Object && layer.Kind != document.Null {
			shape.WrongType(report, layer, "params", &shape.Shape{Type: shape.Map})
		}
		for _, m := range layer.Entries() {
			r.overrides[m.Key] = m.Value
		}
	}
	return r
}

// enter starts a use of source, and checks the values that its params get.
func (r *resolver) enter(source *Source, args *document.Node) {
	use := scopeUse{source: source, args: args, parent: -1}
	if r.scope != nil {
		use.parent = r.scope.index
	}
	r.scope = &scope{source: source, parent: r.scope, index: len(r.found.scopes), r: r, values: map[string]*document.Node{}}
	defer func() { r.found.scopes = append(r.found.scopes, use) }()
	if !r.spendOperands(len(source.Params)+len(args.Entries()), source.Place()) {
		return
	}
	if len(args.Entries()) > 0 {
		r.scope.args, r.scope.reached = map[string]*document.Node{}, map[string]bool{}
		for _, m := range args.Members {
			r.scope.args[m.Key] = m.Value
		}
	}
	for _, param := range source.Params {
		for outer := r.scope; outer != nil; outer = outer.parent {
			if outer.reached != nil {
				outer.reached[param.Name] = true
			}
		}
		value := r.scope.value(param.Name)
		use.values = append(use.values, value)
		if r.declared[param.Name] == nil {
			r.declared[param.Name] = param
			r.Params = append(r.Params, Setting{param, value})
		}
	}
}

// sameVocabulary refuses a program that names another vocabulary. One that
// names none takes that of whoever uses it.
func (r *resolver) sameVocabulary(source *Source) bool {
	if source.Vocabulary == "" || source.Vocabulary == r.catalog.Name {
		return true
	}
	r.report.Error(source.Doc.At("vocabulary").Pos, "WrongVocabulary", "the program %q is written for %.60q, but is used with %q",
		source.ID, source.Vocabulary, r.catalog.Name)
	return false
}

// checkOverrides looks at every override, also one that a later layer hides.
func (r *resolver) checkOverrides() {
	complete := !slices.ContainsFunc(r.Nodes, mayHideParams)
	for _, layer := range r.Program.overrides {
		for _, m := range layer.Entries() {
			switch {
			case r.declared[m.Key] == nil && complete:
				r.report.Error(m.KeyPos, "UnknownParamOverride", "the program %q has no param %.60q", r.Source.ID, m.Key).
					SuggestFrom(m.Key, func() []string { return names(r.Params, func(s Setting) string { return s.Name }) })
			case r.declared[m.Key] != nil && r.overrides[m.Key] != m.Value:
				r.declared[m.Key].admits(m.Value, r.report)
			}
		}
	}
}

// mayHideParams reports whether a broken node may have been a subtree.
func mayHideParams(n *Node) bool {
	return n.Kind == Broken && n.Doc.Get("act") == nil && !isBareAction(n.Doc)
}

// checkArgs looks, at the end of a subtree, for arguments that nothing in it took.
func (r *resolver) checkArgs(n *Node, args *document.Node) {
	for _, m := range args.Entries() {
		if !r.scope.reached[m.Key] && !r.exceeded && !slices.ContainsFunc(r.Nodes[n.Index:], mayHideParams) {
			r.report.Error(m.KeyPos, "UnknownParamOverride", "the subtree %q has no param %.60q", n.Target.ID, m.Key).
				SuggestFrom(m.Key, func() []string { return slices.Sorted(maps.Keys(r.scope.reached)) })
		}
	}
}

// checkFields checks an object, with params substituted. It returns what is
// usable, and whether that is all that was written and all that is required.
func (r *resolver) checkFields(n *document.Node, fields []shape.Field, what string) (*document.Node, bool) {
	// Stray keys count as parts, since each use of a subtree looks at them again.
	if !r.spendOperands(max(len(n.Members)-len(fields), 0), n.Pos) {
		return nil, false
	}
	checker := shape.Checker{Report: r.report, Replace: r.substitute}
	checked := checker.Check(n, &shape.Shape{Type: shape.Object, Fields: fields}, what)
	missing := func(f shape.Field) bool { return f.Required && checked.Get(f.Name) == nil }
	return checked, checked != nil && !hasStrayKey(n, checked) && !slices.ContainsFunc(fields, missing)
}

// add makes a node of what doc describes, as the last child of parent.
func (r *resolver) add(kind Kind, doc *document.Node, parent *Node) *Node {
	n := &Node{Kind: kind, Index: len(r.Nodes), Pos: r.scope.source.Place(), Doc: doc, Source: r.scope.source, Parent: parent}
	if doc != nil {
		n.Pos = doc.Pos
	}
	if parent != nil {
		parent.Children = append(parent.Children, n)
	}
	r.Nodes = append(r.Nodes, n)
	return n
}

// hasStrayKey reports whether checking has dropped, and so reported, a member.
func hasStrayKey(written, checked *document.Node) bool {
	for _, m := range written.Entries() {
		if m.Value.Kind != document.Null && checked.Get(m.Key) == nil {
			return true
		}
	}
	return false
}
