package instinct_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/instinct/instinct"
)

func TestTraceExplainsChoicesWaitsAndStores(t *testing.T) {
	for name, c := range map[string]struct {
		files []string
		want  []string // over two ticks, a second apart, with x at 1 and then at 2
	}{
		"utility": {[]string{tree("root: {margin: 1, utility_selector: [{score: x, child: {act: {do: walk}}}, {score: 1.5, child: {act: {do: spin}}}]}")}, []string{
			"scored walk: scored 1, from x (1)", "scored spin: scored 1.5",
			"scored walk: scored 2, from x (2)", "scored spin: scored 1.5, and 1 more as it is running",
		}},
		"random": {[]string{tree("root: {random_selector: [{weight: x - 1, child: {act: {do: walk}}}, {child: {act: {do: spin}}}]}")}, []string{
			"drawn spin: drawn, with a chance of 100 %", "kept spin: drawn earlier, and still running",
		}},
		"wait": {[]string{tree("root: {name: nap, wait_s: 5}")}, []string{"held nap: waiting for 5s more", "held nap: waiting for 4s more"}},
		"blackboard": {[]string{tree("root: {sequence: [{set: n, expr: bb.n + x}, {unset: m}]}")}, []string{
			"stored set(bb.n): bb.n is now 1", "stored unset(bb.m): bb.m is now unset",
			"stored set(bb.n): bb.n is now 3", "stored unset(bb.m): bb.m is now unset",
		}},
		"subtree args": {[]string{tree("root: {subtree: over, args: {limit: 1.5}}"), "id: over\nkind: bt\nparams: {limit: 0}\nroot: {cond: x > self.limit}"}, []string{
			"checked over/cond(x): x (1) > self.limit (1.5) failed", "checked over/cond(x): x (2) > self.limit (1.5) held",
		}},
		"a state's tree": {[]string{`id: main
kind: fsm
initial: a
states: {a: {tree: {wait_s: 1}}, b: {action: {do: walk}}}
transitions: [{from: a, to: b, after: success, when: x > 1}, {from: b, to: a, when: x < 0}]`}, []string{
			"entered a: ", "held a/wait_s(): waiting for 1s more", "checked a->b: x (2) > 1 held", "entered b: ",
		}},
	} {
		r := &robot{brain: compile(t, c.files...).NewBrain(1)}
		var got []string
		r.brain.Trace(func(e instinct.Event) {
			if e.Detail != "" || e.Kind == instinct.Entered {
				got = append(got, fmt.Sprintf("%s %s: %s", e.Kind, e.Node.Key(), e.Detail))
			}
		})
		for i := range 2 {
			r.x++
			r.brain.Tick(r, time.Duration(i)*time.Second)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s:\n got %q\nwant %q", name, got, c.want)
		}
	}
}
