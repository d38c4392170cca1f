package arena_test

import (
	"os"
	"path"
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
