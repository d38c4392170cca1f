package lint_test

import (
	"strings"
	"testing"
)

func TestConditionsThatNeverHold(t *testing.T) {
	for _, c := range [][2]string{ // one that cannot hold, and a near miss
		{`need.fear > 0.6 && need.fear < 0.4`, `need.fear > 0.6 && need.hunger < 0.4`},
		{`{need: fear, gt: 0.5, lt: 0.5}`, `need.fear >= 0.5 && need.fear <= 0.5`},
		{`need.fear > 1`, `need.fear >= 1`},
		{`threat_m < 0`, `threat_m > 1e308`},
		{`{all: [{threat_within_m: 5}, {not: {threat_within_m: 9}}]}`, `{all: [{threat_within_m: 9}, {not: {threat_within_m: 5}}]}`},
		{`"!(threat_m < 1) && !(threat_m >= 1)"`, `"!(wild < 1) && !(wild >= 1)"`},
		{`{all: [{is_day: true}, "!is_day"]}`, `{any: [{is_day: true}, "!is_day"]}`},
		{`"(is_day || player_touch) && !is_day && !player_touch"`, `"(is_day || player_touch) && !is_day"`},
		{`{all: [{month_in: [1, 2]}, {month_in: [3]}]}`, `{all: [{month_in: [1, 2]}, {month_in: [2]}]}`},
		{`month > 2 && month < 3`, `month > 2 && month < 4`},
		{`{all: [month > 10, {not: {month_in: [11, 12]}}]}`, `{all: [month > 9, {not: {month_in: [11, 12]}}]}`},
		{`player_offer == 'a' && player_offer == 'b'`, `player_offer != 'a' && player_offer != 'b'`},
		{`food_m('a') < 1 && food_m('a') > 2`, `food_m('a') < 1 && food_m('b') > 2`},
		{`need.fear * 100 > 60 && 1 - need.fear > 0.5`, `need.fear * 100 > 40 && 1 - need.fear > 0.5`},
		{`need.fear + need.hunger > 2`, `need.fear + need.hunger > 1.9`},
		{`threat_m < water_m && threat_m >= water_m`, `threat_m <= water_m && water_m <= threat_m`},
		{`{all: [bb.a > 0, {not: {bb: a}}]}`, `{all: [bb.a >= 0, {not: {bb: a}}]}`},
		{`bb.a == 'x' && bb.a == 1`, `bb.a == '' && bb.a == 1`},
		{`{chance: 0}`, `{all: [{chance: 0.5}, {not: {chance: 0.5}}]}`},
	} {
		expect(t, tree("{sequence: [«ConditionNeverHolds»{cond: "+c[0]+"}, {act: {do: idle}}]}"))
		expect(t, tree("{sequence: [{cond: "+c[1]+"}, {act: {do: idle}}]}"))
	}
}

