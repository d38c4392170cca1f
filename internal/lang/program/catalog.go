// Package program turns a behaviour document into a typed program: params
// filled in, subtrees inlined, and every name checked against a vocabulary.
package program

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/shape"
	"github.com/instinct/instinct/internal/lang/syntax"
)

// Catalog is the names and types of a vocabulary, without its code. It is all
// that loading, linting and schemas need.
type Catalog struct {
	Name, Doc   string
	Sensors     []*Sensor // by slot, with those that are hidden
	Actions     []*Action // likewise
	Loop        *Action   // what a For node calls; nil if the vocabulary has none
	Predicates  []*Predicate
	ReadsParams []string  // params that the host's code reads
	Builtins    []*Source // programs that ship with the vocabulary

	sensors map[string]*Sensor
	actions map[string]*Action
	// ownBuiltins are the programs of the vocabulary's maker, and not of a host that extends it.
	ownBuiltins []*Source
}

// Sensor is a value that conditions can read.
type Sensor struct {
	Name, Doc, Unit string
	Type            Type
	Arg             Type         // None for a plain sensor
	ArgNaming       shape.Naming // what a text as its argument names, for editors
	Naming          shape.Naming // what the text that it gives names, likewise
	Range           *shape.Range // of a number, where known
	Distance        bool         // infinite when there is nothing to measure to
	Hideable        bool         // a later sensor of the same name hides it
	Slot            int          // its index in Catalog.Sensors
}

// ActionKind says how long an action lasts.
type ActionKind uint8

// The kinds of action.
const (
	Instant  ActionKind = iota // never runs on
	Finite                     // runs until done
	Durative                   // never succeeds
)

func (k ActionKind) String() string { return [...]string{"instant", "finite", "durative"}[k] }

// Action is something that a program can do.
type Action struct {
	Name, Doc  string
	Kind       ActionKind
	NeverFails bool
	Channel    string
	Args       []Arg
	Hideable   bool // a later action of the same name hides it
	Slot       int  // its index in Catalog.Actions
	// CannotFail, if set, picks out the calls that never fail, of an action that otherwise may.
	CannotFail func(*Call) bool
}

// Arg is an argument that an action takes.
type Arg struct {
	Name, Doc, Unit string
	Default         Value // gives the type too
	Choices         []string
	Required        bool
	// Shape, on an argument with a text as its Default, lets it be any constant of that shape. See Call.Doc.
	Shape *shape.Shape

	// Naming says what a text names, for editors.
	Naming shape.Naming

	// A vocabulary brings its own rules for an argument with these two.

	// MissingCode is the code for leaving out a Required argument, in place of MissingField.
	MissingCode string
	// Check reports what is wrong with a value that a program gives. Params have been filled in, and
	// the value has the right type, or is an expression.
	Check func(value *document.Node, report *document.Report)
}

// NoEffect is the Doc of an argument that an action allows but does not read.
const NoEffect = "It has no effect on this action."

// NewCatalog returns a catalogue with the predicates that all vocabularies have.
func NewCatalog(name string) *Catalog {
	return &Catalog{Name: name, Predicates: commonPredicates(), sensors: map[string]*Sensor{}, actions: map[string]*Action{}}
}

var (
	idPattern     = regexp.MustCompile(`^[a-z0-9_-]+$`)
	namePattern   = regexp.MustCompile(`^[\pL_][\pL\d_]*$`)
	sensorPattern = regexp.MustCompile(`^[\pL_][\pL\d_]*(\.[\pL_][\pL\d_]*)*$`)
)

