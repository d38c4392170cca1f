package meadow

import (
	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/ui/wire"
)

func studioVerbs(sim.World) []wire.Verb {
	return []wire.Verb{
		{Name: touchVerb, Title: "Touch"},
		{Name: offerVerb, Title: "Offer", Field: &wire.Field{Key: "item", Label: "Item", Default: "food"}},
	}
}
