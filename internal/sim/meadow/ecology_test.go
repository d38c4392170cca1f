package meadow_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/instinct/instinct/internal/sim"
)

// packOf writes a scenario with these lines, a species "it" and its program, and returns the scenario's path.
func packOf(t *testing.T, lines, record, program string) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range map[string]string{
		"day.yaml":   "format: instinct/scenario\nworld: wildlife\n" + lines,
		"it.yaml":    "format: instinct/species\nslug: it\nbehavior: {program: own}\n" + record,
		"brain.yaml": "format: instinct/behavior\nid: own\n" + program,
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return filepath.Join(dir, "day.yaml")
}

const idler = "kind: bt\nroot: {act: {do: idle}}"

func TestABadClimateHasItsPlaceAndCause(t *testing.T) {
	for lines, want := range map[string]string{
		"climate: {monthly_c: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]}":              "4:22: error: monthly_c must be a list of 12, not a list of 11",
		"climate: {rain_share: 1.5}":                                             "4:23: error: rain_share is 1.5",
		"climate: {rain_share: [0.1, 0.2]}":                                      "4:23: error: rain_share must be a list of 12",
		"climate: {monthly_c: [35, 38, 45, 55, 65, 75, 80, 79, 70, 60, 48, 38]}": "4:47: warning: no month on Earth has a mean of 80 °C; if this is in °F, write 27",
		"weather: [{at_s: 0, for_s: 5}]":                                         `4:11: error: a line of weather needs "rain"`,
		"location: {lat: 0, lon: 0, region: England}":                            `4:36: warning: "England" is not the code of a region`,
		"resources: []\nspawns: [{species: it}]":                                 "5:20: warning: it keeps to water",
	} {
		if _, findings := tryOpen(t, packOf(t, "duration_s: 1\n"+lines, "traits: {locomotion_modes: [Swim]}", idler), 1); !strings.Contains(findings, want) {
			t.Errorf("want %q, got %s", want, findings)
		}
	}
}

func TestWeatherOverridesTheClimate(t *testing.T) {
	run, _ := open(t, packOf(t, `duration_s: 100
climate: {rain_share: 1}
weather: [{at_s: 0, for_s: 100, rain: 0}, {at_s: 10, for_s: 20, rain: 0.8}, {at_s: 20, for_s: 30, temperature_c: -15}]
spawns: [{species: it}]`, "", "kind: bt\nroot: {selector: [{sequence: [{cond: rain > 0.5 && temperature_c == -15}, {act: {do: rest}}]}, {act: {do: idle}}]}"))
	events := play(t, run)
	wantLines(t, events, `{"t":10,"agent":"","event":"weather","rain":0.8}`, `{"t":30,"agent":"","event":"weather","rain":0}`,
		`{"t":20,"agent":"it","event":"action","name":"rest"}`, `{"t":30,"agent":"it","event":"action","name":"idle"}`)
	if n := strings.Count(events, `"weather"`); n != 2 {
		t.Errorf("the weather changes %d times", n)
	}
}

func TestAColdAutumnBringsDormancyEarlier(t *testing.T) {
	dormantShare := func(colderC float64) float64 {
		var months []string
		for _, meanC := range []float64{4, 4, 7, 9, 12, 15, 18, 17, 15, 11, 7, 4} {
			months = append(months, fmt.Sprint(meanC-colderC))
		}
		run, _ := open(t, packOf(t, "start: 2026-09-01\nduration_s: 10368000\ndt_s: 3600\nspawns: [{species: rana-temporaria}]\nclimate: {monthly_c: ["+strings.Join(months, ", ")+"]}", "", idler))
		play(t, run)
		var page strings.Builder
		if err := run.World.(sim.Charter).WriteActogram(&page); err != nil {
			t.Fatal(err)
		}
		wantLines(t, page.String(), `viewBox="0 0 120 24"`, `<path class="dormant"`, "M119.5 0v24", "the record, GB", ">Dec<")
		return summary(run).Species["rana-temporaria"].Budget["dormancy"]
	}
	if mild, cold := dormantShare(0), dormantShare(4); mild < 0.1 || cold < mild+0.2 {
		t.Errorf("it is dormant for %v of a mild autumn, and %v of a cold one", mild, cold)
	}
}

