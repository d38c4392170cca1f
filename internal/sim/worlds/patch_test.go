package worlds

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const (
	pupFile = `format: instinct/creature
schema_version: 1
id: pup
extends: dog
stats:
  max_hp: 100 # frail
abilities:
  - {id: yap, damage: 1}
`
	fightFile = "\uFEFFformat: instinct/scenario\r\nschema_version: 1\r\nworld: combat\r\nduration_s: 5\r\nspawns: [{creature: pup}, {creature: moss_ox}]\r\n" +
		"players:\r\n  - {id: ann, max_hp: 500} # the tank\r\n  - {id: bob, max_hp: 300}\r\n"
)

func kennel(t *testing.T) *Target {
	t.Helper()
	dir := t.TempDir()
	for name, text := range map[string]string{
		"pup.yaml": pupFile, "fight.yaml": fightFile,
		"dog.yaml": "{format: instinct/creature, schema_version: 1, id: dog, stats: {move_speed: 7}, abilities: [{id: bite, damage: [4, 6], cooldown_s: 3}], ai: {behavior_tree: melee_aggressive}}",
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return mustFind(t, filepath.Join(dir, "fight.yaml"))
}

func TestPatchedChangesOnlyTheValue(t *testing.T) {
	target := kennel(t)
	for path, want := range map[string]string{
		"creatures.pup.stats.max_hp":              strings.Replace(pupFile, "100", "9", 1),
		"creatures.pup.stats.move_speed":          strings.Replace(pupFile, "frail\n", "frail\n  move_speed: 9\n", 1),
		"creatures.pup.abilities.yap.damage":      strings.Replace(pupFile, "damage: 1", "damage: 9", 1),
		"creatures.pup.abilities.bite.cooldown_s": pupFile + "  - {id: bite, cooldown_s: 9}\n",
		"creatures.pup.abilities.bite.damage.1":   pupFile + "  - {id: bite, damage: [4, 9]}\n",
		"players.*.max_hp":                        strings.NewReplacer("500", "9", "300", "9").Replace(fightFile),
	} {
		files, err := target.Patched([]Override{NewOverride("test", path, 9)})
		if err != nil || len(files) != 1 {
			t.Errorf("%s: %d files, %v", path, len(files), err)
		} else if got := string(files[0].Data); got != want {
			t.Errorf("%s gives\n%s", path, got)
		}
	}
	if files, err := target.Patched([]Override{NewOverride("test", "creatures.pup.stats.move_speed", 7)}); err != nil || files != nil {
		t.Errorf("an inherited value that stays gives %v, %v", files, err)
	}
	if _, err := target.Patched([]Override{NewOverride("test", "creatures.moss_ox.stats.max_hp", 9)}); err == nil || !strings.Contains(err.Error(), "built in") {
		t.Errorf("a built-in creature gives %v", err)
	}
}

func TestCurrent(t *testing.T) {
	target := kennel(t)
	for path, want := range map[string]float64{
		"creatures.pup.stats.max_hp": 100, "creatures.pup.stats.move_speed": 7, "creatures.pup.stats.attack_interval_s": 2,
		"creatures.pup.ai.params.help_range": 15, "players.bob.max_hp": 300, "players.*.max_hp": 0, "duration_s": 8,
	} {
		if got, known := target.Current([]Override{NewOverride("test", "duration_s", 8)}, path); got != want || known != (want != 0) {
			t.Errorf("%s is %v, %v; want %v", path, got, known, want)
		}
	}
}
