package prove_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/instinct/instinct/internal/bridge"
	"github.com/instinct/instinct/internal/engine"
	"github.com/instinct/instinct/internal/lang/prove"
)

// reachOf lists a program's actions and then its readings, as in "walk rest; range@5 fear".
func reachOf(t *testing.T, kind, body string) string {
	t.Helper()
	text := "{id: main, vocabulary: test, params: {on: false, odds: 0, mode: calm, months: []}, kind: " + kind + ", " + body + "}"
	r := prove.Reachable(bridge.Tree(compile(t, vocabulary(), []byte(text))))
	var actions, readings []string
	for _, call := range r.Actions {
		actions = append(actions, call.Name)
	}
	for _, read := range r.Readings {
		name := read.Sensor.Name
		if read.Limited {
			name += fmt.Sprint("@", read.Limit)
		}
		readings = append(readings, name)
	}
	return strings.Join(actions, " ") + "; " + strings.Join(readings, " ")
}

func TestABranchThatIsOffCountsForNothingHoweverItIsSpelt(t *testing.T) {
	const guarded = "{sequence: [{cond: range > 100}, {act: {do: walk}}]}"
	branches := []string{
		`{sequence: [{inverter: {cond: "!self.on"}}, ` + guarded + `]}`,
		`{sequence: [{selector: [{cond: self.on}, {cond: self.odds > 0}]}, ` + guarded + `]}`,
		`{inverter: {selector: [{cond: "!self.on"}, ` + guarded + `]}}`,
		`{sequence: [{set: go, value: "${on}"}, {cond: bb.go}, ` + guarded + `]}`,
		`{random_selector: [{weight: "${odds}", child: ` + guarded + `}, {weight: "fear * self.odds", child: ` + guarded + `}]}`,
		`{inverter: {utility_selector: [{score: "fear * self.odds", child: ` + guarded + `}, {score: 0.1, child: {unset: a}}]}}`,
	}
	for _, off := range []string{
		`self.on`, `"self.on == true"`, `"true == self.on"`, `"self.on != false"`, `"!(!self.on)"`, `"self.odds > 0"`, `"self.odds * 2 >= 1"`,
		`"self.mode == 'wild'"`, `"1 > 2"`, `{chance: "${odds}"}`, `{month_in: "${months}"}`, `"fear < self.odds"`, `"fear * self.odds > 0"`,
		`"lit && self.on"`, `"self.on || self.odds == 1"`, `{not: {any: [lit, "!self.on"]}}`, `"fear > 0.6 && fear < 0.3"`,
	} {
		branches = append(branches,
			"{sequence: [{cond: "+off+"}, "+guarded+"]}",
			"{sequence: [{cond: range > 100}, {cond: "+off+"}, {act: {do: walk}}]}",
			"{sequence: [{unset: a}, {cond: range > 100}, {cooldown_s: 1, child: {sequence: [{cond: "+off+"}, {act: {do: walk}}]}}]}",
			"{sequence: [{cond: {all: [range > 100, "+off+"]}}, {act: {do: walk}}]}")
	}
	for _, branch := range branches {
		if got := reachOf(t, "bt", "root: {selector: ["+branch+", {act: {do: rest}}]}"); got != "rest; " {
			t.Errorf("%s reaches %q", branch, got)
		}
	}
}

func TestReadingsAreSolvedForTheirSensor(t *testing.T) {
	for cond, want := range map[string]string{
		"range < 5": "range@5", "5 > range": "range@5", "!(range >= 5)": "range@5", "range * 2 < 10": "range@5",
		"-range > -5": "range@5", "(range + 100) / 3 < 35": "range@5", "7 - range > 2": "range@5", "10 / range > 2": "range@5",
		"range - 2 < self.odds + 3": "range@5", "range < 5 + fear * self.odds": "range@5", "(range < 5) == true": "range@5",
		"range < 5 || range > 100 && self.on": "range@5", "range < 5 && range < 9": "range@5",
		"range < fear * 5": "range fear", "near(fear) > 1": "near@1 fear", "lit": "lit", "mood == 'x'": "mood",
	} {
		if got := reachOf(t, "bt", `root: {sequence: [{cond: "`+cond+`"}, {act: {do: rest}}]}`); got != "rest; "+want {
			t.Errorf("%s reaches %q, want %q", cond, got, want)
		}
	}
}

func TestAMachineReachesOnlyTheStatesThatItCanEnter(t *testing.T) {
	const states = "initial: a, states: {a: {action: {do: rest}}, b: {action: {do: walk}}, c: {action: {do: nod}}}, transitions: " +
		"[{from: b, to: a, when: self.on}, {from: c, to: a, when: self.on}, {from: a, to: c, when: self.on}, "
	for transitions, want := range map[string]string{
		`{from: a, to: b, when: lit}, {from: b, to: c, after: failure}]`:                  "rest walk nod; lit",
		`{from: a, to: b, when: "self.on == true"}, {from: b, to: c, when: range < 5}]`:   "rest; ",
		`{from: "*", to: b, when: fear > 0.5}, {from: a, to: c, when: fear > 0.7}]`:       "rest walk; fear@0.5",
		`{from: a, to: b, after: success}, {from: b, to: c, when: lit}]`:                  "rest; ",
		`{from: a, to: b, when: "!self.on"}, {from: a, to: c, when: lit}]`:                "walk; ",
		`{from: a, to: b, when: "!self.on"}, {from: b, to: a, when: lit, priority: 1.5}]`: "rest walk; lit",
	} {
		if got := reachOf(t, "fsm", states+transitions); got != want {
			t.Errorf("%s reaches %q, want %q", transitions, got, want)
		}
	}
}

func TestNoTickGetsBeyondTheReach(t *testing.T) {
	const trials, ticks = 600, 100
	v, unreached := vocabulary(), 0
	for seed := range uint64(trials) {
		g := newGenerator(seed)
		text, err := json.Marshal([]object{g.tree("main", ""), g.machine("main")}[seed%2])
		if err != nil {
			t.Fatal(err)
		}
		p := compile(t, v, text)
		r := prove.Reachable(bridge.Tree(p))
		for _, n := range bridge.Tree(p).Nodes {
			if !r.Ticks(n) {
				unreached++
			}
		}
		h := &host{Rand: g.Rand, brain: p.NewBrain(seed)}
		bridge.Brain(h.brain).Trace(func(e engine.Event) {
			if e.Kind == engine.Ticked && !r.Ticks(e.Node) {
				t.Fatalf("seed %d: %s at %s was ticked\n%s", seed, e.Node.Label(), e.Node.Pos, text)
			}
		})
		for tick := range ticks {
			h.change()
			h.brain.Tick(h, time.Duration(tick)*700*time.Millisecond)
		}
	}
	if unreached < trials {
		t.Errorf("only %d unreached nodes were put to the test", unreached)
	}
}