func TestACaughtAnimalIsReplacedUnderItsID(t *testing.T) {
	for replace, wantAlive := range map[string]bool{"": false, ", replace_after_s: 1500": true} {
		run, _ := open(t, packOf(t, "duration_s: 2000\nspawns: [{species: it, id: hunter, at: [9, 0]}, {species: rana-temporaria, id: frog, at: [0, 0]"+replace+"}]",
			"prey: [rana-temporaria]", "kind: bt\nroot: {selector: [{sequence: [{cond: hour < 0.1}, {act: {do: hunt}}]}, {act: {do: idle}}]}"))
		events := play(t, run)
		wantLines(t, events, `"agent":"frog","event":"caught","by":"hunter"}`)
		s := summary(run)
		if it := s.Species["it"]; it.Catches != 1 || it.Hunts < 1 || s.Agents[1].Alive != wantAlive || strings.Contains(events, `"migration"`) != wantAlive {
			t.Errorf("%d catches in %d hunts, and the frog is %+v", it.Catches, it.Hunts, s.Agents[1])
		}
	}
}

func TestARunWithoutAScenarioSpawnsTheCompanyThatTheProgramAsksFor(t *testing.T) {
	for gte, want := range map[int]int{1: 6, 15: 20, 5000: 200} {
		path := packOf(t, "duration_s: 1", "traits: {social: {structure: Colony}}",
			fmt.Sprintf("kind: bt\nroot: {sequence: [{cond: {conspecifics_within_m: 8, gte: %d}}, {act: {do: idle}}]}", gte))
		run, _ := open(t, filepath.Join(filepath.Dir(path), "it.yaml"), "duration_s=1")
		play(t, run)
		if it := summary(run).Species["it"]; it.Count != want || gte == 15 && it.Budget["idle"] != 1 {
			t.Errorf("for %d there are %d, which do %v", gte, it.Count, it.Budget)
		}
	}
}

const hunter = "kind: bt\nroot: {selector: [{sequence: [{cond: need.hunger > 0.3 && prey_m < 150}, {act: {do: hunt}}]}, {act: {do: wander}}]}"

