package arena_test

import (
	"os"
	"path"
	"strings"
	"testing"

	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/sim/arena"
	"github.com/instinct/instinct/internal/sim/worlds"
	"github.com/instinct/instinct/internal/tool/check"
)

// Each scenario shows one rule, tunable or known bug of a fight.
// To watch one: instinct run testdata/rules/scenarios/bugs/wipe.yaml --events -
func TestRules(t *testing.T) {
	for _, dir := range []string{"testdata/rules", "testdata/changed_rules", "testdata/dungeon", "testdata/encounters", "testdata/sides", "testdata/terrain"} {
		p := pack.Load(os.DirFS(dir), dir)
		scenarios := p.Files(pack.Scenario)
		if findings := check.Files(p, p.All()); len(findings) > 0 || len(scenarios) == 0 {
			t.Fatalf("%s has %d scenarios: %v", dir, len(scenarios), findings)
		}
		for _, file := range scenarios {
			t.Run(path.Base(file.Path), func(t *testing.T) {
				t.Parallel()
				if len(file.Root.Get("expect").Each()) == 0 {
					t.Error("it claims nothing")
				}
				for _, failure := range worlds.InPack(p, file).Test() {
					t.Error(failure)
				}
			})
		}
	}
}

func TestAHealerWithNoWayToItsPatientDoesNotDither(t *testing.T) {
	r := play(t, scenario(t, `size_m: [100, 40]
obstacles: [{at: [0, 5], size: [100, 1]}]
spawns: [{creature: medic, at: [0, 0]}, {creature: imp, at: [0, 10]}]
players: [{id: ann, at: [10, 0]}]
script: [{at_s: 0, do: damage, by: imp, target: imp, amount: 200}]
expect: [{event: action, agent: medic, name: heal_ally, count: {min: 2, max: 4}}]`,
		"medic.yaml", "format: instinct/creature\nid: medic\nabilities: [{id: mend, heal: 9, target: lowest_hp_ally, range: 20}]\nai: {behavior_tree: support}"))
	if hp := r.agent("imp").HP; hp != 200 {
		t.Errorf("the imp has %v hit points behind its wall", hp)
	}
}

func TestACalfDoesNotFlipWhileItsGroupFights(t *testing.T) {
	r := play(t, scenario(t, `size_m: [200, 200]
spawns: [{creature: imp, at: [2, 0], group: herd}, {creature: calf, at: [33, 0], group: herd}]
players: [{id: ann, at: [0, 0]}]`, "calf.yaml", "format: instinct/creature\nid: calf\nai: {behavior_tree: passive_flee}"))
	if flights := strings.Count(r.events, `"agent":"calf","event":"evade"`); flights < 1 || flights > 4 {
		t.Errorf("it has fled %d times in a minute", flights)
	}
}

func TestAnAddCannotBeAnOwner(t *testing.T) {
	_, findings := tryOpen(t, scenario(t, "spawns: [{creature: ogre}, {creature: wolf, owner: imp-1}]"), 1)
	wantLines(t, findings, `"imp-1" comes later, and an owner must be there from the start`)
}

// No claim can say that the summary leaves a key out.
func TestTrackDPS(t *testing.T) {
	target, err := worlds.Find("testdata/rules/scenarios/tunables/dummy_track_dps.yaml", "")
	if err != nil {
		t.Fatal(err)
	}
	run, findings := target.Open(nil, 1)
	if run == nil {
		t.Fatal(findings)
	}
	for !run.Done() {
		run.Tick()
	}
	for _, agent := range run.World.Summary().(arena.Summary).Agents {
		if measures := len(agent.DPS) > 0; measures != (agent.ID == "a") {
			t.Errorf("%s has the dps %v", agent.ID, agent.DPS)
		}
	}
}
