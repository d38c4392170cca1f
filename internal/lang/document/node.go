// Package document reads JSON or YAML into one tree that knows where each
// value was written, and collects findings about those places.
package document

import (
	"fmt"
	"slices"
	"strconv"
)

// Kind is the type of a Node.
type Kind uint8

// The kinds of value that JSON and YAML share.
const (
	Null Kind = iota
	Bool
	Number
	String
	List
	Object
)

// String names the kind as a message would: "a number".
func (k Kind) String() string {
	return [...]string{"nothing", "true or false", "a number", "a text", "a list", "an object"}[k]
}

// Node is one value. Nodes are never changed once built, so trees may share
// them, as YAML aliases do. Its lookups are safe on nil.
type Node struct {
	Kind    Kind
	Bool    bool
	Pos     Pos
	Number  float64
	Text    string
	Items   []*Node
	Members []Member // in file order, each key once
}

// Member is one key of an object, with its value.
type Member struct {
	Key    string
	KeyPos Pos
	Value  *Node
}

// Is reports whether n exists and has the kind.
func (n *Node) Is(kind Kind) bool { return n != nil && n.Kind == kind }

// IsBlank reports whether nothing at all was written for a value, as after "key:" in YAML.
func (n *Node) IsBlank() bool { return n.Is(Null) && n.Pos.Line > 0 && n.Pos.Size == 0 }

// Member returns the object's member with that key, or nil.
func (n *Node) Member(key string) *Member {
	if n == nil {
		return nil
	}
	for i := range n.Members {
		if n.Members[i].Key == key {
			return &n.Members[i]
		}
	}
	return nil
}

// Get returns the object's value for key, or nil.
func (n *Node) Get(key string) *Node {
	if m := n.Member(key); m != nil {
		return m.Value
	}
	return nil
}

// GetText returns the object's text for key, or "" if there is no such text.
func (n *Node) GetText(key string) string {
	if v := n.Get(key); v.Is(String) {
		return v.Text
	}
	return ""
}

// Index returns the list's item i, or nil.
func (n *Node) Index(i int) *Node {
	if n == nil || i < 0 || i >= len(n.Items) {
		return nil
	}
	return n.Items[i]
}

// Each returns the items of a list, and none for anything else.
func (n *Node) Each() []*Node {
	if n == nil {
		return nil
	}
	return n.Items
}

// Entries returns the members of an object, and none for anything else.
func (n *Node) Entries() []Member {
	if n == nil {
		return nil
	}
	return n.Members
}

// Keys returns the keys of an object in file order.
func (n *Node) Keys() []string {
	var keys []string
	for _, m := range n.Entries() {
		keys = append(keys, m.Key)
	}
	return keys
}

// At follows keys (strings) and indexes (ints) as far as they exist. It gives
// the best place for a finding about a value that may have been left out.
func (n *Node) At(path ...any) *Node {
	for _, step := range path {
		var next *Node
		switch step := step.(type) {
		case string:
			next = n.Get(step)
		case int:
			next = n.Index(step)
		}
		if next == nil {
			break
		}
		n = next
	}
	return n
}

// Describe names the value for a message: `the text "0.5"`.
func (n *Node) Describe() string {
	switch n.Kind {
	case Bool:
		return strconv.FormatBool(n.Bool)
	case Number:
		return "the number " + FormatNumber(n.Number)
	case String:
		return fmt.Sprintf("the text %.60q", n.Text)
	default:
		return n.Kind.String()
	}
}

// With returns a copy of the object in which key has the value. A new key comes last.
func (n *Node) With(key string, value *Node) *Node {
	changed := &Node{Kind: Object, Pos: value.Pos, Members: slices.Clone(n.Entries())}
	if n != nil {
		changed.Pos = n.Pos
	}
	if m := changed.Member(key); m != nil {
		m.Value = value
	} else {
		changed.Members = append(changed.Members, Member{key, value.Pos, value})
	}
	return changed
}
