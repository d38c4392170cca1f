package gensupport_test

// errand_gen_test.go is as the first release with instinct gen wrote it from testdata/errand.yaml.
// It is never generated again, since it stands for the files that users have committed.

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/instinct/instinct"
)

// diary is an agent that notes what it is told.
type diary struct {
	slope  float64
	lines  []string
	during func() // is called from inside walk
}

func (d *diary) SenseSlope() float64 { return d.slope }

func (d *diary) DoWalk(c instinct.Call, pace float64) instinct.Status {
	d.lines = append(d.lines, fmt.Sprint("walk ", pace, c.Number("pace"), c.Started(), c.Now(), c.Node().Key()))
	if d.during != nil {
		d.during()
		return instinct.Running
	}
	return []instinct.Status{instinct.Running, instinct.Success}[int(2*c.Random())]
}

func compile(t *testing.T, generated bool, edits ...string) *instinct.Program[*diary] {
	t.Helper()
	v := instinct.NewVocabulary[*diary]("diary")
	v.Number("slope", (*diary).SenseSlope)
	v.Action("walk", instinct.Action[*diary]{
		Kind: instinct.Finite, Args: []instinct.Arg{{Name: "pace", Default: 0}},
		Tick: func(d *diary, c instinct.Call) instinct.Status { return d.DoWalk(c, c.Number("pace")) },
		Halt: func(d *diary, c instinct.Call) { d.lines = append(d.lines, "halt "+c.Node().Key()) },
	})
	v.OnState(func(d *diary, state string) { d.lines = append(d.lines, state) })
	if generated {
		UseErrand(v)
	}
	text, _ := os.ReadFile("testdata/errand.yaml")
	pack, _ := instinct.Load(fstest.MapFS{"errand.yaml": {Data: []byte(strings.NewReplacer(edits...).Replace(string(text)))}})
	program, err := v.Compile(pack, "errand")
	if err != nil {
		t.Fatal(err)
	}
	return program
}

// life plays a run in which the host does all that it may, and returns all that could be seen of it.
func life(t *testing.T, generated bool) string {
	plain, edited := compile(t, generated), compile(t, generated, "[1, 3]", "[1, 4]")
	tuned, err := plain.Tune(map[string]any{"pace": 3, "rest_s": 1})
	if err != nil {
		t.Fatal(err)
	}
	d, brains, traced := &diary{}, []instinct.Brain[*diary]{*plain.NewBrain(1)}, false
	brain := &brains[0]
	for i := range 600 {
		now := time.Duration(i) * time.Second
		next := []*instinct.Program[*diary]{plain, tuned, edited}[i/7%3]
		d.slope, d.during = float64(i/5%3)*0.4, nil
		switch i % 11 {
		case 1:
			brain.Switch(d, next)
		case 3:
			d.during = func() { brain.Stop(d) }
		case 5:
			d.during = func() { brain.Switch(d, next) }
		case 7:
			traced = i%3 == 0
			brain.Trace(map[bool]func(instinct.Event){true: func(instinct.Event) {}}[traced])
		case 9:
			if err := brain.Restore(d, brain.Save(now), now); err != nil {
				t.Fatal(err)
			}
		}
		if want := generated && !traced && brain.Program() != edited; brain.Generated() != want {
			t.Fatalf("at tick %d, Generated should be %v", i, want)
		}
		if i%2 == 0 {
			TickErrandAll(brains, []*diary{d}, now)
		} else {
			d.lines = append(d.lines, brain.Tick(d, now).String())
		}
		d.lines = append(d.lines, fmt.Sprintf("%s %s %x", brain.State(), brain.Activity(), brain.Save(now)))
	}
	return strings.Join(d.lines, "\n")
}

func TestGeneratedCodeAndTheInterpreterTakeTurns(t *testing.T) {
	got, want := strings.Split(life(t, true), "\n"), strings.Split(life(t, false), "\n")
	for i := range want {
		if got[i] != want[i] {
			t.Fatalf("line %d:\n got %s\nwant %s", i, got[i], want[i])
		}
	}
	if all := strings.Join(want, "\n"); !strings.Contains(all, "halt ") || !strings.Contains(all, "home") {
		t.Error("the run never halted an action, or never came home")
	}
}

func TestTickAllRefusesTooFewAgents(t *testing.T) {
	program := compile(t, true)
	brains, agents := []instinct.Brain[*diary]{*program.NewBrain(1), *program.NewBrain(2)}, []*diary{{}, {}}
	defer func() {
		if cause := fmt.Sprint(recover()); !strings.Contains(cause, "fewer agents") || len(agents[1].lines) > 0 {
			t.Errorf("it gave %q, and the agent that was cut off was told %q", cause, agents[1].lines)
		}
	}()
	TickErrandAll(brains, agents[:1], 0)
}

func TestOnlyAChangeOfMeaningMakesTheCodeStale(t *testing.T) {
	for edit, want := range map[[2]string]bool{
		{"      steps:", "      name: Trip\n      steps:"}: true,
		{"pace: 1,", "pace: 9,"}:                           true,
		{"self.pace * slope", "self.pace + slope"}:         false,
		{"initial: out", "initial: home"}:                  false,
		{"value: calm", "value: cross"}:                    false,
		{"succeed_on: 3", "succeed_on: 2"}:                 false,
	} {
		if got := compile(t, true, edit[:]...).NewBrain(0).Generated(); got != want {
			t.Errorf("with %q, Generated is %v", edit[1], got)
		}
	}
}
