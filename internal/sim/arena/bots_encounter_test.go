package arena_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/instinct/instinct/internal/sim"
)

// trial is a pack with some effects, and a boss that is an ogre with more hit points and these further lines.
func trial(t *testing.T, boss, lines string) string {
	t.Helper()
	return scenario(t, "spawns: [{creature: boss}]\n"+lines,
		"boss.yaml", "format: instinct/creature\nid: boss\nextends: ogre\nstats: {max_hp: 1e6}\n"+boss,
		"rules.yaml", `format: instinct/rules
effects:
  - {id: venom, duration_s: 10, tick_damage: 5}
  - {id: ward, duration_s: 20, absorb: 9000}
  - {id: zeal, duration_s: 20, modifiers: {damage: 2}}
  - {id: seed, duration_s: 4, on_expire: bloom}
  - {id: gag, duration_s: 2, control: silence, tags: [hex]}`)
}

const huddle = `players:
  - {id: tank, at: [3, 0], role: tank, max_hp: 1e6}
  - {id: healer, at: [9, 0], role: healer, extra_abilities: [{id: cleanse, dispel: hex}]}
  - {id: melee, at: [3, 1], role: melee}
  - {id: ranged, at: [9, 1], role: ranged}
`

// In each case, the ability m hurts the melee or the ranged bot only if they lack a skill.
func TestEachSkillCanBeSwitchedOffOrMissed(t *testing.T) {
	const timer, others = "first_s: 5, every_s: 10, ", `target: {where: "subject.has_tag('melee')"}, `
	for name, c := range map[string]struct{ param, boss string }{
		"a wedge":     {"leave_marked_ground", "mechanics: [{id: m, " + timer + others + "cast_s: 2, damage: 1, radius: 30, cone_deg: 100}]"},
		"a ring":      {"leave_marked_ground", "mechanics: [{id: m, " + timer + "cast_s: 2, damage: 1, radius: 60, inner_radius: 2}]"},
		"strips":      {"leave_marked_ground", "mechanics: [{id: m, " + timer + "cast_s: 2, damage: 1, at: [[-20, 0], [-20, 8]], radius: 60, width: 5, alongside: true}]"},
		"a zone":      {"leave_zones", "mechanics: [{id: m, " + timer + "damage: 1, at: [-20, 1], radius: 4, drift: 6, lasts_s: 8, pulse_s: 0.2}]"},
		"an aura":     {"leave_zones", "abilities: [{id: m, damage: 1, radius: 12}]\neffects: [{id: e, duration_s: 6, tick_s: 3, on_tick: m}]\nmechanics: [{id: light, " + timer + "target: self, apply: e}]"},
		"a cleave":    {"leave_fronts", "mechanics: [{id: m, " + timer + "damage: 1, radius: 15, cone_deg: 90}]"},
		"a bomb":      {"spread", "abilities: [{id: m, damage: 1, radius: 9, reaches: {where: '!subject.is_bearer'}}]\neffects: [{id: e, duration_s: 4, on_expire: m}]\nmechanics: [{id: plant, " + timer + "target: {where: \"subject.has_tag('healer')\"}, apply: e}]"},
		"a mark":      {"spread", "mechanics: [{id: m, " + timer + "cast_s: 4, aim: target, radius: 9, damage: 1}]"},
		"a move trap": {"stand_still", "abilities: [{id: m, damage: 1}]\neffects: [{id: e, duration_s: 6, on_move: m}]\nmechanics: [{id: plant, " + timer + others + "apply: e}, {id: lure, first_s: 7, every_s: 10, " + others + "cast_s: 2, aim: ground, radius: 2, apply: bruise}]"},
		"a meteor":    {"share", "mechanics: [{id: m, " + timer + "cast_s: 5, at: {any: [[20, 0], [0, 18]]}, radius: 3, damage: '3 / targets_hit', reaches: {count: all}}, {id: n, first_s: 1, damage: 1}]"},
		"a curse":     {"dispel", "abilities: [{id: m, damage: 1}]\neffects: [{id: e, duration_s: 4, tags: [hex], on_expire: m}]\nmechanics: [{id: plant, " + timer + others + "apply: e}]"},
	} {
		t.Run(name, func(t *testing.T) {
			path := trial(t, c.boss, huddle)
			mistakes := func(settings ...string) (count int) {
				events := play(t, path, settings...).events
				for _, victim := range []string{"melee", "ranged"} {
					count += strings.Count(events, `"target":"`+victim+`","amount":1,"ability":"m"`)
				}
				if c.param == "share" { // there the small blows are the right ones
					return 10 - count
				}
				return count
			}
			if got := mistakes(); got > 0 {
				t.Errorf("a sharp party made %d mistakes", got)
			}
			careless := []string{"players.*.params." + c.param + "=false", "players.*.miss_chance=1", "players.*.reaction_s=99"}
			if c.param == "stand_still" {
				careless = careless[:1] // one who notices nothing has no reason to move
			}
			for _, setting := range careless {
				if mistakes(setting) == 0 {
					t.Errorf("with %s it made no mistake", setting)
				}
			}
		})
	}
}