func TestDeadBranches(t *testing.T) {
	const day, night = "{cond: is_day}", "{cond: '!is_day'}"
	roots := []string{
		`{sequence: [DAY, NIGHT, «Dead»{sequence: [DAY, NIGHT, GO]}, GO]}`,
		`{sequence: [DAY, GO, NIGHT, GO]}`,
		`{selector: [{sequence: [DAY, IDLE]}, {sequence: [NIGHT, IDLE]}, «Dead»IDLE]}`,
		`{selector: [{sequence: [DAY, GO]}, {sequence: [NIGHT, IDLE]}, IDLE]}`,
		`{selector: [{sequence: [DAY, IDLE]}, {sequence: [DAY, «Dead»GO]}, IDLE]}`,
		`{selector: [{cooldown_s: 1, child: {sequence: [DAY, IDLE]}}, {sequence: [DAY, GO]}, IDLE]}`,
		`{selector: [{timeout_s: 1, child: IDLE}, IDLE]}`,
		`{selector: [{cond: {chance: 1}}, «Dead»IDLE]}`,
		`{selector: [{cond: {chance: 0.9}}, {cond: {not: {chance: 0.9}}}, IDLE]}`,
		`{selector: [{succeeder: GO}, «Dead»IDLE]}`,
		`{selector: [{wait_s: 1}, «Dead»IDLE]}`,
		`{sequence: [{set: a, value: 1}, {cond: bb.a > 1}, «Dead»GO]}`,
		`{sequence: [{cond: bb.a > 1}, {set: a, expr: bb.a - 1}, {cond: bb.a < 1}, GO]}`,
		`{sequence: [{cond: bb.a > 1}, {set: b, value: 0}, {cond: bb.a < 1}, «Dead»GO]}`,
		`{sequence: [{unset: a}, {cond: {bb: a}}, «Dead»GO]}`,
		`{sequence: [{unset: a}, {cond: {bb: a}}, GO], memory: true}`,
		`{sequence: [DAY, {wait_s: 1}, NIGHT, «Dead»GO], memory: true}`,
		`{sequence: [{sequence: [DAY, {wait_s: 1}]}, NIGHT, GO], memory: true}`,
		`{sequence: [DAY, {parallel: [{sequence: [NIGHT, «Dead»GO]}, GO], succeed_on: 1}]}`,
		`{sequence: [DAY, {parallel: [GO, {sequence: [NIGHT, GO]}], succeed_on: 1}]}`,
		`{sequence: [{parallel: [GO, IDLE], succeed_on: 2}, «Dead»GO]}`,
		`{sequence: [DAY, {random_selector: [{child: {sequence: [NIGHT, GO]}}, {child: GO}]}]}`,
		`{random_selector: [{child: IDLE}, {weight: 0, child: «Dead»GO}]}`,
		`{selector: [IDLE, «BtUnreachableAfterDurative»GO]}`,
		`{sequence: [{sequence: [«BtDurativeNotLast»IDLE, GO]}, GO]}`,
		`{sequence: [DAY, NIGHT, {act: {do: «UnknownAction»idel}}]}`,
		`{sequence: [{cond: {need: fear, gt: «NeedBoundOutOfRange»2}}, GO]}`,
	}
	for _, root := range roots {
		expectTrees(t, strings.NewReplacer("DAY", day, "NIGHT", night).Replace(root))
	}
}

func machine(transitions string) files {
	return files{"p.yaml": `id: p
kind: fsm
initial: a
states: {a: {action: {do: move_to_home}, min_dwell_s: 9}, b: {action: {do: idle}}}
transitions: [
  {from: a, to: b, when: {chance: 0.5}}, {from: b, to: a, when: {chance: 0.5}},
  ` + strings.ReplaceAll(transitions, "«»", "«FsmShadowedTransition»") + "]"}
}

func TestShadowedTransitions(t *testing.T) {
	for _, transitions := range []string{
		`{from: a, to: b, when: threat_m < 5}, {from: a, to: b, when: threat_m < 9}`,
		`«»{from: a, to: b, when: threat_m < 5}, {from: a, to: b, when: threat_m < 9, priority: 1}`,
		`{from: a, to: b, when: threat_m < 9}, {from: a, to: b, when: threat_m < 5, priority: 1}`,
		`{from: a, to: b, when: {all: [is_day, {chance: 0.9}]}}, {from: a, to: b, when: is_day}`,
		`{from: a, to: b, when: is_day}, «»{from: a, to: b, when: {all: [is_day, {chance: 0.9}]}}`,
		`{from: "*", to: b, when: is_day}, «»{from: b, to: a, when: is_day}`,
		`{from: a, to: b, when: is_day}, {from: "*", to: b, when: is_day}`,
		`{from: a, to: b, when: is_day}, {from: b, to: a, when: is_day}, «»{from: "*", to: b, when: is_day}`,
		`{from: a, to: b, when: is_day}, {from: a, to: b, after: success, when: is_day}`,
		`{from: a, to: b, after: failure}, {from: a, to: b, after: success}`,
		`{from: a, to: b, after: success}, «»{from: a, to: b, after: success, when: is_day}`,
		`«FsmNoOpTransition»{from: a, to: a, when: is_day}, {from: a, to: b, when: is_day}`,
		`{from: a, to: b, when: is_day}, «FsmNoOpTransition»{from: a, to: a, when: is_day}`,
		`{from: a, to: b, when: true}, «ConditionNeverHolds»{from: a, to: b, when: need.fear > 1}`,
		`{from: a, to: b, when: is_day}, {from: a, to: b, when: is_day, «UnknownField»priorty: 1}`,
	} {
		expect(t, machine(transitions))
	}
}

