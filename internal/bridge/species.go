package bridge

import (
	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/world/species"
)

// CompileSpecies returns a function that compiles a record with some params, which may be nil, over
// its own. That gives a *wildlife.Species, which is nil after an error. The package wildlife sets it.
var CompileSpecies func(vocabulary any, p *pack.Pack, record *species.Record) func(params *document.Node, report *document.Report) any
