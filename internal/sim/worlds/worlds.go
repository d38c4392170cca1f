// Package worlds registers the worlds, and turns what a user names into a run: it finds the scenario
// and its pack, applies overrides, and hands the result to the right world.
package worlds

import (
	"slices"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/lint"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/sim"
)

// Open builds a run, on that many workers or on all cores for 0. The run is nil if any finding is an
// error. An unreadable file that the scenario does not use is only a warning.
func (t *Target) Open(overrides []Override, workers int) (*sim.Run, document.Findings) {
	return t.OpenSharing(nil, overrides, workers)
}

// OpenSharing is Open for one of many runs whose overrides differ only in the seed. It loads
// their creatures and programs once, so the findings of a later run may lack some warnings.
func (t *Target) OpenSharing(shared *sim.Shared, overrides []Override, workers int) (*sim.Run, document.Findings) {
	report := &document.Report{}
	report.Add(t.findings...)
	build := open
	if t.Resumes() {
		build = t.resume
	}
	run := build(&sim.Source{Root: t.root, Generated: t.generated, Packs: slices.Clone(t.packs), Workers: workers, Report: report, Shared: shared}, overrides)
	warnOfUnreadable(t.packs[0], report)
	if report.HasErrors() {
		run = nil
	} else if r := t.resumed; r != nil && !r.repacked && len(r.with(overrides)) == len(r.overrides) {
		return run, nil // the warnings were given when it began
	}
	return run, lint.DropAccepted(report.Findings())
}

// Check reports what is wrong with the target, without what only concerns a run of it.
func (t *Target) Check(report *document.Report) {
	var own document.Report
	own.Add(t.findings...)
	open(&sim.Source{Root: t.root, Generated: t.generated, Packs: slices.Clone(t.packs), Checking: true, Workers: 1, Report: &own}, nil)
	report.Add(slices.DeleteFunc(own.Findings(), func(f document.Finding) bool { return f.Code == "RegionalPhasesLeftOut" })...)
}

// warnOfUnreadable adds a warning for each unreadable file that has not already stopped the run.
func warnOfUnreadable(p *pack.Pack, report *document.Report) {
	reported := report.Findings()
	for _, file := range p.All() {
		if file.Root != nil || len(file.Findings) == 0 || slices.Contains(reported, file.Findings[0]) {
			continue
		}
		f := file.Findings[0]
		report.Warn(f.Pos, f.Code, "this file is left out: %s", f.Message).Fix = f.Fix
	}
}

func open(source *sim.Source, overrides []Override) *sim.Run {
	if source.Report.HasErrors() {
		return nil
	}
	world := worldOf(source.Root, source.Report)
	if world == nil {
		return nil
	}
	overrides = slices.Concat(ownOverrides(source.Root, source.Report), overrides)
	for _, override := range templatesFirst(source, overrides) {
		override.apply(source, world)
	}
	if source.Report.HasErrors() {
		return nil
	}
	run := world.Open(source)
	if !source.Report.HasErrors() {
		warnOfIdleOverrides(source, overrides)
	}
	return run
}

// worldOf returns the world that a scenario names, or nil after an error.
func worldOf(scenario *document.Node, report *document.Report) *sim.Definition {
	name := scenario.GetText("world")
	if world := Named(name); world != nil {
		return world
	}
	var names []string
	for _, world := range ByName() {
		names = append(names, world.Name)
	}
	if world := scenario.Get("world"); world != nil {
		report.Error(world.Pos, "UnknownWorld", "there is no world %s", world).Suggest(name, names)
	} else {
		report.Error(scenario.Pos, "MissingField", `a scenario needs "world"`).Suggest("", names)
	}
	return nil
}
