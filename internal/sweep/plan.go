package sweep

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/instinct/instinct/internal/document"
	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/worlds"
)

// Request is a sweep as the user has asked for it.
type Request struct {
	Scenario  string // as worlds.Find takes it
	Pack      string
	Overrides []worlds.Override // for every run; the varied values come after them
	Flags     []string          // the words of the command line that gave Overrides
	Seeds     []int64
	Axes      []Axis
}

// Plan is a sweep whose variants have all been opened without an error.
type Plan struct {
	manifest
	target    *worlds.Target
	overrides [][]worlds.Override // by variant
}

// ErrFiles says that a file has errors, which are among the findings.
var ErrFiles = errors.New("nothing was played")

// Prepare opens every variant once. Any error but ErrFiles is the fault of the request.
func Prepare(r Request) (*Plan, document.Findings, error) {
	g := grid(r.Axes)
	if err := g.check(len(r.Seeds)); err != nil {
		return nil, nil, err
	}
	target, err := worlds.Find(r.Scenario, r.Pack)
	if err != nil {
		return nil, nil, err
	}
	if target.Resumes() {
		return nil, nil, fmt.Errorf("%s is a saved run, which keeps its seed; name a scenario", r.Scenario)
	}
	p := &Plan{target: target, manifest: newManifest(r)}
	var found document.Findings
	var prints []string
	for variant := range g.size() {
		run, err := p.addVariant(r.Overrides, variant, &found)
		if err != nil {
			return nil, found, err
		}
		p.World, p.Name = run.Source.Root.GetText("world"), run.Source.Root.GetText("name")
		prints = append(prints, fingerprint(run.Source))
	}
	if idle := g.idleAxes(func(a, b int) bool { return prints[a] == prints[b] }); len(idle) > 0 {
		return nil, found, fmt.Errorf("--vary %s changes nothing: no run reads it, or another value hides it", g[idle[0]].Path)
	}
	p.Content = digest(prints...)
	return p, found, nil
}

// addVariant notes a variant's overrides, and opens it with the first seed.
func (p *Plan) addVariant(common []worlds.Override, variant int, found *document.Findings) (*sim.Run, error) {
	overrides, settings := slices.Clone(common), p.Axes.settings(variant)
	for _, setting := range settings {
		override, err := worlds.ParseOverride(setting)
		if err != nil {
			return nil, err
		}
		overrides = append(overrides, override)
	}
	p.overrides = append(p.overrides, overrides)
	run, findings := p.open(variant*len(p.seeds), 1)
	for i, f := range findings {
		if f.Code == "UnusedOverride" { // too dear a slip for a warning
			findings[i].Severity = document.Error
		}
	}
	atFault := worlds.AtFault(overrides, findings)
	for _, f := range findings {
		if i := slices.IndexFunc(p.Axes, func(a Axis) bool { return f.Pos.FileName() == "--set "+a.Path }); i >= 0 {
			f.Pos = document.Origin("--vary " + p.Axes[i].Path)
		}
		if !slices.ContainsFunc(*found, func(old document.Finding) bool { return old.String() == f.String() }) {
			*found = append(*found, f)
		}
	}
	if !findings.HasErrors() {
		return run, nil
	}
	err := ErrFiles
	if atFault {
		err = errors.New(ErrFiles.Error())
	}
	if len(settings) > 0 {
		err = fmt.Errorf("%w: the variant %s has errors", err, strings.Join(settings, " "))
	}
	return nil, err
}

// open builds a run by its number.
func (p *Plan) open(run, workers int) (*sim.Run, document.Findings) {
	seed := worlds.NewOverride("--seeds", "seed", p.seedOf(run))
	return p.target.Open(append(slices.Clip(p.overrides[p.variantOf(run)]), seed), workers)
}

// idleAxes lists the axes that have several values, and along which all variants are the same.
func (g grid) idleAxes(same func(a, b int) bool) (idle []int) {
	for axis := range g {
		matters := len(g[axis].Values) == 1
		for variant := range g.size() {
			matters = matters || !same(variant, g.first(variant, axis))
		}
		if !matters {
			idle = append(idle, axis)
		}
	}
	return idle
}
