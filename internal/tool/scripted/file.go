// Package scripted ticks programs against facts that a test file supplies, with
// no world, and compares what they do with what the file expects.
package scripted

import (
	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/shape"
)

// MaxTicks bounds the ticks of one case.
const MaxTicks = 1_000_000

// File is an instinct/test document.
type File struct {
	shape.Header
	Description string `json:"description" doc:"What these cases cover."`
	Cases       []Case `json:"cases" required:"true" doc:"The cases. Each starts with a fresh agent."`
}

// Case is one agent's run. The worlds add the keys by which it can name a record; see FileShape.
type Case struct {
	Name     string           `json:"name" doc:"What the case shows."`
	Program  *document.Node   `json:"program" ref:"program_or_id" doc:"The id of a program, or a whole program."`
	Subtrees []*document.Node `json:"subtrees" ref:"program" doc:"More whole programs, for the program to name."`
	Params   *document.Node   `json:"params" ref:"params" doc:"Values for the program's params, over all others."`
	DtS      float64          `json:"dt_s" unit:"s" default:"1" min:"0.000001" max:"86400" doc:"The time between ticks. The first is at 0."`
	Seed     uint64           `json:"seed" default:"1" doc:"The seed for chance."`
	Steps    []Step           `json:"steps" required:"true" doc:"The steps, in order."`
}

// Step changes the facts, ticks, and checks the last tick.
type Step struct {
	Name     string                    `json:"name" doc:"What happens in this step."`
	Facts    map[string]*document.Node `json:"facts" matches:"sensor" doc:"What sensors give from now on, and bb.KEY for the blackboard. null unsets one."`
	Results  map[string]string         `json:"results" matches:"action" enum:"success,failure,running" doc:"What actions give from now on. The default is running for a durative one, else success. With for: failure, that node finds nobody."`
	Reaction string                    `json:"reaction" names:"reaction" doc:"The name of one of the creature's reactions, to tick in place of its tree."`
	Ticks    int                       `json:"ticks" default:"1" min:"1" doc:"How many times to tick."`
	Expect   Expect                    `json:"expect" doc:"What the step's last tick must do. Each key is optional."`
}

// Expect describes one tick. What is left out is not checked.
type Expect struct {
	Ran     []string `json:"ran" matches:"action" doc:"The actions ticked, in order."`
	Started []string `json:"started" matches:"action" doc:"Those among them whose run began."`
	Halted  []string `json:"halted" matches:"action" doc:"The actions halted, in any order."`
	Status  string   `json:"status" enum:"success,failure,running" doc:"The result of the tick."`
	State   *string  `json:"state" names:"state" doc:"The machine's state after the tick."`

	Board map[string]*document.Node `json:"bb" names:"blackboard key" doc:"What the blackboard holds after the tick, by key. null is unset."`
}
