// Package shape describes what a document may hold. One description serves to
// check a file, to decode it, and to write its JSON Schema and reference page.
package shape

import (
	"fmt"
	"math"

	"github.com/instinct/instinct/internal/lang/document"
)

// Type is the sort of value that a Shape allows.
type Type uint8

// The types.
const (
	Any Type = iota
	Bool
	Number
	Integer
	Text
	List
	Map    // any keys, with values of one shape
	Object // known keys, each with its own shape
	OneOf  // the first of Options that has the value's kind
)

// Shape describes one value.
type Shape struct {
	Type    Type
	Range   *Range   // of a Number or Integer
	Enum    []string // of a Text
	Elem    *Shape   // of a List or Map
	Length  int      // of a List; 0 allows any
	Fields  []Field  // of an Object
	Open    bool     // an Object passes over keys that it does not know
	Options []*Shape // of a OneOf
	// Ref names what an Any holds, for values that have their own decoder:
	// "node", "condition", "action" or "program".
	Ref string
	// Synonyms maps what other tools call a choice of Enum to that choice.
	Synonyms map[string]string
	// Expression marks a Text that is one.
	Expression bool
	// Naming is that of a Text, or of the keys of a Map. On an Any, it makes the value a name, a list of
	// such values, or an object like the nearest one round it; with By, a name or a map of names.
	Naming Naming
}

// Field is one key of an Object.
type Field struct {
	Name      string
	Doc, Unit string
	Required  bool
	Default   *document.Node
	Shape     *Shape
	// MissingCode is the code for a required field that is left out, if it is
	// not MissingField.
	MissingCode string

	index []int // where it lies in the Go struct, if it came from one
}

// Header is the part that all of Instinct's file formats share.
type Header struct {
	Schema        string `json:"$schema,omitempty" doc:"The JSON Schema that an editor uses for this file."`
	Format        string `json:"format,omitempty" doc:"Which kind of file this is."`
	SchemaVersion int    `json:"schema_version,omitempty" doc:"The version of the format: 1."`
}

// Field returns the object's field of that name, or nil.
func (s *Shape) Field(name string) *Field {
	for i := range s.Fields {
		if s.Fields[i].Name == name {
			return &s.Fields[i]
		}
	}
	return nil
}

// Names lists the names of the object's fields.
func (s *Shape) Names() []string {
	names := make([]string, len(s.Fields))
	for i, f := range s.Fields {
		names[i] = f.Name
	}
	return names
}

// Range bounds a number. An end that is not bounded is infinite.
type Range struct {
	Min, Max float64
	AboveMin bool   // Min itself is excluded
	Code     string // of the finding; ValueOutOfRange if empty
}

// AtLeast is the range from lo upward.
func AtLeast(lo float64) *Range { return &Range{Min: lo, Max: math.Inf(1)} }

// Contains reports whether x lies in the range.
func (r *Range) Contains(x float64) bool {
	return (x > r.Min || x == r.Min && !r.AboveMin) && x <= r.Max
}

// String says the range in words: "above 0 and at most 1000".
func (r *Range) String() string {
	lo, hi := document.FormatNumber(r.Min), document.FormatNumber(r.Max)
	switch {
	case math.IsInf(r.Min, -1):
		return "at most " + hi
	case math.IsInf(r.Max, 1) && r.AboveMin:
		return "above " + lo
	case math.IsInf(r.Max, 1):
		return "at least " + lo
	case r.AboveMin:
		return fmt.Sprintf("above %s and at most %s", lo, hi)
	}
	return fmt.Sprintf("from %s to %s", lo, hi)
}

// Accepts reports whether a value of that kind can have this shape.
func (s *Shape) Accepts(kind document.Kind) bool {
	return s.Type == Any || s.Type != OneOf && s.kind() == kind
}

func (s *Shape) kind() document.Kind {
	return [...]document.Kind{
		Bool: document.Bool, Number: document.Number, Integer: document.Number, Text: document.String,
		List: document.List, Map: document.Object, Object: document.Object, OneOf: document.Null,
	}[s.Type]
}

// String names the shape as a message would: "a whole number".
func (s *Shape) String() string {
	switch {
	case s.Type == Any:
		return "any value"
	case s.Type == Integer:
		return "a whole number"
	case s.Type == List && s.Length > 0:
		return fmt.Sprintf("a list of %d", s.Length)
	case s.Type == OneOf:
		text := s.Options[0].String()
		for _, option := range s.Options[1:] {
			text += " or " + option.String()
		}
		return text
	}
	return s.kind().String()
}
