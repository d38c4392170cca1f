package instinct

import (
	"embed"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"sync"

	"github.com/instinct/instinct/internal/engine"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/lang/shape"
)

// Vocabulary is the sensors and actions that programs for agents of type A may
// name. Adding one under a name that is taken or malformed, or without a
// function, is a mistake in the host's code, and panics.
//
// A sensor is called when a condition needs it, and must only read: between
// two actions of one tick, the engine may use one reading for several
// conditions, or skip one whose answer makes no difference.
type Vocabulary[A any] engine.Vocabulary[A]

// NewVocabulary returns an empty vocabulary. Programs choose it by its name,
// under their key "vocabulary".
func NewVocabulary[A any](name string) *Vocabulary[A] {
	return (*Vocabulary[A])(engine.NewVocabulary[A](name))
}

func (v *Vocabulary[A]) inner() *engine.Vocabulary[A] { return (*engine.Vocabulary[A])(v) }

// Number adds a sensor that gives a number. Names may have dots: "self.hp".
func (v *Vocabulary[A]) Number(name string, read func(A) float64) Sensor {
	return v.sensor(name, program.Number, program.None, engine.Sensor[A]{Number: read})
}

// Bool adds a sensor that gives true or false.
func (v *Vocabulary[A]) Bool(name string, read func(A) bool) Sensor {
	return v.sensor(name, program.Bool, program.None, engine.Sensor[A]{Bool: read})
}

// Text adds a sensor that gives a text.
func (v *Vocabulary[A]) Text(name string, read func(A) string) Sensor {
	return v.sensor(name, program.Text, program.None, engine.Sensor[A]{Text: read})
}

// Field adds a sensor that is a float64, bool or string field of the agent, which
// the engine then reads without a call: that is several times as fast.
//
//	v.Field("self.hp", func(g *Guard) any { return &g.HP })
//
// A must be a pointer to a struct, and the field must lie in that struct and not
// behind another pointer. point is called once, on a blank agent.
func (v *Vocabulary[A]) Field(name string, point func(A) any) Sensor {
	if point == nil {
		must(fmt.Errorf("the sensor %q needs a function", name))
	}
	code, err := engine.FieldSensor(point)
	switch {
	case err != nil:
		must(fmt.Errorf("the sensor %q cannot be a field: %w", name, err))
	case code.Number != nil:
		return v.sensor(name, program.Number, program.None, code)
	case code.Bool != nil:
		return v.sensor(name, program.Bool, program.None, code)
	}
	return v.sensor(name, program.Text, program.None, code)
}

// NumberAt adds a number sensor that takes a number: allies_within(10).
func (v *Vocabulary[A]) NumberAt(name string, read func(A, float64) float64) Sensor {
	return v.sensor(name, program.Number, program.Number, engine.Sensor[A]{NumberAt: read})
}

// BoolAt adds a boolean sensor that takes a number: enemy_in_range(15).
func (v *Vocabulary[A]) BoolAt(name string, read func(A, float64) bool) Sensor {
	return v.sensor(name, program.Bool, program.Number, engine.Sensor[A]{BoolAt: read})
}

// NumberOf adds a number sensor that takes a text: stacks('burn').
func (v *Vocabulary[A]) NumberOf(name string, read func(A, string) float64) Sensor {
	return v.sensor(name, program.Number, program.Text, engine.Sensor[A]{NumberOf: read})
}

// BoolOf adds a boolean sensor that takes a text: carries('key').
func (v *Vocabulary[A]) BoolOf(name string, read func(A, string) bool) Sensor {
	return v.sensor(name, program.Bool, program.Text, engine.Sensor[A]{BoolOf: read})
}

func (v *Vocabulary[A]) sensor(name string, gives, takes program.Type, code engine.Sensor[A]) Sensor {
	if code.Number == nil && code.Bool == nil && code.Text == nil &&
		code.NumberAt == nil && code.BoolAt == nil && code.NumberOf == nil && code.BoolOf == nil {
		must(fmt.Errorf("the sensor %q needs a function", name))
	}
	s := &program.Sensor{Name: name, Type: gives, Arg: takes}
	must(v.inner().AddSensor(s, code))
	return Sensor{s}
}

// OnState adds a function that is called whenever a state machine enters a
// state, including its initial one on the first tick.
func (v *Vocabulary[A]) OnState(entered func(agent A, state string)) {
	if entered == nil {
		panic("instinct: OnState needs a function")
	}
	v.inner().OnState(entered)
}

// ReadsParams declares params that the host reads with [Program.Param], so that
// lint does not call them unused.
func (v *Vocabulary[A]) ReadsParams(names ...string) {
	catalog := v.inner().Catalog()
	catalog.ReadsParams = append(catalog.ReadsParams, names...)
}

// Builtins adds the programs in fsys as ones that every pack can name. A pack's
// own program of the same id hides one. It panics if a file cannot be read.
func (v *Vocabulary[A]) Builtins(fsys fs.FS) {
	read := func() []*program.Source { return readBuiltins(fsys) }
	if embedded, ok := fsys.(embed.FS); ok {
		once, _ := embeddedBuiltins.LoadOrStore(embedded, sync.OnceValue(read))
		read = once.(func() []*program.Source)
	}
	var sources []*program.Source
	for _, source := range read() {
		sources = append(sources, new(*source)) // a copy, as the catalog marks it
	}
	v.inner().Catalog().AddBuiltins(sources)
}

// embeddedBuiltins has the programs of each embed.FS read once. Those cannot change, and a sweep makes
// a vocabulary for every run.
var embeddedBuiltins sync.Map

func readBuiltins(fsys fs.FS) []*program.Source {
	files := pack.Load(fsys, "built-in")
	if findings := files.Findings(); findings.HasErrors() {
		must(findings)
	}
	var sources []*program.Source
	for _, f := range files.Files(pack.Behavior) {
		sources = append(sources, f.Program)
	}
	return sources
}

// WriteJSON writes the vocabulary's names and types as an instinct/vocabulary
// file. With that in a pack, the instinct command can lint and test the pack's
// programs, and write their schemas, without the host's code.
func (v *Vocabulary[A]) WriteJSON(w io.Writer) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(v.inner().Catalog().File())
}

func must(err error) {
	if err != nil {
		panic("instinct: " + err.Error())
	}
}

// Sensor lets a host say more about a sensor that it has added. All of it is
// optional, and each method returns the sensor, for chaining.
type Sensor struct{ s *program.Sensor }

// Doc says what the sensor means, for editors and reference pages.
func (s Sensor) Doc(text string) Sensor {
	s.s.Doc = text
	return s
}

// Unit names the unit of a number, such as "m".
func (s Sensor) Unit(unit string) Sensor {
	s.s.Unit = unit
	return s
}

// Range promises that a number stays from lo to hi, which lint may rely on.
func (s Sensor) Range(lo, hi float64) Sensor {
	s.s.Range = &shape.Range{Min: lo, Max: hi}
	return s
}

// Distance marks a number as a distance: never negative, and infinite when a
// scripted test leaves it unset.
func (s Sensor) Distance() Sensor {
	s.s.Distance = true
	if s.s.Range == nil {
		s.s.Range = shape.AtLeast(0)
	}
	return s
}
