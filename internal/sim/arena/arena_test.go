package arena_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/instinct/instinct/internal/sim/expect"
	"github.com/instinct/instinct/internal/sim/worlds"
)

func TestScriptVerbsAndTheirEvents(t *testing.T) {
	r := play(t, scenario(t, `spawns: [{creature: wolf}, {creature: post, at: [0, 200]}]
players: [{id: ann, at: [30, 0], threat_multiplier: 2}, {id: bo, at: [0, 30], max_hp: 500}]
script:
  - {at_s: 1, do: damage, by: ann, target: wolf, amount: 50}
  - {at_s: 2, do: heal, by: wolf, target: wolf, amount: 80}
  - {at_s: 3, do: taunt, by: bo, target: wolf}
  - {at_s: 4, do: stun, by: bo, target: wolf, for_s: 2}
  - {at_s: 5, do: damage, by: bo, target: post, amount: 7}`), "duration_s=5.5")
	wantLines(t, r.events,
		`{"t":0,"agent":"wolf","event":"spawn","kind":"wolf","at":[0,0]}`,
		`{"t":1,"agent":"ann","event":"damage","target":"wolf","amount":50,"ability":null}`,
		`{"t":1,"agent":"wolf","event":"target","target":"ann"}`,
		`{"t":2,"agent":"wolf","event":"heal","target":"wolf","amount":50,"ability":null}`,
		`{"t":3,"agent":"wolf","event":"target","target":"bo"}`,
		`{"t":4,"agent":"wolf","event":"stun","by":"bo","ends_s":6}`,
		`{"t":5,"agent":"bo","event":"damage","target":"post","amount":7,"ability":null,"show_number":true}`)
	if wolf := r.agent("wolf"); wolf.Threat["ann"] != 100 || wolf.Threat["bo"] != 100 || *wolf.Target != "bo" || wolf.DamageTaken != 50 || wolf.Healing != 50 {
		t.Errorf("got %+v", wolf)
	}
	if bo := r.agent("bo"); bo.MaxHP != 500 || bo.Damage != 7 || r.agent("post").DPS["bo"] <= 0 || r.Outcome != "none" {
		t.Errorf("got %+v", r.Summary)
	}
}

func TestTheDeadAndTheGoneDoNothing(t *testing.T) {
	r := play(t, scenario(t, `spawns: [{creature: wolf}]
players: [{id: ann, at: [1, 0], max_hp: 10}, {id: bo, at: [90, 0]}]
script:
  - {at_s: 0, do: move, by: ann, to: [1, 50], speed: 0.01}
  - {at_s: 5, do: leave, by: bo}
  - {at_s: 5, do: damage, by: wolf, target: bo, amount: 5}
  - {at_s: 30, do: damage, by: bo, target: wolf, amount: 5}
  - {at_s: 30, do: damage, by: ann, target: wolf, amount: 5}
  - {at_s: 30, do: heal, by: wolf, target: ann, amount: 5}
  - {at_s: 30, do: teleport, by: ann, to: [9, 9]}
expect: [{event: damage, count: {min: 1, max: 1}}, {event: death, agent: ann}, {value: outcome, eq: loss}, {value: outcome_s, eq: 5}]`))
	if ann, bo := r.agent("ann"), r.agent("bo"); ann.Alive || ann.HP != 0 || ann.At[1] > 0.05 || ann.Deaths != 1 || bo.Alive || !bo.Gone {
		t.Errorf("got %+v and %+v", ann, bo)
	}
}

