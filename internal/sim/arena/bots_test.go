package arena_test

import (
	"fmt"
	"strings"
	"testing"
)

const party = `players:
  - {id: tank, at: [-40, 0], role: tank}
  - {id: healer, at: [-44, 0], role: healer}
  - {id: melee, at: [-42, 3], role: melee}
  - {id: ranged, at: [-42, -3], role: ranged}
`

// all gives the same setting to each of the party.
func all(setting string, more ...string) []string {
	for _, id := range []string{"tank", "healer", "melee", "ranged"} {
		more = append(more, "players."+id+"."+setting)
	}
	return more
}

func TestAPartyClearsPacksInWalkingOrder(t *testing.T) {
	r := play(t, scenario(t, party+`obstacles: [{at: [-50, 0], size: [2, 160]}]
spawns: [{creature: wolf, id: hidden, at: [-60, 0]}, {creature: wolf, id: open, at: [0, 0], count: 3, radius: 2, group: g}]
expect: [{value: outcome, eq: win}, {value: kills, eq: 4}, {event: heal, agent: healer, target: tank}]`),
		"creatures.wolf.abilities.bite.damage=60", "players.tank.reaction_s=0")
	if open, hidden := strings.Index(r.text, "wolf ×3"), strings.Index(r.text, "hidden"); open < 0 || hidden < open {
		t.Error(r.text)
	}
}

func TestALoneBotRestsBeforeItPulls(t *testing.T) {
	play(t, scenario(t, `spawns: [{creature: wolf}]
players: [{id: ann, at: [25, 0], role: ranged}]
script: [{at_s: 0, do: damage, by: ann, target: ann, amount: 500}]
expect: [{event: ability, between_s: [0, 4.9], count: {max: 0}}, {value: outcome, eq: win}]`))
}

func TestBotsUseTheirOwnAbilitiesOnADummy(t *testing.T) {
	play(t, scenario(t, `spawns: [{creature: post}]
players: [{id: ann, at: [3, 0], role: melee, attack_interval_s: 1, abilities: [{id: jab, damage: 10}, {id: hook, damage: 50, cooldown_s: 10}]}]
expect: [{value: agents.ann.damage, eq: 840}, {value: outcome, eq: none}]`))
}

func TestALoneHealerHealsAndDoesNotPull(t *testing.T) {
	play(t, scenario(t, `spawns: [{creature: wolf, at: [0, 100]}]
players: [{id: ann, at: [0, 0], role: healer}, {id: bo, at: [60, 0]}]
script: [{at_s: 1, do: damage, by: bo, target: bo, amount: 700}]
expect: [{value: agents.ann.healing, eq: 700}, {event: target, count: {max: 0}}]`))
}

func TestABotClosesInOnABossThatIgnoresItFromAfar(t *testing.T) {
	play(t, scenario(t, `spawns: [{creature: ogre, params: {leash_range: 10}}]
players: [{id: ann, at: [50, 0], role: ranged}]
expect: [{value: agents.ann.damage, gt: 1000}]`))
}

func TestAMeleeBotStrikesOneWhoRuns(t *testing.T) {
	play(t, scenario(t, `spawns: [{creature: wolf, params: {flee_at_hp_percent: 90}}]
players: [{id: ann, at: [3, 0], role: melee}]
expect: [{event: action, name: flee_from_target}, {value: fight_s, lt: 5}]`), "creatures.wolf.stats.move_speed=6")
}

func TestAttentionDecidesEachOccasion(t *testing.T) {
	for name, mechanic := range map[string]string{
		"marked ground": "damage: 1, radius: 4, aim: ground, target: random_enemy",
		"a blast":       "damage: 1, radius: 7",
		"a cast":        "damage: 1, interruptible: true",
	} {
		t.Run(name, func(t *testing.T) {
			path := scenario(t, party+"spawns: [{creature: ogre}]")
			boss := []string{"creatures.ogre.stats.max_hp=1e6", "creatures.ogre.mechanics=[{id: m, first_s: 6, every_s: 8, cast_s: 2, " + mechanic + "}]"}
			for setting, careless := range map[string]bool{"reaction_s=0.5": false, "reaction_s=2": true, "miss_chance=1": true} {
				r := play(t, path, all(setting, boss...)...)
				if mistakes := strings.Count(r.events, `"ability":"m"`); careless && mistakes < 5 || !careless && mistakes > 0 {
					t.Errorf("with %s it landed %d times", setting, mistakes)
				}
			}
		})
	}
}