func TestBotsObeyControls(t *testing.T) {
	const quiet = "{event: ability, agent: ann, between_s: [5.3, 9.9], count: {max: 0}}, {event: ability, agent: ann, between_s: [10, 15]}"
	for control, claims := range map[string]string{
		"stun":    "{event: interrupted, agent: ann}, " + quiet,
		"fear":    "{event: interrupted, agent: ann}, {value: agents.ann.at.0, gt: 20}, " + quiet,
		"silence": "{event: interrupted, agent: ann}, {event: ability, name: bolt, between_s: [5.3, 9.9], count: {max: 0}}, {event: ability, name: jab, between_s: [5.3, 9.9]}",
		"root":    "{event: damage, ability: rock}, {event: ability, name: bolt, between_s: [5.3, 9.9]}, {value: agents.ann.at, eq: [3, 0]}",
	} {
		t.Run(control, func(t *testing.T) {
			play(t, trial(t, "effects: [{id: e, duration_s: 5, control: "+control+"}]\n"+
				"mechanics: [{id: m, first_s: 5, apply: e}, {id: rock, first_s: 6, cast_s: 3, aim: ground, radius: 1, damage: 1}]",
				"players: [{id: ann, at: [3, 0], role: ranged, abilities: [{id: bolt, damage: 90, cast_s: 1.5}, {id: jab, damage: 1}]}]\nexpect: ["+claims+"]"),
				"duration_s=15", "creatures.boss.stats.move_speed=0")
		})
	}
}

func TestABotComesBackFromAPush(t *testing.T) {
	play(t, trial(t, "mechanics: [{id: m, first_s: 5, push_m: 21}]", `players: [{id: ann, at: [3, 0], role: melee}]
expect:
  - {event: moved, agent: ann, at: [24, 0]}
  - {event: damage, agent: ann, between_s: [5.3, 7.7], count: {max: 0}}
  - {event: damage, agent: ann, between_s: [7.8, 8.5]}`), "creatures.boss.stats.move_speed=0")
}

func TestASlowOnABotEndsWithItsEffect(t *testing.T) {
	play(t, trial(t, "effects: [{id: daze, duration_s: 2, modifiers: {attack_interval_s: 20}}]\nmechanics: [{id: m, first_s: 3, apply: daze}]",
		`players: [{id: ann, at: [2, 0], role: melee}]
expect: [{event: ability, agent: ann, between_s: [5, 6.2], count: {min: 1, max: 1}}]`))
}

