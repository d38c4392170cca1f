package tune

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/sim/worlds"
	"github.com/instinct/instinct/internal/tool/sweep"
)

// Plan is a tuning whose scenario opens at both ends of each range, and for each party.
type Plan struct {
	Request
	manifest   manifest
	target     *worlds.Target
	base       *sweep.Plan // of the scenario as it is
	world      *sim.Definition
	parties    []Party
	dimensions []dimension
	goals      []target
}

// manifest says which tuning a folder holds. The budget is no part of that, so it can be raised.
type manifest struct {
	sweep.Stamp
	Content string `json:"content"` // the digest of what is played
	Asked   string `json:"asked"`   // the ranges, goals and parties, as flags
}

// Prepare checks a request. Any error but sweep.ErrFiles is the fault of the request.
func Prepare(r Request) (*Plan, document.Findings, error) {
	if err := r.check(); err != nil {
		return nil, nil, err
	}
	parties, err := r.parties()
	if err != nil {
		return nil, nil, err
	}
	p := &Plan{Request: r, parties: parties}
	var found document.Findings
	p.base, found, err = sweep.Prepare(sweep.Request{Setup: r.Setup, Seeds: []int64{1}})
	if err != nil {
		return nil, found, err
	}
	p.target, p.world = p.base.Target(), worlds.Named(p.base.World)
	content, names := []string{p.base.Content}, p.base.Names
	for _, request := range p.probes() {
		probe, findings, err := sweep.Prepare(request)
		if err != nil {
			return nil, findings, err
		}
		content = append(content, probe.Content)
		maps.Copy(names, probe.Names)
	}
	for _, varied := range r.Ranges {
		d := dimension{Range: varied, whole: p.takesOnlyWholeNumbers(varied)}
		d.today, d.hasToday = p.target.Current(r.Overrides, varied.Path)
		p.dimensions = append(p.dimensions, d)
	}
	for _, g := range r.Goals {
		measure, err := p.measureOf(g, names)
		if err != nil {
			return nil, found, fmt.Errorf("--goal %s: %w", g, err)
		}
		p.goals = append(p.goals, target{Goal: g, measure: measure, party: slices.IndexFunc(parties, func(p Party) bool { return p.Name == g.Party })})
	}
	p.manifest = manifest{sweep.Stamp{Format: "instinct/tune", Version: 1, Release: r.Release}, sweep.Digest(content...), p.asked()}
	return p, found, nil
}

// probes are sweeps that are prepared and never played, for their checks: one over the ends of each range,
// and one for each party.
func (p *Plan) probes() (requests []sweep.Request) {
	for _, varied := range p.Ranges {
		ends, _ := sweep.ParseAxis(varied.Path + "=" + document.FormatNumber(varied.Low) + "," + document.FormatNumber(varied.High)) // ParseRange has checked it
		requests = append(requests, sweep.Request{Setup: p.Setup, Seeds: []int64{1}, Axes: []sweep.Axis{ends}})
	}
	for _, party := range p.parties {
		setup := p.Setup
		setup.Overrides = slices.Concat(p.Overrides, party.overrides())
		requests = append(requests, sweep.Request{Setup: setup, Seeds: []int64{1}})
	}
	return requests
}

// takesOnlyWholeNumbers tries a fraction, since a param's type is known only to its program.
func (p *Plan) takesOnlyWholeNumbers(r Range) bool {
	if r.Low != math.Trunc(r.Low) || r.High != math.Trunc(r.High) {
		return false
	}
	run, _ := p.target.Open(append(slices.Clip(p.Overrides), worlds.NewOverride("--vary", r.Path, r.Low+0.5)), 1)
	return run == nil
}

// measureOf finds a goal's figure. names has the species that are played.
func (p *Plan) measureOf(g Goal, names map[string]string) (sweep.Measure, error) {
	var measures []sweep.Measure
	if p.world.Sweep.Outcomes {
		measures = append(measures, sweep.WinRate)
	}
	for _, metric := range p.world.Sweep.Metrics {
		measures = append(measures, sweep.MetricMeasure(metric))
	}
	for _, species := range slices.Sorted(maps.Keys(names)) {
		for _, activity := range p.world.Activities() {
			m := sweep.BudgetMeasure(species, activity)
			m.Name = names[species] + ": " + activity
			measures = append(measures, m.ShowingUpTo(g.Low))
		}
	}
	var keys []string
	for _, m := range measures {
		keys = append(keys, m.Key)
	}
	i := slices.Index(keys, g.Figure)
	if i < 0 {
		missing := document.Finding{Message: fmt.Sprintf("this scenario has no figure %q", g.Figure)}
		return sweep.Measure{}, errors.New(missing.Suggest(g.Figure, keys).Text())
	}
	if most := measures[i].Ceiling(nil); g.Low > most || g.High > most && !math.IsInf(g.High, 1) {
		return sweep.Measure{}, errors.New("this figure is a share from 0 to 1, so 50 % is 0.5")
	}
	return measures[i], nil
}

func (p *Plan) asked() string {
	var words []string
	for _, varied := range p.Ranges {
		words = append(words, "--vary", varied.String())
	}
	for _, party := range p.parties {
		for _, setting := range party.Settings {
			words = append(words, "--party", party.Name+":"+setting)
		}
	}
	for _, g := range p.Goals {
		words = append(words, "--goal", g.String())
	}
	return sweep.ShellLine(words)
}

// Claim makes dir the plan's folder. It may be new, or hold this very tuning.
func (p *Plan) Claim(dir string) error {
	data, err := sweep.Claim(dir, p.manifest.Stamp, p.manifest)
	if err != nil {
		return err
	}
	var found manifest
	_ = json.Unmarshal(data, &found) // whatever it lacks then differs
	const advice = "name another folder, or remove this one"
	switch {
	case found.Asked != p.manifest.Asked:
		return fmt.Errorf("%s holds another tuning: it has %.400s\n%s", dir, found.Asked, advice)
	case found.Content != p.manifest.Content:
		return fmt.Errorf("%s holds another tuning: its files or settings differ, as they do after --write\n%s", dir, advice)
	}
	return nil
}

// settings lists values as --set takes them.
func (p *Plan) settings(values []float64) (settings []string) {
	for i, varied := range p.Ranges {
		settings = append(settings, varied.Path+"="+document.FormatNumber(values[i]))
	}
	return settings
}

func (p *Plan) overrides(values []float64) (overrides []worlds.Override) {
	for i, varied := range p.Ranges {
		overrides = append(overrides, worlds.NewOverride("--vary "+varied.Path, varied.Path, values[i]))
	}
	return overrides
}

// replay is the command that shows a run in the studio.
func (p *Plan) replay(t trial) string {
	return p.base.Replay(t.seed, append(p.settings(t.values), p.parties[t.party].Settings...))
}
