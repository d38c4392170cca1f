package creature

import (
	"reflect"
	"slices"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/shape"
)

// checker is a record that may have faults, with what the rules need to find
// them. A path is the keys and indexes that lead to a value in its document.
type checker struct {
	*Record
	report *document.Report
	kept   *document.Node // Root, less the values that are of the wrong shape

	abilities, phases, mechanics, effects *names
	castable                              *names           // abilities and mechanics
	summoned                              []*document.Node // the ids of the creatures that its steps summon
}

// decode fills in a record from a document. Values at fault get their defaults.
func decode(path string, root *document.Node, report *document.Report) *checker {
	c := &checker{Record: &Record{Path: path, Root: root}, report: report, kept: root}
	if !shape.Decode(root, c.Record, report) {
		c.kept = shape.Checker{Report: &document.Report{}}.Check(root, shape.Of(reflect.TypeFor[Record]()), "")
	}
	if tree := c.AI.Tree; tree != nil && !tree.Is(document.String) {
		shape.WrongType(report, tree, "behavior_tree", &shape.Shape{Type: shape.Text})
		c.AI.Tree = nil
	}
	return c
}

// pos is the place of a value, or of the nearest thing round it if it is left out.
func (c *checker) pos(path ...any) document.Pos { return c.Root.At(path...).Pos }

// spoilt reports whether the author gave a value, but of the wrong shape or
// under a misspelt key. That has been reported, and the default in its place
// must not give a second finding.
func (c *checker) spoilt(path ...any) bool {
	written, kept := c.Root, c.kept
	for _, key := range path {
		if step(kept, key) != nil {
			written, kept = step(written, key), step(kept, key)
			continue
		}
		if value := step(written, key); value != nil {
			return !value.Is(document.Null)
		}
		name, _ := key.(string)
		return slices.ContainsFunc(written.Entries(), func(m document.Member) bool {
			if m.Value.Is(document.Null) || kept.Get(m.Key) != nil {
				return false
			}
			_, near := document.Closest(m.Key, []string{name})
			return near
		})
	}
	return false
}

// step follows one key or index.
func step(n *document.Node, key any) *document.Node {
	if i, ok := key.(int); ok {
		return n.Index(i)
	}
	return n.Get(key.(string))
}

// given returns the sound value at a path, or nil.
func (c *checker) given(path ...any) *document.Node {
	n := c.kept
	for _, key := range path {
		n = step(n, key)
	}
	if n.Is(document.Null) {
		return nil
	}
	return n
}

// inPhase is the path of a value in phase i.
func inPhase(i int, path ...any) []any { return append([]any{"phases", "phase_list", i}, path...) }
