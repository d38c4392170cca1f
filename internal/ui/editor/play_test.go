package editor

import (
	"fmt"
	"net/http"
	"path/filepath"
	"strings"
	"testing"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/sim/worlds"
	"github.com/instinct/instinct/internal/tool/scripted"
	"github.com/instinct/instinct/internal/tool/vocab"
	"github.com/instinct/instinct/internal/ui/studio"
)

func TestAComparisonFindsTheFirstDecisionThatDiffers(t *testing.T) {
	s := open(t, gate, scenarioFile)
	s.edit(treeFile, "{'op': 'set', 'path': ['root', 'selector', 0, 'name'], 'value': 'Call'}")
	var same, c comparison
	s.call("compare", "{}", &same)
	if same.Decision != nil || same.Event != nil || !same.Complete {
		t.Errorf("a new name: got %+v", same)
	}
	// Ann walks in from 20 m, at 1 m/s.
	s.edit(creatureFile, "{'op': 'set', 'path': ['ai', 'params', 'alarm_m'], 'value': 12.05}")
	s.call("compare", "{}", &c)
	d := c.Decision
	if d == nil || d.Agent != "guard" || d.T != 8 || len(c.Edits) != 1 {
		t.Fatalf("got %+v, %+v", c, d)
	}
	for i, want := range []string{"idle is running [not Call: enemy_in_range(self.alarm_m (6))", "enemy_in_range(self.alarm_m (12.05)) (true) held"} {
		if got := fmt.Sprint(d.Sides[i]); !strings.Contains(got, want) {
			t.Errorf("side %d: got %s", i, got)
		}
	}
}

func TestAComparisonReachesBackPastBrokenVersions(t *testing.T) {
	s := open(t, gate, scenarioFile)
	s.edit(scenarioFile, "{'op': 'set', 'path': ['spawns', 0, 'creature'], 'value': 'nobody'}")
	s.refuses("compare", "{}", "cannot be played")
	s.edit(scenarioFile, "{'op': 'set', 'path': ['spawns', 0], 'value': {'creature': 'guard', 'at': [-3, 0]}}")
	var c comparison
	s.call("compare", "{}", &c)
	if len(c.Edits) != 2 || c.Decision == nil || c.Event == nil || c.Event.T != 0 {
		t.Errorf("got %+v", c)
	}
}

// TestKeptMomentsPass keeps a moment of everyone who decides, at some times of both worlds. It also reads every sensor.
func TestKeptMomentsPass(t *testing.T) {
	for name, times := range map[string][]float64{"bailiff": {3, 21}, "yard": {9}, "garden": {400}} {
		s := open(t, nil, name)
		kept := 0
		for _, seconds := range times {
			for s.stage.Load().moment().Ticks < 2 || s.now() < seconds {
				s.request(http.MethodPost, "/api/command", `{"do": "step", "ticks": 10}`)
			}
			kinds := map[string]string{}
			s.stage.Load().Look(func(run *sim.Run, _ studio.Moment) {
				for _, a := range run.Agents() {
					id, kind := a.Identity()
					kinds[kind] = id
					for _, sensor := range a.Program().Catalog.VisibleSensors() {
						if got := readings(a, sensor.Name); sensor.Arg == program.None && len(got) != 1 {
							t.Errorf("%s of %s: got %v", sensor.Name, id, got)
						}
					}
				}
			})
			for _, id := range kinds {
				if refused := s.try("keep", "{'agent': '"+id+"'}", nil); refused == nil {
					kept++
				} else if !strings.Contains(refused.Reason, "made no decision") {
					t.Errorf("%s in %s at %g s: %s", id, name, seconds, refused.Reason)
				}
			}
		}
		s.reload()
		var report document.Report
		tests := scripted.Load(s.pack.File(keptFile), vocab.Of(s.pack), worlds.Builtin(), &report)
		if len(tests) != kept || report.HasErrors() {
			t.Fatalf("%s: %d of %d cases load: %v", name, len(tests), kept, report.Findings())
		}
		for _, test := range tests {
			if failures := test.Run(nil); failures != nil {
				t.Errorf("%s: %v", test.Name, failures)
			}
		}
	}
}

func (s *session) now() (seconds float64) {
	s.stage.Load().Look(func(run *sim.Run, _ studio.Moment) { seconds = sim.InSeconds(run.Now()) })
	return seconds
}

func TestAKeptMomentHoldsTheFactsThatDecidedIt(t *testing.T) {
	s := open(t, gate, scenarioFile)
	s.request(http.MethodPost, "/api/command", `{"do": "seek", "value": 15}`)
	s.call("keep", "{'agent': 'guard'}", nil)
	s.holds(keptFile, `format: instinct/test
schema_version: 1
cases:
  - name: guard at 15s
    creature: guard
    steps:
      - facts: {enemy_in_range(6): true}
        expect:
          ran: []
          status: running
`)
}

func TestKeepingAMomentDoesNotLeaveIt(t *testing.T) {
	s := open(t, gate, scenarioFile)
	s.request(http.MethodPost, "/api/command", `{"do": "seek", "value": 1}`)
	before := s.now()
	s.call("keep", "{'agent': 'guard'}", nil)
	s.stage.Load().Reload()
	if s.now() != before {
		t.Errorf("the run has gone from %g s to %g s", before, s.now())
	}
	kept := s.text(keptFile)
	s.refuses("keep", "{'agent': 'guard'}", "already")
	s.holds(keptFile, kept)
}

func TestTheFirstScenarioKeepsItsOverridesHoweverItsPathIsWritten(t *testing.T) {
	s := open(t, gate, scenarioFile)
	t.Chdir(filepath.Join(s.dir, "scenarios"))
	seed, err := worlds.ParseOverride("seed=77")
	must(t, err)
	s.config.Studio.Name, s.config.Studio.Overrides = "gate.yaml", []worlds.Override{seed}
	s.call("play", "{'file': '"+scenarioFile+"'}", nil)
	if export := s.request(http.MethodGet, "/api/export", "").Body.String(); !strings.Contains(export, "seed: 77") {
		t.Errorf("got\n%s", export)
	}
}
