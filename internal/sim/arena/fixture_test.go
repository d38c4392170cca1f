package arena_test

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/sim/arena"
	"github.com/instinct/instinct/internal/sim/worlds"
)

// creatures are in the pack of every test. Each is the rest of a file after its id.
var creatures = map[string]string{
	"wolf": `stats: {max_hp: 300}
abilities: [{id: bite, damage: 10}]
ai: {behavior_tree: melee_aggressive}`,
	"post": `ai: {behavior_tree: stationary_passive, params: {track_dps: true, show_damage_numbers: true}}`,
	"imp": `stats: {max_hp: 400}
abilities: [{id: nip, damage: 1}]
ai: {behavior_tree: melee_aggressive}`,
	"ogre": `stats: {max_hp: 5000}
abilities: [{id: club, damage: 20}]
ai: {behavior_tree: boss_phased}
effects: [{id: bruise, duration_s: 8, max_stacks: 20}, {id: mire, duration_s: 99, modifiers: {move_speed: 0, attack_interval_s: 2}}]
phases:
  phase_list:
    - id: calm
    - {id: wild, trigger: {hp_percent: 50}, transition: {duration: 1, dialogue: Out., adds: [{creature: imp, count: 2}]}}`,
}

// scenario writes a pack, and returns the path of a scenario with these lines. more has further files,
// as a name and then its text.
func scenario(t *testing.T, lines string, more ...string) string {
	t.Helper()
	dir := t.TempDir()
	more = append(more, "fight.yaml", "format: instinct/scenario\nworld: combat\nduration_s: 60\n"+lines)
	for id, text := range creatures {
		more = append(more, id+".yaml", "format: instinct/creature\nid: "+id+"\n"+text)
	}
	for file := range slices.Chunk(more, 2) {
		if err := os.WriteFile(filepath.Join(dir, file[0]), []byte(file[1]), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return filepath.Join(dir, "fight.yaml")
}

func tryOpen(t *testing.T, path string, workers int, settings ...string) (*sim.Run, string) {
	t.Helper()
	target, err := worlds.Find(path, "")
	if err != nil {
		t.Fatal(err)
	}
	run, findings := target.Open(parseSettings(t, settings), workers)
	return run, findings.Error()
}

func parseSettings(t *testing.T, settings []string) []worlds.Override {
	t.Helper()
	overrides := make([]worlds.Override, len(settings))
	for i, setting := range settings {
		var err error
		overrides[i], err = worlds.ParseOverride(setting)
		if err != nil {
			t.Fatal(err)
		}
	}
	return overrides
}

// result is a run that has been played.
type result struct {
	arena.Summary
	events, text string
}

// play plays a scenario, which must have no findings and meet its claims.
func play(t *testing.T, path string, settings ...string) result {
	t.Helper()
	return playOn(t, 1, path, settings...)
}

func playOn(t *testing.T, workers int, path string, settings ...string) result {
	t.Helper()
	run, findings := tryOpen(t, path, workers, settings...)
	if findings != "" {
		t.Fatal(findings)
	}
	var events, text bytes.Buffer
	log := sim.NewEventWriter(&events)
	run.Log.Observe(log.Write)
	for _, failure := range run.Test() {
		t.Error(failure)
	}
	if err := log.Flush(); err != nil {
		t.Fatal(err)
	}
	if err := run.World.Describe(&text); err != nil {
		t.Fatal(err)
	}
	return result{run.World.Summary().(arena.Summary), events.String(), text.String()}
}

func (r result) agent(id string) arena.AgentSummary {
	return r.Agents[slices.IndexFunc(r.Agents, func(a arena.AgentSummary) bool { return a.ID == id })]
}

func wantLines(t *testing.T, text string, lines ...string) {
	t.Helper()
	for _, line := range lines {
		if !strings.Contains(text, line) {
			t.Errorf("want %s in:\n%.3000s", line, text)
		}
	}
}
