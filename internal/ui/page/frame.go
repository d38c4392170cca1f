// Package page is the web page of the studio and of the inspector. The page asks GET api/frame over
// and over, one request at a time, and in the studio sends POST api/command. Every URL is relative,
// so it can be mounted anywhere. The routes are private to the page.
package page

import (
	"github.com/instinct/instinct/internal/tool/why"
	"github.com/instinct/instinct/internal/ui/wire"
)

// Frame is the answer to api/frame.
type Frame struct {
	wire.Frame
	Selected *Selected `json:"selected,omitempty"` // absent if there is no such agent
}

// Selected is all about one agent: what its world says, and what its brain last did.
type Selected struct {
	wire.Details

	// The rest is absent for one without a brain.
	HasBrain bool          `json:"has_brain"`
	Outline  *wire.Outline `json:"outline,omitempty"`
	// ThoughtAt is the time of the tick that Results are from. Both are absent until one has been seen.
	ThoughtAt *float64         `json:"thought_at,omitempty"`
	Results   []why.Result     `json:"results,omitempty"` // by node of the outline
	Why       *why.Explanation `json:"why,omitempty"`     // of the selected node or, with none, of its activity
	// These two are the studio's alone.
	Badges []wire.Badge `json:"badges,omitempty"`
	Tuned  any          `json:"tuned,omitempty"` // by name, the values that the scenario's tuning has set by now
}
