package program

import (
	"maps"
	"math"
	"slices"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/shape"
)

// CatalogFile is a catalogue written out. With it in a pack, the commands that
// need no world work on a host's own programs.
type CatalogFile struct {
	shape.Header
	ID          string        `json:"id" declares:"vocabulary" required:"true" doc:"The name that programs give as their vocabulary. With the id of a built-in one, this file adds to that."`
	Description string        `json:"description,omitempty" doc:"What its agents are."`
	Sensors     []sensorEntry `json:"sensors,omitempty" doc:"What expressions can read."`
	Actions     []actionEntry `json:"actions,omitempty" doc:"What programs can do."`
	For         *argEntry     `json:"for,omitempty" doc:"What the node for picks from, if the vocabulary has that node."`
	ReadsParams []string      `json:"reads_params,omitempty" matches:"param" doc:"Params that the host's code reads, which lint then counts as used."`
}

type sensorEntry struct {
	Name        string   `json:"name" declares:"sensor" required:"true" doc:"Its name in expressions; it may have dots."`
	Type        string   `json:"type" required:"true" enum:"number,boolean,text" doc:"What it gives."`
	Argument    string   `json:"argument,omitempty" enum:"number,text" doc:"What it takes, if anything."`
	Description string   `json:"description,omitempty" doc:"What it means."`
	Unit        string   `json:"unit,omitempty" doc:"The unit of a number."`
	Min         *float64 `json:"min,omitempty" doc:"The lowest number that it gives."`
	Max         *float64 `json:"max,omitempty" doc:"The highest number that it gives."`
	Distance    bool     `json:"distance,omitempty" doc:"Whether it is infinite when a scripted test leaves it unset."`
	Hideable    bool     `json:"hideable,omitempty" doc:"Whether a host's own sensor of this name takes its place."`
}

type actionEntry struct {
	Name        string     `json:"name" declares:"action" required:"true" doc:"Its name after do."`
	Kind        string     `json:"kind" required:"true" enum:"instant,finite,durative" doc:"How long it lasts."`
	Description string     `json:"description,omitempty" doc:"What it does."`
	NeverFails  bool       `json:"never_fails,omitempty" doc:"Whether it can serve as a fallback."`
	Channel     string     `json:"channel,omitempty" doc:"Before an action on a channel starts, the one running on it is halted."`
	Hideable    bool       `json:"hideable,omitempty" doc:"Whether a host's own action of this name takes its place."`
	Arguments   []argEntry `json:"arguments,omitempty" doc:"What a program may give it."`
}

type argEntry struct {
	Name        string   `json:"name" required:"true" doc:"Its key beside do."`
	Default     any      `json:"default" required:"true" doc:"Its value if left out: a number, a boolean or a text. This sets its type."`
	Required    bool     `json:"required,omitempty" doc:"Whether leaving it out is an error."`
	Structured  bool     `json:"structured,omitempty" doc:"Whether it may also be a list or an object, and is never an expression."`
	Choices     []string `json:"choices,omitempty" doc:"The only texts that it may be."`
	Description string   `json:"description,omitempty" doc:"What it means."`
	Unit        string   `json:"unit,omitempty" doc:"The unit of a number."`
}

var (
	typeNames = []string{None: "", Number: "number", Bool: "boolean", Text: "text"}
	kindNames = []string{Instant.String(), Finite.String(), Durative.String()}
)

// Name is the type as files and reference pages write it.
func (t Type) Name() string { return typeNames[t] }

// File writes the catalogue out.
func (c *Catalog) File() CatalogFile {
	f := CatalogFile{
		Header: shape.Header{Format: "instinct/vocabulary", SchemaVersion: shape.Version},
		ID:     c.Name, Description: c.Doc, ReadsParams: c.ReadsParams,
	}
	for _, s := range c.VisibleSensors() {
		entry := sensorEntry{Name: s.Name, Type: s.Type.Name(), Argument: s.Arg.Name(), Description: s.Doc, Unit: s.Unit, Distance: s.Distance, Hideable: s.Hideable}
		if s.Range != nil {
			entry.Min, entry.Max = finite(s.Range.Min), finite(s.Range.Max)
		}
		f.Sensors = append(f.Sensors, entry)
	}
	for _, a := range c.VisibleActions() {
		entry := actionEntry{Name: a.Name, Kind: a.Kind.String(), Description: a.Doc, NeverFails: a.NeverFails, Channel: a.Channel, Hideable: a.Hideable}
		for _, arg := range a.Args {
			entry.Arguments = append(entry.Arguments, newArgEntry(arg))
		}
		f.Actions = append(f.Actions, entry)
	}
	if c.Loop != nil {
		f.For = new(newArgEntry(c.Loop.Args[0]))
	}
	return f
}

