package program

import (
	"iter"

	"github.com/instinct/instinct/internal/lang/document"
)

// Program is a Source with its params filled in and its subtrees inlined.
// Where errors were reported it has Broken nodes, and serves only for lint.
type Program struct {
	Source  *Source
	Catalog *Catalog
	Root    *Node
	Nodes   []*Node // all, parents first, and those of routines last
	// Routines has a node for each routine, whose children are its parts.
	Routines []*Node
	// Params are those of the program and of the subtrees that it reaches,
	// the outermost declaration of each name.
	Params []Setting
	// Subtrees are the programs inlined, each once.
	Subtrees []*Source

	// Of a state machine.
	States      []*Node
	Transitions []*Node // in file order
	Initial     *Node

	overrides []*document.Node
	routines  []Routine
	library   Library
	uses      *paramUses
	own       map[*Node]leaf // see CondOf
}

// Setting is a param with the value that it has.
type Setting struct {
	*Param
	Value *document.Node // placed where it was given; nil if at fault
}

// Param returns the value of a param, or nil if there is none.
func (p *Program) Param(name string) *document.Node {
	for _, setting := range p.Params {
		if setting.Name == name {
			return setting.Value
		}
	}
	return nil
}

// Exprs yields every expression of the program, with the node that holds it.
// Each is yielded whole; see Expr.All for its parts.
func (p *Program) Exprs() iter.Seq2[*Node, *Expr] {
	return func(yield func(*Node, *Expr) bool) {
		for _, n := range p.Nodes {
			for _, e := range n.Exprs() {
				if !yield(n, e) {
					return
				}
			}
		}
	}
}

// ActionsUsed holds the names of the actions that its nodes call.
func (p *Program) ActionsUsed() map[string]bool {
	used := map[string]bool{}
	for _, n := range p.Nodes {
		if n.Kind == Act {
			used[n.Action.Name] = true
		}
	}
	return used
}

// Node is one node of a tree, or a part of a state machine.
type Node struct {
	Kind     Kind
	Name     string // the author's, or a state's
	Key      string // unique in the program, and stable when other parts change
	Index    int    // in Program.Nodes
	Pos      document.Pos
	Doc      *document.Node // as written
	Source   *Source        // the program that it was written in
	Parent   *Node
	Children []*Node

	// Amount is the node's number: a repeat's count, a
	// parallel's succeed_on, the seconds of a cooldown, timeout, wait or dwell,
	// a utility selector's margin. It is a constant unless TimeVaries.
	Amount   *Expr
	UpTo     *Expr // the high end of a range of seconds, of which Amount is the low one
	Memory   bool
	Forever  bool    // of a Repeat, which then has no Amount
	NoRepeat bool    // of a Random
	Summary  string  // of a RoutineRoot
	Cond     *Expr   // of a Cond or a Transition; for its values, see Program.CondOf
	Action   *Call   // of an Act or a For; likewise, see Program.CallOf
	Target   *Source // of a Subtree
	// Score is the weight or the score of a child of a Random or a Utility.
	Score    *Expr
	BoardKey string // of a Set or an Unset
	Value    *Expr  // of a Set

	// Of a Transition. From is nil for "*", as is either end if it is at fault.
	From, To *Node
	Wildcard bool
	Priority float64
	// After is "success" or "failure" for one that is looked at only when the
	// state's body has just ended so, and "" for one that is looked at before it.
	After string
}

// Call is an action with the arguments that a program gives it.
type Call struct {
	*Action
	// Given holds an expression for each of Action.Args; nil if left out.
	Given []*Expr
	// Computed marks those written as expressions. Their changing never
	// restarts the action.
	Computed []bool

	docs []*document.Node // by argument; see Doc
}

// Arg returns the expression given for an argument, or nil.
func (c *Call) Arg(name string) *Expr {
	for i, arg := range c.Args {
		if arg.Name == name {
			return c.Given[i]
		}
	}
	return nil
}

// Doc returns an argument as it was written, with params filled in. It is nil
// for one that is computed or left out.
func (c *Call) Doc(name string) *document.Node {
	for i, doc := range c.docs {
		if c.Args[i].Name == name {
			return doc
		}
	}
	return nil
}

// CallDoc is the object in which the arguments of the node's Action were written.
func (n *Node) CallDoc() *document.Node {
	if isBareAction(n.Doc) {
		return n.Doc
	}
	return n.Doc.At(string(Act))
}

// Inlined returns the node itself or, for a subtree, the root that it stands for.
func (n *Node) Inlined() *Node {
	for n.Kind == Subtree {
		n = n.Children[0]
	}
	return n
}

// Count is the node's Amount as a whole number.
func (n *Node) Count() int64 { return int64(n.Amount.Value.Number) }

// Exprs lists the expressions that the node itself holds.
func (n *Node) Exprs() []*Expr {
	all := []*Expr{n.Cond, n.Amount, n.UpTo, n.Score, n.Value}
	if n.Action != nil {
		all = append(all, n.Action.Given...)
	}
	held := all[:0]
	for _, e := range all {
		if e != nil {
			held = append(held, e)
		}
	}
	return held
}