func TestARunWithoutAScenarioGivesAHunterItsPrey(t *testing.T) {
	path := packOf(t, "duration_s: 1", "prey: [no-such-beast, microtus-agrestis]", hunter)
	for _, withVoles := range []bool{false, true} {
		if withVoles {
			voles := "format: instinct/species\nslug: microtus-agrestis\ntraits: {mass_kg: 0.03, home_range_ha: 0.1}\nbehavior: {program: fsm-forager-v1}"
			if err := os.WriteFile(filepath.Join(filepath.Dir(path), "vole.yaml"), []byte(voles), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		run, findings := open(t, filepath.Dir(path), "duration_s=36000")
		events := play(t, run)
		s := summary(run)
		if len(s.Species) != 2 || s.Species["it"].Catches == 0 || !strings.Contains(events, `"migration"`) || strings.Contains(findings, "NoPrey") {
			t.Errorf("with voles in the pack %v: %d species, %d catches, %s", withVoles, len(s.Species), s.Species["it"].Catches, findings)
		}
	}
}

func TestAHunterWithoutPreyIsWarnedOf(t *testing.T) {
	const scavenger = "kind: bt\nroot: {selector: [{act: {do: hunt}}, {act: {do: eat_nearest}}]}"
	for _, c := range []struct{ record, program, want string }{
		{"prey: [microtus-agrestis]", hunter, "day.yaml:4:20: warning: it lives by hunting alone, and none of its prey is here; add a spawn such as {species: microtus-agrestis"},
		{"", hunter, `under "prey" in its file`},
		{"prey: [rana-temporia]", scavenger, `it.yaml:4:8: warning: it hunts "rana-temporia", and there is no such species; did you mean "rana-temporaria"?`},
		{"prey: [microtus-agrestis]", scavenger, ""},
		{"prey: [microtus-agrestis, rana-temporaria]", hunter, ""},
		{"habitat: {resources: [{tag: small_vertebrate, kind: Predation}]}", hunter, ""},
	} {
		_, findings := open(t, packOf(t, "duration_s: 1\nspawns: [{species: it}, {species: rana-temporaria}]", c.record, c.program))
		if !strings.Contains(findings, c.want) || strings.Contains(findings, "NoPrey") != (c.want != "") {
			t.Errorf("%s: want %q, got %s", c.record, c.want, findings)
		}
	}
}

func TestATriggerThatTheScenarioNeverMeetsIsWarnedOf(t *testing.T) {
	const record = "seasonal: {triggers: {enter: {all: [{temperature_below_c: 8}, {day_length_below_h: 10}]}, exit: {temperature_above_c: 10, days: 3}}}"
	const cold = "climate: {monthly_c: [0, 0, 0, 2, 4, 6, 6, 6, 4, 2, 0, 0]}"
	for lines, want := range map[string]string{
		"":                           "",
		"temperature_c: 20":          "",
		"temperature_c: 2":           "exit never holds in this scenario, so it never wakes from dormancy; its days have means of 2.0 to 2.0 °C",
		"location: {lat: 5, lon: 0}": "enter never holds in this scenario, so it never goes dormant",
		cold:                         "exit never holds",
		cold + "\nweather: [{at_s: 0, for_s: 400000, temperature_c: 15}]": "",
	} {
		_, findings := open(t, packOf(t, "duration_s: 1\nspawns: [{species: it}]\n"+lines, record, idler))
		if !strings.Contains(findings, want) || strings.Contains(findings, "TriggerNeverHolds") != (want != "") {
			t.Errorf("%s: want %q, got %s", lines, want, findings)
		}
	}
}

func TestTheStarvingAreReportedWithWhatKeepsThemFromFood(t *testing.T) {
	const eats = "{sequence: [{cond: need.hunger > 0.4}, {act: {do: eat_nearest}}]}"
	for name, c := range map[string]struct{ program, want string }{
		"a guard":         {"kind: bt\nroot: {selector: [{sequence: [{cond: need.hunger > 0.4}, {cond: conspecifics_within(5) > 9}, {act: {do: eat_nearest}}]}, {act: {do: rest}}]}", "conspecifics_within(5) > 9"},
		"a higher branch": {"kind: bt\nroot: {selector: [{sequence: [{cond: temperature_c < 50}, {act: {do: wander}}]}, " + eats + ", {act: {do: idle}}]}", "temperature_c < 50; wander"},
		"no such food":    {"kind: bt\nroot: {selector: [{act: {do: eat_nearest, tag: krill}}, {act: {do: idle}}]}", "eat_nearest"},
		"a transition": {`kind: fsm
initial: sit
states: {sit: {action: {do: idle}, min_dwell_s: 60}, roam: {action: {do: wander}, min_dwell_s: 60}, trek: {action: {do: wander}}, eat: {action: {do: eat_nearest}}}
transitions: [{from: sit, to: trek, when: water_m < 5}, {from: sit, to: roam, when: true}, {from: roam, to: sit, when: true}, {from: trek, to: eat, when: true}, {from: eat, to: sit, when: true}]`, "sit -> trek when water_m < 5"},
		"nothing": {"kind: bt\nroot: {selector: [" + eats + ", {act: {do: idle}}]}", ""},
	} {
		run, _ := open(t, packOf(t, "duration_s: 86400\ndt_s: 5\nresources: [{tag: food, at: [9, 0]}]\nspawns: [{species: it, at: [0, 0]}]", "traits: {mass_kg: 20}", c.program))
		play(t, run)
		var labels []string
		for _, trouble := range summary(run).Starving {
			for _, n := range trouble.Nodes {
				labels = append(labels, n.Label)
			}
		}
		if got := strings.Join(labels, "; "); !strings.HasPrefix(got, c.want) || (got == "") != (c.want == "") {
			t.Errorf("%s: it blames %q, want %q", name, got, c.want)
		}
	}
}

func TestTheSummarySaysWhenAProgramOverrulesTheActivityPattern(t *testing.T) {
	for _, c := range []struct{ pattern, restsWhen, lines, want string }{
		{"Nocturnal", "!is_day", "duration_s: 86400", "it is Nocturnal, but was up by day"},
		{"Diurnal", "is_day", "duration_s: 86400", "it is Diurnal, but was up by night"},
		{"Nocturnal", "is_day", "duration_s: 86400", ""},
		{"Nocturnal", "!is_day", "duration_s: 50000", ""},
		{"Diurnal", "!is_day", "duration_s: 86400\nstart: 2026-03-20T00:00:00Z\nlocation: {lat: 0, lon: 175}", ""},
	} {
		program := "kind: bt\nroot: {selector: [{sequence: [{cond: '" + c.restsWhen + "'}, {act: {do: rest}}]}, {act: {do: idle}}]}"
		run, _ := open(t, packOf(t, "dt_s: 60\nspawns: [{species: it}]\n"+c.lines, "traits: {activity_pattern: "+c.pattern+"}", program))
		play(t, run)
		var text strings.Builder
		if err := run.World.Describe(&text); err != nil {
			t.Fatal(err)
		}
		if got := text.String(); !strings.Contains(got, c.want) || strings.Contains(got, "but was up") != (c.want != "") {
			t.Errorf("%+v gives\n%s", c, got)
		}
	}
}
