package stepgraph_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/instinct/instinct/internal/engine/stepgraph"
	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/lang/program"
)

// resolve reads a tree with a catalogue alone, as a generator would: there is no host's code.
func resolve(t *testing.T, root string) *program.Program {
	catalog := program.NewCatalog("guard")
	err := errors.Join(
		catalog.AddSensor(&program.Sensor{Name: "hp", Type: program.Number}),
		catalog.AddSensor(&program.Sensor{Name: "armed", Type: program.Bool}),
		catalog.AddAction(&program.Action{Name: "fight", Kind: program.Finite}),
	)
	file := pack.Parse("a.yaml", "a.yaml", []byte("{id: a, kind: bt, params: {brave: false, times: 1}, root: "+root+"}"))
	var report document.Report
	p := pack.New(file).Library(catalog, "").Resolve(file.Program, nil, &report)
	if err != nil || report.HasErrors() {
		t.Fatal(err, report.Findings())
	}
	return p
}

func TestAGraphHoldsOnlyTheTestsThatCanMatter(t *testing.T) {
	layout := stepgraph.NewLayout(resolve(t, `{selector: [
		{sequence: [{cond: self.brave}, {act: {do: fight}}]},
		{cond: "hp >= 1 && 9 >= hp && armed"},
		{cond: "hp >= 2 && hp <= 3 && armed"}]}`))
	var got []string
	for _, s := range stepgraph.Build(layout).Steps {
		if s.Op == stepgraph.Act {
			t.Error("the branch that a param switches off is still there")
		}
		if s.Op == stepgraph.Range {
			got = append(got, fmt.Sprint(s.Lo, "..", s.Hi))
		}
	}
	if want := "1..9 2..3"; strings.Join(got, " ") != want {
		t.Errorf("the ranges are %v, want %s", got, want)
	}
	if !slices.ContainsFunc(stepgraph.BuildTraced(layout).Steps, func(s *stepgraph.Step) bool { return s.Op == stepgraph.Act }) {
		t.Error("a traced graph must leave nothing out")
	}
}

func TestEveryStepLeadsToListedStepsAndEachTestFallsThrough(t *testing.T) {
	layout := stepgraph.NewLayout(resolve(t, `{random_selector: [
		{child: {sequence: [{cond: "armed || hp > 3"}, {cooldown_s: 2, child: {act: {do: fight}}}]}},
		{child: {selector: [{cond: "armed && hp < 1"}, {wait_s: 1}]}}]}`))
	for _, graph := range []stepgraph.Graph{stepgraph.Build(layout), stepgraph.BuildTraced(layout)} {
		for i, s := range graph.Steps {
			exits := slices.DeleteFunc(append([]*stepgraph.Step{s.Yes, s.No, s.Run}, s.Targets...), func(to *stepgraph.Step) bool { return to == nil })
			if (len(exits) == 0) != (s.Op == stepgraph.End) {
				t.Errorf("step %d has %d ways on", i, len(exits))
			}
			if slices.ContainsFunc(exits, func(to *stepgraph.Step) bool { return graph.Steps[to.Index] != to }) {
				t.Errorf("step %d leads out of the graph", i)
			}
			if !s.IsTest() {
				continue
			}
			near, next := s.Yes, graph.Steps[i+1]
			if s.Far == s.Yes {
				near = s.No
			}
			if next != near && (next.Op != stepgraph.GoTo || next.Yes != near) {
				t.Errorf("the test %d does not fall through to its other outcome", i)
			}
		}
	}
}

func TestAnUnknownKindIsNotCompiledAsASubtree(t *testing.T) {
	p := resolve(t, `{inverter: {cond: armed}}`)
	p.Root.Kind = "teleport"
	defer func() {
		if message, _ := recover().(string); !strings.Contains(message, "the kind teleport") {
			t.Errorf("the panic should name the kind, but is %q", message)
		}
	}()
	stepgraph.Build(stepgraph.NewLayout(p))
}

func TestARepeatOfOneKeepsNoCountUnlessAParamCanRaiseIt(t *testing.T) {
	for count, want := range map[string]int{"1": 0, "2": 1, `"${times}"`: 1} {
		layout := stepgraph.NewLayout(resolve(t, `{repeat: `+count+`, child: {act: {do: fight}}}`))
		if layout.CellCount != want {
			t.Errorf("repeat: %s has %d cells, want %d", count, layout.CellCount, want)
		}
	}
}
