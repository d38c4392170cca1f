// Package sim is the stage that the built-in worlds play on: the shared scenario keys, the clock,
// spawning, players and their script, and the event log.
//
// A world describes itself in a Definition. Its Open decodes its scenario, calls NewStage, then
// Stage.Spawn, Stage.AddPlayer and Stage.Schedule for the items of spawns, players and script, and
// returns NewRun. It gives Stage.Register everyone who has a brain.
package sim

import (
	"io"
	"iter"
)

// World is one run's creatures and all that happens to them.
type World interface {
	View
	// Start is called once, at time 0 before the script, to write the creatures' spawn events.
	Start()
	// Tick plays the tick at Stage.Now. The script's commands for it have been carried out.
	Tick()
	// Summary returns the run so far as a value for encoding/json. It embeds Stage.Summary, and has
	// a list agents of creatures and players whose items embed AgentSummary.
	Summary() any
	// SummaryParts is Summary with nil for agents, which is its last field, and that list's items.
	SummaryParts() (rest any, agents iter.Seq[any])
	// Describe writes the run so far for a person to read, with names made printable.
	Describe(w io.Writer) error
	// Save returns the world's part of a snapshot.
	Save() []byte
	// Restore takes that in place of Start. The stage has its saved clock and players by then, but no
	// agents: the world registers again those that it had, in their order.
	Restore(data []byte) error
}

// Charter is a World whose agents have a daily rhythm to draw.
type Charter interface {
	// WriteActogram writes the run so far as one web page.
	WriteActogram(w io.Writer) error
}

// Summary is what all worlds' summaries share.
type Summary struct {
	World     string  `json:"world"`
	Seed      int64   `json:"seed"`
	DurationS float64 `json:"duration_s"` // played so far
	StepS     float64 `json:"dt_s"`
	Ticks     int64   `json:"ticks"`

	Dithering []TroubleSummary `json:"dithering"`
	Stuck     []TroubleSummary `json:"stuck"`
	Starving  []TroubleSummary `json:"starving,omitzero"` // in a world that has meals
}

// AgentSummary is what all agents in a summary share.
type AgentSummary struct {
	ID    string `json:"id"`
	Kind  string `json:"kind"`
	At    XY     `json:"at"`
	Alive bool   `json:"alive"`
}
