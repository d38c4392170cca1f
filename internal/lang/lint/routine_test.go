package lint_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/lint"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/lang/shape"
)

// guardCatalog has hideable names, a structured argument, a loop, and the built-in program "post".
func guardCatalog(t *testing.T) *program.Catalog {
	c := program.NewCatalog("guard")
	text := program.ValueOfGo("")
	point := &shape.Shape{Type: shape.List, Length: 2, Elem: program.Number.Shape()}
	err := errors.Join(
		c.AddSensor(&program.Sensor{Name: "count", Type: program.Number, Range: shape.AtLeast(0)}),
		c.AddAction(&program.Action{Name: "say", Args: []program.Arg{{Name: "name", Default: text}}}),
		c.AddAction(&program.Action{Name: "go_to", Kind: program.Finite, Args: []program.Arg{{Name: "place", Default: text, Shape: point}}}),
	)
	if err != nil {
		t.Fatal(err)
	}
	c.MarkHideable(0, 0)
	c.SetLoop(&program.Action{Args: []program.Arg{{Name: "for", Default: text}}})
	c.AddBuiltins([]*program.Source{parsed("{id: post, kind: bt, root: {steps: [{cond: count > 1}, {do: say, name: hi}]}}").Program})
	return c
}

func parsed(text string) *pack.File { return pack.Parse("p.yaml", "p.yaml", []byte(text)) }

// lintRoutine lints one routine on a program of the files, or else on the built-in one.
func lintRoutine(c *program.Catalog, body string, files ...*pack.File) string {
	doc, _ := document.Parse("guard.yaml", []byte(body))
	l := lint.New(pack.New(files...))
	use := pack.Use{Program: document.FromValue("post", document.Pos{})}
	l.Use(c, use) // a clean use must not excuse the next
	use.Routines = []program.Routine{{Name: "a", Doc: doc, Parts: []program.RoutinePart{{Name: "steps", Body: doc}}}}
	l.Use(c, use)
	var found []string
	for _, f := range l.Findings() {
		found = append(found, fmt.Sprint(f.Pos, " ", f.Code))
	}
	return strings.Join(found, ", ")
}

func TestARoutinesFaultsPointIntoItsOwnFile(t *testing.T) {
	for body, want := range map[string]string{
		"{steps: [{cond: count < 0}]}":                                            "guard.yaml:1:10 ConditionNeverHolds",
		"{steps: [{repeat: forever, child: {do: say}}, {do: say}]}":               "guard.yaml:1:47 BtDeadBranch",
		"{steps: [{cond: count > 1}, {wait_s: 1}, {cond: count < 1}, {do: say}]}": "",
		"{selector: [{cond: count > 1}, {do: say}]}":                              "",
		"{steps: [{subtree: post}], for: foes}":                                   "",
		"{wait_s: [5, 2]}":                                                        "guard.yaml:1:10 DurationOutOfRange",
		"{wait_s: 2 - 3}":                                                         "guard.yaml:1:12 DurationOutOfRange",
		"{repeat: always, child: {do: say}}":                                      "guard.yaml:1:10 WrongType",
		"{do: go_to, place: [1, x]}":                                              "guard.yaml:1:24 WrongType",
		"{do: say, repeat: 2}":                                                    "guard.yaml:1:11 UnknownField",
	} {
		if got := lintRoutine(guardCatalog(t), body); got != want {
			t.Errorf("%s: got %q, want %q", body, got, want)
		}
	}
}

func TestAParamThatOnlyARoutineUsesIsUsed(t *testing.T) {
	own := parsed("{id: post, kind: bt, params: {x: 3, spare: 1}, root: {do: say}}")
	if got := lintRoutine(guardCatalog(t), `{do: go_to, place: [1, "${x}"]}`, own); got != "p.yaml:1:37 UnusedParam" {
		t.Errorf("got %q", got)
	}
}

func TestAFileHidesNamesButNotFromTheBuiltInPrograms(t *testing.T) {
	c := guardCatalog(t)
	var report document.Report
	c.AddFile(parsed(`{format: instinct/vocabulary, id: guard, sensors: [{name: count, type: boolean}],
  actions: [{name: say, kind: instant, arguments: [{name: line, default: 0}]}]}`).Root, &report)
	const body = "{for: foes, steps: [{cond: count}, {do: say, line: 3}, {do: go_to, place: [1, 2]}]}"
	if got := lintRoutine(c, body); got != "" || report.HasErrors() {
		t.Errorf("got %q %v", got, report.Findings())
	}
	text, err := json.Marshal(c.File())
	if err != nil {
		t.Fatal(err)
	}
	for _, read := range []*program.Catalog{guardCatalog(t), program.NewCatalog("guard")} {
		read.AddFile(parsed(string(text)).Root, &report)
		if got := lintRoutine(read, body, parsed("{id: post, kind: bt, root: {cond: count}}")); got != "" || report.HasErrors() {
			t.Errorf("after a round trip, got %q %v", got, report.Findings())
		}
	}
}

func TestAHostsOwnBuiltInProgramsSeeItsOwnNames(t *testing.T) {
	c := guardCatalog(t)
	own := parsed("{id: mine, kind: bt, root: {do: say}}").Program
	c.AddBuiltins([]*program.Source{own})
	if err := c.AddAction(&program.Action{Name: "say"}); err != nil {
		t.Fatal(err)
	}
	if p := pack.New().Library(c, "").Resolve(own, nil, &document.Report{}); p.Root.Action.Hideable {
		t.Error("the host's program got the hidden action")
	}
	if c.AddAction(&program.Action{Name: "say"}) == nil {
		t.Error("the host's own action was hidden in turn")
	}
}

func TestAnUnknownKeyNamesItsOwnerAndListsAllKeys(t *testing.T) {
	var report document.Report
	program.NewCatalog("a").AddFile(parsed("{format: instinct/vocabulary, id: a, zzz: 1}").Root, &report)
	const want = `the vocabulary file has no field "zzz"; choose from: $schema, format, schema_version, id, description, sensors, actions, for, reads_params`
	if got := report.Findings()[0].Text(); got != want {
		t.Errorf("got %s", got)
	}
}