func TestEveryCastOfABotEnds(t *testing.T) {
	for why, c := range map[string]struct{ boss, script string }{
		"abandoned": {boss: "mechanics: [{id: m, first_s: 1, cast_s: 2, aim: ground, radius: 2, damage: 1}]"},
		"death":     {boss: "mechanics: [{id: m, first_s: 2, damage: 5000}]"},
		"despawn":   {script: "{at_s: 2, do: leave, by: ann}"},
		"no_target": {boss: "effects: [{id: e, untargetable: true}]\nmechanics: [{id: m, first_s: 2, target: self, apply: e}]"},
		"replaced":  {boss: "mechanics: [{id: m, first_s: 1, cast_s: 2, damage: 1, interruptible: true}]"},
	} {
		t.Run(why, func(t *testing.T) {
			play(t, trial(t, c.boss, `players: [{id: ann, at: [3, 0], role: ranged, abilities: [{id: bolt, damage: 9, cast_s: 9}, {id: hush, interrupt: true}]}]
script: [`+c.script+`]
expect: [{event: cancelled, agent: ann, name: bolt, why: `+why+`, count: {min: 1, max: 1}}, {event: damage, agent: ann, count: {max: 0}}]`), "duration_s=8")
		})
	}
}

func TestBotsPassOverTheUntargetable(t *testing.T) {
	play(t, trial(t, `effects: [{id: e, duration_s: 10, untargetable: true}]
mechanics: [{id: m, first_s: 5, target: self, apply: e}]`, huddle+`expect:
  - {event: ability, target: boss, between_s: [5.3, 14.9], count: {max: 0}}
  - {event: damage, target: boss, between_s: [15, 17]}`))
}

func TestBotsUseTheWholeAbilityModel(t *testing.T) {
	const imps = "mechanics: [{id: m, adds: [{creature: imp, count: 2}]}]"
	for name, c := range map[string]struct{ boss, ability, claims string }{
		"a poison":  {"", "apply: venom", "{event: ability, name: x, count: {min: 2, max: 2}}, {event: damage, agent: ann, ability: venom}"},
		"a shield":  {"", "apply: ward", "{event: effect, agent: ann, name: ward}, {event: damage, target: ann, between_s: [1, 19], count: {max: 0}}"},
		"a buff":    {"", "apply: zeal, target: self, alongside: true", "{event: damage, ability: jab, amount: 20}, {event: ability, name: x, count: {max: 1}}"},
		"a silence": {"mechanics: [{id: m, first_s: 5, cast_s: 2, damage: 1, interruptible: true}]", "apply: gag", "{event: interrupted, name: m}, {event: ability, name: x, count: {max: 1}}"},
		"a purge": {"effects: [{id: e, tags: [rage]}]\nmechanics: [{id: m, first_s: 5, target: self, apply: e}]", "dispel: rage",
			"{event: effect, agent: boss, name: e, stacks: 0, between_s: [5.5, 6]}, {event: ability, name: x, count: {max: 1}}"},
		"a push":         {"", "push_m: 5, cooldown_s: [4, 8]", "{event: moved, agent: boss, by: ann, count: {min: 3, max: 5}}"},
		"a chain":        {imps, "damage: 16, chain: {jumps: 2, factor: 0.5}", "{event: damage, ability: x, amount: 4}"},
		"a wedge":        {"", "damage: 50, radius: 8, cone_deg: 60, cast_s: 1", "{event: ability, name: x, direction_deg: 180}, {event: damage, ability: x}"},
		"a zone":         {"", "damage: 5, radius: 4, aim: ground, lasts_s: 5, cooldown_s: 99", "{event: damage, ability: x, count: {min: 5, max: 5}}, {event: damage, ability: jab, between_s: [1, 4]}"},
		"a helpful zone": {"", "apply: zeal, radius: 8, lasts_s: 5, cooldown_s: 99", "{event: effect, agent: ann, name: zeal, count: {min: 5}}, {event: effect, agent: boss, count: {max: 0}}"},
		"a bomb":         {"", "apply: seed, cooldown_s: 99}, {id: bloom, damage: 500, radius: 5", "{event: damage, ability: bloom, between_s: [4, 6]}, {event: ability, name: bloom, count: {max: 1}}"},
		"a channel":      {"", "damage: 50, channel: true, lasts_s: 5, cooldown_s: 99", "{event: damage, ability: x, count: {min: 5, max: 5}}, {event: damage, ability: jab, between_s: [0, 4.9], count: {max: 0}}"},
		"a broken channel": {"mechanics: [{id: m, first_s: 2.4, interrupt: true}]", "damage: 50, channel: true, lasts_s: 5, cooldown_s: 99, interruptible: true",
			"{event: interrupted, name: x}, {event: damage, ability: x, count: {min: 3, max: 3}}"},
	} {
		t.Run(name, func(t *testing.T) {
			play(t, trial(t, c.boss, "players: [{id: ann, at: [3, 0], role: ranged, abilities: [{id: jab, damage: 10}, {id: x, "+c.ability+"}]}]\nexpect: ["+c.claims+"]"), "duration_s=19")
		})
	}
}

