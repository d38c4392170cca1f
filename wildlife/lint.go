package wildlife

import (
	"github.com/instinct/instinct"
	"github.com/instinct/instinct/internal/bridge"
	"github.com/instinct/instinct/internal/lang/lint"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/world/species"
)

// Lint returns every error and warning in a pack's wildlife programs and its
// species, each of those with its params in every season.
func Lint(v *instinct.Vocabulary[*Animal], p *instinct.Pack) instinct.Findings {
	l := lint.New(bridge.Pack(p))
	l.Programs(bridge.Catalog(v))
	species.Lint(l, bridge.Catalog(v), l.Pack.Files(pack.Species))
	return bridge.Findings(l.Findings())
}
