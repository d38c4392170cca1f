package instinct_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/instinct/instinct"
)

// robot logs the start and halt of each action.
type robot struct {
	x     float64
	log   []string
	brain *instinct.Brain[*robot]
	// during, if set, runs inside the next action.
	during func()
}

func (r *robot) note(what string, c instinct.Call) {
	r.log = append(r.log, fmt.Sprintf("%s %s %g", what, c.Node().Action(), c.Number("n")))
}

func robotVocabulary() *instinct.Vocabulary[*robot] {
	v := instinct.NewVocabulary[*robot]("robot")
	v.Number("x", func(r *robot) float64 { return r.x })
	for name, kind := range map[string]instinct.ActionKind{"walk": instinct.Durative, "spin": instinct.Durative, "beep": instinct.Instant} {
		v.Action(name, instinct.Action[*robot]{
			Kind: kind, Args: []instinct.Arg{{Name: "n", Default: 0}},
			Tick: func(r *robot, c instinct.Call) instinct.Status {
				if c.Started() {
					r.note("start", c)
				}
				if during := r.during; during != nil {
					r.during = nil
					during()
				}
				return instinct.Running
			},
			Halt: func(r *robot, c instinct.Call) { r.note("halt", c) },
		})
	}
	return v
}

// compile takes the YAML of the program "main", then of any others.
func compile(t testing.TB, files ...string) *instinct.Program[*robot] {
	t.Helper()
	program, err := tryCompile(files...)
	if err != nil {
		t.Fatal(err)
	}
	return program
}

func tryCompile(files ...string) (*instinct.Program[*robot], error) {
	fsys := fstest.MapFS{}
	for i, text := range files {
		fsys[fmt.Sprintf("%d.yaml", i)] = &fstest.MapFile{Data: []byte(text)}
	}
	pack, _ := instinct.Load(fsys) // Compile meets the same faults
	return robotVocabulary().Compile(pack, "main")
}

func tree(root string) string { return "id: main\nkind: bt\n" + root }

func newRobot(p *instinct.Program[*robot]) *robot { return &robot{brain: p.NewBrain(1)} }

func (r *robot) tick(seconds float64) instinct.Status {
	return r.brain.Tick(r, time.Duration(seconds*float64(time.Second)))
}

func (r *robot) did(t testing.TB, want ...string) {
	t.Helper()
	if !slices.Equal(r.log, want) {
		t.Errorf("did %q, want %q", r.log, want)
	}
	r.log = nil
}

func tune(t testing.TB, p *instinct.Program[*robot], overrides map[string]any) *instinct.Program[*robot] {
	t.Helper()
	tuned, err := p.Tune(overrides)
	if err != nil {
		t.Fatal(err)
	}
	return tuned
}

func TestParamLayers(t *testing.T) {
	p := compile(t, tree("params: {a: 10}\nroot: {subtree: sub}"),
		`{id: sub, kind: bt, params: {a: 1, b: 2}, root: {sequence: [{act: {do: beep, n: "${a}"}}, {act: {do: beep, n: self.b}}]}}`)
	r := newRobot(p)
	r.tick(0)
	r.did(t, "start beep 10", "start beep 2")
	r = newRobot(tune(t, tune(t, p, map[string]any{"a": 5, "b": 6}), map[string]any{"b": 7}))
	r.tick(0)
	r.did(t, "start beep 5", "start beep 7")
	if got := r.brain.Program().Param("b"); got != 7.0 {
		t.Errorf("b is %v", got)
	}
}

func TestErrorsListEveryFindingWithItsPlace(t *testing.T) {
	_, err := tryCompile(tree("root:\n  sequence:\n    - cond: y > 1\n    - act: {do: wlak}"))
	findings, _ := errors.AsType[instinct.Findings](err)
	if len(findings) != 2 || findings[0].Code != "BadExpression" ||
		findings[1].String() != `0.yaml:6:17: error: "wlak" is not an action of the vocabulary "robot"; did you mean "walk"? [UnknownAction]` {
		t.Errorf("got %v", err)
	}
	p := compile(t, tree("params: {a: {default: 1, max: 2}}\nroot: {cond: x > self.a}"))
	for code, overrides := range map[string]map[string]any{
		"UnknownParamOverride": {"b": 1}, "ParamTypeMismatch": {"a": "1"}, "ParamOutOfRange": {"a": 3},
	} {
		if _, err := p.Tune(overrides); err == nil || !strings.Contains(err.Error(), code) {
			t.Errorf("%v: got %v, want %s", overrides, err, code)
		}
	}
}

func TestOnlyAChangedConstantArgumentRestartsAnAction(t *testing.T) {
	p := compile(t, tree(`params: {a: 1}
root: {parallel: [{act: {do: walk, n: "${a}"}}, {act: {do: spin, n: self.a}}], succeed_on: 2}`))
	r := newRobot(p)
	r.tick(0)
	r.log = nil
	r.brain.Switch(r, tune(t, p, map[string]any{"a": 2}))
	r.tick(1)
	r.did(t, "halt walk 1", "start walk 2")
}

func TestAnActionMayStopItsOwnBrain(t *testing.T) {
	r := newRobot(compile(t, tree("root: {parallel: [{act: {do: walk}}, {act: {do: spin}}], succeed_on: 2}")))
	r.tick(0)
	r.log, r.during = nil, func() { r.brain.Stop(r) }
	if status := r.tick(1); status != instinct.Failure {
		t.Errorf("the tick gave %s", status)
	}
	r.brain.Stop(r)
	r.did(t, "halt spin 0", "halt walk 0")
}

func TestABrainOutlivesAPanic(t *testing.T) {
	r := newRobot(compile(t, tree("root: {parallel: [{act: {do: walk}}, {act: {do: spin}}], succeed_on: 2}")))
	r.tick(0)
	r.log, r.during = nil, func() { panic("boom") }
	func() {
		defer func() { _ = recover() }()
		r.tick(1)
		t.Error("the panic was swallowed")
	}()
	r.tick(2)
	r.did(t, "start walk 0")
}

func TestTraceGivesTheValuesBehindACondition(t *testing.T) {
	r := newRobot(compile(t, tree("params: {reach: 3}\nroot: {name: Near, sequence: [{cond: x <= self.reach}, {act: {do: walk}}]}")))
	r.x = 7.2
	var details []string
	r.brain.Trace(func(e instinct.Event) {
		if e.Kind == instinct.Checked {
			details = append(details, e.Node.Key()+": "+e.Detail)
		}
	})
	r.tick(0)
	if want := []string{"Near/cond(x): x (7.2) <= self.reach (3) failed"}; !slices.Equal(details, want) {
		t.Errorf("got %q", details)
	}
}

func TestLoneConditionAndBlackboard(t *testing.T) {
	p := compile(t, tree("params: {reach: 3}\nroot: {cond: {bb: mood, eq: cross}}"))
	r := newRobot(p)
	near, err := p.Condition("x < self.reach")
	if err != nil || !near.Holds(r, r.brain) {
		t.Errorf("x = 0 is not near: %v", err)
	}
	if _, err := p.Condition("x"); err == nil {
		t.Error("a number passed as a condition")
	}
	before := r.tick(0)
	r.brain.Set("mood", "cross")
	if after := r.tick(1); before != instinct.Failure || after != instinct.Success || r.brain.Get("mood") != "cross" {
		t.Errorf("got %s, then %s", before, after)
	}
}
