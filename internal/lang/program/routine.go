package program

import "github.com/instinct/instinct/internal/lang/document"

// Routine is a further entry point of a program, which its host ticks beside the
// main tree: a creature's reaction, say. It sees the program's params, and shares its brain.
type Routine struct {
	Name    string // unique in the program
	Summary string // for people: "on timer, once"
	Doc     *document.Node
	Parts   []RoutinePart
}

// RoutinePart is one of a routine's trees. Each is ticked and stopped on its own.
type RoutinePart struct {
	Name string
	Body *document.Node // a tree node
}

// routine reads a routine, which was written outside the program's own file.
func (r *resolver) routine(written Routine) {
	r.scope.outside = true
	root := r.add(RoutineRoot, written.Doc, nil)
	root.Name, root.Summary = written.Name, written.Summary
	r.Routines = append(r.Routines, root)
	for _, part := range written.Parts {
		n := r.add(Part, part.Body, root)
		n.Name = part.Name
		r.node(part.Body, n)
	}
}

// WrittenRoutines lists the routines that the program was resolved with.
func (p *Program) WrittenRoutines() []Routine { return p.routines }

// MainNodes lists the nodes that are in no routine.
func (p *Program) MainNodes() []*Node {
	if len(p.Routines) == 0 {
		return p.Nodes
	}
	return p.Nodes[:p.Routines[0].Index]
}

// Roots lists the main root, and then the routines.
func (p *Program) Roots() []*Node { return append([]*Node{p.Root}, p.Routines...) }

// Parts lists the parts of all routines.
func (p *Program) Parts() []*Node {
	var parts []*Node
	for _, routine := range p.Routines {
		parts = append(parts, routine.Children...)
	}
	return parts
}

// Routine returns the routine that n is, or is in. It is nil in the main tree.
func (n *Node) Routine() *Node { return n.Within(RoutineRoot) }

// Within returns n or its nearest ancestor of a kind, or nil.
func (n *Node) Within(kind Kind) *Node {
	for n != nil && n.Kind != kind {
		n = n.Parent
	}
	return n
}

// IsGuard reports whether a part only tests, as a reaction's "when" does.
func (n *Node) IsGuard() bool { return n.Kind == Part && n.OnlyConditions() }

// Shown lists the children as an outline or a diagram shows them. A part that is
// just a list of steps stands for that list, which would only repeat it.
func (n *Node) Shown() []*Node {
	if n.Kind == Part && n.Children[0].IsPartsList() {
		return n.Children[0].Children
	}
	return n.Children
}

// IsPartsList reports whether n is the list of steps that its part stands for.
func (n *Node) IsPartsList() bool {
	return n.Kind == Steps && n.Name == "" && n.Parent != nil && n.Parent.Kind == Part
}
