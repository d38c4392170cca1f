package combat

import (
	"cmp"
	"slices"
	"testing"
	"time"

	"github.com/instinct/instinct"
)

func TestARoleIsStatedOrIsWhatTheTreeCanReach(t *testing.T) {
	const fights = "{sequence: [{cond: has_valid_target}, {act: {do: move_to_target}}, {act: {do: use_weighted_ability}}]}"
	const regains = "{sequence: [{cond: time_since_damaged > 20}, {act: {do: heal_to_full}}]}"
	resetsIf := func(cond string) string {
		return fights + ", {sequence: [{cond: " + cond + "}, {act: {do: reset_boss}}]}"
	}
	for _, c := range []struct {
		keys, branches string
		want           Role
		warns          bool
	}{
		{keys: "ai: {behavior_tree: melee_aggressive}", want: RoleNormal},
		{keys: "ai: {behavior_tree: boss_phased}", want: RoleBoss},
		{keys: "ai: {behavior_tree: support}", want: RoleHealer},
		{keys: "ai: {behavior_tree: stationary_reactive}", want: RoleStationary},
		{keys: "ai: {behavior_tree: stationary_passive}", want: RoleDummy},
		{keys: "ai: {behavior_tree: stationary_passive, params: {auto_heal: false}}", want: RoleDummy},
		{keys: "role: stationary, ai: {behavior_tree: stationary_passive}", want: RoleStationary},
		{keys: "role: boss, ai: {behavior_tree: melee_aggressive}", want: RoleBoss, warns: true},
		{keys: "role: healer, ai: {behavior_tree: ranged_kite}, stats: {attack_range: 20}", want: RoleHealer, warns: true},
		{keys: "role: dummy, ai: {behavior_tree: stationary_reactive}", want: RoleDummy, warns: true},
		{keys: "role: stationary, ai: {behavior_tree: melee_aggressive}", want: RoleStationary, warns: true},
		{keys: "role: normal, ai: {behavior_tree: boss_phased}", want: RoleNormal, warns: true},
		{branches: resetsIf("self.on"), want: RoleNormal},
		{branches: resetsIf("self.on == true && threat_table_empty"), want: RoleNormal},
		{branches: resetsIf("{not: {any: ['!self.on', is_kiting]}}"), want: RoleNormal},
		{branches: resetsIf("self.on"), keys: "ai: {behavior_tree: own, params: {on: true}}", want: RoleBoss},
		{branches: fights + ", " + regains, want: RoleNormal},
		{branches: "{act: {do: heal_ally}}, " + regains, want: RoleHealer},
		{branches: regains, want: RoleDummy},
	} {
		tree := "{format: instinct/behavior, id: own, vocabulary: combat, kind: bt, params: {on: false}, root: {selector: [" +
			cmp.Or(c.branches, fights) + ", {act: {do: idle}}]}}"
		v, pack := NewVocabulary(), packOf(t, map[string]string{"c": "{" + cmp.Or(c.keys, "ai: {behavior_tree: own}") + "}"}, tree)
		warns := slices.ContainsFunc(Lint(v, pack), func(f instinct.Finding) bool { return f.Code == "RoleMismatch" })
		if got := load(t, v, pack, "c").Role(); got != c.want || warns != c.warns {
			t.Errorf("%s %s: it is a %v, and a warning is %v", c.keys, c.branches, got, warns)
		}
	}
}

func TestAStatedRoleDecidesTheRules(t *testing.T) {
	pack := packOf(t, map[string]string{
		"mortal": "{role: stationary, ai: {behavior_tree: stationary_passive}}",
		"boss":   "{role: boss, ai: {behavior_tree: melee_aggressive}}",
		"post":   "{role: stationary, ai: {behavior_tree: melee_aggressive}}",
	})
	f, v := newFixture(Host{}), NewVocabulary()
	mortal, boss, post := f.Spawn(load(t, v, pack, "mortal"), Spawn{}), f.Spawn(load(t, v, pack, "boss"), Spawn{}), f.Spawn(load(t, v, pack, "post"), Spawn{})
	ann := f.AddPlayer(Player{At: Position{X: 10}})
	f.Hit(Blow{By: ann, Target: mortal, Amount: 500})
	f.play(time.Second)
	if mortal.Alive() || boss.Position().X == 0 || post.Position().X != 0 {
		t.Errorf("alive: %v; the boss is at %v, and the post at %v", mortal.Alive(), boss.Position(), post.Position())
	}
	f.Remove(ann)
	f.play(tick)
	if f.count(ResetEvent, boss) != 1 || f.count(EvadeEvent, boss) != 0 || boss.Position().X != 0 {
		t.Error("the boss did not reset")
	}
}
