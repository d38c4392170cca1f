package why_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/instinct/instinct"
	"github.com/instinct/instinct/internal/bridge"
	"github.com/instinct/instinct/internal/tool/why"
)

type agent struct{ distance float64 }

// lastTick ticks a program once a second, at each distance.
func lastTick(t *testing.T, body string, distances ...float64) *why.Tick {
	t.Helper()
	v := instinct.NewVocabulary[*agent]("test")
	v.Number("distance", func(a *agent) float64 { return a.distance })
	for name, status := range map[string]instinct.Status{"hit": instinct.Running, "chase": instinct.Running, "nod": instinct.Success, "trip": instinct.Failure} {
		v.Action(name, instinct.Action[*agent]{Kind: instinct.Finite, Tick: func(*agent, instinct.Call) instinct.Status { return status }})
	}
	pack, _ := instinct.Load(fstest.MapFS{"a.yaml": {Data: []byte("id: a\nparams: {reach: 3}\n" + body)}})
	program, err := v.Compile(pack, "a")
	if err != nil {
		t.Fatal(err)
	}
	brain := program.NewBrain(1)
	recorder := why.Recorder{Brain: bridge.Brain(brain)}
	bridge.Brain(brain).Trace(recorder.Record)
	for i, d := range distances {
		brain.Tick(&agent{d}, time.Duration(i)*time.Second)
	}
	return recorder.Last()
}

// explain explains the node of that name in the lastTick.
func explain(t *testing.T, body, node string, distances ...float64) string {
	t.Helper()
	tick, found := lastTick(t, body, distances...), ""
	for _, n := range tick.Program.Nodes {
		text := tick.Explain(n).Text() // every node has an answer
		if strings.Contains(text, "cut short") {
			t.Errorf("no reason is found: %s", text)
		}
		if why.Name(n) == node || node == "" && n == tick.Decisive() {
			found = text
		}
	}
	return strings.ReplaceAll(strings.TrimSpace(found), "\n  ", " | ")
}

const (
	tree = `kind: bt
root:
  selector:
    - {name: Attack, sequence: [{cond: distance <= self.reach}, {act: {do: hit}}]}
    - {name: Greet, cooldown_s: 10, child: {act: {do: nod}}}
    - {name: Pursue, sequence: [{cond: distance < 50}, {act: {do: chase}}]}`
	machine = `kind: fsm
initial: far
states: {far: {action: {do: chase}, min_dwell_s: 2}, near: {action: {do: hit}}, down: {action: {do: trip}}}
transitions:
  - {from: far, to: near, when: distance <= self.reach}
  - {from: near, to: down, when: distance == 0}
  - {from: near, to: far, when: distance != 1}
  - {from: down, to: near, after: success}`
	utility = `kind: bt
root: {utility_selector: [{score: distance, child: {act: {do: chase}}}, {score: 5, child: {act: {do: hit}}}], margin: 2}`
	memory = `kind: bt
root: {sequence: [{name: Bow, sequence: [{act: {do: nod}}]}, {timeout_s: 1.5, child: {act: {do: hit}}}], memory: true}`
)

func TestExplanations(t *testing.T) {
	for _, c := range []struct {
		body, node string
		distances  []float64
		want       string
	}{
		{tree, "hit", []float64{7.2}, "hit was not reached: distance <= self.reach, before it, failed | distance (7.2) <= self.reach (3) failed"},
		{tree, "chase", []float64{2}, "chase was not reached: Attack came first | Attack: distance (2) <= self.reach (3) held"},
		{tree, "", []float64{9, 9}, "chase is running | not Attack: distance (9) <= self.reach (3) failed | not Greet: cooling down for 9s more | distance (9) < 50 held"},
		{tree, "nod", []float64{9, 9}, "nod was not reached: its cooldown has not passed | cooling down for 9s more"},
		{tree, "hit", []float64{2, 9}, "hit was not reached: distance <= self.reach, before it, failed; it was halted | distance (9) <= self.reach (3) failed"},
		{tree, "", []float64{9, 60}, "The tree failed | Attack: distance (60) <= self.reach (3) failed | Greet: cooling down for 9s more | Pursue: distance (60) < 50 failed"},
		{machine, "near", []float64{9, 9, 9}, "near was not reached: the machine is in far | far -> near: distance (9) <= self.reach (3) failed"},
		{machine, "far -> near", []float64{1, 1}, "far -> near was not looked at: far has not lasted its min_dwell_s | min_dwell_s holds back transitions of priority 0 or less for 1s more"},
		{machine, "", []float64{1, 1, 1}, "hit is running | far -> near fired | far -> near: distance (1) <= self.reach (3) held"},
		{machine, "down", []float64{9}, "down was not reached: the machine is in far | no transition leads from far to down"},
		{machine, "near -> far", []float64{1, 1, 1, 0}, "near -> far was not looked at: near -> down fired | near -> down: distance (0) == 0 held"},
		{machine, "far", []float64{1, 1, 1, 0}, "The machine is in far | down failed, which leads to the initial state"},
		{machine, "down -> near", []float64{1, 1, 1, 0}, "down -> near was not looked at: down did not end in success"},
		{utility, "chase", []float64{4, 6}, "chase was not reached: hit scored higher | chase: scored 6, from distance (6) | hit: scored 5, and 2 more as it is running"},
		{"kind: bt\nroot: {cond: '!(distance > 1)'}", "", []float64{2}, "The tree failed | distance (2) > 1 held, so !(distance > 1) failed"},
		{"kind: bt\nroot: {cond: distance > 1 && distance > 5}", "", []float64{2}, "The tree failed | distance (2) > 5 failed"},
		{"kind: bt\nroot: {cond: distance > 5 || distance > 1}", "", []float64{2}, "The tree succeeded | distance (2) > 1 held"},
		{"kind: bt\nroot: {cond: distance > 0 && distance > 5 || distance > 1}", "", []float64{2}, "The tree succeeded | distance (2) > 1 held"},
		{"kind: bt\nroot: {cond: (distance > 5 || distance > 1) && distance > 3}", "", []float64{2}, "The tree failed | distance (2) > 3 failed"},
		{"kind: bt\nroot: {cond: distance > 0 && (distance > 0 && distance > 5 || distance > 1)}", "", []float64{2}, "The tree succeeded | distance (2) > 0 held | distance (2) > 1 held"},
		{memory, "nod", []float64{0, 0}, "nod was not reached: Bow succeeded earlier in this run"},
		{memory, "hit", []float64{0, 0, 0}, "hit was not reached: its time ran out; it was halted | ran for more than 1.5s"},
	} {
		t.Run(fmt.Sprint(c.node, c.distances), func(t *testing.T) {
			if got := explain(t, c.body, c.node, c.distances...); got != c.want {
				t.Errorf("got  %s\nwant %s", got, c.want)
			}
		})
	}
}

func TestAnOutlineNamesAConditionThatWasPassedOver(t *testing.T) {
	got := lastTick(t, "kind: bt\nroot: {steps: [{cond: distance > 1}, {act: {do: hit}}]}", 2, 0).Outline(false)
	if !strings.Contains(got, "distance > 1: succeeded earlier in this run") {
		t.Error(got)
	}
}
