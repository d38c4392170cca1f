package studio

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/ui/wire"
)

// setParam tunes a param of an agent's spawn from now on. With no value, it takes the tuning back.
func (s *Studio) setParam(c wire.Command) error {
	target, atS := s.run.TuningTarget(c.Agent), s.nextS()
	if target == "" {
		return fmt.Errorf("%.60q is not one of the scenario's spawns; for an add, edit its creature file", c.Agent)
	}
	d := deed{list: "tuning", atS: atS, agent: c.Agent, param: c.Name + " of " + target}
	if c.Value == nil {
		d.item, d.words = object("at_s", atS, "target", target, "reset", []string{c.Name}), "reset "+d.param
	} else {
		d.item, d.words = object("at_s", atS, "target", target, "params", map[string]any{c.Name: c.Value}), "set "+d.param
	}
	if err := s.perform(d); err != nil {
		return err
	}
	if selected := s.selected(wire.Query{Agent: c.Agent}); selected != nil && c.Value != nil && selected.Overriders[c.Name] != "" {
		s.tell("%s is set, but is overridden by %s.", c.Name, selected.Overriders[c.Name])
	}
	return nil
}

// tuned returns the params that the scenario's tuning, the user's included, has set for an agent by now.
func (s *Studio) tuned(id string) *document.Node {
	target := s.run.TuningTarget(id)
	lines := slices.DeleteFunc(slices.Clone(s.target.Scenario().Get("tuning").Each()), func(line *document.Node) bool {
		return line.GetText("target") != target || line.Get("at_s").Number > s.timeOf(s.ticks())
	})
	slices.SortStableFunc(lines, func(a, b *document.Node) int { return cmp.Compare(a.Get("at_s").Number, b.Get("at_s").Number) })
	params := &document.Node{Kind: document.Object}
	for _, line := range lines {
		params = sim.Retuned(params, line)
	}
	return params
}

// overriding lists the params that the user has set and not taken back.
func (ds deeds) overriding() (params []string) {
	for _, d := range ds {
		params = slices.DeleteFunc(params, func(param string) bool { return param == d.param })
		if d.item.Get("params") != nil {
			params = append(params, d.param)
		}
	}
	return params
}
