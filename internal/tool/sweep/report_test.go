package sweep

import (
	"strings"
	"testing"

	"github.com/instinct/instinct/internal/sim"
)

// reportOf stores made-up results for a real plan, and returns the page.
func reportOf(t *testing.T, scenario string, result func(variant, seed int) sim.Result, vary ...string) string {
	t.Helper()
	seeds, err := ParseSeeds("0-19")
	must(t, err)
	p, _, err := Prepare(Request{Setup: Setup{Scenario: scenario}, Seeds: seeds, Axes: axes(t, vary...)})
	must(t, err)
	dir := t.TempDir()
	f, err := p.Claim(dir)
	must(t, err)
	part, err := f.journal().newPart(Whole)
	must(t, err)
	for run := range f.Runs() {
		must(t, part.add(record{run, result(f.variantOf(run), int(f.seedOf(run)))}))
	}
	must(t, part.close())
	outputs(t, dir)
	return read(t, dir, ReportName)
}

const duelFile, curHP = "testdata/pack/scenarios/duel.yaml", "creatures.cur.stats.max_hp="

// winsThen wins the first variant, and gives the others an outcome.
func winsThen(outcome string) func(variant, seed int) sim.Result {
	return func(variant, _ int) sim.Result {
		if variant == 0 {
			return sim.Result{Outcome: sim.Win}
		}
		return sim.Result{Outcome: outcome}
	}
}

func wantIn(t *testing.T, page string, times int, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if got := strings.Count(page, text); got != times {
			t.Errorf("%q is there %d times, want %d", text, got, times)
		}
	}
}

func TestDeathsStopAtTheNumberOfPlayers(t *testing.T) {
	page := reportOf(t, duelFile, func(_, seed int) sim.Result {
		return sim.Result{Outcome: sim.Loss, Metrics: map[string]float64{"deaths": float64(min(2+4*seed, 6)), "players": 6}}
	})
	wantIn(t, page, 1, "<td>5.80 <small>(5.38–6.00)")

	run, _ := duel(t, "testdata/pack").open(nil, 0, 1)
	if result, err := play(t.Context(), run); err != nil || result.Metrics["players"] != 1 {
		t.Errorf("a duel gives %+v, %v", result, err)
	}
}

func TestRunningOutOfTimeIsNoEvenChance(t *testing.T) {
	page := reportOf(t, duelFile, winsThen(sim.None), curHP+"100,200")
	wantIn(t, page, 0, "crosses one half at", `class="crossing`, `class="likely`)
	wantIn(t, page, 1, "only because runs ran out of time")
}

func TestTheLikelyRangeIsDrawn(t *testing.T) {
	page := reportOf(t, duelFile, winsThen(sim.Loss), curHP+"100,200,300")
	wantIn(t, page, 1, "likely between 100 and 200", `class="crossing c0" d="M176.7 `, `class="likely c0" d="M76.3 276.9L277 276.9"`)
}

func TestValuesFarApartKeepTheirLabels(t *testing.T) {
	for values, caption := range map[string]string{
		"1,10,100,1000": "max_hp (log scale)", "1,2,3,1000": "max_hp (not to scale)", "300,400,600,700": "max_hp",
	} {
		page := reportOf(t, duelFile, winsThen(sim.Loss), curHP+values)
		plot, _, _ := strings.Cut(page, "</figure>")
		for label := range strings.SplitSeq(values+","+caption, ",") {
			wantIn(t, plot, 1, ">"+label+"</text>")
		}
	}
}

func TestSixLinesGetAPlotEach(t *testing.T) {
	page := reportOf(t, duelFile, winsThen(sim.Loss), curHP+"1,2,3,4,5,6", "players.ann.max_hp=1,2,3,4,5,6")
	wantIn(t, page, 6, `aria-label="Win rate`)
	wantIn(t, page, 0, `<g class="c1">`)
}

func TestAWildlifePageLeadsWithWhatMoved(t *testing.T) {
	page := reportOf(t, "garden", func(variant, seed int) sim.Result {
		noise := float64((seed*7+variant*3)%11) / 200
		return sim.Result{Budgets: map[string]map[string]float64{
			"oryctolagus-cuniculus": {"eat": 0.2 + 0.3*float64(variant), "rest": 0.1 + noise},
			"parus-major":           {"sing": 0.1 + noise},
		}}
	}, "spawns.rabbit.count=1,2")
	shown, folded, _ := strings.Cut(strings.ToLower(page), `<details class="unmoved">`)
	wantIn(t, shown, 1, "<figure>", "did not move clearly: rest.", "1 of 3 figures moved",
		`<ul class="remarks"><li>the greatest change is in the time that european rabbit gives to eat: from 20.0% at count = 1 to 50.0% at count = 2.`)
	wantIn(t, shown, 0, "great tit")
	wantIn(t, folded, 1, "great tit")
}
