// Package savedfields lets a test fail when a field is added to a runtime struct
// and forgotten in its save.
//
//	savedfields.Check[Animal, savedAnimal](t, savedfields.Fields{
//		"kind": savedfields.Saved("Species"),
//		"beat": savedfields.Saved("Doze.Beat"),
//		"turn": savedfields.Transient("it is nil between steps"),
//	})
//
// It compares types only. That a value survives a save is for a round trip to show.
package savedfields

import (
	"maps"
	"reflect"
	"slices"
	"strings"
)

// Fields says what becomes of a struct's fields, by their names. A field that has
// a namesake in the saved form, whatever the case of its letters, needs no entry.
//
// An entry covers all that is in its field, so give a struct that is held there a
// Check of its own. Or name its parts, as in "cast.target": then each of them must
// be accounted for. The fields of an embedded struct that has no entry and no
// namesake count as those of the outer one.
type Fields map[string]Fate

// Fate is what a save does with one field.
type Fate struct {
	saved  bool
	paths  []string
	reason string
}

// Saved declares that a field is kept in these fields of the saved form. A path
// such as "Fight.Table.Who" leads through structs, pointers, slices, arrays and maps.
func Saved(path string, more ...string) Fate {
	return Fate{saved: true, paths: append([]string{path}, more...)}
}

// Transient declares that a field is left out of saves, and says why nothing is lost.
func Transient(reason string) Fate { return Fate{reason: reason} }

// Reporter is the part of a testing.T that Check uses.
type Reporter interface {
	Helper()
	Errorf(format string, args ...any)
}

// Check reports each field of Runtime that is neither kept in Form nor declared
// transient, each entry for a field that does not exist, each path that Form
// lacks, and each transient field that has no reason.
func Check[Runtime, Form any](t Reporter, fields Fields) {
	t.Helper()
	c := checker{t: t, runtime: reflect.TypeFor[Runtime](), form: reflect.TypeFor[Form](), fields: fields, found: map[string]bool{}}
	c.checkStruct(c.runtime, "")
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		if !c.found[name] {
			t.Errorf("%s is declared, but %v has no such field, or another entry covers it", name, c.runtime)
		}
	}
}

type checker struct {
	t             Reporter
	runtime, form reflect.Type
	fields        Fields
	found         map[string]bool // the entries whose fields exist
}

func (c *checker) checkStruct(holder reflect.Type, prefix string) {
	c.t.Helper()
	for field := range holder.Fields() {
		name, inner := prefix+field.Name, element(field.Type)
		fate, declared := c.fields[name]
		isStruct := inner.Kind() == reflect.Struct
		switch {
		case field.Name == "_":
		case declared:
			c.found[name] = true
			c.checkFate(name, fate)
		case isStruct && c.declaresPartOf(name):
			c.checkStruct(inner, name+".")
		case hasPath(c.form, name, strings.EqualFold):
		case isStruct && field.Anonymous && inner != holder:
			c.checkStruct(inner, prefix)
		default:
			c.t.Errorf("%v.%s is neither saved in %v nor declared transient", c.runtime, name, c.form)
		}
	}
}

func (c *checker) checkFate(name string, fate Fate) {
	c.t.Helper()
	if !fate.saved && strings.TrimSpace(fate.reason) == "" {
		c.t.Errorf("%v.%s is declared transient without a reason", c.runtime, name)
	}
	for _, path := range fate.paths {
		if !hasPath(c.form, path, func(a, b string) bool { return a == b }) {
			c.t.Errorf("%v.%s is declared saved as %s, but %v has no such field", c.runtime, name, path, c.form)
		}
	}
}

func (c *checker) declaresPartOf(name string) bool {
	for declared := range c.fields {
		if strings.HasPrefix(declared, name+".") {
			return true
		}
	}
	return false
}

// hasPath reports whether a path of field names leads anywhere from a type.
func hasPath(from reflect.Type, path string, same func(a, b string) bool) bool {
	for name := range strings.SplitSeq(path, ".") {
		from = element(from)
		if from.Kind() != reflect.Struct {
			return false
		}
		// An encoder leaves out what is not exported.
		fields := reflect.VisibleFields(from)
		i := slices.IndexFunc(fields, func(f reflect.StructField) bool { return f.IsExported() && same(f.Name, name) })
		if i < 0 {
			return false
		}
		from = fields[i].Type
	}
	return true
}

// element looks through pointers and containers to what they hold.
func element(t reflect.Type) reflect.Type {
	for slices.Contains([]reflect.Kind{reflect.Pointer, reflect.Slice, reflect.Array, reflect.Map}, t.Kind()) {
		t = t.Elem()
	}
	return t
}
