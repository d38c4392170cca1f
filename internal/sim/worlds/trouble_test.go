package worlds_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// flicker has ann change sides every gapS, for a minute.
func flicker(gapS, distanceM float64) string {
	var script strings.Builder
	for i := range int(60 / gapS) {
		fmt.Fprintf(&script, "  - {at_s: %.1f, do: teleport, by: ann, to: [%v, 0]}\n", float64(i)*gapS, distanceM*float64(1-i%2*2))
	}
	return "players: [{id: ann, at: [5, 0]}]\nscript:\n" + script.String()
}

// The property test is only as good as the report, so each way of being trapped is staged here.
func TestTheReportSeesTheTrapped(t *testing.T) {
	const (
		animal  = "world: wildlife\nspawns: [{species: vole, at: [0, 0]}]\n"
		fighter = "world: combat\nspawns: [{creature: grunt, at: [0, 0]}]\n"
		box     = "obstacles: [{at: [1, 0], size: [1, 3]}, {at: [-1, 0], size: [1, 3]}, {at: [0, 1], size: [3, 1]}, {at: [0, -1], size: [3, 1]}]\n"
		lane    = "obstacles: [{at: [0, 1], size: [200, 1]}, {at: [0, -1], size: [200, 1]}]\n"
		flees   = "kind: bt\nroot: {act: {do: flee}}"
	)
	for name, c := range map[string]struct{ scenario, program, want string }{
		"fenced water": {animal + box + "duration_s: 600\nresources: [{tag: water, at: [5, 0]}]", `kind: fsm
initial: sit
states: {sit: {action: {do: idle}, min_dwell_s: 20}, sip: {action: {do: drink_nearest}}}
transitions: [{from: sit, to: sip, when: month > 0}, {from: sip, to: sit, after: failure}]`, "fails [drink_nearest]"},
		"an animal that is frozen with room to run": {
			animal + "duration_s: 60\nplayers: [{id: ann, at: [5, 0]}]",
			"kind: bt\nroot: {succeed_on: 2, parallel: [{act: {do: flee}}, {act: {do: tolerate_touch}}]}", "no_progress [flee]",
		},
		"an animal that is shut in with a threat": {animal + box + "duration_s: 60\nplayers: [{id: ann, at: [0.2, 0]}]", flees, "no_progress [flee]"},
		"an animal that flips":                    {animal + lane + "duration_s: 60\n" + flicker(1, 15), flees, "dithers [flee]"},
		"an animal that has got away":             {animal + "duration_s: 600\nplayers: [{id: ann, at: [5, 0]}]\nsize_m: [80, 80]", flees, ""},
		"a fighter that flips": {
			fighter + "duration_s: 60\n" + flicker(0.2, 8) + "  - {at_s: 0, do: damage, by: ann, target: grunt, amount: 1}", "", "dithers [move_to_target]",
		},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			files := map[string]string{
				"grunt.yaml": "format: instinct/creature\nid: grunt\nstats: {max_hp: 100}\nabilities: [{id: hit, damage: 1}]\nai: {behavior_tree: melee_aggressive}",
			}
			if c.program != "" {
				files = map[string]string{
					"vole.yaml":  "format: instinct/species\nslug: vole\nbehavior: {program: own}",
					"brain.yaml": "format: instinct/behavior\nid: own\n" + c.program,
				}
			}
			for name, text := range files {
				if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
					t.Fatal(err)
				}
			}
			got := ""
			for _, trouble := range troublesIn(t, filepath.Join(dir, "s.yaml"), "format: instinct/scenario\n"+c.scenario) {
				got += fmt.Sprint(trouble.Problem, " ", trouble.Activities)
			}
			if got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}