func newArgEntry(arg Arg) argEntry {
	if math.IsInf(arg.Default.Number, 0) { // which JSON cannot hold
		arg.Default.Number = math.Copysign(math.MaxFloat64, arg.Default.Number)
	}
	return argEntry{
		Name: arg.Name, Default: arg.Default.Go(), Required: arg.Required, Structured: arg.Shape != nil,
		Choices: arg.Choices, Description: arg.Doc, Unit: arg.Unit,
	}
}

func finite(x float64) *float64 {
	if math.IsInf(x, 0) {
		return nil
	}
	return &x
}

// AddFile adds what a vocabulary file describes. Names that the catalogue had
// beforehand are passed over: an extended built-in writes those out too. But an
// entry that is not hideable itself hides one that is. An entry that is passed over gets a
// warning, unless the file is such a copy and the entry agrees with the catalogue.
func (c *Catalog) AddFile(doc *document.Node, report *document.Report) {
	var f CatalogFile
	if !shape.Decode(doc, &f, report) {
		return
	}
	if f.Description != "" {
		c.Doc = f.Description
	}
	c.ReadsParams = append(c.ReadsParams, f.ReadsParams...)
	sensors, actions := maps.Clone(c.sensors), maps.Clone(c.actions)
	refuse := func(list string, i int, err error) {
		if err != nil {
			report.Error(doc.At(list, i, "name").Pos, "BadVocabulary", "%v", err)
		}
	}
	isCopy := c.isWrittenOutIn(f)
	passOver := func(noun string, i int, agrees bool) {
		if name := doc.At(noun+"s", i, "name"); !isCopy || !agrees {
			report.Warn(name.Pos, "BuiltInName", "the built-in vocabulary %q has its own %s %q, so this entry has no effect", c.Name, noun, name.Text).
				Hint("give it another name; for a vocabulary of your own, change the file's id")
		}
	}
	for i, entry := range f.Sensors {
		if had := sensors[entry.Name]; had == nil || had.Hideable && !entry.Hideable {
			refuse("sensors", i, c.AddSensor(entry.sensor()))
			WarnOfUnreadable(entry.Name, doc.At("sensors", i, "name").Pos, report)
		} else {
			passOver("sensor", i, entry.Type == had.Type.Name() && entry.Argument == had.Arg.Name())
		}
	}
	for i, entry := range f.Actions {
		if had := actions[entry.Name]; had == nil || had.Hideable && !entry.Hideable {
			refuse("actions", i, c.AddAction(entry.action()))
		} else {
			passOver("action", i, entry.Kind == had.Kind.String())
		}
	}
	if f.For != nil && c.Loop == nil {
		target := f.For.arg()
		target.Name = string(For)
		c.SetLoop(&Action{Args: []Arg{target}})
	}
}

// isWrittenOutIn reports whether a file lists every action that the catalogue has had in all releases.
func (c *Catalog) isWrittenOutIn(f CatalogFile) bool {
	return !slices.ContainsFunc(c.Actions, func(a *Action) bool {
		return !a.Hideable && !slices.ContainsFunc(f.Actions, func(e actionEntry) bool { return e.Name == a.Name })
	})
}

func (e sensorEntry) sensor() *Sensor {
	s := &Sensor{
		Name: e.Name, Doc: e.Description, Unit: e.Unit, Distance: e.Distance, Hideable: e.Hideable,
		Type: Type(slices.Index(typeNames, e.Type)), Arg: Type(slices.Index(typeNames, e.Argument)),
		Range: shape.AtLeast(math.Inf(-1)),
	}
	if e.Min != nil {
		s.Range.Min = *e.Min
	}
	if e.Max != nil {
		s.Range.Max = *e.Max
	}
	return s
}

func (e actionEntry) action() *Action {
	a := &Action{Name: e.Name, Doc: e.Description, Kind: ActionKind(slices.Index(kindNames, e.Kind)), NeverFails: e.NeverFails, Channel: e.Channel, Hideable: e.Hideable}
	for _, arg := range e.Arguments {
		a.Args = append(a.Args, arg.arg())
	}
	return a
}

func (e argEntry) arg() Arg {
	arg := Arg{Name: e.Name, Doc: e.Description, Unit: e.Unit, Default: ValueOfGo(e.Default), Choices: e.Choices, Required: e.Required}
	if e.Structured {
		arg.Shape = &shape.Shape{} // only the host's code knows more
	}
	return arg
}
