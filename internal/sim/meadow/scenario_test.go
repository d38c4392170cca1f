package meadow_test

import (
	"bytes"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/instinct/instinct/internal/sim"
)

// scenario writes a pack with a vole, and returns the path of a scenario with these lines.
func scenario(t *testing.T, lines string) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range map[string]string{
		"day.yaml": "format: instinct/scenario\nworld: wildlife\nduration_s: 120\n" + lines,
		"vole.yaml": `format: instinct/species
slug: vole
traits: {speed_ms: {walk: 1}}
habitat: {resources: [{tag: seed, months: [5, 6, 7]}]}
behavior: {program: vole, params: {shy_m: 2, call: squeak}}
seasonal: {phases: [{name: rut, start: 07-01, end: 07-31, behavior_params: {call: chatter}},
  {name: dormancy, start: 06-01, end: 06-30, region: NO}]}`,
		"behavior.yaml": `format: instinct/behavior
schema_version: 1
id: vole
kind: bt
params: {shy_m: 1, call: song}
root:
  selector:
    - sequence: [{cond: {threat_within_m: "${shy_m}"}}, {act: {do: flee}}]
    - sequence: [{cond: {player_touch: true}}, {act: {do: tolerate_touch}}]
    - sequence: [{cond: {player_offer: food}}, {act: {do: accept_offer}}]
    - sequence: [{cond: {temperature_between_c: [40, 50]}}, {act: {do: sing, call: "${call}"}}]
    - act: {do: eat_nearest, tag: seed}
    - act: {do: idle}`,
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return filepath.Join(dir, "day.yaml")
}

