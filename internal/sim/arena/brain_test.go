package arena_test

import (
	"slices"
	"testing"
	"time"

	"github.com/instinct/instinct/internal/engine"
	"github.com/instinct/instinct/internal/sim"
)

func openForMinds(t *testing.T, path string) *sim.Run {
	t.Helper()
	run, findings := tryOpen(t, path, 1)
	if run == nil {
		t.Fatal(findings)
	}
	return run
}

func TestHooksReachBotsAddsAndTheRespawned(t *testing.T) {
	run := openForMinds(t, scenario(t, `spawns: [{creature: ogre}, {creature: wolf, at: [200, 0], respawn_s: 2}]
players: [{id: ann, at: [5, 0], max_hp: 100000}, {id: bot, role: healer, at: [9, 0]}]
script:
  - {at_s: 1, do: damage, by: ann, target: ogre, amount: 3000}
  - {at_s: 1, do: damage, by: ann, target: wolf, amount: 3000}`))
	first, last := map[string]time.Duration{}, map[string]time.Duration{}
	run.EachAgent(func(a *sim.Agent) {
		id, _ := a.Identity()
		first[id] = run.Now()
		a.Trace(func(engine.Event) { last[id] = a.Now() })
	})
	brief := 0
	stop := run.Agent("wolf").Trace(func(engine.Event) { brief++ })
	run.Tick()
	stop()
	heard := brief
	for run.Now() < 10*time.Second {
		run.Tick()
	}
	if heard == 0 || brief != heard {
		t.Errorf("a second hook heard %d events, and %d once stopped", heard, brief-heard)
	}
	for _, id := range []string{"ogre", "wolf", "bot", "imp-1", "imp-2"} {
		if last[id] != run.Now()-run.Step {
			t.Errorf("%s was last heard at %v", id, last[id])
		}
	}
	if first["imp-1"] < time.Second || run.Agent("ann") != nil {
		t.Errorf("met %v", first)
	}
}

func TestAFighterDithersOnlyIfItNeverStrikes(t *testing.T) {
	for action, want := range map[string][]string{"flee": {"flee", "move_to_target"}, "use_weighted_ability": nil} {
		run := openForMinds(t, scenario(t, `spawns: [{creature: cur}]
players: [{id: ann, at: [6, 0], max_hp: 100000}]
script:
  - {at_s: 0, do: damage, by: ann, target: cur, amount: 1}
  - {at_s: 0, do: move, by: ann, to: [200, 0], speed: 1}`,
			"cur.yaml", "format: instinct/creature\nid: cur\nabilities: [{id: nip, damage: 1}]\nai: {behavior_tree: cur, leash_range: 500, disengage_after_secs: 500}",
			"tree.yaml", `format: instinct/behavior
id: cur
vocabulary: combat
kind: bt
root:
  selector:
    - sequence: [{cond: distance_to_target < 2}, {act: {do: `+action+`}}]
    - act: {do: move_to_target, stop_distance: 0.5}
    - act: {do: idle}`))
		switches := 0
		run.Log.Observe(func(e *sim.Event) {
			if e.Name == "action" {
				switches++
			}
		})
		for !run.Done() {
			run.Tick()
		}
		var got []string
		for _, g := range run.Summary().Dithering {
			got = append(got, g.Activities...)
		}
		if !slices.Equal(got, want) || switches < 50 {
			t.Errorf("with %s it switched %d times, and dithered between %v", action, switches, got)
		}
	}
}
