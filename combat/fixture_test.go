package combat

import (
	"fmt"
	"slices"
	"testing"
	"testing/fstest"
	"time"

	"github.com/instinct/instinct"
)

const tick = 100 * time.Millisecond

// bestiary is a creature for each tree, and for each rule of a dungeon.
var bestiary = map[string]string{
	"wolf": `{ai: {behavior_tree: melee_aggressive, params: {call_for_help: true, flee_at_hp_percent: 15}, leash_range: 30,
		patrol: {type: wander, radius: 8}}, venery_category: wolf, hostile_to: [prey], abilities: [{id: bite, damage: [5, 9]}]}`,
	"guard": `{ai: {behavior_tree: melee_aggressive, patrol: {type: waypoints, points: [[-20, 0], [20, 0]]}, disengage_after_secs: 8},
		abilities: [{id: cut, damage: 8, apply: bleed}, {id: whirl, damage: 10, radius: 5, cast_s: 1, cooldown_s: 5}],
		effects: [{id: bleed, duration_s: 4, max_stacks: 3, tick_damage: 2, modifiers: {move_speed: 0.8}}]}`,
	"archer": `{ai: {behavior_tree: ranged_kite, attack_while_moving: true}, stats: {attack_range: 20},
		abilities: [{id: shoot, damage: 6, cast_s: 0.5, target: random_enemy}]}`,
	"priest": `{ai: {behavior_tree: support}, abilities: [{id: mend, heal: 30, target: lowest_hp_ally, range: 15, cast_s: 1, interruptible: true}]}`,
	"hare":   `{ai: {behavior_tree: passive_flee, patrol: {type: wander}}, faction: prey}`,
	"boar":   `{ai: {behavior_tree: passive_until_attacked, params: {flee_at_hp_percent: 30}}, faction: prey, abilities: [{id: gore, damage: 7}]}`,
	"dummy":  `{ai: {behavior_tree: stationary_passive}}`,
	"golem":  `{ai: {behavior_tree: stationary_reactive, disengage_after_secs: 5}, abilities: [{id: slam, damage: 4}]}`,
	"hound":  `{ai: {behavior_tree: companion}, stats: {regen_percent_per_s: 2}, abilities: [{id: bite, damage: 4}]}`,
	"warden": `{ai: {behavior_tree: sentry, sight_deg: 100, forget_s: 1}, friendly: true, abilities: [{id: jab, damage: 4}]}`,
	"imp":    `{ai: {behavior_tree: melee_aggressive}, stats: {max_hp: 30}, abilities: [{id: nip, damage: 2}]}`,
	"ogre": `{ai: {behavior_tree: boss_phased, params: {enrage_timer: 20}, leash_range: 35}, stats: {max_hp: 1000},
		abilities: [{id: club, damage: 20}],
		phases: {phase_list: [{id: calm},
			{id: shield, trigger: {hp_percent: 70}, gate: true, invulnerable: true, transition: {duration: 2, invulnerable: true, adds: [{creature: imp, count: 2}]}},
			{id: fury, trigger: {adds_killed: true, time_s: 10}, stat_modifiers: {damage: 2}, transition: {duration: 1, dialogue: Enough.}}]},
		mechanics: [{id: quake, first_s: 3, every_s: 7, cast_s: 2, damage: 30, radius: 4, aim: ground, target: random_enemy},
			{id: call, phases: [fury], every_s: 9, cast_s: 1, interruptible: true, adds: [{creature: imp}]}]}`,
}

// packOf makes a pack of creatures, given as flow maps without a format or an id.
func packOf(t testing.TB, creatures map[string]string, more ...string) *instinct.Pack {
	t.Helper()
	files := fstest.MapFS{}
	for id, text := range creatures {
		files[id+".yaml"] = &fstest.MapFile{Data: []byte("{format: instinct/creature, id: " + id + ", " + text[1:])}
	}
	for i, text := range more {
		files[fmt.Sprint(i, ".yaml")] = &fstest.MapFile{Data: []byte(text)}
	}
	pack, err := instinct.Load(files)
	if err != nil {
		t.Fatal(err)
	}
	return pack
}

func load(t testing.TB, v *instinct.Vocabulary[*Unit], pack *instinct.Pack, id string) *Creature {
	t.Helper()
	c, err := LoadCreature(v, pack, id)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func loadBestiary(t testing.TB) map[string]*Creature {
	v, pack, loaded := NewVocabulary(), packOf(t, bestiary), map[string]*Creature{}
	for id := range bestiary {
		loaded[id] = load(t, v, pack, id)
	}
	return loaded
}

// fixture is a world whose events are kept.
type fixture struct {
	*World
	events []Event
}

func newFixture(host Host) *fixture {
	f := &fixture{}
	tell := host.Event
	host.Event = func(e Event) {
		f.events = append(f.events, e)
		if tell != nil {
			tell(e)
		}
	}
	f.World = NewWorld(Config{Seed: 1, Host: host})
	return f
}

func (f *fixture) play(d time.Duration) {
	for end := f.Now() + d; f.Now() < end; {
		f.Step(tick)
	}
}

func (f *fixture) count(kind EventKind, u *Unit) int {
	return len(slices.DeleteFunc(slices.Clone(f.events), func(e Event) bool { return e.Kind != kind || e.Unit != u }))
}