func TestWhatABotsAbilityCannotHave(t *testing.T) {
	for keys, want := range map[string]string{
		"heal: 'self.hp'":            `5:90: error: a bot's ability cannot have an expression`,
		"radius: 3, at: [0, 0]":      `5:95: error: a bot's ability cannot have "at", since a bot has no places`,
		"target: {by: nearest}":      "picks its own targets",
		"radius: 3, reaches: adds":   "has no selectors",
		"adds: [{creature: imp}]":    "cannot summon",
		"phases: [calm]":             "has no phases",
		"cast_s: 1, alongside: true": "one cast_s running at a time",
		"apply: venum":               `did you mean "venom"`,
		"dispel: hexx":               `warning: the pack has no effect with the tag "hexx"`,
		"cone_deg: 40":               "warning: cone_deg has no effect without a radius",
		"cooldown_s: [5, 2]":         "high end first",
	} {
		_, findings := tryOpen(t, trial(t, "", "players: [{id: ann, at: [3, 0], role: ranged, extra_abilities: [{id: x, damage: 1, "+keys+"}]}]"), 1)
		wantLines(t, findings, want)
	}
}

func TestBotsHealAndDefendAFriendlyCreature(t *testing.T) {
	play(t, scenario(t, party+`spawns: [{creature: ward, at: [-5, 0]}, {creature: wolf, at: [-2, 0]}]
expect:
  - {event: heal, agent: healer, target: ward}
  - {event: target, agent: tank, target: ward, count: {max: 0}}
  - {event: target, agent: wolf, target: tank}
  - {value: outcome, eq: win}`, "ward.yaml", "format: instinct/creature\nid: ward\nextends: imp\nfriendly: true"), "creatures.wolf.abilities.bite.damage=90")
}

func TestABotsCastsAndSlowsOutliveASnapshot(t *testing.T) {
	path := trial(t, "effects: [{id: daze, duration_s: 2, modifiers: {attack_interval_s: 9}}]\nmechanics: [{id: m, first_s: 12, apply: daze}]",
		`players:
  - id: ann
    at: [3, 2]
    role: ranged
    abilities:
      - {id: jab, damage: 1}
      - {id: fan, damage: 90, radius: 9, cone_deg: 40, turn_deg: [-10, 10], cast_s: 1, cooldown_s: [5, 9]}
      - {id: hail, damage: 50, radius: 3, aim: target, cast_s: 1, lasts_s: 2, channel: true, cooldown_s: 99}
      - {id: sow, apply: seed, cooldown_s: 99}
      - {id: bloom, damage: 5}
      - {id: hymn, apply: zeal, radius: 8, lasts_s: 3, cooldown_s: 99}`)
	whole := play(t, path, "duration_s=18").events
	wantLines(t, whole, `"ability":"fan"`, `"ability":"hail"`, `"ability":"bloom"`, `"name":"zeal"`, `"name":"daze"`)
	var events bytes.Buffer
	log := sim.NewEventWriter(&events)
	run, _ := tryOpen(t, path, 1, "duration_s=18")
	for !run.Done() {
		run.Log.Observe(log.Write)
		for i := 0; i < 6 && !run.Done(); i++ {
			run.Tick()
		}
		snapshot := run.Snapshot()
		run, _ = tryOpen(t, path, 1, "duration_s=18")
		if err := run.Restore(snapshot); err != nil {
			t.Fatal(err)
		}
	}
	if err := log.Flush(); err != nil || events.String() != whole {
		t.Errorf("%v; with cuts:\n%s\nwhole:\n%s", err, &events, whole)
	}
}
