package worlds

import (
	"slices"

	"github.com/instinct/instinct/internal/sim"
)

// Known lists the worlds that a scenario can name.
func Known() []sim.Rules { return slices.Clone(known) }