func TestAddsNeverShareAnID(t *testing.T) {
	r := play(t, scenario(t, `spawns: [{creature: ogre}, {creature: imp, count: 2, at: [400, 0]}]
players: [{id: imp-4, at: [2, 0]}]
script:
  - {at_s: 0, do: damage, by: imp-4, target: imp-3, amount: 999}
  - {at_s: 1, do: damage, by: imp-4, target: ogre, amount: 3000}
  - {at_s: 4, do: damage, by: imp-4, target: imp-3, amount: 999}
  - {at_s: 5, do: teleport, by: imp-4, to: [-300, 0]}
  - {at_s: 30, do: teleport, by: imp-4, to: [2, 0]}
  - {at_s: 31, do: damage, by: imp-4, target: ogre, amount: 3000}
  - {at_s: 40, do: damage, by: imp-4, target: ogre, amount: 3000}
expect: [{value: outcome, eq: win}, {value: fight_s, eq: 10}, {value: agents.imp-3.hp, eq: 0}, {value: agents.imp-5.gone, eq: true}]`))
	var ids []string
	for _, a := range r.Agents {
		ids = append(ids, a.ID)
	}
	if want := []string{"ogre", "imp-1", "imp-2", "imp-4", "imp-3", "imp-5", "imp-6", "imp-7"}; !slices.Equal(ids, want) {
		t.Errorf("got %v, want %v", ids, want)
	}
	wantLines(t, r.text, "Win at 0:40.0, with a time to kill of 0:10.0", "imp ×2 from ogre", "ogre enters wild at 40%", "reset    ogre")
}

func TestCreaturesGoRoundWallsAndGiveUpOnTheUnreachable(t *testing.T) {
	path := scenario(t, `spawns: [{creature: wolf}]
obstacles: [{at: [5, 0], size: [1, 20]}, {at: [0, 25], radius: 8}]
players: [{id: ann, at: [6, 0]}]
script: [{at_s: 5, do: damage, by: ann, target: wolf, amount: 1}]`)
	play(t, path, "expect=[{event: target, between_s: [0, 4.9], count: {max: 0}}, {event: evade, count: {max: 0}},"+
		"{event: ability, between_s: [0, 7], count: {max: 0}}, {event: ability, between_s: [7, 11]}]")
	play(t, path, "players.ann.at=[0, 25]", "expect=[{event: evade, between_s: [9.9, 15]}, {event: ability, count: {max: 0}}]")
}

func TestSpawnKeysReachTheWorld(t *testing.T) {
	play(t, scenario(t, `spawns:
  - {creature: wolf, id: a, group: den, respawn_s: 20}
  - {creature: wolf, id: b, at: [0, 25], group: den, params: {call_for_help: false}}
  - {creature: wolf, id: shy, at: [100, 0], params: {aggro_on_sight: false}}
  - {creature: wolf, id: walker, at: [200, 0], patrol: {type: waypoints, points: [[200, 90], [200, 0]], speed: 1}}
  - {creature: bracken_hound, at: [-400, 0]}
players: [{id: ann, at: [0, -18]}, {id: bo, at: [101, 0]}]
script: [{at_s: 1, do: damage, by: ann, target: a, amount: 1}, {at_s: 2, do: damage, by: ann, target: a, amount: 999}]
expect:
  - {event: target, agent: b, target: ann}
  - {event: spawn, agent: a, between_s: [22, 22.2]}
  - {event: target, agent: shy, count: {max: 0}}
  - {value: agents.walker.at.1, gt: 59, lt: 61}
  - {value: agents.a.deaths, eq: 1}
  - {value: agents.a.alive, eq: true}`))
}

func TestSetReachesAddsAndAPackHidesBuiltInOnes(t *testing.T) {
	r := play(t, scenario(t, `spawns: [{creature: kiln_regent}]
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: kiln_regent, amount: 20000}]`,
		"mine.yaml", "format: instinct/creature\nid: salt_shard\nstats: {max_hp: 7}\nabilities: [{id: prick, damage: 1}]\nai: {behavior_tree: melee_aggressive}"),
		"duration_s=5", "creatures.salt_shard.abilities.prick.damage=3")
	wantLines(t, r.events, `"amount":3,"ability":"prick"`)
	if hp := r.agent("salt_shard-4").MaxHP; hp != 7 {
		t.Errorf("the add has %v hit points", hp)
	}
}

func TestSetReachesWhatIsInheritedFromABuiltInCreature(t *testing.T) {
	play(t, scenario(t, `spawns: [{creature: pup}]
players: [{id: ann, at: [2, 0]}]
expect: [{event: damage, ability: bite, amount: 3}, {value: agents.pup.max_hp, eq: 8}]`, "pup.yaml", "format: instinct/creature\nid: pup\nextends: brine_cur"),
		"creatures.pup.abilities.bite.damage=3", "creatures.brine_cur.stats.max_hp=8")
}

