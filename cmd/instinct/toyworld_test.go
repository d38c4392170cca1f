package main

import (
	"encoding/json"
	"fmt"
	"io"
	"iter"
	"reflect"
	"testing/fstest"
	"time"

	"github.com/instinct/instinct"
	"github.com/instinct/instinct/internal/bridge"
	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/lint"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/lang/shape"
	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/sim/worlds"
	"github.com/instinct/instinct/internal/ui/wire"
	"github.com/instinct/instinct/internal/world/spatial"
)

// This file is a whole third world, a mine in which robots dig ore. No tool knows of it, and
// testdata/script/third_world.txtar uses it through them all.

// mainWithMine is the command with that world registered.
func mainWithMine() {
	worlds.Register(mineDefinition())
	main()
}

func mineDefinition() *sim.Definition {
	return &sim.Definition{
		Name: "mine", Step: time.Second, Scenario: shape.Of(reflect.TypeFor[mineScenario]()), Open: openMine,
		Events:       map[string][]string{"dug": {"amount"}},
		Vocabularies: func() []*program.Catalog { return []*program.Catalog{bridge.Catalog(mineVocabulary())} },
		Records:      robotKind,
		LintRules:    "Robots\n\n== UnknownRobot error\nA scenario names a robot that no file describes.\n",
		Examples:     func() *pack.Pack { return pack.Load(mineExamples, "built-in") },
		Sweep: sim.SweepFigures{
			Metrics: []sim.Metric{{Key: "ore_kg", Title: "Ore dug", Unit: " kg"}},
			Measure: func(summary any) sim.Result {
				return sim.Result{Metrics: map[string]float64{"ore_kg": summary.(mineSummary).OreKG}}
			},
		},
	}
}

var mineExamples = fstest.MapFS{
	"behaviors/digger.yaml": {Data: []byte(`{id: digger, kind: bt, vocabulary: mine, params: {full_kg: 10},
  root: {sequence: [{cond: "load_kg < self.full_kg"}, {act: {do: dig}}]}}`)},
	"robots/mole.yaml":     {Data: []byte(`{format: instinct/robot, id: mole, program: digger}`)},
	"scenarios/shaft.yaml": {Data: []byte(`{format: instinct/scenario, world: mine, duration_s: 5, spawns: [{robot: mole}]}`)},
}

// robotRecord is a robot's file.
type robotRecord struct {
	shape.Header
	ID      string         `json:"id" required:"true" doc:"Its name."`
	ScoopKG float64        `json:"scoop_kg" default:"1" above:"0" unit:"kg" doc:"What it digs at a time."`
	Program *document.Node `json:"program" required:"true" doc:"The id of its program."`
	Params  *document.Node `json:"params" doc:"Values for the program's params."`
}

func programOf(file *pack.File) pack.Use {
	return pack.Use{Program: file.Root.Get("program"), Beside: file.Path, Layers: []*document.Node{file.Root.Get("params")}}
}

var robotKind = &sim.RecordKind{
	FileFormat: sim.FileFormat{
		Format: "instinct/robot", Shape: shape.Of(reflect.TypeFor[robotRecord]()), Vocabulary: "mine", Patterns: []string{"robots/*"},
		Lint: func(l *lint.Linter, catalog *program.Catalog, files []*pack.File, _ *pack.Pack) {
			for _, file := range files {
				if shape.Decode(file.Root, &robotRecord{}, &l.Report) {
					l.Use(catalog, programOf(file))
				}
			}
		},
	},
	Plural: "robots", NameKey: "id", UnknownCode: "UnknownRobot", BareRunS: 3,
	TestKeys: &shape.Shape{Fields: []shape.Field{{Name: "robot", Shape: &shape.Shape{Type: shape.Text}}}},
	TestProgram: func(c sim.TestCase) (*pack.Pack, pack.Use) {
		source := sim.Source{Packs: []*pack.Pack{c.Pack, c.Builtin}, Report: c.Report}
		record, ok := source.Use(worlds.RecordKindOf("instinct/robot"), c.Node.At("robot"))
		if !ok {
			return c.Pack, pack.Use{}
		}
		return record.Pack, programOf(record.File)
	},
	Profile: func(file *pack.File, root *document.Node) sim.Profile {
		return sim.Profile{ID: root.GetText("id"), Use: programOf(file)}
	},
}

type robot struct {
	sim.Placement
	mine   *mine
	record robotRecord
	brain  *instinct.Brain[*robot]
	loadKG float64
}

func (r *robot) Identity() (id, kind string) { return r.ID, r.record.ID }
func (r *robot) At() spatial.Point           { return r.Placement.At }