// AddSensor adds s, or says why it cannot.
func (c *Catalog) AddSensor(s *Sensor) error {
	_, onBoard := boardKey(s.Name)
	switch {
	case !sensorPattern.MatchString(s.Name):
		return fmt.Errorf("the sensor name %q is not letters, digits and _, with dots between words", s.Name)
	case onBoard:
		return fmt.Errorf("the sensor name %q starts with bb., which names the blackboard", s.Name)
	case s.Type == Text && s.Arg != None:
		return fmt.Errorf("the sensor %q gives a text, and so cannot take an argument", s.Name)
	case c.sensors[s.Name] != nil && !c.sensors[s.Name].Hideable:
		return fmt.Errorf("the vocabulary %q already has a sensor %q", c.Name, s.Name)
	}
	s.Slot = len(c.Sensors)
	c.Sensors, c.sensors[s.Name] = append(c.Sensors, s), s
	return nil
}

// WarnOfUnreadable warns of a sensor whose name starts with a word that expressions keep for themselves.
func WarnOfUnreadable(sensor string, pos document.Pos, report *document.Report) {
	if first, _, _ := strings.Cut(sensor, "."); syntax.IsReserved(first) {
		report.Warn(pos, "UnreadableSensor", "no expression can read the sensor %q, since %s is a reserved word", sensor, first).
			Hint("give it another name")
	}
}

// AddAction adds a, or says why it cannot.
func (c *Catalog) AddAction(a *Action) error {
	switch {
	case !namePattern.MatchString(a.Name):
		return fmt.Errorf("the action name %q is not letters, digits and _", a.Name)
	case c.actions[a.Name] != nil && !c.actions[a.Name].Hideable:
		return fmt.Errorf("the vocabulary %q already has an action %q", c.Name, a.Name)
	}
	taken := map[string]bool{"do": true}
	for _, arg := range a.Args {
		if taken[arg.Name] || !namePattern.MatchString(arg.Name) {
			return fmt.Errorf("the action %q cannot have an argument named %q", a.Name, arg.Name)
		}
		if arg.Default.Type == None {
			return fmt.Errorf("the argument %q of %q needs a default that is a number, a boolean or a text", arg.Name, a.Name)
		}
		if arg.Shape != nil && arg.Default.Type != Text {
			return fmt.Errorf("the argument %q of %q is structured, so its default must be a text", arg.Name, a.Name)
		}
		taken[arg.Name] = true
	}
	a.Slot = len(c.Actions)
	c.Actions, c.actions[a.Name] = append(c.Actions, a), a
	return nil
}

// SetLoop lets programs use the node For, whose target is the only argument of a.
func (c *Catalog) SetLoop(a *Action) {
	a.Name, a.Kind, a.Slot = string(For), Finite, -1
	c.Loop = a
}

// AddPredicate adds an object form of condition.
func (c *Catalog) AddPredicate(p Predicate) { c.Predicates = append(c.Predicates, &p) }

// Sensor returns the sensor of that name, or nil.
func (c *Catalog) Sensor(name string) *Sensor { return c.sensors[name] }

// Action returns the action of that name, or nil.
func (c *Catalog) Action(name string) *Action { return c.actions[name] }

// Fallback returns the first action that is durative and never fails, or nil.
func (c *Catalog) Fallback() *Action {
	i := slices.IndexFunc(c.Actions, func(a *Action) bool { return a.Kind == Durative && a.NeverFails && c.actions[a.Name] == a })
	if i < 0 {
		return nil
	}
	return c.Actions[i]
}

// exampleAction is the name that a hint shows after "do".
func (c *Catalog) exampleAction() string {
	if fallback := c.Fallback(); fallback != nil {
		return fallback.Name
	}
	return "NAME"
}

// SensorNames lists the sensors.
func (c *Catalog) SensorNames() []string {
	return names(c.VisibleSensors(), func(s *Sensor) string { return s.Name })
}

// ActionNames lists the actions.
func (c *Catalog) ActionNames() []string {
	return names(c.VisibleActions(), func(a *Action) string { return a.Name })
}

func names[T any](items []T, name func(T) string) []string {
	out := make([]string, len(items))
	for i, item := range items {
		out[i] = name(item)
	}
	return out
}
