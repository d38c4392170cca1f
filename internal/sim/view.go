package sim

import (
	"iter"
	"time"

	"github.com/instinct/instinct/internal/sim/ground"
	"github.com/instinct/instinct/internal/ui/wire"
	"github.com/instinct/instinct/internal/world/spatial"
)

// View is a World as the studio draws it. Call it between ticks.
type View interface {
	// Figures yields the creatures and the players.
	Figures() iter.Seq[wire.Figure]
	// Resources lists the habitat.
	Resources() []wire.Resource
	// Surroundings fills in the sky, and all that a fight puts on the map.
	Surroundings(*wire.Frame)
	// Details returns an agent's rings, target, path and panels, or nil if there is no such agent.
	Details(id string) *wire.Details
}

// Sunlit is a World that has days and nights.
type Sunlit interface {
	// IsDay is about the latest tick.
	IsDay() bool
}

// Judged is a World whose runs are won or lost.
type Judged interface {
	// Verdict says in a sentence how the run stands, and whether that is final.
	Verdict() (text string, decided bool)
}

// EchoLasts is how long a View may show something that is over, such as a noise. No snapshot holds that.
const EchoLasts = 1500 * time.Millisecond

// Spot is a place on the page.
func Spot(p spatial.Point) [2]float64 { return [2]float64{wire.Rounded(p.X), wire.Rounded(p.Y)} }

// PathOf returns the way ahead of a walker who is at a place: round any obstacles, to a goal.
func PathOf(w *ground.Walker, at, goal spatial.Point) (path [][2]float64) {
	if d := w.Detour; d != nil && d.From == at && !d.Blocked {
		for _, turn := range d.Turns {
			path = append(path, Spot(turn))
		}
	}
	return append(path, Spot(goal))
}

// Figure returns the player as the page draws one that has no hit points.
func (a *Avatar) Figure() wire.Figure {
	g := wire.Figure{ID: a.ID, Kind: PlayerKind, Role: "player", X: a.At.X, Y: a.At.Y, HPPercent: -1}
	if !a.Present {
		g.Flags |= wire.Hidden
	}
	return g
}

// Path is the way ahead of a player on a scripted move, or nil.
func (a *Avatar) Path() [][2]float64 {
	if a.SpeedMS == 0 {
		return nil
	}
	return PathOf(&a.Walker, a.At, a.Goal)
}