func mineVocabulary() *instinct.Vocabulary[*robot] {
	v := instinct.NewVocabulary[*robot]("mine")
	v.Number("load_kg", func(r *robot) float64 { return r.loadKG }).Doc("The ore that it carries.")
	v.Action("dig", instinct.Action[*robot]{Kind: instinct.Instant, Tick: func(r *robot, _ instinct.Call) instinct.Status {
		r.loadKG += r.record.ScoopKG
		r.mine.stage.Log.Write(r.ID, "dug", sim.Number("amount", r.record.ScoopKG))
		return instinct.Success
	}})
	return v
}

type mineScenario struct {
	sim.Scenario
	Spawns []struct {
		Robot string `json:"robot" required:"true" doc:"The id of a robot."`
		sim.Spawn
	} `json:"spawns" doc:"The robots."`
}

type mine struct {
	stage  *sim.Stage
	robots []*robot
}

func openMine(source *sim.Source) *sim.Run {
	var scenario mineScenario
	if !shape.Decode(source.Root, &scenario, source.Report) {
		return nil
	}
	m := &mine{stage: sim.NewStage(source, mineDefinition(), &scenario.Scenario)}
	for i, spawn := range scenario.Spawns {
		var record robotRecord
		node := source.Root.At("spawns", i)
		found, ok := source.Use(robotKind, node.At("robot"))
		if !ok || !shape.Decode(found.File.Root, &record, source.Report) {
			return nil
		}
		code := bridge.Compile(mineVocabulary(), found.Pack, programOf(found.File), source.Report)
		if code == nil {
			return nil
		}
		for _, placed := range m.stage.Spawn(spawn.Spawn, spawn.Robot, node) {
			m.robots = append(m.robots, &robot{Placement: placed, mine: m, record: record, brain: code.NewBrain(m.stage.Seed(placed.ID))})
		}
	}
	m.registerBrains()
	return sim.NewRun(m.stage, m)
}

func (m *mine) registerBrains() {
	for _, r := range m.robots {
		m.stage.Register(r, sim.BrainOf(bridge.Brain(r.brain)))
	}
}

func (m *mine) Start() {
	for _, r := range m.robots {
		m.stage.Log.Spawn(r.ID, r.record.ID, r.At())
	}
}

func (m *mine) Tick() {
	for _, r := range m.robots {
		r.brain.Tick(r, m.stage.Now())
	}
}

type mineSummary struct {
	sim.Summary
	OreKG  float64            `json:"ore_kg"`
	Agents []sim.AgentSummary `json:"agents"`
}

func (m *mine) totals() mineSummary {
	s := mineSummary{Summary: m.stage.Summary()}
	for _, r := range m.robots {
		s.OreKG += r.loadKG
	}
	return s
}

func (m *mine) SummaryParts() (rest any, agents iter.Seq[any]) {
	return m.totals(), func(yield func(any) bool) {
		for _, r := range m.robots {
			if !yield(sim.AgentSummary{ID: r.ID, Kind: r.record.ID, At: sim.Rounded(r.At()), Alive: true}) {
				return
			}
		}
	}
}

func (m *mine) Summary() any {
	_, agents := m.SummaryParts()
	s := m.totals()
	s.Agents = sim.Collect[sim.AgentSummary](agents)
	return s
}

func (m *mine) Describe(w io.Writer) error {
	_, err := fmt.Fprintf(w, "%g kg of ore\n", m.totals().OreKG)
	return err
}

// Save keeps only the loads, as the programs of the test remember nothing.
func (m *mine) Save() []byte {
	loads := map[string]float64{}
	for _, r := range m.robots {
		loads[r.ID] = r.loadKG
	}
	data, _ := json.Marshal(loads) // they are finite
	return data
}

func (m *mine) Restore(data []byte) error {
	var loads map[string]float64
	err := json.Unmarshal(data, &loads)
	for _, r := range m.robots {
		r.loadKG = loads[r.ID]
	}
	m.registerBrains()
	return err
}

func (m *mine) Figures() iter.Seq[wire.Figure] {
	return func(yield func(wire.Figure) bool) {
		for _, r := range m.robots {
			if !yield(wire.Figure{ID: r.ID, Kind: r.record.ID, Role: "creature", X: r.At().X, Y: r.At().Y, HPPercent: -1}) {
				return
			}
		}
	}
}

func (m *mine) Resources() []wire.Resource { return nil }
func (m *mine) Surroundings(*wire.Frame)   {}

func (m *mine) Details(id string) *wire.Details {
	if _, ok := m.stage.CreatureIndex(id); !ok {
		return nil
	}
	return &wire.Details{ID: id}
}
