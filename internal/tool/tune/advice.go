package tune

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/sim"
)

// advice says what to try when a goal is not met.
func (r *Result) advice(influences []influence) (remarks []string) {
	var missed []int // goals
	for j, g := range r.plan.goals {
		if r.answer.verdicts[j].met {
			continue
		}
		missed = append(missed, j)
		if why := r.impossible(g, r.answer.verdicts[j].low); why != "" {
			remarks = append(remarks, g.title()+": no values can meet this goal, since "+why+".")
		}
	}
	if remarks != nil {
		return remarks // no range or budget helps until the goal is changed
	}
	names := r.plan.shortNames()
	for _, path := range influences {
		if end := r.endOf(path.dimension); end != 0 && slices.ContainsFunc(missed, func(j int) bool {
			return path.signs[j]*end*r.answer.verdicts[j].lack() > 0
		}) {
			remarks = append(remarks, names[path.dimension]+" is at an end of its range; a wider one may help.")
		}
	}
	for _, j := range missed {
		if g := r.plan.goals[j]; r.answer.verdicts[j].N >= firstSeeds && r.search.constant(g) {
			remarks = append(remarks, g.title()+" was the same in every run. Try wider ranges, or other paths.")
		}
	}
	if r.search.spare() <= 0 {
		remarks = append(remarks, "The budget ran out. With a greater --budget, the same command goes on.")
	}
	return remarks
}

// endOf is 1 if the answer is at the top of a dimension's range, -1 at its bottom, and otherwise 0.
func (r *Result) endOf(dimension int) int {
	switch d := r.plan.dimensions[dimension]; r.answer.values[dimension] {
	case d.High:
		return 1
	case d.Low:
		return -1
	}
	return 0
}

// lack is 1 if the figure must rise to meet its goal, -1 if it must fall, and 0 if it is met or unknown.
func (v verdict) lack() int {
	switch {
	case v.N == 0 || v.met:
		return 0
	case v.Value < v.low:
		return 1
	}
	return -1
}

// impossible says why no run can give a goal's figure as much as least, or "" if one might.
func (r *Result) impossible(g target, least float64) string {
	if most := g.ceiling(r.search.trials); least > most {
		return "the figure can be at most " + document.FormatNumber(most)
	}
	elapsed := slices.ContainsFunc(r.plan.world.Sweep.Metrics, func(m sim.Metric) bool { return m.Key == g.Figure && m.Elapsed })
	if !elapsed || slices.ContainsFunc(r.plan.Ranges, func(varied Range) bool { return varied.Path == "duration_s" }) {
		return ""
	}
	overrides := slices.Concat(r.plan.Overrides, r.plan.parties[g.party].overrides())
	if durationS, known := r.plan.target.Current(overrides, "duration_s"); known && least > durationS {
		return "a run lasts only " + document.FormatNumber(durationS) + " s; give a longer --duration"
	}
	return ""
}

// twinParties names each party whose runs came out exactly as an earlier party's did, seed for seed.
// No values can then give the two different figures.
func (r *Result) twinParties() (remarks []string) {
	if r.answer.seeds < firstSeeds {
		return nil
	}
	results := make([][]sim.Result, len(r.plan.parties))
	for _, t := range r.answer.trials {
		results[t.party] = append(results[t.party], t.result)
	}
	name := func(party int) string {
		if r.plan.parties[party].Name == "" {
			return "the scenario as it is"
		}
		return "the party " + r.plan.parties[party].Name
	}
	for i := range results {
		if twin := slices.IndexFunc(results[:i], func(other []sim.Result) bool { return reflect.DeepEqual(other, results[i]) }); twin >= 0 {
			remarks = append(remarks, fmt.Sprintf("On every seed, %s played exactly like %s, so their settings make no difference here.", name(i), name(twin)))
		}
	}
	return remarks
}
