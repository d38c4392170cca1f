package document

import (
	"fmt"
	"slices"
	"strings"
)

// Path leads from the root of a document to a value, by keys (strings) and indexes (ints).
type Path []any

// String gives the path with dots: abilities.0.damage.
func (p Path) String() string {
	if len(p) == 0 {
		return "the root"
	}
	steps := make([]string, len(p))
	for i, step := range p {
		steps[i] = fmt.Sprint(step)
	}
	return strings.Join(steps, ".")
}

// Edit is one change to a file. See Patch.
type Edit struct {
	kind     editKind
	path, to Path
	value    *Node
	pos      Pos
	word     string
	roomy    bool
}

type editKind uint8

const (
	editSet editKind = iota
	editInsert
	editPaste
	editDelete
	editCut
	editMove
	editReplace
	editRespell
)

// Set gives a path a value. A key that is missing is added, with any objects on the way to it.
// What the old and the new value have in common stays as it was written.
func Set(path Path, value *Node) Edit { return Edit{kind: editSet, path: path, value: value} }

// Insert adds an item before the one with the path's index, which may also be the length of
// the list; or it adds a new key at the end of its object.
func Insert(path Path, value *Node) Edit { return Edit{kind: editInsert, path: path, value: value} }

// Paste is Insert for a value that was read from a file, which may be another one. It keeps the text and the
// comments that Move would. Where those cannot stand, as YAML cannot in JSON, the value is written anew.
func Paste(path Path, value *Node) Edit { return Edit{kind: editPaste, path: path, value: value} }

// Cut is Delete, but also removes the comments just above, which Paste brings along.
func Cut(path Path) Edit { return Edit{kind: editCut, path: path} }

// Delete removes an item or a key, with the comments on its own lines.
func Delete(path Path) Edit { return Edit{kind: editDelete, path: path} }

// Move takes a value out, with its comments and those just above it, and inserts it at the
// path to. That path is read once the value is out, as in JSON Patch.
func Move(from, to Path) Edit { return Edit{kind: editMove, path: from, to: to} }

// Replace puts a scalar in the place of the one written at pos. Its aliases follow it.
func Replace(pos Pos, value *Node) Edit { return Edit{kind: editReplace, pos: pos, value: value} }

// Respell writes a word at pos, which is a key, a text or a part of one; see TextMap. Aliases follow it.
func Respell(pos Pos, word string) Edit { return Edit{kind: editRespell, pos: pos, word: word} }

// Roomy makes an edit write YAML that can grow: a value that will hold others becomes a
// block, however short it is, and so do empty brackets that get an object. A new key with a
// scalar goes above such blocks.
func (e Edit) Roomy() Edit {
	e.roomy = true
	return e
}

// Pos is the place of a Replace or a Respell.
func (e Edit) Pos() Pos { return e.pos }

// Text is what a Replace or a Respell writes, for a message.
func (e Edit) Text() string {
	if e.kind == editReplace {
		return e.value.String()
	}
	return e.word
}

func (e Edit) isPlaced() bool { return e.kind == editReplace || e.kind == editRespell }

// child is the value one step of a path further, or nil.
func (n *Node) child(step any) *Node {
	if key, isKey := step.(string); isKey {
		return n.Get(key)
	}
	if index, isIndex := step.(int); isIndex {
		return n.Index(index)
	}
	return nil
}

// changedAt returns a copy of the tree in which change has replaced the value at a path that exists.
func (n *Node) changedAt(path Path, change func(copied *Node) *Node) *Node {
	copied := *n
	copied.Items, copied.Members = slices.Clone(n.Items), slices.Clone(n.Members)
	if len(path) == 0 {
		return change(&copied)
	}
	changed := n.child(path[0]).changedAt(path[1:], change)
	if index, isIndex := path[0].(int); isIndex {
		copied.Items[index] = changed
	} else {
		copied.Member(path[0].(string)).Value = changed
	}
	return &copied
}

// sameValue compares values, and not where or how they are written. The order of keys counts
// only if ordered is set.
func sameValue(a, b *Node, ordered bool) bool {
	if a == nil || b == nil || a.Kind != b.Kind || a.Bool != b.Bool || a.Number != b.Number || a.Text != b.Text || len(a.Members) != len(b.Members) {
		return false
	}
	for i, m := range a.Members {
		other := b.Members[i].Value
		if b.Members[i].Key != m.Key {
			if ordered {
				return false
			}
			other = b.Get(m.Key)
		}
		if !sameValue(m.Value, other, ordered) {
			return false
		}
	}
	return slices.EqualFunc(a.Items, b.Items, func(a, b *Node) bool { return sameValue(a, b, ordered) })
}
