package combat

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
)

// grammar writes random creature files. <name> in a choice stands for one of that name's choices.
var grammar = map[string][]string{
	"creature": {`{stats: {max_hp: 300, attack_interval_s: 1}, immune: [<immune>], ai: <ai>, places: {here: <point>, there: <place>},
		targets: {some: <selector>}, abilities: [{id: zone, <does>, radius: 4, lasts_s: 2, pulse_s: 0.5, drift: 2, aim: target},
			{id: a, <ability>}, {id: b, <ability>, cooldown_s: [1, 4]}, {id: c, <ability>}],
		mechanics: [{id: m, <ability>, first_s: [0, 3], every_s: [3, 6]}], effects: [{id: e, <effect>}, {id: f, <effect>}],
		phases: {phase_list: [{id: p}, {id: q, transition: {duration: 0.5}}, {id: r, trigger: {hp_percent: 40}}]},
		reactions: [{event: signal, name: up, steps: [{do: enter_phase, name: q}]}, <reaction>, <reaction>, <reaction>, <reaction>, <reaction>, <reaction>]}`},
	"ai": {
		"{behavior_tree: boss_phased, leash_range: 35, params: {reset_delay: 1}}", "{behavior_tree: boss_phased}", "{behavior_tree: melee_aggressive, leash_range: 20}",
		"{behavior_tree: melee_aggressive, patrol: {type: wander}, ability_weights: {a: 1, b: 1}}", "{behavior_tree: support}",
		"{behavior_tree: stationary_reactive, disengage_after_secs: 3}", "{behavior_tree: stationary_passive}", "{behavior_tree: scripted}",
	},
	"immune":   {"", "", "stun, push", "magic"},
	"point":    {"[0, 0]", "[5, -3]", "[15, 15]", "[[4, 4], [-4, 4]]", "{any: [[1, 0], [0, 9]]}"},
	"place":    {"<point>", "here", "{of: <word>, distance: [0, 6], turn_deg: [0, 360]}"},
	"word":     {"self", "current", "random_enemy", "owner", "lowest_hp_ally"},
	"target":   {"<word>", "<word>", "some", "<selector>"},
	"selector": {"{from: <from>, within: 25, by: <by>, count: <count>}", `{from: <from>, within: 12, where: "<where>", skip: 1, or: <word>}`},
	"from":     {"enemies", "enemies", "allies", "group", "adds", "players", "creatures", "fallen"},
	"by":       {"threat", "nearest", "farthest", "lowest_hp", "highest_hp", "random"},
	"count":    {"1", "2", "all"},
	"where":    {"!subject.is_target", "subject.is_casting || subject.is_moving", "subject.stacks('e') == 0", "!subject.is_bearer"},
	"when":     {"self.hp_percent < 70", "count('some') > 0", "distance_to('there') < 8", "stacks('e') > 0", "has_valid_target", "bb.flag"},

	"ability": {"<does><how><area>", "<does><how><area>, target: <target>"},
	"does": {
		"damage: [3, 9]", `damage: "60 / targets_hit - subject.distance"`, "heal: 20", "apply: <effect id>", "damage: 4, apply: <effect id>",
		"damage: 2, push_m: 5", "push_m: -9", "stun_s: 0.5", "dispel: magic", "damage: 5, chain: {jumps: 2}",
	},
	"how": {"", "", ", cast_s: 1, interruptible: true", ", cast_s: 0.5, alongside: true", ", alongside: true", ", channel: true, lasts_s: 1.5"},
	"area": {
		"", "", ", radius: 8", ", radius: 9, cone_deg: 90, turn_deg: [0, 90]", ", radius: 5, aim: target", ", radius: 4, at: there",
		", radius: 9, width: 3, toward: there, needs_sight: true", ", radius: 9, reaches: <selector>",
	},
	"effect":     {"<lasts>, <holds>, tags: [magic]", "<lasts>, <holds>, <hook>: <ability id>, <other hook>: <ability id>"},
	"lasts":      {"duration_s: [0.05, 3]", "duration_s: 2, outlasts: true", "max_stacks: 3", `duration_s: "subject.hp_percent / 50"`},
	"holds":      {"control: <control>", "tick_damage: 3, tick_s: 0.3", "tick_heal: 2", "absorb: 20", "control: stun, breaks_at: 5", "untargetable: true", "modifiers: {move_speed: 0.5}"},
	"control":    {"stun", "root", "silence", "fear"},
	"hook":       {"on_tick", "on_expire"},
	"other hook": {"on_end", "on_move"},
	"effect id":  {"e", "f"},
	"ability id": {"a", "b", "c", "m", "zone"},

	"reaction": {"{<event><option>, steps: [<steps>]}", "{<event><option>, steps: [<steps>], finally: [<instant>, <step>]}"},
	"event": {
		"event: <plain event>", "event: <plain event>", `event: <plain event>, when: "<when>"`, `event: condition, when: "<when>"`,
		"event: timer, first_s: [0, 2], every_s: [0, 4]", "event: timer, idle: true, every_s: 3",
	},
	"plain event": {"spawn", "pull", "hurt", "hit", "kill", "interrupted", "effect", "effect_end", "phase", "signal", "ally_death", "death", "death", "reset"},
	"option":      {"", "", "", ", once: true", ", cooldown_s: [0, 3]", ", scene: true", ", phases: [q, r]"},
	"steps":       {"<step>", "<step>, <step>", "<step>, <step>, <step>"},
	"step": {
		"<instant>", "<instant>", "<instant>", "<instant>", "<slow>", "<slow>", "<slow>", "<tree action>", "{for: <target>, steps: [<slow>, {do: cast, ability: <ability id>, target: subject}]}",
		"{repeat: <rounds>, child: {steps: [<instant>, <slow>]}}", "{timeout_s: [0, 1], child: <slow>}", "{parallel: [<slow>, <slow>], succeed_on: 1}",
	},
	"rounds": {"2", "forever"},
	"slow":   {"{wait_s: [0, 1]}", "{do: cast, ability: <ability id>}", "{do: cast, ability: <ability id>, target: <target>}", "{do: go_to, place: <place>}", "{do: go_to, target: <target>}"},
	"instant": {
		"{do: say, text: hello}", "{do: apply, effect: <effect id>, target: <target>}", "{do: apply, effect: <effect id>}", "{do: remove, tag: magic, target: <target>}",
		"<summon>", "<summon>", "{do: despawn, target: <target>}", "{do: teleport, target: <target>, place: <place>}", "{do: engage, target: <target>, for_s: 2}",
		"{do: threat, target: <target>, factor: 0, add: 5}", "{do: signal, name: up}", "{do: signal, name: echo, target: <target>}", "{do: enter_phase, name: <phase>}",
		"{do: set_health, percent: <percent>, target: <target>}", "{do: revive}", "{do: revive, target: self, percent: 50}", "{set: flag, value: true}",
	},
	"phase":   {"p", "q", "r"},
	"percent": {"0", "30", "100"},
	"summon":  {"{do: summon, creature: ADD}", "{do: summon, creature: ADD, place: <place>, stays: true}", "{do: summon, creature: ADD, target: <target>, lasts_s: 2}"},
	"tree action": {
		"{do: die}", "{do: move_to_target}", "{do: use_weighted_ability}", "{do: flee_from_target}", "{do: move_away_from_target}", "{do: drop_threat}", "{do: reset_to_spawn}",
		"{do: reset_boss}", "{do: heal_to_full}", "{do: heal_ally}", "{do: patrol}", "{do: alert_nearby_allies}", "{do: set_target_nearest_enemy}", "{do: trigger_mechanic}",
		"{do: wait, duration: 0.3}", "{do: play_animation, animation: nod}", "{do: begin_phase_transition}", "{do: complete_phase_transition}",
	},
	"scripted": {`{format: instinct/behavior, id: scripted, kind: bt, vocabulary: combat, root: {selector: [
		{cooldown_s: [1, 3], child: {steps: [<instant>, <slow>, <step>]}}, {subtree: melee_aggressive}]}}`},
}

