package arena_test

import (
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strconv"
	"testing"

	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/sim/arena"
	"github.com/instinct/instinct/internal/sim/worlds"
)

// dungeonSeeds is how many runs a win rate is taken from.
func dungeonSeeds() int {
	info, ok := debug.ReadBuildInfo()
	if testing.Short() || ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		return 5
	}
	return 100
}

// playDungeon plays the built-in dungeon until it is decided, once for each seed, and counts the
// outcomes. The files in packDir, if any, hide the built-in ones.
func playDungeon(t *testing.T, seeds int, packDir string, settings ...string) map[string]int {
	t.Helper()
	target, err := worlds.Find("dungeon", packDir)
	if err != nil {
		t.Fatal(err)
	}
	outcomes := map[string]int{}
	for seed := 1; seed <= seeds; seed++ {
		run, findings := target.Open(parseSettings(t, append(slices.Clip(settings), "seed="+strconv.Itoa(seed))), 1)
		if len(findings) > 0 {
			t.Fatal(findings)
		}
		ended := false
		run.Log.Observe(func(e *sim.Event) { ended = ended || e.Agent == "sexton" && (e.Name == "death" || e.Name == "reset") })
		for !run.Done() && !ended {
			run.Tick()
		}
		outcomes[run.World.Summary().(arena.Summary).Outcome]++
	}
	t.Log(outcomes)
	return outcomes
}

func TestASharpPartyWinsTheDungeon(t *testing.T) {
	t.Parallel()
	seeds := dungeonSeeds()
	if got := playDungeon(t, seeds, ""); 100*got["win"] < 95*seeds {
		t.Errorf("got %v", got)
	}
}

func TestASloppyPartyLosesTheDungeon(t *testing.T) {
	t.Parallel()
	seeds := dungeonSeeds()
	if got := playDungeon(t, seeds, "", "players.*.reaction_s=1.5", "players.*.miss_chance=0.4"); 100*got["loss"] < 95*seeds {
		t.Errorf("got %v", got)
	}
}

// The sharp party, less one skill, loses. Nothing else about it or the dungeon changes.
func TestTheDungeonTakesEachSkill(t *testing.T) {
	for _, c := range []struct{ skill, program, root string }{
		{"dodging", "bot_reflexes", "{sequence: [{cond: can_interrupt}, {act: {do: interrupt}}]}"},
		{"interrupting", "bot_reflexes", "{sequence: [{cond: on_marked_ground}, {act: {do: dodge}}]}"},
		{"turning to adds", "bot_melee", `{selector: [{subtree: bot_reflexes}, {sequence: [{cond: in_combat}, {act: {do: attack}}]},
  {subtree: bot_between_fights}]}`},
		{skill: "swapping tanks"},
	} {
		t.Run(c.skill, func(t *testing.T) {
			t.Parallel()
			dir, settings := t.TempDir(), []string{"players.tank-1.params.swap_stacks=99", "players.tank-2.params.swap_stacks=99"}
			if c.program != "" {
				settings = nil
				text := "format: instinct/behavior\nschema_version: 1\nid: " + c.program + "\nvocabulary: bot\nkind: bt\nroot: " + c.root
				if err := os.WriteFile(filepath.Join(dir, "bot.yaml"), []byte(text), 0o600); err != nil {
					t.Fatal(err)
				}
			}
			seeds := max(dungeonSeeds()/10, 2)
			if got := playDungeon(t, seeds, dir, settings...); 100*got["loss"] < 80*seeds {
				t.Errorf("got %v", got)
			}
		})
	}
}

func TestSetThroughTemplates(t *testing.T) {
	path := scenario(t, `spawns: [{creature: belfry_guard}, {creature: belfry_archer, at: [200, 0]}]
players: [{id: ann, at: [0, 2]}, {id: bo, at: [200, 10]}]
expect:
  - {event: damage, agent: belfry_guard, ability: strike, amount: 3}
  - {event: damage, agent: belfry_archer, ability: strike, amount: 4}
  - {value: agents.belfry_guard.max_hp, eq: 2400}
  - {value: agents.belfry_archer.max_hp, eq: 7}`)
	// The guard's own hit points stand. The archer's own setting does not cut it off from its template's.
	play(t, path, "creatures.belfry_archer.abilities.strike.damage=4",
		"creatures.belfry_sworn.stats.max_hp=7", "creatures.belfry_sworn.abilities.strike.damage=3")
}
