// Package syntax parses expressions. It knows nothing of sensors, params or types.
//
//	expression = operand { operator operand }         lowest first:  ||  &&  comparisons  + -  * /
//	operand    = number | text | true | false | name [ "(" arguments ")" ] | ( "!" | "-" | "+" ) operand | "(" expression ")"
//	name       = word { "." word | "[" text "]" }
//
// a < b < c means a < b && b < c. Files of the first release may also write x | f() and ::f(x)
// for f(x), and end in a semicolon.
package syntax

import (
	"iter"
	"slices"
)

// Kind is the sort of a Node.
type Kind uint8

// The kinds of node.
const (
	Bad    Kind = iota // what could not be read; Args holds any parts that could
	Number             // Number
	Text               // Text
	Bool               // Text is true or false
	Name               // Text is the name with its dots; Args are its arguments, if it is called
	Unary              // Text is the operator
	Binary             // likewise
)

// Span is the bytes of an expression from Start up to End.
type Span struct{ Start, End int }

// Node is a part of an expression.
type Node struct {
	Kind   Kind
	Text   string
	Number float64
	Args   []*Node
	// Span is that of the literal, the name without its arguments, or the operator.
	Span Span
	// Last is that of the last word of a Name, or of the inside of a Text.
	Last Span

	called bool
	size   int // nodes, with one that is shared counted each time
}

// Error is the first fault in an expression.
type Error struct {
	Span    Span
	Message string
	// Foreign marks an operator that other languages have. Instead is ours for it, if there is one.
	Foreign bool
	Instead string
}

// Tree is a parsed expression. With an Error, it holds all that could still be read.
type Tree struct {
	Root     *Node
	Error    *Error
	Comments []Span
}

// All yields the node and everything in it, parents first, each once.
func (n *Node) All() iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		seen := map[*Node]bool{}
		for stack := []*Node{n}; len(stack) > 0; {
			next := stack[len(stack)-1]
			stack = stack[:len(stack)-1]
			if seen[next] {
				continue
			}
			if !yield(next) {
				return
			}
			seen[next] = true
			for _, arg := range slices.Backward(next.Args) {
				stack = append(stack, arg)
			}
		}
	}
}

// IsReserved reports whether a word cannot start a name.
func IsReserved(word string) bool {
	return slices.Contains([]string{"true", "false", "not", "and", "or", "in"}, word)
}
