// Package routines gives the tests of several tools one small program with routines, and no world.
package routines

import (
	"errors"
	"testing"

	"github.com/instinct/instinct/internal/engine"
	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/lang/program"
)

// Guard is an agent that roars when it is hurt.
type Guard struct {
	*engine.Brain[*Guard]
	HP float64
}

const (
	tree = "{id: post, kind: bt, vocabulary: guard, root: {do: stand}}"
	// reactions has a routine under each key, and a part under each of that one's.
	reactions = `
roar:
  when: {cond: hp < 50}
  steps:
    steps:
      - {for: foes, steps: [{do: say}]}
      - {wait_s: 2}
  finally: {steps: [{set: roared, value: true}]}
mourn:
  steps: {steps: [{do: say}]}`
)

// New returns a guard at full health, which has not been ticked.
func New(t *testing.T) *Guard {
	t.Helper()
	v := engine.NewVocabulary[*Guard]("guard")
	say := func(g *Guard, _ engine.Call) engine.Status {
		g.Note(nil, "picked ann, the nearest")
		return engine.Success
	}
	err := errors.Join(
		v.AddSensor(&program.Sensor{Name: "hp", Type: program.Number}, engine.Sensor[*Guard]{Number: func(g *Guard) float64 { return g.HP }}),
		v.AddAction(&program.Action{Name: "say"}, engine.Action[*Guard]{Tick: say}),
		v.AddAction(&program.Action{Name: "stand", Kind: program.Durative}, engine.Action[*Guard]{Tick: func(*Guard, engine.Call) engine.Status { return engine.Running }}),
	)
	v.SetLoop(&program.Action{Args: []program.Arg{{Name: "for", Default: program.ValueOfGo("")}}}, engine.Loop[*Guard]{
		Enter: func(g *Guard, _ engine.Call) bool { return g.HP > 0 },
		Leave: func(*Guard, engine.Call) {},
		Next:  func(*Guard, engine.Call) bool { return false },
	})
	use := pack.Use{Program: document.FromValue("post", document.Pos{})}
	written, _ := document.Parse("guard.yaml", []byte(reactions))
	for _, m := range written.Entries() {
		routine := program.Routine{Name: m.Key, Summary: "on hurt", Doc: m.Value}
		for _, part := range m.Value.Entries() {
			routine.Parts = append(routine.Parts, program.RoutinePart{Name: part.Key, Body: part.Value})
		}
		use.Routines = append(use.Routines, routine)
	}
	var report document.Report
	files := pack.New(pack.Parse("post.yaml", "post.yaml", []byte(tree)))
	code := engine.Compile(func() *program.Program { return files.Resolve(v.Catalog(), use, &report) }, v.Bindings(), &report)
	if err != nil || code == nil {
		t.Fatal(err, report.Findings())
	}
	return &Guard{code.NewBrain(1), 100}
}

// Node returns the node with a key. It panics if there is none.
func (g *Guard) Node(key string) *program.Node {
	for _, n := range g.Program().Nodes {
		if n.Key == key {
			return n
		}
	}
	panic("there is no node " + key)
}