func TestFindings(t *testing.T) {
	const ann = "spawns: [{creature: ogre}]\nplayers: [{id: ann, at: [0, 0]}]\nscript: "
	const bot = "players: [{id: ann, at: [0, 0], "
	for lines, want := range map[string]string{
		"spawns: [{creature: wlof}]":                                 `did you mean "wolf"`,
		"spawns: [{creature: wolf, params: {help_rang: 1}}]":         "fight.yaml:4:36",
		"spawns: [{creature: wolf, params: [1]}]":                    "WrongType",
		"spawns: [{creature: lye_thrower, params: {min_range: 99}}]": "KiteRangeOrder",
		"spawns: [{creature: wolf, patrol: {type: waypoints}}]":      `needs "points"`,
		"spawns: [{creature: bad}]":                                  "bad.yaml:3:57: error",

		ann + "[{at_s: 0, do: damage, by: ann, target: ogre}]":             `damage needs "amount"`,
		ann + "[{at_s: 0, do: taunt, by: ann}]":                            `taunt needs "target"`,
		ann + "[{at_s: 0, do: taunt, by: anne, target: ogre}]":             `did you mean "ann"`,
		ann + "[{at_s: 0, do: stnu, by: ann}]":                             `did you mean "stun"`,
		ann + "[{at_s: 0, do: taunt, by: ann, target: wolf-1}]":            "TargetNeverThere",
		ann + "[{at_s: 0, do: dispel, by: ann, target: ann, tag: x}]":      `no effect with the tag "x"`,
		ann + "[{at_s: 0, do: dispel, by: ann, target: ann, effect: mir}]": `did you mean "mire"`,
		bot + "role: tnak}]":                                         `did you mean "tank"`,
		bot + "reaction_s: 1}]":                                      "give the player a role",
		bot + "role: tank, params: {swap_stack: 1}}]":                `did you mean "swap_stacks"`,
		bot + "role: tank, program: boss_phased}]":                   "UnknownProgram",
		bot + "role: tank, abilities: [{id: a, damage: [2, 1]}]}]":   "ValueOutOfRange",
		bot + "role: tank, abilities: [{id: a, heal: 1}, {id: a}]}]": "DuplicateId",
		bot + "role: tank, abilities: [{id: a, cooldown_s: 1}]}]":    "does nothing",
		bot + "role: tank, abilities: [{id: a, interrupts: true}]}]": `did you mean "interrupt"`,
		bot + "role: tank, miss_chance: 2}]":                         "ValueOutOfRange",
	} {
		path := scenario(t, lines, "bad.yaml", "format: instinct/creature\nid: bad\nai: {behavior_tree: melee_aggressive, ability_weights: {nip: 1}}")
		if _, findings := tryOpen(t, path, 1); !strings.Contains(findings, want) {
			t.Errorf("%s: got %q, want %s", lines, findings, want)
		}
	}
}

func TestEventsHaveOnlyTheFieldsThatClaimsKnow(t *testing.T) {
	known := expect.Events(worlds.Named("combat").Events)
	for line := range strings.Lines(play(t, "raid").events) {
		var event map[string]any
		if err := json.Unmarshal([]byte(line), &event); err != nil {
			t.Fatal(err)
		}
		fields, ok := known[event["event"].(string)]
		for key := range event {
			if !ok || !slices.Contains(append([]string{"t", "agent", "event"}, fields...), key) {
				t.Fatalf("%s is unknown in %s", key, line)
			}
		}
	}
}

func TestACrowdIsTheSameForAnyWorkersAndShortToRead(t *testing.T) {
	kindCount := func(workers int, seed string) result {
		return playOn(t, workers, "raid", "expect=[]", "duration_s=20", "seed="+seed, "spawns.cur.count=900", "spawns.cur.radius=150", "spawns.cur.group=''")
	}
	one, four := kindCount(1, "1"), kindCount(4, "1")
	if one.events != four.events || one.text != four.text || one.events == kindCount(1, "2").events {
		t.Error("the run depends on the workers, or not on the seed")
	}
	wantLines(t, one.text, "brine_cur ×900")
	if lines := strings.Count(one.text, "\n"); lines > 100 {
		t.Errorf("the summary has %d lines", lines)
	}
}
