package sweep

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/sim/worlds"
)

// Setup is what all runs have in common.
type Setup struct {
	Scenario  string // as worlds.Find takes it
	Pack      string
	Overrides []worlds.Override // the varied values come after them
	Flags     []string          // the words of the command line that gave Overrides
	Workers   int               // 0 for one on each core
	Release   string            // of the engine that plays them
}

// Request is a sweep as the user has asked for it.
type Request struct {
	Setup
	Seeds []int64
	Axes  []Axis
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
	p := &Plan{target: target, manifest: newManifest(r), overrides: make([][]worlds.Override, g.size())}
	p.World, p.Name = target.Scenario().GetText("world"), target.Scenario().GetText("name")
	for variant := range p.overrides {
		p.overrides[variant] = slices.Clone(r.Overrides)
		for _, setting := range g.settings(variant) {
			override, _ := worlds.ParseOverride(setting) // ParseAxis has tried it
			p.overrides[variant] = append(p.overrides[variant], override)
		}
	}
	prints, byVariant := p.openAll(r.Workers)
	var found document.Findings
	for variant, findings := range byVariant {
		found = p.gather(found, findings)
		if findings.HasErrors() {
			return nil, found, p.blame(variant, findings)
		}
	}
	if idle := g.idleAxes(func(a, b int) bool { return prints[a] == prints[b] }); len(idle) > 0 {
		return nil, found, fmt.Errorf("--vary %s changes nothing: no run reads it, or another value hides it", g[idle[0]].Path)
	}
	p.Content = Digest(prints...)
	return p, found, nil
}

// Target is what the plan plays.
func (p *Plan) Target() *worlds.Target { return p.target }

// openAll opens the variants with the first seed, as far as the first that has an error.
func (p *Plan) openAll(workers int) (prints []string, findings []document.Findings) {
	prints, findings = make([]string, len(p.overrides)), make([]document.Findings, len(p.overrides))
	var naming sync.Mutex
	p.Names = map[string]string{}
	group, sound := errgroup.WithContext(context.Background())
	group.SetLimit(cmp.Or(workers, runtime.GOMAXPROCS(0)))
	for variant := 0; variant < len(prints) && sound.Err() == nil; variant++ {
		group.Go(func() error {
			run, found := p.open(nil, variant*len(p.seeds), 1)
			for i, f := range found {
				if f.Code == "UnusedOverride" { // too dear a slip for a warning
					found[i].Severity = document.Error
				}
			}
			findings[variant] = found
			if found.HasErrors() {
				return found
			}
			prints[variant] = fingerprint(run.Source)
			naming.Lock()
			defer naming.Unlock()
			addNames(p.Names, run)
			return nil
		})
	}
	_ = group.Wait() // its error is among the findings
	return prints, findings
}

// addNames notes what the records of a run are called, if its world has time budgets. Where variants
// disagree, the last name in the alphabet stands, whichever is opened first.
func addNames(names map[string]string, run *sim.Run) {
	kind := run.Definition.Records
	if kind == nil || run.Definition.Activities == nil {
		return
	}
	for _, p := range run.Source.Packs {
		for _, file := range p.Files(kind.Format) {
			id := kind.Name(file)
			if !run.Source.Uses(kind, id) {
				continue
			}
			record, _ := run.Source.Peek(kind, document.FromValue(id, document.Pos{}))
			name := id
			if kind.Profile != nil {
				name = kind.Profile(record.File, record.File.Root).Name
			}
			names[id] = max(names[id], name)
		}
	}
}

// gather adds the findings that are new, and places those about a varied value at its flag.
func (p *Plan) gather(found, more document.Findings) document.Findings {
	for _, f := range more {
		if i := slices.IndexFunc(p.Axes, func(a Axis) bool { return f.Pos.FileName() == "--set "+a.Path }); i >= 0 {
			f.Pos = document.Origin("--vary " + p.Axes[i].Path)
		}
		if !slices.ContainsFunc(found, func(old document.Finding) bool { return old.Message == f.Message && old.String() == f.String() }) {
			found = append(found, f)
		}
	}
	return found
}

// blame is the error for a variant whose findings have one.
func (p *Plan) blame(variant int, findings document.Findings) error {
	err := ErrFiles
	if worlds.AtFault(p.overrides[variant], findings) {
		err = errors.New(ErrFiles.Error())
	}
	if len(p.Axes) > 0 {
		err = fmt.Errorf("%w: the variant %s has errors", err, strings.Join(p.Axes.settings(variant), " "))
	}
	return err
}

// open builds a run by its number.
func (p *Plan) open(shared *sim.Shared, run, workers int) (*sim.Run, document.Findings) {
	seed := worlds.NewOverride("--seeds", "seed", p.seedOf(run))
	return p.target.OpenSharing(shared, append(slices.Clip(p.overrides[p.variantOf(run)]), seed), workers)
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
