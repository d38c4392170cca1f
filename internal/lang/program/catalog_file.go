package program

import (
	"math"
	"slices"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/shape"
)

// CatalogFile is a catalogue written out. With it in a pack, the commands that
// need no world work on a host's own programs.
type CatalogFile struct {
	shape.Header
	ID          string        `json:"id" required:"true" doc:"The name that programs give as their vocabulary. With the id of a built-in one, this file adds to that."`
	Description string        `json:"description,omitempty" doc:"What its agents are."`
	Sensors     []sensorEntry `json:"sensors,omitempty" doc:"What expressions can read."`
	Actions     []actionEntry `json:"actions,omitempty" doc:"What programs can do."`
	ReadsParams []string      `json:"reads_params,omitempty" doc:"Params that the host's code reads, which lint then counts as used."`
}

type sensorEntry struct {
	Name        string   `json:"name" required:"true" doc:"Its name in expressions; it may have dots."`
	Type        string   `json:"type" required:"true" enum:"number,boolean,text" doc:"What it gives."`
	Argument    string   `json:"argument,omitempty" enum:"number,text" doc:"What it takes, if anything."`
	Description string   `json:"description,omitempty" doc:"What it means."`
	Unit        string   `json:"unit,omitempty" doc:"The unit of a number."`
	Min         *float64 `json:"min,omitempty" doc:"The lowest number that it gives."`
	Max         *float64 `json:"max,omitempty" doc:"The highest number that it gives."`
	Distance    bool     `json:"distance,omitempty" doc:"Whether it is infinite when a scripted test leaves it unset."`
}

type actionEntry struct {
	Name        string     `json:"name" required:"true" doc:"Its name after do."`
	Kind        string     `json:"kind" required:"true" enum:"instant,finite,durative" doc:"How long it lasts."`
	Description string     `json:"description,omitempty" doc:"What it does."`
	NeverFails  bool       `json:"never_fails,omitempty" doc:"Whether it can serve as a fallback."`
	Channel     string     `json:"channel,omitempty" doc:"Before an action on a channel starts, the one running on it is halted."`
	Arguments   []argEntry `json:"arguments,omitempty" doc:"What a program may give it."`
}

type argEntry struct {
	Name        string   `json:"name" required:"true" doc:"Its key beside do."`
	Default     any      `json:"default" required:"true" doc:"Its value if left out: a number, a boolean or a text. This sets its type."`
	Required    bool     `json:"required,omitempty" doc:"Whether leaving it out is an error."`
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
	for _, s := range c.Sensors {
		entry := sensorEntry{Name: s.Name, Type: s.Type.Name(), Argument: s.Arg.Name(), Description: s.Doc, Unit: s.Unit, Distance: s.Distance}
		if s.Range != nil {
			entry.Min, entry.Max = finite(s.Range.Min), finite(s.Range.Max)
		}
		f.Sensors = append(f.Sensors, entry)
	}
	for _, a := range c.Actions {
		entry := actionEntry{Name: a.Name, Kind: a.Kind.String(), Description: a.Doc, NeverFails: a.NeverFails, Channel: a.Channel}
		for _, arg := range a.Args {
			if math.IsInf(arg.Default.Number, 0) { // which JSON cannot hold
				arg.Default.Number = math.Copysign(math.MaxFloat64, arg.Default.Number)
			}
			entry.Arguments = append(entry.Arguments, argEntry{arg.Name, arg.Default.Go(), arg.Required, arg.Choices, arg.Doc, arg.Unit})
		}
		f.Actions = append(f.Actions, entry)
	}
	return f
}

func finite(x float64) *float64 {
	if math.IsInf(x, 0) {
		return nil
	}
	return &x
}

// AddFile adds what a vocabulary file describes. Names that the catalogue had
// beforehand are passed over: an extended built-in writes those out too.
func (c *Catalog) AddFile(doc *document.Node, report *document.Report) {
	var f CatalogFile
	if !shape.Decode(doc, &f, report) {
		return
	}
	if f.Description != "" {
		c.Doc = f.Description
	}
	c.ReadsParams = append(c.ReadsParams, f.ReadsParams...)
	sensors, actions := c.SensorNames(), c.ActionNames()
	refuse := func(list string, i int, err error) {
		if err != nil {
			report.Error(doc.At(list, i, "name").Pos, "BadVocabulary", "%v", err)
		}
	}
	for i, entry := range f.Sensors {
		if !slices.Contains(sensors, entry.Name) {
			refuse("sensors", i, c.AddSensor(entry.sensor()))
		}
	}
	for i, entry := range f.Actions {
		if !slices.Contains(actions, entry.Name) {
			refuse("actions", i, c.AddAction(entry.action()))
		}
	}
}

func (e sensorEntry) sensor() *Sensor {
	s := &Sensor{
		Name: e.Name, Doc: e.Description, Unit: e.Unit, Distance: e.Distance,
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
	a := &Action{Name: e.Name, Doc: e.Description, Kind: ActionKind(slices.Index(kindNames, e.Kind)), NeverFails: e.NeverFails, Channel: e.Channel}
	for _, arg := range e.Arguments {
		a.Args = append(a.Args, Arg{Name: arg.Name, Doc: arg.Description, Unit: arg.Unit, Default: ValueOfGo(arg.Default), Choices: arg.Choices, Required: arg.Required})
	}
	return a
}
