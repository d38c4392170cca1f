package sim

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/world/spatial"
)

func TestScriptRunsByTickThenFileOrder(t *testing.T) {
	run := mustOpen(t, `duration_s: 3
players: [{id: ann, at: [0, 0]}]
script:
  - {at_s: 2, do: leave, by: ann}
  - {at_s: 2, do: wave, by: ann}
  - {at_s: 0.3, do: teleport, by: ann, to: [5, 0]}
  - {at_s: 0.21, do: wave, by: ann}
  - {at_s: 0.5, do: move, by: ann, to: [5, 9], speed: 2}
  - {at_s: 1.5, do: wave, by: ann}
`)
	want := `{"t":0,"agent":"ann","event":"spawn","kind":"player","at":[0,0]}
{"t":0.3,"agent":"ann","event":"wave","at":[5,0]}
{"t":1.5,"agent":"ann","event":"wave","at":[5,2]}
{"t":2,"agent":"ann","event":"despawn"}
`
	if got := playOut(t, run); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
	if got := run.Players[0].Summary(); got != (AgentSummary{"ann", "player", XY{5, 3}, false}) {
		t.Errorf("the player ends as %+v", got)
	}
	if got := run.Summary(); got.Ticks != 30 || got.DurationS != 3 {
		t.Errorf("the run ends as %+v", got)
	}
}

func TestCommandGivenInMidRunWalksRoundObstacle(t *testing.T) {
	run := mustOpen(t, "duration_s: 30\nobstacles: [{at: [0, 0], size: [2, 20]}]\nplayers: [{id: ann, at: [-5, 0]}]")
	run.Tick()
	run.Schedule(Command{Do: "move", By: "ann", To: &XY{5, 0}}, &document.Node{}, nil)
	for !run.Done() {
		run.Tick()
		if !run.Ground.Free(run.Players[0].At) {
			t.Fatalf("in the wall at %v", run.Now())
		}
	}
	if at := run.Players[0].At; at != (spatial.Point{X: 5}) {
		t.Errorf("ended at %v", at)
	}
}

func TestSpawnsAreFreeSeededAndIndependent(t *testing.T) {
	crowd := func(seed int, others string) []Placement {
		run := mustOpen(t, fmt.Sprintf("duration_s: 1\nseed: %d\nobstacles: [{at: [10, 0], radius: 4}]\n"+
			"spawns: [%s{at: [10, 0], radius: 6, count: 200}]", seed, others))
		all := run.World.(*toy).creatures
		for i, c := range all {
			if index, _ := run.Creature(document.FromValue(c.ID, document.Pos{})); index != i || !run.Ground.Free(c.At) {
				t.Fatalf("creature %d is %+v, found as %d", i, c, index)
			}
			if id := run.CreatureID(i); id != c.ID {
				t.Fatalf("creature %d is %+v, spelt as %q", i, c, id)
			}
		}
		return all[len(all)-200:]
	}
	first := crowd(1, "")
	for i, c := range first {
		if c.ID != fmt.Sprint("toy-", i+1) || c.At.Distance(spatial.Point{X: 10}) > 6 {
			t.Fatalf("creature %d is %+v", i, c)
		}
	}
	if !slices.Equal(first, crowd(1, "{id: other, count: 5}, ")) {
		t.Error("another spawn moved this one")
	}
	if slices.Equal(first, crowd(2, "")) {
		t.Error("the seed made no difference")
	}
}

func TestRosterAgreesWithSetOfIDs(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	stems := []string{"a", "a-1", "a-2", "a-3", "a-03", "a-0", "a-1-2", "a-", "7"}
	for range 500 {
		roster, taken := roster{groups: map[string]group{}, numbered: map[string]group{}}, map[string]bool{}
		for range 5 {
			g, free := group{id: stems[r.IntN(len(stems))], count: 1 + r.IntN(2)*r.IntN(4)}, true
			for i := range g.count {
				free = free && !taken[g.name(i)]
			}
			if roster.add(g, &document.Report{}) != free {
				t.Fatalf("adding %+v to %v did not give %v", g, taken, free)
			}
			for i := 0; free && i < g.count; i++ {
				taken[g.name(i)] = true
			}
		}
	}
}

func TestFaults(t *testing.T) {
	const second, ann = "duration_s: 1\n", "duration_s: 1\nplayers: [{id: ann, at: [0, 0]}]\n"
	for text, want := range map[string]string{
		"duration_s: 0":                                                       "s.yaml:2:13: error",
		"duration_s: 3e8":                                                     "the limit is 1000000000",
		second + "dt_s: 0":                                                    "s.yaml:3:7: error",
		second + "spawns: [{count: 2000001}]":                                 "at most 2000000 creatures",
		second + "spawns: [{count: 3}, {id: toy-2}]":                          `s.yaml:3:27: error: the id "toy-2" is already used at s.yaml:3:10`,
		second + "spawns: [{at: [900, 0]}]":                                   "warning: this place is off the stage",
		second + "obstacles: [{at: [0, 0]}]":                                  "needs a radius or a size",
		second + "obstacles: [{at: [0, 0], radius: 1, size: [1, 1]}]":         "not both",
		second + "obstacles: [{at: [0, 0], radius: 1e4}]\nspawns: [{}]":       "no room",
		second + "obstacles: [" + strings.Repeat("{at: [0, 0]},", 1001) + "]": "the limit is 1000",
		ann + "spawns: [{id: ann}]":                                           "already used",
		ann + "script: [{at_s: 0, do: wove, by: ann}]":                        "did you mean",
		ann + "script: [{at_s: 0, do: leave, by: anne}]":                      `no player has the id "anne"; did you mean "ann"?`,
		ann + "script: [{at_s: 0, do: move, by: ann}]":                        `move needs "to"`,
	} {
		if _, findings := openToy(text); !strings.Contains(findings.Error(), want) {
			t.Errorf("%.80s\ngave %q\nwant %q", text, findings.Error(), want)
		}
	}
}
