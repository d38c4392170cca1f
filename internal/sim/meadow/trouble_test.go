package meadow_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/instinct/instinct/internal/sim"
)

// playVoles gives five voles a program, whose text starts on line 3, for five minutes.
func playVoles(t *testing.T, program, lines string) *sim.Run {
	t.Helper()
	dir := t.TempDir()
	for name, text := range map[string]string{
		"day.yaml":   "format: instinct/scenario\nworld: wildlife\nduration_s: 300\nresources: [{tag: perch, at: [50, 0]}]\nspawns: [{species: vole, count: 5, at: [0, 0]}]\n" + lines,
		"vole.yaml":  "format: instinct/species\nslug: vole\ntraits: {speed_ms: {walk: 1}}\nbehavior: {program: vole}",
		"brain.yaml": "format: instinct/behavior\nid: vole\n" + program,
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	run, _ := open(t, filepath.Join(dir, "day.yaml"))
	play(t, run)
	return run
}

const bouncer = `kind: fsm
initial: roam
states: {roam: {action: {do: wander}}, bask: {action: {do: rest}}}
transitions:
  - {from: roam, to: bask, when: temperature_c > -50}
  - {from: bask, to: roam, when: temperature_c < 50}`

func TestTroubles(t *testing.T) {
	const pen = "obstacles: [{at: [5, 0], size: [1, 11]}, {at: [-5, 0], size: [1, 11]}, {at: [0, 5], size: [11, 1]}, {at: [0, -5], size: [11, 1]}]"
	for name, c := range map[string]struct{ program, lines, want string }{
		"a machine that bounces": {bouncer, "", "dithers [roam bask] roam->bask:7 bask->roam:8"},
		"a threshold": {`kind: bt
root:
  selector:
    - sequence: [{cond: perch_m < 20}, {act: {do: move_to_home}}]
    - act: {do: fly_to_nearest}`, "", "dithers [move_to_home fly_to_nearest] cond(perch_m):6 move_to_home:6 fly_to_nearest:7"},
		"an action that always fails": {"kind: bt\nroot: {selector: [{cond: is_day}, {act: {do: drink_nearest}}]}", "", "fails [] drink_nearest:4"},
		"no branch that applies":      {"kind: bt\nroot: {sequence: [{cond: is_day}, {act: {do: idle}}]}", "", "fails [] cond(is_day):4"},
		"a state that always fails": {`kind: fsm
initial: sit
states: {sit: {action: {do: idle}}, sip: {action: {do: drink_nearest}}}
transitions: [{from: sit, to: sip, when: "!is_day"}, {from: sip, to: sit, when: is_day}]`, "", "fails [] sit->sip:6 sip/drink_nearest:5"},
		"a move with no way":       {"kind: bt\nroot: {act: {do: fly_to_nearest}}", pen, "fails [] fly_to_nearest:4"},
		"a move that is held back": {"kind: bt\nroot: {succeed_on: 2, parallel: [{act: {do: fly_to_nearest}}, {act: {do: tolerate_touch}}]}", "", "no_progress [fly_to_nearest] fly_to_nearest:4"},

		"sleep":                        {"kind: bt\nroot: {act: {do: rest}}", "", ""},
		"a long wait":                  {"kind: bt\nroot: {wait_s: 1000}", "", ""},
		"a move that arrives":          {"kind: bt\nroot: {act: {do: fly_to_nearest}}", "", ""},
		"song between perches":         {"kind: bt\nroot: {selector: [{cooldown_s: 2, child: {act: {do: sing}}}, {act: {do: wander}}]}", "", ""},
		"a machine that dwells":        {strings.Replace(bouncer, "rest}", "rest}, min_dwell_s: 15", 1), "", ""},
		"stop and go by a rare chance": {strings.Replace(bouncer, "temperature_c < 50", "{chance: 0.4}", 1), "", ""},
		"steps of a sequence": {`kind: bt
root:
  memory: true
  sequence:
    - {succeed_on: 1, parallel: [{wait_s: 2}, {act: {do: wander}}]}
    - {succeed_on: 1, parallel: [{wait_s: 2}, {act: {do: idle}}]}`, "", ""},
	} {
		t.Run(name, func(t *testing.T) {
			s := summary(playVoles(t, c.program, c.lines))
			got := ""
			for _, g := range slices.Concat(s.Dithering, s.Stuck) {
				got += fmt.Sprint(g.Problem, " ", g.Activities)
				for _, n := range g.Nodes {
					got += fmt.Sprintf(" %s:%d", n.Key, n.Line)
				}
				if len(g.Agents) != 5 || g.ForS < 200 || g.FirstS+g.ForS > 300 {
					t.Errorf("%v had it for %v s from %v s", g.Agents, g.ForS, g.FirstS)
				}
			}
			if got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

func TestTheReadableSummaryGroupsTroubles(t *testing.T) {
	var text strings.Builder
	if err := playVoles(t, bouncer, "").World.Describe(&text); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		"Dithering\n  vole-1, vole-2, vole-3 and 2 more (vole): between roam and bask, for up to 4m58s in all, first at 1s\n",
		"brain.yaml:8: bask->roam: bask -> roam when temperature_c < 50\n",
	} {
		if !strings.Contains(text.String(), want) {
			t.Errorf("no %q in\n%s", want, &text)
		}
	}
}
