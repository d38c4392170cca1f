//go:build compilers

package engine_test

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/instinct/instinct"
	"github.com/instinct/instinct/internal/bridge"
	"github.com/instinct/instinct/internal/engine"
	"github.com/instinct/instinct/internal/engine/gen"
	"github.com/instinct/instinct/internal/engine/gen/driver"
	"github.com/instinct/instinct/internal/engine/stepgraph"
	typed "github.com/instinct/instinct/internal/lang/program"
)

// sampledTrials is every fifth random program, since compilers are slow, or fewer still with -short. They hold every kind of node.
func sampledTrials(t *testing.T) []trial {
	var trials []trial
	kinds := map[typed.Kind]bool{}
	forEachProgram(t, func(tr trial) {
		if tr.seed%5 == 0 && (!testing.Short() || tr.seed%15 == 0) {
			tr.t = t
			trials = append(trials, tr)
			for _, n := range bridge.Tree(tr.compiled).Nodes {
				kinds[n.Kind] = true
			}
		}
	})
	for _, form := range typed.NodeForms {
		if !kinds[form.Kind()] {
			t.Errorf("no program of the sample holds a %s", form.Kind())
		}
	}
	return trials
}

// tunedAtRunTime overrides, at random, the params that generated code can read.
func (tr trial) tunedAtRunTime() *instinct.Program[*world] {
	values := object{}
	for _, setting := range stepgraph.NewParams(bridge.Tree(tr.compiled)).Settings {
		values[setting.Name] = pick(tr.generator, paramValues[setting.Name]...)
	}
	tuned, err := tr.compiled.Tune(values)
	if err != nil {
		tr.fail("tune with %v: %v", values, err)
	}
	return tuned
}

func TestGeneratedCodeAgreesWithTheInterpreter(t *testing.T) {
	for name, language := range gen.Languages {
		t.Run(name, func(t *testing.T) {
			trials := sampledTrials(t)
			var programs []*typed.Program
			for _, tr := range trials {
				programs = append(programs, bridge.Tree(tr.compiled))
			}
			d, err := driver.Build(language, programs, true)
			if err != nil {
				t.Fatal(err)
			}
			defer func() {
				if err := d.Close(); err != nil {
					t.Error(err)
				}
			}()
			for _, tr := range trials {
				compareGenerated(tr, d, driver.Constant, tr.compiled)
				compareGenerated(tr, d, driver.Tuned, tr.tunedAtRunTime())
				compareGenerated(tr, d, driver.Traced, tr.tunedAtRunTime())
			}
		})
	}
}

// compareGenerated wants the same actions, arguments, halts and states in the same order in every
// tick, and at the end the same blackboard and the same place in the random stream.
func compareGenerated(tr trial, d *driver.Driver, variant driver.Variant, tuned *instinct.Program[*world]) {
	got, want, seed := &world{seed: tr.seed}, &world{seed: tr.seed}, tr.Uint64()
	remote := d.NewBrain(bridge.Tree(tr.compiled), bridge.Tree(tuned), variant, seed, remoteWorld{got, bridge.Code(tuned).Bindings()})
	defer remote.End()
	brain := bridge.Code(tuned).NewBrain(seed)
	var gotTrace, wantTrace []string
	if variant == driver.Traced && !strings.HasSuffix(tr.t.Name(), "/go") { // in Go, it is the interpreter that traces
		remote.Ticked = func(n *typed.Node, result engine.Status) { gotTrace = append(gotTrace, n.Key, result.String()) }
		brain.Trace(func(e engine.Event) {
			if e.Kind == engine.Ticked {
				wantTrace = append(wantTrace, e.Node.Key, e.Status.String())
			}
		})
	}
	now := time.Duration(tr.IntN(3)-1) * 2 * time.Second
	for tick := range ticksPerTrial / 2 {
		got.advance()
		want.advance()
		var gotStatus, wantStatus engine.Status
		if tr.IntN(30) == 0 {
			remote.Stop()
			brain.Stop(want)
		} else {
			gotStatus, wantStatus = remote.Tick(now), brain.Tick(want, now)
		}
		now += tr.step()
		gotAll := fmt.Sprint(got.events, gotStatus, gotTrace)
		wantAll := fmt.Sprint(want.events, wantStatus, wantTrace)
		if gotAll != wantAll || !slices.Equal(got.events, want.events) {
			tr.fail("%s, tick %d:\n got %s\nwant %s", variant, tick, gotAll, wantAll)
		}
		gotTrace, wantTrace = nil, nil
	}
	gotEnd, wantEnd := fmt.Sprint(remote.Get("x"), remote.Get("y"), remote.Random()), fmt.Sprint(brain.Get("x"), brain.Get("y"), brain.Random())
	if gotEnd != wantEnd {
		tr.fail("%s, the blackboard and the next draw:\n got %s\nwant %s", variant, gotEnd, wantEnd)
	}
}