func TestTheMessageNamesTheTransitionsThatFireFirst(t *testing.T) {
	for transitions, want := range map[string]string{
		`{from: "*", to: b, when: threat_m < 9},
  «»{from: a, to: b, when: threat_m < 5}`: "could, * -> b (line 7) fires first",
		`{from: a, to: b, when: is_day},
  {from: a, to: b, when: player_touch},
  {from: a, to: b, when: "!is_day"},
  «»{from: a, to: b, when: threat_m < 5}`: "could, a -> b (line 7) or a -> b (line 9) fires first",
	} {
		if got := expect(t, machine(transitions)); !strings.Contains(got, want) {
			t.Errorf("want %q in: %v", want, got)
		}
	}
}

func TestASwitchIsNoFault(t *testing.T) {
	for _, c := range [][2]string{
		{`false`, `self.x == true`},
		{`true`, `self.x`},
		{`0`, `self.x > 0`},
		{`-1`, `self.x > 0 && threat_m < self.x`},
		{`0.1`, `self.x > 0.5 && need.fear > 0.5 && need.fear < self.x`},
		{`0`, `{chance: "${x}"}`},
		{`1`, `{chance: "${x}"}`},
		{`1`, `{need: fear, gt: "${x}"}`},
		{`0`, `need.fear < self.x`},
		{`0`, `need.fear * self.x > 0.5`},
		{`0`, `month == self.x`},
		{`[]`, `{month_in: "${x}"}`},
		{`[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]`, `{month_in: "${x}"}`},
		{`calm`, `self.x == 'bold'`},
	} {
		expect(t, tree("{selector: [{sequence: [{cond: "+c[1]+"}, {act: {do: idle}}]}, {act: {do: idle}}]}\nparams: {x: "+c[0]+"}"))
	}
	expectTrees(t,
		"{random_selector: [{child: IDLE}, {weight: '${x}', child: GO}]}\nparams: {x: 0}",
		"«ConditionNeverHolds»{cond: need.fear > self.x}\nparams: {x: 60}",
	)
}

func TestAFindingPointsAtItsCause(t *testing.T) {
	const band = "id: band\nkind: bt\nparams: {lo: 0.2, hi: 0.8, wait: 1}\n" +
		`root: {sequence: [{cond: {need: fear, gt: "${lo}", lt: "${hi}"}}, {wait_s: "${wait}"}]}`
	vole := func(program, params string) string {
		return "format: instinct/species\nbehavior: {program: " + program + ", params: " + params + "}\n"
	}
	top := func(root string) string { return "id: top\nkind: bt\nroot: " + root }
	for name, c := range map[string]files{
		"each species' override, and no bystander": {
			"band.yaml":      band,
			"a/species.yaml": vole("band", "{wait: 2, lo: «ConditionNeverHolds»0.9}"),
			"b/species.yaml": vole("band", "{wait: 2, lo: «ConditionNeverHolds»0.9}"),
			"c/species.yaml": vole("band", "{wait: 2, lo: 0.7}"),
		},
		"the season that tips it": {
			"band.yaml": band,
			"a/species.yaml": vole("band", "{lo: 0.5}") +
				"seasonal: {phases: [{name: a, start: 01-01, end: 02-01, behavior_params: {hi: «ConditionNeverHolds»0.4}}]}",
		},
		"one use of a subtree": {
			"band.yaml": band, "top.yaml": top("{parallel: [{subtree: band}, {subtree: band, args: {hi: «ConditionNeverHolds»0.1}}], succeed_on: 1}"),
		},
		"what comes before a subtree": {
			"band.yaml": band, "top.yaml": top("{sequence: [{cond: need.fear > 0.9}, «BtDeadBranch»{subtree: band}]}"),
		},
		"a subtree's own fault, once": {
			"part.yaml": "{id: part, kind: bt, params: {x: 2}, root: «ConditionNeverHolds»{cond: need.fear > self.x}}",
			"top.yaml":  top("{subtree: part}"), "a/species.yaml": vole("top", "{x: 3}"),
		},
		"an override that shadows": {
			"p.yaml":         machine(`{from: a, to: b, when: threat_m < self.near}, {from: a, to: b, when: threat_m < 9}`)["p.yaml"] + "\nparams: {near: 5}",
			"a/species.yaml": vole("p", "{near: «FsmShadowedTransition»10}"),
		},
	} {
		t.Run(name, func(t *testing.T) { expect(t, c) })
	}
}
