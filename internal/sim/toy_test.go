package sim

import (
	"io"
	"iter"
	"strings"
	"testing"
	"time"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/shape"
)

// toy is the least world: creatures that stand still, and players who can wave.
type toy struct {
	View      // nobody draws it
	stage     *Stage
	creatures []Placement
}

func (w *toy) Start() {
	for _, c := range w.creatures {
		w.stage.Log.Spawn(c.ID, "toy", c.At)
	}
}
func (w *toy) Save() []byte                       { return nil }
func (w *toy) Restore([]byte) error               { return nil }
func (w *toy) Tick()                              {}
func (w *toy) Summary() any                       { return w.stage.Summary() }
func (w *toy) SummaryParts() (any, iter.Seq[any]) { return nil, nil }
func (w *toy) Describe(io.Writer) error           { return nil }

func openToy(text string) (*Run, document.Findings) {
	root, findings := document.Parse("s.yaml", []byte("world: toy\n"+text))
	source := &Source{Root: root, Report: &document.Report{}}
	var scenario struct {
		Scenario
		Spawns  []Spawn   `json:"spawns"`
		Players []Player  `json:"players"`
		Script  []Command `json:"script"`
	}
	source.Report.Add(findings...)
	if !shape.Decode(root, &scenario, source.Report) {
		return nil, source.Report.Findings()
	}
	stage := NewStage(source, &Definition{Name: "toy", Step: 100 * time.Millisecond, Verbs: []string{"wave"}}, &scenario.Scenario)
	world := &toy{stage: stage}
	for i, spawn := range scenario.Spawns {
		world.creatures = append(world.creatures, stage.Spawn(spawn, "toy", root.At("spawns", i))...)
	}
	for i, player := range scenario.Players {
		stage.AddPlayer(player, root.At("players", i))
	}
	for i, command := range scenario.Script {
		stage.Schedule(command, root.At("script", i), func(by *Avatar) { stage.Log.Write(by.ID, "wave", Place("at", by.At)) })
	}
	return NewRun(stage, world), source.Report.Findings()
}

func mustOpen(t *testing.T, text string) *Run {
	t.Helper()
	run, findings := openToy(text)
	if findings.HasErrors() {
		t.Fatal(findings)
	}
	return run
}

// playOut returns the event log of the rest of a run.
func playOut(t *testing.T, run *Run) string {
	t.Helper()
	var out strings.Builder
	log := NewEventWriter(&out)
	run.Log.Observe(log.Write)
	for !run.Done() {
		run.Tick()
	}
	if err := log.Flush(); err != nil {
		t.Fatal(err)
	}
	return out.String()
}