// remoteWorld is a world as the host of code in a child process.
type remoteWorld struct {
	*world
	bindings engine.Bindings[*world]
}

func (w remoteWorld) Sense(s *typed.Sensor, arg typed.Value) typed.Value {
	switch code := w.bindings.Sensors[s.Slot]; {
	case code.Number != nil:
		return typed.ValueOfGo(code.Number(w.world))
	case code.Bool != nil:
		return typed.ValueOfGo(code.Bool(w.world))
	case code.Text != nil:
		return typed.ValueOfGo(code.Text(w.world))
	case code.BoolAt != nil:
		return typed.ValueOfGo(code.BoolAt(w.world, arg.Number))
	default:
		return typed.ValueOfGo(code.NumberOf(w.world, arg.Text))
	}
}

func (w remoteWorld) Do(n *typed.Node, started bool, args []typed.Value) engine.Status {
	return engine.Status(w.act(instinct.ActionKind(n.Action.Kind), int(args[0].Number), args[1].Number, started))
}

func loopID(n *typed.Node) int { return int(n.Action.Doc("for").Index(0).Number) }

func (w remoteWorld) Halt(n *typed.Node)   { w.halt(int(n.Action.Arg("id").Value.Number)) }
func (w remoteWorld) Entered(state string) { w.enter(state) }
func (w remoteWorld) EnterFor(n *typed.Node, started bool) bool {
	return w.enterLoop(loopID(n), started)
}
func (w remoteWorld) LeaveFor(n *typed.Node)     { w.leaveLoop(loopID(n)) }
func (w remoteWorld) NextFor(n *typed.Node) bool { return w.nextSubject(loopID(n)) }

// This compiles generated Go into this very package, and runs the property tests again. The code
// then runs behind Brain.Tick, among their saves, switches, stops and traces.
func TestGeneratedGoPassesThePropertyTests(t *testing.T) {
	dir, overlay := t.TempDir(), map[string]string{}
	add := func(name string, text []byte) {
		overlay[name+"_test.go"] = filepath.Join(dir, name)
		if err := os.WriteFile(filepath.Join(dir, name), text, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	host, err := os.ReadFile("testdata/generated_host.go")
	if err != nil {
		t.Fatal(err)
	}
	for i, tr := range sampledTrials(t) {
		options := gen.Options{Language: gen.Languages["go"], Name: fmt.Sprint("p", i), Package: "engine_test", AgentType: "*world"}
		_, files, err := gen.Generate(bridge.Tree(tr.compiled), options)
		if err != nil {
			t.Fatal(err)
		}
		add(options.Name, files[0].Text)
		host = fmt.Appendf(host, "\nfunc init() { generatedCode = append(generatedCode, UseP%d) }\n", i)
	}
	add("generated_host", host)
	listing, _ := json.Marshal(object{"Replace": overlay})
	if err := os.WriteFile(filepath.Join(dir, "overlay.json"), listing, 0o600); err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command("go", "test", "-tags=compilers", "-vet=off", fmt.Sprint("-short=", testing.Short()), "-overlay", filepath.Join(dir, "overlay.json"), "-skip", "^TestGenerated", ".")
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%.8000s", err, out)
	}
}
