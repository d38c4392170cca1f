package prove

import (
	"slices"

	"github.com/instinct/instinct/internal/lang/program"
)

// transitions finds those that are shadowed in every state that they apply in.
//
// A dwell time makes no difference. It holds back the end of a state's list, so
// whenever a transition is looked at, all those before it have been.
func (v *prover) transitions() {
	exits := v.Exits()
	for _, t := range v.Transitions {
		states := []*program.Node{t.From}
		if t.Wildcard {
			states = v.States
		}
		if v.left < 0 || t.IsNoOp() || !t.Wildcard && t.From == nil || v.tests[t.Index] == unknown && v.neverHolds(t) {
			continue
		}
		if by := v.shadowsIn(states, t, exits); len(by) > 0 {
			slices.SortFunc(by, func(a, b *program.Node) int { return a.Index - b.Index })
			v.findings = append(v.findings, Finding{Kind: Shadowed, Node: t, By: slices.Compact(by)})
		}
	}
}

func (v *prover) neverHolds(t *program.Node) bool {
	v.spend(len(v.findings))
	return slices.ContainsFunc(v.findings, func(f Finding) bool { return f.Node == t })
}

func (v *prover) shadowsIn(states []*program.Node, t *program.Node, exits map[*program.Node][]*program.Node) (by []*program.Node) {
	for _, state := range states {
		here := v.shadows(v.tests[t.Index], v.before(t, exits[state]))
		if here == nil {
			return nil
		}
		by = append(by, here...)
	}
	return by
}

// before lists the exits that are looked at before t.
func (v *prover) before(t *program.Node, exits []*program.Node) (earlier []*program.Node) {
	for _, exit := range exits {
		if exit == t || !v.spend(1) {
			break
		}
		if exit.After == t.After && !exit.IsNoOp() { // which has a rule of its own
			earlier = append(earlier, exit)
		}
	}
	return earlier
}

// shadows returns one of the exits that fires whenever t holds, or else several
// that do so between them, or else nil.
func (v *prover) shadows(t *test, exits []*program.Node) []*program.Node {
	if v.hasExample(t, exits) {
		return nil
	}
	var rivals []*program.Node
	fires := v.holding(t)
	if fires.impossible() {
		return nil
	}
	for _, earlier := range exits {
		yes, no := v.split(v.tests[earlier.Index], fires)
		if no.impossible() {
			return []*program.Node{earlier}
		}
		if !yes.impossible() {
			rivals = append(rivals, earlier)
		}
	}
	if len(rivals) < 2 || !v.cover(rivals, fires) {
		return nil
	}
	for i := len(rivals) - 1; i >= 0 && v.spend(len(rivals)); i-- { // name only those that it takes
		if fewer := slices.Delete(slices.Clone(rivals), i, i+1); v.cover(fewer, fires) {
			rivals = fewer
		}
	}
	return rivals
}

// cover reports whether one of the transitions is sure to fire.
func (v *prover) cover(transitions []*program.Node, f facts) bool {
	for _, t := range transitions {
		_, f = v.split(v.tests[t.Index], f)
	}
	return f.impossible()
}