func play(t *testing.T, run *sim.Run) (events string) {
	t.Helper()
	var out bytes.Buffer
	log := sim.NewEventWriter(&out)
	run.Log.Observe(log.Write)
	for !run.Done() {
		run.Tick()
	}
	if err := log.Flush(); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func wantLines(t *testing.T, text string, lines ...string) {
	t.Helper()
	for _, line := range lines {
		if !strings.Contains(text, line) {
			t.Errorf("want %s in:\n%.2000s", line, text)
		}
	}
}

func TestScriptTouchesOffersAndLeaves(t *testing.T) {
	run, _ := open(t, scenario(t, `resources: []
spawns: [{species: vole, at: [0, 0]}]
players: [{id: ann, at: [50, 0]}]
script:
  - {at_s: 10, do: teleport, by: ann, to: [1, 0]}
  - {at_s: 10, do: touch, by: ann, target: vole, for_s: 5}
  - {at_s: 15, do: offer, by: ann, target: vole, for_s: 3}
  - {at_s: 30, do: offer, by: ann, target: vole, for_s: 60}
  - {at_s: 40, do: leave, by: ann}`))
	wantLines(t, play(t, run),
		`{"t":0,"agent":"vole","event":"spawn","kind":"vole","at":[0,0]}`,
		`{"t":0,"agent":"vole","event":"action","name":"idle"}`,
		`{"t":10,"agent":"vole","event":"action","name":"tolerate_touch"}`,
		`{"t":15,"agent":"vole","event":"action","name":"accept_offer"}`,
		`{"t":18,"agent":"vole","event":"action","name":"flee"}`,
		`{"t":40,"agent":"vole","event":"action","name":"idle"}`)
}

func TestSpawnParamsLieBetweenTheSpeciesAndItsPhases(t *testing.T) {
	run, _ := open(t, scenario(t, `start: 2026-06-30T23:59:00+0530
temperature_c: 45
spawns: [{species: vole, id: plain}, {species: vole, id: odd, params: {call: hoot}}]`))
	wantLines(t, play(t, run),
		`{"t":0,"agent":"plain","event":"call","name":"squeak"}`,
		`{"t":0,"agent":"odd","event":"call","name":"hoot"}`,
		`{"t":60,"agent":"odd","event":"season","name":"rut","active":true}`,
		`{"t":60,"agent":"odd","event":"call","name":"chatter"}`)
	vole := summary(run).Species["vole"]
	if vole.Count != 2 || len(vole.ByHour) != 2 || vole.ByHour[23]["sing"] != 1 || vole.ByMonth[7]["sing"] != 1 || vole.Calls["chatter"] != 60 {
		t.Errorf("got %+v", vole)
	}
}

func TestEachSpawnIsWarnedOfItsOwnParams(t *testing.T) {
	const program = `kind: bt
params: {mood: calm, near_m: 1}
root: {sequence: [{cond: threat_m > self.near_m}, {set: mood, value: "${mood}"}, {act: {do: idle}}]}`
	_, findings := open(t, packOf(t, `duration_s: 1
spawns:
  - {species: it, id: a, params: {mood: bb.old, near_m: 3}}
  - {species: it, id: b, params: {mood: bb.old, near_m: 5}}`, "", program))
	if got := strings.Count(findings, "ExpressionAsText"); got != 2 {
		t.Errorf("%d warnings, want one for each spawn: %s", got, findings)
	}
}

func TestAnimalsWalkRoundWallsAndGiveUpOnWhatIsWalledIn(t *testing.T) {
	run, _ := open(t, scenario(t, `spawns: [{species: vole, at: [0, 0]}]
resources: [{tag: seed, at: [-10, 0]}, {tag: seed, at: [20, 0]}]
obstacles: [{at: [10, 0], size: [2, 30]}, {at: [-7, 0], size: [1, 7]}, {at: [-13, 0], size: [1, 7]},
  {at: [-10, 3], size: [7, 1]}, {at: [-10, -3], size: [7, 1]}]`))
	for !run.Done() {
		run.Tick()
		if at := summary(run).Agents[0].At; !run.Ground.Free(at.Point()) {
			t.Fatalf("it is in a wall at %v", at)
		}
	}
	if at := summary(run).Agents[0].At; math.Hypot(at[0]-20, at[1]) > 0.3 {
		t.Errorf("it ended at %v", at)
	}
}

func TestFindings(t *testing.T) {
	const vole = "spawns: [{species: vole}]\nplayers: [{id: ann, at: [0, 0]}]\n"
	for lines, want := range map[string]string{
		"spawns: [{species: vloe}]":                     `did you mean "vole"`,
		"spawns: [{species: vole, params: {shym: 1}}]":  "day.yaml:4:35",
		"spawns: [{species: vole, params: {shy_m: a}}]": "ParamTypeMismatch",
		"spawns: [{species: vole, params: [1]}]":        "WrongType",
		"start: tomorrow":                               "no date and time",
		"location: {lat: 91, lon: 0}":                   "ValueOutOfRange",
		"resources: [{tag: seed}]":                      `needs "at" or "count"`,
		"resources: [{tag: seed, count: 1000000000}]":   "LimitExceeded",

		vole + "script: [{at_s: 0, do: touch, by: ann}]":              `touch needs "target"`,
		vole + "script: [{at_s: 0, do: offer, by: ann, target: ann}]": "UnknownAgent",
	} {
		if run, findings := tryOpen(t, scenario(t, lines), 1); run != nil || !strings.Contains(findings, want) {
			t.Errorf("%s: got %q, want an error with %s", lines, findings, want)
		}
	}
}

func TestWarnings(t *testing.T) {
	_, findings := open(t, scenario(t, "spawns: [{species: vole}]\ndt_s: 2\nstart: 2026-12-01"))
	wantLines(t, findings, "UnusualStep", "vole: dormancy (NO)", "vole is active in December")
	_, findings = open(t, scenario(t, "spawns: [{species: vole}]\nlocation: {lat: 0, lon: 0, region: KE}"))
	if strings.Contains(findings, "UnusualStep") || strings.Contains(findings, "LeftOut") || strings.Contains(findings, "NoFood") {
		t.Error(findings)
	}
}

func TestSameEventBytesForAnyWorkers(t *testing.T) {
	events := func(workers int, seed string) string {
		run, findings := tryOpen(t, "garden", workers, "start=2026-06-21T06:00:00Z", "duration_s=60", "seed="+seed,
			"spawns.sparrow.count=1200", "spawns.sparrow.radius=140", "spawns.hawk.count=30")
		if run == nil {
			t.Fatal(findings)
		}
		return play(t, run)
	}
	one := events(1, "1")
	if one != events(4, "1") || one == events(1, "2") {
		t.Error("the events depend on the workers, or not on the seed")
	}
}

func TestDescribe(t *testing.T) {
	run, _ := open(t, scenario(t, "spawns: [{species: vole, count: 2}]\nlocation: {lat: 60, lon: -5.5, region: NO}"))
	play(t, run)
	var text strings.Builder
	if err := run.World.Describe(&text); err != nil {
		t.Fatal(err)
	}
	wantLines(t, text.String(), "2 animals at 60°N 5.5°W (NO), from 21 Jun 2026 00:00", "vole, 2 animals", "dormancy 100%")
}

func TestAnActionThatNeverRanHasNoShareOfTheTime(t *testing.T) {
	run, _ := open(t, scenario(t, `start: "2026-06-21T12:00:00Z"
spawns: [{species: vole}]
expect:
  - {value: species.vole.time_budget.flee, lt: 0.1}
  - {value: species.vole.time_budget_by_hour.12.dormancy, eq: 0}
  - {value: species.vole.time_budget.flee, gt: 0}
  - {value: species.vole.time_budget.fele, lt: 0.1}
  - {value: species.mole.time_budget.flee, lt: 0.1}`))
	failures := run.Test()
	if len(failures) != 3 || failures[0].Got != "it is 0" {
		t.Errorf("want the last three claims to fail, got %v", failures)
	}
}