func expand(random *rand.Rand, text string) string {
	before, rest, _ := strings.Cut(text, "<")
	name, after, closed := strings.Cut(rest, ">")
	choices := grammar[name]
	switch {
	case !closed:
		return text
	case choices == nil: // a comparison
		return before + "<" + expand(random, rest)
	}
	return before + expand(random, choices[random.IntN(len(choices))]) + expand(random, after)
}

// randomKinds has two creatures that summon a third, which summons a plain one.
func randomKinds(t *testing.T, seed uint64) map[string]*Creature {
	random := rand.New(rand.NewPCG(seed, 2))
	files := map[string]string{"imp": bestiary["imp"]}
	for _, pair := range [][2]string{{"lord", "page"}, {"lady", "page"}, {"page", "imp"}} {
		files[pair[0]] = strings.ReplaceAll(expand(random, "<creature>"), "ADD", pair[1])
	}
	tree := strings.ReplaceAll(expand(random, "<scripted>"), "ADD", "imp")
	if *showReactions {
		t.Log(files, tree)
	}
	v, pack, kinds := NewVocabulary(), packOf(t, files, tree, fmt.Sprintf("{format: instinct/rules, max_adds: %d}", fewAdds)), map[string]*Creature{}
	for id := range files {
		kinds[id] = load(t, v, pack, id)
	}
	return kinds
}

// fewAdds is the max_adds of random creatures.
const fewAdds = 3
