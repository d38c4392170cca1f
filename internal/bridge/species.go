package bridge

import (
	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/world/spatial"
	"github.com/instinct/instinct/internal/world/species"
)

// CompileSpecies returns a function that compiles a record with some params, which may be nil, over
// its own. That gives a *wildlife.Species, which is nil after an error. The package wildlife sets it.
var CompileSpecies func(vocabulary any, p *pack.Pack, record *species.Record) func(params *document.Node, report *document.Report) any

// LaunchSwimmer puts a *wildlife.Animal that keeps to water into it, as its first step would.
// The stage needs that done before it logs the spawn. Package wildlife sets it.
var LaunchSwimmer func(animal any)

// Strands reports whether a step to a place would take a *wildlife.Animal out of the water that it keeps to.
// Package wildlife sets it.
var Strands func(animal any, to spatial.Point) bool

// Nature is what package wildlife has worked out about a species.
type Nature struct {
	KeepsToWater, Hunts bool
	OnlyHunts           bool // it hunts, and eats nothing else in any season
	// Takes reports whether a *wildlife.Species is its prey.
	Takes func(species any) bool
	// Company is the most of its kind that its program asks to have within CompanyM, if that is more than one.
	Company, CompanyM float64
}

// NatureOf takes a *wildlife.Species. Package wildlife sets it.
var NatureOf func(species any) Nature
