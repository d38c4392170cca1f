package builtin_test

import (
	"fmt"
	"sync"
	"testing"

	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/sim/worlds"
)

// The settings change a creature, a spawn's params, a bot's params, and both in mid-run. No run may leave any of that to the next.
func TestGoroutinesThatShareWhatIsLoadedPlayAsIfAlone(t *testing.T) {
	settings := []string{
		"duration_s=30", "creatures.brine_cur.stats.max_hp=900", "spawns.cur.params.help_range=5", "players.tank-1.params.swap_stacks=2",
		"tuning=[{at_s: 3, target: cur, params: {flee_at_hp_percent: 50}}, {at_s: 5, target: tank-1, params: {rest_percent_per_s: 1, gather_range: 1}}]",
	}
	target, err := worlds.Find("raid", "")
	if err != nil {
		t.Fatal(err)
	}
	play := func(shared *sim.Shared, seed int) string {
		var overrides []worlds.Override
		for _, setting := range append([]string{fmt.Sprint("seed=", seed)}, settings...) {
			override, _ := worlds.ParseOverride(setting)
			overrides = append(overrides, override)
		}
		run, findings := target.OpenSharing(shared, overrides, 1)
		if run == nil {
			t.Error(findings)
			return ""
		}
		return playLogged(t, run)
	}
	var shared sim.Shared
	var group sync.WaitGroup
	for first := range 2 {
		group.Go(func() {
			for seed := first; seed < 6; seed += 2 {
				if got, want := play(&shared, seed), play(nil, seed); got != want || want == "" {
					t.Errorf("seed %d plays otherwise when it shares", seed)
				}
			}
		})
	}
	group.Wait()
}

func TestRunsThatShareLoadOnceAndAllSeeAnError(t *testing.T) {
	target, err := worlds.Find("raid", "")
	if err != nil {
		t.Fatal(err)
	}
	var shared sim.Shared
	first, _ := target.OpenSharing(&shared, nil, 1)
	second, _ := target.OpenSharing(&shared, nil, 1)
	for i, agent := range first.Agents() {
		if second.Agents()[i].Program() != agent.Program() {
			t.Errorf("the program of agent %d was compiled again", i)
		}
	}

	var faulty sim.Shared
	override, _ := worlds.ParseOverride("spawns.cur.params.help_range=-5")
	for attempt := range 2 {
		if run, findings := target.OpenSharing(&faulty, []worlds.Override{override}, 1); run != nil || !findings.HasErrors() {
			t.Errorf("attempt %d opened, with %v", attempt, findings)
		}
	}
}
