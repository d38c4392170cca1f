package document

import (
	"maps"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// Value returns the node as plain Go data, in the types that encoding/json
// gives: nil, bool, float64, string, []any and map[string]any.
func (n *Node) Value() any {
	if n == nil {
		return nil
	}
	switch n.Kind {
	case Bool:
		return n.Bool
	case Number:
		return n.Number
	case String:
		return n.Text
	case List:
		items := make([]any, len(n.Items))
		for i, item := range n.Items {
			items[i] = item.Value()
		}
		return items
	case Object:
		members := make(map[string]any, len(n.Members))
		for _, m := range n.Members {
			members[m.Key] = m.Value.Value()
		}
		return members
	default:
		return nil
	}
}

// FromValue builds a node from Go booleans, numbers, strings, slices and
// string-keyed maps, all placed at pos. Anything else becomes Null.
func FromValue(value any, pos Pos) *Node {
	n := &Node{Pos: pos}
	switch v := reflect.ValueOf(value); {
	case v.Kind() == reflect.Bool:
		n.Kind, n.Bool = Bool, v.Bool()
	case v.Kind() == reflect.String:
		n.Kind, n.Text = String, v.String()
	case v.CanInt():
		n.Kind, n.Number = Number, float64(v.Int())
	case v.CanUint():
		n.Kind, n.Number = Number, float64(v.Uint())
	case v.CanFloat() && !math.IsNaN(v.Float()):
		n.Kind, n.Number = Number, v.Float()
	case v.Kind() == reflect.Slice || v.Kind() == reflect.Array:
		n.Kind = List
		for i := range v.Len() {
			n.Items = append(n.Items, FromValue(v.Index(i).Interface(), pos))
		}
	case v.Kind() == reflect.Map && v.Type().Key().Kind() == reflect.String:
		n.Kind = Object
		values := map[string]any{}
		for key, item := range v.Seq2() {
			values[key.String()] = item.Interface()
		}
		for _, key := range slices.Sorted(maps.Keys(values)) {
			n.Members = append(n.Members, Member{key, pos, FromValue(values[key], pos)})
		}
	}
	return n
}

// String writes the value on one line, as YAML's flow style would.
func (n *Node) String() string {
	var parts []string
	switch {
	case n == nil || n.Kind == Null:
		return "null"
	case n.Kind == Bool:
		return strconv.FormatBool(n.Bool)
	case n.Kind == Number:
		return FormatNumber(n.Number)
	case n.Kind == String:
		return strconv.Quote(n.Text)
	case n.Kind == List:
		for _, item := range n.Items {
			parts = append(parts, item.String())
		}
		return "[" + strings.Join(parts, ", ") + "]"
	}
	for _, m := range n.Members {
		parts = append(parts, m.Key+": "+m.Value.String())
	}
	return "{" + strings.Join(parts, ", ") + "}"
}

// FormatNumber writes a number as a person would: no exponent unless it is
// very large or very small.
func FormatNumber(x float64) string {
	if size := math.Abs(x); size != 0 && (size < 1e-6 || size >= 1e15) {
		return strconv.FormatFloat(x, 'g', -1, 64)
	}
	return strconv.FormatFloat(x, 'f', -1, 64)
}

// Count writes "1 run" or "2 runs".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}