func TestAMissIsRolledOnceForEachOccasion(t *testing.T) {
	r := play(t, scenario(t, `spawns: [{creature: ogre}]
players: [{id: ann, at: [3, 0], role: tank, max_hp: 1e6, miss_chance: 0.3}]`), "duration_s=800", "creatures.ogre.stats.max_hp=1e6",
		"creatures.ogre.mechanics=[{id: m, every_s: 4, cast_s: 2, damage: 1, radius: 3, aim: ground}]")
	if hits := strings.Count(r.events, `"ability":"m"`); hits < 40 || hits > 80 || strings.Contains(r.events, `"reset"`) {
		t.Errorf("%d of 200 hit:\n%s", hits, r.text)
	}
}

func TestTanksSwapOnStacks(t *testing.T) {
	path := scenario(t, party+"  - {id: second, at: [-40, 2], role: tank}\nspawns: [{creature: ogre}]")
	boss := []string{"creatures.ogre.stats.max_hp=1e6", "creatures.ogre.abilities.club.apply=bruise", "creatures.ogre.stats.attack_interval_s=3"}
	play(t, path, append(boss, "expect=[{event: effect, stacks: 4, count: {max: 0}}, {event: target, agent: ogre, target: second, count: {min: 2}}]")...)
	play(t, path, append(boss, "players.second.miss_chance=1", "expect=[{event: effect, agent: tank, stacks: 10}]")...)
}

func TestATankTauntsWhatBreaksLoose(t *testing.T) {
	play(t, scenario(t, party+`spawns: [{creature: ogre}]
script: [{at_s: 20, do: damage, by: healer, target: ogre, amount: 9000}]
expect: [{event: target, agent: ogre, target: healer, t: 20}, {event: target, agent: ogre, target: tank, between_s: [20.5, 20.7]}]`),
		"creatures.ogre.stats.max_hp=1e6")
}

func TestBotsTurnToAddsThatTheyNotice(t *testing.T) {
	path := scenario(t, party+"spawns: [{creature: ogre}]\nexpect: [{value: outcome, eq: win}]")
	if r := play(t, path); r.Kills != 3 {
		t.Error(r.text)
	}
	if r := play(t, path, "players.melee.miss_chance=1", "players.ranged.miss_chance=1"); strings.Contains(r.events, `"agent":"melee","event":"damage","target":"imp`) {
		t.Error("it hit an add that it had missed")
	}
}

func TestEffectsSlowABot(t *testing.T) {
	play(t, scenario(t, `spawns: [{creature: ogre}]
players: [{id: ann, at: [3, 0], role: melee, abilities: [{id: jab, damage: 1}]}]
expect: [{event: ability, agent: ann, between_s: [10, 39.9], count: {min: 10, max: 10}}, {value: agents.ann.at, eq: [3, 0]}]`),
		"creatures.ogre.abilities.club.apply=mire", "creatures.ogre.mechanics=[{id: m, first_s: 5, cast_s: 3, damage: 1, radius: 5}]")
}

func TestAPacksProgramHidesABots(t *testing.T) {
	play(t, scenario(t, party+"spawns: [{creature: wolf}]\nexpect: [{event: ability, count: {max: 0}}, {event: state, agent: tank, name: asleep}]",
		"lazy.yaml", "id: bot_tank\nvocabulary: bot\nkind: fsm\ninitial: asleep\nstates: {asleep: {action: {do: idle}}}\ntransitions: []"))
}

func TestASharpPartyWinsTheRaidAndASloppyOneLoses(t *testing.T) {
	for seed := range 3 {
		sharp := []string{"expect=[]", fmt.Sprint("seed=", seed+2)}
		sloppy := sharp
		for i := range 8 {
			sloppy = append(sloppy, fmt.Sprintf("players.%d.reaction_s=1.5", i), fmt.Sprintf("players.%d.miss_chance=0.8", i))
		}
		if won, lost := play(t, "raid", sharp...), play(t, "raid", sloppy...); won.Outcome != "win" || lost.Outcome != "loss" {
			t.Errorf("%s\n%s", won.text, lost.text)
		}
	}
}

func TestABotStunsToEndACastAndAimsAtTheGround(t *testing.T) {
	play(t, scenario(t, `spawns: [{creature: ogre}, {creature: imp, at: [0, 2]}, {creature: post, at: [1, 1]}]
players: [{id: ann, at: [12, 0], role: ranged, abilities: [{id: hail, damage: 1, radius: 9, aim: ground}, {id: daze, stun_s: 2, cooldown_s: 30}]}]
expect:
  - {event: stun, agent: ogre, by: ann, between_s: [5.5, 5.7], count: {min: 1, max: 1}}
  - {event: damage, ability: m, count: {max: 0}}
  - {event: damage, target: imp, between_s: [0, 2]}
  - {event: damage, target: ogre, between_s: [0, 2]}
  - {event: damage, target: post, count: {max: 0}}`),
		"duration_s=20", "creatures.ogre.mechanics=[{id: m, first_s: 5, cast_s: 3, damage: 1, interruptible: true}]")
}
