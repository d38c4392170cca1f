package instinct_test

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/instinct/instinct"
)

var update = flag.Bool("update", false, "write the saved file of the current version, if there is none")

const errand = `
id: errand
kind: bt
params: {pace: 1}
root:
  selector:
    - {cooldown_s: 60, child: {act: {do: shout}}}
    - name: Trip
      memory: true
      sequence:
        - {set: trips, expr: bb.trips + 1}
        - {timeout_s: 30, child: {act: {do: walk, pace: "${pace}"}}}
`

// diary is an agent that notes what it is told.
type diary struct{ lines []string }

func (d *diary) take() string {
	defer func() { d.lines = nil }()
	return strings.Join(d.lines, ", ")
}

func errandPack(edits ...string) *instinct.Pack {
	pack, _ := instinct.Load(fstest.MapFS{"errand.yaml": {Data: []byte(strings.NewReplacer(edits...).Replace(errand))}})
	return pack
}

// onErrand returns a brain that has shouted at 0 s and walked since 1 s.
func onErrand(t *testing.T, d *diary) *instinct.Brain[*diary] {
	v := instinct.NewVocabulary[*diary]("diary")
	v.Action("shout", instinct.Action[*diary]{Tick: func(d *diary, _ instinct.Call) instinct.Status {
		d.lines = append(d.lines, "shout")
		return instinct.Success
	}})
	v.Action("walk", instinct.Action[*diary]{
		Kind: instinct.Durative, Args: []instinct.Arg{{Name: "pace", Default: 0}},
		Tick: func(d *diary, c instinct.Call) instinct.Status {
			d.lines = append(d.lines, fmt.Sprint("walk ", c.Number("pace"), " ", c.Started()))
			return instinct.Running
		},
		Halt: func(d *diary, c instinct.Call) {
			d.lines = append(d.lines, fmt.Sprint("halt ", c.Number("pace"), " at ", c.Node().Key()))
		},
	})
	program, err := v.Compile(errandPack(), "errand")
	if err == nil {
		program, err = program.Tune(map[string]any{"pace": 2})
	}
	if err != nil {
		t.Fatal(err)
	}
	brain := program.NewBrain(7)
	brain.Tick(d, 0)
	brain.Tick(d, time.Second)
	d.take()
	return brain
}

// The file of each version stays as it was first written.
func TestASavedBrainGoesOnElsewhere(t *testing.T) {
	for _, path := range []string{"testdata/brain-v1.save", "testdata/brain-v2.save"} {
		t.Run(path, func(t *testing.T) { goOnFrom(t, path) })
	}
}

func goOnFrom(t *testing.T, path string) {
	d := &diary{}
	brain := onErrand(t, d)
	data, err := os.ReadFile(path)
	if os.IsNotExist(err) && *update {
		data = brain.Save(10 * time.Second)
		err = os.WriteFile(path, data, 0o644)
	}
	there := brain.Program().NewBrain(0)
	if err != nil || there.Restore(d, data[:len(data)-1], 0) == nil || there.Restore(d, data, time.Hour) != nil {
		t.Fatal("the whole file should open, and only that:", err)
	}
	if there.Get("trips") != 1.0 || there.Random() != brain.Random() || there.Activity() != "walk" {
		t.Error("its blackboard, its random stream or its activity is lost")
	}
	for _, step := range []struct {
		afterS time.Duration
		want   string
	}{{21, "walk 2 false"}, {22, "halt 2 at Trip/walk"}, {49, "walk 2 true"}, {50, "shout, halt 2 at Trip/walk"}} {
		there.Tick(d, time.Hour+step.afterS*time.Second)
		if d.take() != step.want {
			t.Errorf("%d s after the save, want %q", step.afterS, step.want)
		}
	}
}

func TestAChangedFileUnderALiveOrASavedBrain(t *testing.T) {
	for name, c := range map[string]struct {
		edits []string
		want  string
	}{
		"an edit elsewhere":  {[]string{"  selector:\n", "  selector:\n    - {cond: bb.trips > 9}\n"}, "walk 2 false"},
		"another default":    {[]string{"pace: 1", "pace: 5"}, "walk 2 false"}, // the tuning stays
		"another argument":   {[]string{`"${pace}"`, "3"}, "halt 2 at Trip/walk, walk 3 true"},
		"another action":     {[]string{`walk, pace: "${pace}"`, "shout"}, "halt 2 at Trip/walk, shout"},
		"a file with errors": {[]string{"do: walk", "do: wakl"}, `errand.yaml:12:45: UnknownAction, walk 2 false`},
	} {
		for _, bySave := range []bool{false, true} {
			d := &diary{}
			brain := onErrand(t, d)
			program, err := brain.Program().Reload(errandPack(c.edits...))
			if findings, failed := err.(instinct.Findings); failed { //nolint:errorlint // it is not wrapped
				d.lines = append(d.lines, fmt.Sprintf("%s:%d:%d: %s", findings[0].File, findings[0].Line, findings[0].Column, findings[0].Code))
			}
			if bySave {
				data := brain.Save(0)
				brain = program.NewBrain(0)
				if err := brain.Restore(d, data, 0); err != nil {
					t.Fatal(err)
				}
			} else {
				brain.Switch(d, program)
			}
			brain.Tick(d, 2*time.Second)
			if got := d.take(); got != c.want || brain.Get("trips") != 1.0 {
				t.Errorf("%s, by a save: %v; got %q after %v trips, want %q", name, bySave, got, brain.Get("trips"), c.want)
			}
		}
	}
}
