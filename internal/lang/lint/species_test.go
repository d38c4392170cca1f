package lint_test

import (
	"strings"
	"testing"
)

func TestABareRestIsAFallback(t *testing.T) {
	expectTrees(t, `{selector: [GO, {act: {do: rest}}]}`, `{selector: [GO, {act: {do: rest, at: home}}]}`,
		`«BtMissingFallback»{selector: [GO, {act: {do: rest, at: shelter}}]}`)
}

func TestGaitsAndIdleArguments(t *testing.T) {
	expectTrees(t, `{act: {do: wander, gait: «UnknownValue»galop}}`, `{act: {do: wander, gait: Gallop}}`)
	expect(t, files{"p.yaml": "format: instinct/behavior\nid: p\nkind: bt\nroot: {act: {do: idle, «UnusedArgument»tag: seed}}"})
}

func TestAllThatThePublicSchemaRefusesIsNotPortable(t *testing.T) {
	const (
		head    = "format: speeeecies/behavior\nschema_version: 1\nid: bt-p-v1\nkind: bt\n"
		machine = "format: speeeecies/behavior\nschema_version: 1\nid: fsm-p-v1\nkind: fsm\n"
		idle    = "{act: {do: idle}}"
		states  = "initial: a\nstates: {a: {action: {do: idle}}, b: {action: {do: rest}}}\n"
	)
	if findings := lintFiles(files{"p.yaml": head + "root: {act: {do: idle, gait: walk}}"}); len(findings) > 0 {
		t.Error(findings)
	}
	for text, want := range map[string]string{
		strings.Replace(head, "bt-p-v1", "p", 1) + "root: " + idle:                                                   "an id",
		strings.Replace(head, "schema_version: 1\n", "", 1) + "root: " + idle:                                        "schema_version",
		head + "$schema: x\nroot: " + idle:                                                                           "$schema",
		head + "params: {Far: 1}\nroot: {cond: {threat_within_m: '${Far}'}}":                                         "a param name",
		head + "params: {x: idle}\nroot: {act: {do: '${x}'}}":                                                        `a param in "do"`,
		head + "params: {x: home}\nroot: {act: {do: rest, at: '${x}'}}":                                              `a param in "at"`,
		head + "params: {x: fear}\nroot: {cond: {need: '${x}', gt: 0.5}}":                                            `a param in "need"`,
		head + "params: {x: 1}\nroot: {succeed_on: '${x}', parallel: [" + idle + "]}":                                `a param in "succeed_on"`,
		head + "root: {selector: []}":                                                                                `an empty "selector"`,
		head + "root: {sequence: []}":                                                                                `an empty "sequence"`,
		head + "root: {cond: {all: []}}":                                                                             `an empty "all"`,
		head + "root: {cond: {not: {any: []}}}":                                                                      `an empty "any"`,
		head + "root: {cond: {month_in: []}}":                                                                        `an empty "month_in"`,
		head + "root: {succeed_on: 1, parallel: [" + strings.Repeat(idle+", ", 64) + idle + "]}":                     "more than 64",
		head + "root: {cond: {bb: x, eq: true}}":                                                                     `"eq"`,
		head + "root: {subtree: bt-songbird-v1}":                                                                     "the built-in program",
		head + "root: {act: {do: hunt}}":                                                                             "the action hunt",
		head + "root: {cond: {prey_within_m: 5}}":                                                                    "prey_m",
		machine + "initial: Sit\nstates: {Sit: {action: {do: idle}}}\ntransitions: []":                               "a state name",
		machine + "initial: a\nstates: {a: {action: {do: idle}}}\ntransitions: []":                                   `an empty "transitions"`,
		machine + states + "params: {x: 1}\ntransitions: [{from: a, to: b, priority: '${x}', when: {is_day: true}}]": `a param in "priority"`,
	} {
		found := false
		findings := lintFiles(files{"p.yaml": text})
		for _, f := range findings {
			found = found || f.Code == "NotPortable" && strings.Contains(f.Message, want)
		}
		if !found {
			t.Errorf("%s\nwant %s, got:\n%v", text, want, findings)
		}
	}
}

func withSpecies(record, root string) files {
	return files{"p.yaml": "id: p\nkind: bt\nroot: " + root, "species/s/species.yaml": "format: instinct/species\nbehavior: {program: p}\n" + record}
}

func TestANeedThatCannotRise(t *testing.T) {
	for _, root := range []string{
		"{sequence: [«ConditionNeverHolds»{cond: {need: thirst, gt: 0.5}}, {act: {do: wander}}]}",
		"{sequence: [«ConditionNeverHolds»{cond: is_day || need.nest > 0.5}, {act: {do: incubate}}]}",
		"{sequence: [{cond: {need: thirst, gt: 0.5}}, {act: {do: drink_nearest}}]}",
		"{sequence: [{cond: {need: thirst, lt: 0.5}}, {act: {do: wander}}]}",
		"{sequence: [{cond: {need: fear, gt: 0.5}}, {act: {do: wander}}]}",
	} {
		expect(t, withSpecies("", root))
	}
}

func TestACallThatCanNeverSound(t *testing.T) {
	const inMay = "{sequence: [{cond: {month_in: [5]}}, {cond: sun_elevation_deg > 20}, {act: {do: sing}}]}"
	for _, record := range []string{
		"vocalizations: [«CallNeverSounds»{call_id: song, season_months: [6]}]",
		"vocalizations: [«CallNeverSounds»{call_id: song, time_windows: [DawnChorus, Dusk]}]",
		"vocalizations: [«CallNeverSounds»{call_id: song, season_months: [5]}]\nseasonal: {phases: [{name: absent, start: 04-01, end: 06-30}]}",
		"vocalizations: [{call_id: song, season_months: [5, 6], time_windows: [day]}, {call_id: unused, season_months: [1]}]",
	} {
		expect(t, withSpecies(record, inMay))
	}
}

func TestValuesOutsideTheirLists(t *testing.T) {
	expect(t, withSpecies(`traits: {flight: «UnknownValue»Powerd, locomotion_modes: [walk, «UnknownValue»Swimm], speed_ms: {«UnknownValue»wlak: 1},
  thermoregulation: «UnknownValue»Cold, activity_pattern: CATHEMERAL, social: {structure: «UnknownValue»Herd}}
vocalizations: [{call_id: a, time_windows: [«UnknownValue»Dawn]}]
seasonal: {phases: [{name: a, start: 01-01, end: 01-02, region: «UnknownValue»England}, {name: b, start: 01-01, end: 01-02, region: gb-eng}]}
prey: «UnusableValue»voles
activity: {regions: [{region: GB, monthly: «UnusableValue»[1, 1]}]}`, "{act: {do: idle}}"))
}
